import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { groupBy } from '../../../core/collections.js';
import { startOfFile } from '../../../core/location.js';
import { groupWhenMany, type Hit } from '../../../core/rule.js';
import { joinWords } from '../../../core/wording.js';
import type { Dependency } from '../contents.js';
import type { Tree } from '../model/tree.js';
import type { Lock, Lockfile, Project } from '../model/types.js';
import { isRange, registryRequest } from '../specifier.js';
import { defineRule } from './define.js';
import { json, packageLock } from './examples.js';
import { quoted } from './wording.js';

const LOOSE = { loose: true };
const MAX_SPECIFIERS_SHOWN = 3;

function isOutsideRange(version: string, dependency: Dependency): boolean {
  const range = registryRequest(dependency)?.selector.trim();
  // npm lets these two take a prerelease, which semver would not.
  if (range === undefined || range === '' || range === '*' || !isRange(range)) return false;
  // Nearly every request is the locked version, alone or as the floor of its range.
  if (range.replace(/^[\^~]/, '') === version) return false;
  return !satisfies(version, range, LOOSE) && validRange(range, LOOSE) !== null;
}

/** Each tool respells a path or an address, so only the other requests are recorded word for word. */
function isRecordedAsWritten(dependency: Dependency): boolean {
  return registryRequest(dependency) !== undefined || /^(?:workspace|catalog):[^/]*$/.test(dependency.specifier);
}

/** How the lockfile disagrees with a dependency, as the end of a sentence. */
function disagreement(dependency: Dependency, sections: readonly string[], lock: Lock): string | undefined {
  const locked = lock.find(dependency);
  if (!locked) return 'has no entry for it';
  if (lock.isHooked) return undefined;
  const { version, specifiers, section } = locked;
  if (version !== undefined && isOutsideRange(version, dependency)) return `locks version ${quoted(version)}`;
  if (specifiers && !specifiers.includes(dependency.specifier) && isRecordedAsWritten(dependency)) {
    return `records ${joinWords(specifiers.slice(0, MAX_SPECIFIERS_SHOWN).map(quoted), 'and')}`;
  }
  const hasMoved = section !== undefined && !sections.includes(section) && !sections.includes('peerDependencies');
  return hasMoved ? `records it under ${section}` : undefined;
}

function hitFor({ name, specifier, key }: Dependency, { path, format }: Lockfile, problem: string): Hit {
  return {
    at: key.span,
    message: `${quoted(name)} is required${specifier === '' ? '' : ` as ${quoted(specifier)}`}, but ${path} ${problem}.`,
    suggestion: `Run \`${format.refresh}\` and commit the lockfile.`,
    related: [{ at: startOfFile(path), label: 'the lockfile that governs it' }],
    identity: [name],
  };
}

function* checkProject({ dependencies, isExempt }: Project, lock: Lock): Generator<Hit> {
  // pnpm may install a peer in place of the same package's other request.
  const countsPeers = lock.lockfile.format.manager === 'pnpm';
  for (const [name, requests] of groupBy(dependencies, (dependency) => dependency.name)) {
    const dependency = requests.find(({ section }) => section !== 'peerDependencies');
    if (!dependency || isExempt(name)) continue;
    const sections = requests.map(({ section }) => section);
    const problem = disagreement(dependency, sections, lock);
    if (problem === undefined) continue;
    // A name may stand in several sections, and tools differ on which one wins, so any may agree.
    const others = requests.filter(({ section }) => countsPeers || section !== 'peerDependencies');
    if (others.some((other) => !disagreement(other, sections, lock))) continue;
    const severity = lock.isHooked || lock.tolerates(dependency) ? 'warn' : 'error';
    yield { ...hitFor(dependency, lock.lockfile, problem), severity };
  }
}

/** Of competing lockfiles one is probably a leftover, so a fault counts only if it is in all that may be in use. */
function checkLocks(project: Project, tree: Tree): Hit[] {
  const locks = project.locks.filter((lock) => lock !== 'unknown');
  if (locks.length < project.locks.length) return [];
  const isNamed = ({ lockfile: { folder, format } }: Lock) =>
    tree
      .manifestsIn(folder, format.ecosystem)
      .some(({ packageManager }) => packageManager?.text.startsWith(`${format.manager}@`));
  const inUse = locks.some(isNamed) ? locks.filter(isNamed) : locks;
  const [first] = inUse;
  const rivals = first ? tree.rivalsIn(first.lockfile.folder, first.lockfile.format.ecosystem) : [];
  // A rival that records nothing to compare, or locks another manifest, may be the one in use.
  if (!inUse.some(isNamed) && rivals.length > inUse.length) return [];
  const faults = inUse.flatMap((lock) => [...checkProject(project, lock)]);
  return [...groupBy(faults, ({ identity }) => identity[0]).values()]
    .filter((hits) => hits.length === inUse.length)
    .map((hits) => hits.find(({ severity }) => severity === 'warn') ?? hits[0]);
}

/** A lockfile records only the catalog entries that some project uses. */
function* checkCatalog(lockfile: Lockfile, tree: Tree): Generator<Hit> {
  const { folder, format, contents } = lockfile;
  if (!contents?.catalog?.length) return;
  const idOf = ({ section, name }: Dependency) => `${section} ${name}`;
  const recorded = new Map(contents.catalog.map((entry) => [idOf(entry), entry.specifier]));
  const workspace = tree
    .manifestsIn(folder, format.ecosystem)
    .find(({ fileName }) => fileName === 'pnpm-workspace.yaml');
  for (const entry of workspace?.catalog ?? []) {
    const specifier = recorded.get(idOf(entry)) ?? entry.specifier;
    if (specifier !== entry.specifier) yield hitFor(entry, lockfile, `records ${quoted(specifier)}`);
  }
}

export const outOfSync = defineRule({
  id: 'lockfile/out-of-sync',
  severity: 'error',
  summary: 'The lockfile lacks or contradicts a dependency in the manifest',
  why: 'A frozen install, such as `npm ci`, fails. Any other install picks a version that nobody reviewed, and may pick another tomorrow.',
  remedy: 'Run the package manager to update the lockfile, and commit it with the manifest.',
  details:
    'More than three in one manifest are one finding. Follows each tool: npm and Bun need a locked version within the range, while pnpm and Yarn need the request ' +
    "word for word, in pnpm's catalogs too. " +
    'Cargo, Python and Composer are compared by name, and Go by module and version. Peers and ' +
    'overridden names are not compared. Where a pnpmfile can rewrite manifests, only a missing entry is reported, ' +
    'as a warning. It is a warning too where a frozen install passes all the same: an optional dependency that pnpm ' +
    "lacks, or a wrong version in an npm workspace member whose requests match the lockfile's record of them.",
  examples: {
    bad: { 'package.json': json({ dependencies: { ms: '^3.0.0' } }), 'package-lock.json': packageLock({ ms: {} }) },
    good: { 'package.json': json({ dependencies: { ms: '^2.1.0' } }), 'package-lock.json': packageLock({ ms: {} }) },
  },
  *check({ projects, lockfiles, tree }) {
    for (const project of projects)
      yield* groupWhenMany(checkLocks(project, tree), () => `out of sync ${project.manifest.path}`, 'also out of sync');
    for (const lockfile of lockfiles) yield* checkCatalog(lockfile, tree);
  },
});
