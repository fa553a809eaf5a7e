import { groupBy } from '../core/collections.js';
import { compareText } from '../core/location.js';
import { type NotScanned, type Report, REPORT_FORMAT, type RuleDescription } from '../core/report.js';
import type { RuleMetadata } from '../core/rule.js';
import { countBySeverity } from '../core/severity.js';
import { VERSION } from '../core/version.js';
import { ruleOwner } from './catalog.js';
import { excerptsFor } from './excerpts.js';
import { findingOf, grouped } from './findings.js';
import type { Instance } from './instance.js';
import type { Plan } from './plan.js';
import { type Redactor, redactorFor } from './redactor.js';
import type { Outcome } from './run.js';
import { MANDATORY_RULES } from './scan-rules.js';
import type { Tree } from './tree.js';
import type { Waiver } from './waive.js';

const NAMED_PER_REASON = 20;

function notScannedIn({ skipped }: Tree, redactor: Redactor): NotScanned[] {
  return [...groupBy(skipped, ([, reason]) => reason)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([reason, files]) => {
      const paths = files.map(([path]) => path).sort(compareText);
      return {
        reason,
        count: paths.length,
        files: paths.slice(0, NAMED_PER_REASON).map((path) => redactor.path(path)),
      };
    });
}

function describeRules(rules: readonly RuleMetadata[], { policy }: Plan): Record<string, RuleDescription> {
  const sorted = [...new Set(rules)].sort((a, b) => compareText(a.id, b.id));
  return Object.fromEntries(
    sorted.map(({ id, severity, summary, why, remedy, tags = [] }) => [
      id,
      {
        auditor: ruleOwner(id),
        severity,
        summary,
        why,
        remedy,
        tags,
        ...(policy.regimeOf(id).isLocked && { locked: true as const }),
      },
    ]),
  );
}

function overruledSettings({ policy }: Plan): string[] {
  return MANDATORY_RULES.filter((rule) => !policy.open.runs(rule)).map(
    ({ id }) => `The config turns off ${id}, which cannot be turned off.`,
  );
}

/** Groups, redacts and sorts. Nothing from the repository reaches a report any other way. */
export async function buildReport(
  outcome: Outcome,
  plan: Plan,
  isShown: (instance: Instance) => boolean = () => true,
): Promise<Report> {
  const { counted, ignored, tree } = outcome;
  const redactor = await redactorFor(outcome, plan);
  const findingsOf = (instances: Iterable<Instance>) =>
    grouped([...instances].filter(isShown)).map((members) => findingOf(members, redactor));
  const all = [...counted, ...outcome.existing, ...ignored.keys()];
  const findings = findingsOf(counted);
  const existing = findingsOf(outcome.existing);
  const text = (cell: string) => redactor.text(cell);
  const leads = () => grouped(counted).map(({ lead }) => lead);

  return {
    version: VERSION,
    formatVersion: REPORT_FORMAT,
    auditors: plan.auditors,
    scope: {
      ...plan.scope,
      notes: [...plan.scope.notes, ...overruledSettings(plan), ...(plan.github?.notes() ?? [])].map(text),
    },
    filesScanned: outcome.filesScanned,
    summary: countBySeverity(findings),
    findings,
    existing,
    fixed: findingsOf(outcome.fixed),
    ignored: grouped([...ignored.keys()].filter(isShown)).map((members) => {
      const { by, reason } = ignored.get(members.lead) as Waiver;
      return { ...findingOf(members, redactor), waiver: { by, ...(reason && { reason: text(reason) }) } };
    }),
    notScanned: notScannedIn(tree, redactor),
    tables: outcome
      .tables([...findings, ...existing])
      .map(({ title, columns, rows }) => ({ title: text(title), columns, rows: rows.map((row) => row.map(text)) })),
    rules: describeRules(
      [...all, ...outcome.fixed].map(({ rule }) => rule),
      plan,
    ),
    ...(plan.fixes &&
      counted.some(({ fix }) => fix) && {
        fixes: await (await import('./fix/previews.js')).previewFixes(outcome, plan, redactor),
      }),
    ...(plan.excerpts && { excerpts: await excerptsFor(leads(), all, tree, redactor) }),
  };
}
