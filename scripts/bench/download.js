// Bytes sent to a browser with empty caches.
import { STAGES, download } from "../../tests/browser/support/download.js";
import { inTurns } from "./builds.js";
import { atMost } from "./report.js";

export async function measureDownload({ builds }, report) {
  for (const { name, later, limitBytes, visits } of STAGES) {
    report.heading(`Download of a first visit until ${name}, gzipped`);
    for (const [visit, address] of Object.entries(visits)) {
      const sizes = await inTurns(builds, 1, ({ host, withPage }) => withPage({}, (page) => download(page, host, address, later)));
      report.figure(visit, sizes.flat().map(({ total }) => total / 1000), "kB", atMost(limitBytes / 1000));
    }
  }
}
