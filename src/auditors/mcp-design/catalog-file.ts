import { checkCount, LimitError } from '../../core/errors.js';
import type { Place, SourceFile } from '../../core/source-file.js';
import { didYouMean, plural } from '../../core/wording.js';
import { checkBulk } from '../../syntax/data/bulk.js';
import { parseJsonData } from '../../syntax/data/json.js';
import { catalogOf, MAX_CATALOG_BYTES, MAX_TOOLS } from './catalog.js';
import type { CatalogFile, Fault } from './design-rule.js';
import { isObject, itemsOf, MAX_DEPTH, memberOf, nestsTooDeeply, objectOf, textOf } from './json.js';
import { RULES } from './rules/index.js';
import { bytesOf } from './size.js';

/** Rises only when a reader of the last format would misread the new one. A file without it is of version 1. */
export const CATALOG_FORMAT = 1;

const MAX_WAIVERS = 5000;
const OWN_KEYS = new Set(['schema_version', 'instructions', 'waivers', 'tools', 'nextCursor']);
/** Where the tool lists of model APIs keep the schema. */
const OTHER_SCHEMA_KEYS = ['input_schema', 'parameters', 'function'];

export interface Reading {
  /** Absent when there is nothing to review; `faults` then says why. */
  readonly file?: CatalogFile;
  readonly faults: readonly Fault[];
}

/** Projects use this file name for lists of their own making, which the protocol's rules do not bind. */
function isToolsResult(body: unknown, tools: unknown): boolean {
  if (!Array.isArray(tools)) return false;
  const someHave = (key: string) => tools.some((tool) => memberOf(tool, key) !== undefined);
  if (someHave('inputSchema')) return true;
  if (!isObject(body) || OTHER_SCHEMA_KEYS.some(someHave)) return false;
  return tools.length === 0 || Object.keys(body).every((key) => OWN_KEYS.has(key));
}

function waiverProblem(entry: unknown): string | undefined {
  const missing = ['rule', 'tool', 'reason'].find((key) => textOf(memberOf(entry, key)).trim() === '');
  if (missing) return `This waiver has no "${missing}", so it waives nothing.`;
  const rule = textOf(memberOf(entry, 'rule'));
  const names = RULES.flatMap(({ id, code }) => [id, code]);
  return names.includes(rule) ? undefined : `This waiver names no design rule. ${didYouMean(rule, names) ?? ''}`.trim();
}

function readWaivers(list: unknown, placeOf: (index: number) => Place) {
  const waivers: CatalogFile['waivers'][number][] = [];
  const faults: Fault[] = [];
  if (list !== undefined && !Array.isArray(list)) {
    faults.push({ kind: 'invalid', at: placeOf(0), message: '"waivers" must be a list.' });
  }
  for (const [index, entry] of itemsOf(list).entries()) {
    const at = placeOf(index);
    const message = waiverProblem(entry);
    const { rule, tool, reason } = objectOf(entry);
    if (message) faults.push({ kind: 'invalid', at, message });
    else waivers.push({ at, rule: textOf(rule), tool: textOf(tool), reason: textOf(reason) });
  }
  return { waivers, faults };
}

function read(source: SourceFile): Reading {
  const start = source.span(0);
  const refuse = (kind: Fault['kind'], message: string, at: Place = start) => ({ faults: [{ kind, message, at }] });
  checkBulk(source);
  const { root, error } = parseJsonData(source);
  if (error) return refuse('invalid', `This is not valid JSON: ${error.message}.`, error.at);
  const value: unknown = JSON.parse(source.text);
  if (nestsTooDeeply(value)) throw new LimitError(`Its JSON is nested over ${MAX_DEPTH} levels deep.`);

  const body = memberOf(value, 'tools') === undefined ? (memberOf(value, 'result') ?? value) : value;
  const bodyNode = body === value ? root : root.get('result');
  const tools = Array.isArray(body) ? body : memberOf(body, 'tools');
  const version = memberOf(body, 'schema_version');
  if (!isToolsResult(body, tools)) {
    return refuse('foreign', 'This file is not the result of an MCP `tools/list` request, so it was not reviewed.');
  }
  if (typeof version === 'number' && version > CATALOG_FORMAT) {
    throw new LimitError(`Its schema_version is ${version}, which takes a later release of ci-guard.`);
  }
  if (itemsOf(tools).length > MAX_TOOLS) throw new LimitError(`It has over ${MAX_TOOLS} tools, so none was reviewed.`);

  if (bytesOf(body) > MAX_CATALOG_BYTES)
    throw new LimitError(
      `It takes over ${plural(MAX_CATALOG_BYTES, 'byte')} as compact JSON, so no tool was reviewed.`,
    );

  const toolNodes = (Array.isArray(body) ? bodyNode : bodyNode.get('tools')).items();
  const waiverNodes = bodyNode.get('waivers').items();
  checkCount(waiverNodes.length, MAX_WAIVERS, 'waiver');
  const { waivers, faults } = readWaivers(memberOf(body, 'waivers'), (index) => waiverNodes[index]?.span ?? start);
  const file: CatalogFile = {
    path: source.path,
    catalog: catalogOf({ tools: itemsOf(tools), instructions: textOf(memberOf(body, 'instructions')) }),
    coversInstructions: version !== undefined,
    waivers,
    placeOf: (tool) => (tool && toolNodes[tool.index]?.get('name').span) ?? start,
  };
  return { file, faults };
}

/** Reads a snapshot, a plain `tools/list` result, the JSON-RPC response around one, or its bare array. */
export function readCatalogFile(source: SourceFile): Reading {
  try {
    return read(source);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return { faults: [{ kind: 'limit', at: source.span(0), message: error.message }] };
  }
}
