import { wordSet } from '../../../core/collections.js';
import { CONSTRAINTS, hasUnknownDescription, type Input, type Tool } from '../../../mcp/catalog/catalog.js';
import { printableKey } from '../../../mcp/catalog/json.js';
import { singular, splitWords } from '../../../mcp/catalog/names.js';
import { catalogExample, defineRule, text, tool } from '../design-rule.js';

/** Stop words, which add nothing to a description. */
const FILLER = wordSet('a an the this that of for to in on is its and or with by from be as');

/** An entry of a docstring's list of parameters: `key: …`, `- key (str): …` or `:param key: …`. */
const LISTED_INPUT =
  /^[ \t*-]{0,40}(?::param )?[`*]{0,2}(\w{1,64})[`*]{0,2}(?: ?\([^\n]{1,80}?\))? ?(?::| -)(?=\s{1,40}\S)/gm;

const findListedInputs = ({ description }: Tool): Set<string | undefined> =>
  new Set(Array.from(description.matchAll(LISTED_INPUT), ([, name]) => name));

function onlyRepeatsNames(input: Input, { label }: Tool): boolean {
  if (Object.keys(input.schema).some((keyword) => CONSTRAINTS.has(keyword))) return false;
  const known = new Set(splitWords(`${input.name} ${label}`).map(singular));
  return splitWords(input.description).every((word) => FILLER.has(word) || known.has(singular(word)));
}

export const undocumentedInput = defineRule({
  id: 'mcp-design/undocumented-input',
  code: 'T4',
  level: 'High',
  basis: 'exact',
  severity: 'warn',
  summary: 'Undocumented required input',
  why: 'The agent must supply a value, so it invents a format and learns the real one from errors.',
  remedy: 'Describe each required input: what it means, its format or range, and an example.',
  details:
    'Also reported when the description only repeats the names of the input and the tool, and the schema has no enum, const, format, pattern, example or bound; that finding is a heuristic, which `waivers` in `mcp-tools.json` can waive. Optional inputs stay quiet, as do an input that the tool’s own description lists (`isbn: 13 digits`), a description behind a local `$ref` and a list or object whose parts are described.',
  examples: {
    bad: catalogExample(tool('get_book', 'Gets a book.', { 'isbn!': text() })),
    good: catalogExample(
      tool('get_book', 'Gets a book.', { 'isbn!': text('13 digits with no hyphens, such as 9780306406157.') }),
    ),
  },
  *checkCatalog(catalog) {
    for (const tool of catalog.tools.filter(({ known }) => known.description)) {
      const listed = findListedInputs(tool);
      for (const input of tool.inputs.filter((one) => one.isRequired && !one.hasDescribedParts)) {
        if (listed.has(input.name) || hasUnknownDescription(input, catalog)) continue;
        const subject = printableKey(input.name);
        const named = `Required input "${subject}" of "${tool.label}"`;
        const about = { tool, subject, input: input.name };
        if (input.description === '') yield { ...about, message: `${named} has no description.` };
        else if (onlyRepeatsNames(input, tool)) {
          yield { ...about, basis: 'heuristic', message: `${named} is described only by its own name.` };
        }
      }
    }
  },
});
