import * as z from 'zod';
import { LimitError, UsageError } from '../core/errors.js';
import type { SourceFile } from '../core/source-file.js';
import { didYouMean, joinWords, mebibytes, plural } from '../core/wording.js';
import { type DocumentNode, entriesAt, entryAt, itemsAt, nodeAt } from '../syntax/document.js';
import { isBlankJson, type JsonDocument, parseJsonWithRepeats } from '../syntax/json.js';

/** Parsing with positions takes some hundred times a file's size in memory. */
const MAX_LOCATED_BYTES = 1024 * 1024;
const MAX_DEPTH = 64;

export type KeyPath = readonly (string | number)[];

/** A value that a user wrote. `formatPlace` gives the `file:line:column` of a key in it, for error messages. */
export interface Document {
  readonly value: unknown;
  formatPlace(path: KeyPath): string;
}

export function objectDocument(name: string, value: unknown): Document {
  return { value, formatPlace: () => name };
}

function formatOffset(file: SourceFile, offset: number): string {
  const { line, column } = file.position(offset);
  return `${file.path}:${line}:${column}`;
}

function checkShape(file: SourceFile, node: DocumentNode, depth = 0): void {
  if (depth > MAX_DEPTH) {
    throw new UsageError(`Cannot read ${file.path}: it is nested past the limit of ${MAX_DEPTH} levels.`);
  }
  const seen = new Set<string>();
  for (const { name, key, value } of entriesAt(node)) {
    if (seen.has(name)) throw new UsageError(`${formatOffset(file, key.start)}: "${name}" is set twice.`);
    seen.add(name);
    checkShape(file, value, depth + 1);
  }
  for (const item of itemsAt(node)) checkShape(file, item, depth + 1);
}

function parseWithPositions(file: SourceFile): JsonDocument {
  if (file.bytes.length > MAX_LOCATED_BYTES) {
    throw new UsageError(`Cannot read ${file.path}: it is over the limit of ${mebibytes(MAX_LOCATED_BYTES)}.`);
  }
  try {
    return parseJsonWithRepeats(file, 'jsonc');
  } catch (error) {
    throw error instanceof LimitError ? new UsageError(`Cannot read ${file.path}.`, { hint: error.message }) : error;
  }
}

/** Where the last key or item of a path starts, or the last one on the way to it that exists. */
function findOffset(root: DocumentNode, path: KeyPath): number {
  let [node, offset] = [root, root.start];
  for (const part of path) {
    const entry = typeof part === 'string' ? entryAt(node, part) : undefined;
    const child = typeof part === 'string' ? entry?.value : itemsAt(node)[part];
    if (!child) break;
    [node, offset] = [child, (entry?.key ?? child).start];
  }
  return offset;
}

function nodeDocument(file: SourceFile, root: DocumentNode, value: unknown): Document {
  checkShape(file, root);
  return { value, formatPlace: (path) => formatOffset(file, findOffset(root, path)) };
}

/** Reads JSON that may hold comments and trailing commas. A file with nothing else in it sets nothing. */
export function jsonDocument(file: SourceFile): Document {
  const { root, value, error } = parseWithPositions(file);
  if (root) return nodeDocument(file, root, value);
  if (!error || isBlankJson(file)) return objectDocument(file.path, {});
  throw new UsageError(`${formatOffset(file, error.at.start)}: this is not valid JSON: ${error.message}.`);
}

/** The `ciguard` key of a `package.json`. A manifest that does not parse is the lockfile auditor's to report. */
export function manifestDocument(file: SourceFile): Document | undefined {
  const { root, value } = parseWithPositions(file);
  const node = nodeAt(root, 'ciguard');
  return node && nodeDocument(file, node, (value as { ciguard: unknown }).ciguard);
}

/** For a file that a program wrote, which may be large. A large one is plain JSON, and its errors have no line number. */
export function generatedDocument(file: SourceFile): Document {
  if (file.bytes.length <= MAX_LOCATED_BYTES) return jsonDocument(file);
  try {
    return objectDocument(file.path, JSON.parse(file.text));
  } catch {
    const hint = `A file over ${mebibytes(MAX_LOCATED_BYTES)} may hold no comments.`;
    throw new UsageError(`Cannot read ${file.path}: it is not valid JSON.`, { hint });
  }
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'an object',
  record: 'an object',
  string: 'a string',
  tuple: 'a list of two items',
};

const formatKeyPath = (path: KeyPath): string =>
  path.map((part, depth) => (typeof part === 'number' ? `[${part}]` : depth === 0 ? part : `.${part}`)).join('');

/** Of a union's failed branches, the one whose type the value has. */
function closestUnionIssue({ errors, path, input }: z.core.$ZodIssueInvalidUnion): z.core.$ZodIssue | undefined {
  const [issue] = (Array.isArray(input) ? errors.at(-1) : errors[0]) ?? [];
  return issue && { ...issue, path: [...path, ...issue.path] };
}

function toUsageError(issue: z.core.$ZodIssue, document: Document): UsageError {
  const path = issue.path.filter((part) => typeof part !== 'symbol');
  const subject = `${document.formatPlace(path)}: ${formatKeyPath(path) || 'the top level'}`;
  const must = (demand: string, hint?: string) => new UsageError(`${subject} must ${demand}.`, { hint });
  switch (issue.code) {
    case 'unrecognized_keys': {
      const [key = ''] = issue.keys;
      return new UsageError(`${document.formatPlace([...path, key])}: unknown key "${key}".`, { hint: issue.message });
    }
    case 'invalid_union': {
      const branch = closestUnionIssue(issue);
      return branch ? toUsageError(branch, document) : must('have another form');
    }
    case 'invalid_value': {
      const choices = issue.values.map((value) => JSON.stringify(value));
      const hint = typeof issue.input === 'string' ? didYouMean(issue.input, issue.values.map(String)) : undefined;
      return must(`be ${joinWords(choices, 'or')}`, hint);
    }
    case 'invalid_type':
      return must(
        `be ${TYPE_NAMES[issue.expected] ?? issue.expected}${issue.input === undefined ? ', but is missing' : ''}`,
      );
    case 'custom':
      return must(issue.message);
    case 'too_small':
      if (issue.origin === 'string') return must('not be empty');
      return must(issue.origin === 'array' ? `have ${issue.minimum} items` : `be at least ${issue.minimum}`);
    case 'too_big':
      if (issue.origin === 'string') return must(`have at most ${plural(Number(issue.maximum), 'character')}`);
      return must(issue.origin === 'array' ? `have at most ${issue.maximum} items` : `be at most ${issue.maximum}`);
    default:
      return must('have another form');
  }
}

/**
 * The document's value if it fits the schema; otherwise throws for the first mismatch, and quotes no value. The message
 * of a schema's own check continues "KEY must …".
 */
export function validate<Schema extends z.ZodObject>(
  document: Document,
  schema: Schema,
  manual = 'docs/reference/config.md',
): z.output<Schema> {
  const suggestKey: z.core.$ZodErrorMap = (issue) => {
    if (issue.code !== 'unrecognized_keys') return undefined;
    return (
      didYouMean(issue.keys[0] ?? '', Object.keys((issue.inst as z.ZodObject).shape)) ?? `${manual} lists the keys.`
    );
  };
  const { data, error } = schema.safeParse(document.value, { reportInput: true, error: suggestKey });
  // A misspelt key also leaves a required one missing; the misspelling is the better clue.
  const issue = error?.issues.find(({ code }) => code === 'unrecognized_keys') ?? error?.issues[0];
  if (!issue) return data as z.output<Schema>;
  throw toUsageError(issue, document);
}
