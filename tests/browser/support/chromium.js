// Finds the system's Chromium, so that Playwright need not download one.
import { existsSync } from "node:fs";
import path from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_APPS = ["Chromium", "Google Chrome"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);

// Each new profile would load the address bar's popups, which costs more than many a test does.
const POPUPS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];
// Only the last --disable-features counts, so ours must name what Playwright turns off too.
const PLAYWRIGHT_DISABLES = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
];

const onPath = (command) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, command));

export function findChromium() {
  const found = (process.env.CHROMIUM ? [process.env.CHROMIUM] : [...COMMANDS.flatMap(onPath), ...MAC_APPS]).find(existsSync);
  if (!found) throw new Error("Chromium was not found: put it on PATH, or set CHROMIUM to its path");
  return found;
}

/** Options for Playwright's `chromium.launch`. */
export function chromiumOptions() {
  const disabled = [...POPUPS, ...PLAYWRIGHT_DISABLES];
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic", `--disable-features=${disabled}`] };
}

/**
 * The same for Chromium's headless shell, if it is installed and CHROMIUM is not set. It is the engine without the
 * browser's windows, so a new profile costs far less.
 */
export function headlessShellOptions() {
  const shell = process.env.CHROMIUM ? undefined : onPath("chromium-headless-shell").find(existsSync);
  const options = chromiumOptions();
  // Left to itself, the shell rounds each letter's width, so that text wraps unlike a browser's.
  return shell ? { executablePath: shell, args: [...options.args, "--font-render-hinting=none"] } : options;
}
