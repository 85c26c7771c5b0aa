// Redraws docs/report.png, the README's picture, from the synthetic scores in fixtures/.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./testing/chromium.ts";
import { BIN } from "./testing/index.ts";

const WIDTH = 1100;
const MARGIN = 11;

const browser = await launchChromium();
const folder = mkdtempSync(join(tmpdir(), "evalkit-picture-"));
try {
  const inputs = [
    "fixtures/scores.csv",
    "--reference",
    "fixtures/reference.csv",
    "--name",
    "candidate",
  ];
  execFileSync(process.execPath, [BIN, "analyze-results", ...inputs, "--output-dir", folder]);
  const page = await browser.newPage({
    viewport: { width: WIDTH, height: 800 },
    deviceScaleFactor: 1.5,
  });
  await page.goto(pathToFileURL(join(folder, "result_analysis.html")).href);
  const { y = 0, height = 0 } = (await page.locator("figure").first().boundingBox()) ?? {};
  const clip = { x: 0, y: 0, width: WIDTH, height: y + height + MARGIN };
  await page.screenshot({ path: "docs/report.png", fullPage: true, clip });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
