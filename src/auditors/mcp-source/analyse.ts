import type { Gap, Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { startOfFile } from '../../core/location.js';
import type { SourceFile } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { type Grammar, loadGrammar, type Parse } from '../../syntax/tree-sitter/load.js';
import { MAX_TREE_DEPTH } from '../../syntax/tree-sitter/node.js';
import type { ModuleForm } from './form/form.js';
import { type LazyModule, Program } from './interpreter/program.js';
import type { Language } from './languages/language.js';
import type { McpModel } from './model.js';
import { survey } from './observe/survey.js';
import { projectsOf } from './project.js';
import { type LanguageName, languageOf } from './sdk.js';

const MAX_FILE_BYTES = 1024 * 1024;

const LANGUAGES: Readonly<Record<LanguageName, () => Promise<{ language: Language }>>> = {
  javascript: () => import('./languages/javascript/index.js'),
  python: () => import('./languages/python/index.js'),
  csharp: () => import('./languages/csharp/index.js'),
  go: () => import('./languages/go/index.js'),
};

const EMPTY: ModuleForm = { declarations: [], body: [], includes: [] };

interface Lowered {
  readonly form: ModuleForm;
  readonly gap?: Gap | undefined;
}

function lower(source: SourceFile, language: Language, parse: Parse): Lowered {
  const skipped = (why: string) => ({
    form: EMPTY,
    gap: { at: startOfFile(source.path), message: `The MCP analysis skipped this file: ${why}.` },
  });
  if (source.bytes.length > MAX_FILE_BYTES) return skipped(`it is larger than ${plural(MAX_FILE_BYTES, 'byte')}`);
  const tree = parse(source.text);
  if (!tree) return skipped('its syntax errors take too much work to recover from');
  const message = `The MCP analysis skipped code here that is nested more than ${MAX_TREE_DEPTH} levels deep.`;
  return {
    form: language.lower(tree.root),
    gap: tree.cutAt === undefined ? undefined : { at: source.span(tree.cutAt), message },
  };
}

/** Each file is read now and parsed when the analysis first needs it. The base of a change reuses both. */
async function modulesOf(name: LanguageName, language: Language, repository: Repository, gaps: Set<Gap>) {
  const parsers = new Map<Grammar, Parse>();
  const modules = new Map<string, LazyModule>();
  for (const { path } of repository.files.filter((file) => languageOf(file.path) === name)) {
    const grammar = language.grammarOf(path);
    const parse = parsers.get(grammar) ?? (await loadGrammar(grammar));
    parsers.set(grammar, parse);
    const file = await repository.derive(path, 'module', (source): { source: SourceFile; lowered?: Lowered } => ({
      source,
    }));
    if (!file) continue;
    const form = () => {
      file.lowered ??= lower(file.source, language, parse);
      if (file.lowered.gap) gaps.add(file.lowered.gap);
      return file.lowered.form;
    };
    modules.set(path, { source: file.source, form });
  }
  return modules;
}

async function analyseLanguage(
  name: LanguageName,
  servers: readonly string[],
  repository: Repository,
): Promise<McpModel> {
  const { language } = await LANGUAGES[name]();
  const gaps = new Set<Gap>();
  const modules = await modulesOf(name, language, repository, gaps);
  const sources = new Map([...modules].map(([path, { source }]) => [path, source]));
  const paths = repository.files.map(({ path }) => path);
  const settings: SourceFile[] = [];
  for (const path of paths.filter((each) => language.settingsFile?.test(each))) {
    const file = await repository.read(path);
    if (file) settings.push(file);
  }

  const projectOf = projectsOf(paths, [...sources.values()]);
  const folders = [...new Set(servers.map((path) => projectOf({ path }).folder))];
  const startUp = [...sources.values()].filter(
    (file) =>
      servers.includes(file.path) ||
      (folders.includes(projectOf(file).folder) &&
        file.bytes.length <= MAX_FILE_BYTES &&
        language.mayDeclare(file.text)),
  );
  const model = survey(new Program(language, modules, language.layout(sources, settings)), startUp, projectOf);
  return { ...model, gaps: [...gaps, ...model.gaps] };
}

/** `servers` gives the language of each file that imports an SDK. */
export async function analyse(servers: ReadonlyMap<string, LanguageName>, repository: Repository): Promise<McpModel> {
  const models: McpModel[] = [];
  for (const [name, files] of groupBy(servers, ([, language]) => language)) {
    models.push(
      await analyseLanguage(
        name,
        files.map(([path]) => path),
        repository,
      ),
    );
  }
  return {
    tools: models.flatMap(({ tools }) => tools),
    sightings: models.flatMap(({ sightings }) => sightings),
    gaps: models.flatMap(({ gaps }) => gaps),
  };
}
