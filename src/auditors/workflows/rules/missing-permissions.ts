import { getOrCreate, memoize } from '../../../core/collections.js';
import { compareText } from '../../../core/location.js';
import { decline, type Declined, type Fix } from '../../../core/rule.js';
import { plural } from '../../../core/wording.js';
import { brief, defineRule, exampleJob } from '../define-rule.js';
import { addUnder } from '../fixes/edits.js';
import type { Action, Job, Step } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import { listCommands } from '../model/scripts.js';
import { listInheritingJobs } from '../queries.js';

type Grant = readonly [scope: string, level: 'read' | 'write'];

/** The grants that some steps need, or the name of an action or a command whose needs are unknown. */
type Needs = readonly Grant[] | string;

const JOB_TOKEN = /github\.token|secrets\.github_token/i;

const MAX_CALL_DEPTH = 10;

const write = (...scopes: string[]): Grant[] => scopes.map((scope) => [scope, 'write']);

const read = (...scopes: string[]): Grant[] => scopes.map((scope) => [scope, 'read']);

/** What actions need of the job's token, by their own documentation. `[]` means only to read contents. */
const ACTION_GRANTS: readonly (readonly [RegExp, readonly Grant[]])[] = [
  [
    /^actions\/(?:checkout|setup-[\w-]+|cache(?:\/\w+)?|upload-artifact|upload-pages-artifact|dependency-review-action)$/,
    [],
  ],
  [/^actions\/download-artifact$/, read('actions')],
  [/^actions\/configure-pages$/, read('pages')],
  [/^actions\/deploy-pages$/, write('pages', 'id-token')],
  [/^actions\/labeler$/, write('pull-requests')],
  [/^actions\/(?:stale|first-interaction)$/, write('issues', 'pull-requests')],
  [/^actions\/attest(?:-[\w-]+)?$/, write('attestations', 'id-token')],
  [/^github\/codeql-action\//, [...write('security-events'), ...read('actions')]],
  [/^(?:softprops\/action-gh-release|ncipollo\/release-action|goreleaser\/goreleaser-action)$/, write('contents')],
  [/^(?:peaceiris\/actions-gh-pages|stefanzweifel\/git-auto-commit-action|endbug\/add-and-commit)$/, write('contents')],
  [
    /^(?:peter-evans\/create-pull-request|changesets\/action|googleapis\/release-please-action)$/,
    write('contents', 'pull-requests'),
  ],
  [/^dorny\/paths-filter$/, read('pull-requests')],
  [
    /^(?:[\w-]+\/setup-[\w-]+|pnpm\/action-setup|swatinem\/rust-cache|dtolnay\/rust-toolchain|codecov\/codecov-action)$/,
    [],
  ],
  [/^docker\/(?:setup-[\w-]+|metadata-action|build-push-action)$/, []],
];

/** What command lines need of the token. The first match counts. */
const COMMAND_GRANTS: readonly (readonly [RegExp, readonly Grant[]])[] = [
  [/^git (?:\S+ ){0,6}push\b/, write('contents')],
  [/^gh release (?:view|list|download)\b/, []],
  [/^gh release\b/, write('contents')],
  [/^gh pr (?:view|list|diff|checkout)\b/, read('pull-requests')],
  [/^gh pr merge\b/, write('contents', 'pull-requests')],
  [/^gh pr (?:create|edit|comment|review|close|ready|reopen)\b/, write('pull-requests')],
  [/^gh issue (?:view|list)\b/, read('issues')],
  [/^gh (?:issue|label)\b/, write('issues')],
  [/^gh (?:run|workflow) (?:view|list|download|watch)\b/, read('actions')],
  [/^gh (?:run|workflow|cache)\b/, write('actions')],
];

/** A cache, without which actions that each call the next many times would take exponential time. */
const needsByAction = memoize<WorkflowProject, Map<Action, Needs>>(() => new Map());

const sourceText = ({ node }: Step): string => node.source.text.slice(node.start, node.end);

function findStepNeeds(step: Step, project: WorkflowProject, depth: number): Needs {
  const { uses } = step;
  if (uses?.kind === 'remote') return ACTION_GRANTS.find(([name]) => name.test(uses.name))?.[1] ?? uses.written;
  if (uses) {
    const callee = project.callees.get(uses);
    const isKnown = callee?.kind === 'action' && callee.steps.length > 0 && depth < MAX_CALL_DEPTH;
    return isKnown
      ? getOrCreate(needsByAction(project), callee, () => findNeeds(callee.steps, project, depth + 1))
      : uses.at.text;
  }
  const commands = listCommands(step, /\b(?:gh|git)\b/).filter(
    ({ program, line }) => program === 'gh' || line.includes(' push'),
  );
  const grants = commands.map(({ line }) => COMMAND_GRANTS.find(([pattern]) => pattern.test(line))?.[1]);
  const unknown = commands.find(({ program }, index) => program === 'gh' && !grants[index]);
  if (unknown) return `gh ${unknown.args[0]?.text ?? ''}`;
  return commands.length === 0 && JOB_TOKEN.test(sourceText(step))
    ? 'a script that is given the token'
    : grants.flatMap((one) => one ?? []);
}

function findNeeds(steps: readonly Step[], project: WorkflowProject, depth: number): Needs {
  const needs = steps.map((step) => findStepNeeds(step, project, depth));
  return needs.find((need) => typeof need === 'string') ?? [...new Set((needs as (readonly Grant[])[]).flat())];
}

function addPermissions(job: Job, project: WorkflowProject): Fix | Declined {
  const needs = job.uses ? 'the workflow that it calls' : findNeeds(job.steps, project, 0);
  if (typeof needs === 'string') return decline(`The permissions that ${needs} needs are not known.`);
  // Reading contents costs nothing, and a setup action or a script may count on it unseen.
  const levels = new Map<string, string>([['contents', 'read']]);
  for (const [scope, level] of needs) if (levels.get(scope) !== 'write') levels.set(scope, level);
  const pairs = [...levels].sort(([a], [b]) => compareText(a, b));
  const edit = addUnder(job.node, 'permissions', pairs, { name: 'steps' });
  if (!edit) return decline('The job is put together from anchors.');
  return {
    title: `Limit the token to ${pairs.map((pair) => pair.join(': ')).join(', ')}`,
    edits: [edit],
    unsafe: true,
  };
}

export const missingPermissions = defineRule({
  id: 'workflow/missing-permissions',
  severity: 'warn',
  summary: 'Missing token permissions',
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
      for (const job of listInheritingJobs(workflow)) {
        const { key, owner } = job;
        yield {
          at: key,
          message: `Neither job "${brief(owner)}" nor its workflow sets permissions, so its token gets the repository’s default.`,
          identity: [owner],
          fix: () => addPermissions(job, model),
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
