import { findWorst, joinSentences, rateCode, type TriggeredHit, triggerPlace } from '../attacks.js';
import { findOwner, withExposure } from '../base-comparison.js';
import { brief, defineRule, exampleSteps } from '../define-rule.js';
import { both } from '../flow/taint.js';
import { toSpan } from '../model/scripts.js';
import type { WorkflowModel } from '../queries.js';

export function* findArtifactPoisonings({ facts }: WorkflowModel): Generator<TriggeredHit> {
  for (const { site, step, activation, by, executions } of facts.artifactDownloads) {
    const worst = findWorst(executions, (one) =>
      rateCode(both(activation.guards, one.activation.guards), activation, true),
    );
    if (!worst) continue;
    const { severity, mitigation, item: execution } = worst;
    const at = toSpan(execution.site);
    yield {
      at,
      severity,
      trigger: activation.trigger,
      message: joinSentences(
        `${brief(execution.by)} runs code from a folder that the triggering run’s artifact was unpacked into, and a fork decides what that artifact holds.`,
        mitigation,
      ),
      identity: [findOwner(step, at), by.toLowerCase()],
      related: [...triggerPlace(activation), { at: toSpan(site), label: 'the artifact is downloaded' }],
      flow: true,
    };
  }
}

const deploy = (...path: string[]) =>
  exampleSteps(
    '{ workflow_run: { workflows: [Build] } }',
    '- uses: actions/checkout@v7',
    '- uses: actions/download-artifact@v5',
    '  with:',
    '    name: site',
    '    run-id: ${{ github.event.workflow_run.id }}',
    ...path,
    '- run: ./scripts/deploy.sh',
  );

export const artifactPoisoning = defineRule({
  id: 'workflow/artifact-poisoning',
  severity: 'error',
  summary: 'Artifact poisoning',
  why: 'A pull request can change the workflow that uploads the artifact, so it can hold any file. Unpacked into the workspace, it replaces the scripts that a `workflow_run` job then runs with its secrets.',
  remedy:
    'Download into a folder under `${{ runner.temp }}`, run nothing from there, and check each value that you read from it.',
  details:
    'The artifact may arrive by actions/download-artifact with `run-id`, dawidd6/action-download-artifact, `gh run download`, or the API followed by `unzip`, and is followed through `cp`, `mv`, `rsync` and `tar`. A test that the run came from this repository or from a push silences it. A `branches:` filter does not, since a fork names its own branches.',
  examples: { bad: deploy(), good: deploy('    path: ${{ runner.temp }}/site') },
  tags: ['CWE-829'],
  check: withExposure(findArtifactPoisonings),
});
