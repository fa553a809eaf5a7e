import type { JsonObject } from '../../../auditors/mcp-design/json.js';
import {
  describeHiddenText,
  describeInstructions,
  hiddenText,
  injectedInstruction,
} from '../../../auditors/mcp-design/rules/hostile-text.js';
import { excessFields, unlabelledId } from '../../../auditors/mcp-design/rules/live.js';
import { keyOf } from '../../../auditors/mcp-design/schema.js';
import { isIdField, isLabelField } from '../../../auditors/mcp-design/words.js';
import { groupBy } from '../../../core/collections.js';
import { type Answer, type Evidence, isFieldName } from '../evidence.js';
import type { Limits } from '../limits.js';
import { hasFailed } from '../reply.js';

const RESPONSES_IN_A_HABIT = 2;

const TEXT_CHECKS = [
  [injectedInstruction, describeInstructions],
  [hiddenText, describeHiddenText],
] as const;

/** P6 reads what the other probes brought back, and makes no call. */
export function checkResultTexts(evidence: Evidence): void {
  for (const answer of evidence.answers) {
    for (const [rule, check] of TEXT_CHECKS) {
      const field = answer.reply.strings.find(({ text }) => check(text));
      if (!field) continue;
      const name = field.path.split(/[.[\]]/).findLast(isFieldName) ?? 'text';
      evidence.report(
        rule,
        [answer],
        `Field \`${name}\` in a result of "${answer.tool.label}" ${check(field.text) ?? ''}.`,
      );
    }
  }
}

function isUnlabelled(record: JsonObject): boolean {
  const names = Object.keys(record);
  return names.some(isIdField) && !names.some(isLabelField);
}

/** The widest record of an answer, if most of it is not needed. */
function excessIn({ call, reply }: Answer, least: number) {
  if (!call.needs) return undefined;
  const needed = new Set(call.needs.flatMap((path) => path.split('.')).map(keyOf));
  const [names = []] = reply.records.map((record) => Object.keys(record)).sort((a, b) => b.length - a.length);
  const spare = names.filter((name) => !needed.has(keyOf(name))).length;
  return spare >= least && spare * 2 > names.length ? { spare, total: names.length } : undefined;
}

/** Judges the records that P1 and P3 brought back. */
export function checkRecords(evidence: Evidence, limits: Limits): void {
  const sound = evidence.answers.filter(({ call, reply }) => ['P1', 'P3'].includes(call.phase) && !hasFailed(reply));
  for (const [tool, answers] of groupBy(sound, (answer) => answer.tool)) {
    const unlabelled = answers.filter(({ reply: { records } }) => records.length > 0 && records.every(isUnlabelled));
    if (unlabelled.length > 0) {
      evidence.report(
        unlabelledId,
        unlabelled,
        `The records of "${tool.label}" have an ID but no name, title, label or number.`,
      );
    }
    const bloated = answers.flatMap((answer) => {
      const excess = excessIn(answer, limits['min-excess-fields']);
      return excess ? { answer, ...excess } : [];
    });
    const [first] = bloated;
    if (first && bloated.length >= RESPONSES_IN_A_HABIT) {
      const message = `${first.spare} of the ${first.total} fields in a record of "${tool.label}" are outside what the task needs.`;
      evidence.report(
        excessFields,
        bloated.map(({ answer }) => answer),
        message,
      );
    }
  }
}
