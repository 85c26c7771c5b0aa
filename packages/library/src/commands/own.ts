import { InputError, type System, systemNames } from "@evalkit/core";
import {
  evaluate,
  input,
  list,
  type OptionsOf,
  optional,
  refuseUnused,
  scoringOptions,
  section,
} from "@evalkit/engine";
import { type OwnData, ownEvaluation } from "@evalkit/engine/own";
import { defineCommand } from "../command.ts";
import { readSavedAnswers } from "../own/saved-answers.ts";
import { choiceOf } from "../systems/choice.ts";
import { onItem, openSystems } from "../systems/open.ts";
import { systemOptions } from "../systems/options.ts";

const options = {
  ...section("System under test:", {
    predictions: optional("<file...>", "saved answers, as a table of id and output", list(input)),
    reference: optional("<file>", "saved answers to compare with", input),
  }),
  ...systemOptions,
  ...scoringOptions(),
};
type Options = OptionsOf<typeof options>;

function savedSystems(data: OwnData, given: Options): Promise<System<unknown, unknown>[]> {
  const { reference, predictions = [], name } = given;
  if (predictions.length > 1) refuseUnused(given, ["name"], "on several systems");
  const files = [...(reference ? [reference] : []), ...predictions];
  const names = systemNames(
    files.map((file) => (typeof file === "string" ? file : "predictions")),
    Boolean(reference),
  );
  const systems = files.map(async (file, at): Promise<System<unknown, unknown>> => {
    const answers = await readSavedAnswers(file, data, given);
    const ask = (_: unknown, index: number) => answers[index];
    return reference && at === 0
      ? { name: names[at], role: "reference", ask }
      : { name: name ?? names[at], role: "candidate", ask };
  });
  return Promise.all(systems);
}

async function liveSystems({ list }: OwnData, given: Options): Promise<System<unknown, unknown>[]> {
  const systems = await openSystems(given, { protocols: ["system"] });
  return systems.map((system) => ({
    ...system,
    ask: (input, index, repeat) =>
      onItem(`item ${list[index].id}`, system.ask({ input }, index, repeat)),
  }));
}

/** The command for the evaluation in a module, or for one that a program has `declared`. */
export function ownCommand(path: string, declared?: unknown) {
  return defineCommand({
    description: "Score any system on an evaluation of your own",
    example: "fixtures/tickets/tickets.mjs --predictions fixtures/tickets/answers.csv",
    usual: ["--system-cmd", "--system", "--predictions", "--reference", "--output-dir"],
    options,
    async run(given, beforeAsking) {
      const evaluation = await ownEvaluation(path, declared);
      if (!choiceOf(given))
        throw new InputError("no system is named", "Give --system-cmd, --system or --predictions.");
      return evaluate(evaluation, given, {
        beforeAsking,
        openSystems: async (data) => [
          ...(await savedSystems(data, given)),
          ...(await liveSystems(data, given)),
        ],
      });
    },
  });
}
