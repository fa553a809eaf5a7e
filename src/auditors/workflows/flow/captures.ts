/** What a JavaScript regular expression lets through of a text: its match, each of its groups, or what it does not replace. */
import { isHarmlessPattern, isSanitisingPattern } from './taint.js';
import { derivedFrom, knownText, sanitise, tainted, type Value } from './value.js';

export interface RegExpSource {
  readonly pattern: string;
  readonly flags: string;
}

/** The whole match or a capturing group. */
interface Capture {
  readonly name: string | undefined;
  readonly value: Value;
}

interface Group {
  readonly name: string | undefined;
  readonly isLookaround: boolean;
  /** The part of the pattern that matches its text, which leaves out the lookarounds in it. */
  source: string;
}

/** Finding the groups is quadratic at worst, so a longer pattern is taken to let anything through. */
const MAX_PATTERN_LENGTH = 1000;

const TOKENS = /\\.|\[(?:\\.|[^\\\]])*\]?|\((?:\?(?:[a-z-]*:|<?[=!]|<(?<name>[\w$]+)>))?|./gs;

/** The whole pattern, then its capturing groups by number. */
function listGroups(pattern: string): Group[] {
  const whole: Group = { name: undefined, isLookaround: false, source: '' };
  const [groups, outer] = [[whole], [whole]];
  let current = whole;
  for (const { 0: token, groups: { name } = {} } of pattern.matchAll(TOKENS)) {
    if (token.startsWith('(')) {
      outer.push(current);
      current = { name, isLookaround: /[=!]$/.test(token), source: '' };
      if (token === '(' || name !== undefined) groups.push(current);
    } else if (token === ')') {
      const closed = current;
      current = outer.pop() ?? whole;
      if (!closed.isLookaround) current.source += `(${closed.source})`;
    } else current.source += token;
  }
  return groups;
}

/** The match of `pattern` in `text`, then each group's. Undefined if the pattern is too long to read. */
export function listCaptures(text: Value, pattern: string): Capture[] | undefined {
  if (pattern.length > MAX_PATTERN_LENGTH) return undefined;
  return listGroups(pattern).map(({ name, source }) => ({
    name,
    value: isHarmlessPattern(source) ? sanitise(text) : tainted(text.origins),
  }));
}

/** `text` with the pattern's matches replaced. `$&` and the like put the text back. */
export function replaceMatches(text: Value, regexp: RegExpSource, replacement: Value): Value {
  const isSanitised =
    regexp.flags.includes('g') && isSanitisingPattern(regexp.pattern) && !/\$[&`']/.test(knownText(replacement));
  return derivedFrom([isSanitised ? sanitise(text) : text, replacement]);
}
