import { wholeNumber } from "../flags/parsers.ts";
import { baseCommand } from "../flags/shared.ts";

export const serve = baseCommand({
  name: "serve",
  description: "Serve a local page for analyze-results, explain-pair and leaderboard",
  example: "serve --port 7860",
})
  .option("--port <n>", "the port on 127.0.0.1; 0 takes any free one", wholeNumber(0, 65535), 7860)
  .action(async (flags) => {
    const { run } = await import("../actions/serve.ts");
    await run(flags);
  });

// Each upload has its own encoding, set in the page.
serve.options.find(({ long }) => long === "--encoding")?.hideHelp();
