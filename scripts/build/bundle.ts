import { readdirSync } from "node:fs";
import { build, type Metafile } from "esbuild";

// Bundled CommonJS libraries call require(), which an ES module lacks.
const BANNER = `import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);`;

export function sourcesEndingIn(suffix: string): string[] {
  return readdirSync("packages").flatMap((name) =>
    readdirSync(`packages/${name}/src`, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(suffix))
      .map((file) => `packages/${name}/src/${file}`),
  );
}

/** Each `*.worker.ts` becomes `dist/*.worker.js`, beside whichever chunk starts it. */
export async function bundle(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: [
      "packages/cli/src/evalkit.ts",
      "packages/cli/src/index.ts",
      ...sourcesEndingIn(".worker.ts"),
    ],
    entryNames: "[name]",
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    mainFields: ["module", "main"],
    banner: { js: BANNER },
    minifyWhitespace: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  return metafile;
}
