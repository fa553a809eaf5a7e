// Reads `mcp-tools.json`. A malformed definition or waiver becomes a finding, so the rest of the file is still reviewed.
import { checkCount, LimitError } from '../../core/errors.js';
import type { Place, SourceFile } from '../../core/source-file.js';
import { didYouMean } from '../../core/wording.js';
import { checkBulk, itemsAt, nodeAt } from '../../syntax/document.js';
import { parseJson } from '../../syntax/json.js';
import { buildCatalog, type Catalog, checkCatalogSize, type Tool } from './catalog.js';
import type { Basis } from './grades.js';
import { asArray, asObject, asString, getMember, isObject, MAX_JSON_DEPTH, nestsTooDeeply } from './json.js';

/** The two names by which a waiver can refer to a rule. */
interface RuleName {
  readonly id: string;
  readonly code: string;
}

export interface ToolWaiver {
  /** A rule's id, such as `mcp-design/unbounded-list`, or its code, such as `R1`. */
  readonly rule: string;
  readonly tool: string;
  readonly reason: string;
  readonly at: Place;
}

/** One committed `mcp-tools.json`. */
export interface CatalogFile {
  readonly path: string;
  readonly catalog: Catalog;
  /** False for a plain `tools/list` result, which has no field for the server's instructions. */
  readonly coversInstructions: boolean;
  readonly waivers: readonly ToolWaiver[];
  /** The place of the tool's name, or the first line for the whole catalog. */
  locate(tool: Tool | undefined): Place;
  /** Only a heuristic finding can be waived here. An exact one must be fixed, or accepted in the config. */
  findWaiver(rule: RuleName, tool: string, basis: Basis): ToolWaiver | undefined;
}

export interface CatalogError {
  readonly at: Place;
  readonly message: string;
  /** `foreign`: the file is of another kind, and only shares the name. `limit`: it is past what can be reviewed. */
  readonly kind: 'invalid' | 'foreign' | 'limit';
}

interface CatalogReadResult {
  /** Absent when there is nothing to review; `errors` then says why. */
  readonly file?: CatalogFile;
  readonly errors: readonly CatalogError[];
}

/** Rises only when a reader of the last format would misread the new one. A file without it is of version 1. */
export const CATALOG_FORMAT = 1;

const MAX_WAIVERS = 5000;
const OWN_KEYS = new Set(['schema_version', 'instructions', 'waivers', 'tools', 'nextCursor']);
/** Where the tool lists of model APIs keep the schema. */
const OTHER_SCHEMA_KEYS = ['input_schema', 'parameters', 'function'];

/** Some projects keep a tool list of their own format under this file name. Such a file is not reviewed. */
function isToolsResult(body: unknown, tools: readonly unknown[]): boolean {
  const someHave = (key: string) => tools.some((tool) => getMember(tool, key) !== undefined);
  if (someHave('inputSchema')) return true;
  if (!isObject(body) || OTHER_SCHEMA_KEYS.some(someHave)) return false;
  return tools.length === 0 || Object.keys(body).every((key) => OWN_KEYS.has(key));
}

function findWaiverError(entry: unknown, rules: readonly RuleName[]): string | undefined {
  const missing = ['rule', 'tool', 'reason'].find((key) => asString(getMember(entry, key)).trim() === '');
  if (missing) return `This waiver has no "${missing}", so it waives nothing.`;
  const rule = asString(getMember(entry, 'rule'));
  const names = rules.flatMap(({ id, code }) => [id, code]);
  return names.includes(rule) ? undefined : `This waiver names no design rule. ${didYouMean(rule, names) ?? ''}`.trim();
}

function readWaivers(list: unknown, rules: readonly RuleName[], locate: (index: number) => Place) {
  const waivers: ToolWaiver[] = [];
  const errors: CatalogError[] = [];
  if (list !== undefined && !Array.isArray(list)) {
    errors.push({ kind: 'invalid', at: locate(0), message: '"waivers" must be a list.' });
  }
  for (const [index, entry] of asArray(list).entries()) {
    const at = locate(index);
    const message = findWaiverError(entry, rules);
    const { rule, tool, reason } = asObject(entry);
    if (message) errors.push({ kind: 'invalid', at, message });
    else waivers.push({ at, rule: asString(rule), tool: asString(tool), reason: asString(reason) });
  }
  return { waivers, errors };
}

function parseCatalogFile(source: SourceFile, rules: readonly RuleName[]): CatalogReadResult {
  const start = source.span(0);
  const refuse = (kind: CatalogError['kind'], message: string, at: Place = start) => ({
    errors: [{ kind, message, at }],
  });
  checkBulk(source);
  const { root, value, error } = parseJson(source);
  if (error) return refuse('invalid', `This is not valid JSON: ${error.message}.`, error.at);
  if (nestsTooDeeply(value)) throw new LimitError(`Its JSON is nested over ${MAX_JSON_DEPTH} levels deep.`);

  const body = getMember(value, 'tools') === undefined ? (getMember(value, 'result') ?? value) : value;
  const bodyNode = body === value ? root : nodeAt(root, 'result');
  const tools = Array.isArray(body) ? body : getMember(body, 'tools');
  const version = getMember(body, 'schema_version');
  if (!Array.isArray(tools) || !isToolsResult(body, tools)) {
    return refuse('foreign', 'This file is not the result of an MCP `tools/list` request, so it was not reviewed.');
  }
  if (typeof version === 'number' && version > CATALOG_FORMAT) {
    throw new LimitError(`Its schema_version is ${version}, which takes a later release of ci-guard.`);
  }
  checkCatalogSize(tools, body);

  const toolNodes = Array.isArray(body) ? itemsAt(bodyNode) : itemsAt(bodyNode, 'tools');
  const waiverNodes = itemsAt(bodyNode, 'waivers');
  checkCount(waiverNodes.length, MAX_WAIVERS, 'waiver');
  const { waivers, errors } = readWaivers(getMember(body, 'waivers'), rules, (index) => waiverNodes[index] ?? start);
  const file: CatalogFile = {
    path: source.path,
    catalog: buildCatalog({ tools, instructions: asString(getMember(body, 'instructions')) }),
    coversInstructions: version !== undefined,
    waivers,
    locate: (tool) => (tool && (nodeAt(toolNodes[tool.index], 'name') ?? toolNodes[tool.index])) ?? start,
    findWaiver: ({ id, code }, tool, basis) =>
      basis === 'exact'
        ? undefined
        : waivers.find((waiver) => waiver.tool === tool && [id, code].includes(waiver.rule)),
  };
  return { file, errors };
}

/** Reads a snapshot, a plain `tools/list` result, the JSON-RPC response around one, or its bare array. Waivers may name `rules`. */
export function readCatalogFile(source: SourceFile, rules: readonly RuleName[]): CatalogReadResult {
  try {
    return parseCatalogFile(source, rules);
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return { errors: [{ kind: 'limit', at: source.span(0), message: error.message }] };
  }
}
