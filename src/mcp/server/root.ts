import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isInside, slashedPath } from '../../core/paths.js';
import { realFolder } from '../../engine/target/workspace.js';
import { findRepositoryTop } from '../../sources/git/git.js';

/** What a `path` argument asks for. */
export interface AuditTarget {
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

function tryRealPath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** The real path that one of git's one-line files names. */
function readGitPointer(file: string): string | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES) return undefined;
  const written = readFileSync(file, 'utf8').trim();
  return tryRealPath(resolve(dirname(file), written.replace(/^gitdir: /, '')));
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

  /** Undefined both for a missing path and for one outside the root, so that a caller cannot probe the rest of the disk. */
  resolve(path: string): AuditTarget | undefined {
    const written = resolve(this.#real, path);
    // Checked before the disk is touched, since on Windows a UNC path would open a connection.
    const real = isInside(this.#real, written) || isInside(this.#given, written) ? tryRealPath(written) : undefined;
    if (real === undefined || !isInside(this.#real, real)) return undefined;
    const isFolder = statSync(real).isDirectory();
    // A single file is audited with its whole project, since rules read other files too.
    const folder = isFolder ? real : this.#findProject(real);
    const top = findRepositoryTop(folder);
    return {
      folder,
      label: slashedPath(this.#real, folder) || '.',
      file: isFolder ? undefined : slashedPath(folder, real),
      hasOutsideGit: top !== undefined && !this.#holdsRepository(top),
    };
  }

  #findProject(file: string): string {
    const top = findRepositoryTop(dirname(file));
    return top !== undefined && isInside(this.#real, top) ? top : this.#real;
  }

  #holdsRepository(top: string): boolean {
    if (!isInside(this.#real, top)) return false;
    const dotGit = join(top, '.git');
    const gitFolder = readGitPointer(dotGit) ?? tryRealPath(dotGit);
    if (gitFolder === undefined || !statSync(gitFolder).isDirectory()) return false;
    // Allow a linked worktree: its git folder points back at it, and a file inside the root cannot forge that.
    if (!isInside(this.#real, gitFolder)) return readGitPointer(join(gitFolder, 'gitdir')) === dotGit;
    const commonFile = join(gitFolder, 'commondir');
    const common = existsSync(commonFile) ? readGitPointer(commonFile) : gitFolder;
    if (common === undefined || existsSync(join(common, 'objects/info/alternates'))) return false;
    const stores = [gitFolder, common].flatMap((base) =>
      GIT_STORES.map((store) => tryRealPath(join(base, store)) ?? base),
    );
    return stores.every((store) => isInside(this.#real, store));
  }
}
