import { groupBy } from '../../../core/collections.js';
import { compareText } from '../../../core/location.js';
import { isList, isPagingInput, type Tool } from '../../../mcp/catalog/catalog.js';
import { isReadVerb, splitWords } from '../../../mcp/catalog/names.js';
import { catalogExample, defineRule, text, tool } from '../design-rule.js';

const SHARED_INPUTS = 0.5;
const SHARED_WORDS = 0.8;
/** For each tool. The number of pairs grows with the square of the number of tools. */
const MAX_OVERLAPS = 10;

interface Candidate {
  readonly tool: Tool;
  readonly filters: ReadonlySet<string>;
  readonly words: ReadonlySet<string>;
}

function toCandidate(tool: Tool): Candidate {
  // Every list of a server pages in the same way, which says nothing about what it lists.
  const filters = tool.inputs.filter((input) => !isPagingInput(input)).map(({ key }) => key);
  return { tool, filters: new Set(filters), words: new Set(splitWords(tool.description)) };
}

/** Whether the sets share at least `part` of the larger one. It returns as soon as too many items differ. */
function haveInCommon(a: ReadonlySet<string>, b: ReadonlySet<string>, part: number): boolean {
  const [fewer, more] = a.size < b.size ? [a, b] : [b, a];
  let spare = fewer.size - Math.ceil(more.size * part);
  for (const item of fewer) if (spare < 0 || (!more.has(item) && --spare < 0)) return false;
  return spare >= 0;
}

function describeOverlap(a: Candidate, b: Candidate): string | undefined {
  if (a.tool.name === b.tool.name || a.tool.mentions.has(b.tool.name) || b.tool.mentions.has(a.tool.name))
    return undefined;
  if (isList(a.tool) && isList(b.tool) && haveInCommon(a.filters, b.filters, SHARED_INPUTS)) {
    return 'list the same thing from much the same inputs';
  }
  return a.words.size > 0 && haveInCommon(a.words, b.words, SHARED_WORDS)
    ? 'are described in much the same words'
    : undefined;
}

export const overlappingTools = defineRule({
  id: 'mcp-design/overlapping-tools',
  code: 'T2',
  level: 'High',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'Overlapping tools',
  why: 'The agent has to guess between them, and guesses differently from one run to the next.',
  remedy: 'Merge the two tools, or have each description name the other and say when to prefer it.',
  details:
    'Two reads of one entity overlap when both are lists that share half their inputs, paging aside, or when their descriptions share 80% of their words. A search beside a get stays quiet.',
  examples: {
    bad: catalogExample(
      tool('list_books', 'Lists books.', { author: text() }),
      tool('find_books', 'Finds books.', { author: text() }),
    ),
    good: catalogExample(
      tool('list_books', 'Lists the books on our shelves. For other branches use find_books.', { author: text() }),
      tool('find_books', 'Finds books in every branch.', { author: text() }),
    ),
  },
  *checkCatalog({ tools }) {
    const candidates = tools
      .filter(({ verb, entity, known }) => isReadVerb(verb) && entity.length > 0 && known.description && known.inputs)
      .sort((a, b) => Number(isList(b)) - Number(isList(a)) || compareText(a.name, b.name))
      .map(toCandidate);
    for (const group of groupBy(candidates, ({ tool }) => tool.entity.join(' ')).values()) {
      for (const [index, one] of group.entries()) {
        let overlaps = 0;
        for (const other of group.slice(index + 1)) {
          const how = describeOverlap(one, other);
          if (!how) continue;
          const message = `"${one.tool.label}" and "${other.tool.label}" ${how}, and neither names the other.`;
          yield { tool: one.tool, subject: other.tool.label, message };
          if (++overlaps === MAX_OVERLAPS) break;
        }
      }
    }
  },
});
