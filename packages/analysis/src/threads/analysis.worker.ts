import { parentPort } from "node:worker_threads";
import { type JobOf, runTask, type TaskName } from "./tasks.ts";

parentPort?.on("message", ({ task, jobs }: { task: TaskName; jobs: JobOf<TaskName>[] }) => {
  parentPort?.postMessage(jobs.map((job) => runTask(task, job)));
});
