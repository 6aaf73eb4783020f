// The app can be installed. Only the whole browser judges that: the headless shell finds no fault in any page.
import { chromiumOptions } from "./support/chromium.js";
import { expect, install, test } from "./support/site.js";

test.use({ launchOptions: chromiumOptions(), serviceWorkers: "allow" });

test("the browser finds the app installable", async ({ page, context }) => {
  await install(page, "./");
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});
