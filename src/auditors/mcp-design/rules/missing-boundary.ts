import { catalogExample, defineRule, tool } from '../design-rule.js';

const USE_CUE = /\b(?:use[ds]?|useful|call(?:ed)?)\b[^.!?]{0,60}?\b(?:to|when(?:ever)?|for|if|before|after)\b/i;
const LIMIT_CUE = /\b(?:instead|only|not for|never|cannot|rather than|do(?:es)?(?: not|n['’]t))\b/i;

export const missingBoundary = defineRule({
  id: 'mcp-design/missing-boundary',
  code: 'T3',
  level: 'Medium',
  basis: 'heuristic',
  severity: 'info',
  summary: 'Description with no usage guidance',
  why: 'The description is all that an agent has to choose by.',
  remedy: 'Say which requests the tool is for, and which it is not for.',
  details:
    'A description needs a use cue ("use this to", "call it when") and a limit cue (the name of another tool, "instead", "only", "not for", "does not"). `scan` merges the tools of one server into one finding.',
  examples: {
    bad: catalogExample(tool('get_book', 'Gets a book.')),
    good: catalogExample(
      tool('get_book', 'Use this to see where a book is shelved. It does not show who borrowed it.'),
    ),
  },
  groupMessage: (count) => `${count} descriptions do not say when to use the tool, or when not to. (Heuristic.)`,
  *checkCatalog({ tools }) {
    for (const tool of tools.filter(({ isEnglish, known }) => isEnglish && known.description)) {
      const { description, mentions, label } = tool;
      const missing = [
        ...(USE_CUE.test(description) ? [] : ['when to use it']),
        ...(LIMIT_CUE.test(description) || mentions.size > 0 ? [] : ['what it is not for']),
      ];
      if (missing.length > 0)
        yield { tool, message: `The description of "${label}" does not say ${missing.join(' or ')}.` };
    }
  },
});
