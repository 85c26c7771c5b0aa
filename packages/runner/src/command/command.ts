import type { System } from "../system.ts";
import { Program, type ProgramOptions } from "./program.ts";

/**
 * A system made of long-lived programs that speak JSON Lines. One is started for each request in
 * flight, so a program never needs to be concurrent itself, and one that failed is not used again.
 */
export function openCommand(options: ProgramOptions): System {
  const { name, role, launch } = options;
  const running = new Set<Program>();
  const idle: Program[] = [];
  let requests = 0;
  return {
    name,
    role,
    // The command line may hold a path or a token, so it is no part of a result.
    config: { kind: typeof launch === "string" ? "command" : "module" },
    async ask(request, item) {
      const program = idle.pop() ?? new Program(options);
      running.add(program);
      try {
        const answer = await program.ask(String(++requests), request, item);
        idle.push(program);
        return answer;
      } catch (error) {
        running.delete(program);
        await program.close();
        throw error;
      }
    },
    async close() {
      await Promise.all([...running].map((program) => program.close()));
    },
  };
}
