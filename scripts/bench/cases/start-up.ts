import type { BenchCase } from "../case.ts";

export const cases: BenchCase[] = [
  { name: "start-up: bare Node", prepare: () => ({ node: ["--eval", ""] }) },
  {
    name: "start-up: --help",
    target: "30 ms over bare Node",
    prepare: () => ({ evalkit: ["--help"] }),
  },
];
