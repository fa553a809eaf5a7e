import { getOrCreate, memoize } from '../../../core/collections.js';
import { compareText } from '../../../core/location.js';
import { decline, type Declined, type Fix } from '../../../core/rule.js';
import { ACTION_GRANTS, COMMAND_GRANTS, type Grant } from '../data/token-scopes.js';
import type { Action, Job, Step } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import { listCommands } from '../model/scripts.js';
import { addUnder } from './edits.js';

const JOB_TOKEN = /github\.token|secrets\.github_token/i;
const MAX_CALL_DEPTH = 10;

/** Grants, or the name of what could not be judged. */
type Needs = readonly Grant[] | string;

/** Actions that each call the next many times would otherwise take exponential time. */
const needsOfActions = memoize<WorkflowProject, Map<Action, Needs>>(() => new Map());

const knownText = ({ node }: Step): string => node.source.text.slice(node.start, node.end);

function needsOf(step: Step, project: WorkflowProject, depth: number): Needs {
  const { uses } = step;
  if (uses?.kind === 'remote') return ACTION_GRANTS.find(([name]) => name.test(uses.name))?.[1] ?? uses.written;
  if (uses) {
    const callee = project.callees.get(uses);
    const isKnown = callee?.kind === 'action' && callee.steps.length > 0 && depth < MAX_CALL_DEPTH;
    return isKnown
      ? getOrCreate(needsOfActions(project), callee, () => needsOfAll(callee.steps, project, depth + 1))
      : uses.at.text;
  }
  const commands = listCommands(step, /\b(?:gh|git)\b/).filter(
    ({ program, line }) => program === 'gh' || line.includes(' push'),
  );
  const grants = commands.map(({ line }) => COMMAND_GRANTS.find(([pattern]) => pattern.test(line))?.[1]);
  const unknown = commands.find(({ program }, index) => program === 'gh' && !grants[index]);
  if (unknown) return `gh ${unknown.args[0]?.text ?? ''}`;
  return commands.length === 0 && JOB_TOKEN.test(knownText(step))
    ? 'a script that is given the token'
    : grants.flatMap((one) => one ?? []);
}

function needsOfAll(steps: readonly Step[], project: WorkflowProject, depth: number): Needs {
  const needs = steps.map((step) => needsOf(step, project, depth));
  return needs.find((need) => typeof need === 'string') ?? [...new Set((needs as (readonly Grant[])[]).flat())];
}

export function permissionsFix(job: Job, project: WorkflowProject): Fix | Declined {
  const needs = job.uses ? 'the workflow that it calls' : needsOfAll(job.steps, project, 0);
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
