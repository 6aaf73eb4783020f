import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { headlessShellOptions } from "./tests/browser/support/chromium.js";

// The tests run against dist/ as `make build` leaves it. The fixtures serve it and set baseURL.
export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  // Tests tagged @long are for `make test-long`, and the rest for `make test`.
  [process.env.LONG ? "grep" : "grepInvert"]: /@long/,
  fullyParallel: true,
  // A test spends much of its time waiting, so it takes three to keep two cores busy.
  workers: Math.max(3, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: headlessShellOptions(),
  },
});
