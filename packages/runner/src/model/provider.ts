import type { LanguageModelV3 } from "@ai-sdk/provider";
import { type Dispatcher, type RequestInit, fetch as undiciFetch } from "undici";
import type { Endpoint } from "./endpoint.ts";

/** The SDK's client for an endpoint. Only the provider in use is loaded. */
export async function clientFor(
  { provider, modelId, url, key, isOfficial }: Endpoint,
  dispatcher: Dispatcher,
): Promise<LanguageModelV3> {
  // Following a redirect would take the key to another host.
  const send = (target: string, init: RequestInit) =>
    undiciFetch(target, { ...init, dispatcher, redirect: "manual" });
  const shared = { baseURL: url.href, fetch: send as unknown as typeof fetch };
  if (provider === "anthropic") {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    // Given no key, this SDK would send the one in the environment.
    return createAnthropic({ ...shared, apiKey: key ?? "none" })(modelId);
  }
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({
    ...shared,
    name: provider,
    apiKey: key,
    // OpenAI has renamed the token limit; the servers that copy its protocol have not all followed.
    transformRequestBody: ({ max_tokens, ...body }) => ({
      ...body,
      [isOfficial ? "max_completion_tokens" : "max_tokens"]: max_tokens,
    }),
  })(modelId);
}
