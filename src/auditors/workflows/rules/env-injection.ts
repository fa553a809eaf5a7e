import { toSpan } from '../model/scripts.js';
import { defineRule } from './support/define.js';
import { exampleSteps } from './support/examples.js';
import { withExposure } from './support/exposure.js';
import type { WorkflowModel } from './support/model.js';
import { brief, pathTo, routeOf, sentences, type TriggeredHit } from './support/paths.js';
import { textVerdict, worstOf } from './support/verdicts.js';

export function* envInjections({ facts }: WorkflowModel): Generator<TriggeredHit> {
  for (const { site, step, activation, origins, file, variable } of facts.environmentWrites) {
    if (!activation.privileged) continue;
    const verdicts = origins.map((origin) => {
      const verdict = textVerdict(origin, activation);
      return verdict && { ...verdict, origin };
    });
    const worst = worstOf(verdicts);
    if (!worst) continue;
    const { severity, relief, origin } = worst;
    const at = toSpan(site);
    const effect =
      file === 'GITHUB_PATH'
        ? 'picks the programs that later steps run'
        : `can ${variable === undefined ? '' : `end the line of ${brief(variable)} and `}set any variable for later steps`;
    yield {
      at,
      severity,
      trigger: activation.trigger,
      message: sentences(
        `Text that an outsider writes on ${activation.event} goes into ${file}, where it ${effect}: ${routeOf(origin)}.`,
        relief,
      ),
      identity: [step.owner, file, variable ?? ''],
      ...pathTo(at, origin, activation),
    };
  }
}

const given = ['  env:', '    BODY: ${{ github.event.issue.body }}'];

export const envInjection = defineRule({
  id: 'workflow/env-injection',
  severity: 'error',
  summary: 'An outsider can set the environment of later steps',
  why: 'Each line of `GITHUB_ENV` sets a variable. Text with a line end in it can add `BASH_ENV` or `LD_PRELOAD`, which makes the next step run the outsider’s code. `GITHUB_PATH` decides which programs run.',
  remedy:
    'Keep the text in a file, or give it to each step through `env:`. If it must be exported, cut it to one line or put it between random delimiters.',
  details:
    'Only privileged triggers count. Bodies, commit messages and artifacts can hold line ends; titles and branch names cannot, and are reported only when they give the variable’s name or go to `GITHUB_PATH`. A fixed heredoc delimiter is no protection, since the text can contain it. Guards lower the severity as they do for `workflow/script-injection`.',
  examples: {
    bad: exampleSteps('issues', '- run: echo "REPORT=$BODY" >> "$GITHUB_ENV"', ...given),
    good: exampleSteps('issues', '- run: echo "$BODY" > report.txt', ...given),
  },
  zizmor: ['github-env'],
  tags: ['CWE-77'],
  check: withExposure(envInjections),
});
