import { pathToFileURL } from "node:url";
import { linesOf } from "./lines.ts";
import { PROTOCOL, type ProgramRole } from "./protocol.ts";

/**
 * Makes this process a command that answers with a module's default export. In a process of its
 * own, a module can print, loop or exit without harm to the run. `complete` adds to each request.
 */
export async function hostModule<Request extends object>(
  path: string,
  role: ProgramRole,
  complete: (request: Request) => object,
): Promise<void> {
  const { default: exported } = await import(pathToFileURL(path).href);
  // Compilers to CommonJS put the default export one level down.
  const respond = exported?.default ?? exported;
  if (typeof respond !== "function") {
    process.stderr.write(`${path} must have a function as its default export\n`);
    process.exit(1);
  }
  for await (const line of linesOf(process.stdin)) {
    const request: Request & { id: string } = JSON.parse(line);
    const { id } = request;
    const answer = (await respond(complete(request))) ?? null;
    process.stdout.write(`\n${JSON.stringify({ id, [PROTOCOL[role].answer]: answer })}\n`);
  }
}
