export type { Identity, Model, Prompt, Reply, Role, System } from "./system.ts";
