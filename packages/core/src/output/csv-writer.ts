import { type ByteColumn, byteColumn, stringAt } from "../byte-column.ts";
import { copyBytes, wordsOf } from "../bytes.ts";
import { reportCell } from "./csv.ts";
import { NUMBER_BYTES, writeNumber } from "./decimal.ts";

// A chunk that ends a little past this goes to disk in one call.
const CHUNK_BYTES = 7 * 2 ** 16;
const [COMMA, NEWLINE] = Buffer.from(",\n");

const bytesMatching = (pattern: RegExp) =>
  Uint8Array.from({ length: 256 }, (_, byte) => Number(pattern.test(String.fromCharCode(byte))));

// Text that starts with the first and holds none of the second needs no quote and no guard.
const PLAIN_START = bytesMatching(/\w/);
const SPECIAL = bytesMatching(/[,;"\t\r\n]/);

/** Values that many rows share are escaped once. */
export function escaped(values: readonly (string | boolean)[]): ByteColumn {
  return byteColumn(values.map((value) => reportCell(String(value))));
}

/** Writes a report's rows straight into bytes: csv-stringify needs an array and a string for each. */
export class CsvWriter {
  #out = Buffer.allocUnsafe(2 * CHUNK_BYTES);
  #words = wordsOf(this.#out);
  #at = 0;

  get isFull(): boolean {
    return this.#at >= CHUNK_BYTES;
  }

  /** NaN is an empty cell. */
  number(value: number): void {
    this.#reserve(NUMBER_BYTES);
    if (!Number.isNaN(value)) this.#at = writeNumber(this.#out, this.#at, value);
    this.#out[this.#at++] = COMMA;
  }

  escapedText({ words, starts, lengths }: ByteColumn, row: number): void {
    this.#reserve(lengths[row]);
    this.#at = copyBytes(words, starts[row], lengths[row], this.#words, this.#at);
    this.#out[this.#at++] = COMMA;
  }

  text(column: ByteColumn, row: number): void {
    const { bytes, starts, lengths } = column;
    let isPlain = PLAIN_START[bytes[starts[row]]] === 1;
    for (let at = starts[row], end = at + lengths[row]; isPlain && at < end; at++) {
      isPlain = SPECIAL[bytes[at]] === 0;
    }
    if (isPlain) this.escapedText(column, row);
    else this.string(stringAt(column, row));
  }

  string(text: string): void {
    this.#reserve(text.length);
    const out = this.#out;
    const start = this.#at;
    let length = 0;
    for (; length < text.length; length++) {
      const unit = text.charCodeAt(length);
      if (unit >= 0x80 || SPECIAL[unit] === 1) break;
      out[start + length] = unit;
    }
    if (length < text.length || (length > 0 && PLAIN_START[out[start]] === 0)) {
      const cell = reportCell(text);
      this.#reserve(3 * cell.length);
      length = this.#out.write(cell, start);
    }
    this.#out[start + length] = COMMA;
    this.#at = start + length + 1;
  }

  endRow(): void {
    this.#out[this.#at - 1] = NEWLINE;
  }

  /** The rows written since the last chunk. */
  takeChunk(): Uint8Array {
    const chunk = Buffer.from(this.#out.subarray(0, this.#at));
    this.#at = 0;
    return chunk;
  }

  /** Makes room for a cell of this many bytes, and its comma. */
  #reserve(bytes: number): void {
    if (this.#at + bytes < this.#out.length) return;
    this.#out = Buffer.concat([this.#out], 2 * (this.#at + bytes));
    this.#words = wordsOf(this.#out);
  }
}
