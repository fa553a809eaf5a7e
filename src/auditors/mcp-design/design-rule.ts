// What a design rule is, and the helpers with which the files in rules/ are written.
import { wordSet } from '../../core/collections.js';
import type { RuleOptions } from '../../core/config.js';
import type { ExampleFiles, Hit, Rule, RuleMetadata } from '../../core/rule.js';
import type { Severity } from '../../core/severity.js';
import type { Place, Range } from '../../core/source-file.js';
import { ALL_TOOLS, type Catalog, CATALOG_FILE, type Tool } from '../../mcp/catalog/catalog.js';
import type { Basis, Level } from '../../mcp/catalog/grades.js';
import { listStrings } from '../../mcp/catalog/json.js';
import { isChangeVerb, splitWords } from '../../mcp/catalog/names.js';
import { joinLiterals, locateInText } from '../../mcp/catalog/source-server.js';
import { type DesignModel, locateTool, serverKey, type Subject } from './model.js';

/** A hit that names a tool in place of a location, since a live server has no file. */
interface ToolHit {
  /** Absent when it concerns the whole catalog. */
  readonly tool?: Tool | undefined;
  /** Tells it from other hits of the same rule on the same tool. It is part of the fingerprint. */
  readonly subject?: string;
  readonly message: string;
  /** Defaults to the rule's. */
  readonly basis?: Basis;
  /** Defaults to the rule's. */
  readonly severity?: Severity;
  /** The name of the input that it is about. */
  readonly input?: string;
  /** The part of one of the definition's strings that it is about. It only locates the hit, and is never shown. */
  readonly excerpt?: { readonly of: string; readonly text: string };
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

/** In source, a hit stands at the text or the input that it is about. */
function locateHit(subject: Subject, { tool, input, excerpt }: ToolHit): Place {
  const { snapshot, server } = subject;
  if (snapshot) return snapshot.locate(tool);
  const written = tool && server.tools[tool.index];
  const literals = excerpt && (written ? written.texts.get(excerpt.of) : server.instructions);
  // A docstring has lost its indentation, so offsets in the definition are not those in the literals.
  const [line = ''] = excerpt?.text.split('\n') ?? [];
  const start = Math.max(0, joinLiterals(literals ?? []).indexOf(line));
  return (
    (literals && locateInText(literals, { start, end: start + line.length })) ??
    (input === undefined ? undefined : written?.inputs.get(input)) ??
    locateTool(subject, tool)
  );
}

function toHit(rule: RuleDefinition, reviewed: Subject, hit: ToolHit): Hit {
  const { tool, subject = '', message, basis = rule.basis } = hit;
  const { snapshot, server } = reviewed;
  const label = tool?.label ?? ALL_TOOLS;
  const waiver = snapshot?.findWaiver(rule, label, basis);
  const home = snapshot ? snapshot.path : serverKey(server);
  return {
    at: locateHit(reviewed, hit),
    message: basis === 'heuristic' ? `${message} (Heuristic.)` : message,
    // Nobody asked for a review of the source, so only hostile text in it can fail a run.
    severity: snapshot || rule.severity === 'error' ? hit.severity : 'info',
    identity: [label, subject],
    properties: { code: rule.code, level: rule.level, basis, tool: label, ...(!snapshot && { server: home }) },
    ...(rule.groupMessage && { group: { key: [home], message: rule.groupMessage } }),
    ...(waiver && { waiver: { at: waiver.at, directive: `${waiver.rule} on ${label}`, reason: waiver.reason } }),
  };
}

function describeDetails({ code, level, basis, severity, checkCatalog, details = '' }: RuleDefinition): string {
  return [
    details,
    `Its code in a review is ${code}, and ${level === 'None' ? 'it does not move the grade' : `its level is ${level}`}.`,
    ...(checkCatalog && severity === 'warn' ? ['In definitions that are read from source, it is a note.'] : []),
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
    *check({ subjects }, { options }) {
      for (const subject of subjects) {
        for (const hit of rule.checkCatalog?.(subject.catalog, options) ?? []) yield toHit(rule, subject, hit);
      }
    },
  };
}

/** Whether a safeguard that the tool's description and inputs do not show is really missing. */
export const showsSafeguards = ({ known, isEnglish }: Tool): boolean => isEnglish && known.description && known.inputs;

const RUNNING_VERBS = wordSet('run execute');
/** What a tool can run and still be read-only. */
const QUERY = /\b(?:query|search|aggregation|report|select|read only)\b/;

/** Whether the tool's changing verb only runs a query, so that it can be read-only. */
export function runsQuery({ name, description, verbs }: Tool): boolean {
  const words = splitWords(`${name} ${description.slice(0, 60)}`).join(' ');
  return RUNNING_VERBS.has(verbs.find(isChangeVerb)?.word ?? '') && QUERY.test(words);
}

/** Runs a check over the server's instructions and every string of every definition. `find` locates what it reports. */
export function* checkEveryText(
  { tools, instructions }: Catalog,
  check: TextCheck,
  find: (text: string) => Range | undefined,
): Generator<ToolHit> {
  const cut = (of: string) => {
    const { start, end } = find(of) ?? { start: 0, end: of.length };
    return { of, text: of.slice(start, end) };
  };
  const inInstructions = check(instructions);
  if (inInstructions) {
    const message = `The server's \`instructions\` field ${inInstructions}.`;
    yield { subject: 'instructions', message, excerpt: cut(instructions) };
  }
  for (const tool of tools) {
    for (const { path, text } of listStrings(tool.definition)) {
      const problem = check(text);
      if (problem)
        yield { tool, subject: path, message: `Field \`${path}\` of "${tool.label}" ${problem}.`, excerpt: cut(text) };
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
