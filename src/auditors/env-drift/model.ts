import type { Repository } from '../../core/auditor.js';
import { compareLocations } from '../../core/location.js';
import { baseName, parentFolder } from '../../core/paths.js';
import { type Rule, ruleDefiner } from '../../core/rule.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import type { ComposeFiles, ComposeProblem, EnvFileReference } from './compose.js';
import { type DeploymentSetting, readDockerfile, type SettingFinder, settingFinder } from './deployment.js';
import { type Dotenv, type DotenvEntry, parseDotenv } from './dotenv.js';
import { type DotenvKind, dotenvKindOf, isCompose, isDockerfile, isFixture, mayHoldReads } from './files.js';
import { unmentioned } from './mentions.js';
import { findTools, quietNames, type Tools } from './platforms.js';
import { FolderSet, NameIndex, type ScopeOf } from './scopes.js';
import { languageOf } from './source/languages.js';
import { type Read, readSource, type SourceFacts } from './source/reads.js';

export interface DotenvFacts extends Dotenv {
  readonly kind: DotenvKind;
  readonly path: string;
}

interface DockerfileFacts {
  readonly kind: 'dockerfile';
  readonly settings: readonly DeploymentSetting[];
}

export type Facts = DotenvFacts | DockerfileFacts | SourceFacts;

type Reader = (file: SourceFile) => Facts | undefined;

/** A Helm chart keeps its helpers in files such as `_env.tpl`. */
const HELM_HELPER = /\{\{-?\s*define\s/;

export function readerOf(path: string): Reader | undefined {
  const name = baseName(path);
  const kind = dotenvKindOf(name);
  if (kind) return (file) => (HELM_HELPER.test(file.text) ? undefined : { kind, path, ...parseDotenv(file) });
  const language = languageOf(name);
  if (language) return mayHoldReads(path) ? (file) => readSource(file, language) : undefined;
  return isDockerfile(name) ? (file) => ({ kind: 'dockerfile', settings: readDockerfile(file) }) : undefined;
}

export interface ScopedRead extends Read {
  /** The nearest folder that has a template; undefined outside every scope. */
  readonly scope: string | undefined;
}

export interface EnvModel {
  /** Templates and tracked env files. */
  readonly dotenvs: readonly DotenvFacts[];
  /** The templates' own files, by path, for a fix to add to. */
  readonly templates: ReadonlyMap<string, SourceFile | undefined>;
  /** By path, then line. */
  readonly reads: readonly ScopedRead[];
  /** The reads of names that nothing documents, supplies or excuses. */
  readonly undocumented: readonly ScopedRead[];
  readonly deadKeys: readonly DotenvEntry[];
  readonly settingFor: SettingFinder;
  readonly composeProblems: readonly ComposeProblem[];
  readonly missingEnvFiles: readonly EnvFileReference[];
  readonly scopeOf: ScopeOf;
  readonly tools: Tools;
}

const define = ruleDefiner<EnvModel>();

/** A finding in a fixture is a note. */
export function defineRule(rule: Parameters<typeof define>[0]): Rule<EnvModel> {
  return define({
    ...rule,
    *check(model, context) {
      for (const hit of rule.check(model, context))
        yield isFixture(locate(hit.at).file) ? { ...hit, severity: 'info' } : hit;
    },
  });
}

/** Compose files are read here and not by `findReader`, so that the YAML parser is loaded only if there is one. */
async function loadComposeFiles(repository: Repository): Promise<ComposeFiles> {
  const paths = repository.files.map(({ path }) => path).filter(isCompose);
  if (paths.length === 0) return { problems: [], reads: [], settings: [], missingEnvFiles: [] };
  const { readComposeFiles } = await import('./compose.js');
  return readComposeFiles(paths, repository);
}

function documentedBy(dotenvs: readonly DotenvFacts[], facts: ReadonlyMap<string, Facts>) {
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
    forScopes.holdsFor(name, scope) ||
    (scope === undefined ? forFolders.holdsFor(name, scope) : forFolders.holdsAbove(name, at.file));
}

/** The template keys that no read, deployment or other value is already known to use. */
function keysNotInUse(
  dotenvs: readonly DotenvFacts[],
  uses: readonly (Read | DeploymentSetting)[],
  scopeOf: ScopeOf,
): DotenvEntry[] {
  const used = new NameIndex();
  for (const { name, at } of uses) used.add(name.toLowerCase(), scopeOf(at.file) ?? '');
  for (const { name, expands, at } of dotenvs.flatMap(({ entries }) => entries)) {
    for (const expanded of expands) if (expanded !== name) used.add(expanded.toLowerCase(), scopeOf(at.file) ?? '');
  }
  return dotenvs
    .flatMap(({ kind, entries }) => (kind === 'template' ? entries : []))
    .filter(({ name, at }) => !used.holdsFor(name.toLowerCase(), parentFolder(at.file)));
}

export async function buildModel(facts: ReadonlyMap<string, Facts>, repository: Repository): Promise<EnvModel> {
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
  const scopeOf: ScopeOf = (path) => scopes.nearest(parentFolder(path));
  const reads = [...files, compose]
    .flatMap((file) => ('reads' in file ? file.reads : []))
    .map((read) => ({ ...read, scope: scopeOf(read.at.file) }))
    .sort((a, b) => compareLocations(a.at, b.at));
  const settings = [...files, compose].flatMap((file) => ('settings' in file ? file.settings : []));

  const isQuiet = quietNames(repository.settings.ignoreEnv);
  const isDocumented = documentedBy(dotenvs, facts);
  const maybeDead = keysNotInUse(dotenvs, [...reads, ...settings], scopeOf).filter(({ name }) => !isQuiet(name));
  const names = [...reads, ...dotenvs.flatMap(({ entries }) => entries)].map(({ name }) => name);
  const tools = await findTools(names, repository);
  return {
    dotenvs: withFixtures.filter(({ kind }) => kind !== 'named'),
    templates,
    reads,
    undocumented: reads.filter(
      (read) => !isDocumented(read) && !isQuiet(read.name) && !tools.supplies(read.name, read.at.file),
    ),
    deadKeys: await unmentioned(maybeDead, { scopeOf, holdsKeyword: (path) => facts.has(path) }, repository),
    settingFor: settingFinder(settings, scopeOf),
    composeProblems: compose.problems,
    missingEnvFiles: compose.missingEnvFiles,
    scopeOf,
    tools,
  };
}
