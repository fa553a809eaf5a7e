// Finds and reads the files of the repository that another file names.

import type { FileEntry, Repository } from '../../core/auditor.js';
import { countBefore } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import { folderPrefix, parentFolder, resolveFrom } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { pathMatcher } from '../../syntax/gitignore.js';
import { readText, type TextFacts, type TextRole } from './text.js';

/** A variable stands for some folder of the project, and a home folder may be a link to one. */
const UNKNOWN_FOLDER = /[${%]|^~$|^file:$/;

const MAX_PATH = 400;

/** The part of a path after its last unknown folder. In a batch file, `%~dp0` is the file's own folder and its slash. */
function findKnownEnd(written: string): string {
  const steps = written.slice(-MAX_PATH).replace('%~dp0', '%/').split(/[/\\]/);
  const known = steps.slice(steps.slice(0, -1).findLastIndex((step) => UNKNOWN_FOLDER.test(step)) + 1);
  return known.length < steps.length ? known.filter(Boolean).join('/') : known.join('/');
}

export class ReferencedFiles {
  readonly #repository: Repository;
  #all: readonly FileEntry[] | undefined;

  constructor(repository: Repository) {
    this.#repository = repository;
  }

  /** The files that a path may mean. Which folder a command starts in is seldom certain, so each is tried. */
  resolve(written: string, folders: readonly string[]): string[] {
    return this.resolveFolder(written, folders).filter(
      (path) => !path.includes('node_modules/') && this.#repository.has(path),
    );
  }

  /** As `resolve`, whether or not anything is there. */
  resolveFolder(written: string, folders: readonly string[]): string[] {
    const relative = findKnownEnd(written);
    return [...new Set(folders.flatMap((folder) => resolveFrom(folder, relative) ?? []))];
  }

  /** As `resolve`, but a folder or a glob gives all its files. */
  expand(written: string, folder: string): string[] {
    const named = this.resolve(written, [folder]);
    const glob = resolveFrom(folder, findKnownEnd(written));
    if (named.length > 0 || !glob) return named;
    const star = glob.indexOf('*');
    return star < 0 ? this.list(glob) : this.list(parentFolder(glob.slice(0, star))).filter(pathMatcher([`/${glob}`]));
  }

  /** The files at any depth of a folder, through links too. */
  list(folder: string): string[] {
    const all = (this.#all ??= this.#repository.importable());
    const prefix = folderPrefix(folder);
    const start = countBefore(all, ({ path }) => path < prefix);
    const end = countBefore(all, ({ path }) => path < prefix || path.startsWith(prefix));
    return all.slice(start, end).map(({ path }) => path);
  }

  /** Undefined for a file that cannot be read, which is reported. */
  async readFacts(path: string, role: TextRole): Promise<TextFacts | undefined> {
    const facts = await this.#repository.derive(path, `${role.kind} ${role.inlineShell ?? ''}`, (file) =>
      readText(refusePointer(file), role),
    );
    if (!facts && role.kind !== 'data') this.#repository.reportUnread(path);
    return facts;
  }
}

function refusePointer(file: SourceFile): SourceFile {
  if (!file.text.startsWith('version https://git-lfs.') || !/\.(?:md|sh|py|[cm]?js|ps1|json)$/.test(file.path))
    return file;
  throw new LimitError('This is a pointer of Git LFS, so the file itself was not audited.');
}
