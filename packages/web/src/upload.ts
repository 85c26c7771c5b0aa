import { InputError, type Source } from "@evalkit/core";
import {
  helpOf,
  type OptionSchemas,
  type OptionsOf,
  parseOptions,
  withNumbers,
} from "@evalkit/library/command";
import { fieldName, isRepeatable, type Labels } from "./fields.ts";
import { UPLOAD_BYTES, UPLOAD_ROWS, USE_THE_COMMAND } from "./protocol.ts";

const LIMITS = { maxBytes: UPLOAD_BYTES, rowLimit: { rows: UPLOAD_ROWS, hint: USE_THE_COMMAND } };

/** A posted form, held in memory. A file's name is only ever a label, never a path. */
export class Upload {
  readonly #form: FormData;

  constructor(form: FormData) {
    this.#form = form;
  }

  #texts(option: string): string[] {
    const values = this.#form.getAll(fieldName(option));
    return values.filter((value) => typeof value === "string").filter((text) => text.trim());
  }

  #files(option: string): File[] {
    const values = this.#form.getAll(fieldName(option));
    return values.filter((value) => typeof value !== "string").filter(({ name }) => name);
  }

  /** A field that is left empty is absent. */
  text(option: string): string | undefined {
    return this.#texts(option)[0];
  }

  async files(option: string): Promise<Source[] | undefined> {
    const sources = this.#files(option).map(async (file) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    }));
    return sources.length > 0 ? Promise.all(sources) : undefined;
  }

  async file(option: string): Promise<Source | undefined> {
    return (await this.files(option))?.[0];
  }

  /** A command's options, from `files` and the labelled fields. No other is read, so none is a path. */
  options<Schemas extends OptionSchemas>(
    schemas: Schemas,
    labels: Labels,
    files: object,
  ): OptionsOf<Schemas> {
    const typed = Object.keys(labels).map((option) => {
      const texts = this.#texts(option);
      if (texts.length === 0) return [option, undefined];
      if (helpOf(schemas[option]).usage === "") return [option, true];
      return [option, isRepeatable(schemas, option) ? texts : texts[0]];
    });
    const given = { ...withNumbers(schemas, Object.fromEntries(typed)), ...files };
    return { ...parseOptions(schemas, given), ...LIMITS };
  }

  /** What the labelled fields hold, by label, but for the empty ones. */
  given(labels: Labels): Record<string, string> {
    const entries = Object.entries(labels).map(([option, label]) => {
      const names = this.#files(option).map(({ name }) => name);
      return [label, [...names, ...this.#texts(option)].join(", ")];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== ""));
  }
}

export function required<T>(value: T | undefined, message: string): T {
  if (value === undefined) throw new InputError(message);
  return value;
}
