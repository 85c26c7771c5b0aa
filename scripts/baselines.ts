// Regenerates every baseline. The files hold no time or path, so they change only with a number.
import { execFileSync } from "node:child_process";

const COMMANDS = ["run-gold", "mapping", "calibration", "pii"];

for (const command of COMMANDS) {
  const path = `fixtures/baselines/${command}.json`;
  execFileSync(process.execPath, ["dist/evalkit.js", command, "--json", path], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  console.log(`Wrote ${path}`);
}
