// Finds and reads the files of the repository that another file names.

import type { FileEntry, Repository } from '../../core/auditor.js';
import { countBefore } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import { folderPrefix, resolveFrom } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { pathMatcher } from '../../syntax/gitignore.js';
import { readText, type TextFacts, type TextRole } from './text.js';

/** All up to the last variable, which stands for some folder of the project. A home folder may be a link to one. */
const UNKNOWN_START = /^(?:.*(?:\$[\w…$]+|\$?\{[^}]*\}|%\w+%)\/|~\/|%~dp0\/?|file:\/\/)/;

const MAX_PATH = 400;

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
    const relative = written.slice(-MAX_PATH).replaceAll('\\', '/').replace(UNKNOWN_START, '');
    return [...new Set(folders.flatMap((folder) => resolveFrom(folder, relative) ?? []))];
  }

  /** As `resolve`, but a folder or a glob gives all its files. */
  expand(written: string, folder: string): string[] {
    const named = this.resolve(written, [folder]);
    const glob = resolveFrom(folder, written.slice(0, MAX_PATH).replace(UNKNOWN_START, ''));
    if (named.length > 0 || !glob) return named;
    const fixed = glob.replace(/\/?[^/]*\*.*$/, '');
    return fixed === glob ? this.list(glob) : this.list(fixed).filter(pathMatcher([`/${glob}`]));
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
