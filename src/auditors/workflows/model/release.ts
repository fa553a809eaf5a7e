import { parseVersion, type Version } from './version.js';

/** Whether `version` is one of the releases that `line` can stand for, as 4.1.2 is for 4. */
export function isReleaseOf(version: Version, line: Version): boolean {
  return line.every((number, index) => version[index] === number);
}

/** Of one commit's tags, the one that says most about its version. With a `line`, only that line's tags count. */
export function mostSpecificTag(tags: readonly string[], line: Version = []): string | undefined {
  const ranked = tags.flatMap((tag) => {
    const version = /^[\w./+-]+$/.test(tag) ? parseVersion(tag) : undefined;
    return version && isReleaseOf(version, line)
      ? { tag, precision: version.length, isPreview: tag.includes('-') }
      : [];
  });
  ranked.sort((a, b) => b.precision - a.precision || Number(a.isPreview) - Number(b.isPreview));
  return ranked[0]?.tag;
}

/** A floating version follows its newest release, so a number that it leaves out counts as the highest. */
function compare(version: Version, bound: Version): number {
  const differences = [0, 1, 2].map((index) => (version[index] ?? Infinity) - (bound[index] ?? 0));
  return Math.sign(differences.find((difference) => difference !== 0) ?? 0);
}

/** Reads an advisory's range, such as `>= 4.0.0, < 4.1.3`. One that cannot be read holds nothing. */
export function isInRange(version: Version, range: string): boolean {
  return range.split(',').every((condition) => {
    const [, operator = '', limit = ''] = /^([<>]=?|=) ?(\S+)$/.exec(condition.trim()) ?? [];
    const bound = parseVersion(limit);
    return bound !== undefined && operator.includes('<=>'.charAt(compare(version, bound) + 1));
  });
}
