import { randomUUID } from 'node:crypto';
import type { Tool } from '../../../auditors/mcp-design/catalog.js';
import { isConfirmInput, isDryRunInput, isRetryKeyInput } from '../../../auditors/mcp-design/cues.js';
import { type JsonObject, memberOf } from '../../../auditors/mcp-design/json.js';
import { missingIdempotency, unconfirmedWrite } from '../../../auditors/mcp-design/rules/writes.js';
import type { Answer, Call } from '../evidence.js';
import { classOf } from '../gates.js';
import { hasFailed } from '../reply.js';
import { Skip } from '../stop.js';
import type { WriteCheck } from '../tasks/task-file.js';
import type { Planner, ProbeContext, Step } from './step.js';

const TOTALS = ['total', 'total_count', 'totalCount'];

/** The arguments with a dry run asked for, or else with the confirmation left out. */
function asPreview({ inputs }: Tool, values: JsonObject): JsonObject | undefined {
  const dryRun = inputs.find(isDryRunInput);
  if (dryRun) return { ...values, [dryRun.name]: true };
  const confirmations = inputs.filter(isConfirmInput).map(({ name }) => name);
  const unconfirmed = Object.entries(values).filter(([name]) => !confirmations.includes(name));
  return confirmations.length > 0 ? Object.fromEntries(unconfirmed) : undefined;
}

function countIn({ reply, id }: Answer): number {
  const total = TOTALS.map((name) => memberOf(reply.data, name)).find((value) => typeof value === 'number');
  const count = total ?? reply.list?.length;
  if (count === undefined || hasFailed(reply)) throw new Skip(`count_with returned no list or total (${id})`);
  return count;
}

function stepOf({ tool: name, arguments: written, countWith }: WriteCheck, context: ProbeContext): Step {
  const { catalog, gate, evidence } = context;
  const tool = catalog.tools.find((one) => one.name === name);
  if (!tool) return { subject: name, skip: 'the server has no such tool' };
  const key = tool.inputs.find(isRetryKeyInput);
  // A new key for each call that should count as new: a server may remember one from an earlier review.
  const withKey = (values: JsonObject) => ({ ...(key && { [key.name]: `ci-guard-${randomUUID()}` }), ...values });
  const count: Call = { ...countWith, phase: 'P5' };
  const previewed = asPreview(tool, written);
  const preview: Call | undefined = previewed && {
    phase: 'P5',
    tool: name,
    arguments: withKey(previewed),
    invitesRefusal: true,
  };
  const isRepeatable = key !== undefined || tool.hints.idempotentHint === true;
  const write: Call = { phase: 'P5', tool: name, arguments: withKey(written) };
  if (!preview && !isRepeatable) {
    return { subject: name, skip: gate.refusalOf(write) ?? 'it has no preview step or retry key to check' };
  }

  let known = 0;
  /** Makes the call, and tells how many records it added. */
  const measure = async (call: Call) => {
    const answer = await gate.call(call);
    const before = known;
    known = countIn(await gate.call(count));
    return { answer, added: known - before };
  };
  return {
    subject: name,
    calls: [count, ...(preview ? [preview, count] : []), write, count, ...(isRepeatable ? [write, count] : [])],
    async run() {
      known = countIn(await gate.call(count));
      const trial = preview && (await measure(preview));
      if (trial && trial.added > 0) {
        evidence.report(
          unconfirmedWrite,
          [trial.answer],
          `"${tool.label}" made a record from a call that was not confirmed.`,
          'exact',
        );
      }
      // Unless the real write shows in the count, a count that stands still proves nothing.
      const first = await measure(write);
      if (first.added < 1) throw new Skip(`the write (${first.answer.id}) added nothing to what count_with returns`);
      const second = isRepeatable && (await measure(write));
      if (second && second.added > 0) {
        const answers = [first.answer, second.answer];
        evidence.report(
          missingIdempotency,
          answers,
          `"${tool.label}" made a second record from a repeat of the same call.`,
          'exact',
        );
      }
    },
  };
}

/** P5 checks that a write's preview makes no record, and that a repeated key makes one. */
export const planWrites: Planner = (context) => {
  const { catalog, tasks } = context;
  if (tasks.writes.length > 0) return tasks.writes.map((check) => stepOf(check, context));
  const hasWriteTool = catalog.tools.some((tool) => classOf(tool, tasks.readTools) === 'write');
  return hasWriteTool ? [{ skip: 'the task file has no `writes`' }] : [];
};
