import { groupBy, wordSet } from '../../../core/collections.js';
import {
  type Catalog,
  hasUnknownDescription,
  isList,
  isRetryKeyInput,
  type Tool,
} from '../../../mcp/catalog/catalog.js';
import { printableKey } from '../../../mcp/catalog/json.js';
import {
  findNames,
  isIdField,
  isLabelField,
  singular,
  splitSentences,
  splitWords,
} from '../../../mcp/catalog/names.js';
import { catalogExample, defineRule, text, tool } from '../design-rule.js';

/** The caller makes these up, so there is nothing to look up. */
const CALLER_MADE = wordSet('request correlation trace');

const MAX_LISTS = 50;

const hidesLabels = ({ outputFields }: Tool): boolean =>
  outputFields.some(isIdField) && !outputFields.some(isLabelField);

function namesAnotherTool(text: string, tool: Tool, { names }: Catalog): boolean {
  return [...findNames(text)].some((name) => name !== tool.name && names.has(name));
}

const speaksOfIds = (sentence: string): boolean => /\b(?:uu)?ids?\b/.test(splitWords(sentence).join(' '));

/** In `get_advisory(ghsa_id)`, the one ID is that of the advisory, whatever it is called. */
function isOwnId(words: readonly string[], { verb, entity, inputs }: Tool): boolean {
  const required = inputs.filter(({ isRequired }) => isRequired);
  return verb?.word === 'get' && required.length === 1 && !words.some((word) => entity.includes(word));
}

export const unresolvableId = defineRule({
  id: 'mcp-design/unresolvable-id',
  code: 'T5',
  level: 'Medium',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'Required ID with no lookup',
  why: 'Users speak of things by name. With no way from a name to its ID, the agent asks them for one or makes one up.',
  remedy: 'Accept a name, or add a search that returns IDs with labels, and name it in the description of the input.',
  details:
    'An ID is resolved by a list or search for its entity, or by a description that names the tool to get it from. A list whose output schema has IDs but no name, title, label or number resolves nothing. Request IDs, retry keys and enums stay quiet.',
  examples: {
    bad: catalogExample(tool('get_member', 'Gets a member.', { 'member_id!': text('Such as M-1042.') })),
    good: catalogExample(
      tool('get_member', 'Gets a member.', { 'member_id!': text('Such as M-1042.') }),
      tool('search_members', 'Finds members by name.', { name: text() }),
    ),
  },
  *checkCatalog(catalog) {
    if (!catalog.isComplete) return;
    const listed = catalog.tools.filter(isList).flatMap((list) => {
      const isBare = hidesLabels(list);
      const required = new Set(list.inputs.filter(({ isRequired }) => isRequired).map(({ key }) => key));
      return list.entity.map((word) => ({ word, list, isBare, required }));
    });
    const listsByWord = groupBy(listed, ({ word }) => word);
    for (const tool of catalog.tools.filter(({ known }) => known.description)) {
      const aboutIds = tool.mentions.size > 0 ? splitSentences(tool.description).filter(speaksOfIds) : [];
      if (namesAnotherTool(aboutIds.join(' '), tool, catalog)) continue;
      for (const input of tool.inputs.filter(({ name, isRequired }) => isRequired && isIdField(name))) {
        const own = splitWords(input.name).slice(0, -1).map(singular);
        const entity = [...own.slice(-1), ...(own.length === 0 || isOwnId(own, tool) ? tool.entity.slice(-1) : [])];
        const isFree = isRetryKeyInput(input) || CALLER_MADE.has(own.join(' ')) || input.schema.enum !== undefined;
        if (isFree || hasUnknownDescription(input, catalog) || namesAnotherTool(input.description, tool, catalog))
          continue;
        const lists = entity
          .flatMap((word) => listsByWord.get(word)?.slice(0, MAX_LISTS) ?? [])
          // A list that takes the same ID cannot be where it comes from.
          .filter(({ required }) => !required.has(input.key));
        if (lists.some(({ isBare }) => !isBare)) continue;
        const subject = printableKey(input.name);
        const reason = lists[0]
          ? `"${lists[0].list.label}" returns IDs with no label`
          : 'no tool lists them or is named as their source';
        yield { tool, subject, input: input.name, message: `"${tool.label}" requires "${subject}", but ${reason}.` };
      }
    }
  },
});
