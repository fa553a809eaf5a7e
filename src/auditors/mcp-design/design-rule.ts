// What a design rule is, and the helpers with which the files in rules/ are written.
import type { RuleOptions } from '../../core/config.js';
import type { ExampleFiles, Hit, Rule, RuleMetadata } from '../../core/rule.js';
import type { CatalogError, CatalogFile } from '../../mcp/catalog/catalog-file.js';
import { ALL_TOOLS, type Catalog, CATALOG_FILE, type Tool } from '../../mcp/catalog/catalog.js';
import type { Basis, Level } from '../../mcp/catalog/grades.js';
import { listStrings } from '../../mcp/catalog/json.js';

/** A hit that names a tool in place of a location, since a live server has no file. */
interface ToolHit {
  /** Absent when it concerns the whole catalog. */
  readonly tool?: Tool | undefined;
  /** Tells it from other hits of the same rule on the same tool. It is part of the fingerprint. */
  readonly subject?: string;
  readonly message: string;
  /** Defaults to the rule's. */
  readonly basis?: Basis;
}

export interface DesignModel {
  readonly files: readonly CatalogFile[];
  readonly errors: readonly CatalogError[];
}

/** Says what is wrong with a text, as the end of a sentence about its field. It quotes none of the text. */
type TextCheck = (text: string) => string | undefined;

interface RuleDefinition extends RuleMetadata {
  /** Its name in `run.json` and `results.json`, such as `T4`. */
  readonly code: string;
  readonly level: Level;
  readonly basis: Basis;
  /** Absent from a rule that only a live review can raise. */
  readonly checkCatalog?: (catalog: Catalog, options: RuleOptions) => Iterable<ToolHit>;
  /** What a live review runs on each string that a tool returns. */
  readonly checkResultText?: TextCheck;
  /** Makes `scan` merge a file's hits into one finding with this message. */
  readonly groupMessage?: (count: number) => string;
}

export type DesignRule = RuleDefinition & Rule<DesignModel>;

function toHit(rule: RuleDefinition, file: CatalogFile, hit: ToolHit): Hit {
  const { tool, subject = '', message, basis = rule.basis } = hit;
  const label = tool?.label ?? ALL_TOOLS;
  const waiver = file.findWaiver(rule, label, basis);
  return {
    at: file.locate(tool),
    message: basis === 'heuristic' ? `${message} (Heuristic.)` : message,
    identity: [label, subject],
    properties: { code: rule.code, level: rule.level, basis, tool: label },
    ...(rule.groupMessage && { group: { key: [file.path], message: rule.groupMessage } }),
    ...(waiver && { waiver: { at: waiver.at, directive: `${waiver.rule} on ${label}`, reason: waiver.reason } }),
  };
}

function describeDetails({ code, level, basis, checkCatalog, details = '' }: RuleDefinition): string {
  return [
    details,
    `Its code in a review is ${code}, and ${level === 'None' ? 'it does not move the grade' : `its level is ${level}`}.`,
    ...(checkCatalog ? [] : ['Only `ci-guard mcp review` can raise it, since it takes a running server.']),
    ...(basis === 'heuristic'
      ? ['It stands in for judgement, so `waivers` in `mcp-tools.json` can waive it for one tool, with a reason.']
      : []),
  ].join(' ');
}

/** `scan` and the live review run the same `checkCatalog`. This adds the `check` that `scan` calls. */
export function defineRule<Id extends string>(rule: RuleDefinition & { id: Id }): DesignRule & { id: Id } {
  return {
    ...rule,
    details: describeDetails(rule),
    *check({ files }, { options }) {
      for (const file of files) {
        for (const hit of rule.checkCatalog?.(file.catalog, options) ?? []) yield toHit(rule, file, hit);
      }
    },
  };
}

/** Whether the rules about writes apply. A write that is marked read-only is left to `missing-annotations`. */
export const mayChange = ({ hints, isEnglish }: Tool): boolean => hints.readOnlyHint !== true && isEnglish;

/** Runs a check over the server's instructions and every string of every definition. */
export function* checkEveryText({ tools, instructions }: Catalog, check: TextCheck): Generator<ToolHit> {
  const inInstructions = check(instructions);
  if (inInstructions)
    yield { subject: 'instructions', message: `The server's \`instructions\` field ${inInstructions}.` };
  for (const tool of tools) {
    for (const { path, text } of listStrings(tool.definition)) {
      const problem = check(text);
      if (problem) yield { tool, subject: path, message: `Field \`${path}\` of "${tool.label}" ${problem}.` };
    }
  }
}

// The rest builds the examples on the rules' pages.

export const READ_ONLY = { annotations: { readOnlyHint: true } };

/** A tool's definition. A name in `inputs` that ends in `!` is required. */
export function tool(name: string, description: string, inputs: Readonly<Record<string, object>> = {}, rest = {}) {
  const bare = (key: string) => key.replace('!', '');
  const properties = Object.fromEntries(Object.entries(inputs).map(([key, schema]) => [bare(key), schema]));
  const required = Object.keys(inputs).filter((key) => key.endsWith('!'));
  const inputSchema = {
    type: 'object',
    ...(Object.keys(inputs).length > 0 && { properties }),
    ...(required.length > 0 && { required: required.map(bare) }),
  };
  return { name, description, inputSchema, ...rest };
}

export const text = (description?: string) => ({ type: 'string', description });

export function catalogExample(...tools: object[]): ExampleFiles {
  return { [CATALOG_FILE]: `${JSON.stringify({ tools }, undefined, 2)}\n` };
}
