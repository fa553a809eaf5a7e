/** What the readers of Python's lockfiles share: version ranges, the names of archives, and the dependency graph. */
import { getOrCreate, groupBy } from '../../../core/collections.js';
import { checkCount } from '../../../core/errors.js';
import { baseName } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import { type CompareVersions, loadVersionOrder } from '../../../knowledge/versions.js';
import type { DocumentNode, LocatedText } from '../../../syntax/document.js';
import type {
  Dependency,
  DependencyGraph,
  LockedDependency,
  LockEntry,
  LockfileContents,
  PackageId,
  PackageProject,
  ReaderLoader,
} from '../types.js';
import { percentDecoded } from '../urls.js';
import { pythonName } from './python.js';

/** A package in a lockfile. A workspace member or a path has no entry. */
export interface LockedPackage extends PackageId {
  readonly entry: LockEntry | undefined;
  /** What it depends on. A request with no version stands for every locked version. */
  readonly listRequests: () => readonly PackageId[];
}

export interface DirectRequest extends PackageId {
  readonly isDev: boolean;
}

type TreeReader = (root: DocumentNode | undefined, file: SourceFile) => LockfileContents;

/** A real lockfile has a few versions of one package, for different environments. More would make lookups quadratic. */
const MAX_VERSIONS = 50;
/** For one lockfile. Each parses both versions several times. */
const MAX_COMPARISONS = 50_000;
const CLAUSE = /^(===?|!=|~=|[<>]=?|[\^~=])?v?(\d[\w.!+-]*?)(\.\*)?$/;

/** The numbers of a version's release, after its epoch. */
function parseRelease(version: string): number[] {
  const [, epoch = '0', release = ''] = /^v?(?:(\d+)!)?(\d+(?:\.\d+){0,20})/.exec(version) ?? [];
  return [epoch, ...release.split('.')].map(Number);
}

/** The start of `bound`'s release that `^`, `~`, `~=` or a wildcard holds fixed. */
function findFixedPart(operator: string, bound: string): number[] {
  const release = parseRelease(bound);
  if (operator === '~=') return release.slice(0, -1);
  if (operator === '~') return release.slice(0, 3);
  const firstNonZero = release.findIndex((number, place) => place > 0 && number !== 0);
  return operator === '^' && firstNonZero > 0 ? release.slice(0, Math.min(firstNonZero, 3) + 1) : release;
}

/** A clause that cannot be read is met. Pre-releases are allowed, since each tool has ways to ask for them. */
function meetsClause(version: string, clause: string, compare: CompareVersions): boolean {
  const [, operator = '==', bound, wildcard] = CLAUSE.exec(clause) ?? [];
  if (bound === undefined) return true;
  // A local label, as in `2.1.0+cpu`, counts only if the clause has one.
  const order = compare(bound.includes('+') ? version : version.replace(/\+.*/, ''), bound);
  if (order === undefined) return true;
  const release = parseRelease(version);
  const keepsFixedPart = findFixedPart(operator, bound).every((number, place) => (release[place] ?? 0) === number);
  const isEqual = wildcard ? keepsFixedPart : order === 0;
  if (operator.startsWith('=')) return isEqual;
  if (operator === '!=') return !isEqual;
  if (operator.startsWith('<')) return order < 0 || (operator === '<=' && isEqual);
  if (operator.startsWith('>')) return order > 0 || (operator === '>=' && isEqual);
  return order >= 0 && keepsFixedPart;
}

/** Reads PEP 440's ranges, and what Poetry adds to them: `^`, `~`, a bare version, `||`, and a space for a comma. */
function meetsRange(version: string, range: string, compare: CompareVersions): boolean {
  return range.split(/\|\|?/).some((alternative) => {
    const clauses = alternative.replace(/([<>=~^])\s+/g, '$1').split(/[\s,]+/);
    return clauses.every((clause) => meetsClause(version, clause, compare));
  });
}

/** A loader for a reader that compares versions. */
export function withVersionOrder(
  toLoader: (read: TreeReader) => ReaderLoader<LockfileContents>,
  read: (root: DocumentNode | undefined, compare: CompareVersions, file: SourceFile) => LockfileContents,
): ReaderLoader<LockfileContents> {
  return async () => {
    const compare = await loadVersionOrder('pip');
    return toLoader((root, file) => read(root, compare, file))();
  };
}

/** The `find` of a format whose package manager needs one of a package's locked versions to lie in the range. */
export function findInRange(
  packages: readonly LockedPackage[],
  compare: CompareVersions,
): (dependency: Dependency) => LockedDependency | undefined {
  const byName = groupBy(packages, ({ name }) => name);
  let comparisons = 0;
  const counted: CompareVersions = (a, b) => {
    checkCount(
      ++comparisons,
      MAX_COMPARISONS,
      'comparison of a version with a range',
      'comparisons of a version with a range',
    );
    return compare(a, b);
  };
  // The members of a workspace ask for the same ranges.
  const answers = new Map<string, LockedDependency>();
  return ({ name, specifier, isConditional }) => {
    const locked = byName.get(name) ?? [];
    if (isConditional || locked.length > MAX_VERSIONS) return {};
    if (locked.length === 0) return undefined;
    const fits = ({ version, entry }: LockedPackage) =>
      entry?.origin !== 'registry' || version === undefined || meetsRange(version, specifier, counted);
    return getOrCreate(answers, `${name} ${specifier}`, () =>
      locked.some(fits) ? {} : { outOfRange: locked[0]?.version },
    );
  };
}

export const archiveName = (url: string): string => baseName(percentDecoded(url.split(/[?#]/, 1)[0] ?? ''));

/** The package that one of an entry's files holds, if its name shows that to be another than the entry's. */
export function findForeignArchive(
  { name, version }: PackageId,
  files: readonly LocatedText[],
  compare: CompareVersions,
): LockEntry['fetches'] {
  const usual = `/${name.replaceAll('-', '_')}-${version ?? ''}-`;
  for (const at of files) {
    if (at.text.startsWith(usual, at.text.lastIndexOf('/')) && !/[?#%\\]/.test(at.text)) continue;
    const file = archiveName(at.text);
    const [, held, heldVersion] =
      /^([^-]+)-(\d[^-]*)-[^/]{1,200}\.whl$/.exec(file) ??
      /^(.{1,200})-(\d[^-]{0,100})\.(?:tar\.gz|zip)$/.exec(file) ??
      [];
    if (held === undefined || heldVersion === undefined) continue;
    const [locked, fetched] = [version ?? heldVersion, heldVersion].map((text) => text.replace(/\+.*/, ''));
    // Only the name of a wheel is regulated. That of an old source archive may go on after the package's.
    const isWheel = file.endsWith('.whl');
    const isSame = isWheel ? pythonName(held) === name : pythonName(held).startsWith(name);
    if (!isSame || (pythonName(held) === name && compare(locked ?? '', fetched ?? ''))) {
      return { name: pythonName(held), version: heldVersion, at };
    }
  }
  return undefined;
}

export function listProjectRoots(projects: readonly PackageProject[]): DirectRequest[] {
  return projects.flatMap(({ dependencies }) =>
    dependencies.map(({ name, isDev = false }) => ({ name, version: undefined, isDev })),
  );
}

/** What a requested path depends on is a root too, since the path itself has no entry. */
export function buildPythonGraph(
  packages: readonly LockedPackage[],
  requests: readonly DirectRequest[],
  isComplete: boolean,
): DependencyGraph {
  const byName = groupBy(packages, ({ name }) => name);
  const byEntry = new Map(packages.map((locked) => [locked.entry, locked]));
  const resolve = ({ name, version }: PackageId) =>
    (byName.get(name) ?? []).slice(0, MAX_VERSIONS).filter((locked) => !version || locked.version === version);

  const roots = [false, true].flatMap((isDev) => {
    const reached = new Set(requests.filter((request) => request.isDev === isDev).flatMap(resolve));
    for (const { entry, listRequests } of reached) {
      if (!entry) for (const locked of listRequests().flatMap(resolve)) reached.add(locked);
    }
    return [...reached].flatMap(({ entry }) => (entry ? { entry, isDev } : []));
  });
  return {
    roots,
    listDependencies(parent) {
      // Each request may stand for 50 versions, and `flatMap` takes ten times as long over millions of them.
      const entries: LockEntry[] = [];
      for (const request of byEntry.get(parent)?.listRequests() ?? []) {
        for (const { entry } of resolve(request)) if (entry) entries.push(entry);
      }
      return entries;
    },
    isComplete: isComplete && [...byName.values()].every(({ length }) => length <= MAX_VERSIONS),
  };
}

export const toEntries = (packages: readonly LockedPackage[]): LockEntry[] =>
  packages.flatMap(({ entry }) => entry ?? []);
