/**
 * `.github/workflows/actions.lock`, in which `gh actions-lock` records the commit that each action's tag stands for.
 * The format is that of github/actions-lockfile, versions v0.0.1 to v0.0.3.
 */
import type { Span } from '../../../core/source-file.js';
import {
  type DocumentNode,
  itemsAt,
  type MapEntry,
  type MapNode,
  nodeAt,
  scalarAt,
  textAt,
} from '../../../syntax/document.js';
import { type Definition, listJobsAndSteps, type ParsedFile } from './definitions.js';
import { COMMIT_ID, type RemoteUses, type Uses } from './uses.js';

export interface LockedAction {
  /** `owner/repository@ref`, with the repository in lower case. A folder in the repository is no part of it. */
  readonly key: string;
  readonly repository: string;
  readonly ref: string;
  readonly commit: string;
  /** Where the commit is written. */
  readonly at: Span;
  /** The keys of the actions that it uses in turn. */
  readonly uses: readonly string[];
}

/** Why a lock cannot be used. */
interface LockProblem {
  readonly at: Span;
  /** The end of a sentence about the lock. It quotes nothing from the file, since `at` shows the place. */
  readonly reason: string;
  /** The lock may be sound, and only too new to be read here. */
  readonly isNewer?: boolean;
}

export interface ActionsLock {
  readonly problem: LockProblem | undefined;
  /** The references of steps that a listed workflow runs. GitHub looks each up in the lock, and refuses one that it lacks. */
  readonly enforced: ReadonlyMap<Uses, LockedAction | undefined>;
  /** Those that can run no other commit, because nothing but listed workflows runs them. */
  readonly pinned: ReadonlyMap<Uses, LockedAction>;
  /** What the locked actions use in turn, at any depth. */
  readonly indirect: readonly LockedAction[];
}

interface LockEntries {
  /** The keys that are listed for each workflow, by its path. */
  readonly workflows: ReadonlyMap<string, ReadonlySet<string>>;
  readonly dependencies: ReadonlyMap<string, LockedAction>;
}

export const LOCK_PATH = '.github/workflows/actions.lock';

const IDENTITY = ['commit', 'owner_id', 'repo_id'];

/** The keys that a dependency must have and may have, by the version of the format. */
const FORMATS = new Map([
  ['v0.0.1', { required: IDENTITY, optional: ['tag', 'branch', 'uses'] }],
  ['v0.0.2', { required: [...IDENTITY, 'ref'], optional: ['uses'] }],
  ['v0.0.3', { required: [...IDENTITY, 'ref'], optional: ['uses', 'hostname'] }],
]);

/** Version v0.0.1 repeats the commit after a colon. */
const KEY = /^([^/@:]+\/[^/@:]+)@([^:]+)(?::sha(?:1|256)-[\da-fA-F]+)?$/;
const COMMIT = /^(?:sha1-[\da-f]{40}|sha256-[\da-f]{64})$/i;

const NO_LOCK: ActionsLock = { problem: undefined, enforced: new Map(), pinned: new Map(), indirect: [] };

/** Ends the reading at the first problem, as GitHub's parser does. */
class InvalidLock extends Error {
  readonly problem: LockProblem;

  constructor(at: Span, reason: string, isNewer = false) {
    super(reason);
    this.problem = { at, reason, isNewer };
  }
}

/** A commit id ignores case, but the name of a tag or a branch does not. */
const toKey = ({ repository, ref }: Pick<RemoteUses, 'repository' | 'ref'>) =>
  `${repository}@${COMMIT_ID.test(ref) ? ref.toLowerCase() : ref}`;

const isEmpty = (node: DocumentNode) => node.kind === 'scalar' && /^(?:null|~|)$/.test(node.text);

function readMap(node: DocumentNode | undefined, known?: readonly string[]): readonly MapEntry[] {
  if (!node || isEmpty(node)) return [];
  if (node.kind !== 'map') throw new InvalidLock(node, 'a map is needed here');
  const unknown = node.entries.find(({ name }) => known && !known.includes(name));
  if (unknown) throw new InvalidLock(unknown.key, 'its format has no such key');
  return node.entries;
}

function readKey(node: DocumentNode): Pick<LockedAction, 'key' | 'repository' | 'ref'> {
  const [, name, ref] = KEY.exec(textAt(node) ?? '') ?? [];
  if (!name || !ref) throw new InvalidLock(node, 'this is not of the form owner/repository@ref');
  const repository = name.toLowerCase();
  return { key: toKey({ repository, ref }), repository, ref };
}

function readKeys(node: DocumentNode | undefined): string[] {
  if (node && node.kind !== 'list' && !isEmpty(node)) throw new InvalidLock(node, 'a list is needed here');
  return itemsAt(node).map((item) => readKey(item).key);
}

function readDependency({ key, value }: MapEntry, required: string[], optional: string[]): LockedAction {
  const name = readKey(key);
  readMap(value, [...required, ...optional]);
  const lacking = required.find((field) => !textAt(value, field));
  if (lacking) throw new InvalidLock(key, `this dependency has no ${lacking}`);
  const at = scalarAt(value, 'commit') ?? key;
  if (!COMMIT.test(at.text)) throw new InvalidLock(at, 'a commit must be sha1- or sha256- and then the whole id');
  const commit = at.text.slice(at.text.indexOf('-') + 1).toLowerCase();
  const badId = ['owner_id', 'repo_id']
    .map((id) => scalarAt(value, id))
    .find((id) => id && !/^[1-9]\d*$/.test(id.text));
  if (badId) throw new InvalidLock(badId, 'an id must be a number above zero');
  const agrees = COMMIT_ID.test(name.ref)
    ? name.ref.toLowerCase() === commit
    : (textAt(value, 'ref') ?? name.ref) === name.ref;
  if (!agrees) throw new InvalidLock(key, 'this key disagrees with the ref or the commit under it');
  return { ...name, commit, at, uses: readKeys(nodeAt(value, 'uses')) };
}

function readEntries(root: MapNode): LockEntries {
  const version = scalarAt(root, 'version');
  if (!version) throw new InvalidLock(root.source.span(root.start), 'it has no version');
  const format = FORMATS.get(version.text);
  if (!format) {
    const isNewer = /^v\d+\.\d+\.\d+$/.test(version.text) && version.text !== 'v0.0.0';
    throw new InvalidLock(version, isNewer ? 'its version is newer than v0.0.3' : 'its version is unknown', isNewer);
  }
  readMap(root, ['version', 'workflows', 'dependencies']);
  const dependencies = new Map<string, LockedAction>();
  for (const entry of readMap(nodeAt(root, 'dependencies'))) {
    const action = readDependency(entry, format.required, format.optional);
    if ((dependencies.get(action.key) ?? action).commit !== action.commit)
      throw new InvalidLock(entry.key, 'this dependency is already locked to another commit');
    dependencies.set(action.key, action);
  }
  const workflows = readMap(nodeAt(root, 'workflows'));
  return { dependencies, workflows: new Map(workflows.map(({ name, value }) => [name, new Set(readKeys(value))])) };
}

function applyEntries(
  { workflows, dependencies }: LockEntries,
  definitions: readonly Definition[],
  callees: ReadonlyMap<Uses, Definition>,
): ActionsLock {
  const listCalls = (definition: Definition) =>
    listJobsAndSteps(definition).flatMap(({ uses }) => {
      const callee = uses && callees.get(uses);
      return callee?.kind === 'action' && uses?.kind === 'local' ? { callee, isFollowed: !uses.fromWorkspace } : [];
    });
  const listKeys = ({ kind, root }: Definition) => (kind === 'workflow' ? workflows.get(root.source.path) : undefined);

  // The lock follows `$/` into the repository's own actions, but not `./`. A Set's iterator visits what is added on the way.
  const covered = new Set(definitions.filter(listKeys));
  for (const caller of covered)
    for (const { callee, isFollowed } of listCalls(caller)) if (isFollowed) covered.add(callee);
  // An action at the root is there for other repositories, whose runs this lock has no say in.
  const exposed = new Set([
    ...definitions.filter((one) => !covered.has(one) || !one.root.source.path.includes('/')),
    ...definitions.flatMap(listCalls).flatMap(({ callee, isFollowed }) => (isFollowed ? [] : callee)),
  ]);
  for (const caller of exposed) for (const { callee } of listCalls(caller)) exposed.add(callee);

  const enforced = new Map<Uses, LockedAction | undefined>();
  const pinned = new Map<Uses, LockedAction>();
  for (const definition of covered) {
    // A job's call of a reusable workflow is never locked.
    const steps = definition.kind === 'action' ? definition.steps : definition.jobs.flatMap((job) => job.steps);
    for (const { uses } of steps) {
      if (uses?.kind !== 'remote') continue;
      const action = dependencies.get(toKey(uses));
      enforced.set(uses, action);
      if (action && !exposed.has(definition) && (listKeys(definition)?.has(action.key) ?? true))
        pinned.set(uses, action);
    }
  }

  const direct = new Set([...enforced.values()].filter((action) => action !== undefined));
  const all = new Set(direct);
  for (const { uses } of all) for (const action of uses.flatMap((key) => dependencies.get(key) ?? [])) all.add(action);
  return { problem: undefined, enforced, pinned, indirect: [...all].filter((action) => !direct.has(action)) };
}

/** A lock with any problem pins nothing. Problems of its YAML are left to `invalid-yaml`. */
export function readActionsLock(
  lock: ParsedFile | undefined,
  definitions: readonly Definition[],
  callees: ReadonlyMap<Uses, Definition>,
): ActionsLock {
  if (lock?.root?.kind !== 'map' || lock.problems.length > 0) return NO_LOCK;
  try {
    return applyEntries(readEntries(lock.root), definitions, callees);
  } catch (error) {
    if (!(error instanceof InvalidLock)) throw error;
    return { ...NO_LOCK, problem: error.problem };
  }
}

/** The reference that really runs: for a locked tag, its commit. An exact release claims to be that commit, as a comment would. */
export function applyLock(uses: RemoteUses, { pinned }: ActionsLock): RemoteUses {
  const commit = uses.pinned ? undefined : pinned.get(uses)?.commit;
  return commit
    ? { ...uses, ref: commit, pinned: true, claim: uses.version?.length === 3 ? uses.ref : undefined }
    : uses;
}
