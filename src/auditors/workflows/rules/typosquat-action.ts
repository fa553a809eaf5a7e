import { distance } from 'fastest-levenshtein';
import { groupBy } from '../../../core/collections.js';
import { POPULAR_ACTIONS } from '../data/actions.js';
import { defineRule } from './support/define.js';
import { exampleSteps } from './support/examples.js';
import { brief } from './support/paths.js';
import { remoteReferences } from './support/queries.js';

/** One character added, dropped or changed, or two neighbours swapped. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  let at = 0;
  while (at < typed.length && typed[at] === meant[at]) at++;
  const unswapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return typed !== meant && (unswapped === meant || distance(typed, meant) === 1);
}

export const typosquatAction = defineRule({
  id: 'workflow/typosquat-action',
  severity: 'warn',
  summary: 'An action’s owner is one typing slip from that of a popular action',
  why: 'Anyone can register a misspelled account and publish an action of the same name under it.',
  remedy: 'Correct the owner’s name.',
  details: 'A slip in the repository’s name is not reported, since only the real owner could publish there.',
  examples: {
    bad: exampleSteps('push', '- uses: action/checkout@v7'),
    good: exampleSteps('push', '- uses: actions/checkout@v7'),
  },
  zizmor: ['typosquat-uses'],
  tags: ['CWE-829'],
  *check(model) {
    const actions = Object.entries(POPULAR_ACTIONS).flatMap(([account, names]) =>
      names.split(' ').map((name) => ({ account, name })),
    );
    const byName = groupBy(actions, ({ name }) => name);
    for (const { owner, uses } of remoteReferences(model)) {
      const [typed = '', name = ''] = uses.repository.split('/');
      const meant = byName.get(name)?.find(({ account }) => isOneSlipFrom(typed, account));
      if (!meant) continue;
      yield {
        at: uses.at,
        message: `${brief(uses.written)} looks like ${meant.account}/${name}, but has another owner.`,
        identity: [owner, uses.name],
      };
    }
  },
});
