import type { Command, OptionValues } from "@commander-js/extra-typings";

/** The flags that name the columns of a file of scores. */
export function withColumnFlags<Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
) {
  return command
    .optionsGroup("Column names:")
    .option("--left-column <name>", "(default: left_id)")
    .option("--right-column <name>", "(default: right_id)")
    .option("--query-column <name>", "(default: query_id)")
    .option("--document-column <name>", "(default: document_id)")
    .option("--label-column <name>", "(default: label, or relevance)")
    .option("--score-column <name>", "(default: similarity_score)");
}
