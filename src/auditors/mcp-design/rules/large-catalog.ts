import { UsageError } from '../../../core/errors.js';
import { plural } from '../../../core/wording.js';
import { defineRule } from '../design-rule.js';
import { bytesOf, estimatedTokens, measuredDefinition } from '../size.js';
import { catalogs, tool } from './examples.js';

export const MAX_CATALOG_TOKENS = 5000;

const ID = 'mcp-design/large-catalog';

export const largeCatalog = defineRule({
  id: ID,
  code: 'C1',
  level: 'Medium',
  basis: 'exact',
  severity: 'warn',
  summary: 'The tool definitions take much of the context',
  why: 'Most hosts send every definition with every request, whether or not a tool is used.',
  remedy: 'Remove tools that are seldom used, shorten descriptions and enums, or let users turn on groups of tools.',
  details:
    'Tokens are estimated as a quarter of the UTF-8 bytes of the names, descriptions, schemas and annotations, as compact JSON. The indentation of the file does not count.',
  options: {
    maxTokens: { type: 'string', description: `The most estimated tokens. Default "${MAX_CATALOG_TOKENS}".` },
  },
  examples: Object.assign(
    catalogs(
      () => [tool('get_book', `Gets a book.${' The library has many of them, on many subjects.'.repeat(4)}`)],
      () => [tool('get_book', 'Gets a book.')],
    ),
    { config: { rules: { [ID]: ['warn', { maxTokens: '50' }] as const } } },
  ),
  *assess({ tools }, { maxTokens = MAX_CATALOG_TOKENS }) {
    const limit = Number(maxTokens);
    if (!(limit > 0)) throw new UsageError(`The maxTokens option of ${ID} must be a number above zero.`);
    const bytes = bytesOf(tools.map(measuredDefinition));
    const tokens = estimatedTokens(bytes);
    if (tokens <= limit) return;
    yield {
      message: `The definitions take ${plural(bytes, 'byte')}, an estimated ${plural(tokens, 'token')}; the limit is ${plural(limit, 'token')}.`,
    };
  },
});
