import {
  type Advisory,
  type AdvisorySource,
  type LookupScope,
  packageKey,
  type Release,
} from '../../../core/advisories.js';
import { detach, getOrCreate, groupBy } from '../../../core/collections.js';
import { compareText, type Location } from '../../../core/location.js';
import { locate } from '../../../core/source-file.js';
import { plural } from '../../../core/wording.js';
import { HIJACKED_AS_OF, HIJACKED_RELEASES } from '../../../knowledge/hijacked-releases.js';
import { type CompareVersions, isInRange, loadVersionOrder } from '../../../knowledge/versions.js';
import type { Installation, LockfileModel, RootModel } from '../types.js';
import { findPredecessors } from './comparison.js';
import { listChain, traceDependencies } from './graph.js';
import { listPublicReleases, type LockedRelease } from './releases.js';

/** Matches the locked packages against the bundled table, GitHub's advisories and a user's OSV export. */

export interface AdvisoryMatch extends Pick<Advisory, 'id' | 'aliases' | 'summary' | 'isMalware' | 'severity'> {
  /** `open`: the range has no upper end. `unreadable`: the version may or may not be in it. */
  readonly range: 'bounded' | 'open' | 'unreadable';
  readonly fixed?: string | undefined;
}

/** A locked release that at least one advisory covers. */
export interface FlaggedRelease extends Release {
  readonly at: Location;
  readonly chain: readonly string[];
  readonly isDev: boolean;
  /** One for each flaw, however many databases list it. */
  readonly matches: readonly AdvisoryMatch[];
  /** The lowest version that is past every fix. */
  readonly fixedIn: string | undefined;
}

export interface AdvisoryResults {
  readonly flagged: readonly FlaggedRelease[];
  /** How many distinct releases are locked, and how many of them a source other than the table was asked about. */
  readonly locked: number;
  readonly lookedUp: number;
}

/** Go and Composer lock `v1.2.0`, and to pip `1.2` is the same version. */
const releaseKey = (release: Release): string =>
  `${packageKey(release)} ${release.version.replace(/^v(?=\d)|(?:\.0){1,4}$/g, '')}`;

/** The table's versions are exact, so matching them loads no library. */
function indexHijacked(): Map<string, AdvisoryMatch> {
  const known = { aliases: [], summary: '', isMalware: true, severity: undefined, range: 'bounded' } as const;
  return new Map(
    HIJACKED_RELEASES.flatMap(([registry, name, versions, id]) =>
      versions.split(' ').map((version) => [releaseKey({ registry, name, version }), { ...known, id }] as const),
    ),
  );
}

const HIJACKED = indexHijacked();

function matchAdvisory(version: string, advisory: Advisory, compare: CompareVersions): AdvisoryMatch | undefined {
  const { id, aliases, summary, isMalware, severity, ranges } = advisory;
  const found = ranges.filter((range) => isInRange(version, range, compare));
  if (found.length === 0 && ranges.every((range) => isInRange(version, range, compare) === false)) return undefined;
  const isBounded = found.some(({ bounds }) => bounds?.some(({ operator }) => !operator.startsWith('>')));
  const range = isBounded ? 'bounded' : found.length > 0 ? 'open' : 'unreadable';
  return { id, aliases, summary, isMalware, severity, range, fixed: found.find(({ fixed }) => fixed)?.fixed };
}

/** Of the records for one flaw, keeps the most certain, and then the one that gives a severity. */
function dropAliases(matches: readonly AdvisoryMatch[]): AdvisoryMatch[] {
  const rank = ({ range, severity, isMalware }: AdvisoryMatch) =>
    4 * Number(!isMalware) + 2 * Number(range !== 'bounded') + Number(!severity);
  const seen = new Set<string>();
  return matches
    .toSorted((a, b) => rank(a) - rank(b) || compareText(a.id, b.id))
    .filter(({ id, aliases }) => {
      const isNew = ![id, ...aliases].some((name) => seen.has(name));
      for (const name of [id, ...aliases]) seen.add(name);
      return isNew;
    });
}

/** One for each release, at the entry that is used in production if there is one. */
async function flagReleases(
  installation: Installation,
  releases: readonly LockedRelease[],
  matches: ReadonlyMap<LockedRelease, AdvisoryMatch[]>,
) {
  const matched = releases.filter((release) => matches.has(release));
  if (matched.length === 0) return [];
  const paths = traceDependencies(installation);
  const flagged: FlaggedRelease[] = [];
  for (const copies of groupBy(matched, releaseKey).values()) {
    const release = copies.find(({ entry }) => !paths.get(entry)?.isDev) ?? copies[0];
    const { registry, name, version, entry } = release;
    const distinct = dropAliases(matches.get(release) ?? []);
    const compare = await loadVersionOrder(registry);
    const fixes = distinct.flatMap(({ fixed }) => fixed ?? []).sort((a, b) => compare(a, b) ?? 0);
    const path = { chain: listChain(entry, paths), isDev: paths.get(entry)?.isDev ?? false };
    flagged.push({ registry, name, version, at: locate(entry.key), ...path, matches: distinct, fixedIn: fixes.at(-1) });
  }
  return flagged;
}

export type UnmatchedModel = Omit<LockfileModel, 'advisories'>;

/** What one source said about all the releases of a tree, by `packageKey`. */
interface SourceAnswer {
  readonly scope: LookupScope;
  readonly byPackage: ReadonlyMap<string, readonly Advisory[]>;
}

const listReleasesByLockfile = (model: RootModel) =>
  new Map(model.installations.map((one) => [one, listPublicReleases(one, model)]));

/** The releases that a source may be asked about. */
function selectForLookup(
  lockfiles: ReadonlyMap<Installation, readonly LockedRelease[]>,
  scope: LookupScope,
  model: UnmatchedModel,
): LockedRelease[] {
  const { base, findRole } = model;
  const predecessors = scope === 'change' ? findPredecessors(model) : undefined;
  return [...lockfiles].flatMap(([installation, releases]) => {
    // Nobody installs a fixture, so its packages are not worth a request.
    if (findRole(installation.lockfile.path) === 'fixture') return [];
    const earlier = base && predecessors?.get(installation)?.flatMap((one) => listPublicReleases(one, base));
    const old = new Set(earlier?.filter(({ isPrivate }) => !isPrivate).map(releaseKey));
    return releases.filter((release) => !release.isPrivate && !old.has(releaseKey(release)));
  });
}

/** Asks each source once, about all the install roots, which takes far fewer requests. */
export async function askSources(
  visitRoots: (visit: (model: UnmatchedModel) => void) => Promise<void>,
  sources: readonly AdvisorySource[],
): Promise<SourceAnswer[]> {
  if (sources.length === 0) return [];
  const questions = new Map(sources.map((source) => [source, new Map<string, Release>()]));
  await visitRoots((model) => {
    const lockfiles = listReleasesByLockfile(model);
    for (const [{ scope }, asked] of questions) {
      for (const { registry, name, version } of selectForLookup(lockfiles, scope, model)) {
        getOrCreate(asked, JSON.stringify([registry, name, version]), () => detach({ registry, name, version }));
      }
    }
  });
  const answers: SourceAnswer[] = [];
  for (const [source, asked] of questions) {
    const advisories = asked.size > 0 ? await source.findAdvisories([...asked.values()]) : [];
    answers.push({ scope: source.scope, byPackage: groupBy(advisories, packageKey) });
  }
  return answers;
}

export async function matchAdvisories(
  model: UnmatchedModel,
  answers: readonly SourceAnswer[],
): Promise<AdvisoryResults> {
  const lockfiles = listReleasesByLockfile(model);
  const matches = new Map<LockedRelease, AdvisoryMatch[]>();
  const addMatch = (release: LockedRelease, match: AdvisoryMatch | undefined) =>
    match && getOrCreate(matches, release, () => []).push(match);
  const [locked, lookedUp] = [new Set<string>(), new Set<string>()];

  for (const release of [...lockfiles.values()].flat()) {
    const key = releaseKey(release);
    locked.add(key);
    addMatch(release, HIJACKED.get(key));
  }
  for (const { scope, byPackage } of answers) {
    for (const release of selectForLookup(lockfiles, scope, model)) {
      lookedUp.add(releaseKey(release));
      for (const advisory of byPackage.get(packageKey(release)) ?? []) {
        addMatch(release, matchAdvisory(release.version, advisory, await loadVersionOrder(release.registry)));
      }
    }
  }
  const flagged = await Promise.all(Array.from(lockfiles, ([one, releases]) => flagReleases(one, releases, matches)));
  return { flagged: flagged.flat(), locked: locked.size, lookedUp: lookedUp.size };
}

/** Tells the reader how old the knowledge behind a clean result is. */
export function describeAdvisoryCoverage({ locked, lookedUp }: Omit<AdvisoryResults, 'flagged'>): string[] {
  if (locked === 0) return [];
  const rest = lookedUp > 0 ? `, and ${lookedUp} of them against advisories` : '';
  return [`Checked ${plural(locked, 'package')} against the hijacked releases known on ${HIJACKED_AS_OF}${rest}.`];
}
