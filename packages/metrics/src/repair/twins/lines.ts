import { bufferOf } from "@evalkit/core";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** The lines of some bytes that hold anything, without their line ends. */
export class Lines {
  readonly #bytes: Buffer;
  readonly #starts: number[] = [];
  readonly #ends: number[] = [];

  constructor(bytes: Uint8Array, limit: number) {
    this.#bytes = bufferOf(bytes);
    for (let start = 0; start < bytes.length && this.count < limit; ) {
      const found = this.#bytes.indexOf(LINE_FEED, start);
      const next = found < 0 ? bytes.length : found;
      const end = bytes[next - 1] === CARRIAGE_RETURN ? next - 1 : next;
      if (end > start) {
        this.#starts.push(start);
        this.#ends.push(end);
      }
      start = next + 1;
    }
  }

  get count(): number {
    return this.#starts.length;
  }

  sharesLine(other: Lines, line: number): boolean {
    const [start, end] = [other.#starts[line], other.#ends[line]];
    return (
      end - start === this.#ends[line] - this.#starts[line] &&
      this.#bytes.compare(other.#bytes, start, end, this.#starts[line], this.#ends[line]) === 0
    );
  }

  /** These lines, each with a line feed, in memory of their own that a thread can be given. */
  gathered(lines: readonly number[]): Uint8Array<ArrayBuffer> {
    const size = lines.reduce((sum, line) => sum + this.#ends[line] - this.#starts[line] + 1, 0);
    const gathered = new Uint8Array(size);
    let filled = 0;
    for (const line of lines) {
      filled += this.#bytes.copy(gathered, filled, this.#starts[line], this.#ends[line]);
      gathered[filled++] = LINE_FEED;
    }
    return gathered;
  }
}
