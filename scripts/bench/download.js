// Bytes sent to a browser with empty caches.
import { HOME_PAGE, WHOLE_ARCADE, download } from "../../tests/browser/support/download.js";
import { serve } from "../../tests/browser/support/server.js";
import { atMost } from "./report.js";

export async function measureDownload({ withPage }, report) {
  report.heading("Download, gzipped");
  for (const [label, visit] of Object.entries({ "Whole arcade": WHOLE_ARCADE, "Home page": HOME_PAGE })) {
    const host = await serve();
    const profile = { baseURL: host.url, serviceWorkers: visit.serviceWorkers };
    const { total } = await withPage(profile, (page) => download(visit, page, host)).finally(host.close);
    report.figure(label, total / 1000, "kB", atMost(visit.budget / 1000));
  }
}
