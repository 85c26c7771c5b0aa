import { createHash } from "node:crypto";

/** The hex SHA-256 of the parts, one after another. */
export function sha256(parts: Iterable<string | NodeJS.ArrayBufferView>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}
