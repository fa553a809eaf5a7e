/** Called with a keyword's position in the matcher's list and the offset where it starts. */
type KeywordVisitor = (keyword: number, start: number) => void;

/** The low five bits of a byte tell letters apart and are the same in both cases. */
const SYMBOL = 0x1f;
const GRAM = 4;
/** Four grams, two bytes apart. */
const BLOCK = 10;

/** The filter slot of a gram: four bytes read as a little-endian number. Literals keep the hot loop free of loads. */
const hashGram = (gram: number) => Math.imul(gram & 0x1f1f1f1f, -0x61c8864f) >>> 13;
/** Few enough to stay in the processor's cache. */
const SLOTS = 2 ** (32 - 13);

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

/** By byte, the byte that it is compared as. */
const AS_WRITTEN = Uint8Array.from({ length: 256 }, (_, byte) => byte);
const IN_LOWER_CASE = AS_WRITTEN.map((byte) => (byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte));

/** A filter slot says where a keyword could start: one byte before its gram, with it, or one byte after. */
const STARTS = { before: 1, at: 2, after: 4 };

const HEAD = 3;
const HEADS = 2 ** (5 * HEAD);

function hashHead(bytes: Uint8Array, at: number): number {
  return (((bytes[at] ?? 0) & SYMBOL) << 10) | (((bytes[at + 1] ?? 0) & SYMBOL) << 5) | ((bytes[at + 2] ?? 0) & SYMBOL);
}

/**
 * Finds many keywords in one pass over bytes, in time linear in their number. It hashes the four bytes at every second
 * offset into a filter, and compares keywords only where the filter says that one could start. Unlike an automaton,
 * no step waits for the one before, and there is little to build at start-up. A keyword of fewer than three bytes
 * works, but makes the filter say yes far more often.
 */
export class KeywordMatcher {
  readonly #keywords: readonly Uint8Array[];
  readonly #folded: Uint8Array;
  readonly #filter = new Uint8Array(SLOTS);
  /** By the hash of a keyword's first bytes, its place in `#groups`. The first group is empty. */
  readonly #groupByHead = new Uint16Array(HEADS);
  readonly #groups: number[][] = [[]];

  /** `ignoreCase` covers ASCII letters only. An empty keyword never matches. */
  constructor(keywords: readonly string[], { ignoreCase = false }: { ignoreCase?: boolean } = {}) {
    this.#folded = ignoreCase ? IN_LOWER_CASE : AS_WRITTEN;
    this.#keywords = keywords.map((keyword) =>
      Buffer.from(ignoreCase ? keyword.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase()) : keyword),
    );
    this.#keywords.forEach((keyword, index) => {
      if (keyword.length === 0) return;
      const first = hashHead(keyword, 0);
      const count = 2 ** (5 * Math.max(0, HEAD - keyword.length));
      for (let head = first; head < first + count; head++) {
        this.#groups[(this.#groupByHead[head] ||= this.#groups.push([]) - 1)]?.push(index);
      }
      // At an odd offset, a long keyword shows in the next gram, and a short one in the gram that starts before it.
      this.#admit(keyword, 0, STARTS.at);
      if (keyword.length > GRAM) this.#admit(keyword, 1, STARTS.before);
      else this.#admit(keyword, -1, STARTS.after);
    });
  }

  /** Visits every occurrence, overlapping ones too, by offset and then in the order of the list. */
  scan(bytes: Uint8Array, visit: KeywordVisitor): void {
    const { length } = bytes;
    const view = new DataView(bytes.buffer, bytes.byteOffset, length);
    for (let at = -1; (at = this.#nextStart(bytes, view, at + 1)) < length;) this.#visitAt(bytes, at, visit);
  }

  /**
   * The first offset from `from` at which a keyword could start. It is kept apart from `scan`, which V8 would otherwise
   * optimise too, with the visitor inside it, at a cost that a short scan would feel.
   */
  #nextStart(bytes: Uint8Array, view: DataView, from: number): number {
    const { length } = bytes;
    for (let at = from & ~1; ; at += 2) {
      at = nextCandidate(view, this.#filter, at, length);
      // No whole gram covers the last offsets.
      if (at + GRAM > length) return Math.max(from, at - 1);
      let starts = this.#filter[hashGram(view.getInt32(at, true))] as number;
      for (let start = at - 1; starts !== 0; start++, starts >>= 1) {
        if ((starts & 1) !== 0 && start >= from && this.#groupByHead[hashHead(bytes, start)] !== 0) return start;
      }
    }
  }

  /** Adds the gram at an offset in the keyword, with every symbol in each place that lies outside it. */
  #admit(keyword: Uint8Array, offset: number, start: number): void {
    let known = 0;
    let free = 0;
    for (let place = 0; place < GRAM; place++) {
      const byte = keyword[offset + place];
      if (byte === undefined) free |= SYMBOL << (8 * place);
      else known |= byte << (8 * place);
    }
    const filter = this.#filter;
    // Counts down through every combination of the free bits.
    for (let bits = free; ; bits = (bits - 1) & free) {
      (filter[hashGram(known | bits)] as number) |= start;
      if (bits === 0) return;
    }
  }

  #visitAt(bytes: Uint8Array, at: number, visit: KeywordVisitor): void {
    const group = this.#groups[this.#groupByHead[hashHead(bytes, at)] as number] as number[];
    const folded = this.#folded;
    for (let member = 0; member < group.length; member++) {
      const index = group[member] as number;
      const keyword = this.#keywords[index] as Uint8Array;
      if (at + keyword.length > bytes.length) continue;
      // Keywords of one group differ most at their ends.
      let offset = keyword.length - 1;
      while (offset >= 0 && folded[bytes[at + offset] as number] === keyword[offset]) offset--;
      if (offset < 0) visit(index, at);
    }
  }
}
