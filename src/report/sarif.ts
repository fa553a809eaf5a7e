import type * as Sarif from 'sarif';
import { groupBy } from '../core/collections.js';
import type { Location } from '../core/location.js';
import type { Finding, Report, RuleDescription } from '../core/report.js';
import { truncate } from '../core/wording.js';
import { safeJson, visible } from './safe-text.js';
import { uriOf } from './urls.js';
import { completed, type PathOptions, repositoryPath, ruleOf, shortCommit, worstFirst } from './view.js';

export interface SarifOptions extends PathOptions {
  /** Code scanning closes any alert that an upload leaves out, so an upload needs the old findings too. */
  readonly includeExisting?: boolean | undefined;
}

/** Past these, GitHub rejects the whole file. */
const MAX_RESULTS = 25_000;
const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;
const MAX_RELATED = 99;

const LEVELS = { error: 'error', warn: 'warning', info: 'note' } as const;
const SECURITY_SEVERITY = { error: '8.0', warn: '5.0', info: '2.0' };

/** SARIF reads `[text](target)` in a plain message as a link. */
function messageOf(text: string): Sarif.Message {
  const plain = visible(text);
  return { text: plain.includes('](') ? plain.replace(/[\\[\]]/g, '\\$&') : plain };
}

function descriptorOf(id: string, { summary, why, remedy, severity, auditor, tags }: RuleDescription) {
  return {
    id,
    shortDescription: { text: truncate(summary, MAX_DESCRIPTION) },
    fullDescription: { text: truncate(why, MAX_DESCRIPTION) },
    help: { text: `${why}\n\n${remedy}`, markdown: `${why}\n\n**Remedy.** ${remedy}` },
    defaultConfiguration: { level: LEVELS[severity] },
    properties: {
      tags: [...new Set(['security', auditor, ...tags])].slice(0, MAX_TAGS),
      'security-severity': SECURITY_SEVERITY[severity],
    },
  } satisfies Sarif.ReportingDescriptor;
}

function locationOf(at: Location, options: PathOptions, label?: string): Sarif.Location {
  const { line, column, endLine, endColumn } = at;
  return {
    physicalLocation: {
      artifactLocation: { uri: uriOf(repositoryPath(at.file, options)), uriBaseId: '%SRCROOT%' },
      region: { startLine: line, startColumn: column, endLine, endColumn },
    },
    ...(label && { message: messageOf(label) }),
  };
}

function resultOf(finding: Finding, copy: number, ruleIndex: number, options: PathOptions): Sarif.Result {
  const { ruleId, severity, message, fingerprint, flow, commit, properties } = finding;
  const related = finding.related.slice(0, MAX_RELATED).map((at) => locationOf(at, options, at.label));
  const path = [...related, locationOf(finding, options, message)].map((location) => ({ location }));
  return {
    ruleId,
    ruleIndex,
    level: LEVELS[severity],
    message: messageOf(commit ? `${message} Commit ${shortCommit(commit)} added it.` : message),
    locations: [locationOf(finding, options)],
    // The only fingerprint that GitHub reads, whatever its name suggests.
    partialFingerprints: { primaryLocationLineHash: `${fingerprint}:${copy}` },
    ...(related.length > 0 && { relatedLocations: related.map((location, index) => ({ id: index + 1, ...location })) }),
    ...(flow && { codeFlows: [{ threadFlows: [{ locations: path }] }] }),
    ...((properties ?? commit) && { properties: { ...properties, ...(commit && { commit }) } }),
  };
}

export function formatSarif(given: Report, options: SarifOptions = {}): string {
  const report = completed(given);
  const all = [...report.findings, ...(options.includeExisting ? report.existing : [])];
  const kept = all.length > MAX_RESULTS ? worstFirst(all).slice(0, MAX_RESULTS) : all;
  const byRule = groupBy(kept, ({ ruleId }) => ruleId);
  const ruleIds = [...byRule.keys()];
  const copies = new Map<string, number>();
  const results = kept.map((finding) => {
    const copy = (copies.get(finding.fingerprint) ?? 0) + 1;
    copies.set(finding.fingerprint, copy);
    return resultOf(finding, copy, ruleIds.indexOf(finding.ruleId), options);
  });
  const cutNote = `Only the worst ${MAX_RESULTS} of ${all.length} findings are listed.`;
  const notes = [...report.scope.notes, ...(kept.length < all.length ? [cutNote] : [])];
  const run: Sarif.Run = {
    tool: {
      driver: {
        name: 'ci-guard',
        version: report.version,
        semanticVersion: report.version,
        rules: [...byRule].map(([id, [first]]) => descriptorOf(id, ruleOf(report, first))),
      },
    },
    // The category, which keeps the alerts of two audited folders apart, ends at the last slash.
    automationDetails: { id: options.pathPrefix ? `ci-guard/${options.pathPrefix}/` : 'ci-guard/' },
    columnKind: 'utf16CodeUnits',
    invocations: [
      { executionSuccessful: true, toolExecutionNotifications: notes.map((note) => ({ message: messageOf(note) })) },
    ],
    results,
  };
  return safeJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
