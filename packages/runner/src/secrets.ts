const KEY_VARIABLES = ["EVALKIT_API_KEY", "ANTHROPIC_API_KEY", "OPENAI_API_KEY"];

/** Anything shorter is a stand-in for a local server, such as "none", and may be a real word. */
const SHORTEST_KEY = 8;

/** Removes the API keys from what a program or a server said, since either may repeat one. */
export function withoutKeys(text: string): string {
  return KEY_VARIABLES.map((name) => process.env[name]?.trim() ?? "")
    .filter((key) => key.length >= SHORTEST_KEY)
    .reduce((rest, key) => rest.replaceAll(key, "[key]"), text);
}
