import { listActionInputs } from '../../../mcp/catalog/catalog.js';
import { printableKey } from '../../../mcp/catalog/json.js';
import { isChangeVerb, isReadVerb, splitWords } from '../../../mcp/catalog/names.js';
import { catalogExample, defineRule, READ_ONLY, tool } from '../design-rule.js';

export const mixedReadWrite = defineRule({
  id: 'mcp-design/mixed-read-write',
  code: 'S2',
  level: 'High',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'Tool that both reads and writes',
  why: 'Users allow a tool as a whole, so allowing its reads allows its changes too.',
  remedy: 'Split it into a tool that reads and a tool that changes.',
  details:
    'Reported when the name joins a read and a change with "or" or "and", or when an action, operation, method or mode enum holds both. A write that returns its record, and a dry-run mode, stay quiet.',
  examples: {
    bad: catalogExample(tool('loans', 'Manages loans.', { action: { enum: ['list', 'delete'] } })),
    good: catalogExample(tool('list_loans', 'Lists loans.', {}, READ_ONLY), tool('delete_loan', 'Deletes a loan.')),
  },
  *checkCatalog({ tools }) {
    for (const tool of tools) {
      const { label, verbs } = tool;
      const choices = Array.from(listActionInputs(tool), (one) => ({
        ...one,
        where: `Input "${printableKey(one.name)}" of "${label}"`,
      }));
      // `create_and_get_order` is a write that returns its record.
      const named = isChangeVerb(verbs[0]) && splitWords(tool.name).includes('and') ? [] : verbs;
      for (const { verbs: offered, where } of [{ verbs: named, where: `The name of "${label}"` }, ...choices]) {
        const read = offered.find((verb) => isReadVerb(verb) && verb.word !== 'preview');
        const change = offered.find(isChangeVerb);
        if (!read || !change) continue;
        yield { tool, message: `${where} offers both "${read.word}" and "${change.word}".` };
        break;
      }
    }
  },
});
