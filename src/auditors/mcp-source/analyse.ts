import type { LimitHit, Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { pathRole } from '../../knowledge/path-roles.js';
import { Program } from './interpreter/program.js';
import type { Language } from './languages/language.js';
import type { McpModel } from './model.js';
import { modulesOf, settingsOf } from './modules.js';
import { survey } from './observe/survey.js';
import { projectsOf } from './project.js';
import { type LanguageName, mayBeServer } from './sdk.js';

const LANGUAGES: Readonly<Record<LanguageName, () => Promise<{ language: Language }>>> = {
  javascript: () => import('./languages/javascript/index.js'),
  python: () => import('./languages/python/index.js'),
  csharp: () => import('./languages/csharp/index.js'),
  go: () => import('./languages/go/index.js'),
};

const isAmongTests = (path: string): boolean => ['test', 'fixture'].includes(pathRole(path).kind);

async function analyseLanguage(
  name: LanguageName,
  servers: ReadonlySet<string>,
  repository: Repository,
): Promise<McpModel> {
  const { language } = await LANGUAGES[name]();
  const gaps: LimitHit[] = [];
  const modules = await modulesOf(name, language, repository, gaps);
  const paths = repository.files.map(({ path }) => path);
  const settings = await settingsOf(language, repository, gaps);
  const sources = new Map([...modules].map(([path, { source }]) => [path, source]));
  const own = new Set(
    paths.filter(
      (path) =>
        sources.has(path) &&
        mayBeServer(path) &&
        !isAmongTests(path) &&
        (servers.has(path) || !path.endsWith('.min.js')),
    ),
  );

  /** Files outside `home` are read only where an import names them. */
  function surveyOf(entries: readonly string[], home: ReadonlySet<string>): McpModel {
    const files = [...sources.values()].filter(({ path }) => home.has(path));
    const projectOf = projectsOf(paths, files);
    const folders = new Set(entries.map((path) => projectOf({ path }).folder));
    const startUp = files.filter(
      (file) => servers.has(file.path) || (folders.has(projectOf(file).folder) && language.mayDeclare(file.text)),
    );
    return survey(new Program(language, modules, language.layout(sources, settings), home), startUp, projectOf);
  }

  const model = surveyOf(
    [...servers].filter((path) => own.has(path)),
    own,
  );
  const allGaps = [...gaps, ...model.gaps];
  // Servers among the tests run apart, so that a fixture cannot stand in for a real tool or class of the same name.
  const inTests = [...servers].filter(isAmongTests);
  const notes = inTests.length > 0 ? surveyOf(inTests, new Set(inTests)).sightings : [];
  return {
    tools: model.tools,
    sightings: [...model.sightings, ...notes.map((sighting) => ({ ...sighting, isAmongTests: true }))],
    gaps: allGaps,
  };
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
