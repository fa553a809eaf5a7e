/** Reads the patterns with which scripts filter text, to tell those that leave nothing a shell or script would act on. */

const TAME_CLASSES = /\[:(?:alnum|alpha|digit|xdigit|lower|upper):\]|\\[dw]/g;
const TAME_SET = /^(?:[\w.,/:@+=# -]|\\[.\-/n])+$/;
const TAME_RANGE = /[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d/g;

/** Whether a set of characters, as `tr` takes it or as it stands between brackets, holds only harmless ones. */
export function isTameSet(set: string): boolean {
  const members = set.replace(TAME_CLASSES, 'a').replace(TAME_RANGE, 'a');
  // A range from punctuation, such as ` -~`, takes in much more than its ends.
  return TAME_SET.test(members) && !/[ #+,]-./.test(members);
}

/** Whether a regular expression can only match harmless characters. */
export function isTamePattern(pattern: string): boolean {
  const outsideSets = pattern
    .replace(TAME_CLASSES, 'a')
    .replace(/\[([^\]]{1,200})\]/g, (whole, set: string) => (isTameSet(set) ? 'a' : whole))
    .replace(/\\[.\-/+bs]/g, 'a');
  return /^[\w^$(){}|?*+,/:@=#<! -]+$/.test(outsideSets);
}

/** Whether a text that matches the pattern is harmless from end to end. */
export function validates(pattern: string): boolean {
  return pattern.startsWith('^') && pattern.endsWith('$') && isTamePattern(pattern);
}

/** Whether replacing every match, as of `[^a-z0-9]`, leaves only harmless characters. */
export function matchesAllButTame(pattern: string): boolean {
  const set = /^\[[!^](.{1,200})\](?:\\?\+|\*)?$/.exec(pattern)?.[1];
  return set === undefined ? /^\\[DW]\+?$/.test(pattern) : isTameSet(set);
}
