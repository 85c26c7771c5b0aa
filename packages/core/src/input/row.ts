import { wordsOf } from "../bytes.ts";
import { LIMITS } from "../limits.ts";

const WINDOW_BYTES = 2 ** 16;
const LAST_SPACE = 0x20;
/** How the white space beyond ASCII starts in UTF-8. */
const SPACE_LEADS = [0xc2, 0xe1, 0xe2, 0xe3, 0xef];

/**
 * The row that a scan is at. Its cells are stretches of the file's bytes, so no string is made
 * unless it is asked for. The scan reuses the object, so a visitor must copy what it keeps.
 */
export class Row {
  line = 0;
  count = 0;
  /** The cells, where a parser has made them text. The offsets then mean nothing. */
  parsed: string[] | undefined;
  /** It may be false of a row that is. */
  isAscii = true;
  /** Whether no cell holds white space. It may be false of a row that has none. */
  isSpaceless = false;
  readonly bytes: Buffer;
  readonly words: DataView;
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  // Slicing a string is several times as fast as decoding each cell.
  #window = "";
  #windowStart = 0;

  constructor(bytes: Buffer = Buffer.alloc(0)) {
    this.bytes = bytes;
    this.words = wordsOf(bytes);
    this.starts = new Int32Array(Math.min(bytes.length, LIMITS.columns) + 1);
    this.ends = new Int32Array(this.starts.length);
  }

  setParsed(cells: string[], line: number): this {
    this.parsed = cells;
    this.isSpaceless = false;
    this.count = cells.length;
    this.line = line;
    return this;
  }

  text(column: number): string {
    return (
      this.parsed?.[column] ?? this.bytes.toString("utf8", this.starts[column], this.ends[column])
    );
  }

  /** Every cell as text, in an array that the caller may keep. */
  cells(): string[] {
    if (this.parsed) return this.parsed;
    return this.isAscii ? this.#asciiCells() : this.#unicodeCells();
  }

  /** Whether the cells from `first` on hold only white space. */
  isBlank(first = 0): boolean {
    for (let column = first; column < this.count; column++) {
      if (!this.parsed) {
        if (this.starts[column] === this.ends[column]) continue;
        const lead = this.bytes[this.starts[column]];
        if (lead > LAST_SPACE && (this.isAscii || !SPACE_LEADS.includes(lead))) return false;
      }
      if (this.text(column).trim() !== "") return false;
    }
    return true;
  }

  /** Takes the white space from both ends of a cell. */
  trim(column: number): void {
    const { bytes, starts, ends, parsed } = this;
    if (parsed) parsed[column] = parsed[column].trim();
    // As signed bytes, those beyond ASCII are below a space too.
    else if (
      bytes[starts[column]] << 24 <= 0x20000000 ||
      bytes[ends[column] - 1] << 24 <= 0x20000000
    )
      this.#trimBytes(column);
  }

  #trimBytes(column: number): void {
    const { starts, ends } = this;
    if (starts[column] === ends[column]) return;
    const text = this.text(column).trimStart();
    starts[column] = ends[column] - Buffer.byteLength(text);
    ends[column] = starts[column] + Buffer.byteLength(text.trimEnd());
  }

  /** Drops the cells past `count`, or adds empty ones. */
  resize(count: number): void {
    for (let column = this.count; column < count; column++) {
      this.parsed?.push("");
      this.starts[column] = this.ends[column] = this.ends[column - 1];
    }
    this.parsed?.splice(count);
    this.count = count;
  }

  #asciiCells(): string[] {
    const { starts, ends, count } = this;
    if (ends[count - 1] > this.#windowStart + this.#window.length) {
      this.#windowStart = starts[0];
      this.#window = this.bytes.toString("latin1", starts[0], ends[count - 1] + WINDOW_BYTES);
    }
    const [window, shift] = [this.#window, this.#windowStart];
    const cells = new Array<string>(count);
    for (let at = 0; at < count; at++)
      cells[at] = window.slice(starts[at] - shift, ends[at] - shift);
    return cells;
  }

  #unicodeCells(): string[] {
    const { bytes, starts, ends, count } = this;
    const text = bytes.toString("utf8", starts[0], ends[count - 1]);
    const cells = new Array<string>(count);
    // How far an offset in bytes is ahead of the same place in the string.
    let shift = starts[0];
    for (let column = 0; column < count; column++) {
      const start = starts[column] - shift;
      for (let at = starts[column]; at < ends[column]; at++) {
        if (bytes[at] >= 0xf0) shift--;
        else if ((bytes[at] & 0xc0) === 0x80) shift++;
      }
      cells[column] = text.slice(start, ends[column] - shift);
    }
    return cells;
  }
}
