import type { Failure, Message, Progress } from "../protocol.ts";

interface Asking {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** The answer, with the pieces of each file that came with it. */
export interface Success<Answer> {
  answer: Answer;
  files: Map<string, Blob[]>;
}

const NO_REPLY: Failure = {
  error: "The server did not answer",
  hint: "Check that evalkit is still running. If a file has changed since you chose it, choose it again.",
};

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = (body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = piece.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
  if (rest) yield rest;
}

/** Posts a form to a job, and follows its reply. An abort stops the job, and gives a failure. */
export async function ask<Answer>(
  job: string,
  body: FormData,
  { signal, onProgress }: Asking = {},
): Promise<Success<Answer> | Failure> {
  const files = new Map<string, Blob[]>();
  let last: Success<Answer> | Failure = NO_REPLY;
  try {
    for await (const line of linesOf(await fetch(`/${job}`, { method: "POST", body, signal }))) {
      const message: Message<Answer> = JSON.parse(line);
      if ("progress" in message) onProgress?.(message);
      else if ("file" in message) {
        files.set(message.file, [...(files.get(message.file) ?? []), new Blob([message.text])]);
      } else last = "error" in message ? message : { ...message, files };
    }
    return last;
  } catch {
    return NO_REPLY;
  }
}

/** Gives a signal for each new request, and aborts the one before. */
export function latestOnly(): () => AbortSignal {
  let current: AbortController | undefined;
  return () => {
    current?.abort();
    current = new AbortController();
    return current.signal;
  };
}

export function formOf(fields: Record<string, string | number>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value));
  return form;
}
