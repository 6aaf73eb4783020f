// Playwright's `test`, with dist/ served under a folder. Use relative addresses: page.goto("reflex/").
//
// A test fails on any page error, console error or request to another origin. To allow some:
//   test.use({ allowedProblems: /404/ });   for a file or a group
//   problems.allow(/404/);                  inside one test
// For a context that a test opens itself, call `problems.watch(context)`.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  site: [
    async ({}, use, { parallelIndex }) => {
      const site = await serve({ port: process.env.PORT ? Number(process.env.PORT) + parallelIndex : 0 });
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  allowedProblems: [null, { option: true }],

  problems: [
    async ({ context, baseURL, allowedProblems }, use) => {
      const seen = [];
      const allowed = allowedProblems ? [allowedProblems] : [];
      const watch = (context) => watchForProblems(context, new URL(baseURL).origin, seen);
      watch(context);
      await use({ watch, allow: (pattern) => allowed.push(pattern) });
      const unexpected = seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem)));
      expect(unexpected, "errors and foreign requests").toEqual([]);
    },
    { auto: true },
  ],
});

function watchForProblems(context, origin, seen) {
  context.on("weberror", (event) => seen.push(`page error: ${event.error().stack || event.error()}`));
  context.on("console", (message) => {
    if (message.type() === "error") seen.push(`console error: ${message.text()} (${message.location().url})`);
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol !== "data:" && url.origin !== origin) seen.push(`foreign request: ${url}`);
  });
}
