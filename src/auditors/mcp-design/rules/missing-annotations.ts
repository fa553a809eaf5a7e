import { wordSet } from '../../../core/collections.js';
import type { Tool } from '../../../mcp/catalog/catalog.js';
import { isChangeVerb } from '../../../mcp/catalog/names.js';
import { catalogExample, defineRule, runsQuery, tool } from '../design-rule.js';

const ERASING_VERBS = wordSet('delete drop purge destroy');

function findAnnotationError(tool: Tool): string | undefined {
  const { verbs, hints, known } = tool;
  const change = verbs.find(isChangeVerb);
  if (!change) return undefined;
  const { readOnlyHint, destructiveHint } = hints;
  const seems = `seems to ${change.word} something`;
  if (readOnlyHint === true) return runsQuery(tool) ? undefined : `${seems}, yet has readOnlyHint: true`;
  if (known.hints && readOnlyHint !== false && typeof destructiveHint !== 'boolean')
    return `${seems}, and has neither readOnlyHint nor destructiveHint`;
  return destructiveHint === false && ERASING_VERBS.has(change.word)
    ? `${seems}, yet has destructiveHint: false`
    : undefined;
}

export const missingAnnotations = defineRule({
  id: 'mcp-design/missing-annotations',
  code: 'S1',
  level: 'Medium',
  basis: 'heuristic',
  severity: 'warn',
  summary: 'Missing or wrong tool annotations',
  why: 'Hosts decide from these hints whether to ask the user before a call.',
  remedy: 'Set `readOnlyHint: false`, and set `destructiveHint` to whether the change can lose data.',
  details:
    'The verb of the name decides, so `get_deploy_status` stays quiet. So does a read-only tool that runs a query.',
  examples: {
    bad: catalogExample(tool('delete_loan', 'Deletes a loan.')),
    good: catalogExample(
      tool('delete_loan', 'Deletes a loan.', {}, { annotations: { readOnlyHint: false, destructiveHint: true } }),
    ),
  },
  *checkCatalog({ tools }) {
    for (const tool of tools) {
      const problem = findAnnotationError(tool);
      if (problem) yield { tool, message: `"${tool.label}" ${problem}.` };
    }
  },
});
