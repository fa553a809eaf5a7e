import type { Repository } from '../../core/auditor.js';
import { compareLocations } from '../../core/location.js';
import { parentFolder } from '../../core/paths.js';
import { type Rule, ruleDefiner } from '../../core/rule.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import type { Compose, ComposeProblem, EnvFileReference } from './compose.js';
import { type DeploymentSetting, type SettingFinder, settingFinder } from './deployment.js';
import type { DotenvEntry } from './dotenv.js';
import type { DotenvFacts, Facts } from './facts.js';
import { isCompose, isFixture, mayHoldReads } from './file-kinds.js';
import { missingEnvFiles } from './missing-env-files.js';
import { quietNames } from './platform-names.js';
import { FolderSet, NameIndex, type ScopeOf } from './scopes.js';
import type { Read } from './source/reads.js';
import { findTools, type Tools } from './tools.js';
import { unmentioned } from './unmentioned.js';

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

async function readComposeFiles(repository: Repository): Promise<Compose[]> {
  const paths = repository.files.map(({ path }) => path).filter(isCompose);
  if (paths.length === 0) return [];
  const { readCompose } = await import('./compose.js');
  const composes: Compose[] = [];
  for (const path of paths) {
    const compose = await repository.derive(path, 'compose', readCompose);
    if (!compose) continue;
    const { reads, settings } = compose;
    composes.push({ ...compose, reads: mayHoldReads(path) ? reads : [], settings: isFixture(path) ? [] : settings });
  }
  return composes;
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
  const composes = await readComposeFiles(repository);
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
  const reads = [...files, ...composes]
    .flatMap((file) => ('reads' in file ? file.reads : []))
    .map((read) => ({ ...read, scope: scopeOf(read.at.file) }))
    .sort((a, b) => compareLocations(a.at, b.at));
  const settings = [...files, ...composes].flatMap((file) => ('settings' in file ? file.settings : []));

  const isQuiet = quietNames(repository.settings.ignoreEnv);
  const isDocumented = documentedBy(dotenvs, facts);
  const maybeDead = keysNotInUse(dotenvs, [...reads, ...settings], scopeOf).filter(({ name }) => !isQuiet(name));
  const names = [...reads, ...dotenvs.flatMap(({ entries }) => entries)].map(({ name }) => name);
  const tools = await findTools(names, repository);
  const envFiles = composes.flatMap((compose) => compose.envFiles);
  return {
    dotenvs: withFixtures.filter(({ kind }) => kind !== 'named'),
    templates,
    reads,
    undocumented: reads.filter(
      (read) => !isDocumented(read) && !isQuiet(read.name) && !tools.supplies(read.name, read.at.file),
    ),
    deadKeys: await unmentioned(maybeDead, { scopeOf, holdsKeyword: (path) => facts.has(path) }, repository),
    settingFor: settingFinder(settings, scopeOf),
    composeProblems: composes.flatMap(({ problems }) => problems),
    missingEnvFiles: await missingEnvFiles(envFiles, repository),
    scopeOf,
    tools,
  };
}
