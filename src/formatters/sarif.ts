import type * as Sarif from 'sarif';
import { groupBy } from '../core/collections.js';
import type { Location } from '../core/location.js';
import type { Finding, Report, RuleDescription } from '../core/report.js';
import { truncate } from '../core/wording.js';
import { safeJson, visible } from './safe-text.js';
import {
  auditorChoice,
  describeRelated,
  findRuleDescription,
  formatPlace,
  morePlaces,
  otherInstances,
  type PathOptions,
  repositoryPath,
  type RuleLinkOptions,
  shortCommit,
  toRuleUrl,
  toUri,
  withDefaults,
  worstFirst,
} from './view.js';

interface SarifOptions extends PathOptions, RuleLinkOptions {
  /** Code scanning closes any alert that an upload leaves out, so an upload needs the old findings too. */
  readonly includeExisting?: boolean | undefined;
}

/** Past these, GitHub rejects the whole file. */
const MAX_RESULTS = 25_000;
const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;
const MAX_RELATED = 99;
const MAX_LINKS = 10;

const LEVELS = { error: 'error', warn: 'warning', info: 'note' } as const;
const SECURITY_SEVERITY = { error: '8.0', warn: '5.0', info: '2.0' };

/** In a message, `{0}` is a placeholder and `[text](target)` a link. */
function escapeMessage(text: string, isBesideLinks = text.includes('](')): string {
  const plain = visible(text).replace(/[{}]/g, '$&$&');
  return isBesideLinks ? plain.replace(/[\\[\]]/g, '\\$&') : plain;
}

const toMessage = (text: string): Sarif.Message => ({ text: escapeMessage(text) });

/** Code scanning shows a related location only if the message links to it. */
function resultMessage(finding: Finding, options: PathOptions): Sarif.Message {
  const { message, commit, related } = finding;
  const text = commit ? `${message} Commit ${shortCommit(commit)} added it.` : message;
  const others = otherInstances(finding);
  if (others.length === 0) return toMessage(text);
  const links = related
    .slice(0, MAX_RELATED)
    .flatMap((at, index) => {
      if (!at.instance) return [];
      const place = escapeMessage(formatPlace({ ...at, file: repositoryPath(at.file, options) }), true);
      return at.commit ? `${place} in commit ${shortCommit(at.commit)}` : `[${place}](${index + 1})`;
    })
    .slice(0, MAX_LINKS);
  return {
    text: `${escapeMessage(text, true)} Also at ${[...links, ...morePlaces(others.length - links.length)].join(', ')}.`,
  };
}

/**
 * A security severity belongs to a rule, and code scanning shows it on every result of that rule in place of the result's
 * own level. So a rule has one only if all its results agree.
 */
function toDescriptor(findings: readonly [Finding, ...Finding[]], rule: RuleDescription, options: RuleLinkOptions) {
  const [{ ruleId: id, severity: found }] = findings;
  const { summary, why, remedy, severity, auditor, tags } = rule;
  const helpUri = toRuleUrl(id, options);
  // Code scanning shows `help` beside each result, so the link goes there too.
  const link = helpUri ? `\n\n[Details and examples](${helpUri})` : '';
  return {
    id,
    shortDescription: { text: truncate(summary, MAX_DESCRIPTION) },
    fullDescription: { text: truncate(why, MAX_DESCRIPTION) },
    help: { text: `${why}\n\n${remedy}`, markdown: `${why}\n\n**Remedy.** ${remedy}${link}` },
    ...(helpUri && { helpUri }),
    defaultConfiguration: { level: LEVELS[severity] },
    properties: {
      tags: [...new Set(['security', auditor, ...tags])].slice(0, MAX_TAGS),
      ...(findings.every((one) => one.severity === found) && { 'security-severity': SECURITY_SEVERITY[found] }),
    },
  } satisfies Sarif.ReportingDescriptor;
}

function toLocation(at: Location, options: PathOptions, label?: string): Sarif.Location {
  const { line, column, endLine, endColumn } = at;
  return {
    physicalLocation: {
      artifactLocation: { uri: toUri(repositoryPath(at.file, options)), uriBaseId: '%SRCROOT%' },
      region: { startLine: line, startColumn: column, endLine, endColumn },
    },
    ...(label && { message: toMessage(label) }),
  };
}

function toResult(finding: Finding, copy: number, ruleIndex: number, options: PathOptions): Sarif.Result {
  const { ruleId, severity, message, fingerprint, flow, commit, properties } = finding;
  const related = finding.related.slice(0, MAX_RELATED).map((at) => toLocation(at, options, describeRelated(at)));
  const steps = related.filter((_, index) => !finding.related[index]?.instance);
  const path = [...steps, toLocation(finding, options, message)].map((location) => ({ location }));
  return {
    ruleId,
    ruleIndex,
    level: LEVELS[severity],
    message: resultMessage(finding, options),
    locations: [toLocation(finding, options)],
    // The only fingerprint that GitHub reads, whatever its name suggests.
    partialFingerprints: { primaryLocationLineHash: `${fingerprint}:${copy}` },
    ...(related.length > 0 && { relatedLocations: related.map((location, index) => ({ id: index + 1, ...location })) }),
    ...(flow && { codeFlows: [{ threadFlows: [{ locations: path }] }] }),
    ...((properties ?? commit) && { properties: { ...properties, ...(commit && { commit }) } }),
  };
}

/** An upload closes the alerts of its category that it leaves out. */
function uploadCategory(report: Report, { pathPrefix }: PathOptions): string {
  const choice = auditorChoice(report);
  return `ci-guard${choice && `:${choice}`}${pathPrefix ? `/${pathPrefix}` : ''}`;
}

export function formatSarif(given: Report, options: SarifOptions = {}): string {
  const report = withDefaults(given);
  const all = [...report.findings, ...(options.includeExisting ? report.existing : [])];
  const kept = all.length > MAX_RESULTS ? worstFirst(all).slice(0, MAX_RESULTS) : all;
  const byRule = groupBy(kept, ({ ruleId }) => ruleId);
  const ruleIds = [...byRule.keys()];
  const copies = new Map<string, number>();
  const results = kept.map((finding) => {
    const copy = (copies.get(finding.fingerprint) ?? 0) + 1;
    copies.set(finding.fingerprint, copy);
    return toResult(finding, copy, ruleIds.indexOf(finding.ruleId), options);
  });
  const cutNote = `Only the worst ${MAX_RESULTS} of ${all.length} findings are listed.`;
  const notes = [...report.scope.notes, ...(kept.length < all.length ? [cutNote] : [])];
  const run: Sarif.Run = {
    tool: {
      driver: {
        name: 'ci-guard',
        version: report.version,
        semanticVersion: report.version,
        rules: [...byRule.values()].map((findings) =>
          toDescriptor(findings, findRuleDescription(report, findings[0]), options),
        ),
      },
    },
    // The category ends at the last slash.
    automationDetails: { id: `${uploadCategory(report, options)}/` },
    columnKind: 'utf16CodeUnits',
    invocations: [
      { executionSuccessful: true, toolExecutionNotifications: notes.map((note) => ({ message: toMessage(note) })) },
    ],
    results,
  };
  return safeJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
