/**
 * The engine's entry points. A request passes once through `target/` (what to audit), `plan` (under which config),
 * `read/`, `check/` and `filter/` (which `pipeline` runs in turn), and `result/`.
 */
import { realpathSync } from 'node:fs';
import { type PolicyRequest, resolvePolicy } from '../config/resolve.js';
import { configInMemory, loadOwnerIdentifiers } from '../config/user-files.js';
import { formatBaseline } from '../config/waiver-files.js';
import { type Config, MAX_FILE_BYTES } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import { slashedPath } from '../core/paths.js';
import type { Report, StoredInventory } from '../core/report.js';
import { countBySeverity, type Counts } from '../core/severity.js';
import { mebibytes } from '../core/wording.js';
import type { MemoryFile } from '../sources/memory.js';
import { diskPolicy } from '../sources/working-tree.js';
import { isCredential, type LocatedHit } from './check/hit.js';
import { toBaselineEntries } from './filter/baseline.js';
import { runScan, type ScanResult } from './pipeline.js';
import { createPlan, type Plan } from './plan.js';
import { incomplete, INVENTORY_AUDITORS, loadAuditors, loadCatalog, SCAN_RULES } from './registry.js';
import { type ScanRequest, selectAuditors, selectMode } from './request.js';
import { buildReport, groupHits } from './result/build.js';
import { changeTarget } from './target/change.js';
import { memoryTarget, plainTarget } from './target/target.js';
import { openWorkspace } from './target/workspace.js';

/** Audits a folder and hands the result to `finish` while its files can still be read. */
export async function withScan<Output>(
  request: ScanRequest,
  finish: (result: ScanResult, plan: Plan) => Output | Promise<Output>,
): Promise<Output> {
  const mode = selectMode(request);
  const auditors = selectAuditors(mode, request.auditors);
  const workspace = openWorkspace(request.root, { noGit: request.noGit === true });
  try {
    const owner = auditors.includes('secrets') ? await loadOwnerIdentifiers() : undefined;
    const identifiers = [...(request.identifiers ?? []), ...(owner?.identifiers ?? [])];
    const identifierFile = owner && slashedPath(workspace.root, realpathSync.native(owner.path));
    // The auditors load while git lists the files, or fetches a base.
    const [target] = await Promise.all([
      mode === 'base' ? changeTarget(workspace, request) : plainTarget(mode, workspace, request),
      loadAuditors(auditors),
    ]);
    const plan = await createPlan(target, auditors, { ...request, identifiers, identifierFile });
    return await finish(await runScan(plan), plan);
  } finally {
    await workspace.close();
  }
}

export function scanFolder(request: ScanRequest): Promise<Report> {
  return withScan(request, buildReport);
}

interface MemoryRequest extends Pick<
  ScanRequest,
  | 'auditors'
  | 'config'
  | 'excerpts'
  | 'identifiers'
  | 'leakSearch'
  | 'fixes'
  | 'inventory'
  | 'fromFork'
  | 'policy'
  | 'github'
  | 'advisories'
  | 'today'
> {
  readonly files: readonly MemoryFile[];
  readonly baseFiles?: readonly MemoryFile[];
}

/** Audits files held in memory. It touches neither the disk nor git. */
export async function scanFiles(request: MemoryRequest): Promise<Report> {
  const target = memoryTarget(request.files, request.baseFiles);
  const plan = await createPlan(target, selectAuditors('tree', request.auditors), request);
  return buildReport(await runScan(plan), plan);
}

/** The config that a scan of `root` would use, with every key filled in. */
export async function resolveConfig(root: string | undefined, request: PolicyRequest): Promise<Config> {
  const workspace = openWorkspace(root);
  const head = diskPolicy(workspace.root, workspace.git);
  const { policy } = await resolvePolicy({ from: 'head', head }, request, loadCatalog);
  return policy.unlocked.values;
}

/** No rule runs, and the repository's config is not read: what it ignores is still in use. */
export async function takeInventory(request: ScanRequest): Promise<StoredInventory> {
  const configFile = configInMemory('');
  const config = { disabledRules: ['*'] };
  const { inventory } = await scanFolder({
    ...request,
    auditors: INVENTORY_AUDITORS,
    configFile,
    config,
    ignoreBaseline: true,
    inventory: true,
  });
  return inventory as StoredInventory;
}

export interface Baseline {
  readonly text: string;
  /** The findings that a scan counts, as it counts them. The baseline holds all but `refused`. */
  readonly summary: Counts;
  readonly refused: number;
  /** How many of those that it holds are secrets. */
  readonly secrets: number;
}

export function makeBaseline(request: ScanRequest): Promise<Baseline> {
  return withScan({ ...request, ignoreBaseline: true }, ({ counted }, { policy }) => {
    const failure = counted.find(({ rule }) => rule === incomplete);
    if (failure) throw new UsageError(`A baseline needs a complete audit. ${failure.at.file}: ${failure.message}`);
    const isHeld = ({ rule }: LocatedHit) =>
      !SCAN_RULES.includes(rule) && !rule.alwaysNew && !policy.configFor(rule.id).isLocked;
    const held = counted.filter(isHeld);
    const text = formatBaseline(toBaselineEntries(held));
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      throw new UsageError(`The baseline would be over the limit of ${mebibytes(MAX_FILE_BYTES)}.`, {
        hint: 'Add the files with most findings to `ignore`, or turn off the rules with most.',
      });
    }
    const findings = groupHits(counted).map(({ lead }) => lead);
    return {
      text,
      summary: countBySeverity(findings),
      refused: findings.filter((lead) => !isHeld(lead)).length,
      secrets: findings.filter((lead) => isHeld(lead) && isCredential(lead) && lead.severity !== 'info').length,
    };
  });
}
