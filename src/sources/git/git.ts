import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { slashedPath } from '../../core/paths.js';
import { BlobReader } from './blobs.js';
import { collectOutput, endIfStalled, type Environment, type GitCall, GitStalled, startGit } from './process.js';

/** The nearest folder at or above `folder` that holds a `.git`. */
export function findRepositoryTop(folder: string): string | undefined {
  for (let current = folder; ; current = dirname(current)) {
    if (existsSync(join(current, '.git'))) return current;
    if (dirname(current) === current) return undefined;
  }
}

/** Reads one repository with plumbing commands that neither run its programs, nor write to it, nor use the network. */
export class Git {
  readonly top: string;
  /** The scan root's path from `top`; empty when they are the same. */
  readonly prefix: string;
  readonly blobs: BlobReader;
  readonly #call: GitCall;
  #isPartial: Promise<boolean> | undefined;

  constructor(top: string, root: string, extraEnvironment: Environment = {}) {
    this.top = top;
    this.prefix = slashedPath(top, root);
    const hookIndex = findRepositoryTop(process.cwd()) === top ? process.env.GIT_INDEX_FILE : undefined;
    this.#call = {
      cwd: root,
      env: {
        // Naming both keeps `core.worktree` and a bare repository in a subfolder from redirecting git. It also
        // lifts the owner check, which exists to protect against the programs that are disabled here.
        GIT_DIR: join(top, '.git'),
        GIT_WORK_TREE: top,
        // `git commit -a` and `git commit PATH` give their hooks a temporary index.
        GIT_INDEX_FILE: hookIndex && resolve(top, hookIndex),
        // Git before 2.45 ignores GIT_NO_LAZY_FETCH, and a partial clone's fetch can run programs.
        GIT_ALLOW_PROTOCOL: 'none',
        ...extraEnvironment,
      },
    };
    this.blobs = new BlobReader((isAwaited) => this.start(['cat-file', '--batch'], isAwaited));
  }

  get root(): string {
    return this.#call.cwd;
  }

  /** Set when this view has its own list of shallow commits. */
  get shallowFile(): string | undefined {
    return this.#call.env.GIT_SHALLOW_FILE;
  }

  /** `isAwaited` is for a command that stays open between requests, and is rightly silent then. */
  start(args: readonly string[], isAwaited?: () => boolean): ChildProcessWithoutNullStreams {
    const child = startGit(args, this.#call);
    endIfStalled(child, this.top, isAwaited);
    return child;
  }

  async run(args: readonly string[]): Promise<Buffer> {
    return collectOutput(this.start(args), args[0]);
  }

  /** The lines that a command prints, or undefined if it fails. */
  async tryLines(args: readonly string[]): Promise<string[] | undefined> {
    const output = await this.run(args).catch((error: unknown) => {
      if (error instanceof GitStalled) throw error;
      return undefined;
    });
    return output?.toString().split('\n').slice(0, -1);
  }

  /** A commit's id. Only such ids go on to other commands, since a ref that starts with `-` would be an option. */
  async resolveCommit(ref: string): Promise<string | undefined> {
    return (await this.tryLines(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]))?.[0];
  }

  /** Whether this is a partial clone, which lacks the content of files that it has not needed yet. */
  isPartial(): Promise<boolean> {
    const keys = '^(extensions\\.partialclone|remote\\..*\\.promisor)$';
    return (this.#isPartial ??= this.tryLines(['config', '--get-regexp', keys]).then(Boolean));
  }

  close(): Promise<void> {
    return this.blobs.close();
  }
}
