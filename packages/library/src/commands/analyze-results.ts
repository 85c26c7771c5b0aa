import { analysis, runAnalysis } from "@evalkit/analysis";
import { defineCommand } from "../command.ts";

export { columnsOf, scoreColumnsRead } from "@evalkit/analysis";

export default defineCommand({
  description: "Score and compare retrieval runs, pairs or graded items",
  example: [
    "analyze-results fixtures/scores.csv --reference fixtures/reference.csv",
    "analyze-results fixtures/search/new.run --metric P@5 --spot-check 10 --spot-checked checks.csv",
  ],
  usual: ["--qrels", "--reference", "--metric", "--threshold", "--spot-check", "--spot-checked"],
  options: analysis.options,
  run: runAnalysis,
});
