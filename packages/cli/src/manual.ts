// The build saves these as data, so that `--help` loads no schema and no other package.

import { configJsonSchema } from "@evalkit/library/config";
import { type CommandHelp, USUAL_SECTION } from "./command-help.ts";
import { COMMANDS } from "./commands.ts";
import { describeFlags } from "./flags.ts";
import { runFileOptions } from "./run-files.ts";

type Flags = CommandHelp["options"];

function usualFirst(command: string, flags: Flags, usual: string[] = []): Flags {
  const leading = usual.map((wanted) => {
    const option = flags.find(({ flag }) => flag === wanted);
    if (!option) throw new Error(`${command} has no ${wanted}`);
    return { ...option, section: USUAL_SECTION };
  });
  return [...leading, ...flags.filter(({ flag }) => !usual.includes(flag))];
}

export function describeCommands(): Promise<CommandHelp[]> {
  const described = Object.entries(COMMANDS).flatMap(([heading, commands]) =>
    Object.entries(commands).map(async ([name, load]) => {
      const { description, example, options, usual } = await load(name);
      const flags = usualFirst(name, describeFlags(options), usual);
      return { name, heading, description, example, options: flags };
    }),
  );
  return Promise.all(described);
}

export function describeConfig(): Promise<object> {
  return configJsonSchema(runFileOptions());
}
