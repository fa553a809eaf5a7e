import { plural } from '../../../core/wording.js';
import { DEFAULT_MAX_TOKENS, estimateTokens, toStoredDefinition } from '../../../mcp/catalog/catalog.js';
import { jsonBytes } from '../../../mcp/catalog/json.js';
import { catalogExample, defineRule, tool } from '../design-rule.js';

const ID = 'mcp-design/large-catalog';

export const largeCatalog = defineRule({
  id: ID,
  code: 'C1',
  level: 'Medium',
  basis: 'exact',
  severity: 'warn',
  summary: 'Large tool catalog',
  why: 'Most hosts send every definition with every request, whether or not a tool is used.',
  remedy: 'Remove tools that are seldom used, shorten descriptions and enums, or let users turn on groups of tools.',
  details:
    'Tokens are estimated as a quarter of the UTF-8 bytes of the names, descriptions, schemas and annotations, as compact JSON. The indentation of the file does not count.',
  options: {
    maxTokens: { type: 'number', description: `The most estimated tokens. Default "${DEFAULT_MAX_TOKENS}".` },
  },
  examples: {
    bad: catalogExample(
      tool('get_book', `Gets a book.${' The library has many of them, on many subjects.'.repeat(4)}`),
    ),
    good: catalogExample(tool('get_book', 'Gets a book.')),
    config: { rules: { [ID]: ['warn', { maxTokens: '50' }] } },
  },
  *checkCatalog({ tools, isFromSource }, { maxTokens = DEFAULT_MAX_TOKENS }) {
    const limit = Number(maxTokens);
    const bytes = jsonBytes(tools.map(toStoredDefinition));
    const tokens = estimateTokens(bytes);
    if (tokens <= limit) return;
    yield {
      message: `The definitions take ${isFromSource ? 'about ' : ''}${plural(bytes, 'byte')}, an estimated ${plural(tokens, 'token')}; the limit is ${plural(limit, 'token')}.`,
    };
  },
});
