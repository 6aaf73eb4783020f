// What a site's owner sets, and what visitors and chat apps then see.
import { button } from "./support/arcade.js";
import { NAME } from "./support/name.js";
import { buildNext } from "./support/next-build.js";
import { FOLDER } from "./support/server.js";
import { appIsUp, expect, test, visit } from "./support/site.js";

const PUBLIC = "https://example.org/arcade/";

test("with a public address, previews name it, and so do links shared from a portal's frame", async ({ page, host }, testInfo) => {
  // The build hook may have to be compiled.
  test.setTimeout(600_000);
  host.mounts[FOLDER] = await buildNext(testInfo.outputPath("project"), { SITE_URL: PUBLIC.slice(0, -1) });
  host.keepsAddress = true;

  await visit(page, "replay/");
  const preview = { url: `${PUBLIC}replay/`, image: `${PUBLIC}preview.png`, title: `Can you beat this? · ${NAME}`, site_name: NAME };
  for (const [property, content] of Object.entries(preview)) {
    await expect(page.locator(`meta[property="og:${property}"]`)).toHaveAttribute("content", content);
  }

  const body = `<link rel="icon" href="data:,"><iframe src="${host.url}reflex/index.html?mode=classic" width="960" height="640"></iframe>`;
  await page.route(`${host.origin}/portal`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${host.origin}/portal`);
  const frame = page.frameLocator("iframe");
  await appIsUp(frame);
  await button(frame, "Start").click();
  await button(frame, "Pause").click();
  await button(frame, "End run").click();
  await expect(frame.getByTestId("share-link")).toHaveValue(new RegExp(`^${PUBLIC}replay#R`));
});

test("Settings leads to About, whose font licence is there to read", async ({ page, request }) => {
  await visit(page, "settings/");
  await page.getByRole("link", { name: "About" }).click();
  await expect(page.getByRole("heading")).toHaveText(["About", NAME, "Nothing leaves your device", "Credits and licence"]);
  const licence = await page.getByRole("link", { name: "Open Font License" }).evaluate((link) => link.href);
  expect(await (await request.get(licence)).text()).toContain("Fredoka");
});
