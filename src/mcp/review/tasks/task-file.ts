import { type JsonObject, stringsIn } from '../../../auditors/mcp-design/json.js';
import { LimitError, UsageError } from '../../../core/errors.js';
import type { SourceFile } from '../../../core/source-file.js';
import { parseYaml } from '../../../syntax/yaml/parse.js';
import { yamlAt, type YamlNode, yamlText } from '../../../syntax/yaml/tree.js';
import { faultAt, YamlReader } from './yaml-reader.js';

/** A file without `schema_version` is of version 1. */
export const TASKS_FORMAT = 1;

/** What a draft leaves for the user to replace. */
export const PLACEHOLDER = 'TODO';

interface WrittenCall {
  readonly tool: string;
  readonly arguments: JsonObject;
}

export interface Task {
  readonly id: string;
  readonly request: string;
  readonly calls: readonly (WrittenCall & { readonly needs: readonly string[] | undefined })[];
}

export interface IsolationCheck extends WrittenCall {
  readonly marker: string;
}

export interface WriteCheck extends WrittenCall {
  /** A read that lists the records which the write makes. */
  readonly countWith: WrittenCall;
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

function callOf(reader: YamlReader<(typeof CALL_KEYS)[number]>): WrittenCall {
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
  if (stringsIn(call.arguments).some(({ text }) => text.includes(marker))) {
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
export function callsIn({ tasks, isolation, writes }: TaskFile): WrittenCall[] {
  return [
    ...tasks.flatMap(({ calls }) => calls),
    ...(isolation === 'none' ? [] : isolation),
    ...writes.flatMap((write) => [write, write.countWith]),
  ];
}

export function isUnfinished(call: WrittenCall): boolean {
  return stringsIn(call.arguments).some(({ text }) => text === PLACEHOLDER);
}
