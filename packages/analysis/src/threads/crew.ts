import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { parcelOf } from "./parcel.ts";
import { type JobOf, type OutcomeOf, runTask, type TaskName } from "./tasks.ts";

const WORKER = {
  // The flags of a program that imports the library, such as --input-type, are not for a worker.
  execArgv: [],
  // Cells die young, so a small nursery saves memory and loses no speed.
  resourceLimits: { maxYoungGenerationSizeMb: 6 },
};

/** This thread and the workers that share its jobs. A worker starts when it is first needed. */
export class Crew {
  readonly size: number;
  readonly #workers: Worker[] = [];

  constructor(size: number) {
    this.size = size;
  }

  /** Deals the jobs to `members` threads in turn, and gives the outcomes in the jobs' order. */
  async map<T extends TaskName>(
    task: T,
    jobs: JobOf<T>[],
    members: number,
  ): Promise<OutcomeOf<T>[]> {
    const length = Math.max(1, Math.min(members, this.size, jobs.length));
    const [own, ...others] = Array.from({ length }, (_, member) =>
      jobs.filter((_job, index) => index % length === member),
    );
    const replies = others.map(async (share, index): Promise<OutcomeOf<T>[]> => {
      this.#workers[index] ??= new Worker(new URL("./analysis.worker.js", import.meta.url), WORKER);
      this.#workers[index].postMessage(...parcelOf({ task, jobs: share }, { keep: true }));
      return (await once(this.#workers[index], "message"))[0];
    });
    const shares = await Promise.all([own.map((job) => runTask(task, job)), ...replies]);
    return jobs.map((_, index) => shares[index % length][Math.floor(index / length)]);
  }

  dismiss(): void {
    for (const worker of this.#workers.splice(0)) worker.terminate();
  }
}
