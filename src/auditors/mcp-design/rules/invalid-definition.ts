import type { Tool } from '../catalog.js';
import { CATALOG_FILE, defineRule, type DesignRule } from '../design-rule.js';
import { memberOf, shownKey } from '../json.js';
import { catalogs, text, tool } from './examples.js';

const VALID_NAME = /^[\w.-]{1,128}$/;

function* faultsOf(
  { name, definition, undefinedInputs }: Tool,
  isRepeat: boolean,
): Generator<[subject: string, fault: string]> {
  if (name === '') yield ['name', 'has no name'];
  else if (isRepeat) yield ['repeat', 'is defined more than once'];
  else if (!VALID_NAME.test(name)) yield ['name', 'has a name that is not 1 to 128 letters, digits, "_", "." or "-"'];
  if (memberOf(definition.inputSchema, 'type') !== 'object') yield ['schema', 'has no inputSchema of type "object"'];
  for (const input of undefinedInputs.map(shownKey))
    yield [`input ${input}`, `requires "${input}", which its schema never defines`];
}

const inDefinitions = defineRule({
  id: 'mcp-design/invalid-definition',
  code: 'X4',
  level: 'None',
  basis: 'exact',
  severity: 'warn',
  summary: 'A tool definition breaks the protocol',
  why: 'Hosts drop such a tool, or refuse the whole server.',
  remedy: 'Correct the definition, and keep everything but protocol messages off standard output.',
  details: `Reported for bad JSON, a repeated or ill-formed name, a missing input schema, a required input that is never defined, a faulty waiver and, in a live review, other text on standard output. Unknown fields stay quiet. A \`${CATALOG_FILE}\` that is no \`tools/list\` result gets one note and no review.`,
  examples: catalogs(
    () => [tool('get book', 'Gets a book.', { isbn: text() })],
    () => [tool('get_book', 'Gets a book.', { isbn: text() })],
  ),
  *assess({ tools }) {
    const seen = new Set<string>();
    for (const tool of tools) {
      for (const [subject, fault] of faultsOf(tool, seen.has(tool.name))) {
        yield { tool, subject, message: `"${tool.label}" ${fault}.` };
      }
      seen.add(tool.name);
    }
  },
});

export const invalidDefinition: DesignRule = {
  ...inDefinitions,
  *check(model, context) {
    const { code, level, basis } = inDefinitions;
    for (const { kind, at, message } of model.faults.filter((fault) => fault.kind !== 'limit')) {
      const severity = kind === 'foreign' ? 'info' : undefined;
      yield { at, message, severity, identity: [message], properties: { code, level, basis } };
    }
    yield* inDefinitions.check(model, context);
  },
};
