import { SANITY_FILE } from '../../config/waiver-files.js';
import { groupBy } from '../../core/collections.js';
import { DEFAULT_CONFIG } from '../../core/config.js';
import { withoutNuls } from '../../core/encoding.js';
import { MESSAGE_FILE, startOfFile, TAG_MESSAGE_FILE } from '../../core/location.js';
import { compareSeverity, type Severity } from '../../core/severity.js';
import { quotable } from '../../core/wording.js';
import type { Change } from '../../sources/git/changes.js';
import { readCommit, readTags } from '../../sources/git/commits.js';
import type { Git } from '../../sources/git/git.js';
import { bufferSource } from '../../sources/memory.js';
import { storedSource } from '../../sources/revision.js';
import type { Entry } from '../../sources/source.js';
import { pairWithBase } from '../filter/compare-base.js';
import { attachContext, findWaiver } from '../filter/suppressions.js';
import type { Pass } from '../plan.js';
import { FactStore, type OnProgress } from '../read/facts.js';
import { FileSet } from '../read/file-set.js';
import { comparisonKey, type LocatedHit, withDuplicate } from './hit.js';
import { type RuleResults, runRules } from './run-rules.js';

export interface SecretSearch extends Pick<RuleResults, 'instances' | 'secrets'> {
  readonly problems: readonly LocatedHit[];
}

/** The pass with the secrets auditor alone, or no auditor if that is not among its own. */
export function secretsPass(pass: Pass): Pass {
  return { ...pass, auditors: pass.auditors.filter(({ name }) => name === 'secrets') };
}

/** Searches texts, by path, that are not a tree's files as they stand. */
export async function searchTexts(texts: ReadonlyMap<string, Buffer>, pass: Pass): Promise<SecretSearch> {
  const own = secretsPass(pass);
  const tree = new FileSet(bufferSource(texts), { maxBytes: pass.maxBytes });
  const { instances, secrets } = await runRules(await FactStore.collect(tree, own), own);
  await attachContext(tree, instances, own);
  return { instances, secrets, problems: tree.problems };
}

const deduplicationKeys = (one: LocatedHit) => [
  `${one.at.file}\0${comparisonKey(one)}`,
  `${one.at.file}\0${one.rule.id}:${one.at.line}:${one.at.column}`,
];

/**
 * Adds the secrets that show only when these files' NULs are dropped. No decoding reads a file that mixes UTF-8 with
 * UTF-16, as PowerShell's `>>` makes one, but a token is ASCII in both. A shell drops NULs too.
 */
export async function withSecretsBetweenNuls(found: RuleResults, tree: FileSet, paths: Iterable<string>, pass: Pass) {
  const [instances, secrets] = [[...found.instances], [...found.secrets]];
  const known = new Set(instances.flatMap(withDuplicate).flatMap(deduplicationKeys));
  for (const path of secretsPass(pass).auditors.length > 0 ? paths : []) {
    const entry = tree.entry(path);
    const isSearched = entry && !entry.kind && (entry.tracked || pass.includeUntracked);
    const content = isSearched ? await tree.source.read(entry, tree.maxBytes) : undefined;
    if (content?.kind !== 'text') continue;
    const search = await searchTexts(new Map([[path, withoutNuls(content.bytes)]]), pass);
    for (const one of search.instances) if (!deduplicationKeys(one).some((key) => known.has(key))) instances.push(one);
    for (const secret of search.secrets) secrets.push(secret);
    for (const { at, message } of search.problems) tree.reportLimit(at, message);
  }
  return { ...found, instances, secrets };
}

export interface History {
  readonly git: Git;
  /** Oldest first. */
  readonly commits: readonly string[];
  /** The ids of annotated tags. */
  readonly tags?: readonly string[] | undefined;
  /** The changed files' content is audited as a tree, which leaves their names. */
  readonly namesOnly?: boolean;
  changes(): AsyncIterable<readonly Change[]> | Iterable<readonly Change[]>;
}

export interface HistorySearch extends SecretSearch {
  readonly versionsScanned: number;
}

const BLOBS_IN_FLIGHT = 16;
const NOTHING: SecretSearch = { instances: [], secrets: [], problems: [] };

const isWorse = (one: Severity, other: Severity | undefined) => !other || compareSeverity(one, other) < 0;

/** Maps items in order, with a few results in flight, so that git is never left waiting for a request. */
async function* mapAhead<Item, Result>(items: Iterable<Item>, map: (item: Item) => Promise<Result>) {
  const pending: Promise<Result>[] = [];
  for (const item of items) {
    if (pending.push(map(item)) >= BLOBS_IN_FLIGHT) yield await (pending.shift() as Promise<Result>);
  }
  for (const result of pending) yield await result;
}

/** Audits single versions of files, each once. */
class BlobSearch {
  scanned = 0;
  readonly #git: Git;
  readonly #pass: Pass;
  readonly #found = new Map<string, SecretSearch | Promise<SecretSearch>>();

  constructor(git: Git, pass: Pass) {
    this.#git = git;
    this.#pass = pass;
  }

  /** The path is part of the key because it decides which rules apply. */
  async search(entry: Entry): Promise<SecretSearch> {
    const key = `${entry.blob ?? ''}${entry.path}`;
    const found = this.#found.get(key) ?? this.#audit(entry);
    this.#found.set(key, found);
    this.#found.set(key, await found);
    return found;
  }

  async #audit(entry: Entry): Promise<SecretSearch> {
    const pass = this.#pass;
    const tree = new FileSet(storedSource(this.#git, [entry], ''), { maxBytes: pass.maxBytes });
    const found = await runRules(await FactStore.collect(tree, pass), pass);
    await attachContext(tree, found.instances, pass);
    const { instances, secrets } = await withSecretsBetweenNuls(found, tree, tree.withNuls, pass);
    this.scanned += tree.scanned.size;
    const { problems } = tree;
    return instances.length + secrets.length + problems.length > 0 ? { instances, secrets, problems } : NOTHING;
  }
}

function inCommit({ instances, secrets, problems }: SecretSearch, commit: string | undefined): SecretSearch {
  const stamped = (one: LocatedHit): LocatedHit => ({ ...one, commit });
  return { instances: instances.map(stamped), secrets, problems: problems.map(stamped) };
}

/** What a file holds after a commit, and held in none of the commit's parents, or only in a milder place. */
async function searchChange(
  { entry, parentBlobs, renamedFrom, commit }: Change,
  versions: BlobSearch,
): Promise<SecretSearch> {
  const found = inCommit(await versions.search(entry), commit);
  const path = renamedFrom ?? entry.path;
  let added = found.instances;
  for (const blob of added.length > 0 ? parentBlobs : []) {
    const copies = added.map((one) => ({ ...one }));
    pairWithBase(copies, (await versions.search({ ...entry, path, blob })).instances, new Map([[entry.path, path]]));
    added = added.filter(({ severity }, index) => isWorse(severity, copies[index]?.inBase?.severity));
  }
  return { ...found, instances: added };
}

/** Sign-offs and names hold people's addresses by design, so only credentials are sought there. */
function credentialsPass(pass: Pass): Pass {
  return { ...pass, settings: { ...pass.settings, privacy: false, identifiers: [] } };
}

async function searchFileName(change: Change, pass: Pass): Promise<SecretSearch> {
  const { path } = change.entry;
  if (change.parentBlobs.length > 0 && change.renamedFrom === undefined) return NOTHING;
  const found = inCommit(await searchTexts(new Map([[path, Buffer.from(path)]]), credentialsPass(pass)), change.commit);
  const instances = found.instances
    .filter(({ secret }) => !secret || !change.renamedFrom?.includes(secret))
    .map((one) => ({ ...one, at: startOfFile(path), message: `In the file's name: ${one.message}` }));
  return { ...found, instances };
}

function searchMessage(path: string, message: Buffer, pass: Pass): Promise<SecretSearch> {
  // No list of paths in a config was written with messages in mind.
  const settings = { ...pass.settings, secretIgnore: DEFAULT_CONFIG.secretIgnore };
  const own = credentialsPass({ ...pass, settings, ignores: () => false });
  return searchTexts(new Map([[path, message]]), own);
}

async function searchCommitMessage(git: Git, commit: string, pass: Pass): Promise<SecretSearch> {
  const { message } = await readCommit(git, commit);
  return inCommit(await searchMessage(MESSAGE_FILE, message, pass), commit);
}

async function* searchTag(git: Git, id: string, pass: Pass): AsyncGenerator<SecretSearch> {
  for (const { name, message, commit } of await readTags(git, id)) {
    const found = inCommit(await searchMessage(TAG_MESSAGE_FILE, message, pass), commit);
    const named = (one: LocatedHit) => ({ ...one, message: `In the tag "${quotable(name)}": ${one.message}` });
    yield { ...found, instances: found.instances.map(named) };
  }
}

async function* searchEverything(history: History, versions: BlobSearch, pass: Pass, onProgress?: OnProgress) {
  const { git, commits, tags = [], namesOnly } = history;
  const order = new Map(commits.map((commit, index) => [commit, index + 1]));
  for await (const changes of history.changes()) {
    if (!namesOnly) yield* mapAhead(changes, (change) => searchChange(change, versions));
    yield* mapAhead(changes, (change) => searchFileName(change, pass));
    const done = order.get(changes.at(-1)?.commit ?? '');
    if (done) onProgress?.({ done, total: order.size, unit: 'commit' });
  }
  yield* mapAhead(commits, (commit) => searchCommitMessage(git, commit, pass));
  for (const tag of tags) yield* searchTag(git, tag, pass);
}

/** Finds the secrets that each commit added. One that a later commit removed is published all the same. */
export async function searchHistory(history: History, pass: Pass, onProgress?: OnProgress): Promise<HistorySearch> {
  const own = secretsPass(pass);
  const versions = new BlobSearch(history.git, own);
  const worst = new Map<string, LocatedHit>();
  const [instances, problems, secrets] = [[] as LocatedHit[], [] as LocatedHit[], new Set<string>()];
  for await (const found of own.auditors.length > 0 ? searchEverything(history, versions, own, onProgress) : []) {
    for (const instance of found.instances) {
      // A cherry-pick or a revert adds the same secret again, which is no second leak.
      const key = `${instance.at.file}\0${comparisonKey(instance)}`;
      if (isWorse(instance.severity, worst.get(key)?.severity)) worst.set(key, instance);
      if (worst.get(key)?.commit === instance.commit) instances.push(instance);
    }
    for (const problem of found.problems) problems.push(problem);
    for (const secret of found.secrets) secrets.add(secret);
  }
  return { instances, problems, secrets: [...secrets], versionsScanned: versions.scanned };
}

/** A tree's instances, and the tree that they are in. */
export interface Standing {
  readonly tree: FileSet;
  readonly instances: readonly LocatedHit[];
}

/**
 * Those of the commits' instances that no copy in the tip or the base stands for. A commit's file is judged alone, so a
 * copy that the rest of its tree makes milder is judged alone too before it is called the milder one.
 */
export async function keepOnlyInHistory(past: readonly LocatedHit[], trees: readonly Standing[], pass: Pass) {
  const sought = groupBy(past, comparisonKey);
  const worst = new Map<string, Severity>();
  const note = (one: LocatedHit) => {
    if (isWorse(one.severity, worst.get(comparisonKey(one)))) worst.set(comparisonKey(one), one.severity);
  };
  const isBuried = (one: LocatedHit) => isWorse(one.severity, worst.get(comparisonKey(one)));
  // A comment or an `accept` entry speaks of the value. An allowed path speaks only of that place.
  const isInAllowedFile = (one: LocatedHit) =>
    !one.isOnAllowedLine &&
    findWaiver(one, { policy: pass.policy, hasBase: false, fromFork: false })?.by === SANITY_FILE;
  for (const { tree, instances } of trees) {
    const copies = instances
      .flatMap(withDuplicate)
      .filter((one) => sought.has(comparisonKey(one)) && !isInAllowedFile(one));
    copies.forEach(note);
    const milder = copies.filter((one) => sought.get(comparisonKey(one))?.some(isBuried));
    for (const path of new Set(milder.map(({ at }) => at.file))) {
      const file = await tree.read(path);
      if (file) (await searchTexts(new Map([[path, file.bytes]]), pass)).instances.forEach(note);
    }
  }
  return past.filter(isBuried);
}
