import {
  type Input,
  InputError,
  readInput,
  type SourceOptions,
  shortPaths,
  textOf,
} from "@evalkit/core";

export interface PromptFile {
  /** It holds no path, since it goes into the result. */
  name: string;
  /** Absent for the built-in instructions. */
  instructions?: string;
}

const BUILT_IN = "default";

async function readPromptFile(input: Input, options: SourceOptions): Promise<PromptFile> {
  if (input === BUILT_IN) return { name: BUILT_IN };
  const source = await readInput(input, "prompt", options);
  // A checkout with other line ends must still find its recorded replies.
  const instructions = textOf(source).replace(/\r\n?/g, "\n");
  if (instructions.trim() !== "") return { name: source.name, instructions };
  throw new InputError(`${source.name} is empty`, "--prompt needs the instructions to the model.");
}

/** Files of one name, such as v1/prompt.md and v2/prompt.md, are told apart by their folders. */
export async function readPromptFiles(
  inputs: readonly Input[],
  options: SourceOptions,
): Promise<PromptFile[]> {
  const files = await Promise.all(inputs.map((input) => readPromptFile(input, options)));
  const names = shortPaths(files.map(({ name }) => name));
  return files.map((file, at) => ({ ...file, name: names[at] }));
}
