import { isRecord, log, memoized } from "@evalkit/core";

/** Variables such as GROQ_API_KEY, HF_TOKEN, PGPASSWORD, SECRET_KEY_BASE and EVALKIT_SALT. */
const SECRET_NAME =
  /(?:KEY|TOKEN|PASS(?:WORD|WD|PHRASE)?|_PWD|SALT|_PAT|_AUTH)(?:_?\d+)?$|SECRET|CREDENTIAL|API_?KEY|(?:^|_)(?:TOKEN|PASSWORD)_/i;
const URL_PASSWORD = /^\w[\w+]*:\/\/[^:/]*:([^/]+)@/;

/** Anything shorter is a stand-in for a local server, such as "none", and may be a real word. */
const SHORTEST_SECRET = 8;
const PLACEHOLDER = "[key]";

interface Secret {
  variable: string;
  value: string;
  pattern: RegExp;
}

/** Matches a character as itself, or as JSON (even JSON within JSON) or a URL escapes it. */
function spellingsOf(character: string): string {
  const hex = character.charCodeAt(0).toString(16).padStart(4, "0");
  const anyCase = (digits: string) => digits.replace(/[a-f]/g, (d) => `[${d}${d.toUpperCase()}]`);
  const backslashes = String.raw`\\{1,4}`;
  const spellings = [`\\u${hex}`, `${backslashes}u${anyCase(hex)}`, `%${anyCase(hex.slice(2))}`];
  if ('"/\\'.includes(character)) spellings.push(`${backslashes}\\u${hex}`);
  if (character === "\n") spellings.push(`${backslashes}n`);
  return `(?:${spellings.join("|")})`;
}

const patternOf = memoized(
  (value: string): RegExp => new RegExp(value.split("").map(spellingsOf).join(""), "g"),
);

/** The secrets in the environment, longest first, since one may hold another. */
function secrets(): Secret[] {
  return Object.entries(process.env)
    .map(([variable, text = ""]) => ({
      variable,
      value: SECRET_NAME.test(variable) ? text.trim() : (URL_PASSWORD.exec(text)?.[1] ?? ""),
    }))
    .filter(({ value }) => value.length >= SHORTEST_SECRET)
    .sort((a, b) => b.value.length - a.value.length)
    .map((secret) => ({ ...secret, pattern: patternOf(secret.value) }));
}

/** Removes secrets from what a program or a server said, since either may repeat one. */
export function redact(text: string): string {
  return secrets().reduce((rest, { pattern }) => rest.replace(pattern, PLACEHOLDER), text);
}

function replaceStrings(value: unknown, replace: (text: string) => string): unknown {
  if (typeof value === "string") return replace(value);
  if (Array.isArray(value)) return value.map((member) => replaceStrings(member, replace));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => [replace(key), replaceStrings(member, replace)]),
  );
}

const reported = new Set<string>();

/**
 * Removes secrets from every string of an answer. Text that the request holds too is the user's
 * data, such as the column in SORT_KEY, and stays: replacing it would change the score.
 */
export function redactAnswer<T>(answer: T, request: object): T {
  const json = JSON.stringify(answer) ?? "";
  let redacted: unknown = answer;
  for (const { variable, pattern } of secrets()) {
    if (json.search(pattern) < 0 || JSON.stringify(request).search(pattern) >= 0) continue;
    redacted = replaceStrings(redacted, (text) => text.replace(pattern, PLACEHOLDER));
    if (!reported.has(variable)) log.warn(`an answer holds ${variable}, shown as ${PLACEHOLDER}`);
    reported.add(variable);
  }
  return redacted as T;
}
