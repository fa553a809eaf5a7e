import {
  atMost,
  describeRoute,
  findWorst,
  joinSentences,
  rateText,
  tracePath,
  type TriggeredHit,
  warn,
} from '../attacks.js';
import { findOwner, withExposure } from '../base-comparison.js';
import { brief, defineRule, exampleSteps } from '../define-rule.js';
import type { EnvironmentWrite } from '../flow/facts.js';
import { toSpan } from '../model/scripts.js';
import type { WorkflowModel } from '../queries.js';

const OUTPUT_ONLY = warn('The harm depends on what later steps do with that output.');

function describeEffect({ file, variable }: EnvironmentWrite): string {
  if (file === 'GITHUB_PATH') return 'picks the programs that later steps run';
  if (file !== 'GITHUB_ENV') return `can replace the step’s output ${brief(variable ?? '')}`;
  return `can ${variable === undefined ? '' : `end the line of ${brief(variable)} and `}set any variable for later steps`;
}

export function* findEnvInjections({ facts }: WorkflowModel): Generator<TriggeredHit> {
  for (const write of facts.environmentWrites) {
    const { site, step, activation, origins, file, variable } = write;
    if (!activation.privileged) continue;
    const worst = findWorst(origins, (origin) => rateText(origin, activation));
    if (!worst) continue;
    const isOutput = file === 'GITHUB_OUTPUT' || file === 'the log';
    const { severity, mitigation } = isOutput ? atMost(worst, OUTPUT_ONLY) : worst;
    const origin = worst.item;
    const at = toSpan(site);
    yield {
      at,
      severity,
      trigger: activation.trigger,
      message: joinSentences(
        `Text that an outsider writes on ${activation.event} goes into ${file}, where it ${describeEffect(write)}: ${describeRoute(origin)}.`,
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
    'Only privileged triggers count. Bodies, commit messages and artifacts can hold line ends; titles and branch names cannot, and are reported only when they give the variable’s name or go to `GITHUB_PATH`. A fixed heredoc delimiter is no protection, since the text can contain it. It is a warning when such text goes into `GITHUB_OUTPUT`, or is printed after `::set-output`, where it can replace a safe output of the same step. Guards lower the severity as they do for `workflow/script-injection`.',
  examples: {
    bad: exampleSteps('issues', '- run: echo "REPORT=$BODY" >> "$GITHUB_ENV"', ...EXAMPLE_ENV),
    good: exampleSteps('issues', '- run: echo "$BODY" > report.txt', ...EXAMPLE_ENV),
  },
  zizmor: ['github-env'],
  tags: ['CWE-77'],
  check: withExposure(findEnvInjections),
});
