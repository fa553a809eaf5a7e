import { quotable } from '../../../core/wording.js';
import { defineLockfileRule, describeChain, exampleRelease, listIds, quotePackage } from '../define-rule.js';
import type { AdvisoryMatch, FlaggedRelease } from '../model/advisories.js';

const WORST_FIRST = ['critical', 'high', 'medium', undefined, 'low'];

function describeMatches(matches: readonly AdvisoryMatch[]): string {
  const worstFirst = matches.toSorted((a, b) => WORST_FIRST.indexOf(a.severity) - WORST_FIRST.indexOf(b.severity));
  const ids = listIds(worstFirst, ({ id, severity, range }) => {
    const notes = [severity, range === 'unreadable' && 'its versions cannot be compared'].filter(Boolean);
    return notes.length > 0 ? `${quotable(id)} (${notes.join('; ')})` : quotable(id);
  });
  const summary = matches.length === 1 && matches[0]?.summary;
  if (matches.length > 1) return `has ${matches.length} known vulnerabilities: ${ids}`;
  return `has a known vulnerability: ${ids}${summary ? `, “${quotable(summary)}”` : ''}`;
}

function suggestUpdate({ fixedIn }: FlaggedRelease, matches: readonly AdvisoryMatch[]): string {
  const unfixed = matches.filter(({ fixed }) => fixed === undefined);
  if (fixedIn === undefined)
    return 'No fixed version is known. Replace the package, or accept the finding if the flaw cannot be reached.';
  const rest = unfixed.length > 0 ? ` No fix is known for ${listIds(unfixed)}.` : '';
  return `Update it to ${quotable(fixedIn)} or later.${rest}`;
}

export const vulnerablePackage = defineLockfileRule({
  id: 'lockfile/vulnerable-package',
  severity: 'warn',
  summary: 'Package with a known vulnerability',
  why: 'A published flaw is the first thing that an attacker tries.',
  remedy: 'Update the package to the version that fixes it.',
  details:
    "It needs [GitHub's advisories or an OSV export](../../guides/dependencies.md). One finding for each locked version names " +
    'its advisories, the first version that fixes them, and the chain from a direct dependency. It is a note if every ' +
    'advisory is of low severity, or if only development dependencies lead to the package. A waiver covers the ' +
    'advisories that the finding named, so a new advisory is a new finding.',
  tags: ['CWE-1395'],
  options: {
    allow: { type: 'strings', description: 'The ids of advisories that are not reported.' },
    minSeverity: {
      type: 'string',
      choices: ['low', 'medium', 'high', 'critical'],
      description:
        'A package whose advisories are all milder is a note: `low`, `medium` (the default), `high` or `critical`.',
    },
    scopes: {
      type: 'strings',
      choices: ['runtime', 'development'],
      description: 'A package that is used in none of these is a note: `runtime` (the default) and `development`.',
    },
  },
  examples: {
    bad: { 'package-lock.json': exampleRelease('minimist', '1.2.5') },
    good: { 'package-lock.json': exampleRelease('minimist', '1.2.6') },
  },
  *check({ advisories }, { options: { allow = [], minSeverity = 'medium', scopes = ['runtime'] } }) {
    const allowed = new Set([allow].flat());
    const isAllowed = ({ id, aliases }: AdvisoryMatch) => [id, ...aliases].some((name) => allowed.has(name));
    // An advisory that gives no severity may be of any.
    const isMild = ({ severity }: AdvisoryMatch) =>
      severity !== undefined && WORST_FIRST.indexOf(severity) > WORST_FIRST.indexOf(String(minSeverity));
    for (const release of advisories.flagged) {
      const matches = release.matches.filter((match) => !match.isMalware && !isAllowed(match));
      // For a release that is malware, a list of its flaws adds nothing.
      if (matches.length === 0 || release.matches.some(({ isMalware, range }) => isMalware && range === 'bounded'))
        continue;
      const ids = matches.map(({ id }) => id).sort();
      yield {
        at: release.at,
        severity:
          !scopes.includes(release.isDev ? 'development' : 'runtime') || matches.every(isMild) ? 'info' : 'warn',
        message: `${quotePackage(release)} ${describeMatches(matches)}.${describeChain(release)}`,
        suggestion: suggestUpdate(release, matches),
        identity: [release.name, ...ids],
        properties: { advisories: ids.join(' ') },
      };
    }
  },
});
