import type { Tool } from '../../../auditors/mcp-design/catalog.js';
import { isLimitInput } from '../../../auditors/mcp-design/cues.js';
import { itemsOf, type JsonObject, shownKey, textOf } from '../../../auditors/mcp-design/json.js';
import { silentFailure, unhelpfulError } from '../../../auditors/mcp-design/rules/live.js';
import type { Input } from '../../../auditors/mcp-design/schema.js';
import { reads } from '../../../auditors/mcp-design/verbs.js';
import { isIdField } from '../../../auditors/mcp-design/words.js';
import type { Call } from '../evidence.js';
import { classOf } from '../gates.js';
import { errorFault, isEmpty, readsAsError } from './error-quality.js';
import { argumentsFor, type Planner, type ProbeContext, type Step } from './step.js';

interface Spoiler {
  readonly how: string;
  /** A value that the definition rules out, or `OMIT`. Undefined if this spoiler does not fit the input. */
  readonly spoil: (input: Input) => unknown;
}

const OMIT = Symbol('omit');
const DATE_WORDING = /YYYY-MM-DD|ISO[ -]?8601/i;

function outOfRange(input: Input): unknown {
  const { minimum, maximum, enum: choices } = input.schema;
  if (typeof maximum === 'number' && maximum < Number.MAX_SAFE_INTEGER) return maximum + 1;
  // To many servers a limit of zero or less means no limit at all.
  if (typeof minimum === 'number' && minimum > Number.MIN_SAFE_INTEGER && !isLimitInput(input)) return minimum - 1;
  return itemsOf(choices).length > 0 ? 'not-a-choice' : undefined;
}

const isDate = ({ schema, description }: Input) =>
  /^date(?:-time)?$/.test(textOf(schema.format)) || DATE_WORDING.test(description);

/** The first two get past most schema checks, and so test the server's own. */
const SPOILERS: readonly Spoiler[] = [
  { how: 'empty', spoil: ({ name, isRequired }) => (isRequired && isIdField(name) ? '' : undefined) },
  { how: 'not a date', spoil: (input) => (isDate(input) ? 'not-a-date' : undefined) },
  { how: 'left out', spoil: ({ isRequired }) => (isRequired ? OMIT : undefined) },
  { how: 'out of range', spoil: outOfRange },
];

function* badCalls(tool: Tool, sound: JsonObject): Generator<{ call: Call; fault: string }> {
  const lacking = tool.inputs.filter(({ name, isRequired }) => isRequired && !Object.hasOwn(sound, name));
  for (const { how, spoil } of SPOILERS) {
    for (const input of tool.inputs) {
      const value = spoil(input);
      // With another required input missing, the server would answer for that one.
      if (value === undefined || (value !== OMIT && lacking.some((other) => other !== input))) continue;
      const entries = Object.entries({ ...sound, [input.name]: value }).filter(([, one]) => one !== OMIT);
      const call: Call = { phase: 'P2', tool: tool.name, arguments: Object.fromEntries(entries), invitesRefusal: true };
      yield { call, fault: `With "${shownKey(input.name)}" ${how}` };
    }
  }
}

async function judge(call: Call, fault: string, { gate, evidence }: ProbeContext): Promise<void> {
  const answer = await gate.call(call);
  const { reply, tool } = answer;
  if (readsAsError(reply)) {
    const problem = errorFault(reply, tool);
    if (problem) evidence.report(unhelpfulError, [answer], `${fault}, "${tool.label}" answers with ${problem}.`);
  } else if (isEmpty(reply)) {
    evidence.report(silentFailure, [answer], `${fault}, "${tool.label}" succeeds with an empty result.`);
  }
}

function stepOf(tool: Tool, context: ProbeContext): Step[] {
  const candidates = [...badCalls(tool, argumentsFor(tool, context.tasks))];
  const chosen = candidates.find(({ call }) => !context.gate.refusalOf(call)) ?? candidates[0];
  return chosen
    ? [{ subject: tool.label, calls: [chosen.call], run: () => judge(chosen.call, chosen.fault, context) }]
    : [];
}

/** P2 sends each read tool one input that its own definition rules out. */
export const planBadInputs: Planner = (context) => {
  const { catalog, tasks } = context;
  const readers = catalog.tools.filter((tool) => reads(tool.verb) || classOf(tool, tasks.readTools) === 'read');
  const steps = readers.flatMap((tool) => stepOf(tool, context));
  return steps.length > 0 ? steps : [{ skip: 'no read tool has an input that its definition constrains' }];
};
