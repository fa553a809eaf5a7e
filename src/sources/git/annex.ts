import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { hashOfIds } from './blob-id.js';
import { shallowCommits } from './commits.js';
import { Git } from './git.js';
import { runGit } from './process.js';
import type { Remote } from './remote.js';

/**
 * A temporary repository for what a checkout lacks. Fetching into the checkout would move its refs, could make a full
 * clone shallow, and would run the programs that its config names.
 */
export class Annex {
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

  static async open(checkout: Git, head: string, remote: Remote): Promise<Annex> {
    const annex = new Annex(await mkdtemp(join(tmpdir(), 'ci-guard-')), checkout, remote);
    const format = hashOfIds(head) === 'sha256' ? ['--object-format=sha256'] : [];
    await annex.#git(['init', '--bare', '--quiet', '--template=', ...format]);
    const shallow = await shallowCommits(checkout);
    if (shallow.length > 0) await writeFile(join(annex.#folder, 'shallow'), `${shallow.join('\n')}\n`);
    // A partial clone cannot claim to have a commit: the server would leave out the files that it never sent.
    if (!(await checkout.isPartial())) await annex.#share(checkout, head);
    return annex;
  }

  /** Fetches commits, by id or ref name, and gives their ids. With no `depth`, all their history. */
  async fetch(names: readonly string[], depth: number | undefined): Promise<string[]> {
    const refs = names.map((_, index) => `refs/fetched/${index}`);
    const flags = [
      '--quiet',
      '--no-tags',
      '--no-recurse-submodules',
      '--no-auto-gc',
      ...(depth ? [`--depth=${depth}`] : []),
    ];
    await this.#git([
      'fetch',
      ...flags,
      '--',
      this.#remote.url,
      ...names.map((name, index) => `+${name}:${refs[index] ?? ''}`),
    ]);
    const ids = await this.#git(['rev-parse', ...refs.map((ref) => `${ref}^{commit}`)]);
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
