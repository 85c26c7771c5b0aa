import { build, type Metafile } from "esbuild";
import { sourcesEndingIn } from "./bundle.ts";

/** Each `*.browser.ts` becomes a script and a style sheet in `dist/`, which pages inline. */
export async function bundleForBrowsers(): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: sourcesEndingIn(".browser.ts"),
    entryNames: "[name]",
    outdir: "dist",
    bundle: true,
    format: "iife",
    platform: "browser",
    target: ["chrome111", "firefox115", "safari16.4"],
    minify: true,
    legalComments: "none",
    metafile: true,
    logLevel: "warning",
  });
  return metafile;
}
