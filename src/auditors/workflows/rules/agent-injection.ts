import type { Severity } from '../../../core/severity.js';
import type { Span } from '../../../core/source-file.js';
import {
  describeRoute,
  isUnguarded,
  joinSentences,
  tracePath,
  type TriggeredHit,
  UNKNOWN_ENVIRONMENT,
} from '../attacks.js';
import { withExposure } from '../base-comparison.js';
import { AGENT_ACTIONS, type AgentTools } from '../data/agents.js';
import { defineRule, exampleSteps } from '../define-rule.js';
import type { JobVisit, StepVisit } from '../flow/facts.js';
import { findAgentProgram } from '../flow/shell/effects.js';
import { Guard, isOutsider, type Origin } from '../flow/taint.js';
import { HOLE, knownText, type Value } from '../flow/value.js';
import { mayWriteToRepository } from '../model/definitions.js';
import { toSpan } from '../model/scripts.js';
import { actionName } from '../model/uses.js';
import type { WorkflowModel } from '../queries.js';

/** A step or a command that starts an AI agent. */
interface AgentLaunch {
  readonly at: Span;
  readonly name: string;
  /** Someone without write access can start it. */
  readonly isOpen: boolean;
  readonly tools: AgentTools;
  readonly prompt: readonly Value[];
}

/** Events that come with nothing for an agent to look up. */
const WITHOUT_THREAD = new Set(['fork', 'watch', 'workflow_run']);
const POINTS_AT_THREAD = /\b(?:issues?|pull[ _-]?requests?|pr|comments?|discussions?|diff|review|triage)\b|^\s*\//i;

function listLaunches(visit: StepVisit): AgentLaunch[] {
  const { step, agentCommands } = visit;
  const agent = AGENT_ACTIONS.get(actionName(step));
  if (agent && step.uses) {
    const input = (name: string) => knownText(visit.input(name));
    const prompt = agent.prompts.flatMap((name) => visit.input(name) ?? []);
    return [{ at: step.uses.at, name: agent.name, isOpen: agent.isOpen(input), tools: agent.tools(input), prompt }];
  }
  return agentCommands.flatMap((command) => {
    const { site, args, input } = command;
    const program = findAgentProgram(command);
    if (!program) return [];
    const tools = program.tools(
      args.map(({ text }, index) => (isPrompt(text, args[index - 1]?.text) ? '' : text)).join(' '),
      (name) => knownText(visit.variable(name)),
    );
    const prompt = [...args.map(({ value }) => value), ...(input ? [input] : [])];
    return { at: toSpan(site), name: program.name, isOpen: true, tools, prompt };
  });
}

/** Tells a prompt from an option, since a prompt can name a tool without granting it. */
function isPrompt(text: string, previous = ''): boolean {
  const listsTools = [previous, text].some((word) =>
    /^--(?:allow(?:ed-?)?-?tool|deny-tool|available|excluded|settings)/i.test(word),
  );
  return text.includes(' ') && !listsTools && !/^\w+\([^]*\)$/.test(text);
}

/** The outsider's text that is in the prompt, or in a variable that the prompt names. */
function findOutsiderText({ prompt }: AgentLaunch, visit: StepVisit): Origin | undefined {
  const names = prompt.flatMap((value) => knownText(value).match(/\b[A-Z][A-Z\d_]{2,60}\b/g) ?? []);
  const variables = [...new Set(names)].map((name) => visit.variable(name.toLowerCase()));
  return [...prompt, ...variables].flatMap((value) => value?.origins ?? []).find(isOutsider);
}

/** Whether the agent reads the issue or pull request itself. With no visible prompt it does, by default. */
function fetchesThread({ prompt }: AgentLaunch, { activation }: StepVisit): boolean {
  const text = prompt.map(knownText).join('\n');
  return !WITHOUT_THREAD.has(activation.event) && (text === '' || text.includes(HOLE) || POINTS_AT_THREAD.test(text));
}

function checkLaunch(launch: AgentLaunch, visit: StepVisit, { permissions }: JobVisit): TriggeredHit | undefined {
  const { at, name, tools } = launch;
  const { step, activation } = visit;
  const origin = findOutsiderText(launch, visit);
  const isOpen = launch.isOpen && isUnguarded(activation.guards.map((way) => way & ~Guard.environment));
  if (tools === 'none' || !(origin ?? (isOpen && fetchesThread(launch, visit)))) return undefined;
  const hit = { at, trigger: activation.trigger, identity: [step.owner, name], ...tracePath(at, origin, activation) };
  const route = origin ? ` (${describeRoute(origin)})` : '';
  if (!isOpen) {
    return {
      ...hit,
      severity: 'info',
      message: `Only trusted users can start ${name} here, but its prompt holds text that an outsider writes${route}.`,
    };
  }
  const who = activation.guards.every((way) => way & Guard.merged) ? 'anyone whose pull request is merged' : 'anyone';
  const start = `On ${activation.event}, ${who} can start ${name}, which reads their text${route}`;
  const isPastGates = isUnguarded(activation.guards);
  const report = (severity: Severity, message: string): TriggeredHit => ({
    ...hit,
    severity: isPastGates || severity === 'info' ? severity : 'warn',
    message: joinSentences(message, isPastGates ? undefined : UNKNOWN_ENVIRONMENT.mitigation),
  });
  if (tools === 'broad') return report('error', `${start} and may run any command.`);
  if (tools === 'default') return report('warn', `${start} and may run any command, unless its settings forbid that.`);
  return mayWriteToRepository(permissions)
    ? report('warn', `${start} and has tools, in a job whose token may write.`)
    : report('info', `${start}. Its tools are limited and the job’s token only reads.`);
}

export function* findAgentInjections({ facts }: WorkflowModel): Generator<TriggeredHit> {
  for (const job of facts.jobs) {
    for (const visit of job.activation.privileged ? job.steps : []) {
      yield* listLaunches(visit).flatMap((launch) => checkLaunch(launch, visit, job) ?? []);
    }
  }
}

const assistant = (...inputs: string[]) =>
  exampleSteps(
    'issues',
    '- uses: anthropics/claude-code-action@v1',
    '  with:',
    ...inputs,
    '    claude_args: --allowedTools Bash',
    '    prompt: Reproduce the bug in issue ${{ github.event.issue.number }}.',
  );

export const agentInjection = defineRule({
  id: 'workflow/agent-injection',
  severity: 'error',
  summary: 'Prompt injection in an AI agent',
  why: 'A model cannot be relied on to tell its instructions from the text that it reads. Whoever writes the issue can steer the agent, and through its tools reach the job’s token and secrets.',
  remedy:
    'Let only users with write access start the agent. If everyone must, allow only the few commands that it needs, in a job with a read-only token, and let another job check and apply its answer.',
  details: [
    'It knows the commands of Claude Code, Codex, Gemini CLI, Qwen Code, Copilot CLI, Cursor, OpenCode, Aider, Goose, Amp, Droid, Cline and Kiro; the actions for Claude Code, Codex, Gemini CLI, Qwen Code, OpenCode and Droid; and actions/ai-inference. Moving the text to `env:` fixes nothing, since the agent reads it either way.',
    'It is an error when the agent may run any command. Allowing an interpreter or a package runner with any arguments, as in `Bash(python:*)` or `Bash(npx:*)`, counts as that. It is a warning when its tools are limited but the token may write, or when it has a shell only by default, since settings files are not read. It is info when the token only reads, or when a gate holds but an outsider’s text is in the prompt. A label that an issue form applies is no gate.',
  ].join('\n\n'),
  examples: {
    bad: assistant('    github_token: ${{ github.token }}', "    allowed_non_write_users: '*'"),
    good: assistant(),
  },
  tags: ['CWE-1427'],
  check: withExposure(findAgentInjections),
});
