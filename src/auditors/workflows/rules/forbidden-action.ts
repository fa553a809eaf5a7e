import { defineRule } from './support/define.js';
import { exampleSteps } from './support/examples.js';
import { brief } from './support/paths.js';
import { usesMatcher } from './support/patterns.js';

export const forbiddenAction = defineRule({
  id: 'workflow/forbidden-action',
  severity: 'error',
  summary: 'An action is not allowed by the configuration',
  why: 'Every action can read the secrets of the job that uses it. A list keeps the set of people that you trust that way deliberate.',
  remedy: 'Use an action that is allowed, or have this one reviewed and added to the list.',
  details:
    'A pattern is a glob over `owner/repository` or the whole path, with or without `@ref`, and ignores case. `deny` wins over `allow`. Local actions are always allowed.',
  optIn: true,
  options: {
    allow: { type: 'strings', description: 'When set, only references that match one of these patterns may be used.' },
    deny: { type: 'strings', description: 'References that match one of these patterns may not be used.' },
  },
  examples: {
    bad: exampleSteps('push', '- uses: example/setup-node@v6'),
    good: exampleSteps('push', '- uses: actions/setup-node@v6'),
    config: { rules: { 'workflow/forbidden-action': ['error', { allow: ['actions/*'] }] } },
  },
  zizmor: ['forbidden-uses'],
  *check({ references }, { options: { allow, deny = [] } }) {
    const isAllowed = allow === undefined ? () => true : usesMatcher([allow].flat());
    const isDenied = usesMatcher([deny].flat());
    for (const { owner, uses } of references) {
      if (uses.kind === 'local') continue;
      const fault = isDenied(uses)
        ? 'is on the list of denied actions'
        : isAllowed(uses)
          ? undefined
          : 'is not on the list of allowed actions';
      const name = uses.kind === 'remote' ? uses.name : uses.image.split(/[:@]/, 1).join();
      if (fault) yield { at: uses.at, message: `${brief(uses.at.text)} ${fault}.`, identity: [owner, name] };
    }
  },
});
