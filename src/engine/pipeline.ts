import { groupBy } from '../core/collections.js';
import { AUDITORS } from '../core/config.js';
import type { Inventory } from '../core/inventory.js';
import { startOfFile } from '../core/location.js';
import type { Finding, McpServer, ReportTable } from '../core/report.js';
import type { RuleMetadata } from '../core/rule.js';
import { ArchiveSearcher } from './check/archives.js';
import { keepOnlyInHistory, searchHistory } from './check/history.js';
import { comparisonKey, type LocatedHit, locateHit } from './check/hit.js';
import { applyLevels, buildModels, type Models, type RuleResults, runRules } from './check/run-rules.js';
import { withSecretsBetweenNuls } from './check/secret-search.js';
import { coveredByBaseline } from './filter/baseline.js';
import { isMoreExposed, pairWithBase, wasInBase } from './filter/compare-base.js';
import { findNewComments, findUnusedAcceptances, findUnusedComments } from './filter/suppression-review.js';
import { attachContext, type FilterContext, findWaiver, markAccepted, type Waiver } from './filter/suppressions.js';
import { type Pass, type Plan, planPasses, withoutChangeLookups } from './plan.js';
import { FactStore } from './read/facts.js';
import { FileSet, problemKey } from './read/file-set.js';
import { notChecked, skippedFile } from './registry.js';

/** The hits of a scan, by what becomes of them. */
export interface FilteredHits {
  /** Those that count towards the threshold. */
  readonly counted: readonly LocatedHit[];
  /** Those that the base or the baseline already had. */
  readonly existing: readonly LocatedHit[];
  readonly ignored: ReadonlyMap<LocatedHit, Waiver>;
}

/** What a scan found, before it is grouped, redacted and sorted into a report. */
export interface ScanResult extends FilteredHits {
  /** The base's hits that the change removes. */
  readonly fixed: readonly LocatedHit[];
  readonly files: FileSet;
  /** The values that no output may show, also those whose findings are off or waived. */
  readonly secrets: readonly string[];
  readonly filesScanned: number;
  readonly remarks: readonly string[];
  readonly inventory: Inventory | undefined;
  readonly tables: (findings: readonly Finding[]) => ReportTable[];
  readonly mcpServers: (findings: readonly Finding[]) => McpServer[];
}

interface PassResult extends Omit<ScanResult, keyof FilteredHits> {
  readonly baseFiles: FileSet | undefined;
  readonly pathsWithIgnores: ReadonlySet<string>;
  readonly hits: readonly LocatedHit[];
  /** `scan/incomplete` and `scan/skipped-file`. */
  readonly problems: readonly LocatedHit[];
  /** `scan/not-checked`, for what an auditor recognised and cannot audit. */
  readonly gaps: readonly LocatedHit[];
}

const raise = (problem: LocatedHit): LocatedHit =>
  problem.keepsSeverity ? problem : { ...problem, severity: 'error' };

/** A change could hide by pushing a file or its analysis past a limit, so that is an error unless the base met it too. */
function gradeAgainstBase(problem: LocatedHit, head: FileSet, base: FileSet): LocatedHit {
  if (problem.rule !== skippedFile) return problem;
  const id = head.contentId(problem.at.file);
  const isUntouched = !problem.commit && id !== undefined && id === base.contentId(problem.at.file);
  return isUntouched && base.hasProblem(problem) ? { ...problem, inBase: problem } : raise(problem);
}

/** The auditors that report, each with its model. */
function listModelled({ auditors }: Pass, models: Models | undefined) {
  return auditors.flatMap(({ name, auditor, onlyLends }) => {
    const built = models?.get(name);
    return built && !onlyLends ? { auditor, ...built } : [];
  });
}

/** A gap that the base had too is still stated, but as a note, so that it does not fail every later change. */
function findGaps(pass: Pass, models: Models, baseModels: Models | undefined): LocatedHit[] {
  const list = (built: Models | undefined) =>
    listModelled(pass, built).flatMap(({ auditor, model }) =>
      (auditor.gaps?.(model) ?? []).map((hit) => locateHit(notChecked, hit)),
    );
  const old = new Map(list(baseModels).map((hit) => [comparisonKey(hit), hit]));
  return list(models).map((hit) => {
    const inBase = old.get(comparisonKey(hit));
    return inBase && !isMoreExposed({ ...hit, inBase }) ? { ...hit, severity: 'info' } : hit;
  });
}

/** Reads and checks the head, the base and the commits, and pairs the head's hits with the base's. */
async function runPass(pass: Pass, plan: Plan): Promise<PassResult> {
  const { maxBytes } = pass;
  const { onProgress, threads, base, scope } = plan;
  const files = new FileSet(plan.head, { maxBytes, identifyContent: base !== undefined });
  const baseFiles = base && new FileSet(base.source, { maxBytes });
  const facts = await FactStore.collect(files, pass, { onProgress, threads });
  const baseFacts = baseFiles && (await FactStore.collect(baseFiles, withoutChangeLookups(pass), { peer: facts }));
  const baseModels = baseFacts && (await buildModels(baseFacts, pass));
  if (base) pass.github?.releaseReserve();
  const models = await buildModels(facts, pass, baseModels);
  const baseResults = baseModels && runRules(baseFacts, pass, baseModels);
  const headResults = runRules(facts, pass, models);

  // The base does not read a file that the head shares with it, so it learns of that file's NULs from the head.
  const withNuls = new Set([...files.withNuls, ...(baseFiles?.withNuls ?? [])]);
  const archives = new ArchiveSearcher(pass);
  const complete = async (results: RuleResults, tree: FileSet) => {
    await attachContext(tree, results.hits, pass);
    const inText = await withSecretsBetweenNuls(results, tree, withNuls, pass);
    return { ...(await archives.complete(inText, tree)), files: tree };
  };
  const now = await complete(headResults, files);
  const before = baseResults && (await complete(baseResults, baseFiles));
  const removed = base && before ? pairWithBase(now.hits, before.hits, base.renames) : [];

  const history = plan.history && (await searchHistory(plan.history, pass, onProgress));
  const onlyInHistory = history ? await keepOnlyInHistory(history.hits, before ? [now, before] : [now], pass) : [];

  const grade = (problem: LocatedHit, isAdded: boolean): LocatedHit => {
    if (baseFiles) return gradeAgainstBase(problem, files, baseFiles);
    return isAdded ? raise(problem) : problem;
  };
  const problems = [
    ...files.problems.map((problem) => grade(problem, scope.mode === 'staged')),
    ...(history?.problems ?? []).map((problem) => grade(problem, plan.history?.isWhole !== true)),
  ];
  const modelled = listModelled(pass, models);
  const ownOf = (rules: readonly RuleMetadata[], findings: readonly Finding[]) =>
    findings.filter(({ ruleId }) => rules.some(({ id, yieldsTo }) => id === ruleId || yieldsTo === ruleId));
  const unread = new Set(files.problems.map(({ at }) => at.file));
  return {
    files,
    baseFiles,
    pathsWithIgnores: facts.pathsWithIgnores,
    hits: [...now.hits, ...onlyInHistory],
    fixed: removed.filter(({ at }) => !unread.has(at.file) && files.skipped.get(at.file) !== 'missing'),
    problems: problems.filter(({ at }) => !pass.ignores(at.file)),
    secrets: [now, before, history].flatMap((results) => results?.secrets ?? []),
    filesScanned: plan.head.entries.length > 0 ? files.scanned.size : (history?.versionsScanned ?? 0),
    inventory: pass.inventory
      ? await (await import('./inventory/collect.js')).collectInventory(facts, pass, models)
      : undefined,
    remarks: modelled.flatMap(({ auditor, model }) => auditor.remarks?.(model) ?? []),
    tables: (findings) =>
      modelled.flatMap(({ auditor, model, rules }) => auditor.tables?.(model, ownOf(rules, findings)) ?? []),
    mcpServers: (findings) =>
      modelled.flatMap(({ auditor, model, rules }) => auditor.mcpServers?.(model, ownOf(rules, findings)) ?? []),
    gaps: findGaps(pass, models, baseModels),
  };
}

/** Each problem once, at its own severity or a worse one that the config gives its rule. */
function mergeProblems(results: readonly PassResult[], { policy }: Plan): LocatedHit[] {
  const all = results.flatMap(({ problems }) => problems);
  return [...groupBy(all, problemKey).values()].map((copies) => {
    const problem = copies.find(({ severity }) => severity === 'error') ?? copies[0];
    const isRaised = policy.configFor(problem.rule.id).configuredLevel(problem.rule, problem.at.file) === 'error';
    return isRaised ? { ...problem, severity: 'error' } : problem;
  });
}

/** One hit for all the questions that GitHub or an OSV export left unanswered. */
function reportUnanswered({ github, advisorySources }: Plan): LocatedHit[] {
  const sentences = [...advisorySources, github].flatMap((source) => source?.listUnanswered() ?? []);
  if (sentences.length === 0) return [];
  return [locateHit(notChecked, { at: startOfFile('.'), message: sentences.join(' '), identity: [] })];
}

/** Two auditors or two passes may name one gap. */
function mergeGaps(results: readonly PassResult[]): LocatedHit[] {
  const all = results.flatMap(({ gaps }) => gaps);
  return Array.from(groupBy(all, comparisonKey).values(), ([gap]) => gap);
}

function joinMcpServers(parts: readonly McpServer[]): McpServer[] {
  const byServer = groupBy(parts, ({ project, language, design }) =>
    JSON.stringify([project, language ?? design?.snapshot]),
  );
  return Array.from(byServer.values(), (own) =>
    own.reduce((whole, part) => ({ ...part, ...whole, tools: Math.max(whole.tools, part.tools) })),
  );
}

/** The `scan/unused-ignore` and `scan/new-ignore` hits. */
async function reviewSuppressions(
  { files, baseFiles, pathsWithIgnores }: PassResult,
  hits: readonly LocatedHit[],
  { plan, passes, context }: { plan: Plan; passes: readonly Pass[]; context: FilterContext },
): Promise<LocatedHit[]> {
  const { base, policy, scope } = plan;
  const unused = await findUnusedComments(files, pathsWithIgnores, hits, passes);
  if (base && baseFiles) {
    const isUntouched = ({ at }: LocatedHit) => files.contentId(at.file) === baseFiles.contentId(at.file);
    const added = await findNewComments({ head: files, base: baseFiles, renames: base.renames }, hits, context);
    return [...unused.map((hit) => (isUntouched(hit) ? { ...hit, inBase: hit } : hit)), ...added];
  }
  const { configFile } = policy;
  const sawEverything = scope.mode === 'all' && plan.auditors.length === AUDITORS.length;
  const isConfigInScan = configFile && plan.head.policy.prefix === '' && files.entry(configFile.path);
  return sawEverything && isConfigInScan ? [...unused, ...findUnusedAcceptances(configFile, hits, policy)] : unused;
}

/** Applies the waivers first, then the baseline and the base. */
function filterHits(hits: readonly LocatedHit[], context: FilterContext): FilteredHits {
  const { policy, hasFile } = context;
  const ignored = new Map<LocatedHit, Waiver>();
  for (const hit of hits) {
    const waiver = findWaiver(hit, context);
    if (waiver) ignored.set(hit, waiver);
  }
  const unwaived = hits.filter((hit) => !ignored.has(hit));
  const mayBeOld = unwaived.filter((hit) => !hit.rule.alwaysNew && !isMoreExposed(hit));
  const mayBeInBaseline = mayBeOld.filter((hit) => !hit.reusesFingerprint && !policy.configFor(hit.rule.id).isLocked);
  const inBaseline = coveredByBaseline(policy.unlocked.waivers.baseline, mayBeInBaseline, hits, hasFile);
  const existing = new Set(mayBeOld.filter((hit) => inBaseline.has(hit) || wasInBase(hit, context)));
  return { counted: unwaived.filter((hit) => !existing.has(hit)), existing: [...existing], ignored };
}

/** Runs `read`, `check` and `filter` for a plan. */
export async function runScan(plan: Plan): Promise<ScanResult> {
  const { policy, fromFork } = plan;
  const passes = await planPasses(plan);
  const results: PassResult[] = [];
  for (const pass of passes) results.push(await runPass(pass, plan));
  const main = results[0] as PassResult;
  const hasBase = plan.base !== undefined;
  const hasFile = (path: string) => main.files.entry(path) !== undefined;
  const context = { policy, fromFork, hasBase, ...(plan.scope.mode === 'all' && !hasBase && { hasFile }) };

  const hits = results
    .flatMap((result) => result.hits)
    .filter(({ at, rule }) => !(at.file === plan.identifierFile && rule.id.startsWith('privacy/')));
  const fixed = results.flatMap((result) => result.fixed);
  markAccepted(hits, plan);
  markAccepted(fixed, plan);
  const reviewed = await reviewSuppressions(main, hits, { plan, passes, context });
  const ownHits = [...reviewed, ...plan.policyChanges, ...reportUnanswered(plan), ...mergeGaps(results)];
  const scanHits = [...applyLevels(ownHits, policy), ...plan.policyFaults, ...mergeProblems(results, plan)];
  markAccepted(scanHits, plan);
  return {
    ...filterHits([...hits, ...scanHits], context),
    fixed: fixed.filter((hit) => !findWaiver(hit, { policy, fromFork: false, hasBase: false })),
    files: main.files,
    inventory: main.inventory,
    secrets: results.flatMap(({ secrets }) => secrets),
    filesScanned: Math.max(...results.map(({ filesScanned }) => filesScanned)),
    remarks: [...new Set(results.flatMap(({ remarks }) => remarks))],
    mcpServers: (findings) => joinMcpServers(results.flatMap(({ mcpServers }) => mcpServers(findings))),
    // An auditor that runs in both passes gives its tables twice.
    tables: (findings) =>
      Array.from(
        groupBy(
          results.flatMap(({ tables }) => tables(findings)),
          ({ title }) => title,
        ).values(),
        ([table]) => table,
      ),
  };
}
