import { plural } from '../../../core/wording.js';
import { entryAt, scalarAt, textAt } from '../../../syntax/document.js';
import { brief, defineRule, exampleDependabot } from '../define-rule.js';
import { listDependabotUpdates } from '../queries.js';

const MIN_DAYS = 7;

export const dependabotCooldown = defineRule({
  id: 'workflow/dependabot-cooldown',
  severity: 'info',
  summary: 'Short or missing Dependabot cooldown',
  why: 'Most malicious releases are found and withdrawn within days. Waiting a week keeps them out, and does not delay security updates.',
  remedy: 'Add `cooldown: { default-days: 7 }` to each entry under `updates`.',
  details:
    'Reported once for the file. An entry whose version updates are off, by `open-pull-requests-limit: 0`, is not reported.',
  examples: { bad: exampleDependabot(), good: exampleDependabot('    cooldown: { default-days: 7 }') },
  zizmor: ['dependabot-cooldown'],
  *check(model) {
    for (const { node, ecosystem, identity } of listDependabotUpdates(model)) {
      const days = scalarAt(node, 'cooldown', 'default-days');
      if (Number(days?.text) >= MIN_DAYS || textAt(node, 'open-pull-requests-limit') === '0') continue;
      const at = days ?? entryAt(node, 'package-ecosystem')?.value ?? node;
      const group = {
        key: [at.source.path],
        message: (count: number) =>
          `${plural(count, 'entry', 'entries')} under updates wait less than ${MIN_DAYS} days after a release.`,
      };
      yield {
        at,
        identity,
        group,
        message: `Updates for ${brief(ecosystem)} wait less than ${MIN_DAYS} days after a release.`,
      };
    }
  },
});
