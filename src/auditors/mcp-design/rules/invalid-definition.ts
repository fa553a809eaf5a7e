import { wordSet } from '../../../core/collections.js';
import { CATALOG_FILE, type Tool } from '../../../mcp/catalog/catalog.js';
import { asObject, asString, getMember, isObject, type JsonObject, printableKey } from '../../../mcp/catalog/json.js';
import { HOLE } from '../../../mcp/catalog/source-server.js';
import { catalogExample, defineRule, text, tool } from '../design-rule.js';

const VALID_NAME = /^[\w.-]{1,128}$/;

type Violation = [subject: string, problem: string];

const HEADER = 'x-mcp-header';
/** A token of RFC 9110. */
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_TYPES = wordSet('string integer boolean');
/** These hold data, not schemas. */
const DATA_KEYWORDS = wordSet('default const enum examples');

/** Each schema that has the keyword. It `isPlain` if only `properties` lead to it from the root. */
function* listHeaders(
  schema: unknown,
  input = '',
  isPlain = true,
): Generator<{ schema: JsonObject; input: string; isPlain: boolean }> {
  if (typeof schema !== 'object' || schema === null) return;
  if (isObject(schema) && HEADER in schema) yield { schema, input, isPlain: isPlain && input !== '' };
  for (const [keyword, value] of Object.entries(schema)) {
    if (keyword === 'properties') {
      for (const [name, property] of Object.entries(asObject(value))) yield* listHeaders(property, name, isPlain);
    } else if (!DATA_KEYWORDS.has(keyword)) yield* listHeaders(value, input, false);
  }
}

/** From revision 2026-07-28, a client over HTTP must drop a tool that breaks one of these. */
function* listHeaderViolations(inputSchema: unknown, isFromSource: boolean): Generator<Violation> {
  const taken = new Set<string>();
  for (const { schema, input, isPlain } of listHeaders(inputSchema)) {
    const [header, type] = [asString(schema[HEADER]).toLowerCase(), asString(schema.type)];
    if (isFromSource && (header + type).includes(HOLE)) continue;
    const has = `has ${HEADER} ${input === '' ? 'in its schema' : `on "${printableKey(input)}"`}`;
    const subject = `header ${printableKey(input)}`;
    if (!isPlain) yield [subject, `${has}, where only an input that is reached through "properties" may have it`];
    else if (!HEADER_NAME.test(header)) yield [subject, `${has}, with a value that is no header name`];
    else if (!HEADER_TYPES.has(type)) yield [subject, `${has}, which is not a string, an integer or a boolean`];
    else if (taken.has(header)) yield [subject, `${has}, with the name that another input has`];
    taken.add(header);
  }
}

function* listViolations(
  { name, definition, undefinedInputs, known }: Tool,
  isRepeat: boolean,
  isFromSource: boolean,
): Generator<Violation> {
  if (name === '') yield ['name', 'has no name'];
  else if (isRepeat) yield ['repeat', 'is defined more than once'];
  else if (!VALID_NAME.test(name)) yield ['name', 'has a name that is not 1 to 128 letters, digits, "_", "." or "-"'];
  yield* listHeaderViolations(definition.inputSchema, isFromSource);
  if (!known.inputs) return;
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
  details: `Reported for bad JSON, a repeated or ill-formed name, a missing input schema, a required input that is never defined, an \`${HEADER}\` that the protocol forbids, a faulty waiver and, in a live review, other text on standard output. Unknown fields stay quiet. A \`${CATALOG_FILE}\` that is no \`tools/list\` result gets one note and no review.`,
  examples: {
    bad: catalogExample(tool('get book', 'Gets a book.', { isbn: text() })),
    good: catalogExample(tool('get_book', 'Gets a book.', { isbn: text() })),
  },
  *checkCatalog({ tools, isFromSource }) {
    const seen = new Set<string>();
    for (const tool of tools) {
      for (const [subject, problem] of listViolations(tool, seen.has(tool.name), isFromSource)) {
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
