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
  options: { days: { type: 'number', description: `The least number of days; ${MIN_DAYS} by default.` } },
  examples: { bad: exampleDependabot(), good: exampleDependabot('    cooldown: { default-days: 7 }') },
  zizmor: ['dependabot-cooldown'],
  *check(model, { options }) {
    const least = Number(options.days ?? MIN_DAYS);
    for (const { node, ecosystem, identity } of listDependabotUpdates(model)) {
      const days = scalarAt(node, 'cooldown', 'default-days');
      if (Number(days?.text) >= least || textAt(node, 'open-pull-requests-limit') === '0') continue;
      const at = days ?? entryAt(node, 'package-ecosystem')?.value ?? node;
      const group = {
        key: [at.source.path],
        message: (count: number) =>
          `${plural(count, 'entry', 'entries')} under updates wait less than ${plural(least, 'day')} after a release.`,
      };
      yield {
        at,
        identity,
        group,
        message: `Updates for ${brief(ecosystem)} wait less than ${plural(least, 'day')} after a release.`,
      };
    }
  },
});
