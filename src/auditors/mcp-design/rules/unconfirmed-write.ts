import { wordSet } from '../../../core/collections.js';
import { isConfirmInput, isDryRunInput, type Tool } from '../../../mcp/catalog/catalog.js';
import { isChangeVerb } from '../../../mcp/catalog/names.js';
import { catalogExample, defineRule, runsQuery, showsSafeguards, tool } from '../design-rule.js';

const COSTLY_ENTITIES = wordSet('order payment invoice stock');
const DESCRIBED_STEP = /\b(?:confirm|preview|approv|dry[ _-]?run|ask the user)/i;

/** A claim to be read-only is believed unless a destructive verb belies it. One that is not known may be such a claim. */
function isPlausiblyReadOnly(tool: Tool): boolean {
  const { hints, known, verbs } = tool;
  if (hints.readOnlyHint !== true && (known.hints || hints.readOnlyHint === false)) return false;
  return runsQuery(tool) || !verbs.some(({ effect }) => effect === 'destructive');
}

export const unconfirmedWrite = defineRule({
  id: 'mcp-design/unconfirmed-write',
  code: 'S3',
  level: 'High',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'Risky write with no confirmation',
  why: 'One mistaken call takes effect before anyone has seen what it will do.',
  remedy: 'Add a preview or dry run, and make the change only with a confirmation.',
  details:
    'Applies to destructive verbs, and to writes to an order, payment, invoice or stock. A confirm, preview, approval or dry-run input keeps it quiet, as does a description of such a step. `readOnlyHint: true` does not excuse a destructive verb, unless the tool only runs a query. A live review also reports a preview that made a record.',
  examples: {
    bad: catalogExample(tool('refund_fine', 'Refunds a fine.')),
    good: catalogExample(
      tool('refund_fine', 'Refunds a fine.', { confirm: { type: 'boolean', description: 'False shows the sum.' } }),
    ),
  },
  *checkCatalog({ tools }) {
    for (const tool of tools.filter((one) => showsSafeguards(one) && !isPlausiblyReadOnly(one))) {
      const { verbs, entity, inputFields, description, label } = tool;
      const costly = verbs.some(isChangeVerb) && entity.find((word) => COSTLY_ENTITIES.has(word));
      const destructive = verbs.find(({ effect }) => effect === 'destructive');
      if (!costly && !destructive) continue;
      if (inputFields.some(isConfirmInput) || inputFields.some(isDryRunInput) || DESCRIBED_STEP.test(description))
        continue;
      const act = destructive ? `${destructive.word} something` : `change ${String(costly)} records`;
      yield { tool, message: `"${label}" seems to ${act}, with no confirm, preview or dry-run step.` };
    }
  },
});
