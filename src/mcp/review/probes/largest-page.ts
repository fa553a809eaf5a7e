import type { Tool } from '../../../auditors/mcp-design/catalog.js';
import { isLimitInput, isList, statesCap } from '../../../auditors/mcp-design/cues.js';
import { unboundedList } from '../../../auditors/mcp-design/rules/unbounded-list.js';
import type { Input } from '../../../auditors/mcp-design/schema.js';
import { plural } from '../../../core/wording.js';
import type { Call } from '../evidence.js';
import { hasFailed } from '../reply.js';
import { Skip } from '../stop.js';
import { argumentsFor, type Planner, type ProbeContext, type Step } from './step.js';

const DESCRIBED_MAXIMUM =
  /(?:\b(?:max(?:imum)?(?: of| is)?|at most|up to)[ :=]{1,3}|\b1 ?(?:to|and|-|–) ?)(\d{1,6})\b/i;

function largestValue({ schema, description }: Input): number | undefined {
  const { maximum } = schema;
  // Schema libraries give every integer the largest safe one as its maximum.
  if (typeof maximum === 'number' && maximum < Number.MAX_SAFE_INTEGER) return maximum;
  return Number(DESCRIBED_MAXIMUM.exec(description)?.[1]) || undefined;
}

async function judge(call: Call, size: number | undefined, { gate, evidence }: ProbeContext): Promise<void> {
  const answer = await gate.call(call);
  const { reply, tool } = answer;
  if (hasFailed(reply)) throw new Skip(`the request for its largest page failed (${answer.id})`);
  const count = reply.list?.length ?? 0;
  if (size === undefined || count <= size) return;
  evidence.report(
    unboundedList,
    [answer],
    `Asked for ${plural(size, 'record')}, "${tool.label}" returned ${count}.`,
    'exact',
  );
}

function stepOf(tool: Tool, context: ProbeContext): Step {
  const subject = tool.label;
  const limit = tool.inputs.find((input) => isLimitInput(input) && largestValue(input) !== undefined);
  if (!limit && !statesCap(tool)) return { subject, skip: 'no largest page is documented' };
  const size = limit && largestValue(limit);
  const values = { ...argumentsFor(tool, context.tasks), ...(limit && { [limit.name]: size }) };
  if (tool.inputs.some(({ name, isRequired }) => isRequired && !Object.hasOwn(values, name))) {
    return { subject, skip: 'no call in the task file gives its required inputs' };
  }
  const call: Call = { phase: 'P3', tool: tool.name, arguments: values };
  return { subject, calls: [call], run: () => judge(call, size, context) };
}

/** P3 asks each list for the largest page that it documents, and never for the next. */
export const planLargestPages: Planner = (context) =>
  context.catalog.tools.filter(isList).map((tool) => stepOf(tool, context));
