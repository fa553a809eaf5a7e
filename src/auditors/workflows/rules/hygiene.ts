import type { Hit } from '../../../core/rule.js';
import { entryAt, type MapEntry, nodeAt, scalarAt } from '../../../syntax/document.js';
import { subexpressions } from '../../../syntax/expression.js';
import { REPLACEABLE_ACTIONS } from '../data/actions.js';
import { brief, defineRule, exampleSteps, exampleWorkflow } from '../define-rule.js';
import { entryNamed, type JobOrStep, type Workflow, writeScopes } from '../model/definitions.js';
import { toSpan } from '../model/scripts.js';
import { actionName } from '../model/uses.js';
import { dottedName, findExpressions, type WorkflowModel } from '../queries.js';

function advise(at: Hit['at'] | undefined, identity: string[], message: string, suggestion: string): Hit[] {
  return at ? [{ at, identity, message, suggestion }] : [];
}

function hasComment({ key: { source, start } }: MapEntry): boolean {
  const { line } = source.position(start);
  const above = source.line(line - 1);
  return source.line(line).includes('#') || above.trimStart().startsWith('#');
}

function* checkWorkflow({ root, triggers, permissions, jobs }: Workflow): Generator<Hit> {
  if (!nodeAt(root, 'name'))
    yield* advise(
      entryAt(root, 'on')?.key,
      ['name'],
      'This workflow has no name, so its runs are listed by its path.',
      'Add `name:`.',
    );
  const isLimited = [root, ...jobs.map(({ node }) => node)].some((node) => nodeAt(node, 'concurrency'));
  if (!isLimited && triggers.some(({ event }) => event !== 'workflow_call')) {
    yield* advise(
      entryAt(root, 'jobs')?.key,
      ['concurrency'],
      'Nothing limits how many runs of this workflow go at once.',
      'Add a `concurrency:` group.',
    );
  }
  for (const holder of [{ owner: '', permissions }, ...jobs.filter(({ disabled }) => !disabled)]) {
    for (const { key, name } of writeScopes(holder.permissions).filter((scope) => !hasComment(scope))) {
      yield* advise(
        key,
        [holder.owner, 'comment', name],
        `Nothing says why "${brief(name)}: write" is needed.`,
        'Give the reason in a comment.',
      );
    }
  }
}

function* checkJobOrStep(unit: JobOrStep): Generator<Hit> {
  const { node, owner, uses } = unit;
  const shell = scalarAt(nodeAt(node, 'shell') ?? nodeAt(node, 'defaults', 'run', 'shell'));
  if (/^cmd\b/i.test(shell?.text ?? ''))
    yield* advise(
      shell,
      [owner, 'cmd'],
      'A cmd script cannot quote text reliably, and is not analysed.',
      'Use `pwsh` or `bash`.',
    );
  if (actionName(unit) === 'actions/setup-python') {
    yield* advise(
      entryNamed(unit.with, 'pip-install')?.key,
      [owner, 'pip-install'],
      'pip-install puts packages into the runner’s global environment.',
      'Install them into a virtual environment, from a lockfile.',
    );
  }
  const command = REPLACEABLE_ACTIONS.get(actionName(unit));
  if (command)
    yield* advise(
      uses?.at,
      [owner, actionName(unit)],
      `The runner’s own ${command} does what ${actionName(unit)} does.`,
      `Call \`${command}\` in a \`run:\` step.`,
    );
  if (uses?.kind === 'local' && uses.fromWorkspace && uses.path) {
    yield* advise(
      uses.at,
      [owner, uses.path],
      `${brief(uses.at.text)} can be named with $/, which does not depend on what is checked out.`,
      'Write `$/` for `./`, unless the workflow must run on GitHub Enterprise Server.',
    );
  }
}

function* checkSecretUses(model: WorkflowModel): Generator<Hit> {
  const withoutEnvironment = model.jobs.filter(({ node, uses }) => !uses && !nodeAt(node, 'environment'));
  const keys = new Set(withoutEnvironment.map(({ key, owner }) => `${key.source.path} ${owner}`));
  for (const { owner, interpolation } of findExpressions(model, /secrets/i)) {
    const names = subexpressions(interpolation.expression).map(dottedName);
    const secret = names.find((name) => name?.startsWith('secrets.') && name !== 'secrets.github_token');
    if (!secret || !keys.has(`${interpolation.scalar.source.path} ${owner}`)) continue;
    yield* advise(
      toSpan(interpolation),
      [owner, secret],
      `${brief(secret)} is used outside an environment, so a workflow on any branch can read it.`,
      'Move it to an environment that only trusted branches may use.',
    );
  }
}

export const hygiene = defineRule({
  id: 'workflow/hygiene',
  severity: 'info',
  summary: 'Workflow hygiene',
  why: 'None of these is a flaw by itself. Each makes a workflow harder to review, or a flaw elsewhere more costly.',
  remedy: 'Follow the advice in the finding.',
  details:
    'It reports a workflow with no `name` or no `concurrency`, a write permission with no comment, a secret that is used outside an environment, `shell: cmd`, the `pip-install` input, an action that the runner’s own tools replace, and `./` where `$/` would do.',
  optIn: true,
  examples: {
    bad: exampleSteps('push', '- run: make'),
    good: exampleWorkflow(
      'name: Build',
      'on: push',
      'concurrency: build-${{ github.ref }}',
      'jobs:',
      '  build:',
      '    uses: $/.github/workflows/build.yml',
    ),
  },
  zizmor: [
    'anonymous-definition',
    'concurrency-limits',
    'undocumented-permissions',
    'secrets-outside-env',
    'misfeature',
    'superfluous-actions',
    'self-repository',
  ],
  *check(model) {
    for (const workflow of model.workflows) yield* checkWorkflow(workflow);
    for (const unit of [...model.jobs, ...model.steps]) yield* checkJobOrStep(unit);
    yield* checkSecretUses(model);
  },
});
