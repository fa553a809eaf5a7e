import type { JsonObject } from '../../../auditors/mcp-design/json.js';
import { UsageError } from '../../../core/errors.js';
import { locate, type Span } from '../../../core/source-file.js';
import { didYouMean, joinWords } from '../../../core/wording.js';
import { yamlAt, yamlItems, type YamlNode, type YamlScalar, yamlText } from '../../../syntax/yaml/tree.js';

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
