import type { RuleOptions } from '../../core/config.js';
import type { Hit, Rule, RuleMetadata } from '../../core/rule.js';
import type { Place } from '../../core/source-file.js';
import type { Catalog, Tool } from './catalog.js';
import type { Level } from './grade.js';

/** `heuristic` findings stand in for judgement: they rest on names and wording. */
export type Basis = 'exact' | 'heuristic';

export const CATALOG_FILE = 'mcp-tools.json';

/** Stands for the tool in a finding about a catalog as a whole. */
export const ALL_TOOLS = 'all tools';

export interface Observation {
  /** Absent when it concerns the whole catalog. */
  readonly tool?: Tool | undefined;
  /** What tells it from others of its rule on its tool. */
  readonly subject?: string;
  readonly message: string;
  /** Defaults to the rule's. */
  readonly basis?: Basis;
}

export interface Waiver {
  /** A rule's id, such as `mcp-design/unbounded-list`, or its code, such as `R1`. */
  readonly rule: string;
  readonly tool: string;
  readonly reason: string;
}

/** One committed `mcp-tools.json`. */
export interface CatalogFile {
  readonly path: string;
  readonly catalog: Catalog;
  /** False for a plain `tools/list` result, which has no place for them. */
  readonly coversInstructions: boolean;
  readonly waivers: readonly (Waiver & { readonly at: Place })[];
  /** The tool's name, or the first line for the catalog. */
  placeOf(tool: Tool | undefined): Place;
}

export interface Fault {
  readonly at: Place;
  readonly message: string;
  /** `foreign`: the file is of another kind, and only shares the name. `limit`: it is past what can be reviewed. */
  readonly kind: 'invalid' | 'foreign' | 'limit';
}

export interface DesignModel {
  readonly files: readonly CatalogFile[];
  readonly faults: readonly Fault[];
}

interface Specification extends RuleMetadata {
  /** Its name in the files of a review, such as `T4`. */
  readonly code: string;
  readonly level: Level;
  readonly basis: Basis;
  /** Absent from a rule that only a live review can raise. */
  readonly assess?: (catalog: Catalog, options: RuleOptions) => Iterable<Observation>;
  /** Makes `scan` merge a file's instances into one finding with this message. */
  readonly merged?: (count: number) => string;
}

export type DesignRule = Specification & Rule<DesignModel>;

/** Only a judgement can be waived here. What is measured is either put right or accepted in the config. */
export function waiverFor<One extends Waiver>(
  waivers: readonly One[],
  { id, code }: Specification,
  tool: string,
  basis: Basis,
): One | undefined {
  if (basis === 'exact') return undefined;
  return waivers.find((waiver) => waiver.tool === tool && (waiver.rule === id || waiver.rule === code));
}

function hitOf(rule: Specification, file: CatalogFile, observation: Observation): Hit {
  const { tool, subject = '', message, basis = rule.basis } = observation;
  const label = tool?.label ?? ALL_TOOLS;
  const waiver = waiverFor(file.waivers, rule, label, basis);
  return {
    at: file.placeOf(tool),
    message: basis === 'heuristic' ? `${message} (Heuristic.)` : message,
    identity: [label, subject],
    properties: { code: rule.code, level: rule.level, basis, tool: label },
    ...(rule.merged && { group: { key: [file.path], message: rule.merged } }),
    ...(waiver && { waiver: { at: waiver.at, directive: `${waiver.rule} on ${label}`, reason: waiver.reason } }),
  };
}

function detailsOf({ code, level, basis, assess, details = '' }: Specification): string {
  return [
    details,
    `Its code in a review is ${code}, and ${level === 'None' ? 'it does not move the grade' : `its level is ${level}`}.`,
    ...(assess ? [] : ['Only `ci-guard mcp review` can raise it, since it takes a running server.']),
    ...(basis === 'heuristic'
      ? ['It stands in for judgement, so `waivers` in `mcp-tools.json` can waive it for one tool, with a reason.']
      : []),
  ].join(' ');
}

/** `scan` and the live review run the same `assess`; this gives it the form that `scan` needs. */
export function defineRule(rule: Specification): DesignRule {
  return {
    ...rule,
    details: detailsOf(rule),
    *check({ files }, { options }) {
      for (const file of files) {
        for (const observation of rule.assess?.(file.catalog, options) ?? []) yield hitOf(rule, file, observation);
      }
    },
  };
}
