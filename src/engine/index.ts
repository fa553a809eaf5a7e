import { realpathSync } from 'node:fs';
import { type AuditorName, AUDITORS } from '../auditors/index.js';
import { parseCallerConfig, Policy, readRepositoryPolicy } from '../config/policy.js';
import { loadOwnerIdentifiers } from '../config/user-files.js';
import { formatBaseline } from '../config/waiver-files.js';
import { type Config, MAX_FILE_BYTES } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import { slashedPath } from '../core/paths.js';
import type { Report } from '../core/report.js';
import { mebibytes } from '../core/wording.js';
import { type MemoryFile, memorySource } from '../sources/memory.js';
import { diskPolicy } from '../sources/working-tree.js';
import { isCredential } from './check/hit.js';
import { toBaselineEntries } from './filter/baseline.js';
import { governedByBase, governedByHead, type GovernedTarget, policyOf } from './governance.js';
import { runScan, type ScanResult } from './pipeline.js';
import type { Plan, Target } from './plan.js';
import type { ScanRequest } from './request.js';
import { buildReport } from './result/build.js';
import { checkAuditors, incomplete, loadCatalog, SCAN_RULES } from './rules.js';
import { changeTarget } from './target/change.js';
import { commitsTarget, headCommitTarget, stagedTarget, workingTreeTarget } from './target/target.js';
import { openWorkspace, type Workspace } from './target/workspace.js';

type Mode = 'tree' | 'base' | 'staged' | 'range' | 'history';

function selectMode(request: ScanRequest): Mode {
  const asked = (['base', 'staged', 'range', 'history'] as const).filter(
    (mode) => request[mode] !== undefined && request[mode] !== false,
  );
  if (asked.length > 1) throw new UsageError(`--${asked.slice(0, 2).join(' and --')} cannot be used together.`);
  return request.change ? 'base' : (asked[0] ?? 'tree');
}

function selectAuditors(mode: Mode, names: readonly string[] | undefined): readonly AuditorName[] {
  const seesWholeTree = mode === 'tree' || mode === 'base';
  if (names === undefined) return seesWholeTree ? AUDITORS : ['secrets'];
  const auditors = checkAuditors(names);
  const other = auditors.find((name) => name !== 'secrets');
  if (seesWholeTree || !other) return auditors;
  throw new UsageError(`--${mode} searches for secrets only; the ${other} auditor needs the whole tree.`);
}

async function targetFor(mode: Mode, workspace: Workspace, request: ScanRequest): Promise<GovernedTarget> {
  if (mode === 'base') return changeTarget(workspace, request);
  if (request.committed) return governedByHead(await headCommitTarget(workspace), request);
  const build = { tree: workingTreeTarget, staged: stagedTarget, range: commitsTarget, history: commitsTarget }[mode];
  return governedByHead(await build(workspace, request), request);
}

async function planOf(target: GovernedTarget, auditors: readonly AuditorName[], request: ScanRequest): Promise<Plan> {
  return {
    ...target,
    auditors,
    policy: await policyOf(target, request),
    identifiers: request.identifiers ?? [],
    includeUntracked: request.includeUntracked === true || request.includeIgnored === true,
    github: request.github,
    fromFork: request.fromFork === true,
    excerpts: request.excerpts === true,
    fixes: request.fixes === true,
    leakSearch: request.leakSearch === true,
    onProgress: request.onProgress,
  };
}

/** Audits a folder and hands the result to `finish` while its files can still be read. */
export async function withScan<Result>(
  request: ScanRequest,
  finish: (outcome: ScanResult, plan: Plan) => Result | Promise<Result>,
): Promise<Result> {
  const mode = selectMode(request);
  const auditors = selectAuditors(mode, request.auditors);
  const workspace = openWorkspace(request.root, { noGit: request.noGit === true });
  try {
    const owner = auditors.includes('secrets') ? await loadOwnerIdentifiers() : undefined;
    const identifiers = [...(request.identifiers ?? []), ...(owner?.identifiers ?? [])];
    const plan = {
      ...(await planOf(await targetFor(mode, workspace, request), auditors, { ...request, identifiers })),
      identifierFile: owner && slashedPath(workspace.root, realpathSync.native(owner.path)),
    };
    return await finish(await runScan(plan), plan);
  } finally {
    await workspace.close();
  }
}

export function scanFolder(request: ScanRequest): Promise<Report> {
  return withScan(request, buildReport);
}

export interface MemoryRequest extends Pick<
  ScanRequest,
  'auditors' | 'config' | 'excerpts' | 'identifiers' | 'leakSearch' | 'fixes' | 'fromFork' | 'policy' | 'github'
> {
  readonly files: readonly MemoryFile[];
  readonly baseFiles?: readonly MemoryFile[];
}

/** Audits files held in memory. It touches neither the disk nor git. */
export async function scanFiles(request: MemoryRequest): Promise<Report> {
  const target: Target = { scope: { mode: 'all', notes: [] }, head: memorySource(request.files) };
  const source = request.baseFiles && memorySource(request.baseFiles);
  const base = source && { source, policy: source.policy, renames: new Map<string, string>() };
  const governed = await (base ? governedByBase({ ...target, base }, request) : governedByHead(target, request));
  const plan = await planOf(governed, selectAuditors('tree', request.auditors), request);
  return buildReport(await runScan(plan), plan);
}

/** The config that a scan of `root` would use, with every key filled in. */
export async function resolveConfig(root: string | undefined, overrides: unknown): Promise<Config> {
  const workspace = openWorkspace(root);
  const repository = await readRepositoryPolicy(diskPolicy(workspace.root, workspace.git), loadCatalog);
  const caller = await parseCallerConfig(overrides, loadCatalog);
  return new Policy({ organisation: {}, repository, caller }).unlocked.values;
}

export interface Baseline {
  readonly text: string;
  /** How many instances it holds, how many of those are secrets, and how many no baseline may hold. */
  readonly held: number;
  readonly secrets: number;
  readonly refused: number;
}

export function makeBaseline(request: ScanRequest): Promise<Baseline> {
  return withScan({ ...request, ignoreBaseline: true }, ({ counted }, { policy }) => {
    const failure = counted.find(({ rule }) => rule === incomplete);
    if (failure) throw new UsageError(`A baseline needs a complete audit. ${failure.at.file}: ${failure.message}`);
    const own = counted.filter(({ rule }) => !SCAN_RULES.includes(rule));
    const held = own.filter(({ rule }) => !rule.alwaysNew && !policy.configFor(rule.id).isLocked);
    const text = formatBaseline(toBaselineEntries(held));
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      throw new UsageError(`The baseline would be over the limit of ${mebibytes(MAX_FILE_BYTES)}.`, {
        hint: 'Add the files with most findings to `ignore`, or turn off the rules with most.',
      });
    }
    return {
      text,
      held: held.length,
      secrets: held.filter((one) => isCredential(one) && one.severity !== 'info').length,
      refused: own.length - held.length,
    };
  });
}
