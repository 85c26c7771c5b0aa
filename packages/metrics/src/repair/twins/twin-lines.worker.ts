import { parentPort, workerData } from "node:worker_threads";
import { parseBatch } from "./batch.ts";

parentPort?.postMessage(workerData.map(parseBatch));
