// Regenerates every baseline. The files hold no time or path, so they change only with a number.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

const dataDir = join(process.env.EVALKIT_SHARED ?? "../shared", "data");

function regenerate(command: string, ...flags: string[]): void {
  const path = `fixtures/baselines/${command}.json`;
  execFileSync(process.execPath, ["dist/evalkit.js", command, ...flags, "--json", path], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  console.log(`Wrote ${path}`);
}

for (const command of ["run-gold", "mapping", "calibration", "pii"]) regenerate(command);
for (const command of ["run-real", "run-suite"]) {
  if (existsSync(dataDir)) regenerate(command, "--data-dir", dataDir);
  else
    console.log(
      `Kept the ${command} baseline. To fetch its tables: evalkit data fetch --data-dir ${dataDir}`,
    );
}
