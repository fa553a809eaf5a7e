import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describeError } from '../../core/errors.js';
import { hashAlgorithm } from './blobs.js';
import { type CommitList, listCommits, shallowCommits } from './commits.js';
import { Git } from './git.js';
import { runGit } from './process.js';
import { findOrigin, type Remote, type ServerAccess } from './remote.js';

const FETCH_FLAGS = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];

/**
 * A temporary repository for what a checkout lacks. Fetching into the checkout would move its refs, could make a full
 * clone shallow, and would run the programs that its config names.
 */
class ScratchRepository {
  /** The checkout, with the fetched objects in view. */
  readonly view: Git;
  readonly #folder: string;
  readonly #remote: Remote;

  private constructor(folder: string, checkout: Git, remote: Remote) {
    this.#folder = folder;
    this.#remote = remote;
    this.view = new Git(checkout.top, checkout.root, {
      GIT_ALTERNATE_OBJECT_DIRECTORIES: join(folder, 'objects'),
      GIT_SHALLOW_FILE: join(folder, 'shallow'),
    });
  }

  static async open(checkout: Git, head: string, remote: Remote): Promise<ScratchRepository> {
    const scratch = new ScratchRepository(await mkdtemp(join(tmpdir(), 'ci-guard-')), checkout, remote);
    const format = hashAlgorithm(head) === 'sha256' ? ['--object-format=sha256'] : [];
    await scratch.#git(['init', '--bare', '--quiet', '--template=', ...format]);
    const shallow = await shallowCommits(checkout);
    if (shallow.length > 0) await writeFile(join(scratch.#folder, 'shallow'), `${shallow.join('\n')}\n`);
    // A partial clone cannot claim to have a commit: the server would leave out the files that it never sent.
    if (!(await checkout.isPartial())) await scratch.#share(checkout, head);
    return scratch;
  }

  /** Fetches commits, by id or ref name, and gives their ids. With no `depth`, all their history. */
  async fetch(names: readonly string[], depth: number | undefined): Promise<string[]> {
    const localRef = (index: number) => `refs/fetched/${index}`;
    const refspecs = names.map((name, index) => `+${name}:${localRef(index)}`);
    const limit = depth ? [`--depth=${depth}`] : [];
    await this.#git(['fetch', ...FETCH_FLAGS, ...limit, '--', this.#remote.url, ...refspecs]);
    const ids = await this.#git(['rev-parse', ...names.map((_, index) => `${localRef(index)}^{commit}`)]);
    return ids.toString().trim().split('\n');
  }

  async close(): Promise<void> {
    await this.view.close();
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Lets the server send only what the checkout does not have. */
  async #share(checkout: Git, head: string): Promise<void> {
    const objects = (await checkout.run(['rev-parse', '--git-path', 'objects'])).toString().trim();
    await writeFile(join(this.#folder, 'objects/info/alternates'), `${resolve(checkout.root, objects)}\n`);
    await this.#git(['update-ref', 'refs/heads/checkout', head]);
  }

  #git(args: readonly string[]): Promise<Buffer> {
    const env = { ...this.#remote.env, GIT_DIR: this.#folder };
    return runGit(args, { cwd: this.#folder, env });
  }
}

const COMMIT_ID = /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/;
/** What can be asked of a server: an id or a plain ref name, with nothing that a refspec would read as syntax. */
const FETCHABLE = /^\w[^\s:*?[\\^~]*$/;

const FIRST_DEEPENING = 32;
const DEEPENING_FACTOR = 4;
const MAX_DEPTH = 1_000_000;

/** The commits of a checkout and, on demand, of its `origin`. The checkout itself is never changed. */
export class CommitStore {
  /** Why the last fetch failed. */
  failure: string | undefined;
  readonly #checkout: Git;
  readonly #head: string;
  readonly #access: ServerAccess | undefined;
  readonly #filled = new Map<string, number>();
  #scratch: ScratchRepository | undefined;

  constructor(checkout: Git, head: string, access: ServerAccess | undefined) {
    this.#checkout = checkout;
    this.#head = head;
    this.#access = access;
  }

  get git(): Git {
    return this.#scratch?.view ?? this.#checkout;
  }

  /** The id of a commit, fetched with `depth` commits of history if it is not here. */
  async find(name: string, depth = 1): Promise<string | undefined> {
    const local = await this.git.resolveCommit(name);
    if (local) return local;
    const onServer = name.replace(/^(?:refs\/remotes\/)?origin\//, 'refs/heads/');
    return FETCHABLE.test(onServer) ? (await this.#fetch([onServer], depth))?.[0] : undefined;
  }

  /** The commits that `tip` has and no base has. A shallow history is deepened until they meet. */
  async commitsSince(bases: readonly string[], tip: string): Promise<CommitList> {
    const range = { include: [tip], exclude: bases };
    for (let depth = FIRST_DEEPENING; ; depth *= DEEPENING_FACTOR) {
      const list = await listCommits(this.git, range);
      depth = Math.max(depth, 2 * list.commits.length);
      const isSettled = list.cutOff.length === 0 && !(await this.#mayShareRoot(bases, tip));
      if (isSettled || depth > MAX_DEPTH || !(await this.#fetch([...bases, tip], depth))) return list;
    }
  }

  /**
   * A partial clone has commits without their files. This fetches the files, to `depth` commits below each id, and says
   * whether they are here.
   */
  async fetchFiles(ids: readonly string[], depth: number): Promise<boolean> {
    const wanted = ids.filter((id) => COMMIT_ID.test(id) && (this.#filled.get(id) ?? 0) < depth);
    if (wanted.length === 0 || !(await this.#checkout.isPartial())) return true;
    if (!(await this.#fetch(wanted, depth))) return false;
    for (const id of wanted) this.#filled.set(id, depth);
    return true;
  }

  /** Fetches the files that a sparse checkout left out, if the clone is partial too. Says whether they are here. */
  async fetchCheckoutFiles(): Promise<boolean> {
    if (!(await this.#checkout.isPartial())) return true;
    const [isSparse] = (await this.#checkout.tryLines(['config', '--type=bool', '--get', 'core.sparseCheckout'])) ?? [];
    return isSparse !== 'true' || this.fetchFiles([this.#head], 1);
  }

  async close(): Promise<void> {
    await this.#scratch?.close();
  }

  /** A range that runs to the first commit has most likely passed the fork point, which a shallow base hides. */
  async #mayShareRoot(bases: readonly string[], tip: string): Promise<boolean> {
    if (bases.length === 0) return false;
    const roots = await this.git.tryLines(['rev-list', '--max-parents=0', tip, '--not', ...bases]);
    return Boolean(roots?.length) && (await listCommits(this.git, { include: bases, exclude: [] })).cutOff.length > 0;
  }

  async #openScratch(): Promise<ScratchRepository> {
    const remote = await findOrigin(this.#checkout, this.#access);
    if (!remote) throw new Error('the checkout has no remote named origin');
    this.#scratch = await ScratchRepository.open(this.#checkout, this.#head, remote);
    // A partial clone shares no objects with it, and git cannot deepen from a commit that it lacks.
    const boundary = (await this.#checkout.isPartial()) ? await shallowCommits(this.#checkout) : [];
    if (boundary.length > 0) await this.#scratch.fetch(boundary, 1);
    return this.#scratch;
  }

  async #fetch(names: readonly string[], depth: number): Promise<string[] | undefined> {
    try {
      const scratch = this.#scratch ?? (await this.#openScratch());
      const hasAllHistory = (await shallowCommits(this.git)).length === 0 && !(await this.#checkout.isPartial());
      return await scratch.fetch(names, hasAllHistory ? undefined : depth);
    } catch (error) {
      // A remote's address may hold a password.
      this.failure = describeError(error).replace(/\/\/[^/\s@]*@/g, '//');
      return undefined;
    }
  }
}
