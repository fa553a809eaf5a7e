import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isInside, slashedPath } from '../../core/paths.js';
import { realFolder } from '../../engine/target/workspace.js';
import { findRepositoryTop } from '../../sources/git/git.js';

/** What a `path` argument asks for. */
export interface Target {
  /** The real path of the folder to audit. */
  readonly folder: string;
  /** That folder from the root; `.` for the root itself. */
  readonly label: string;
  /** From `folder`, when one file was asked for. */
  readonly file: string | undefined;
  /** Whether the folder's repository lies outside the root, in whole or in part, so that git must not be asked. */
  readonly hasOutsideGit: boolean;
}

const MAX_POINTER_BYTES = 4096;
/** What git reads file lists and content from. */
const GIT_STORES = ['index', 'objects', 'objects/pack'];

function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** The real path that one of git's one-line files names. */
function pointerIn(file: string): string | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES) return undefined;
  return realPathOf(
    resolve(
      dirname(file),
      readFileSync(file, 'utf8')
        .trim()
        .replace(/^gitdir: /, ''),
    ),
  );
}

/** The folder that the server was started on. No call reads outside it. */
export class Root {
  readonly #real: string;
  readonly #given: string;

  constructor(path: string) {
    this.#real = realFolder(path, 'serve');
    this.#given = resolve(path);
  }

  /** The ways in which the root is written, the longest first. */
  get spellings(): string[] {
    return [this.#real, this.#given].filter((path) => dirname(path) !== path).sort((a, b) => b.length - a.length);
  }

  /** Undefined for a path that is missing or outside, alike: telling them apart would map the rest of the disk. */
  resolve(path: string): Target | undefined {
    const written = resolve(this.#real, path);
    // Checked before the disk is touched, since on Windows a UNC path would open a connection.
    const real = isInside(this.#real, written) || isInside(this.#given, written) ? realPathOf(written) : undefined;
    if (real === undefined || !isInside(this.#real, real)) return undefined;
    const isFolder = statSync(real).isDirectory();
    // Rules judge a file by the project around it.
    const folder = isFolder ? real : this.#projectOf(real);
    const top = findRepositoryTop(folder);
    return {
      folder,
      label: slashedPath(this.#real, folder) || '.',
      file: isFolder ? undefined : slashedPath(folder, real),
      hasOutsideGit: top !== undefined && !this.#holdsRepository(top),
    };
  }

  #projectOf(file: string): string {
    const top = findRepositoryTop(dirname(file));
    return top !== undefined && isInside(this.#real, top) ? top : this.#real;
  }

  #holdsRepository(top: string): boolean {
    if (!isInside(this.#real, top)) return false;
    const dotGit = join(top, '.git');
    const gitFolder = pointerIn(dotGit) ?? realPathOf(dotGit);
    if (gitFolder === undefined || !statSync(gitFolder).isDirectory()) return false;
    // A linked worktree's repository names it in return, which nothing inside the root could have arranged.
    if (!isInside(this.#real, gitFolder)) return pointerIn(join(gitFolder, 'gitdir')) === dotGit;
    const commonFile = join(gitFolder, 'commondir');
    const common = existsSync(commonFile) ? pointerIn(commonFile) : gitFolder;
    if (common === undefined || existsSync(join(common, 'objects/info/alternates'))) return false;
    const stores = [gitFolder, common].flatMap((base) =>
      GIT_STORES.map((store) => realPathOf(join(base, store)) ?? base),
    );
    return stores.every((store) => isInside(this.#real, store));
  }
}
