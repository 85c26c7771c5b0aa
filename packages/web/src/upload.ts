import {
  InputError,
  LimitError,
  quoted,
  type Source,
  type SourceOptions,
  sourceOf,
} from "@evalkit/core";
import { listed, TOO_MANY_BYTES, UPLOAD_BYTES, USE_THE_COMMAND } from "./protocol.ts";

/** A posted form, held in memory. A file's name is only ever a label, never a path. */
export class Upload {
  readonly #form: FormData;

  constructor(form: FormData) {
    this.#form = form;
  }

  /** A field that is left empty is absent. */
  text(field: string): string | undefined {
    const value = this.#form.get(field);
    return typeof value === "string" && value.trim() !== "" ? value : undefined;
  }

  list(field: string): string[] {
    return listed(this.text(field) ?? "");
  }

  /** Its range is for the function that takes it to check, as it does for the command. */
  number(field: string): number | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    if (Number.isFinite(Number(text))) return Number(text);
    throw new InputError(`--${field} is ${quoted(text)}, expected a number such as 10 or 0.5`);
  }

  choice<T extends string>(field: string, choices: readonly T[]): T | undefined {
    const text = this.text(field);
    if (text === undefined || choices.includes(text as T)) return text as T | undefined;
    throw new InputError(`--${field} is ${quoted(text)}, expected ${choices.join(" or ")}`);
  }

  /** What `read` makes of a file, held to the limit even if it is zipped. */
  async file<T>(field: string, read: Reader<T>): Promise<T | undefined> {
    const file = this.#form.get(field);
    if (file === null || typeof file === "string" || file.name === "") return undefined;
    const bytes = new Uint8Array(await file.arrayBuffer());
    try {
      return read(file.name, bytes, { encoding: this.text("encoding"), maxBytes: UPLOAD_BYTES });
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      throw new InputError(`${TOO_MANY_BYTES}, once unzipped`, USE_THE_COMMAND);
    }
  }

  source(field: string): Promise<Source | undefined> {
    return this.file(field, sourceOf);
  }
}

type Reader<T> = (name: string, bytes: Uint8Array, options: SourceOptions) => T;

export function required<T>(value: T | undefined, message: string): T {
  if (value === undefined) throw new InputError(message);
  return value;
}
