import { LimitError, UsageError } from '../../core/errors.js';
import type { EnvironmentLabel, ToolCall } from '../../core/mcp-review.js';
import { locate, type SourceFile, type Span } from '../../core/source-file.js';
import { didYouMean, joinWords } from '../../core/wording.js';
import { parseYaml } from '../../syntax/yaml/parse.js';
import { yamlAt, yamlItems, type YamlNode, type YamlScalar, yamlText } from '../../syntax/yaml/tree.js';
import { type Catalog, classifyTool, isCapped, isFilterInput, isList, type Tool } from '../catalog/catalog.js';
import { type JsonObject, listStrings } from '../catalog/json.js';
import { isReadVerb } from '../catalog/names.js';
import { serialId } from './evidence.js';

/** A leading zero marks a code, such as a postcode, and not a number. */
const NUMBER = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;

export function faultAt(at: Span, problem: string, hint?: string): UsageError {
  const { file, line, column } = locate(at);
  return new UsageError(`${file}:${line}:${column}: ${problem}.`, { hint });
}

const isBlank = (node: YamlNode): boolean => node.kind === 'scalar' && yamlText(node) === undefined;

function scalarValue(node: YamlScalar): unknown {
  const text = yamlText(node);
  if (text === undefined) return null;
  if (node.style !== 'plain') return text;
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return NUMBER.test(text) ? Number(text) : text;
}

function valueOf(node: YamlNode): unknown {
  if (node.kind === 'scalar') return scalarValue(node);
  if (node.kind === 'seq') return node.items.map(valueOf);
  return Object.fromEntries(node.entries.map(({ name, value }) => [name, valueOf(value)]));
}

/** One map of a file that a user wrote. Every fault is thrown with its place. */
export class YamlReader<Key extends string> {
  readonly #map: YamlNode;
  readonly #what: string;

  constructor(node: YamlNode, what: string, keys: readonly Key[]) {
    const known: readonly string[] = keys;
    if (node.kind !== 'map')
      throw faultAt(node, `${what} must be a map with keys such as ${joinWords(keys.slice(0, 2), 'and')}`);
    const unknown = node.entries.find(({ name }) => !known.includes(name));
    if (unknown) {
      const hint = didYouMean(unknown.name, keys) ?? `The keys are ${joinWords(keys, 'and')}.`;
      throw faultAt(unknown.key, `unknown key "${unknown.name}" in ${what}`, hint);
    }
    this.#map = node;
    this.#what = what;
  }

  /** Undefined for a key that is absent or has no value. */
  optional(key: Key): YamlNode | undefined {
    const node = yamlAt(this.#map, key);
    return node && !isBlank(node) ? node : undefined;
  }

  required(key: Key): YamlNode {
    const node = this.optional(key);
    if (node) return node;
    throw faultAt(this.#map, `${this.#what} needs "${key}"`);
  }

  text(key: Key): string {
    return textAt(this.required(key), key);
  }

  list(key: Key): readonly YamlNode[] {
    const node = this.optional(key);
    if (node && node.kind !== 'seq') throw faultAt(node, `${key} must be a list`);
    return yamlItems(node);
  }

  texts(key: Key): string[] {
    return this.list(key).map((item) => textAt(item, `each of ${key}`));
  }

  object(key: Key): JsonObject {
    const node = this.optional(key);
    if (node && node.kind !== 'map') throw faultAt(node, `${key} must be a map`);
    return node ? (valueOf(node) as JsonObject) : {};
  }
}

function textAt(node: YamlNode, what: string): string {
  const text = yamlText(node)?.trim();
  if (text) return text;
  throw faultAt(node, `${what} must be text`);
}

/** A file without `schema_version` is of version 1. */
export const TASKS_FORMAT = 1;

/** What a draft leaves for the user to replace. */
export const PLACEHOLDER = 'TODO';

export interface Task {
  readonly id: string;
  readonly request: string;
  readonly calls: readonly (ToolCall & { readonly needs: readonly string[] | undefined })[];
}

export interface IsolationCheck extends ToolCall {
  readonly marker: string;
}

export interface WriteCheck extends ToolCall {
  /** A read that lists the records which the write makes. */
  readonly countWith: ToolCall;
}

export interface TaskFile {
  readonly path: string;
  readonly environment: string;
  readonly readTools: readonly string[];
  readonly tasks: readonly Task[];
  readonly isolation: readonly IsolationCheck[] | 'none';
  readonly writes: readonly WriteCheck[];
}

const CALL_KEYS = ['tool', 'arguments'] as const;

function callOf(reader: YamlReader<(typeof CALL_KEYS)[number]>): ToolCall {
  return { tool: reader.text('tool'), arguments: reader.object('arguments') };
}

function readTasks(nodes: readonly YamlNode[]): Task[] {
  const ids = new Set<string>();
  return nodes.map((node) => {
    const task = new YamlReader(node, 'a task', ['id', 'request', 'calls']);
    const id = task.text('id');
    if (ids.has(id)) throw faultAt(task.required('id'), `two tasks have the id "${id}"`);
    ids.add(id);
    const calls = task.list('calls').map((item) => {
      const call = new YamlReader(item, 'a call', [...CALL_KEYS, 'needs']);
      return { ...callOf(call), needs: call.optional('needs') && call.texts('needs') };
    });
    return { id, request: task.text('request'), calls };
  });
}

function readIsolationCheck(node: YamlNode): IsolationCheck {
  const check = new YamlReader(node, 'an isolation check', [...CALL_KEYS, 'only_a_sees']);
  const call = callOf(check);
  const marker = check.text('only_a_sees');
  if (listStrings(call.arguments).some(({ text }) => text.includes(marker))) {
    throw faultAt(
      check.required('only_a_sees'),
      'only_a_sees must not be part of the arguments, which a server may echo to anyone',
    );
  }
  return { ...call, marker };
}

function readWriteCheck(node: YamlNode): WriteCheck {
  const check = new YamlReader(node, 'a write check', [...CALL_KEYS, 'count_with']);
  return { ...callOf(check), countWith: callOf(new YamlReader(check.required('count_with'), 'count_with', CALL_KEYS)) };
}

function rootOf(source: SourceFile): YamlNode {
  try {
    const { root, problems } = parseYaml(source, { merge: true });
    if (problems[0]) throw faultAt(problems[0].at, `this is not valid YAML: ${problems[0].message}`);
    if (!root)
      throw new UsageError(`${source.path} is empty.`, { hint: '--draft-tasks writes a task file to start from.' });
    return root;
  } catch (error) {
    throw error instanceof LimitError ? new UsageError(`Cannot read ${source.path}.`, { hint: error.message }) : error;
  }
}

export function readTaskFile(source: SourceFile): TaskFile {
  const root = rootOf(source);
  // This comes before the keys are checked, since a later format may well have others.
  const version = yamlAt(root, 'schema_version');
  if (version && yamlText(version) !== String(TASKS_FORMAT)) {
    throw faultAt(version, `this release of ci-guard reads only schema_version ${TASKS_FORMAT}`);
  }
  const file = new YamlReader(root, 'the task file', [
    'environment',
    'tasks',
    'read_tools',
    'isolation',
    'writes',
    'schema_version',
  ]);
  const hasOneUser = yamlText(file.optional('isolation'))?.toLowerCase() === 'none';
  return {
    path: source.path,
    environment: file.text('environment'),
    readTools: file.texts('read_tools'),
    tasks: readTasks(file.list('tasks')),
    isolation: hasOneUser ? 'none' : file.list('isolation').map(readIsolationCheck),
    writes: file.list('writes').map(readWriteCheck),
  };
}

/** Every call that the user wrote. */
export function listCalls({ tasks, isolation, writes }: TaskFile): ToolCall[] {
  return [
    ...tasks.flatMap(({ calls }) => calls),
    ...(isolation === 'none' ? [] : isolation),
    ...writes.flatMap((write) => [write, write.countWith]),
  ];
}

export function isUnfinished(call: ToolCall): boolean {
  return listStrings(call.arguments).some(({ text }) => text === PLACEHOLDER);
}

const MAX_TASKS = 20;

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
    ...(unhinted.length > 0
      ? [
          '',
          '# These have no readOnlyHint. Keep only those that you know to change nothing.',
          `# read_tools: [${unhinted.join(', ')}]`,
        ]
      : []),
    '',
    'tasks:',
    ...readers.slice(0, MAX_TASKS).flatMap(taskLines),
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
