import type { Change } from '../sources/git/changes.js';
import type { Git } from '../sources/git/git.js';
import { storedSource } from '../sources/revision.js';
import type { Entry } from '../sources/source.js';
import { annotate } from './annotate.js';
import { audit } from './audit.js';
import { faultKeyOf, type Instance } from './instance.js';
import { pairWithBase } from './pairing.js';
import type { Pass } from './passes.js';
import { type OnProgress, Survey } from './survey.js';
import { Tree } from './tree.js';

export interface History {
  readonly git: Git;
  /** Oldest first. */
  readonly commits: readonly string[];
  changes(): AsyncIterable<readonly Change[]> | Iterable<readonly Change[]>;
}

export interface HistoryAudit {
  readonly instances: Instance[];
  readonly problems: Instance[];
  readonly versionsScanned: number;
}

const BLOBS_IN_FLIGHT = 16;

/** Maps items in order, with a few results in flight, so that git is never left waiting for a request. */
async function* mapAhead<Item, Result>(items: Iterable<Item>, map: (item: Item) => Promise<Result>) {
  const pending: Promise<Result>[] = [];
  for (const item of items) {
    if (pending.push(map(item)) >= BLOBS_IN_FLIGHT) yield await (pending.shift() as Promise<Result>);
  }
  for (const result of pending) yield await result;
}

/** Audits single versions of files, each once. */
class Versions {
  readonly problems: Instance[] = [];
  scanned = 0;
  readonly #git: Git;
  readonly #pass: Pass;
  readonly #found = new Map<string, readonly Instance[] | Promise<readonly Instance[]>>();

  constructor(git: Git, pass: Pass) {
    this.#git = git;
    this.#pass = pass;
  }

  /** The path is part of the key because it decides which rules apply. */
  async instancesIn(entry: Entry, commit?: string): Promise<readonly Instance[]> {
    const key = `${entry.blob ?? ''}${entry.path}`;
    const found = this.#found.get(key) ?? this.#audit(entry, commit);
    this.#found.set(key, found);
    this.#found.set(key, await found);
    return found;
  }

  async #audit(entry: Entry, commit: string | undefined): Promise<readonly Instance[]> {
    const pass = this.#pass;
    const tree = new Tree(storedSource(this.#git, [entry], ''), { maxBytes: pass.maxBytes });
    const { instances } = await audit(await Survey.of(tree, pass), pass);
    await annotate(tree, instances, pass);
    this.scanned += tree.scanned.size;
    this.problems.push(...tree.problems.map((problem) => ({ ...problem, commit })));
    return instances;
  }
}

/** What a file holds after a commit and held in none of the commit's parents. */
async function addedBy(change: Change, versions: Versions): Promise<Instance[]> {
  const { entry, parentBlobs, commit } = change;
  const instances = (await versions.instancesIn(entry, commit)).map((instance): Instance => ({ ...instance, commit }));
  for (const blob of instances.length > 0 ? parentBlobs : []) {
    pairWithBase(instances, await versions.instancesIn({ ...entry, blob }, commit), new Map());
  }
  return instances.filter(({ before }) => !before).map(({ takesOverFingerprint, ...added }) => added);
}

/** Finds the secrets that each commit added. One that a later commit removed is published all the same. */
export async function auditHistory(history: History, pass: Pass, onProgress?: OnProgress): Promise<HistoryAudit> {
  const auditors = pass.auditors.filter(({ name }) => name === 'secrets');
  const versions = new Versions(history.git, { ...pass, auditors });
  const order = new Map(history.commits.map((commit, index) => [commit, index + 1]));
  const firstCommits = new Map<string, string | undefined>();
  const instances: Instance[] = [];
  for await (const changes of auditors.length > 0 ? history.changes() : []) {
    for await (const added of mapAhead(changes, (change) => addedBy(change, versions))) {
      for (const instance of added) {
        // A cherry-pick or a revert adds the same secret again, which is no second leak.
        const key = `${instance.at.file}\0${faultKeyOf(instance)}`;
        if (!firstCommits.has(key)) firstCommits.set(key, instance.commit);
        if (firstCommits.get(key) === instance.commit) instances.push(instance);
      }
    }
    const done = order.get(changes.at(-1)?.commit ?? '');
    if (done) onProgress?.({ done, total: order.size, unit: 'commit' });
  }
  return { instances, problems: versions.problems, versionsScanned: versions.scanned };
}
