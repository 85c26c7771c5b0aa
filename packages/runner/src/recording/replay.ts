import { InputError } from "@evalkit/core";
import { type OutsideSystem, UnrecordedError } from "../system.ts";
import { readRecording } from "./file.ts";
import { keyOf, savedAnswer } from "./lookup.ts";

/** The systems of a recording's latest run. They start nothing and call nobody. */
export async function openReplay(path: string): Promise<OutsideSystem[]> {
  const recording = await readRecording(path);
  if (!recording.header) throw new InputError(`${path} holds no answers`);
  const { after = [], repeats, role } = recording.header;
  const [asked, remedy] =
    role === "model"
      ? ["prompt", "With this file as --llm-record, a run pays only for what it lacks."]
      : ["data", "Make a new recording with --record, or finish this one with --resume."];
  return [...after, recording.header].map(({ name, config, scope, instructions }) => ({
    name,
    role: "candidate",
    protocol: role,
    config,
    instructions,
    repeats,
    replays: (request) => recording.answers.has(keyOf(scope, request, 0)),
    async ask(request, _, repeat) {
      const saved = savedAnswer(recording, keyOf(scope, request, repeat), request);
      if (saved) return saved;
      const cause =
        repeat < (repeats ?? 1)
          ? `The ${asked} has changed, or the recorded run did not finish.`
          : "The recorded run had fewer repeats.";
      const whose = after.length > 0 ? ` of ${config.model}` : "";
      throw new UnrecordedError(
        `${path} holds no answer${whose}${repeat > 0 ? ` in repeat ${repeat + 1}` : ""}`,
        `${cause} ${remedy}`,
      );
    },
    close: async () => {},
  }));
}
