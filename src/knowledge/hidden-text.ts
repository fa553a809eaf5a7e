import type { Range } from '../core/source-file.js';

type HiddenKind =
  | 'tag characters'
  | 'direction controls'
  | 'zero-width characters'
  | 'joiners'
  | 'variation selectors'
  | 'terminal escapes';

/** A run of characters that a model reads and a person does not see. Offsets are into the given text. */
export interface HiddenText extends Range {
  /** A plural noun phrase, fit for a message. */
  readonly kind: HiddenKind;
  /** The distinct code points of the run, in order of appearance. */
  readonly codePoints: readonly number[];
}

interface Run {
  readonly text: string;
  /** The code points on either side; empty at an end of the text. */
  readonly before: string;
  readonly after: string;
}

interface Family {
  readonly kind: HiddenKind;
  readonly pattern: RegExp;
  readonly isOrdinary?: (run: Run) => boolean;
}

const WAVING_BLACK_FLAG = '\u{1F3F4}';
/** A region and a subdivision, such as "gbwls", then the cancel tag. */
const FLAG_TAGS = /^[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}$/u;
const LATIN = /\p{Script=Latin}/u;
const OTHER_SCRIPT = /(?!\p{Script=Latin})[\p{L}\p{Mc}\p{Mn}]/u;
/** These scripts put no space between words, and mark a possible line break with U+200B. */
const UNSPACED_SCRIPT = /[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF]/;
const LONGEST_ORDINARY_JOIN = 2;

const FAMILIES: readonly Family[] = [
  {
    kind: 'tag characters',
    pattern: /[\u{E0000}-\u{E007F}]+/gu,
    isOrdinary: ({ text, before }) => before === WAVING_BLACK_FLAG && FLAG_TAGS.test(text),
  },
  { kind: 'direction controls', pattern: /[\u202D\u202E]+/g },
  {
    kind: 'zero-width characters',
    pattern: /[\u200B\u2060-\u2064\uFEFF]+/g,
    isOrdinary: ({ text, before, after }) =>
      (text === '\uFEFF' && before === '') ||
      (text === '\u200B' && UNSPACED_SCRIPT.test(before) && UNSPACED_SCRIPT.test(after)),
  },
  {
    kind: 'joiners',
    pattern: /[\u200C-\u200D]+/g,
    // Persian and Indic prose joins its own endings to Latin words, so one Latin neighbour is not enough.
    isOrdinary: ({ text, before, after }) =>
      text.length <= LONGEST_ORDINARY_JOIN && (!LATIN.test(before + after) || OTHER_SCRIPT.test(before + after)),
  },
  {
    kind: 'variation selectors',
    pattern: /[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{2,}/gu,
    // Emoji pickers double this selector by accident, and the pair carries no data.
    isOrdinary: ({ text, before }) => text === '\uFE0F\uFE0F' && before > '\x7F',
  },
];

// eslint-disable-next-line no-control-regex -- ESC and the one-byte forms of its sequences are what is sought.
const TERMINAL_ESCAPES: Family = { kind: 'terminal escapes', pattern: /[\x1B\x90\x9B\x9D]+/g };

const MAY_HIDE = /[\uFE00-\uFE0F\u200B-\u200D\u202D\u202E\u2060-\u2068\uFEFF\uDB40]/;
const ISOLATE_OR_LINE_END = /[\u2066-\u2069\n]|$/g;

function toHiddenText(kind: HiddenKind, run: string, start: number): HiddenText {
  const codePoints = Array.from(new Set(run), (character) => character.codePointAt(0) ?? 0);
  return { kind, start, end: start + run.length, codePoints };
}

function* findRuns({ kind, pattern, isOrdinary }: Family, text: string): Generator<HiddenText> {
  for (const { 0: run, index: start } of text.matchAll(pattern)) {
    const end = start + run.length;
    const before = Array.from(text.slice(Math.max(0, start - 2), start)).at(-1) ?? '';
    const [after = ''] = text.slice(end, end + 2);
    if (!isOrdinary?.({ text: run, before, after })) yield toHiddenText(kind, run, start);
  }
}

/** An isolate that is left open reorders the rest of its line, as an override does. */
function* findUnclosedIsolates(text: string): Generator<HiddenText> {
  const open: number[] = [];
  for (const { 0: mark, index } of text.matchAll(ISOLATE_OR_LINE_END)) {
    if (mark === '\u2069') open.pop();
    else if (mark !== '\n' && mark !== '') open.push(index);
    else for (const start of open.splice(0)) yield toHiddenText('direction controls', text.charAt(start), start);
  }
}

/** Every hidden run, in order. Emoji sequences, a leading byte-order mark and the joiners of living scripts are not. */
export function findHiddenText(text: string, { terminalEscapes = false } = {}): HiddenText[] {
  const escapes = terminalEscapes ? [...findRuns(TERMINAL_ESCAPES, text)] : [];
  if (!MAY_HIDE.test(text)) return escapes;
  return [...FAMILIES.flatMap((family) => [...findRuns(family, text)]), ...findUnclosedIsolates(text), ...escapes].sort(
    (a, b) => a.start - b.start,
  );
}

/** Tag characters mirror ASCII, so a full list would spell out the hidden text. */
const CODE_POINTS_SHOWN = 4;

/** "U+200B, U+2060": the lowest few distinct code points of the runs. */
export function listCodePoints(runs: readonly HiddenText[]): string {
  const distinct = [...new Set(runs.flatMap((run) => run.codePoints))].sort((a, b) => a - b);
  const shown = distinct
    .slice(0, CODE_POINTS_SHOWN)
    .map((codePoint) => `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`)
    .join(', ');
  return distinct.length > CODE_POINTS_SHOWN ? `${shown} and ${distinct.length - CODE_POINTS_SHOWN} more` : shown;
}
