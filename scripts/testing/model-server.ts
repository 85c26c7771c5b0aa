import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export interface ModelCall {
  /** From 1. */
  number: number;
  at: number;
  path: string;
  headers: IncomingHttpHeaders;
  /** The user's message. */
  user: string;
}

export interface ModelResponse {
  text?: string;
  cutOff?: boolean;
  status?: number;
  headers?: Record<string, string>;
  /** Sent as it is, in place of a well-formed body. */
  raw?: string;
  delayMs?: number;
}

type Body = { messages: { content: string | { text: string }[] }[] };

export const EMPTY_PLAN = '{"table_operations":[],"columns":[]}';

function bodyOf(path: string, { text = EMPTY_PLAN, cutOff, status = 200 }: ModelResponse): object {
  if (status !== 200) return { type: "error", error: { type: "api_error", message: text } };
  if (path.endsWith("/messages")) {
    return {
      type: "message",
      content: text ? [{ type: "text", text }] : [],
      stop_reason: cutOff ? "max_tokens" : "end_turn",
      usage: { input_tokens: 100, output_tokens: 7 },
    };
  }
  const message = { role: "assistant", content: text };
  return {
    choices: [{ message, finish_reason: cutOff ? "length" : "stop" }],
    usage: { prompt_tokens: 100, completion_tokens: 7 },
  };
}

/** No process started after this can see a real key or a real endpoint. */
export function forgetProviders(): void {
  for (const name of Object.keys(process.env)) {
    if (/^(?:ANTHROPIC_|OPENAI_|EVALKIT_(?:API_KEY|MODEL))/.test(name)) delete process.env[name];
  }
}

/** A loopback server that speaks Anthropic's and OpenAI's protocols. */
export async function startModelServer(respond: (call: ModelCall) => ModelResponse = () => ({})) {
  forgetProviders();
  const calls: ModelCall[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request).catch(() => undefined)) as Body | undefined;
    if (!body) return;
    const { content } = body.messages[body.messages.length - 1];
    const call = {
      number: calls.length + 1,
      at: performance.now(),
      path: request.url ?? "",
      headers: request.headers,
      user: typeof content === "string" ? content : content[0].text,
    };
    calls.push(call);
    const planned = respond(call);
    if (planned.delayMs) await sleep(planned.delayMs, null, { ref: false });
    response.writeHead(planned.status ?? 200, planned.headers);
    response.end(planned.raw ?? JSON.stringify(bodyOf(call.path, planned)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    calls,
    stop(): void {
      server.close().closeAllConnections();
    },
  };
}
