import { groupBy } from '../core/collections.js';
import { compareLocations, compareText, type Location } from '../core/location.js';
import type { Finding } from '../core/report.js';
import { compareSeverity } from '../core/severity.js';
import { truncate } from '../core/wording.js';
import { type Instance, shownFingerprintOf, subjectFingerprintOf } from './instance.js';
import type { Redactor } from './redactor.js';

const MAX_MESSAGE = 1000;

function compareInstances(a: Instance, b: Instance): number {
  return (
    compareText(a.at.file, b.at.file) ||
    a.at.line - b.at.line ||
    compareText(a.rule.id, b.rule.id) ||
    a.at.column - b.at.column ||
    compareText(a.message, b.message)
  );
}

/** The instances that make up one finding. */
export interface Grouped {
  /** The first of the worst. */
  readonly lead: Instance;
  readonly others: readonly Instance[];
}

function groupKey(instance: Instance): unknown {
  const { rule, group, subject } = instance;
  return subject?.key ?? (group ? JSON.stringify([rule.id, ...group.key]) : instance);
}

/** In report order. */
export function grouped(instances: Iterable<Instance>): Grouped[] {
  return [...groupBy(instances, groupKey).values()]
    .map((members) => {
      const [lead, ...others] = members.sort(
        (a, b) => compareSeverity(a.severity, b.severity) || compareLocations(a.at, b.at),
      );
      return { lead, others };
    })
    .sort((a, b) => compareInstances(a.lead, b.lead));
}

/** Accepting the fingerprint that a finding shows waives all of the finding, and nothing worse. */
export function findingFingerprint({ lead, others }: Grouped): string {
  const own = shownFingerprintOf(lead);
  return lead.subject && others.some((other) => shownFingerprintOf(other) !== own) ? subjectFingerprintOf(lead) : own;
}

export function findingOf(members: Grouped, redactor: Redactor): Finding {
  const { lead, others } = members;
  const count = others.length + 1;
  const place = ({ file, line, column, endLine, endColumn }: Location) => {
    return { file: redactor.path(file), line, column, endLine, endColumn };
  };
  // Cutting comes second, since half a secret would no longer be recognised.
  const prose = (text: string) => truncate(redactor.text(text), MAX_MESSAGE);
  const otherPlaces = others.flatMap(({ at, subject, commit }) =>
    subject ? { ...place(at), label: prose(subject.label), instance: true as const, ...(commit && { commit }) } : [],
  );
  const properties = Object.entries(lead.properties ?? {}).map(([name, value]) => [name, prose(value)] as const);
  if (lead.masked !== undefined) properties.push(['masked', lead.masked]);
  return {
    ruleId: lead.rule.id,
    severity: lead.severity,
    ...place(lead.at),
    message: prose(count > 1 && lead.group?.message ? lead.group.message(count) : lead.message),
    suggestion: lead.suggestion === undefined ? lead.rule.remedy : prose(lead.suggestion),
    fingerprint: findingFingerprint(members),
    related: [...lead.related.map((related) => ({ ...place(related), label: prose(related.label) })), ...otherPlaces],
    ...(lead.flow && lead.related.length > 0 && { flow: true }),
    ...(count > 1 && { instances: count }),
    ...(lead.commit && { commit: lead.commit }),
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
  };
}
