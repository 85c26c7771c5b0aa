import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./index.ts";

const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");

/** Tests that need a browser use `test.skipIf(!hasChromium)`. */
export const hasChromium = executablePath !== undefined;

/** Headless, and without the requests that Chromium makes on its own account. */
export function launchChromium(): Promise<Browser> {
  if (!hasChromium) throw new Error("there is no chromium on the PATH");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
