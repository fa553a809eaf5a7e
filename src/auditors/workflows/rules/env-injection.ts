import { describeRoute, findWorst, joinSentences, rateText, tracePath, type TriggeredHit } from '../attacks.js';
import { findOwner, withExposure } from '../base-comparison.js';
import { brief, defineRule, exampleSteps } from '../define-rule.js';
import { toSpan } from '../model/scripts.js';
import type { WorkflowModel } from '../queries.js';

export function* findEnvInjections({ facts }: WorkflowModel): Generator<TriggeredHit> {
  for (const { site, step, activation, origins, file, variable } of facts.environmentWrites) {
    if (!activation.privileged) continue;
    const worst = findWorst(origins, (origin) => rateText(origin, activation));
    if (!worst) continue;
    const { severity, mitigation, item: origin } = worst;
    const at = toSpan(site);
    const effect =
      file === 'GITHUB_PATH'
        ? 'picks the programs that later steps run'
        : `can ${variable === undefined ? '' : `end the line of ${brief(variable)} and `}set any variable for later steps`;
    yield {
      at,
      severity,
      trigger: activation.trigger,
      message: joinSentences(
        `Text that an outsider writes on ${activation.event} goes into ${file}, where it ${effect}: ${describeRoute(origin)}.`,
        mitigation,
      ),
      identity: [findOwner(step, at), file, variable ?? ''],
      ...tracePath(at, origin, activation),
    };
  }
}

const EXAMPLE_ENV = ['  env:', '    BODY: ${{ github.event.issue.body }}'];

export const envInjection = defineRule({
  id: 'workflow/env-injection',
  severity: 'error',
  summary: 'Environment injection',
  why: 'Each line of `GITHUB_ENV` sets a variable. Text with a line end in it can add `BASH_ENV` or `LD_PRELOAD`, which makes the next step run the outsider’s code. `GITHUB_PATH` decides which programs run.',
  remedy:
    'Keep the text in a file, or give it to each step through `env:`. If it must be exported, cut it to one line or put it between random delimiters.',
  details:
    'Only privileged triggers count. Bodies, commit messages and artifacts can hold line ends; titles and branch names cannot, and are reported only when they give the variable’s name or go to `GITHUB_PATH`. A fixed heredoc delimiter is no protection, since the text can contain it. Guards lower the severity as they do for `workflow/script-injection`.',
  examples: {
    bad: exampleSteps('issues', '- run: echo "REPORT=$BODY" >> "$GITHUB_ENV"', ...EXAMPLE_ENV),
    good: exampleSteps('issues', '- run: echo "$BODY" > report.txt', ...EXAMPLE_ENV),
  },
  zizmor: ['github-env'],
  tags: ['CWE-77'],
  check: withExposure(findEnvInjections),
});
