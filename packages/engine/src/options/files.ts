// Options that name a file to write.
import { fitsName } from "@evalkit/core";
import type * as z from "zod";
import { defaulted, optional, output } from "./declare.ts";
import { outputPath, text } from "./values.ts";

export const nameAdvice = (extensions: readonly string[]): string =>
  `a name that says what is written. Name a ${extensions.join(" or ")} file.`;

const named = (path: z.ZodString, extensions: readonly string[]) =>
  path.refine((name) => fitsName(name, extensions), nameAdvice(extensions));

/** A path to write to, or `-` for standard output. */
export const pathOrStdout = text.min(1, "a path");

/** An option that names a file to write, in the format of one of `extensions`. */
export function fileOption(description: string, extensions: readonly string[], path = outputPath) {
  return output(optional("<file>", description, named(path, extensions)));
}

export function outOption(what: string, extensions: readonly string[]) {
  return output(
    defaulted("<file>", `write ${what} here; - prints it`, named(pathOrStdout, extensions), "-"),
  );
}
