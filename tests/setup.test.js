// scripts/setup.sh on a machine without conda. Its downloads come from a local server, and rustup and cargo are stand-ins.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { describe, it } from "node:test";

const BASICS = "bash cat curl dirname du grep gzip mkdir mktemp mv rm sed sleep sort tar touch tr uname".split(" ");
const locate = (command) => execFileSync("bash", ["-c", `type -P ${command}`], { encoding: "utf8" }).trim();

/** A home folder, and a PATH of the basics and of `scripts`. `releases(path)` gives a body, or nothing for 404. */
async function machine(t, { scripts = {}, releases = () => undefined }) {
  const home = mkdtempSync(path.join(os.tmpdir(), "setup-"));
  const bin = path.join(home, "bin");
  mkdirSync(bin);
  for (const command of BASICS) symlinkSync(locate(command), path.join(bin, command));
  for (const [name, code] of Object.entries(scripts)) writeScript(bin, name, code);

  const server = http.createServer((request, response) => {
    const body = releases(request.url, home);
    response.writeHead(body ? 200 : 404).end(body || undefined);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => (server.close(), rmSync(home, { recursive: true })));

  const env = { HOME: home, PATH: bin, RELEASES_URL: `http://127.0.0.1:${server.address().port}`, RUSTUP_SECONDS: "3" };
  const setUp = (...tools) =>
    new Promise((done) => execFile("bash", ["scripts/setup.sh", ...tools], { env }, (error, _, said) => done({ ok: !error, said })));
  return { home, setUp };
}

function writeScript(folder, name, code) {
  writeFileSync(path.join(folder, name), `#!/bin/sh\n${code}\n`, { mode: 0o755 });
}

function archive(folder, tool, code) {
  writeScript(folder, tool, code);
  return execFileSync("tar", ["-czf", "-", "-C", folder, tool]);
}

const CARGO = 'echo "$@" >> "$HOME/cargo.log"';
/** Has the wasm target once rustup has put it in place. */
const RUST = { cc: "", rustc: 'if [ "$1" = --version ]; then echo rustc 9.0.0; else echo "$HOME"; fi' };

describe("set-up", { concurrency: true }, () => {
  it("downloads what it can, once, and compiles nothing", async (t) => {
    const releases = (address, home) => {
      const tool = /download\/v[\d.]+\/(trunk|actionlint)[-_].*\.tar\.gz$/.exec(address)?.[1];
      return tool ? archive(home, tool, "echo 9.0.0") : address.includes("/releases/tag/") && "a page";
    };
    const { home, setUp } = await machine(t, { scripts: { cargo: CARGO }, releases });
    const { ok, said } = await setUp("trunk", "wasm-bindgen", "wasm-opt", "actionlint");
    assert.ok(ok, said);
    assert.match(said, /Trunk will download wasm-bindgen.*Trunk will download wasm-opt/s);
    assert.ok(!existsSync(`${home}/cargo.log`));
    assert.deepEqual(await setUp("trunk", "actionlint"), { ok: true, said: "" });
  });

  it("compiles a tool that is out of reach or does not run, and names one that it cannot get", async (t) => {
    const releases = (address, home) => address.includes("trunk") && archive(home, "trunk", "exit 1");
    const { home, setUp } = await machine(t, { scripts: { cargo: CARGO }, releases });
    const { ok, said } = await setUp("trunk", "wasm-bindgen", "actionlint");
    assert.match(readFileSync(`${home}/cargo.log`, "utf8"), /install trunk .*install wasm-bindgen-cli /s);
    assert.ok(!ok);
    assert.match(said, /Please install actionlint/);
  });

  it("waits for a slow rustup", async (t) => {
    const rustup = `mkdir -p "$HOME/.rustup/downloads"
      for part in 1 2 3 4 5 6; do cat Cargo.lock >> "$HOME/.rustup/downloads/partial"; sleep 1; done
      touch "$HOME/libstd-0"`;
    const { ok, said } = await (await machine(t, { scripts: { ...RUST, rustup } })).setUp("rust");
    assert.ok(ok, said);
  });

  it("gives up on a rustup that stands still", async (t) => {
    const { ok, said } = await (await machine(t, { scripts: { ...RUST, rustup: "exec sleep 600" } })).setUp("rust");
    assert.ok(!ok);
    assert.match(said, /no progress for 3 s.*Please install Rust's wasm target/s);
  });
});
