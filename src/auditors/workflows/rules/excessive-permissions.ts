import type { Hit } from '../../../core/rule.js';
import { PRIVILEGED_EVENTS } from '../data/events.js';
import { brief, defineRule, exampleWorkflow } from '../define-rule.js';
import { grantsAll, type Workflow, writeScopes } from '../model/definitions.js';
import { listInheritingJobs } from '../queries.js';

function* checkSharedWrites(workflow: Workflow): Generator<Hit> {
  const count = listInheritingJobs(workflow).length;
  if (count < 2) return;
  const trigger = workflow.triggers.find(({ event }) => PRIVILEGED_EVENTS.has(event));
  for (const { name, key, value } of writeScopes(workflow.permissions)) {
    yield {
      at: key.source.span(key.start, Math.max(key.end, value.end)),
      severity: trigger ? 'warn' : 'info',
      message: `The ${count} jobs that set no permissions get "${brief(name)}: write"${trigger ? `, and an outsider can start them by ${trigger.event}` : ''}.`,
      identity: ['', name],
    };
  }
}

const example = (top: string, ...own: string[]) =>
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
  summary: 'Excessive token permissions',
  why: 'Every action and dependency in a job can use its token. What the token may not do, they cannot do either.',
  remedy: 'Keep the top-level `permissions` read-only, and name each write scope on the job that needs it.',
  details:
    '`write-all` is always a warning. A top-level write scope that two or more jobs inherit is a warning when an outsider can start the workflow, and otherwise info.',
  examples: { bad: example('{ issues: write }'), good: example('{}', '    permissions: { issues: write }') },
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
    for (const workflow of workflows) yield* checkSharedWrites(workflow);
  },
});
