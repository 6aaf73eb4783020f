// What a visit downloads. `make test` guards it, and `make bench` prints it.

/** What a game's first load should come to. It is missed, and the benchmark says so: see docs/performance.md. */
export const TARGET_BYTES = 600_000;
/** Where the test fails, to catch accidents. It belongs at the target, and should follow the real size down. */
export const LIMIT_BYTES = 900_000;

/** The gzipped bodies that a fresh `host` sends for a visit that is under way: their total, and a list by size. */
export async function download(page, host) {
  await page.waitForLoadState("networkidle");
  return {
    total: host.log.reduce((sum, { bytes }) => sum + bytes, 0),
    files: host.log.toSorted((a, b) => b.bytes - a.bytes).map(({ bytes, path }) => `${bytes}\t${path}`),
  };
}
