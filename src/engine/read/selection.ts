import type { Auditor, FileEntry } from '../../core/auditor.js';
import { compareText, startOfFile } from '../../core/location.js';
import { baseName, folderPrefix, foldersUpFrom, parentFolder } from '../../core/paths.js';
import { plural } from '../../core/wording.js';
import { isCopiedPath } from '../../knowledge/path-roles.js';
import type { Entry } from '../../sources/source.js';
import type { Pass } from '../plan.js';
import type { FileSet } from './file-set.js';
import type { Alias } from './links.js';

const DEPENDENCY_FOLDERS = ['node_modules', 'vendor', '.venv'];
const OUTPUT_FOLDERS = ['dist', 'build', 'target', 'coverage', '.cache'];
const FOLDERS = new Set([...DEPENDENCY_FOLDERS, ...OUTPUT_FOLDERS]);

const folderPattern = (folders: Iterable<string>) =>
  new RegExp(`(?:^|/)(?:${[...folders].join('|').replaceAll('.', '\\.')})/`);
const IN_DEPENDENCY_FOLDER = folderPattern(DEPENDENCY_FOLDERS);
const IN_OUTPUT_FOLDER = folderPattern(OUTPUT_FOLDERS);
const IN_EITHER = folderPattern(FOLDERS);

const MANIFESTS = new Set(['package.json', 'Cargo.toml', 'pyproject.toml']);

/** What builds write, with the extensions of what they make it from. A file of any other type is a source itself. */
const COMPILED = [
  { extension: /\.[cm]?js$/, from: ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'] },
  { extension: /\.py$/, from: ['.py'] },
];
const SOURCE_FOLDERS = ['', 'src/', 'lib/'];
/** The helpers of webpack, ncc, esbuild and TypeScript, a link to a source map, or a line that only a minifier writes. */
const BUNDLER_MARK =
  /\b__(?:webpack_require__|nccwpck_require__|commonJS|toESM|esModule)\b|^\/\/# sourceMappingURL=|^.{2000}/m;

const isDependency = (path: string): boolean => IN_DEPENDENCY_FOLDER.test(path) && isCopiedPath(path);

/** A workspace member may be called `build` or lie under `vendor`. The member's own `dist` does not count as in it. */
function isInMember(path: string, members: ReadonlySet<string>): boolean {
  for (const folder of foldersUpFrom(parentFolder(path))) {
    if (members.has(folder)) return true;
    if (FOLDERS.has(baseName(folder))) return false;
  }
  return false;
}

async function findWorkspaceMembers(candidates: readonly Entry[], files: FileSet): Promise<ReadonlySet<string>> {
  const isOwn = ({ path }: Entry) => !path.includes('node_modules/');
  if (!candidates.some((entry) => MANIFESTS.has(baseName(entry.path)) && isOwn(entry))) return new Set();
  const { workspaceMembers } = await import('../../syntax/workspaces.js');
  const paths = files.source.entries.filter(isOwn).map(({ path }) => path);
  return workspaceMembers(paths, (path) => files.read(path));
}

/** As `src/a.ts` is the source of `dist/a.js` and `dist/esm/a.js`, and `app/a.py` of `build/lib/app/a.py`. */
function hasSource(stem: string, extensions: readonly string[], files: FileSet): boolean {
  const folder = [...foldersUpFrom(parentFolder(stem))].find((above) => OUTPUT_FOLDERS.includes(baseName(above))) ?? '';
  const project = folderPrefix(parentFolder(folder));
  const inner = stem.slice(folder.length + 1);
  const names = [inner, inner.slice(inner.indexOf('/') + 1)];
  const stems = SOURCE_FOLDERS.flatMap((sources) => names.map((name) => project + sources + name));
  return stems.some((source) => extensions.some((extension) => files.entry(source + extension)));
}

/** Source also lives in folders such as `build`, so a tracked file is output only if it has a source or a bundler's mark. */
async function isOutput(entry: Entry, files: FileSet): Promise<boolean> {
  if (!entry.tracked) return true;
  const type = COMPILED.find(({ extension }) => extension.test(entry.path));
  if (!type || entry.kind) return false;
  if (hasSource(entry.path.replace(type.extension, ''), type.from, files)) return true;
  const content = await files.source.read(entry, files.maxBytes);
  return content.kind === 'text' && BUNDLER_MARK.test(content.bytes.toString('latin1'));
}

export async function isGenerated(entry: Entry, files: FileSet): Promise<boolean> {
  return isDependency(entry.path) || (IN_OUTPUT_FOLDER.test(entry.path) && (await isOutput(entry, files)));
}

/** The files that a package manager, a vendoring tool or a build put in the tree. */
async function findGenerated(entries: readonly Entry[], files: FileSet): Promise<Set<Entry>> {
  const candidates = entries.filter(({ path }) => IN_EITHER.test(path) && !path.startsWith('.github/'));
  const members = await findWorkspaceMembers(candidates, files);
  const generated = new Set<Entry>();
  for (const entry of candidates) {
    if (!isInMember(entry.path, members) && (await isGenerated(entry, files))) generated.add(entry);
  }
  return generated;
}

/** Which files each auditor is given. */
export interface FileSelection {
  filesFor(auditor: Auditor): readonly FileEntry[];
  importable(): readonly FileEntry[];
}

/** A few folders that link to each other make more paths than could ever be listed. */
const MAX_ALIASES = 100_000;

const byPath = (a: FileEntry, b: FileEntry) => compareText(a.path, b.path);

async function listAliases(entries: readonly Entry[], files: FileSet, { ignores }: Pass): Promise<Alias[]> {
  const links = entries.filter(({ kind, path }) => kind === 'link' && !isDependency(path));
  const aliases: Alias[] = [];
  for (const alias of (await files.followLinks()).aliases(links)) {
    if (aliases.push(alias) <= MAX_ALIASES) continue;
    const message = `Links make more than ${plural(MAX_ALIASES, 'path')}, so this one and later ones were not followed.`;
    files.reportLimit(startOfFile(alias.path.slice(0, -alias.rest.length - 1) || alias.path), message);
    break;
  }
  return aliases.filter(({ path }) => !ignores(path));
}

/** A file in a linked folder is read again only if the link's name changes its meaning, as `.claude` would. */
function isWorthReading(auditor: Auditor, { path, target, rest }: Alias): boolean {
  return rest === '' || (auditor.wants(path) && !(auditor.wants(target.path) && auditor.wants(rest)));
}

/** Each file that is left out is recorded in `files`, so that the report can count it. */
export async function selectFiles(files: FileSet, pass: Pass): Promise<FileSelection> {
  const auditors = pass.auditors.map(({ auditor }) => auditor);
  const kept: Entry[] = [];
  for (const entry of files.source.entries) {
    if (pass.ignores(entry.path)) files.skipped.set(entry.path, 'ignored');
    else kept.push(entry);
  }
  const committed = pass.includeUntracked ? kept : kept.filter(({ tracked }) => tracked);
  if (committed.length < kept.length && auditors.some(({ reads }) => reads === 'committed')) {
    for (const { path, tracked } of kept) if (!tracked) files.skipped.set(path, 'untracked');
  }
  const others = auditors.filter(({ reads }) => reads !== 'committed');
  if (others.length === 0) return { filesFor: () => committed, importable: () => committed };

  const aliases = await listAliases(kept, files, pass);
  const generated = await findGenerated(kept, files);
  if (others.some(({ reads }) => reads === 'project')) {
    for (const { path } of generated) files.skipped.set(path, 'generated');
  }
  const anywhere = kept.filter(({ kind }) => kind !== 'link');
  const project = anywhere.filter((entry) => !generated.has(entry));
  const byAuditor = new Map<Auditor, readonly FileEntry[]>();
  for (const auditor of others) {
    const own = auditor.reads === 'project' ? project : anywhere;
    const linked = aliases.filter((alias) => isWorthReading(auditor, alias));
    byAuditor.set(auditor, linked.length > 0 ? [...own, ...linked].sort(byPath) : own);
    const hidden = [...own.filter(({ kind }) => kind), ...aliases.filter(({ target }) => target.kind)];
    for (const { path } of hidden) if (auditor.loadsFrom?.(path)) files.reportUnread(path);
  }
  return {
    filesFor: (auditor) => byAuditor.get(auditor) ?? committed,
    importable: () => [...anywhere, ...aliases].filter(({ path }) => !path.includes('node_modules/')).sort(byPath),
  };
}
