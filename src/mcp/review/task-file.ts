// The task file, in which the user lists the calls that a review may make: its format, its reader, and a draft to start from.
import * as z from 'zod';
import { type Document, type KeyPath, validate } from '../../config/document.js';
import { groupBy, memoize } from '../../core/collections.js';
import { LimitError, UsageError } from '../../core/errors.js';
import { locate, type SourceFile, type Span } from '../../core/source-file.js';
import { type DocumentNode, entryAt, itemsAt, nodeAt, textAt } from '../../syntax/document.js';
import { parseYaml } from '../../syntax/yaml/parse.js';
import { type Catalog, classifyTool, isCapped, isFilterInput, isList, type Tool } from '../catalog/catalog.js';
import { asString, isObject, type JsonObject, listStrings } from '../catalog/json.js';
import { isReadVerb } from '../catalog/names.js';
import { serialId, type ToolCall } from './evidence.js';
import type { EnvironmentLabel } from './results.js';

/** A file without `schema_version` is of version 1. */
const TASKS_FORMAT = 1;

/** What a draft leaves for the user to replace. */
export const PLACEHOLDER = 'TODO';

const MAX_DRAFTED_TASKS = 20;
const UNHINTED_NOTE = '# These have no readOnlyHint. Keep only those that you know to change nothing.';
/** A leading zero marks a code, such as a postcode, and not a number. */
const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;

const nonBlank = z.string().trim().min(1);
/** It ends at its first bad item, since an issue for each of the rest would cost seconds and is never shown. */
const list = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => {
    const bad = Array.isArray(value) ? value.findIndex((one) => !item.safeParse(one).success) : -1;
    return bad < 0 ? value : (value as unknown[]).slice(0, bad + 1);
  }, z.array(item));
const optionalList = <Item extends z.ZodType>(item: Item) => list(item).default([]);

const callSchema = z.strictObject({
  tool: nonBlank,
  arguments: z.custom<JsonObject>(isObject, 'be an object').default({}),
});

const taskSchema = z.strictObject({
  id: nonBlank,
  request: nonBlank,
  calls: optionalList(callSchema.extend({ needs: list(nonBlank).optional() })),
});

const tasksSchema = optionalList(taskSchema).superRefine((tasks, context) => {
  const ids = new Set<string>();
  for (const [index, { id }] of tasks.entries()) {
    const message = `be unique, but two tasks have the id "${id}"`;
    if (ids.has(id)) context.addIssue({ code: 'custom', path: [index, 'id'], message });
    ids.add(id);
  }
});

const isolationCheckSchema = callSchema
  .extend({ only_a_sees: nonBlank })
  .refine((check) => !listStrings(check.arguments).some(({ text }) => text.includes(check.only_a_sees)), {
    path: ['only_a_sees'],
    error: 'not be part of the arguments, which a server may echo to anyone',
  })
  .transform(({ only_a_sees, ...call }) => ({ ...call, marker: only_a_sees }));

/** `isolation: none` is read as null. A union would hide a misspelt key behind "no branch fits". */
const isolationSchema = z.preprocess(
  (value) => (asString(value).toLowerCase() === 'none' ? null : value),
  list(isolationCheckSchema).nullable(),
);

/** `count_with` is a read that lists the records which the write makes. */
const writeCheckSchema = callSchema
  .extend({ count_with: callSchema })
  .transform(({ count_with, ...call }) => ({ ...call, countWith: count_with }));

const fileSchema = z.strictObject({
  schema_version: z.string().optional(),
  environment: nonBlank,
  read_tools: optionalList(nonBlank),
  tasks: tasksSchema,
  isolation: isolationSchema.default([]),
  writes: optionalList(writeCheckSchema),
});

export type Task = z.output<typeof taskSchema>;
export type IsolationCheck = z.output<typeof isolationCheckSchema>;
export type WriteCheck = z.output<typeof writeCheckSchema>;
export type TaskFile = ReturnType<typeof readTaskFile>;

function formatSpan(at: Span): string {
  const { file, line, column } = locate(at);
  return `${file}:${line}:${column}`;
}

/** An argument of a call, with the JSON type that it was written in. */
function toArgument(node: DocumentNode): unknown {
  if (node.kind === 'list') return node.items.map(toArgument);
  if (node.kind === 'map') return Object.fromEntries(node.entries.map(({ name, value }) => [name, toArgument(value)]));
  const text = textAt(node);
  if (text === undefined || node.style !== 'plain') return text ?? null;
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return NUMBER.test(text) ? Number(text) : text;
}

/** Outside `arguments`, every scalar is text, so that `id: 1.10` stays as written. A key with no value counts as absent. */
function toValue(node: DocumentNode): unknown {
  if (node.kind === 'scalar') return textAt(node);
  if (node.kind === 'list') return node.items.map(toValue);
  return Object.fromEntries(
    node.entries.map(({ name, value }) => [
      name,
      name === 'arguments' && value.kind === 'map' ? toArgument(value) : toValue(value),
    ]),
  );
}

/** The key or list item at `path`. For a missing key, the map that lacks it. */
function findSpan(node: DocumentNode, [step, ...rest]: KeyPath): Span {
  if (step === undefined) return node;
  const entry = entryAt(node, String(step));
  const child = typeof step === 'number' ? itemsAt(node)[step] : entry?.value;
  if (!child) return node;
  return entry && rest.length === 0 ? entry.key : findSpan(child, rest);
}

function parseRoot(source: SourceFile): DocumentNode {
  try {
    const { root, problems } = parseYaml(source, { merge: true });
    const [problem] = problems;
    if (problem) throw new UsageError(`${formatSpan(problem.at)}: this is not valid YAML: ${problem.message}.`);
    if (root) return root;
    throw new UsageError(`${source.path} is empty.`, { hint: '--draft-tasks writes a task file to start from.' });
  } catch (error) {
    throw error instanceof LimitError ? new UsageError(`Cannot read ${source.path}.`, { hint: error.message }) : error;
  }
}

export function readTaskFile(source: SourceFile) {
  const root = parseRoot(source);
  // This comes before the keys are checked, since a later format may well have others.
  const version = nodeAt(root, 'schema_version');
  if (version && textAt(version) !== String(TASKS_FORMAT)) {
    throw new UsageError(`${formatSpan(version)}: this release of ci-guard reads only schema_version ${TASKS_FORMAT}.`);
  }
  const document: Document = { value: toValue(root), formatPlace: (path) => formatSpan(findSpan(root, path)) };
  const { environment, read_tools, tasks, isolation, writes } = validate(
    document,
    fileSchema,
    'docs/reference/mcp-review.md',
  );
  return {
    path: source.path,
    environment,
    readTools: read_tools,
    tasks,
    isolation: isolation ?? ('none' as const),
    writes,
  };
}

/** Every call that the user wrote, by its tool. */
export const groupCalls = memoize(
  ({ tasks, isolation, writes }: TaskFile): ReadonlyMap<string, readonly ToolCall[]> => {
    const calls = [
      ...tasks.flatMap((task) => task.calls),
      ...(isolation === 'none' ? [] : isolation),
      ...writes.flatMap((write) => [write, write.countWith]),
    ];
    return groupBy(calls, ({ tool }) => tool);
  },
);

export function isUnfinished(call: ToolCall): boolean {
  return listStrings(call.arguments).some(({ text }) => text === PLACEHOLDER);
}

/** Only such names are copied, so that nothing from the server needs quoting or can add a line. */
const isPlain = (name: string): boolean => /^[a-z_][\w.-]{0,127}$/i.test(name);

function taskLines(tool: Tool, index: number): string[] {
  const required = tool.inputs.filter(({ isRequired }) => isRequired);
  const needsFilter = isList(tool) && !isCapped(tool) && !required.some(isFilterInput);
  const inputs = [...required, ...(needsFilter ? tool.inputs.filter(isFilterInput).slice(0, 1) : [])];
  const values = inputs
    .filter(({ name }) => isPlain(name))
    .map(({ name, schema }) => `${name}: ${schema.type === 'array' ? `[${PLACEHOLDER}]` : PLACEHOLDER}`);
  return [
    `  - id: ${serialId('TASK', index)}`,
    `    request: ${PLACEHOLDER}`,
    '    calls:',
    `      - tool: ${tool.name}`,
    ...(values.length > 0 ? [`        arguments: { ${values.join(', ')} }`] : []),
  ];
}

/** A task for each tool that reads. None of them runs until the user has written its request. */
export function draftTasks({ tools }: Catalog, environment: EnvironmentLabel = 'test'): string {
  const readers = tools.filter((tool) => isPlain(tool.name) && classifyTool(tool, [tool.name]) === 'read');
  const unhinted = readers
    .filter((tool) => isReadVerb(tool.verb) && classifyTool(tool, []) !== 'read')
    .map(({ name }) => name);
  return [
    `# Replace each ${PLACEHOLDER}, and delete the tasks that you do not want. A task with a ${PLACEHOLDER} is skipped.`,
    '# Add `needs: [field, …]` to a call to learn whether its records carry much more than that.',
    `schema_version: ${TASKS_FORMAT}`,
    `environment: ${environment}`,
    ...(unhinted.length > 0 ? ['', UNHINTED_NOTE, `# read_tools: [${unhinted.join(', ')}]`] : []),
    '',
    'tasks:',
    ...readers.slice(0, MAX_DRAFTED_TASKS).flatMap(taskLines),
    '',
    '# One narrow read, and text in its result that only identity A may see. For a single user: `isolation: none`.',
    '# isolation:',
    '#   - { tool: get_record, arguments: { number: R-1 }, only_a_sees: Test Owner One }',
    '',
    '# A write that makes a record, and a read that lists such records.',
    '# writes:',
    '#   - tool: create_record',
    '#     arguments: { title: Review test }',
    '#     count_with: { tool: search_records, arguments: { title: Review test } }',
    '',
  ].join('\n');
}
