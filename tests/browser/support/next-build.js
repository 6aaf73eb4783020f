// A real second build, as if the sources had been edited and deployed again.
import { execFile } from "node:child_process";
import { cp, mkdir, readFile, readdir, rm, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { DIST } from "./server.js";

const PROJECT = path.dirname(DIST);

/** Appears in the next build's logo and styles. */
export const NEXT_MARK = "next-build";

/** Builds in `folder`, and returns the directory of the new site. Its wasm, art and pages all differ. */
export async function buildNext(folder) {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const name of ["Trunk.toml", "index.html", "public", "style"]) {
    await cp(path.join(PROJECT, name), path.join(folder, name), { recursive: true });
  }
  for (const name of [".cargo", "scripts", "src", "target"]) await symlink(path.join(PROJECT, name), path.join(folder, name));

  const edit = async (name, change) => {
    const file = path.join(folder, name);
    await writeFile(file, change(await readFile(file, "utf8")));
  };
  // Using the same crate leaves Cargo nothing to do, and skipping wasm-opt gives another wasm for free.
  const sameCrate = `href="${path.relative(folder, PROJECT)}/Cargo.toml" data-wasm-opt="0"`;
  await edit("index.html", (html) => html.replace('data-wasm-opt="z"', sameCrate));
  await edit("public/art/logo.svg", (svg) => `${svg}<!-- ${NEXT_MARK} -->`);
  await edit("style/main.css", (css) => `${css}@import "next.css";`);
  await writeFile(path.join(folder, "style/next.css"), `:root { --mark: ${NEXT_MARK}; }`);

  await promisify(execFile)("bash", ["scripts/small-wasm.sh", "trunk", "build", "--release"], { cwd: folder });
  return path.join(folder, "dist");
}

export async function wasmOf(site) {
  return (await readdir(site)).find((name) => name.endsWith(".wasm"));
}
