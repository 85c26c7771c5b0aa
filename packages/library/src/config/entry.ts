import { flagOf, InputError, isRecord, parseYesNo, quoted } from "@evalkit/core";
import {
  helpOf,
  type OptionHelp,
  type OptionSchemas,
  type OptionsOf,
  parseOptions,
  withNumbers,
} from "@evalkit/engine";
import { closest } from "fastest-levenshtein";
import type { ConfigEntry } from "./file.ts";

/** A flag without its dashes. */
export const keyOf = (option: string): string => flagOf(option).slice(2);

/** `evalkit run` says whether to check, and an entry's `baseline` says against what. */
export function configurable({ check: _, ...schemas }: OptionSchemas): OptionSchemas {
  return schemas;
}

/** A key's values. Those of a mapping are `name=value`. */
export function listValues(value: unknown): unknown[] {
  return isRecord(value) ? Object.entries(value).map((pair) => pair.join("=")) : [value].flat();
}

/** A key's value as its flag would take it. */
function flagValue(key: string, value: unknown, { usage }: OptionHelp): unknown {
  const values = usage.includes("=") ? listValues(value) : [value].flat();
  if (values.length === 0 || values.includes("") || values.includes(null)) {
    throw new InputError(`${key} has no value`);
  }
  if (!values.every((item) => typeof item === "string")) {
    throw new InputError(`${key} takes a value or a list of values`, "Put its text in quotes.");
  }
  if (usage.includes("...")) return values;
  if (values.length > 1) throw new InputError(`${key} is a list, and takes one value`);
  if (usage === "") return parseYesNo(values[0]) ?? values[0];
  return usage.startsWith("[") && /^(?:true|false)$/.test(values[0])
    ? values[0] === "true"
    : values[0];
}

function unknownKey(key: string, keys: string[]): InputError {
  return key === "check"
    ? new InputError("check is no key", 'Name the file as "baseline", and run evalkit run --check.')
    : new InputError(`there is no key ${quoted(key)}; the nearest is ${closest(key, keys)}`);
}

/** An entry's keys, checked by the schemas that check its command's flags. */
export function optionsOf<Schemas extends OptionSchemas>(
  { flags }: ConfigEntry,
  schemas: Schemas,
): OptionsOf<Schemas> {
  const names = new Map(Object.keys(configurable(schemas)).map((name) => [keyOf(name), name]));
  const typed = Object.entries(flags).map(([key, value]) => {
    const name = names.get(key);
    if (!name) throw unknownKey(key, [...names.keys(), "baseline"]);
    return [name, flagValue(key, value, helpOf(schemas[name]))];
  });
  return parseOptions(schemas, withNumbers(schemas, Object.fromEntries(typed)));
}
