/** Called with a keyword's position in the matcher's list and the offset where it starts. */
type KeywordVisitor = (keyword: number, start: number) => void;

/** The low five bits of a byte tell letters apart and are the same in both cases. */
const SYMBOL = 0x1f;
const GRAM = 4;
/** Four grams, two bytes apart. */
const BLOCK = 10;

/** The filter slot of a gram: four bytes read as a little-endian number. Literals keep the hot loop free of loads. */
const hashGram = (gram: number) => Math.imul(gram & 0x1f1f1f1f, -0x61c8864f) >>> 12;
const SLOTS = 2 ** (32 - 12);

/** Steps by two from `from`, to the first offset whose gram is in the filter or runs past the end. */
function nextCandidate(view: DataView, filter: Uint8Array, from: number, length: number): number {
  let at = from;
  for (const last = length - BLOCK; at <= last; at += 8) {
    const hits =
      (filter[hashGram(view.getInt32(at, true))] as number) |
      (filter[hashGram(view.getInt32(at + 2, true))] as number) |
      (filter[hashGram(view.getInt32(at + 4, true))] as number) |
      (filter[hashGram(view.getInt32(at + 6, true))] as number);
    if (hits !== 0) break;
  }
  while (at + GRAM <= length && filter[hashGram(view.getInt32(at, true))] === 0) at += 2;
  return at;
}

function lower(byte: number): number {
  return byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte;
}

function hashPair(first: number, second: number): number {
  return ((first & SYMBOL) << 5) | (second & SYMBOL);
}

/**
 * Finds many keywords in one pass over bytes, in time linear in their number. It hashes the four bytes at every second
 * offset into a filter, and compares keywords only where the filter says that one could start. Unlike an automaton,
 * no step waits for the one before, and there is little to build at start-up. A keyword of fewer than three bytes
 * works, but makes the filter say yes far more often.
 */
export class KeywordMatcher {
  readonly #keywords: readonly Uint8Array[];
  readonly #ignoreCase: boolean;
  readonly #filter = new Uint8Array(SLOTS);
  /** The keywords that could start with a pair of bytes. */
  readonly #byPair = new Array<number[] | undefined>(hashPair(SYMBOL, SYMBOL) + 1).fill(undefined);

  /** `ignoreCase` covers ASCII letters only. An empty keyword never matches. */
  constructor(keywords: readonly string[], { ignoreCase = false }: { ignoreCase?: boolean } = {}) {
    this.#ignoreCase = ignoreCase;
    this.#keywords = keywords.map((keyword) =>
      Buffer.from(ignoreCase ? keyword.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()) : keyword),
    );
    this.#keywords.forEach((keyword, index) => {
      const [first, second] = [keyword[0], keyword[1]];
      if (first === undefined) return;
      for (let next = second ?? 0; next <= (second ?? SYMBOL); next++) {
        (this.#byPair[hashPair(first, next)] ??= []).push(index);
      }
      // At an odd offset, a long keyword shows in the next gram, and a short one in the gram that starts before it.
      this.#admit(keyword, 0);
      this.#admit(keyword, keyword.length > GRAM ? 1 : -1);
    });
  }

  /** Visits every occurrence, overlapping ones too, by offset and then in the order of the list. */
  scan(bytes: Uint8Array, visit: KeywordVisitor): void {
    const { length } = bytes;
    const view = new DataView(bytes.buffer, bytes.byteOffset, length);
    for (let from = 0, unchecked = 0; unchecked < length; from += 2) {
      from = nextCandidate(view, this.#filter, from, length);
      const end = Math.min(from + 2, length);
      for (let at = Math.max(unchecked, from - 1); at < end; at++) {
        const candidates = this.#byPair[hashPair(bytes[at] as number, at + 1 < length ? (bytes[at + 1] as number) : 0)];
        if (candidates !== undefined) this.#visitAt(bytes, at, candidates, visit);
      }
      unchecked = end;
    }
  }

  /** Adds the gram at an offset in the keyword, with every symbol in each place that lies outside it. */
  #admit(keyword: Uint8Array, offset: number, place = 0, gram = 0): void {
    const known = keyword[offset + place];
    for (let symbol = known ?? 0; symbol <= (known ?? SYMBOL); symbol++) {
      const longer = gram | (symbol << (8 * place));
      if (place === GRAM - 1) this.#filter[hashGram(longer)] = 1;
      else this.#admit(keyword, offset, place + 1, longer);
    }
  }

  #visitAt(bytes: Uint8Array, at: number, candidates: readonly number[], visit: KeywordVisitor): void {
    for (const index of candidates) {
      if (this.#startsAt(bytes, at, this.#keywords[index] as Uint8Array)) visit(index, at);
    }
  }

  #startsAt(bytes: Uint8Array, at: number, keyword: Uint8Array): boolean {
    if (at + keyword.length > bytes.length) return false;
    for (let offset = 0; offset < keyword.length; offset++) {
      const byte = bytes[at + offset] as number;
      if ((this.#ignoreCase ? lower(byte) : byte) !== keyword[offset]) return false;
    }
    return true;
  }
}
