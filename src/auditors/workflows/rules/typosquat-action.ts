import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../../core/collections.js';
import { POPULAR_ACTIONS } from '../data/actions.js';
import { brief, defineRule, exampleUses } from '../define-rule.js';
import { listRemoteReferences } from '../queries.js';

/** One character added, dropped or changed, or two neighbours swapped. */
function isTypo(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const unswapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return typed !== meant && (unswapped === meant || distance(typed, meant) === 1);
}

export const typosquatAction = defineRule({
  id: 'workflow/typosquat-action',
  severity: 'warn',
  summary: 'Typosquatted action',
  why: 'The owner’s name is one typing mistake from that of a popular action. Anyone can register a misspelled account and publish an action of the same name under it.',
  remedy: 'Correct the owner’s name.',
  details: 'A mistake in the repository’s name is not reported, since only the real owner could publish there.',
  examples: {
    bad: exampleUses('action/checkout@v7'),
    good: exampleUses('actions/checkout@v7'),
  },
  zizmor: ['typosquat-uses'],
  tags: ['CWE-829'],
  *check(model) {
    const actions = Object.entries(POPULAR_ACTIONS).flatMap(([account, names]) =>
      names.split(' ').map((name) => ({ account, name })),
    );
    const byName = groupBy(actions, ({ name }) => name);
    for (const { owner, uses } of listRemoteReferences(model)) {
      const [typed = '', name = ''] = uses.repository.split('/');
      const meant = byName.get(name)?.find(({ account }) => isTypo(typed, account));
      if (!meant) continue;
      yield {
        at: uses.at,
        message: `${brief(uses.written)} looks like ${meant.account}/${name}, but has another owner.`,
        identity: [owner, uses.name],
      };
    }
  },
});
