import { wordSet } from '../../../core/collections.js';
import { isConfirmInput, isDryRunInput } from '../../../mcp/catalog/catalog.js';
import { isChangeVerb } from '../../../mcp/catalog/names.js';
import { catalogExample, defineRule, mayChange, tool } from '../design-rule.js';

const COSTLY_ENTITIES = wordSet('order payment invoice stock');
const DESCRIBED_STEP = /\b(?:confirm|preview|approv|dry[ _-]?run|ask the user)/i;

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
    'Applies to destructive verbs, and to writes to an order, payment, invoice or stock. A confirm, preview, approval or dry-run input keeps it quiet, as does a description of such a step. A live review also reports a preview that made a record.',
  examples: {
    bad: catalogExample(tool('refund_fine', 'Refunds a fine.')),
    good: catalogExample(
      tool('refund_fine', 'Refunds a fine.', { confirm: { type: 'boolean', description: 'False shows the sum.' } }),
    ),
  },
  *checkCatalog({ tools }) {
    for (const tool of tools.filter(mayChange)) {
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
