// Compares a report with the previous one: what is new, what was fixed, and what only went quiet.

import { groupBy } from '../core/collections.js';
import type { Config } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import {
  addToTotals,
  type AuditSettings,
  type Comparison,
  listExploitable,
  type MarkedFinding,
  NO_TOTALS,
  type OrganisationReport,
  organisationReport,
  type ReportHeading,
  type RepositoryReport,
  type RepositoryResult,
  toTrendPoint,
} from '../core/organisation-report.js';
import { matchesRule } from '../core/rule.js';
import { findAuditor, incomplete, notChecked, skippedFile } from '../engine/registry.js';
import { createOptOutTest, listOptOuts } from './opt-outs.js';
import { visitStoredReport } from './stored-report.js';

/** Two years of weekly reports. */
const MAX_TREND = 104;

/** The findings that are not waived. */
const listOpen = (report: RepositoryReport | undefined) => (report ? [...report.findings, ...report.existing] : []);

/** The keys by which each finding is known. Findings that share a fingerprint are numbered, so that one more is new. */
function listKeys(findings: readonly MarkedFinding[]): Map<MarkedFinding, string[]> {
  const seen = new Map<string, number>();
  const numbered = (fingerprint: string) => {
    seen.set(fingerprint, (seen.get(fingerprint) ?? 0) + 1);
    return `${fingerprint} ${seen.get(fingerprint) ?? 0}`;
  };
  return new Map(
    findings.map((finding) => {
      const { fingerprint, members = [], credential } = finding;
      const own = members.includes(fingerprint) ? members : [fingerprint, ...members];
      return [finding, [...own.map(numbered), ...(credential ? [credential] : [])]];
    }),
  );
}

type FindingTest = (finding: MarkedFinding) => boolean;

/** Makes tests of whether a finding of `sought` is the same as any of `among` that `counts`. */
function createMatcher(sought: readonly MarkedFinding[], among: readonly MarkedFinding[]) {
  const [soughtKeys, amongKeys] = [listKeys(sought), [...listKeys(among)]];
  return (counts: FindingTest = () => true): FindingTest => {
    const keys = new Set(amongKeys.flatMap(([finding, own]) => (counts(finding) ? own : [])));
    return (finding) => soughtKeys.get(finding)?.some((key) => keys.has(key)) ?? false;
  };
}

/** A fingerprint holds the path, so a renamed file's findings are paired by all else. Messages do not tell secrets apart. */
function findMoved(added: readonly MarkedFinding[], gone: readonly MarkedFinding[]): Set<MarkedFinding> {
  const describe = ({ ruleId, line, column, message, exploitable }: MarkedFinding) =>
    JSON.stringify([ruleId, line, column, message, exploitable]);
  const candidates = groupBy(
    gone.filter(({ ruleId, credential }) => !credential && findAuditor(ruleId) !== 'secrets'),
    describe,
  );
  return new Set(
    added.flatMap((finding) => {
      const earlier = candidates.get(describe(finding))?.pop();
      return earlier ? [finding, earlier] : [];
    }),
  );
}

const NEEDS_FLAG: readonly (readonly [flag: string, test: (finding: MarkedFinding) => boolean])[] = [
  ['--history', ({ commit }) => commit !== undefined],
  ['--advisories', ({ ruleId, properties }) => ruleId.startsWith('lockfile/') && properties?.advisories !== undefined],
];

/** Whether the present audit could not have reported an earlier finding, even if it were still there. */
function createBlindTest(now: RepositoryResult, report: RepositoryReport, settings: readonly AuditSettings[]) {
  const policies = settings.map(({ policy = {} }) => policy as Partial<Config> & { locked?: string[] });
  const byPolicy = createOptOutTest(policies.flatMap(listOptOuts));
  const byRepository = createOptOutTest(now.optOuts ?? []);
  const isLocked = (id: string) => policies.some(({ locked }) => locked?.some((pattern) => matchesRule(pattern, id)));
  const gaps = report.findings.filter(({ ruleId }) => ruleId === skippedFile.id || ruleId === notChecked.id);
  const unread = new Set(gaps.map(({ file }) => file).filter((file) => file !== '.'));
  const isUnsettled = now.inputs?.unsettled ?? report.findings.some(({ ruleId }) => ruleId === incomplete.id);
  const lookups = groupBy(now.inputs?.lookups ?? [], ({ repository, ref }) => `${repository} ${ref?.name ?? ''}`);
  const notFound = [...lookups.values()].filter((asked) => asked.every(({ answer }) => answer === null));
  const absent = NEEDS_FLAG.filter(([flag]) => settings.some(({ flags }) => !flags.includes(flag)));
  return (finding: MarkedFinding): boolean => {
    const auditor = findAuditor(finding.ruleId);
    return (
      isUnsettled ||
      unread.has(finding.file) ||
      notFound.some(([{ repository }]) => finding.message.includes(` ${repository}/`)) ||
      (auditor !== undefined && !report.auditors.includes(auditor)) ||
      absent.some(([, needsIt]) => needsIt(finding)) ||
      byPolicy(finding) ||
      (!isLocked(finding.ruleId) && byRepository(finding))
    );
  };
}

/** If neither the repository nor anything that it calls has changed, nobody can have fixed anything. */
function isUntouched(now: RepositoryResult, before: RepositoryResult, earlier: RepositoryReport): boolean {
  const describe = ({ inputs }: RepositoryResult) => JSON.stringify([inputs?.refs, inputs?.lookups]);
  const hasSameCommit = earlier.scope.head !== undefined && earlier.scope.head === now.report?.scope.head;
  return hasSameCommit && (!before.inputs || describe(now) === describe(before));
}

function withNewMarks(report: RepositoryReport, isNew: (finding: MarkedFinding) => boolean): RepositoryReport {
  const mark = (finding: MarkedFinding): MarkedFinding => {
    if (isNew(finding)) return { ...finding, new: true };
    if (!finding.new) return finding;
    const { new: _, ...rest } = finding;
    return rest;
  };
  return { ...report, findings: report.findings.map(mark), existing: report.existing.map(mark) };
}

/** The result as it was before any comparison. */
export function withoutComparison({ changes, lastReport, ...result }: RepositoryResult): RepositoryResult {
  return result.report ? { ...result, report: withNewMarks(result.report, () => false) } : result;
}

/** `now` has not been compared yet. */
export function compareRepository(
  now: RepositoryResult,
  before: RepositoryResult,
  settings: readonly AuditSettings[],
): RepositoryResult {
  const { report } = now;
  const earlier = before.report ?? before.lastReport;
  if (!earlier) return now;
  if (!report) return { ...now, lastReport: withNewMarks(earlier, () => false) };
  const old = listOpen(withNewMarks(earlier, () => false));
  const present = listOpen(report);
  const [inOld, inPresent] = [createMatcher(present, old), createMatcher(old, [...present, ...report.ignored])];
  const [wasThere, wasExploitable, isThere] = [inOld(), inOld(({ exploitable }) => exploitable === true), inPresent()];
  const moved = findMoved(
    present.filter((one) => !wasThere(one)),
    old.filter((one) => !isThere(one)),
  );
  const isNew = (finding: MarkedFinding) =>
    !moved.has(finding) && !(finding.exploitable ? wasExploitable : wasThere)(finding);

  const [counted, waived] = [new Set(report.findings), new Set<MarkedFinding>(report.ignored)];
  const [isCounted, isOpen] = [inPresent((one) => counted.has(one)), inPresent((one) => !waived.has(one))];
  const isBlindTo = createBlindTest(now, report, settings);
  const mayBeFixed = !isUntouched(now, before, earlier);
  const fates = groupBy(old.entries(), ([index, finding]) => {
    if (moved.has(finding)) return 'open';
    if (!isThere(finding)) return mayBeFixed && !isBlindTo(finding) ? 'fixed' : 'silenced';
    const wasCounted = index < earlier.findings.length;
    return (wasCounted ? isCounted : isOpen)(finding) ? 'open' : 'silenced';
  });
  const listFate = (fate: 'fixed' | 'silenced') => fates.get(fate)?.map(([, finding]) => finding) ?? [];
  const [fixed, silenced] = [listFate('fixed'), listFate('silenced')];
  const ruleIds = new Set([...fixed, ...silenced].map(({ ruleId }) => ruleId));
  const rules = Object.fromEntries(Object.entries(earlier.rules).filter(([id]) => ruleIds.has(id)));
  const otherSettings = before.report && before.inputs?.settings !== now.inputs?.settings;
  return {
    ...now,
    report: withNewMarks(report, isNew),
    changes: { commit: earlier.scope.head, fixed, silenced, rules, ...(otherSettings && { otherSettings }) },
  };
}

/** What is kept of the previous report once its repositories have been visited. */
export class PreviousReport {
  readonly heading: ReportHeading;
  readonly #listed: ReadonlySet<string>;
  readonly #exploitable = new Map<string, number>();
  #totals = NO_TOTALS;

  constructor(path: string, organisation: string, visit: (result: RepositoryResult) => void) {
    this.heading = visitStoredReport(path, (result) => {
      this.#totals = addToTotals(this.#totals, result);
      this.#exploitable.set(result.name, listExploitable(result.report ?? result.lastReport).length);
      visit(result);
    });
    this.#listed = new Set(this.heading.listed);
    const other = this.heading.organisation;
    if (other && organisation && other.toLowerCase() !== organisation.toLowerCase()) {
      throw new UsageError(`The previous report "${path}" is of ${other}, not of ${organisation}.`);
    }
  }

  /** All that a repository has is new if it was not listed then. */
  markIfAdded(result: RepositoryResult): RepositoryResult {
    if (!result.report || result.changes || this.#listed.has(result.name)) return result;
    return { ...result, report: withNewMarks(result.report, () => true), changes: { fixed: [], silenced: [] } };
  }

  /** `listed` is the list of today. */
  toComparison(listed: readonly string[]): Comparison {
    const { heading } = this;
    const present = new Set(listed);
    // It may be the report of one shard, which does not call the other shards' repositories missing.
    const missing = heading.listed.filter((name) => !this.#exploitable.has(name));
    return {
      trend: [...(heading.previous?.trend ?? []), toTrendPoint({ ...heading, missing }, this.#totals)].slice(
        -MAX_TREND,
      ),
      removed: heading.listed
        .filter((name) => !present.has(name))
        .map((name) => ({ name, exploitable: this.#exploitable.get(name) ?? 0 })),
    };
  }
}

/** Compares a whole report with a stored one, of which only one repository is in memory at a time. */
export function compareWithPrevious(report: OrganisationReport, path: string): OrganisationReport {
  const { version, formatVersion, summary, repositories, ...heading } = report;
  const results = new Map(repositories.map((result) => [result.name, withoutComparison(result)]));
  const previous = new PreviousReport(path, heading.organisation, (before) => {
    const now = results.get(before.name);
    if (now) results.set(now.name, compareRepository(now, before, heading.settings ?? []));
  });
  const compared = Array.from(results.values(), (result) => previous.markIfAdded(result));
  return organisationReport({ ...heading, previous: previous.toComparison(heading.listed) }, compared);
}
