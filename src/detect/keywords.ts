/** Called with a keyword's position in the matcher's list and the offset where it starts. Return `true` to stop. */
export type KeywordVisitor = (keyword: number, start: number) => unknown;

const GRAM = 3;
const SLOT_BITS = 16;
/** Setting this bit lowers an ASCII capital. It also merges some punctuation, which only costs a comparison. */
const FOLD = 0x202020;

function slotOf(gram: number): number {
  return Math.imul((gram | FOLD) << 8, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

function lower(byte: number): number {
  return byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte;
}

/**
 * Finds many keywords in one pass over bytes, in time linear in their number. A hash of the three bytes at each offset
 * picks the few keywords that could start there. Unlike an automaton, no step waits for the last one's table lookup,
 * and there is next to nothing to build at start-up.
 */
export class KeywordMatcher {
  readonly #keywords: readonly Uint8Array[];
  readonly #ignoreCase: boolean;
  /** By slot, one more than the position in `#candidates`; zero where no keyword starts. */
  readonly #slots = new Uint16Array(1 << SLOT_BITS);
  readonly #candidates: number[][] = [];

  /** `ignoreCase` covers ASCII letters only. An empty keyword never matches. */
  constructor(keywords: readonly string[], { ignoreCase = false }: { ignoreCase?: boolean } = {}) {
    this.#ignoreCase = ignoreCase;
    this.#keywords = keywords.map((keyword) => {
      const bytes = Buffer.from(keyword);
      return ignoreCase ? bytes.map(lower) : bytes;
    });
    this.#keywords.forEach((keyword, index) => {
      if (keyword.length > 0) this.#register(keyword, index);
    });
  }

  /** Visits every occurrence, overlapping ones too, by offset and then in the order of the list. */
  scan(bytes: Uint8Array, visit: KeywordVisitor): void {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (
      let at = nextCandidate(view, this.#slots, 0);
      at < bytes.length;
      at = nextCandidate(view, this.#slots, at + 1)
    ) {
      const gram = (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8) | ((bytes[at + 2] ?? 0) << 16);
      const entry = this.#slots[slotOf(gram)] ?? 0;
      if (entry === 0) continue;
      for (const index of this.#candidates[entry - 1] ?? []) {
        if (this.#startsAt(bytes, at, index) && visit(index, at) === true) return;
      }
    }
  }

  /** Whether any keyword occurs. */
  test(bytes: Uint8Array): boolean {
    let found = false;
    this.scan(bytes, () => (found = true));
    return found;
  }

  /** A keyword shorter than a gram takes the slot of every gram that it could begin. */
  #register(keyword: Uint8Array, index: number): void {
    const known = Math.min(keyword.length, GRAM);
    const head = keyword.subarray(0, known).reduce((gram, byte, at) => gram | (byte << (8 * at)), 0);
    for (let rest = 0; rest < 1 << (8 * (GRAM - known)); rest++) {
      const slot = slotOf(head | (rest << (8 * known)));
      if (this.#slots[slot] === 0) this.#slots[slot] = this.#candidates.push([]);
      const candidates = this.#candidates[(this.#slots[slot] ?? 0) - 1];
      if (candidates && candidates.at(-1) !== index) candidates.push(index);
    }
  }

  #startsAt(bytes: Uint8Array, at: number, index: number): boolean {
    const keyword = this.#keywords[index];
    if (!keyword || at + keyword.length > bytes.length) return false;
    for (let offset = 0; offset < keyword.length; offset++) {
      const byte = bytes[at + offset] ?? 0;
      if ((this.#ignoreCase ? lower(byte) : byte) !== keyword[offset]) return false;
    }
    return true;
  }
}

/** The first offset from `from` whose slot is taken, or that is too near the end for a wide read. */
function nextCandidate(view: DataView, slots: Uint16Array, from: number): number {
  const last = view.byteLength - 4;
  let at = from;
  for (; at <= last; at += 2) {
    const four = view.getInt32(at, true);
    if (slots[slotOf(four)] !== 0) return at;
    if (slots[slotOf(four >> 8)] !== 0) return at + 1;
  }
  return at;
}
