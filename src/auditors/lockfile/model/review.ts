/**
 * Hands the rules one install root at a time, each with its counterpart in the base. Only small summaries outlive a
 * root, so memory does not grow with the number of lockfiles.
 */
import type { AdvisorySource } from '../../../core/advisories.js';
import { groupBy } from '../../../core/collections.js';
import { baseName } from '../../../core/paths.js';
import type { HostUse, InstallRoot, LockfileModel, PackageLanguage } from '../types.js';
import { type AdvisoryResults, askSources, matchAdvisories, type UnmatchedModel } from './advisories.js';
import type { DependencyFiles } from './build.js';
import { listPackageChanges, type PackageChange } from './changes.js';
import { addHostUse } from './downloads.js';

/** The same install root in the head and in the base. One of them may be empty. */
interface RootPair {
  readonly now: InstallRoot;
  readonly before: InstallRoot;
}

const rootKey = ({ folder, language }: InstallRoot) => `${language.name}:${folder}`;
const emptied = (root: InstallRoot): InstallRoot => ({ ...root, lockfiles: [], manifests: [], projects: [] });

/** A root whose lockfiles are all new may be a removed one that was moved, most likely one whose folder has its name. */
function findMoves(added: readonly InstallRoot[], removed: readonly InstallRoot[]): Map<InstallRoot, InstallRoot> {
  const moves = new Map<InstallRoot, InstallRoot>();
  const byFormat = ({ lockfiles }: InstallRoot) => lockfiles[0]?.format.fileName;
  const byFolderName = (root: InstallRoot) => `${baseName(root.folder)}/${byFormat(root) ?? ''}`;
  for (const toKey of [byFolderName, byFormat]) {
    const taken = new Set(moves.values());
    const candidates = groupBy(removed.filter((root) => !taken.has(root)).reverse(), toKey);
    for (const root of added) {
      const origin = moves.get(root) ?? candidates.get(toKey(root))?.pop();
      if (origin) moves.set(root, origin);
    }
  }
  return moves;
}

function pairRoots(head: readonly InstallRoot[], base: readonly InstallRoot[]): RootPair[] {
  const indexLocked = (roots: readonly InstallRoot[]) =>
    new Map(roots.filter(({ lockfiles }) => lockfiles.length > 0).map((root) => [rootKey(root), root]));
  const [current, earlier] = [indexLocked(head), indexLocked(base)];
  const removed = [...earlier.values()].filter((root) => !current.has(rootKey(root)));
  const moves = findMoves(
    [...current.values()].filter((root) => !earlier.has(rootKey(root))),
    removed,
  );
  const moved = new Set(moves.values());
  return [
    ...head.map((now) => {
      const before = now.lockfiles.length > 0 ? (earlier.get(rootKey(now)) ?? moves.get(now)) : undefined;
      return { now, before: before ?? emptied(now) };
    }),
    ...removed.filter((root) => !moved.has(root)).map((before) => ({ now: emptied(before), before })),
  ];
}

/** The auditor's model of a whole tree. Its summaries are complete once `checkRoots` has ended. */
export class DependencyReview {
  readonly files: DependencyFiles;
  readonly changes: PackageChange[] = [];
  readonly coverage = { locked: 0, lookedUp: 0 };
  readonly #hostsInUse = new Map<PackageLanguage, HostUse>();
  readonly #base: DependencyReview | undefined;
  readonly #sources: readonly AdvisorySource[];

  constructor(files: DependencyFiles, base: DependencyReview | undefined, sources: readonly AdvisorySource[]) {
    this.files = files;
    this.#base = base;
    this.#sources = sources;
  }

  async checkRoots(check: (model: LockfileModel) => void): Promise<void> {
    // Reading large lockfiles twice costs less than a request, or a pass over an OSV export, for each of them.
    const answers = await askSources((visit) => this.#visitRoots(visit), this.#sources);
    await this.#visitRoots(async (model) => {
      const advisories = await matchAdvisories(model, answers);
      this.#summarise(model, advisories);
      check({ ...model, advisories });
    });
  }

  /** It takes a callback because a loop over a generator would hold one root while the next is parsed. */
  async #visitRoots(visit: (model: UnmatchedModel) => void | Promise<void>): Promise<void> {
    const base = this.#base;
    const visitPair = async ({ now, before }: RootPair) => {
      const model = await this.files.readRoot(now);
      const earlier = await base?.files.readRoot(before, await this.files.identify(model.lockfiles));
      await visit({ ...model, base: base && earlier && { ...earlier, hostsInUse: base.#hostsInUse } });
    };
    for (const pair of pairRoots(this.files.roots, base?.files.roots ?? [])) await visitPair(pair);
  }

  #summarise(model: UnmatchedModel, { locked, lookedUp }: AdvisoryResults): void {
    this.coverage.locked += locked;
    this.coverage.lookedUp += lookedUp;
    for (const change of listPackageChanges(model)) this.changes.push(change);
    // A tree with a base of its own is the head, whose hosts nothing is compared with.
    if (!model.base) addHostUse(this.#hostsInUse, model);
  }
}
