import type { Auditor, FileEntry } from '../core/auditor.js';
import { compareText, startOfFile } from '../core/location.js';
import { plural } from '../core/wording.js';
import type { Entry } from '../sources/source.js';
import { generatedAmong, isDependency } from './generated.js';
import type { Alias } from './links.js';
import type { Pass } from './passes.js';
import type { Tree } from './tree.js';

/** Which files each auditor is given. */
export interface Reach {
  filesOf(auditor: Auditor): readonly FileEntry[];
  importable(): readonly FileEntry[];
}

/** A few folders that link to each other make more paths than could ever be listed. */
const MAX_ALIASES = 500_000;

const byPath = (a: FileEntry, b: FileEntry) => compareText(a.path, b.path);

async function aliasesAmong(entries: readonly Entry[], tree: Tree, { ignores }: Pass): Promise<Alias[]> {
  const links = entries.filter(({ kind, path }) => kind === 'link' && !isDependency(path));
  const aliases: Alias[] = [];
  for (const alias of (await tree.followLinks()).aliases(links)) {
    if (aliases.push(alias) <= MAX_ALIASES) continue;
    const message = `Links make more than ${plural(MAX_ALIASES, 'path')}, so this one and later ones were not followed.`;
    tree.reportLimit(startOfFile(alias.path.slice(0, -alias.rest.length - 1) || alias.path), message);
    break;
  }
  return aliases.filter(({ path }) => !ignores(path));
}

/** A file in a linked folder is read a second time only if that path makes something else of it, as `.claude` does. */
function isWorthReading(auditor: Auditor, { path, target, rest }: Alias): boolean {
  return rest === '' || (auditor.wants(path) && !(auditor.wants(target.path) && auditor.wants(rest)));
}

/** Whatever is withheld from an auditor that wants it is recorded on the tree. */
export async function reachOf(tree: Tree, pass: Pass): Promise<Reach> {
  const auditors = pass.auditors.map(({ auditor }) => auditor);
  const kept: Entry[] = [];
  for (const entry of tree.source.entries) {
    if (pass.ignores(entry.path)) tree.skipped.set(entry.path, 'ignored');
    else kept.push(entry);
  }
  const committed = pass.includeUntracked ? kept : kept.filter(({ tracked }) => tracked);
  if (committed.length < kept.length && auditors.some(({ reach }) => reach === 'committed')) {
    for (const { path, tracked } of kept) if (!tracked) tree.skipped.set(path, 'untracked');
  }
  const others = auditors.filter(({ reach }) => reach !== 'committed');
  if (others.length === 0) return { filesOf: () => committed, importable: () => committed };

  const aliases = await aliasesAmong(kept, tree, pass);
  const generated = await generatedAmong(kept, tree);
  if (others.some(({ reach }) => reach === 'project')) {
    for (const { path } of generated) tree.skipped.set(path, 'generated');
  }
  const anywhere = kept.filter(({ kind }) => kind !== 'link');
  const project = anywhere.filter((entry) => !generated.has(entry));
  const files = new Map<Auditor, readonly FileEntry[]>();
  for (const auditor of others) {
    const own = auditor.reach === 'project' ? project : anywhere;
    const linked = aliases.filter((alias) => isWorthReading(auditor, alias));
    files.set(auditor, linked.length > 0 ? [...own, ...linked].sort(byPath) : own);
    const hidden = [...own.filter(({ kind }) => kind), ...aliases.filter(({ target }) => target.kind)];
    for (const { path } of hidden) if (auditor.loadsFrom?.(path)) tree.reportUnread(path);
  }
  return {
    filesOf: (auditor) => files.get(auditor) ?? committed,
    importable: () => [...anywhere, ...aliases].filter(({ path }) => !path.includes('node_modules/')).sort(byPath),
  };
}
