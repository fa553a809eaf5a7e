import { distance } from 'fastest-levenshtein';

/** By hand: the first use of Intl costs more than scanning a small repository. */
export const groupDigits = (count: number): string => String(count).replace(/\B(?=(?:\d{3}){1,5}$)/g, ',');

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${groupDigits(count)} ${count === 1 ? one : many}`;
}

export const mebibytes = (bytes: number): string => `${bytes / 2 ** 20} MiB`;

/** "a, b or c". */
export function joinWords(words: readonly string[], conjunction: 'and' | 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1) ?? ''}`;
}

/** "a, b and c", with a count in place of the rest of a long list. */
export function joinSome(names: readonly string[], most = 8): string {
  return joinWords(names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names, 'and');
}

const MAX_QUOTED = 200;

/** Repository text for a message: all of it or none, since redaction comes later and cannot know part of a secret. */
export const quotable = (text: string): string => (text.length > MAX_QUOTED ? '…' : text);

const TOKEN_CHARACTER = /[\w+=-]/;
const KEPT_OF_CUT_WORD = 12;

/** For text that is already redacted. Stored fingerprints rest on where it cuts, so that may not change. */
export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  let wordStart = length - 1;
  while (wordStart > 0 && TOKEN_CHARACTER.test(text.charAt(wordStart - 1))) wordStart--;
  const end = TOKEN_CHARACTER.test(text.charAt(length - 1))
    ? Math.min(length - 1, wordStart + KEPT_OF_CUT_WORD)
    : length - 1;
  return `${text.slice(0, end).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** `Did you mean "…"?` with the nearest valid name, if one is near enough to be a slip. */
export function didYouMean(typed: string, names: Iterable<string>): string | undefined {
  const wanted = typed.toLowerCase().slice(0, 200);
  let best: { name: string; edits: number } | undefined;
  for (const name of names) {
    const candidate = name.toLowerCase();
    const isPart = candidate.endsWith(`/${wanted}`) || (wanted.length > 2 && candidate.startsWith(wanted));
    const edits = isPart ? 1 : distance(wanted, candidate);
    if (!best || edits < best.edits) best = { name, edits };
  }
  return best && best.edits <= Math.max(2, wanted.length / 3) ? `Did you mean "${best.name}"?` : undefined;
}
