import { readdirSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../core/config.js';
import { describeError } from '../core/errors.js';
import { decodeFileName, encodeFileName, folderPrefix } from '../core/paths.js';
import { GitignoreRules } from '../syntax/gitignore.js';
import type { Disk } from './disk.js';
import { type Entry, type Listing, policyFile } from './source.js';

/** Lists a folder with no help from git. With nothing to say what is tracked, every file counts as tracked. */
export function walk(root: string, disk: Disk, { includeIgnored }: { includeIgnored: boolean }): Listing {
  const entries: Entry[] = [];
  const unlisted = new Map<string, string>();
  const rules = new GitignoreRules();
  const folders = [''];
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
    const prefix = folderPrefix(folder);
    try {
      const children = readdirSync(encodeFileName(`${root}/${folder}`), { withFileTypes: true, encoding: 'latin1' });
      if (!includeIgnored && children.some((child) => child.name === '.gitignore' && !child.isDirectory())) {
        // Git follows no link here either.
        const path = `${prefix}.gitignore`;
        rules.add(folder, policyFile(path, disk.read(path, MAX_FILE_BYTES))?.text ?? '');
      }
      for (const child of children) {
        const path = prefix + decodeFileName(Buffer.from(child.name, 'latin1'));
        if (child.name === '.git' || rules.excludes(path, child.isDirectory())) continue;
        if (child.isDirectory()) folders.push(path);
        else entries.push({ path, tracked: true, ...(child.isSymbolicLink() && { kind: 'link' }) });
      }
    } catch (error) {
      if (folder === '') throw error;
      unlisted.set(folder, describeError(error));
      entries.push({ path: folder, tracked: true });
    }
  }
  return { entries, unlisted };
}
