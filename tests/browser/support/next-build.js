// A real second build, as if the sources had been edited and deployed again.
import { execFile } from "node:child_process";
import { cp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { DIST } from "./server.js";

const PROJECT = path.dirname(DIST);

/** Appears in the next build's logo and styles. */
export const NEXT_MARK = "next-build";

/** A custom section, named "x" and empty, which changes a module's bytes and nothing else. */
const WASM_MARK = Buffer.from([0, 2, 1, 120]);

/**
 * Builds in `folder`, and returns the directory of the new site. Its wasm, art and pages all differ.
 * The files are staged as Trunk and the splitter would, with dist/'s app in place of compiling one, and the real hook does the rest.
 */
export async function buildNext(folder, variables = {}) {
  const site = path.join(folder, "dist");
  await rm(folder, { recursive: true, force: true });
  for (const name of ["public",  "src/app/boot", "style"]) {
    await cp(path.join(PROJECT, name), path.join(folder, name), { recursive: true });
  }
  const append = (name, text) => writeFile(path.join(folder, name), text, { flag: "a" });
  await append("public/art/logo.svg", `<!-- ${NEXT_MARK} -->`);
  await append("style/main.css", `:root { --mark: ${NEXT_MARK}; }`);

  await cp(path.join(folder, "public"), site, { recursive: true });
  await cp(path.join(PROJECT, "index.html"), path.join(site, "index.html"));
  await cp(path.join(DIST, await fileOf(DIST, "app", ".js")), path.join(site, "ringtail-arcade.js"));
  for (const name of await readdir(DIST)) {
    const parts = /^(.*)-\w+\.wasm$/.exec(name)?.[1];
    if (!parts) continue;
    const staged = parts === "app" ? "ringtail-arcade_bg.wasm" : `part-${parts}.wasm`;
    await writeFile(path.join(site, staged), Buffer.concat([await readFile(path.join(DIST, name)), WASM_MARK]));
  }

  const env = { ...process.env, ...variables, TRUNK_SOURCE_DIR: folder, TRUNK_STAGING_DIR: site, TRUNK_PROFILE: "release" };
  await promisify(execFile)("cargo", ["run", "--package", "site"], { cwd: PROJECT, env });
  return site;
}

export function wasmOf(site, prefix = "app") {
  return fileOf(site, prefix, ".wasm");
}

async function fileOf(site, prefix, extension) {
  return (await readdir(site)).find((name) => name.startsWith(`${prefix}-`) && name.endsWith(extension));
}
