import { isCapped, isList } from '../../../mcp/catalog/catalog.js';
import { toKey } from '../../../mcp/catalog/names.js';
import { catalogExample, defineRule, showsSafeguards, text, tool } from '../design-rule.js';

const CONTINUATION = /^total(?:_count|_results|_items|_pages)?$|^has_(?:more|next)|^next(?:_|$)|cursor$|truncated$/;

export const unboundedList = defineRule({
  id: 'mcp-design/unbounded-list',
  code: 'R1',
  level: 'High',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'Unbounded list',
  why: 'One broad call can fill the context, and the agent cannot tell a whole answer from one that was cut short.',
  remedy: 'Add a `limit` with a maximum, and return a cursor, a total or `has_more`.',
  details:
    'Any one of these keeps it quiet: a limit or cursor input; a total, `has_more` or next cursor in the output schema; a cap in the description ("at most 20"). A live review also reports a list that returns more records than it was asked for.',
  examples: {
    bad: catalogExample(tool('list_books', 'Lists books.', { author: text() })),
    good: catalogExample(
      tool('list_books', 'Lists books.', { author: text(), limit: { type: 'integer', maximum: 50 } }),
    ),
  },
  *checkCatalog({ tools }) {
    for (const tool of tools.filter(
      (one) => isList(one) && showsSafeguards(one) && one.known.output && !isCapped(one),
    )) {
      if (tool.outputFields.some((name) => CONTINUATION.test(toKey(name)))) continue;
      yield { tool, message: `"${tool.label}" takes no limit or cursor, declares no total, and states no cap.` };
    }
  },
});
