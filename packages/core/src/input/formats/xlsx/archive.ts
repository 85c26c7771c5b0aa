import { posix } from "node:path";
import { unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { tooLargeUnpacked } from "../../../limits.ts";

export type Attributes = Record<string, string | undefined>;

/** Receives elements by their names without a prefix. `text` is what stood since the last tag opened. */
export interface XmlVisitor {
  open?(tag: string, attributes: Attributes): void;
  close?(tag: string, text: string): void;
}

interface Relationship {
  id: string | undefined;
  /** The last word of its URI, such as `worksheet`. */
  type: string;
  path: string;
}

const CHUNK_BYTES = 2 ** 16;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(":") + 1);
const partKey = (path: string): string => posix.join("/", path.replaceAll("\\", "/")).toLowerCase();

/** A zip file of XML parts (ECMA-376, part 2). Only the parts that are read count to the limit. */
export class Archive {
  readonly name: string;
  readonly #bytes: Buffer;
  readonly #limit: number;
  #unpacked = 0;

  constructor(name: string, bytes: Buffer, limit: number) {
    this.name = name;
    this.#bytes = bytes;
    this.#limit = limit;
  }

  read(path: string, visitor: XmlVisitor): void {
    const part = this.#unpack(path);
    if (!part) throw new Error(`it lacks the part ${path}`);
    parseXml(part, visitor);
  }

  /** The parts that a part refers to. The archive's own are those of `/`. */
  relationships(path: string): Relationship[] {
    const { dir, base } = posix.parse(path);
    const part = this.#unpack(`${dir}/_rels/${base}.rels`);
    const found: Relationship[] = [];
    if (!part) return found;
    parseXml(part, {
      open(_tag, { Id: id, Type: type, Target: target }) {
        if (!type || !target) return;
        found.push({ id, type: posix.basename(type), path: posix.resolve("/", dir, target) });
      },
    });
    return found;
  }

  #unpack(path: string): Uint8Array | undefined {
    const parts = unzipSync(this.#bytes, {
      filter: ({ name, originalSize }) => {
        if (partKey(name) !== partKey(path)) return false;
        this.#unpacked += originalSize;
        if (this.#unpacked > this.#limit) throw tooLargeUnpacked(this.name, this.#limit);
        return true;
      },
    });
    return Object.values(parts)[0];
  }
}

function parseXml(part: Uint8Array, { open, close }: XmlVisitor): void {
  const parser = new SaxesParser({ position: false, xmlns: false } as const);
  let text = "";
  const addText = (more: string) => {
    text += more;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    text = "";
    open?.(withoutPrefix(name), attributes);
  });
  parser.on("closetag", ({ name }) => close?.(withoutPrefix(name), text));
  const decoder = new TextDecoder("utf-8", { fatal: true });
  for (let at = 0; at < part.length; at += CHUNK_BYTES) {
    parser.write(decoder.decode(part.subarray(at, at + CHUNK_BYTES), { stream: true }));
  }
  parser.close();
}
