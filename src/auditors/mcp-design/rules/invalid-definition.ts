import { CATALOG_FILE, type Tool } from '../../../mcp/catalog/catalog.js';
import { getMember, printableKey } from '../../../mcp/catalog/json.js';
import { catalogExample, defineRule, text, tool } from '../design-rule.js';

const VALID_NAME = /^[\w.-]{1,128}$/;

function* listViolations(
  { name, definition, undefinedInputs }: Tool,
  isRepeat: boolean,
): Generator<[subject: string, problem: string]> {
  if (name === '') yield ['name', 'has no name'];
  else if (isRepeat) yield ['repeat', 'is defined more than once'];
  else if (!VALID_NAME.test(name)) yield ['name', 'has a name that is not 1 to 128 letters, digits, "_", "." or "-"'];
  if (getMember(definition.inputSchema, 'type') !== 'object') yield ['schema', 'has no inputSchema of type "object"'];
  for (const input of undefinedInputs.map(printableKey))
    yield [`input ${input}`, `requires "${input}", which its schema never defines`];
}

const inDefinitions = defineRule({
  id: 'mcp-design/invalid-definition',
  code: 'X4',
  level: 'None',
  basis: 'exact',
  severity: 'warn',
  summary: 'Invalid tool definition',
  why: 'Hosts drop such a tool, or refuse the whole server.',
  remedy: 'Correct the definition, and keep everything but protocol messages off standard output.',
  details: `Reported for bad JSON, a repeated or ill-formed name, a missing input schema, a required input that is never defined, a faulty waiver and, in a live review, other text on standard output. Unknown fields stay quiet. A \`${CATALOG_FILE}\` that is no \`tools/list\` result gets one note and no review.`,
  examples: {
    bad: catalogExample(tool('get book', 'Gets a book.', { isbn: text() })),
    good: catalogExample(tool('get_book', 'Gets a book.', { isbn: text() })),
  },
  *checkCatalog({ tools }) {
    const seen = new Set<string>();
    for (const tool of tools) {
      for (const [subject, problem] of listViolations(tool, seen.has(tool.name))) {
        yield { tool, subject, message: `"${tool.label}" ${problem}.` };
      }
      seen.add(tool.name);
    }
  },
});

/** `scan` also reports what is wrong with the file itself, such as bad JSON. */
export const invalidDefinition: typeof inDefinitions = {
  ...inDefinitions,
  *check(model, context) {
    const { code, level, basis } = inDefinitions;
    for (const { kind, at, message } of model.errors.filter((error) => error.kind !== 'limit')) {
      const severity = kind === 'foreign' ? 'info' : undefined;
      yield { at, message, severity, identity: [message], properties: { code, level, basis } };
    }
    yield* inDefinitions.check(model, context);
  },
};
