import type { Gap, Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { Program } from './interpreter/program.js';
import type { Language } from './languages/language.js';
import type { McpModel } from './model.js';
import { MAX_FILE_BYTES, modulesOf, settingsOf } from './modules.js';
import { survey } from './observe/survey.js';
import { projectsOf } from './project.js';
import type { LanguageName } from './sdk.js';

const LANGUAGES: Readonly<Record<LanguageName, () => Promise<{ language: Language }>>> = {
  javascript: () => import('./languages/javascript/index.js'),
  python: () => import('./languages/python/index.js'),
  csharp: () => import('./languages/csharp/index.js'),
  go: () => import('./languages/go/index.js'),
};

async function analyseLanguage(
  name: LanguageName,
  servers: ReadonlySet<string>,
  repository: Repository,
): Promise<McpModel> {
  const { language } = await LANGUAGES[name]();
  const gaps: Gap[] = [];
  const modules = await modulesOf(name, language, repository, gaps);
  const sources = new Map([...modules].map(([path, { source }]) => [path, source]));
  const paths = repository.files.map(({ path }) => path);
  const settings = await settingsOf(language, repository, gaps);

  const projectOf = projectsOf(paths, [...sources.values()]);
  const folders = new Set(Array.from(servers, (path) => projectOf({ path }).folder));
  const startUp = [...sources.values()].filter(
    (file) =>
      servers.has(file.path) ||
      (folders.has(projectOf(file).folder) && file.bytes.length <= MAX_FILE_BYTES && language.mayDeclare(file.text)),
  );
  const model = survey(new Program(language, modules, language.layout(sources, settings)), startUp, projectOf);
  return { ...model, gaps: [...gaps, ...model.gaps] };
}

/** `servers` gives the language of each file that imports an SDK. */
export async function analyse(servers: ReadonlyMap<string, LanguageName>, repository: Repository): Promise<McpModel> {
  const models: McpModel[] = [];
  for (const [name, files] of groupBy(servers, ([, language]) => language)) {
    models.push(await analyseLanguage(name, new Set(files.map(([path]) => path)), repository));
  }
  return {
    tools: models.flatMap(({ tools }) => tools),
    sightings: models.flatMap(({ sightings }) => sightings),
    gaps: models.flatMap(({ gaps }) => gaps),
  };
}
