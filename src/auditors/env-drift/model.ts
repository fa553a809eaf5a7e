import type { Repository } from '../../core/auditor.js';
import { compareLocations } from '../../core/location.js';
import { baseName, parentFolder } from '../../core/paths.js';
import { ruleDefiner } from '../../core/rule.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { isDockerfile } from '../../knowledge/path-roles.js';
import type { ComposeFiles } from './compose.js';
import { createSettingFinder, type DeploymentSetting, readDockerfile, type SettingFinder } from './deployment.js';
import { type Dotenv, type DotenvEntry, parseDotenv } from './dotenv.js';
import { classifyDotenv, type DotenvKind, isCompose, isFixture, mayHoldReads } from './files.js';
import { findUnmentionedKeys } from './mentions.js';
import { type BuildTools, createIgnoredTest, findTools } from './platforms.js';
import { FolderSet, NameIndex, type ScopeFinder } from './scopes.js';
import { findSourceLanguage } from './source/languages.js';
import { type EnvRead, readSource, type SourceFacts } from './source/reads.js';

interface DotenvFacts extends Dotenv {
  readonly kind: DotenvKind;
  readonly path: string;
}

export type EnvFacts =
  DotenvFacts | SourceFacts | { readonly kind: 'dockerfile'; readonly settings: DeploymentSetting[] };

type Reader = (file: SourceFile) => EnvFacts | undefined;

export interface ScopedRead extends EnvRead {
  /** The nearest folder that has a template; undefined outside every scope. */
  readonly scope: string | undefined;
}

export interface EnvModel {
  /** Templates and tracked env files. */
  readonly dotenvs: readonly DotenvFacts[];
  /** The source of each template, by path, which a fix appends to. */
  readonly templates: ReadonlyMap<string, SourceFile | undefined>;
  /** By path, then line. */
  readonly reads: readonly ScopedRead[];
  /** The reads of names that no template lists, no tool sets and `ignoreEnv` does not cover. */
  readonly undocumented: readonly ScopedRead[];
  readonly deadKeys: readonly DotenvEntry[];
  readonly findSetting: SettingFinder;
  readonly compose: ComposeFiles;
  readonly findScope: ScopeFinder;
  readonly tools: BuildTools;
}

/** A Helm chart keeps its helpers in files such as `_env.tpl`. */
const HELM_HELPER = /\{\{-?\s*define\s/;

export function findReader(path: string): Reader | undefined {
  const name = baseName(path);
  const kind = classifyDotenv(name);
  if (kind) return (file) => (HELM_HELPER.test(file.text) ? undefined : { kind, path, ...parseDotenv(file) });
  const language = findSourceLanguage(name);
  if (language) return mayHoldReads(path) ? (file) => readSource(file, language) : undefined;
  return isDockerfile(name) ? (file) => ({ kind: 'dockerfile', settings: readDockerfile(file) }) : undefined;
}

const define = ruleDefiner<EnvModel>();

/** Lowers a hit in a fixture to info, since a fixture may be broken on purpose. */
export const defineRule: typeof define = (rule) =>
  define({
    ...rule,
    *check(model, context) {
      for (const hit of rule.check(model, context)) {
        yield isFixture(locate(hit.at).file) ? { ...hit, severity: 'info' } : hit;
      }
    },
  });

/** Compose files are read here and not by `findReader`, so that the YAML parser is loaded only if there is one. */
async function loadComposeFiles(repository: Repository): Promise<ComposeFiles> {
  const paths = repository.files.map(({ path }) => path).filter(isCompose);
  if (paths.length === 0) return { problems: [], reads: [], settings: [], missingEnvFiles: [] };
  const { readComposeFiles } = await import('./compose.js');
  return readComposeFiles(paths, repository);
}

/** A template or the build documents a name for its whole scope; a tracked env file, only for its folder and below. */
function createDocumentedTest(dotenvs: readonly DotenvFacts[], facts: ReadonlyMap<string, EnvFacts>) {
  const forScopes = new NameIndex();
  const forFolders = new NameIndex();
  for (const { kind, path, entries, optional } of dotenvs) {
    const index = kind === 'template' ? forScopes : forFolders;
    for (const name of [...entries.map((entry) => entry.name), ...optional]) index.add(name, parentFolder(path));
  }
  for (const [path, file] of facts) {
    if (file.kind === 'source') for (const name of file.supplied) forScopes.add(name, parentFolder(path));
  }
  return ({ name, scope, at }: ScopedRead): boolean =>
    forScopes.hasInScope(name, scope) ||
    (scope === undefined ? forFolders.hasInScope(name, scope) : forFolders.hasAbove(name, at.file));
}

/** The template keys that no read, deployment or other value is already known to use. */
function findUnusedKeys(
  dotenvs: readonly DotenvFacts[],
  uses: readonly (EnvRead | DeploymentSetting)[],
  findScope: ScopeFinder,
): DotenvEntry[] {
  const used = new NameIndex();
  for (const { name, at } of uses) used.add(name.toLowerCase(), findScope(at.file) ?? '');
  for (const { name, expands, at } of dotenvs.flatMap(({ entries }) => entries)) {
    for (const expanded of expands) if (expanded !== name) used.add(expanded.toLowerCase(), findScope(at.file) ?? '');
  }
  return dotenvs
    .flatMap(({ kind, entries }) => (kind === 'template' ? entries : []))
    .filter(({ name, at }) => !used.hasInScope(name.toLowerCase(), parentFolder(at.file)));
}

export async function buildModel(facts: ReadonlyMap<string, EnvFacts>, repository: Repository): Promise<EnvModel> {
  const files = [...facts.values()];
  const compose = await loadComposeFiles(repository);
  const untracked = new Set(repository.files.filter(({ tracked }) => !tracked).map(({ path }) => path));
  const withFixtures = files
    .filter((file) => 'entries' in file)
    .filter(({ kind, path }) => kind === 'template' || !untracked.has(path));
  const dotenvs = withFixtures.filter(({ path }) => !isFixture(path));

  const templates = new Map<string, SourceFile | undefined>();
  for (const { kind, path } of dotenvs) {
    if (kind === 'template') templates.set(path, await repository.derive(path, 'file', (file) => file));
  }
  const scopes = new FolderSet([...templates.keys()].map(parentFolder));
  const findScope: ScopeFinder = (path) => scopes.nearest(parentFolder(path));
  const reads = [...files, compose]
    .flatMap((file) => ('reads' in file ? file.reads : []))
    .map((read) => ({ ...read, scope: findScope(read.at.file) }))
    .sort((a, b) => compareLocations(a.at, b.at));
  const settings = [...files, compose].flatMap((file) => ('settings' in file ? file.settings : []));

  const isIgnored = createIgnoredTest(repository.settings.ignoreEnv);
  const isDocumented = createDocumentedTest(dotenvs, facts);
  const maybeDead = findUnusedKeys(dotenvs, [...reads, ...settings], findScope).filter(({ name }) => !isIgnored(name));
  const names = [...reads, ...dotenvs.flatMap(({ entries }) => entries)].map(({ name }) => name);
  const tools = await findTools(names, repository);
  return {
    dotenvs: withFixtures.filter(({ kind }) => kind !== 'named'),
    templates,
    reads,
    undocumented: reads.filter(
      (read) => !isDocumented(read) && !isIgnored(read.name) && !tools.supplies(read.name, read.at.file),
    ),
    deadKeys: await findUnmentionedKeys(maybeDead, { findScope, holdsKeyword: (path) => facts.has(path) }, repository),
    findSetting: createSettingFinder(settings, findScope),
    compose,
    findScope,
    tools,
  };
}
