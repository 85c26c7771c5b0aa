import { InputError, LIMITS, type ResamplingSettings, withCommas } from "@evalkit/core";

export type ResamplingOptions = Partial<ResamplingSettings>;

/** Fills in the defaults and refuses settings that give no interval. */
export function resamplingOf(options: ResamplingOptions = {}): ResamplingSettings {
  const { rounds = 500, seed = 7, confidence = 0.95, interval = "corrected" } = options;
  if (!Number.isInteger(rounds) || rounds < 2 || rounds > LIMITS.rounds) {
    throw new InputError(
      `rounds is ${rounds}, expected a whole number from 2 to ${withCommas(LIMITS.rounds)}`,
    );
  }
  if (!Number.isSafeInteger(seed)) throw new InputError(`seed is ${seed}, expected a whole number`);
  if (!(confidence > 0 && confidence < 1)) {
    throw new InputError(
      `confidence is ${confidence}, expected a fraction between 0 and 1, such as 0.95`,
    );
  }
  if (interval !== "corrected" && interval !== "percentile") {
    throw new InputError(`interval is ${interval}, expected corrected or percentile`);
  }
  return { rounds, seed, confidence, interval };
}
