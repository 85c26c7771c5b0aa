import { pathToFileURL } from "node:url";
import { plainJson } from "@evalkit/core";
import type { ProgramProtocol } from "../system.ts";
import { linesOf } from "./lines.ts";
import { asReply } from "./reply.ts";

type Respond = (request: unknown) => unknown;

/** The default export, or else the only function. CommonJS puts its exports one level down. */
function functionOf(exports: unknown): Respond | undefined {
  if (typeof exports === "function") return exports as Respond;
  const members: Record<string, unknown> = { ...(exports as object) };
  if (members.default) return functionOf(members.default);
  const functions = Object.values(members).filter((member) => typeof member === "function");
  return functions.length === 1 ? (functions[0] as Respond) : undefined;
}

/**
 * Makes this process a command that answers with a module's default export. In a process of its
 * own, a module can print, loop or exit without harm to the run.
 */
export async function hostModule<Request extends object>(
  path: string,
  protocol: ProgramProtocol,
  argumentFor: (request: Request) => unknown,
): Promise<void> {
  const respond = functionOf(await import(pathToFileURL(path).href));
  if (!respond) {
    process.stderr.write(`${path} must have a function as its default export\n`);
    process.exit(1);
  }
  for await (const line of linesOf(process.stdin)) {
    const request: Request & { id: string } = JSON.parse(line);
    const { id } = request;
    const reply = asReply(await respond(argumentFor(request)), protocol);
    process.stdout.write(`\n${plainJson({ ...reply, id })}\n`);
  }
}
