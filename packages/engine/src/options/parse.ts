import { inspect } from "node:util";
import { flagOf, type Hint, InputError, isRecord, quoted } from "@evalkit/core";
import { closest } from "fastest-levenshtein";
import { helpOf, type OptionSchemas, type OptionsOf } from "./declare.ts";

function shown(value: unknown): string {
  if (value === undefined) return "missing";
  return typeof value === "string" ? quoted(value) : inspect(value, { depth: 0 }).slice(0, 80);
}

/** Checks what a command line, a program, a form or a file gave. All faults are named together. */
export function parseOptions<Schemas extends OptionSchemas>(
  schemas: Schemas,
  given: unknown,
): OptionsOf<Schemas> {
  if (!isRecord(given)) throw new InputError(`the options are ${shown(given)}, expected an object`);
  const names = Object.keys(schemas);
  const faults = Object.keys(given)
    .filter((name) => !names.includes(name))
    .map((name) => `there is no option ${quoted(name)}; the nearest is ${closest(name, names)}`);

  const options: Record<string, unknown> = {};
  const faulty: string[] = [];
  for (const [name, schema] of Object.entries(schemas)) {
    const { data, error } = schema.safeParse(given[name]);
    if (data !== undefined) options[name] = data;
    if (!error) continue;
    faulty.push(name);
    const subject = helpOf(schema).isArgument ? name : flagOf(name);
    faults.push(`${subject} is ${shown(given[name])}, expected ${error.issues[0].message}`);
  }
  if (faults.length > 0) throw new InputError(faults.join("\n"), { options: faulty });
  return options as OptionsOf<Schemas>;
}

/** Flags and form fields are text. One that reads as a number is that, if its option takes one. */
export function withNumbers(schemas: OptionSchemas, typed: Record<string, unknown>): object {
  const entries = Object.entries(typed).map(([name, value]) => {
    const number = typeof value === "string" && value.trim() !== "" ? Number(value) : Number.NaN;
    const isNumber = Number.isFinite(number) && schemas[name]?.safeParse(number).success;
    return [name, isNumber ? number : value];
  });
  return Object.fromEntries(entries);
}

/** The options among `names` that were given. A switch that is off was not. */
export function givenAmong<Name extends string>(
  options: Partial<Record<Name, unknown>>,
  names: readonly Name[],
): Name[] {
  return names.filter((name) => options[name] !== undefined && options[name] !== false);
}

/** Refuses options that would be ignored. `when` completes "--flag has no effect…". */
export function refuseUnused<Name extends string>(
  options: Partial<Record<Name, unknown>>,
  names: readonly Name[],
  when: string,
  hint?: Hint,
): void {
  const [given] = givenAmong(options, names);
  const { text, options: others = [] } = typeof hint === "object" ? hint : { text: hint };
  if (given)
    throw new InputError(`${flagOf(given)} has no effect ${when}`, {
      text,
      options: [given, ...others],
    });
}
