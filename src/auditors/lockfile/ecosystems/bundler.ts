import { groupBy } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import { MAX_VERSION_LENGTH } from '../../../knowledge/versions.js';
import type { LocatedText } from '../../../syntax/document.js';
import { readGemfile } from '../languages/ruby.js';
import { checkVersionCounts, InvalidFile, locateInLine, rateFileHashes, splitLines, textReader } from '../readers.js';
import type {
  Dependency,
  DependencyGraph,
  Ecosystem,
  FileHash,
  LockedDependency,
  LockEntry,
  LockfileContents,
  PackageProject,
} from '../types.js';

const HEADING = /^[A-Z][A-Z ]*$/;
const REMOTE = /^ +remote: +(\S+)$/;
/** `NAME (VERSION-PLATFORM) CHECKSUMS`, of which a request has a requirement for the version, and may end in `!`. */
const GEM_LINE = /^( +)([^\s(!]+)(?: \(([^-)]*)(?:-([^)]*))?\))?!?(?: (\S+))?$/;
const SOURCE_HEADINGS = new Set(['GEM', 'GIT', 'PATH', 'PLUGIN SOURCE']);
const SPEC_INDENT = 4;

type SatisfiesRequirement = (version: string, requirement: string) => boolean;

interface Section {
  readonly heading: string;
  readonly remotes: LocatedText[];
  readonly lines: LocatedText[];
}

interface GemLine {
  readonly indent: number;
  readonly name: string;
  readonly version: string | undefined;
  readonly platform: string;
  readonly checksums: string | undefined;
  readonly line: LocatedText;
}

/** One version of a gem, whose builds for several platforms each have a line. */
interface Spec {
  readonly heading: string;
  readonly source: LocatedText | undefined;
  /** Old versions of Bundler list every source in one section, and take a gem from any of them. */
  readonly otherSources: readonly LocatedText[];
  readonly builds: [GemLine, ...GemLine[]];
  readonly needs: Set<string>;
}

function splitSections(file: SourceFile): Section[] {
  const sections: Section[] = [];
  for (const line of splitLines(file)) {
    const { text } = line;
    if (text.startsWith('#')) continue;
    const section = sections.at(-1);
    const remote = REMOTE.exec(text)?.[1];
    if (HEADING.test(text)) sections.push({ heading: text, remotes: [], lines: [] });
    else if (!section || !text.startsWith(' ')) throw new InvalidFile(line, 'unexpected text');
    else if (text.includes(' (') && !text.includes(')')) throw new InvalidFile(line, 'a "(" is not closed');
    else if (remote !== undefined) section.remotes.push(locateInLine(line, remote));
    else section.lines.push(line);
  }
  return sections;
}

function listGemLines(lines: readonly LocatedText[]): GemLine[] {
  return lines.flatMap((line) => {
    const [, indent = '', name, version, platform = 'ruby', checksums] = GEM_LINE.exec(line.text) ?? [];
    return name === undefined ? [] : { indent: indent.length, name, version, platform, checksums, line };
  });
}

function readSpecs({ heading, remotes: [source, ...otherSources], lines }: Section): Spec[] {
  const specs = new Map<string, Spec>();
  let current: Spec | undefined;
  for (const gem of listGemLines(lines)) {
    if (gem.indent > SPEC_INDENT) current?.needs.add(gem.name);
    if (gem.indent !== SPEC_INDENT) continue;
    if (!gem.version) throw new InvalidFile(gem.line, 'a gem has no version');
    const id = `${gem.name} ${gem.version}`;
    current = specs.get(id);
    current?.builds.push(gem);
    current ??= { heading, source, otherSources, builds: [gem], needs: new Set() };
    specs.set(id, current);
  }
  return [...specs.values()];
}

const locateName = ({ line, name, indent }: GemLine) =>
  line.source.span(line.start + indent, line.start + indent + name.length);
const toBuildId = ({ name, version = '', platform }: GemLine) => `${name} ${version} ${platform}`;

function toHashes({ checksums, platform, line }: GemLine): FileHash[] {
  if (checksums === undefined) return [];
  const at = locateInLine(line, checksums);
  return checksums.split(',').map((checksum) => {
    const [algorithm = '', written = ''] = checksum.split('=');
    const digest = /^[\da-f]{64}$/i.test(written)
      ? written.toLowerCase()
      : Buffer.from(written, 'base64').toString('hex');
    return { algorithm, digest, file: platform === 'ruby' ? undefined : platform, at };
  });
}

/** `checksums` is undefined for a file without that section, which Bundler adds only when asked. */
function toEntry(
  { heading, source, otherSources, builds }: Spec,
  checksums: ReadonlyMap<string, GemLine> | undefined,
): LockEntry {
  const [{ name, version }] = builds;
  const entry = { name, version, key: locateName(builds[0]), source };
  if (heading !== 'GEM') return { ...entry, origin: 'direct', hash: undefined };
  const summed = builds.map((build) => checksums?.get(toBuildId(build)));
  return {
    ...entry,
    origin: 'registry',
    files: otherSources,
    hash: rateFileHashes(summed.map((gem) => gem?.checksums)),
    isHashOptional: !checksums,
    listHashes: () => summed.flatMap((gem) => (gem ? toHashes(gem) : [])),
  };
}

/** The gems in the repository itself are not entries, so what they need counts as requested by the project. */
function buildGraph(
  specs: ReadonlyMap<Spec, LockEntry | undefined>,
  requested: readonly Dependency[],
  projects: readonly PackageProject[],
): DependencyGraph {
  const byName = groupBy(specs, ([{ builds }]) => builds[0].name);
  const resolve = (name: string) => byName.get(name)?.flatMap(([, entry]) => entry ?? []) ?? [];
  const needs = new Map([...specs].map(([spec, entry]) => [entry, spec.needs]));
  const declared = groupBy(
    projects.flatMap(({ dependencies }) => dependencies),
    ({ name }) => name,
  );
  const isDev = (name: string) => declared.get(name)?.every(({ section }) => section === 'development') ?? false;
  const toRoots = (names: Iterable<string>, owner: string) =>
    [...names].flatMap(resolve).map((entry) => ({ entry, isDev: isDev(owner) }));
  return {
    roots: [
      ...requested.flatMap(({ name }) => toRoots([name], name)),
      ...[...specs].flatMap(([{ needs, builds }, entry]) => (entry ? [] : toRoots(needs, builds[0].name))),
    ],
    listDependencies: (entry) => [...(needs.get(entry) ?? [])].flatMap(resolve),
    isComplete: true,
  };
}

function readLockfile(file: SourceFile, satisfies: SatisfiesRequirement): LockfileContents {
  const sections = splitSections(file);
  const readAll = (heading: string) =>
    listGemLines(sections.filter((section) => section.heading === heading).flatMap(({ lines }) => lines));
  const checksums = sections.some(({ heading }) => heading === 'CHECKSUMS')
    ? new Map(readAll('CHECKSUMS').map((gem) => [toBuildId(gem), gem]))
    : undefined;
  const specs = new Map(
    sections
      .filter(({ heading }) => SOURCE_HEADINGS.has(heading))
      .flatMap(readSpecs)
      .map((spec) => [spec, spec.heading === 'PATH' ? undefined : toEntry(spec, checksums)]),
  );
  const versions = groupBy(
    [...specs.keys()].map(({ builds }) => builds[0]),
    ({ name }) => name,
  );
  checkVersionCounts(versions);
  const requested = readAll('DEPENDENCIES').map((gem): Dependency => {
    const key = locateName(gem);
    return { name: gem.name, specifier: gem.version ?? '', section: 'default', key, value: key };
  });
  const requestedNames = new Set(requested.map(({ name }) => name));

  function find({ name, specifier }: Dependency): LockedDependency | undefined {
    const locked = versions.get(name);
    // Bundler never locks itself.
    if (!locked) return name === 'bundler' ? {} : undefined;
    if (!requestedNames.has(name)) return { lacks: 'it under DEPENDENCIES' };
    return locked.some(({ version = '' }) => satisfies(version, specifier)) ? {} : { outOfRange: locked[0].version };
  }

  return {
    entries: [...specs.values()].filter((entry) => entry !== undefined),
    sources: sections.filter(({ heading }) => heading !== 'PATH').flatMap(({ remotes }) => remotes),
    projects: new Map([['', requested]]),
    find,
    buildGraph: (projects) => buildGraph(specs, requested, projects),
  };
}

/** What cannot be read as a version or as a requirement counts as satisfied. */
async function loadLockfileReader(): Promise<(file: SourceFile) => LockfileContents> {
  const { satisfies, valid } = (await import('@renovatebot/ruby-semver')).default;
  const isVersion = (text: string) => text.length <= MAX_VERSION_LENGTH && /^\d/.test(text) && valid(text) !== null;
  const meets = (version: string, condition: string) =>
    !isVersion(version) || !isVersion(condition.replace(/^(?:~>|[<>!]?=|[<>]) */, '')) || satisfies(version, condition);
  return (file) =>
    readLockfile(file, (version, requirement) => requirement.split(',').every((one) => meets(version, one.trim())));
}

export const bundler: Ecosystem = {
  manager: 'bundler',
  language: { name: 'Ruby', registry: 'rubygems' },
  lockfiles: [
    { fileName: 'Gemfile.lock', manifest: 'Gemfile', refresh: 'bundle lock', load: loadLockfileReader },
    { fileName: 'gems.locked', manifest: 'gems.rb', refresh: 'bundle lock', load: loadLockfileReader },
  ],
  manifests: ['Gemfile', 'gems.rb'].map((fileName) => ({ fileName, load: textReader(readGemfile) })),
  namesHosts: true,
  comparesIndexPaths: true,
};
