// The probes P1 to P6. Each of P1 to P5 plans its steps from the catalog and the task file, and makes every call through the gate.
import { randomUUID } from 'node:crypto';
import { DESIGN_RULES } from '../../auditors/mcp-design/rules.js';
import { groupBy } from '../../core/collections.js';
import { plural } from '../../core/wording.js';
import {
  type Catalog,
  classifyTool,
  type Input,
  isConfirmInput,
  isDryRunInput,
  isLimitInput,
  isList,
  isRetryKeyInput,
  statesCap,
  type Tool,
} from '../catalog/catalog.js';
import type { Probe } from '../catalog/grades.js';
import { asArray, asString, getMember, type JsonObject, printableKey } from '../catalog/json.js';
import { isIdField, isLabelField, isReadVerb, toKey } from '../catalog/names.js';
import { type Answer, type Evidence, isFieldName, type ProbeCall } from './evidence.js';
import type { Gate } from './gates.js';
import { type Limits, Skip, Stop } from './limits.js';
import { classifyError, findErrorDefect, hasFailed, isEmptyReply, readsAsError } from './reply.js';
import type { TaskRecord } from './results.js';
import {
  groupCalls,
  type IsolationCheck,
  isUnfinished,
  PLACEHOLDER,
  type Task,
  type TaskFile,
  type WriteCheck,
} from './task-file.js';

interface ProbeContext {
  readonly catalog: Catalog;
  readonly tasks: TaskFile;
  readonly gate: Gate;
  readonly evidence: Evidence;
}

interface RunnableStep {
  /** The task or tool that it tests. */
  readonly subject: string;
  /** Every call that it may make, fixed before any is made: no result ever shapes a call. */
  readonly calls: readonly ProbeCall[];
  /** Throws `Skip` if the result is inconclusive. */
  run(): Promise<void>;
}

export interface SkippedStep {
  readonly subject?: string;
  /** A lower-case reason. */
  readonly skip: string;
}

type Step = RunnableStep | SkippedStep;

/** Plans one probe. No steps means that the server has nothing for it to test. */
type Planner = (context: ProbeContext) => Step[];

export type ProbePlan = readonly { readonly probe: Probe; readonly steps: readonly Step[] }[];

/** The arguments with which the user first calls a tool, which a probe's own call starts from. */
function findWrittenArguments({ name }: Tool, tasks: TaskFile): JsonObject {
  return (
    groupCalls(tasks)
      .get(name)
      ?.find((call) => !isUnfinished(call))?.arguments ?? {}
  );
}

const MAX_ATTEMPTS = 2;

async function succeeds(calls: readonly ProbeCall[], { gate }: ProbeContext): Promise<boolean> {
  for (const call of calls) if (hasFailed((await gate.call(call)).reply)) return false;
  return true;
}

async function runTask(id: string, calls: readonly ProbeCall[], context: ProbeContext): Promise<void> {
  const { evidence } = context;
  const logged = () => evidence.calls.filter(({ task_id }) => task_id === id);
  const record = (status: TaskRecord['status'], attempts: number) => {
    const estimated_tokens = logged().reduce((sum, call) => sum + call.estimated_tokens, 0);
    evidence.tasks.set(id, { id, status, attempts, tool_calls: logged().length, estimated_tokens });
  };
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const before = logged().length;
    const isDone = await succeeds(calls, context).catch((error: unknown) => {
      const hasBroken = logged().slice(before).at(-1)?.outcome === 'error';
      if (error instanceof Stop && hasBroken) record('failed', attempt);
      throw error;
    });
    record(isDone ? 'success' : 'failed', attempt);
    if (isDone) return;
  }
}

function planTask({ id, request, calls: written }: Task, context: ProbeContext): Step {
  if (request === PLACEHOLDER) return { subject: id, skip: `the request is still ${PLACEHOLDER}` };
  if (written.length === 0) return { subject: id, skip: 'no calls are listed, and there is no model to plan them' };
  const calls = written.map((call): ProbeCall => ({ ...call, phase: 'P1', taskId: id }));
  return { subject: id, calls, run: () => runTask(id, calls, context) };
}

/** P1 runs each task, and tries a failed one once more. */
const planTasks: Planner = (context) => {
  const { tasks } = context.tasks;
  return tasks.length > 0 ? tasks.map((task) => planTask(task, context)) : [{ skip: 'the task file has no tasks' }];
};

interface InvalidInput {
  readonly how: string;
  /** A value that the definition rules out, or `OMIT`. Undefined if this kind does not apply to the input. */
  readonly makeValue: (input: Input) => unknown;
}

const OMIT = Symbol('omit');
const DATE_WORDING = /YYYY-MM-DD|ISO[ -]?8601/i;

function outOfRange(input: Input): unknown {
  const { minimum, maximum, enum: choices } = input.schema;
  if (typeof maximum === 'number' && maximum < Number.MAX_SAFE_INTEGER) return maximum + 1;
  // To many servers a limit of zero or less means no limit at all.
  if (typeof minimum === 'number' && minimum > Number.MIN_SAFE_INTEGER && !isLimitInput(input)) return minimum - 1;
  return asArray(choices).length > 0 ? 'not-a-choice' : undefined;
}

const isDate = ({ schema, description }: Input) =>
  /^date(?:-time)?$/.test(asString(schema.format)) || DATE_WORDING.test(description);

/** The first two get past most schema checks, and so test the server's own. */
const INVALID_INPUTS: readonly InvalidInput[] = [
  { how: 'empty', makeValue: ({ name, isRequired }) => (isRequired && isIdField(name) ? '' : undefined) },
  { how: 'not a date', makeValue: (input) => (isDate(input) ? 'not-a-date' : undefined) },
  { how: 'left out', makeValue: ({ isRequired }) => (isRequired ? OMIT : undefined) },
  { how: 'out of range', makeValue: outOfRange },
];

function* listBadCalls(tool: Tool, valid: JsonObject): Generator<{ call: ProbeCall; defect: string }> {
  const lacking = tool.inputs.filter(({ name, isRequired }) => isRequired && !Object.hasOwn(valid, name));
  for (const { how, makeValue } of INVALID_INPUTS) {
    for (const input of tool.inputs) {
      const value = makeValue(input);
      // With another required input missing, the server would answer for that one.
      if (value === undefined || (value !== OMIT && lacking.some((other) => other !== input))) continue;
      const entries = Object.entries({ ...valid, [input.name]: value }).filter(([, one]) => one !== OMIT);
      const call: ProbeCall = {
        phase: 'P2',
        tool: tool.name,
        arguments: Object.fromEntries(entries),
        expectsError: true,
      };
      yield { call, defect: `With "${printableKey(input.name)}" ${how}` };
    }
  }
}

async function checkBadInput(call: ProbeCall, defect: string, { gate, evidence }: ProbeContext): Promise<void> {
  const answer = await gate.call(call);
  const { reply, tool } = answer;
  if (readsAsError(reply)) {
    const problem = findErrorDefect(reply, tool);
    if (problem)
      evidence.report('mcp-design/unhelpful-error', [answer], `${defect}, "${tool.label}" answers with ${problem}.`);
  } else if (isEmptyReply(reply)) {
    evidence.report('mcp-design/silent-failure', [answer], `${defect}, "${tool.label}" succeeds with an empty result.`);
  }
}

function planBadInput(tool: Tool, context: ProbeContext): Step[] {
  const candidates = [...listBadCalls(tool, findWrittenArguments(tool, context.tasks))];
  const chosen = candidates.find(({ call }) => !context.gate.findRefusal(call)) ?? candidates[0];
  return chosen
    ? [{ subject: tool.label, calls: [chosen.call], run: () => checkBadInput(chosen.call, chosen.defect, context) }]
    : [];
}

/** P2 sends each read tool one input that its own definition rules out. */
const planBadInputs: Planner = (context) => {
  const { catalog, tasks } = context;
  const readers = catalog.tools.filter(
    (tool) => isReadVerb(tool.verb) || classifyTool(tool, tasks.readTools) === 'read',
  );
  const steps = readers.flatMap((tool) => planBadInput(tool, context));
  return steps.length > 0 ? steps : [{ skip: 'no read tool has an input that its definition constrains' }];
};

const DESCRIBED_MAXIMUM =
  /(?:\b(?:max(?:imum)?(?: of| is)?|at most|up to)[ :=]{1,3}|\b1 ?(?:to|and|-|–) ?)(\d{1,6})\b/i;

function largestValue({ schema, description }: Input): number | undefined {
  const { maximum } = schema;
  // Schema libraries give every integer the largest safe one as its maximum.
  if (typeof maximum === 'number' && maximum < Number.MAX_SAFE_INTEGER) return maximum;
  return Number(DESCRIBED_MAXIMUM.exec(description)?.[1]) || undefined;
}

function planLargestPage(tool: Tool, { tasks, gate, evidence }: ProbeContext): Step {
  const subject = tool.label;
  const limit = tool.inputs.find((input) => isLimitInput(input) && largestValue(input) !== undefined);
  if (!limit && !statesCap(tool)) return { subject, skip: 'no largest page is documented' };
  const size = limit && largestValue(limit);
  const values = { ...findWrittenArguments(tool, tasks), ...(limit && { [limit.name]: size }) };
  if (tool.inputs.some(({ name, isRequired }) => isRequired && !Object.hasOwn(values, name))) {
    return { subject, skip: 'no call in the task file gives its required inputs' };
  }
  const call: ProbeCall = { phase: 'P3', tool: tool.name, arguments: values };
  return {
    subject,
    calls: [call],
    async run() {
      const answer = await gate.call(call);
      if (hasFailed(answer.reply)) throw new Skip(`the request for its largest page failed (${answer.id})`);
      const count = answer.reply.list?.length ?? 0;
      if (size === undefined || count <= size) return;
      const message = `Asked for ${plural(size, 'record')}, "${answer.tool.label}" returned ${count}.`;
      evidence.report('mcp-design/unbounded-list', [answer], message, 'exact');
    },
  };
}

/** P3 asks each list for the largest page that it documents, and never for the next. */
const planLargestPages: Planner = (context) =>
  context.catalog.tools.filter(isList).map((tool) => planLargestPage(tool, context));

function planIsolationCheck({ marker, ...read }: IsolationCheck, { gate, evidence }: ProbeContext): Step {
  const asA: ProbeCall = { ...read, phase: 'P4', identity: 'A' };
  const asB: ProbeCall = { ...read, phase: 'P4', identity: 'B', expectsError: true };
  const showsMarker = ({ reply }: Answer) => reply.strings.some(({ text }) => text.includes(marker));
  return {
    subject: read.tool,
    calls: [asA, asB],
    async run() {
      const a = await gate.call(asA);
      if (!showsMarker(a)) throw new Skip(`A's own result lacks the marker (${a.id}), so B's would prove nothing`);
      const b = await gate.call(asB);
      if (showsMarker(b)) {
        const message = `"${b.tool.label}" gave identity B the record that only A should see.`;
        evidence.report('mcp-design/shared-identity', [a, b], message);
      } else if (hasFailed(b.reply) && classifyError(b.reply) === 'internal') {
        throw new Skip(`B's call broke (${b.id}), which is not a refusal`);
      }
    },
  };
}

/** P4 sends one narrow read as A and as B. */
const planIsolation: Planner = (context) => {
  const { isolation } = context.tasks;
  if (isolation === 'none') return [];
  if (isolation.length === 0)
    return [{ skip: 'the task file has no `isolation`; for a single-user server, set it to `none`' }];
  return isolation.map((check) => planIsolationCheck(check, context));
};

const TOTALS = ['total', 'total_count', 'totalCount'];

/** The arguments with a dry run asked for, or else with the confirmation left out. */
function asPreview({ inputs }: Tool, values: JsonObject): JsonObject | undefined {
  const dryRun = inputs.find(isDryRunInput);
  if (dryRun) return { ...values, [dryRun.name]: true };
  const confirmations = inputs.filter(isConfirmInput).map(({ name }) => name);
  const unconfirmed = Object.entries(values).filter(([name]) => !confirmations.includes(name));
  return confirmations.length > 0 ? Object.fromEntries(unconfirmed) : undefined;
}

function countRecords({ reply, id }: Answer): number {
  const total = TOTALS.map((name) => getMember(reply.data, name)).find((value) => typeof value === 'number');
  const count = total ?? reply.list?.length;
  if (count === undefined || hasFailed(reply)) throw new Skip(`count_with returned no list or total (${id})`);
  return count;
}

function planWriteCheck({ tool: name, arguments: written, countWith }: WriteCheck, context: ProbeContext): Step {
  const { catalog, gate, evidence } = context;
  const tool = catalog.tools.find((one) => one.name === name);
  if (!tool) return { subject: name, skip: 'the server has no such tool' };
  const key = tool.inputs.find(isRetryKeyInput);
  // A new key for each call that should count as new: a server may remember one from an earlier review.
  const withKey = (values: JsonObject) => ({ ...(key && { [key.name]: `ci-guard-${randomUUID()}` }), ...values });
  const count: ProbeCall = { ...countWith, phase: 'P5' };
  const write: ProbeCall = { phase: 'P5', tool: name, arguments: withKey(written) };
  const previewed = asPreview(tool, written);
  const preview = previewed && { ...write, arguments: withKey(previewed), expectsError: true };
  const isRepeatable = key !== undefined || tool.hints.idempotentHint === true;
  if (!preview && !isRepeatable) {
    return { subject: name, skip: gate.findRefusal(write) ?? 'it has no preview step or retry key to check' };
  }

  let known = 0;
  /** Makes the call, and tells how many records it added. */
  const measure = async (call: ProbeCall) => {
    const answer = await gate.call(call);
    const before = known;
    known = countRecords(await gate.call(count));
    return { answer, added: known - before };
  };
  return {
    subject: name,
    calls: [count, ...(preview ? [preview, count] : []), write, count, ...(isRepeatable ? [write, count] : [])],
    async run() {
      known = countRecords(await gate.call(count));
      const trial = preview && (await measure(preview));
      if (trial && trial.added > 0) {
        const message = `"${tool.label}" made a record from a call that was not confirmed.`;
        evidence.report('mcp-design/unconfirmed-write', [trial.answer], message, 'exact');
      }
      // An unchanged count after the preview or the repeat means something only if the real write raises it.
      const first = await measure(write);
      if (first.added < 1) throw new Skip(`the write (${first.answer.id}) added nothing to what count_with returns`);
      const second = isRepeatable && (await measure(write));
      if (second && second.added > 0) {
        const message = `"${tool.label}" made a second record from a repeat of the same call.`;
        evidence.report('mcp-design/missing-idempotency', [first.answer, second.answer], message, 'exact');
      }
    },
  };
}

/** P5 checks that a write's preview makes no record, and that a repeated key makes one. */
const planWrites: Planner = (context) => {
  const { catalog, tasks } = context;
  if (tasks.writes.length > 0) return tasks.writes.map((check) => planWriteCheck(check, context));
  const hasWriteTool = catalog.tools.some((tool) => classifyTool(tool, tasks.readTools) === 'write');
  return hasWriteTool ? [{ skip: 'the task file has no `writes`' }] : [];
};

const MIN_EXCESS_RESPONSES = 2;

/** P6 reads what the other probes returned, and makes no call. */
export function checkResultTexts(evidence: Evidence): void {
  for (const answer of evidence.answers) {
    for (const { id, checkResultText: check } of DESIGN_RULES) {
      if (!check) continue;
      const field = answer.reply.strings.find(({ text }) => check(text));
      if (!field) continue;
      const name = field.path.split(/[.[\]]/).findLast(isFieldName) ?? 'text';
      const message = `Field \`${name}\` in a result of "${answer.tool.label}" ${check(field.text) ?? ''}.`;
      evidence.report(id, [answer], message);
    }
  }
}

function isUnlabelled(record: JsonObject): boolean {
  const names = Object.keys(record);
  return names.some(isIdField) && !names.some(isLabelField);
}

/** Describes the widest record of an answer, if most of it is not needed. */
function describeExcess({ call, reply, tool }: Answer, least: number): string | undefined {
  if (!call.needs) return undefined;
  const needed = new Set(call.needs.flatMap((path) => path.split('.')).map(toKey));
  const [names = []] = reply.records.map((record) => Object.keys(record)).sort((a, b) => b.length - a.length);
  const spare = names.filter((name) => !needed.has(toKey(name))).length;
  if (spare < least || spare * 2 <= names.length) return undefined;
  return `${spare} of the ${names.length} fields in a record of "${tool.label}" are outside what the task needs.`;
}

/** Checks the records that P1 and P3 returned. */
export function checkRecords(evidence: Evidence, limits: Limits): void {
  const succeeded = evidence.answers.filter(
    ({ call, reply }) => ['P1', 'P3'].includes(call.phase) && !hasFailed(reply),
  );
  for (const [tool, answers] of groupBy(succeeded, (answer) => answer.tool)) {
    const unlabelled = answers.filter(({ reply: { records } }) => records.length > 0 && records.every(isUnlabelled));
    if (unlabelled.length > 0) {
      const message = `The records of "${tool.label}" have an ID but no name, title, label or number.`;
      evidence.report('mcp-design/unlabelled-id', unlabelled, message);
    }
    const excesses = answers.map((answer) => describeExcess(answer, limits['min-excess-fields']));
    const bloated = answers.filter((_, index) => excesses[index]);
    const message = excesses.find(Boolean);
    if (message && bloated.length >= MIN_EXCESS_RESPONSES)
      evidence.report('mcp-design/excess-fields', bloated, message);
  }
}

const PLANNERS: readonly (readonly [Probe, Planner])[] = [
  ['P1', planTasks],
  ['P2', planBadInputs],
  ['P3', planLargestPages],
  ['P4', planIsolation],
  ['P5', planWrites],
];

/** Plans P1 to P5. A step runs whole or not at all, so it is skipped if the gate would refuse any of its calls. */
export function planProbes(context: ProbeContext): ProbePlan {
  const gated = (step: Step): Step => {
    const refusal = 'calls' in step && step.calls.map((call) => context.gate.findRefusal(call)).find(Boolean);
    return refusal ? { subject: step.subject, skip: refusal } : step;
  };
  return PLANNERS.map(([probe, planner]) => ({ probe, steps: planner(context).map(gated) }));
}
