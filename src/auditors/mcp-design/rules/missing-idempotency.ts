import { wordSet } from '../../../core/collections.js';
import { isRetryKeyInput } from '../../../mcp/catalog/catalog.js';
import { catalogExample, defineRule, showsSafeguards, text, tool } from '../design-rule.js';

const ADDING_VERBS = wordSet('create add insert place submit send pay charge refund transfer');
const DESCRIBED_RETRY =
  /\b(?:idempoten|retr(?:y|ies|ied)|duplicat|twice|already exists|safe to (?:repeat|call again))/i;

export const missingIdempotency = defineRule({
  id: 'mcp-design/missing-idempotency',
  code: 'S4',
  level: 'Medium',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'Write that is unsafe to retry',
  why: 'Agents repeat a call that timed out, and the user gets two orders, messages or charges.',
  remedy: 'Accept an idempotency key. If a repeat is already harmless, set `idempotentHint: true`.',
  details:
    'Applies to create, add, insert, place, submit, send, pay, charge, refund and transfer. A statement on retries or duplicates keeps it quiet. A live review also reports a repeated key that made two records.',
  examples: {
    bad: catalogExample(tool('create_loan', 'Lends a book.')),
    good: catalogExample(
      tool('create_loan', 'Lends a book.', { idempotency_key: text('Any unique text. Send it again on a retry.') }),
    ),
  },
  *checkCatalog({ tools }) {
    for (const tool of tools.filter((one) => showsSafeguards(one) && one.known.hints)) {
      const { verb, verbs, inputFields, hints, description, label } = tool;
      // `missing-annotations` reports a write that claims to be read-only. Only a destructive one is judged further.
      if (hints.readOnlyHint === true && verb?.effect !== 'destructive') continue;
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
