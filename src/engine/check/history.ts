/** Searches for secrets in commits: in their files, file names, messages and tags. */
import { SANITY_FILE } from '../../config/waiver-files.js';
import { groupBy } from '../../core/collections.js';
import { DEFAULT_CONFIG, MAX_FILE_BYTES } from '../../core/config.js';
import { MESSAGE_FILE, startOfFile, TAG_MESSAGE_FILE } from '../../core/location.js';
import { compareSeverity, type Severity } from '../../core/severity.js';
import { quotable } from '../../core/wording.js';
import type { Change } from '../../sources/git/changes.js';
import { readCommit, readTags } from '../../sources/git/commits.js';
import type { Git } from '../../sources/git/git.js';
import { storedSource } from '../../sources/revision.js';
import type { Entry } from '../../sources/source.js';
import { pairWithBase } from '../filter/compare-base.js';
import { findWaiver } from '../filter/suppressions.js';
import type { Pass } from '../plan.js';
import { FileSet } from '../read/file-set.js';
import type { OnProgress } from '../request.js';
import type { History } from '../target/target.js';
import { ArchiveSearcher } from './archives.js';
import { comparisonKey, type LocatedHit, withDuplicate } from './hit.js';
import type { RuleResults } from './run-rules.js';
import {
  keyInFile,
  searchFiles,
  searchText,
  type SecretSearch,
  secretsPass,
  withSecretsBetweenNuls,
} from './secret-search.js';

const BLOBS_IN_FLIGHT = 16;
const NOTHING: SecretSearch = { hits: [], secrets: [], problems: [] };

const isWorse = (severity: Severity, other: Severity | undefined) => !other || compareSeverity(severity, other) < 0;

/** Maps items in order, with a few results in flight, so that git is never left waiting for a request. */
async function* mapAhead<Item, Result>(items: Iterable<Item>, map: (item: Item) => Promise<Result>) {
  const pending: Promise<Result>[] = [];
  for (const item of items) {
    if (pending.push(map(item)) >= BLOBS_IN_FLIGHT) yield await (pending.shift() as Promise<Result>);
  }
  for (const result of pending) yield await result;
}

/** Searches single versions of files, and caches the results. */
class BlobSearch {
  scanned = 0;
  readonly #git: Git;
  readonly #pass: Pass;
  readonly #found = new Map<string, SecretSearch | Promise<SecretSearch>>();
  #lastArchive: Promise<unknown> = Promise.resolve();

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

  /** Several files are in flight, and each archive may take hundreds of megabytes, so archives wait their turn. */
  #searchArchive(found: RuleResults, files: FileSet): Promise<RuleResults> {
    const search = this.#lastArchive.then(() => new ArchiveSearcher(this.#pass).complete(found, files));
    this.#lastArchive = search;
    return search;
  }

  async #audit(entry: Entry): Promise<SecretSearch> {
    const pass = this.#pass;
    const files = new FileSet(storedSource(this.#git, [entry]), { maxBytes: pass.maxBytes });
    const found = await searchFiles(files, pass);
    const inText = await withSecretsBetweenNuls(found, files, files.withNuls, pass);
    const { hits, secrets } = files.listArchives().length > 0 ? await this.#searchArchive(inText, files) : inText;
    this.scanned += files.scanned.size;
    const { problems } = files;
    return hits.length + secrets.length + problems.length > 0 ? { hits, secrets, problems } : NOTHING;
  }
}

function inCommit({ hits, secrets, problems }: SecretSearch, commit: string | undefined): SecretSearch {
  const stamped = (hit: LocatedHit): LocatedHit => ({ ...hit, commit });
  return { hits: hits.map(stamped), secrets, problems: problems.map(stamped) };
}

/** The secrets that a commit adds to a file: those that no parent has there, or has only at a lower severity. */
async function searchChange(change: Change, versions: BlobSearch): Promise<SecretSearch> {
  const { entry, parentBlobs, renamedFrom, commit } = change;
  const found = inCommit(await versions.search(entry), commit);
  const path = renamedFrom ?? entry.path;
  let added = found.hits;
  for (const blob of added.length > 0 ? parentBlobs : []) {
    const copies = added.map((hit) => ({ ...hit }));
    pairWithBase(copies, (await versions.search({ ...entry, path, blob })).hits, new Map([[entry.path, path]]));
    added = added.filter(({ severity }, index) => isWorse(severity, copies[index]?.inBase?.severity));
  }
  return { ...found, hits: added };
}

/** Turns off the privacy rules, since a commit's sign-off is meant to hold an email address. */
function credentialsPass(pass: Pass): Pass {
  return { ...pass, settings: { ...pass.settings, privacy: false, identifiers: [] } };
}

async function searchFileName(change: Change, pass: Pass): Promise<SecretSearch> {
  const { path } = change.entry;
  if (change.parentBlobs.length > 0 && change.renamedFrom === undefined) return NOTHING;
  const found = inCommit(await searchText(path, Buffer.from(path), credentialsPass(pass)), change.commit);
  const hits = found.hits
    .filter(({ secret }) => !secret || !change.renamedFrom?.includes(secret))
    .map((hit) => ({ ...hit, at: startOfFile(path), message: `In the file's name: ${hit.message}` }));
  return { ...found, hits };
}

function searchMessage(path: string, message: Buffer, pass: Pass): Promise<SecretSearch> {
  // A config's `ignore` and `secretIgnore` are about files, so they do not apply to a message.
  const settings = { ...pass.settings, secretIgnore: DEFAULT_CONFIG.secretIgnore };
  return searchText(path, message, credentialsPass({ ...pass, settings, ignores: () => false }));
}

async function searchCommitMessage(git: Git, commit: string, pass: Pass): Promise<SecretSearch> {
  const { message } = await readCommit(git, commit);
  return inCommit(await searchMessage(MESSAGE_FILE, message, pass), commit);
}

async function* searchTag(git: Git, id: string, pass: Pass): AsyncGenerator<SecretSearch> {
  for (const { name, message, commit } of await readTags(git, id)) {
    const found = inCommit(await searchMessage(TAG_MESSAGE_FILE, message, pass), commit);
    const named = (hit: LocatedHit) => ({ ...hit, message: `In the tag "${quotable(name)}": ${hit.message}` });
    yield { ...found, hits: found.hits.map(named) };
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
export async function searchHistory(history: History, pass: Pass, onProgress?: OnProgress) {
  const own = secretsPass(pass);
  const versions = new BlobSearch(history.git, own);
  const worst = new Map<string, LocatedHit>();
  const [hits, problems, secrets] = [[] as LocatedHit[], [] as LocatedHit[], new Set<string>()];
  for await (const found of own.auditors.length > 0 ? searchEverything(history, versions, own, onProgress) : []) {
    for (const hit of found.hits) {
      // A cherry-pick or a revert adds the same secret again, which is no second leak.
      const key = keyInFile(hit);
      if (isWorse(hit.severity, worst.get(key)?.severity)) worst.set(key, hit);
      if (worst.get(key)?.commit === hit.commit) hits.push(hit);
    }
    for (const problem of found.problems) problems.push(problem);
    for (const secret of found.secrets) secrets.add(secret);
  }
  return { hits, problems, secrets: [...secrets], versionsScanned: versions.scanned };
}

interface AuditedTree {
  readonly files: FileSet;
  readonly hits: readonly LocatedHit[];
}

/**
 * Drops each hit from history whose secret the head or the base also has, at the same severity or a worse one.
 * A commit's file is searched without the rest of its tree, which can lower a severity. So that like is compared with
 * like, a milder copy in a tree is searched again alone.
 */
export async function keepOnlyInHistory(past: readonly LocatedHit[], trees: readonly AuditedTree[], pass: Pass) {
  const pastByKey = groupBy(past, comparisonKey);
  const worst = new Map<string, Severity>();
  const record = (hit: LocatedHit) => {
    if (isWorse(hit.severity, worst.get(comparisonKey(hit)))) worst.set(comparisonKey(hit), hit.severity);
  };
  const isUncovered = (hit: LocatedHit) => isWorse(hit.severity, worst.get(comparisonKey(hit)));
  // A comment or an `accept` entry waives the value in history too. An allowed path waives only the copy in it.
  const isInAllowedFile = (hit: LocatedHit) => {
    const by = findWaiver(hit, { policy: pass.policy, hasBase: false, fromFork: false })?.by;
    return by === 'secretAllow' || (by === SANITY_FILE && !hit.isOnAllowedLine);
  };
  for (const { files, hits } of trees) {
    const copies = hits
      .flatMap(withDuplicate)
      .filter((hit) => pastByKey.has(comparisonKey(hit)) && !isInAllowedFile(hit));
    copies.forEach(record);
    const milder = copies.filter((hit) => pastByKey.get(comparisonKey(hit))?.some(isUncovered));
    for (const path of new Set(milder.map(({ at }) => at.file))) {
      const entry = files.entry(path);
      const content = entry && (await files.source.read(entry, MAX_FILE_BYTES, true));
      if (content?.kind === 'text') (await searchText(path, content.bytes, pass)).hits.forEach(record);
    }
  }
  return past.filter(isUncovered);
}
