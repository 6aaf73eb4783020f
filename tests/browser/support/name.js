// What the site under test is called, so that the tests pass under any name.
import { readFileSync } from "node:fs";
import { DIST } from "./server.js";

export const { name: NAME } = JSON.parse(readFileSync(`${DIST}/manifest.webmanifest`, "utf8"));
/** How the names of its downloads start. */
export const FILE_STEM = NAME.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "arcade";
