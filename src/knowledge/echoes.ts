/** Offsets in a string. */
export type Range = readonly [start: number, end: number];

/** A shorter value is not sought at all. */
const MIN_LENGTH = 4;
/** A shorter value is sought only as a whole word, since it may be part of any other. */
const MIN_INSIDE_WORD = 8;
/** A longer value is sought piece by piece, which bounds the work at each offset however alike the values are. */
const MAX_PIECE = 31;

/** ASCII only, so that no offset moves. */
const lowerCase = (text: string): string => text.replace(/[A-Z]{1,256}/g, (capitals) => capitals.toLowerCase());

const isInWord = (character: string): boolean => /[a-z\d]/.test(character);

/** A small integer for the first `MIN_LENGTH` characters at an offset. */
function headAt(text: string, at: number): number {
  let head = 0;
  for (let offset = 0; offset < MIN_LENGTH; offset++) head = (head << 7) | (text.charCodeAt(at + offset) & 0x7f);
  return head;
}

/** How a value may stand in a file: as it is, in a URL, in a JSON string and in base64. */
export function writtenForms(value: string): string[] {
  const bytes = Buffer.from(value);
  const forms = [encodeURIComponent(bytes.toString()), JSON.stringify(value).slice(1, -1)];
  return [...new Set([value, ...forms, bytes.toString('base64').replace(/={1,2}$/, '')])];
}

/** Finds where known values stand again, in any letter case, in time linear in the text and the values. */
export class Echoes {
  readonly #pieces = new Set<string>();
  /** One bit for each length of a piece that starts this way. */
  readonly #lengthsByHead = new Map<number, number>();

  constructor(values: Iterable<string>) {
    for (const value of new Set(values)) {
      if (value.length < MIN_LENGTH) continue;
      // The lines of a key are indented or joined anew wherever it is pasted.
      const lines = value.split('\n').filter(({ length }) => length >= MAX_PIECE);
      for (const form of new Set([...writtenForms(value), ...lines])) this.#add(lowerCase(form.trim()));
    }
  }

  rangesIn(text: string): Range[] {
    const ranges: Range[] = [];
    const lower = this.#pieces.size > 0 ? lowerCase(text) : '';
    for (let start = 0; start + MIN_LENGTH <= lower.length; start++) {
      const end = this.#endOfLongest(lower, start);
      if (end !== undefined) ranges.push([start, end]);
    }
    return ranges;
  }

  #endOfLongest(text: string, start: number): number | undefined {
    for (let lengths = this.#lengthsByHead.get(headAt(text, start)) ?? 0; lengths !== 0;) {
      const length = 32 - Math.clz32(lengths);
      lengths ^= 1 << (length - 1);
      const end = start + length;
      if (end > text.length || !this.#pieces.has(text.slice(start, end))) continue;
      if (length >= MIN_INSIDE_WORD || !(isInWord(text.charAt(start - 1)) || isInWord(text.charAt(end)))) return end;
    }
    return undefined;
  }

  #add(form: string): void {
    const length = Math.min(form.length, MAX_PIECE);
    for (let next = 0; length >= MIN_LENGTH && next < form.length; next += length) {
      const start = Math.min(next, form.length - length);
      const head = headAt(form, start);
      this.#pieces.add(form.slice(start, start + length));
      this.#lengthsByHead.set(head, (this.#lengthsByHead.get(head) ?? 0) | (1 << (length - 1)));
    }
  }
}
