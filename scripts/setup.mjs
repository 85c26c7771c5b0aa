// Installs and builds with only Node and npm at hand, and does nothing when all is current.
// It logs to stderr, so that `npm start -- … --json -` prints nothing but the result.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

// pnpm runs the root's `prepare`, which is this script.
if (process.env.EVALKIT_SETTING_UP) process.exit(0);
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// Flags of the npm call that led here, such as --global, must not steer these installs.
const isInheritedFlag = (name) =>
  /^npm_config_(?!registry$|userconfig$|cafile$|.*proxy$)/.test(name);
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !isInheritedFlag(name)),
);
env.EVALKIT_SETTING_UP = "1";

function run(command, ...args) {
  const shell = process.platform === "win32" && command === "npm";
  const { status } = spawnSync(command, args, { env, shell, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (statSync(path).isFile()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(`${path}/${name}`));
}

/** Runs `work` unless `product` exists and was made from exactly these inputs. */
function step(name, inputs, product, work) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = `.toolchain/${name}.sha256`;
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error(`evalkit: ${name}`);
  work();
  writeFileSync(stamp, digest);
}

const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
const pnpm = ".toolchain/node_modules/pnpm/bin/pnpm.cjs";
const packages = readdirSync("packages").map((name) => `packages/${name}`);
const manifests = [
  "package.json",
  "pnpm-lock.yaml",
  "pnpm-workspace.yaml",
  "scripts/package.json",
  ...packages.map((path) => `${path}/package.json`),
];
const sources = ["scripts/build", "fixtures/baselines", ...packages.map((path) => `${path}/src`)];

step("pnpm", ["package.json"], pnpm, () =>
  run(
    "npm",
    "install",
    "--prefix=.toolchain",
    "--no-save",
    "--no-audit",
    "--no-fund",
    packageManager,
  ),
);
step("install", manifests, "node_modules/.bin/vitest", () =>
  run(
    process.execPath,
    pnpm,
    "install",
    "--frozen-lockfile",
    "--prod=false",
    "--config.confirmModulesPurge=false",
    "--reporter=append-only",
  ),
);
step("build", [...manifests, ...sources], "dist/evalkit.js", () =>
  run(process.execPath, "--import=tsx", "scripts/build/main.ts"),
);
