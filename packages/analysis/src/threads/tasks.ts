import { readPart } from "../input/part.ts";
import { studyMethod } from "../pairs/study-method.ts";

/** The work that a thread can take on. Each task maps plain data to plain data. */
const TASKS = { readPart, studyMethod };

export type TaskName = keyof typeof TASKS;
export type JobOf<T extends TaskName> = Parameters<(typeof TASKS)[T]>[0];
export type OutcomeOf<T extends TaskName> = ReturnType<(typeof TASKS)[T]>;

export function runTask<T extends TaskName>(task: T, job: JobOf<T>): OutcomeOf<T> {
  return (TASKS[task] as (job: JobOf<T>) => OutcomeOf<T>)(job);
}
