import { GUARD, type Guards } from '../domain/facts.js';
import { guardsWithout } from '../evaluate/conditions.js';

// Which characters a regular expression lets through, and so which guards hold for a text that it matches.

/** Patterns in the repository are read, never run: any of them may take exponential time. */
const MAX_PATTERN_LENGTH = 2000;

const ASCII = Array.from({ length: 127 }, (_, code) => String.fromCharCode(code + 1));
const matching = (pattern: RegExp) => ASCII.filter((character) => pattern.test(character));

function without(characters: readonly string[]): string[] {
  const dropped = new Set(characters);
  return ASCII.filter((character) => !dropped.has(character));
}

const LETTERS = matching(/[a-z_$]/i).join('');

const CLASSES = new Map([
  ['w', matching(/\w/)],
  ['d', matching(/\d/)],
  ['s', matching(/\s/)],
  ['W', matching(/\W/)],
  ['D', matching(/\D/)],
  ['S', matching(/\S/)],
  ['p', matching(/[a-z\d]/i)],
  ['n', ['\n']],
]);

const TOKEN =
  /\[\^?(?:\\[^]|\[:\w{1,10}:\]|[^\]\\]){0,500}\]|\\p\{\w{1,40}\}|\\[^]|\(\?<?[!=][^)]{0,200}\)|\(\?(?:P?<\w{1,40}>|[a-z]{0,5}[:)])|\{[\d,]{1,12}\}|[^]/g;
const CLASS_MEMBER = /\\p\{\w{1,40}\}|\[:\w{1,10}:\]|\\[^]|([^])-([^\\])|[^]/g;

function expandEscape(token: string): readonly string[] {
  return CLASSES.get(token.charAt(1)) ?? [token.charAt(1)];
}

function expandClass(body: string): string[] {
  const members = Array.from(body.matchAll(CLASS_MEMBER), ([token, from, to]) => {
    if (from !== undefined && to !== undefined)
      return ASCII.filter((character) => character >= from && character <= to);
    return token.length === 1 ? token : expandEscape(token.startsWith('[') ? '\\p' : token);
  });
  // `flat` is many times slower.
  return ([] as string[]).concat(...members);
}

/** The characters that a token can match; undefined for anchors, groups and quantifiers. */
function expandToken(token: string): readonly string[] | undefined {
  if (token.startsWith('[^')) return without(expandClass(token.slice(2, -1)));
  if (token.startsWith('[')) return expandClass(token.slice(1, -1));
  if (token.startsWith('\\')) return /^\\[AZzbB]$/.test(token) ? undefined : expandEscape(token);
  if (token === '.') return ASCII;
  return /^[(){|*+?^$]/.test(token) ? undefined : [token];
}

/** What holds for a text made only of these characters. */
function alphabetGuards(allowed: readonly string[]): Guards {
  const distinct = [...new Set(allowed)];
  const lacks = (characters: string) => !distinct.some((character) => characters.includes(character));
  const rows: readonly (readonly [string, Guards])[] = [
    [';&|`$', GUARD.shell],
    ['/', GUARD.path],
    ['.', GUARD.noDot],
    [':/', GUARD.scheme],
    ['-', GUARD.option],
    ["';", GUARD.sql],
    ['"*:(', GUARD.fts],
    ['.:/', GUARD.host],
    ['(`', GUARD.code],
    // Arithmetic can name nothing. With square brackets, JavaScript could spell a name from signs alone.
    [`${LETTERS}[\\`, GUARD.code],
  ];
  return rows.reduce((guards, [characters, guard]) => (lacks(characters) ? guards | guard : guards), 0);
}

function mayStartWith(character: string, tokens: readonly string[]): boolean {
  if (tokens.some((token) => token.startsWith('(?!') && token.includes(character))) return false;
  let atStart = true;
  for (const [index, token] of tokens.entries()) {
    const characters = expandToken(token);
    if (atStart && characters?.includes(character)) return true;
    if (token === '|') atStart = true;
    else if (characters && !/^(?:[*?]|\{0)/.test(tokens[index + 1] ?? '')) atStart = false;
  }
  return false;
}

/** A lookahead forbids it, or every dot is a single one that something else must follow. */
function excludesDotDot(tokens: readonly string[]): boolean {
  if (tokens.some((token) => token.startsWith('(?!') && token.includes('\\.\\.'))) return true;
  const lacksDot = (token = '') => expandToken(token)?.includes('.') === false;
  return tokens.every((token, index) => {
    const isSingle = token === '\\.' && lacksDot(tokens[index + 1]) && !/^(?:[*?]|\{0)/.test(tokens[index + 2] ?? '');
    return isSingle || !expandToken(token)?.includes('.');
  });
}

const WEB_SCHEME = /^\^?(?:\((?:\?:)?)?http/;
const NAMED_HOST = /^\^(?:https?\??|\(https\?\)):\\?\/\\?\/(?:\([^)]{0,40}\)\?)?[\w-]{1,60}\\\./;

/**
 * The guards on a text that has `matched` the pattern, and on one that is `unmatched` or has had every match removed.
 * `anchors` are those that the matching function adds itself.
 */
export function analysePattern(written: string, anchors: 'none' | 'start' | 'both' = 'none') {
  const source = written.length > MAX_PATTERN_LENGTH ? '' : written.replace(/^\(\?[a-z]{1,5}\)/, '');
  const tokens = source.match(TOKEN) ?? [];
  const atStart = anchors !== 'none' || /^(?:\^|\\A)/.test(source);
  const atoms = atStart ? tokens.map(expandToken).filter((characters) => characters !== undefined) : [];
  const asUrl = (NAMED_HOST.test(source) ? GUARD.host : 0) | (WEB_SCHEME.test(source) ? GUARD.scheme : 0);
  if (atStart && (anchors === 'both' || /^(?:\$|\\z)$/i.test(tokens.at(-1) ?? ''))) {
    const guards =
      alphabetGuards(atoms.flat()) |
      (mayStartWith('-', tokens) ? 0 : GUARD.option) |
      (mayStartWith('/', tokens) ? 0 : GUARD.notAbsolute) |
      (excludesDotDot(tokens) ? GUARD.noDotDot : 0);
    return { matched: guards | asUrl, unmatched: GUARD.none };
  }
  if (atStart) {
    const matched = (mayStartWith('-', tokens) ? 0 : GUARD.option) | asUrl;
    const lacking = (character: string, guard: Guards) =>
      atoms.length === 1 && atoms[0]?.includes(character) ? guard : 0;
    return { matched, unmatched: lacking('-', GUARD.option) | lacking('/', GUARD.notAbsolute) };
  }
  // Only an alternative that is a single character keeps that character out.
  const denied: string[] = [];
  for (const alternative of tokens.join('\0').split('\0|\0')) {
    const parts = alternative.split('\0').map(expandToken);
    const [only, another] = parts.filter((characters) => characters?.length);
    if (only && !another) denied.push(...only);
  }
  const pieces = [
    ...denied,
    ...(source.includes('\\.\\.') ? ['..'] : []),
    ...(source.includes('\\$\\(') ? ['$('] : []),
  ];
  return { matched: GUARD.none, unmatched: alphabetGuards(without(denied)) | guardsWithout(pieces) };
}

/** What holds for the text of each group of a pattern. Undefined if it has none. */
export function analyseGroups(source: string): Guards | undefined {
  const captured: string[] = [];
  const open: boolean[] = [];
  for (const token of source.slice(0, MAX_PATTERN_LENGTH).match(TOKEN) ?? []) {
    if (token === ')') open.pop();
    else if (token.startsWith('(') && !token.endsWith(')')) open.push(token === '(' || token.endsWith('>'));
    else if (open.includes(true)) captured.push(...(expandToken(token) ?? []));
  }
  return captured.length > 0 ? alphabetGuards([...new Set(captured)]) : undefined;
}
