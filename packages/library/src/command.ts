// What the front ends need of a command. They all check their input through its options.
import type { OptionSchemas, OptionsOf } from "@evalkit/engine";

export * from "@evalkit/engine";

export interface Command<Schemas extends OptionSchemas = OptionSchemas, Outcome = unknown> {
  description: string;
  /** What follows `evalkit` in a command line that runs, or in each of several. */
  example: string | string[];
  /** If it has many flags, those that `--help` shows beside the gates. */
  usual?: string[];
  options: Schemas;
  /** `beforeAsking` is called once every input is read, and before any system is asked. */
  run(options: OptionsOf<Schemas>, beforeAsking?: () => Promise<void>): Promise<Outcome>;
}

/** Infers the types of `run`'s options from their schemas. */
export function defineCommand<Schemas extends OptionSchemas, Outcome>(
  command: Command<Schemas, Outcome>,
): Command<Schemas, Outcome> {
  return command;
}
