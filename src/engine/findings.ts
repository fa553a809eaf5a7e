import { groupBy } from '../core/collections.js';
import { compareLocations, compareText, type Location } from '../core/location.js';
import type { Finding } from '../core/report.js';
import { compareSeverity } from '../core/severity.js';
import { truncate } from '../core/wording.js';
import { type Instance, shownFingerprintOf } from './instance.js';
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

/** One instance for each finding, in report order, with the number that it stands for. */
export function grouped(instances: Iterable<Instance>): { lead: Instance; count: number }[] {
  const groups = groupBy(instances, (instance) =>
    instance.group ? JSON.stringify([instance.rule.id, ...instance.group.key]) : instance,
  );
  return [...groups.values()]
    .map((members) => {
      const [lead] = members.sort((a, b) => compareSeverity(a.severity, b.severity) || compareLocations(a.at, b.at));
      return { lead, count: members.length };
    })
    .sort((a, b) => compareInstances(a.lead, b.lead));
}

export function findingOf(lead: Instance, count: number, redactor: Redactor, { masks }: { masks: boolean }): Finding {
  const place = ({ file, line, column, endLine, endColumn }: Location) => {
    return { file: redactor.path(file), line, column, endLine, endColumn };
  };
  // Cutting comes second, since half a secret would no longer be recognised.
  const prose = (text: string) => truncate(redactor.text(text), MAX_MESSAGE);
  const properties = Object.entries(lead.properties ?? {}).map(([name, value]) => [name, prose(value)] as const);
  if (masks && lead.masked !== undefined) properties.push(['masked', lead.masked]);
  return {
    ruleId: lead.rule.id,
    severity: lead.severity,
    ...place(lead.at),
    message: prose(count > 1 && lead.group?.message ? lead.group.message(count) : lead.message),
    suggestion: lead.suggestion === undefined ? lead.rule.remedy : prose(lead.suggestion),
    fingerprint: shownFingerprintOf(lead),
    related: lead.related.map((related) => ({ ...place(related), label: prose(related.label) })),
    ...(lead.flow && lead.related.length > 0 && { flow: true }),
    ...(count > 1 && { instances: count }),
    ...(lead.commit && { commit: lead.commit }),
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
  };
}
