import type { Catalog } from '../../auditors/mcp-design/catalog.js';
import { ALL_TOOLS, type Waiver, waiverFor } from '../../auditors/mcp-design/design-rule.js';
import { LEVELS } from '../../auditors/mcp-design/grade.js';
import { RULES } from '../../auditors/mcp-design/rules/index.js';
import { groupBy } from '../../core/collections.js';
import { compareText } from '../../core/location.js';
import type { Severity } from '../../core/severity.js';
import { serial, type Sighting } from './evidence.js';
import type { ReviewFinding, Run } from './files/run.js';
import type { Limits } from './limits.js';

const SENTENCES_SHOWN = 6;

export function assessCatalog(catalog: Catalog, limits: Limits): Sighting[] {
  const options = { maxTokens: String(limits['max-catalog-tokens']) };
  return RULES.flatMap((rule) =>
    Array.from(rule.assess?.(catalog, options) ?? [], ({ tool, message, basis }) => {
      return { rule, tool: tool?.label ?? ALL_TOOLS, message, basis };
    }),
  );
}

export function compareFindings(a: Omit<ReviewFinding, 'id'>, b: Omit<ReviewFinding, 'id'>): number {
  const byLevel = LEVELS.indexOf(b.severity) - LEVELS.indexOf(a.severity);
  return byLevel || compareText(a.rule_id, b.rule_id) || compareText(a.tool ?? '', b.tool ?? '');
}

/** What `--fail-on` goes by. The `severity` of a finding in a review's files is its level. */
export function severityOf({ rule_id }: ReviewFinding): Severity {
  return RULES.find(({ code }) => code === rule_id)?.severity ?? 'warn';
}

const basisOf = ({ basis, rule }: Sighting) => basis ?? rule.basis;
const pairOf = ({ rule, tool }: Sighting) => `${rule.code} ${tool}`;

function merged(sightings: readonly [Sighting, ...Sighting[]]): Omit<ReviewFinding, 'id'> {
  const [{ rule, tool }] = sightings;
  const sentences = [...new Set(sightings.map(({ message }) => message))];
  const more = sentences.length - SENTENCES_SHOWN;
  return {
    rule_id: rule.code,
    severity: rule.level,
    tool,
    evidence_call_ids: [...new Set(sightings.flatMap(({ callIds = [] }) => callIds))],
    summary: [...sentences.slice(0, SENTENCES_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])].join(' '),
    why_it_matters: rule.why,
    fix: rule.remedy,
    basis: sightings.some((sighting) => basisOf(sighting) === 'exact') ? 'exact' : 'heuristic',
  };
}

/** One finding for each rule and tool, less what is waived. */
export function findingsOf(
  sightings: readonly Sighting[],
  waivers: readonly Waiver[],
): Pick<Run, 'findings' | 'waived'> {
  const standing: Sighting[] = [];
  const waived = new Map<string, NonNullable<Run['waived']>[number]>();
  for (const sighting of sightings) {
    const { rule, tool } = sighting;
    const waiver = waiverFor(waivers, rule, tool, basisOf(sighting));
    if (waiver) waived.set(pairOf(sighting), { rule_id: rule.code, tool, reason: waiver.reason });
    else standing.push(sighting);
  }
  const findings = Array.from(groupBy(standing, pairOf).values(), merged).sort(compareFindings);
  return {
    findings: findings.map((finding, index) => ({ id: serial('F', index), ...finding })),
    ...(waived.size > 0 && { waived: [...waived.values()] }),
  };
}
