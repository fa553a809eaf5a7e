import type { Hit } from '../../../core/rule.js';
import { plural } from '../../../core/wording.js';
import { PRIVILEGED_EVENTS } from '../data/events.js';
import { permissionsFix } from '../fixes/permissions.js';
import { grantsAll, type Workflow, writeScopes } from '../model/definitions.js';
import { defineRule } from './support/define.js';
import { exampleJob, exampleWorkflow } from './support/examples.js';
import { brief } from './support/paths.js';

const inheritors = ({ jobs }: Workflow) => jobs.filter(({ permissions, disabled }) => !permissions && !disabled);

export const missingPermissions = defineRule({
  id: 'workflow/missing-permissions',
  severity: 'warn',
  summary: 'A job’s token has the repository’s default permissions',
  why: 'With no `permissions`, the token gets whatever the repository’s settings say, which in older repositories is write access to nearly everything.',
  remedy: 'Add `permissions: { contents: read }` at the top of the workflow, and give each job what more it needs.',
  fixes: '`ci-guard fix --unsafe` gives each job the permissions that its steps are known to need.',
  details:
    'Reported once for the repository, with the other jobs as related places. A workflow whose only trigger is `workflow_call` is not reported, since its caller sets the limit.',
  examples: {
    bad: exampleJob('push', 'steps:', '  - run: make'),
    good: exampleJob('push', 'permissions:', '  contents: read', 'steps:', '  - run: make'),
  },
  zizmor: ['excessive-permissions'],
  tags: ['CWE-250'],
  *check(model) {
    for (const workflow of model.workflows) {
      const { permissions, triggers } = workflow;
      if (permissions || (triggers.length > 0 && triggers.every(({ event }) => event === 'workflow_call'))) continue;
      for (const job of inheritors(workflow)) {
        const { key, owner } = job;
        yield {
          at: key,
          message: `Neither job "${brief(owner)}" nor its workflow sets permissions, so its token gets the repository’s default.`,
          identity: [owner],
          fix: () => permissionsFix(job, model),
          subject: { key: 'default permissions', label: 'this job sets none either' },
          group: {
            key: [key.source.path],
            message: (count) =>
              `${plural(count, 'job')} set no permissions, nor do their workflows, so their tokens get the repository’s default.`,
          },
        };
      }
    }
  },
});

function* sharedWrites(workflow: Workflow): Generator<Hit> {
  const count = inheritors(workflow).length;
  if (count < 2) return;
  const trigger = workflow.triggers.find(({ event }) => PRIVILEGED_EVENTS.has(event));
  for (const { name, key, value } of writeScopes(workflow.permissions)) {
    yield {
      at: key.source.span(key.start, Math.max(key.end, value.end)),
      severity: trigger ? 'warn' : 'info',
      message: `All ${count} jobs that set no permissions get "${brief(name)}: write"${trigger ? `, and an outsider can start them by ${trigger.event}` : ''}.`,
      identity: ['', name],
    };
  }
}

const twoJobs = (top: string, ...own: string[]) =>
  exampleWorkflow(
    'on: issues',
    `permissions: ${top}`,
    'jobs:',
    '  check:',
    '    uses: $/.github/workflows/check.yml',
    '  reply:',
    ...own,
    '    uses: $/.github/workflows/reply.yml',
  );

export const excessivePermissions = defineRule({
  id: 'workflow/excessive-permissions',
  severity: 'warn',
  summary: 'A token may write more than its job needs',
  why: 'Every action and dependency in a job can use its token. What the token may not do, they cannot do either.',
  remedy: 'Keep the top-level `permissions` read-only, and name each write scope on the job that needs it.',
  details:
    '`write-all` is always a warning. A top-level write scope that two or more jobs inherit is a warning when an outsider can start the workflow, and otherwise info.',
  examples: { bad: twoJobs('{ issues: write }'), good: twoJobs('{}', '    permissions: { issues: write }') },
  zizmor: ['excessive-permissions'],
  tags: ['CWE-250'],
  *check({ workflows, jobs }) {
    for (const { owner, permissions } of [...workflows.map((workflow) => ({ ...workflow, owner: '' })), ...jobs]) {
      if (!permissions || !grantsAll(permissions)) continue;
      const holder = owner ? `job "${brief(owner)}"` : 'this workflow';
      yield {
        at: permissions.value,
        message: `write-all lets the token of ${holder} write to everything that it can reach.`,
        identity: [owner, 'write-all'],
      };
    }
    for (const workflow of workflows) yield* sharedWrites(workflow);
  },
});
