import { parentPort } from "node:worker_threads";
import { parcelOf } from "./parcel.ts";
import { type JobOf, runTask, type TaskName } from "./tasks.ts";

parentPort?.on("message", ({ task, jobs }: { task: TaskName; jobs: JobOf<TaskName>[] }) => {
  const outcomes = jobs.map((job) => runTask(task, job));
  parentPort?.postMessage(...parcelOf(outcomes, { keep: false }));
});
