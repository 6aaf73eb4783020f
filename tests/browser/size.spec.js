// Guards against accidents: gzipped bodies, as the server sent them to a browser with empty caches.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import os from "node:os";
import { STAGES, download } from "./support/download.js";
import { DIST } from "./support/server.js";
import { expect, test } from "./support/site.js";

const wasmFiles = () => readdirSync(DIST).filter((name) => name.endsWith(".wasm"));

for (const { name, later, limitBytes, visits } of STAGES) {
  for (const [visit, address] of Object.entries(visits)) {
    test(`${visit} takes at most ${limitBytes / 1000} kB until ${name}`, async ({ page, host, problems }) => {
      problems.allow(/ERR_FAILED/);
      const { total, files } = await download(page, host, address, later);
      console.log(`${visit}: ${(total / 1000).toFixed(1)} kB`);
      expect(files.join()).toContain(".wasm");
      expect(total, `bytes downloaded:\n${files.join("\n")}\n`).toBeLessThanOrEqual(limitBytes);
    });
  }
}

test("the site has at most 8 wasm files, each named by its content", () => {
  expect(wasmFiles().length).toBeLessThanOrEqual(8);
  for (const name of wasmFiles()) {
    const hash = createHash("sha256").update(readFileSync(`${DIST}/${name}`)).digest("hex");
    expect(name).toContain(`-${hash.slice(0, 16)}.`);
  }
});

test("no wasm file names a folder of the machine that built it", () => {
  const text = wasmFiles().map((name) => readFileSync(`${DIST}/${name}`, "latin1")).join();
  expect(text, "a dependency's panics name its files").toMatch(/reactive_graph-[\d.]+\/src/);
  for (const folder of [`${os.homedir()}/.`, ".cargo/", ".rustup/", "registry/src/"]) {
    expect(text.includes(folder), folder).toBe(false);
  }
});
