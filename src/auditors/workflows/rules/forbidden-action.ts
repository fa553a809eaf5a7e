import { brief, defineRule, exampleUses } from '../define-rule.js';
import { createUsesMatcher } from '../queries.js';

export const forbiddenAction = defineRule({
  id: 'workflow/forbidden-action',
  severity: 'error',
  summary: 'Forbidden action',
  why: 'Every action can read the secrets of the job that uses it. A list keeps the set of people that you trust that way deliberate.',
  remedy: 'Use an action that is allowed, or have this one reviewed and added to the list.',
  details:
    'A pattern is a glob over `owner/repository` or the whole path, with or without `@ref`, and ignores case. `owner/repository/.` leaves out the actions in its folders, and a later pattern that starts with `!` takes some back. `deny` wins over `allow`. Local actions are always allowed.',
  optIn: true,
  options: {
    allow: { type: 'strings', description: 'When set, only references that match one of these patterns may be used.' },
    deny: { type: 'strings', description: 'References that match one of these patterns may not be used.' },
  },
  examples: {
    bad: exampleUses('example/setup-node@v6'),
    good: exampleUses('actions/setup-node@v6'),
    config: { rules: { 'workflow/forbidden-action': ['error', { allow: ['actions/*'] }] } },
  },
  zizmor: ['forbidden-uses'],
  *check({ references }, { options: { allow, deny = [] } }) {
    const isAllowed = allow === undefined ? () => true : createUsesMatcher([allow].flat());
    const isDenied = createUsesMatcher([deny].flat());
    for (const { owner, uses } of references) {
      if (uses.kind === 'local' || (isAllowed(uses) && !isDenied(uses))) continue;
      const reason = isDenied(uses) ? 'is on the list of denied actions' : 'is not on the list of allowed actions';
      const name = uses.kind === 'remote' ? uses.name : uses.image.split(/[:@]/, 1).join();
      yield { at: uses.at, message: `${brief(uses.at.text)} ${reason}.`, identity: [owner, name] };
    }
  },
});
