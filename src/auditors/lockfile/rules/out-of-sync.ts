import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { groupBy } from '../../../core/collections.js';
import { startOfFile } from '../../../core/location.js';
import { groupWhenMany, type Hit } from '../../../core/rule.js';
import { locate } from '../../../core/source-file.js';
import { joinWords } from '../../../core/wording.js';
import { countedGroup, defineLockfileRule, exampleJson, examplePackageLock, quoteRequest } from '../define-rule.js';
import { isRange, toRegistryRequest } from '../languages/javascript.js';
import type { Dependency, FileIndex, Lockfile, PackageProject, ProjectLock } from '../types.js';

const LOOSE = { loose: true };
const MAX_SPECIFIERS_SHOWN = 3;

function isOutsideRange(version: string, dependency: Dependency): boolean {
  const range = toRegistryRequest(dependency)?.selector.trim();
  // npm lets these two take a prerelease, which semver would not.
  if (range === undefined || range === '' || range === '*' || !isRange(range)) return false;
  // Nearly every request is the locked version, alone or as the floor of its range.
  if (range.replace(/^[\^~]/, '') === version) return false;
  return !satisfies(version, range, LOOSE) && validRange(range, LOOSE) !== null;
}

/** Each tool respells a path or an address, so only the other requests are recorded word for word. */
function isRecordedAsWritten(dependency: Dependency): boolean {
  return toRegistryRequest(dependency) !== undefined || /^(?:workspace|catalog):[^/]*$/.test(dependency.specifier);
}

/** How the lockfile disagrees with a dependency, as the end of a sentence. */
function describeDifference(
  dependency: Dependency,
  sections: readonly string[],
  lock: ProjectLock,
): string | undefined {
  const locked = lock.find(dependency);
  if (!locked) return 'has no entry for it';
  if (lock.isHooked) return undefined;
  const { version, outOfRange, lacks, specifiers, section } = locked;
  if (lacks !== undefined) return `does not record ${lacks}`;
  if (outOfRange !== undefined) return `locks version ${quoteRequest(outOfRange)}`;
  if (version !== undefined && isOutsideRange(version, dependency)) return `locks version ${quoteRequest(version)}`;
  if (
    specifiers &&
    !specifiers.includes(dependency.specifier) &&
    (locked.isVerbatim || isRecordedAsWritten(dependency))
  ) {
    return `records ${joinWords(specifiers.slice(0, MAX_SPECIFIERS_SHOWN).map(quoteRequest), 'and')}`;
  }
  const hasMoved = section !== undefined && !sections.includes(section) && !sections.includes('peerDependencies');
  return hasMoved ? `records it under ${section}` : undefined;
}

function toHit({ name, specifier, key }: Dependency, { path, format }: Lockfile, problem: string): Hit {
  return {
    at: key,
    message: `${quoteRequest(name)} is required${specifier === '' ? '' : ` as ${quoteRequest(specifier)}`}, but ${path} ${problem}.`,
    suggestion: `Run \`${format.refresh}\` and commit the lockfile.`,
    related: [{ at: startOfFile(path), label: 'the lockfile that governs it' }],
    identity: [name],
  };
}

function* checkProject({ dependencies, isExempt }: PackageProject, lock: ProjectLock): Generator<Hit> {
  const { locksPeers = false, locksEachRequest = false } = lock.lockfile.ecosystem;
  for (const [name, requests] of groupBy(dependencies, (dependency) => dependency.name)) {
    if (isExempt(name)) continue;
    const sections = requests.map(({ section }) => section);
    const differs = (request: Dependency) => describeDifference(request, sections, lock) !== undefined;
    const dependency = requests.find(locksEachRequest ? differs : ({ section }) => section !== 'peerDependencies');
    const problem = dependency && describeDifference(dependency, sections, lock);
    if (!dependency || problem === undefined) continue;
    // A name may stand in several sections, and tools differ on which one wins, so any may agree.
    const others = requests.filter(({ section }) => locksPeers || section !== 'peerDependencies');
    if (!locksEachRequest && !others.every(differs)) continue;
    const severity = lock.isHooked || lock.tolerates(dependency) ? 'warn' : 'error';
    yield { ...toHit(dependency, lock.lockfile, problem), severity };
  }
}

/** Of competing lockfiles one is probably a leftover, so a difference counts only if it is in all that may be in use. */
function checkLocks(project: PackageProject, index: FileIndex): Hit[] {
  const locks = project.locks.filter((lock) => lock !== 'unknown');
  if (locks.length < project.locks.length) return [];
  const isNamed = ({ lockfile: { folder, language, ecosystem, contents } }: ProjectLock) =>
    index.manifestsIn(folder, language).some(({ packageManager }) => {
      const [tool, version] = packageManager?.text.split('@') ?? [];
      return tool === ecosystem.manager && version !== undefined && !contents?.describeMismatch?.(parseInt(version));
    });
  const inUse = locks.some(isNamed) ? locks.filter(isNamed) : locks;
  const [first] = inUse;
  const competing = first ? index.competingLockfilesIn(first.lockfile.folder, first.lockfile.language) : [];
  // A competing lockfile that records nothing to compare, or locks another manifest, may be the one in use.
  if (!inUse.some(isNamed) && competing.length > inUse.length) return [];
  const differences = inUse.flatMap((lock) => [...checkProject(project, lock)]);
  return [...groupBy(differences, ({ identity }) => identity[0]).values()]
    .filter((hits) => hits.length === inUse.length)
    .map((hits) => hits.find(({ severity }) => severity === 'warn') ?? hits[0]);
}

/** One line of a shared file, such as `Directory.Packages.props`, can put every project's lockfile out of sync. */
function groupIfShared(hit: Hit, { manifest }: PackageProject): Hit {
  const { at, message, identity } = hit;
  const { file } = locate(at);
  if (file === manifest.path) return hit;
  const group = countedGroup([file, ...identity], `${message} In all, `, 'requests differ from their lockfiles.');
  return { ...hit, group };
}

/** A lockfile records only the catalog entries that some project uses. */
function* checkCatalog(lockfile: Lockfile, index: FileIndex): Generator<Hit> {
  const { folder, language, ecosystem, contents } = lockfile;
  if (!contents?.catalog?.length) return;
  const toId = ({ section, name }: Dependency) => `${section} ${name}`;
  const recorded = new Map(contents.catalog.map((entry) => [toId(entry), entry.specifier]));
  const workspace = index
    .manifestsIn(folder, language)
    .find(({ format }) => format.fileName === ecosystem.workspaceFile);
  for (const entry of workspace?.catalog ?? []) {
    const specifier = recorded.get(toId(entry)) ?? entry.specifier;
    if (specifier !== entry.specifier) yield toHit(entry, lockfile, `records ${quoteRequest(specifier)}`);
  }
}

export const outOfSync = defineLockfileRule({
  id: 'lockfile/out-of-sync',
  severity: 'error',
  summary: 'Lockfile out of sync',
  why: 'The lockfile lacks or contradicts a dependency in the manifest. A frozen install, such as `npm ci`, fails. Any other install picks a version that nobody reviewed, and may pick another tomorrow.',
  remedy: 'Run the package manager to update the lockfile, and commit it with the manifest.',
  details:
    'More than three in one manifest are one finding. Follows each tool: npm and Bun need a locked version within the range, while pnpm and Yarn need the request ' +
    "word for word, in pnpm's catalogs too. " +
    'Cargo, Composer, Bundler, uv, Poetry and Pipenv need a version within the range by their own rules, and Go the sums of the required ' +
    'version. Peers, gems that a Gemfile adds under a condition, and ' +
    'overridden names are not compared. Where a pnpmfile can rewrite manifests, only a missing entry is reported, ' +
    'as a warning. It is a warning too where a frozen install passes all the same: an optional dependency that pnpm ' +
    "lacks, or a wrong version in an npm workspace member whose requests match the lockfile's record of them.",
  examples: {
    bad: {
      'package.json': exampleJson({ dependencies: { ms: '^3.0.0' } }),
      'package-lock.json': examplePackageLock({ ms: {} }),
    },
    good: {
      'package.json': exampleJson({ dependencies: { ms: '^2.1.0' } }),
      'package-lock.json': examplePackageLock({ ms: {} }),
    },
  },
  *check({ projects, lockfiles, index }) {
    for (const project of projects) {
      const toCause = ({ at }: Hit) => `out of sync ${locate(at).file}`;
      const hits = checkLocks(project, index).map((hit) => groupIfShared(hit, project));
      yield* groupWhenMany(hits, toCause, 'also out of sync');
    }
    for (const lockfile of lockfiles) yield* checkCatalog(lockfile, index);
  },
});
