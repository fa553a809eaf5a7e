import { AUDITORS } from '../auditors/index.js';
import { groupBy } from '../core/collections.js';
import type { Finding, ReportTable } from '../core/report.js';
import { isNoWorse } from '../core/severity.js';
import { keepOnlyInHistory, searchHistory, withSecretsBetweenNuls } from './check/history.js';
import type { LocatedHit } from './check/hit.js';
import { applyLevels, type RuleResults, runRules } from './check/run-rules.js';
import { coveredByBaseline } from './filter/baseline.js';
import { pairWithBase } from './filter/compare-base.js';
import { findNewComments, findUnusedAcceptances, findUnusedComments } from './filter/suppression-review.js';
import {
  attachContext,
  commentApplies,
  type FilterContext,
  findWaiver,
  markAccepted,
  type Waiver,
} from './filter/suppressions.js';
import { type Pass, type Plan, planPasses } from './plan.js';
import { FactStore } from './read/facts.js';
import { FileSet, problemKey } from './read/file-set.js';
import { skippedFile } from './rules.js';

interface PassResult {
  readonly survey: FactStore;
  readonly baseTree: FileSet | undefined;
  readonly instances: readonly LocatedHit[];
  readonly gone: readonly LocatedHit[];
  readonly problems: readonly LocatedHit[];
  /** The values that no output may show, also those whose findings are off or waived. */
  readonly secrets: readonly string[];
  readonly filesScanned: number;
  readonly tables: (findings: readonly Finding[]) => ReportTable[];
}

/** Everything that a run learnt, before it is grouped, redacted and sorted into a report. */
export interface ScanResult extends FilteredHits, Pick<PassResult, 'secrets' | 'filesScanned' | 'tables'> {
  readonly fixed: readonly LocatedHit[];
  readonly tree: FileSet;
}

/** Padding a file past a limit would hide a change to it, and so would pushing its analysis past one: both are errors. */
function gradeAgainstBase(problem: LocatedHit, head: FileSet, base: FileSet): LocatedHit {
  if (problem.rule !== skippedFile) return problem;
  const id = head.contentId(problem.at.file);
  const isUntouched = !problem.commit && id !== undefined && id === base.contentId(problem.at.file);
  return isUntouched && base.hasProblem(problem) ? { ...problem, inBase: problem } : { ...problem, severity: 'error' };
}

async function runPass(pass: Pass, plan: Plan): Promise<PassResult> {
  const { maxBytes } = pass;
  const { onProgress, base } = plan;
  const tree = new FileSet(plan.head, { maxBytes, identifyContent: base !== undefined });
  const survey = await FactStore.collect(tree, pass, { onProgress });
  const baseTree = base && new FileSet(base.source, { maxBytes });
  const inBase = baseTree && (await runRules(await FactStore.collect(baseTree, pass, { peer: survey }), pass));
  const inHead = await runRules(survey, pass, inBase);

  // The base does not read a file that the head shares with it.
  const withNuls = new Set([...tree.withNuls, ...(baseTree?.withNuls ?? [])]);
  const completed = async (found: RuleResults, where: FileSet) => {
    await attachContext(where, found.instances, pass);
    return { ...(await withSecretsBetweenNuls(found, where, withNuls, pass)), tree: where };
  };
  const now = await completed(inHead, tree);
  const before = inBase && (await completed(inBase, baseTree));
  const gone = base && before ? pairWithBase(now.instances, before.instances, base.renames) : [];

  const past = plan.history && (await searchHistory(plan.history, pass, onProgress));
  const buried = past ? await keepOnlyInHistory(past.instances, before ? [now, before] : [now], pass) : [];

  const weighed = (problem: LocatedHit, isAdded: boolean): LocatedHit =>
    baseTree ? gradeAgainstBase(problem, tree, baseTree) : isAdded ? { ...problem, severity: 'error' } : problem;
  const problems = [
    ...tree.problems.map((problem) => weighed(problem, plan.scope.mode === 'staged')),
    ...(past?.problems ?? []).map((problem) => weighed(problem, plan.scope.mode !== 'history')),
  ];
  const unread = new Set(tree.problems.map(({ at }) => at.file));
  return {
    survey,
    baseTree,
    instances: [...now.instances, ...buried],
    gone: gone.filter(({ at }) => !unread.has(at.file) && tree.skipped.get(at.file) !== 'missing'),
    problems: problems.filter(({ at }) => !pass.ignores(at.file)),
    secrets: [now, before, past].flatMap((found) => found?.secrets ?? []),
    filesScanned: plan.head.entries.length > 0 ? tree.scanned.size : (past?.versionsScanned ?? 0),
    tables: (findings) =>
      pass.auditors.flatMap(({ name, auditor }) => {
        const own = findings.filter(({ ruleId }) => auditor.rules.some(({ id }) => id === ruleId));
        return now.models.has(name) ? (auditor.tables?.(now.models.get(name), own) ?? []) : [];
      }),
  };
}

/** Each problem once, at its own severity or a worse one that the config gives its rule. */
function distinctProblems(results: readonly PassResult[], { policy }: Plan): LocatedHit[] {
  const all = results.flatMap(({ problems }) => problems);
  return [...groupBy(all, problemKey).values()].map((copies) => {
    const problem = copies.find(({ severity }) => severity === 'error') ?? copies[0];
    const isRaised = policy.configFor(problem.rule.id).configuredLevel(problem.rule, problem.at.file) === 'error';
    return isRaised ? { ...problem, severity: 'error' } : problem;
  });
}

async function reviewWaivers(
  { survey, baseTree }: PassResult,
  instances: readonly LocatedHit[],
  { plan, passes, circumstances }: { plan: Plan; passes: readonly Pass[]; circumstances: FilterContext },
): Promise<LocatedHit[]> {
  const { files: tree } = survey;
  const { base, policy, scope } = plan;
  const unused = await findUnusedComments(tree, [...survey.pathsWithIgnores], instances, passes);
  if (base && baseTree) {
    const isUntouched = ({ at }: LocatedHit) => tree.contentId(at.file) === baseTree.contentId(at.file);
    const added = await findNewComments(
      { head: tree, base: baseTree, renames: base.renames },
      instances,
      circumstances,
    );
    return [...unused.map((one) => (isUntouched(one) ? { ...one, inBase: one } : one)), ...added];
  }
  const sawEverything = scope.mode === 'all' && plan.auditors.length === AUDITORS.length;
  const configFile = plan.head.policy.prefix === '' && tree.entry(policy.configFile?.path ?? '') && policy.configFile;
  return [
    ...unused,
    ...(sawEverything && configFile ? findUnusedAcceptances(configFile, instances, circumstances) : []),
  ];
}

export async function runScan(plan: Plan): Promise<ScanResult> {
  const { policy, fromFork } = plan;
  const passes = await planPasses(plan);
  const results: PassResult[] = [];
  for (const pass of passes) results.push(await runPass(pass, plan));
  const main = results[0] as PassResult;
  const hasBase = plan.base !== undefined;
  const hasFile = (path: string) => main.survey.files.entry(path) !== undefined;
  const circumstances = { policy, fromFork, hasBase, ...(plan.scope.mode === 'all' && !hasBase && { hasFile }) };

  const instances = results
    .flatMap((result) => result.instances)
    .filter(({ at, rule }) => !(at.file === plan.identifierFile && rule.id.startsWith('privacy/')));
  const gone = results.flatMap((result) => result.gone);
  for (const list of [instances, gone]) markAccepted(list, policy);
  const remarks = await reviewWaivers(main, instances, { plan, passes, circumstances });
  const own = [...applyLevels([...remarks, ...(plan.findings ?? [])], policy), ...distinctProblems(results, plan)];
  markAccepted(own, policy);
  const inTheBase = { policy, fromFork: false, hasBase: false };
  return {
    ...filterHits([...instances, ...own], circumstances),
    fixed: gone.filter((instance) => !findWaiver(instance, inTheBase)),
    tree: main.survey.files,
    secrets: results.flatMap(({ secrets }) => secrets),
    filesScanned: Math.max(...results.map(({ filesScanned }) => filesScanned)),
    tables: (findings) => results.flatMap(({ tables }) => tables(findings)),
  };
}

export interface FilteredHits {
  readonly counted: readonly LocatedHit[];
  readonly existing: readonly LocatedHit[];
  readonly ignored: ReadonlyMap<LocatedHit, Waiver>;
}

function isMoreExposed({ inBase: before, exposure = [] }: LocatedHit): boolean {
  const had = new Set(before?.exposure);
  return before !== undefined && exposure.some((one) => !had.has(one));
}

function wasInBase({ inBase: before, severity }: LocatedHit, circumstances: FilterContext): boolean {
  // A change that takes a comment away asks for its finding to count.
  return before !== undefined && isNoWorse(severity, before.severity) && !commentApplies(before, circumstances);
}

/** Sorts instances into those that count, those that the base or the baseline already had, and those waived. */
export function filterHits(instances: readonly LocatedHit[], circumstances: FilterContext): FilteredHits {
  const { policy, hasFile } = circumstances;
  const ignored = new Map<LocatedHit, Waiver>();
  for (const instance of instances) {
    const waiver = findWaiver(instance, circumstances);
    if (waiver) ignored.set(instance, waiver);
  }
  const open = instances.filter((one) => !ignored.has(one));
  const mayBeOld = open.filter((one) => !one.rule.alwaysNew && !isMoreExposed(one));
  const inBaseline = coveredByBaseline(
    policy.unlocked.waivers.baseline,
    mayBeOld.filter((one) => !one.reusesFingerprint && !policy.configFor(one.rule.id).isLocked),
    instances,
    hasFile,
  );
  const existing = new Set(mayBeOld.filter((one) => inBaseline.has(one) || wasInBase(one, circumstances)));
  return { counted: open.filter((one) => !existing.has(one)), existing: [...existing], ignored };
}
