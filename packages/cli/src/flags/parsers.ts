import { InvalidArgumentError } from "@commander-js/extra-typings";

type Parser<T> = (text: string) => T;

export function numberWhere(expected: string, accepts: (value: number) => boolean): Parser<number> {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (Number.isFinite(value) && accepts(value)) return value;
    throw new InvalidArgumentError(`Expected ${expected}.`);
  };
}

export const anyNumber = numberWhere("a number, such as 0.5", () => true);
export const fraction = numberWhere("a fraction from 0 to 1", (value) => value >= 0 && value <= 1);

export function wholeNumber(min = 0, max = Number.MAX_SAFE_INTEGER): Parser<number> {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return numberWhere(
    `a whole number ${range}`,
    (value) => Number.isInteger(value) && value >= min && value <= max,
  );
}

/** A blank path, as an unset shell variable gives, would mean the working directory. */
export function outputPath(text: string): string {
  if (text !== "" && text !== "-") return text;
  throw new InvalidArgumentError("Expected a path to write to.");
}

export function repeatable(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}
