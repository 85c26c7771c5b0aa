import { InputError, type Settings, type System } from "@evalkit/core";

/** What a system is asked, and what it answers. `system` takes and gives any JSON. */
export const PROTOCOLS = ["planner", "mapper", "cleaner", "model", "system"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** What one answer cost, without failed tries. A count that nobody reported is absent, not 0. */
export interface AnswerUsage {
  calls: number;
  input_tokens?: number;
  output_tokens?: number;
}

/** An answer and what is known about it. Recordings and queues carry all of it. */
export interface Answer {
  /** A plan, a list of mappings, a repaired table, a model's `Reply` or any JSON. */
  value: unknown;
  usage?: AnswerUsage;
  /** How long the system took, without waits in a queue or between tries. */
  latency_ms?: number;
  /** The settings of `config` that were sent with another value, or not at all (null). */
  sent?: Record<string, number | null>;
  /** An earlier run gave it, and the system was not asked now. */
  isReused?: boolean;
}

/**
 * A system that the runner reaches. Recordings and limits wrap one in another. Whatever is not an
 * answer is an error, whose message does not say which request it was.
 */
export interface OutsideSystem<Value = Answer> extends System<object, Value> {
  protocol: Protocol;
  /** It holds no path, host or secret. */
  config: Settings;
  /** A hash of a program's command line, or of a model's endpoint. It is no part of a result. */
  fingerprint?: string | undefined;
  /** A hash of a program as its files are now, wherever they lie. */
  hashCode?(): string;
  /** A provider's own service runs it, so no change of the user's can alter it. */
  isHosted?: boolean;
  /** The run's settings that shape requests or price answers. They are in no recording's keys. */
  asking?: Settings;
  /** The user's own instructions to a model. */
  instructions?: string;
  ask(request: object, index: number, repeat: number): Promise<Value>;
  /** Only a replay has this: whether its recording holds an answer to a request. */
  replays?(request: object): boolean;
  /** Fails the requests that have not started, and lets the others finish. */
  stop?(): void;
  close(): Promise<void>;
}

/** A replay was asked something that the recorded run was not. */
export class UnrecordedError extends InputError {}

export interface Prompt {
  system: string;
  user: string;
}

/** The answer of a system whose role is `model`. */
export interface Reply {
  text: string;
  /** The model stopped at its token limit. */
  cut_off: boolean;
  /** Why the model, or a content filter, gave no answer. */
  refusal?: string;
}

export type Model = (prompt: Prompt) => Promise<string>;

export const MOST_REPEATS = 100;

/** The longest answer that is read, from a program or from a model. */
export const ANSWER_BYTES = 128 * 2 ** 20;

/** The key under which each protocol's reply holds its answer. */
export const ANSWER_KEYS = { planner: "plan", mapper: "mappings", system: "output" } as const;

export type ProgramProtocol = keyof typeof ANSWER_KEYS;
