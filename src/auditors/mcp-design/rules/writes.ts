import type { Tool } from '../catalog.js';
import { isConfirmInput, isDryRunInput, isRetryKeyInput } from '../cues.js';
import { defineRule } from '../design-rule.js';
import { itemsOf, shownKey, textOf } from '../json.js';
import { changes, reads, verbOfChoice } from '../verbs.js';
import { wordSet, wordsOf } from '../words.js';
import { catalogs, READ_ONLY, text, tool } from './examples.js';

const ERASING_VERBS = wordSet('delete drop purge destroy');
const RUNNING_VERBS = wordSet('run execute');
/** What a tool can run and still be read-only. */
const QUERY = /\b(?:query|search|aggregation|report|select|read only)\b/;
const ADDING_VERBS = wordSet('create add insert place submit send pay charge refund transfer');
const COSTLY_ENTITIES = wordSet('order payment invoice stock');
const SWITCH_INPUTS = wordSet('action operation op method mode');
const DESCRIBED_STEP = /\b(?:confirm|preview|approv|dry[ _-]?run|ask the user)/i;
const DESCRIBED_RETRY =
  /\b(?:idempoten|retr(?:y|ies|ied)|duplicat|twice|already exists|safe to (?:repeat|call again))/i;

function annotationFault({ name, description, verbs, hints }: Tool): string | undefined {
  const change = verbs.find(changes);
  if (!change) return undefined;
  const { readOnlyHint, destructiveHint } = hints;
  const isQuery = QUERY.test(wordsOf(`${name} ${description.slice(0, 60)}`).join(' '));
  const seems = `seems to ${change.word} something`;
  if (readOnlyHint === true)
    return RUNNING_VERBS.has(change.word) && isQuery ? undefined : `${seems}, yet has readOnlyHint: true`;
  if (readOnlyHint !== false && typeof destructiveHint !== 'boolean')
    return `${seems}, and has neither readOnlyHint nor destructiveHint`;
  return destructiveHint === false && ERASING_VERBS.has(change.word)
    ? `${seems}, yet has destructiveHint: false`
    : undefined;
}

export const missingAnnotations = defineRule({
  id: 'mcp-design/missing-annotations',
  code: 'S1',
  level: 'Medium',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'A tool that changes something has no hints, or wrong ones',
  why: 'Hosts decide from these hints whether to ask the user before a call.',
  remedy: 'Set `readOnlyHint: false`, and set `destructiveHint` to whether the change can lose data.',
  details:
    'The verb of the name decides, so `get_deploy_status` stays quiet. So does a read-only tool that runs a query.',
  examples: catalogs(
    () => [tool('delete_loan', 'Deletes a loan.')],
    () => [tool('delete_loan', 'Deletes a loan.', {}, { annotations: { readOnlyHint: false, destructiveHint: true } })],
  ),
  *assess({ tools }) {
    for (const tool of tools) {
      const fault = annotationFault(tool);
      if (fault) yield { tool, message: `"${tool.label}" ${fault}.` };
    }
  },
});

/** The input that chooses what a tool does, with the verb of each choice. */
export function* switchesOf({ inputs }: Tool) {
  for (const { name, schema } of inputs.filter(({ key }) => SWITCH_INPUTS.has(key))) {
    yield { name, verbs: itemsOf(schema.enum).flatMap((choice) => verbOfChoice(textOf(choice)) ?? []) };
  }
}

export const mixedReadWrite = defineRule({
  id: 'mcp-design/mixed-read-write',
  code: 'S2',
  level: 'High',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'One tool both reads and changes',
  why: 'Users allow a tool as a whole, so allowing its reads allows its changes too.',
  remedy: 'Split it into a tool that reads and a tool that changes.',
  details:
    'Reported when the name joins a read and a change with "or" or "and", or when an action, operation, method or mode enum holds both. A write that returns its record, and a dry-run mode, stay quiet.',
  examples: catalogs(
    () => [tool('loans', 'Manages loans.', { action: { enum: ['list', 'delete'] } })],
    () => [tool('list_loans', 'Lists loans.', {}, READ_ONLY), tool('delete_loan', 'Deletes a loan.')],
  ),
  *assess({ tools }) {
    for (const tool of tools) {
      const { label, verbs } = tool;
      const choices = Array.from(switchesOf(tool), (one) => ({
        ...one,
        where: `Input "${shownKey(one.name)}" of "${label}"`,
      }));
      // `create_and_get_order` is a write that returns its record.
      const named = changes(verbs[0]) && wordsOf(tool.name).includes('and') ? [] : verbs;
      for (const { verbs: offered, where } of [{ verbs: named, where: `The name of "${label}"` }, ...choices]) {
        const read = offered.find((verb) => reads(verb) && verb.word !== 'preview');
        const change = offered.find(changes);
        if (!read || !change) continue;
        yield { tool, message: `${where} offers both "${read.word}" and "${change.word}".` };
        break;
      }
    }
  },
});

/** A tool that says it is read-only is judged by `missing-annotations` alone: one of the two claims is wrong. */
const mayChange = ({ hints, isEnglish }: Tool): boolean => hints.readOnlyHint !== true && isEnglish;

export const unconfirmedWrite = defineRule({
  id: 'mcp-design/unconfirmed-write',
  code: 'S3',
  level: 'High',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'A costly or irreversible change has no confirmation step',
  why: 'One mistaken call takes effect before anyone has seen what it will do.',
  remedy: 'Add a preview or dry run, and make the change only with a confirmation.',
  details:
    'Applies to destructive verbs, and to writes to an order, payment, invoice or stock. A confirm, preview, approval or dry-run input keeps it quiet, as does a description of such a step. A live review also reports a preview that made a record.',
  examples: catalogs(
    () => [tool('refund_fine', 'Refunds a fine.')],
    () => [
      tool('refund_fine', 'Refunds a fine.', { confirm: { type: 'boolean', description: 'False shows the sum.' } }),
    ],
  ),
  *assess({ tools }) {
    for (const tool of tools.filter(mayChange)) {
      const { verbs, entity, inputFields, description, label } = tool;
      const costly = verbs.some(changes) && entity.find((word) => COSTLY_ENTITIES.has(word));
      const destructive = verbs.find(({ effect }) => effect === 'destructive');
      if (!costly && !destructive) continue;
      if (inputFields.some(isConfirmInput) || inputFields.some(isDryRunInput) || DESCRIBED_STEP.test(description))
        continue;
      const act = destructive ? `${destructive.word} something` : `change ${String(costly)} records`;
      yield { tool, message: `"${label}" seems to ${act}, with no confirm, preview or dry-run step.` };
    }
  },
});

export const missingIdempotency = defineRule({
  id: 'mcp-design/missing-idempotency',
  code: 'S4',
  level: 'Medium',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'A tool that adds something is not safe to retry',
  why: 'Agents repeat a call that timed out, and the user gets two orders, messages or charges.',
  remedy: 'Accept an idempotency key. If a repeat is already harmless, set `idempotentHint: true`.',
  details:
    'Applies to create, add, insert, place, submit, send, pay, charge, refund and transfer. A statement on retries or duplicates keeps it quiet. A live review also reports a repeated key that made two records.',
  examples: catalogs(
    () => [tool('create_loan', 'Lends a book.')],
    () => [
      tool('create_loan', 'Lends a book.', { idempotency_key: text('Any unique text. Send it again on a retry.') }),
    ],
  ),
  *assess({ tools }) {
    for (const tool of tools.filter(mayChange)) {
      const { verb, verbs, inputFields, hints, description, label } = tool;
      // `create_or_update_file` finds what the first call made.
      if (!verb || !ADDING_VERBS.has(verb.word) || verbs.some(({ word }) => word === 'update')) continue;
      if (hints.idempotentHint === true || inputFields.some(isRetryKeyInput) || DESCRIBED_RETRY.test(description))
        continue;
      yield {
        tool,
        message: `"${label}" seems to ${verb.word} something, takes no retry key, and is not declared safe to repeat.`,
      };
    }
  },
});
