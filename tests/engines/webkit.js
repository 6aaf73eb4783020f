// WebKitGTK, driven by plain WebDriver calls. It has no headless mode, so it gets a virtual display.
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { poll } from "./tab.js";

const KEYS = { Enter: "\uE007", Escape: "\uE00C", Space: " ", ArrowLeft: "\uE012", ArrowRight: "\uE014" };
const CLICK = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));

/** @returns {Promise<import("./tab.js").Driver>} */
export async function openWebKit(viewport) {
  const server = await startServer();
  try {
    const { sessionId } = await server.call("POST", "/session", { capabilities: {} });
    const driver = driverFor((method, path, body) => server.call(method, `/session/${sessionId}${path}`, body));
    await driver.resize(viewport);
    return { ...driver, close: () => driver.close().finally(server.stop) };
  } catch (error) {
    server.stop();
    throw error;
  }
}

function driverFor(call) {
  const evaluate = (script, ...args) =>
    call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  const act = (type, ...actions) => call("POST", "/actions", { actions: [{ type, id: type, actions }] });
  return {
    evaluate,
    goto: (url) => call("POST", "/url", { url }),
    keyDown: (key) => act("key", { type: "keyDown", value: KEYS[key] }),
    keyUp: (key) => act("key", { type: "keyUp", value: KEYS[key] }),
    clickAt: (x, y) => act("pointer", { type: "pointerMove", x, y }, ...CLICK),
    screenshot: async () => Buffer.from(await call("GET", "/screenshot"), "base64"),
    close: () => call("DELETE", ""),
    async resize({ width, height }) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      await call("POST", "/window/rect", { width, height: height + toolbar });
    },
  };
}

async function startServer() {
  const port = await freePort();
  const display = ["--auto-servernum", "--server-args=-screen 0 1920x1080x24"];
  // A process group of its own, so that one signal ends the display, the driver and the browser.
  const options = { detached: true, stdio: "ignore" };
  const child = spawn("xvfb-run", [...display, "WebKitWebDriver", `--port=${port}`], options);
  await once(child, "spawn");

  const stop = () => {
    process.off("exit", stop).off("SIGINT", interrupt);
    if (child.exitCode === null) process.kill(-child.pid);
  };
  const interrupt = () => process.exit(130);
  process.once("exit", stop).once("SIGINT", interrupt);

  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await poll("WebKitWebDriver to listen", () => call("GET", "/status").catch(() => null));
  } catch (error) {
    stop();
    throw error;
  }
  return { call, stop };
}

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
