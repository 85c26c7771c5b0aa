import { type Command, Option, type OptionValues } from "@commander-js/extra-typings";

/** The flags that say what a file of scores holds, and in which columns. */
export function withColumnFlags<Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
) {
  const task = new Option("--task <task>", "what the rows are (default: auto, by the id columns)");
  return command
    .optionsGroup("Columns of the scores:")
    .addOption(task.choices(["auto", "pair", "retrieval"] as const))
    .option("--left-column <name>", "(default: left_id)")
    .option("--right-column <name>", "(default: right_id)")
    .option("--query-column <name>", "(default: query_id)")
    .option("--document-column <name>", "(default: document_id)")
    .option("--label-column <name>", "(default: label, or relevance)")
    .option("--score-column <name>", "(default: similarity_score)");
}
