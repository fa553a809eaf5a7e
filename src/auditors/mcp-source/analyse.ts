import type { LimitHit, Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { pathRole } from '../../knowledge/path-roles.js';
import { Program } from './interpreter/program.js';
import type { Language } from './languages/language.js';
import type { McpSourceModel } from './model.js';
import { readModules, readSettings } from './modules.js';
import { analyseProgram } from './observe/survey.js';
import { createProjectFinder } from './project.js';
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
): Promise<McpSourceModel> {
  const { language } = await LANGUAGES[name]();
  const limitHits: LimitHit[] = [];
  const modules = await readModules(name, language, repository, limitHits);
  const paths = repository.files.map(({ path }) => path);
  const settings = await readSettings(language, repository, limitHits);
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
  function analyseServers(entries: readonly string[], home: ReadonlySet<string>): McpSourceModel {
    const files = [...sources.values()].filter(({ path }) => home.has(path));
    const findProject = createProjectFinder(paths, files);
    const folders = new Set(entries.map((path) => findProject({ path }).folder));
    const startUp = files.filter(
      (file) => servers.has(file.path) || (folders.has(findProject(file).folder) && language.mayDeclare(file.text)),
    );
    return analyseProgram(
      new Program(language, modules, language.createResolver(sources, settings), home),
      startUp,
      findProject,
    );
  }

  const model = analyseServers(
    [...servers].filter((path) => own.has(path)),
    own,
  );
  const allLimitHits = [...limitHits, ...model.limitHits];
  // Servers among the tests run apart, so that a fixture cannot stand in for a real tool or class of the same name.
  const inTests = [...servers].filter(isAmongTests);
  const notes = inTests.length > 0 ? analyseServers(inTests, new Set(inTests)).detections : [];
  return {
    tools: model.tools,
    detections: [...model.detections, ...notes.map((detection) => ({ ...detection, isAmongTests: true }))],
    limitHits: allLimitHits,
  };
}

/** `servers` gives the language of each file that imports an SDK. */
export async function analyse(
  servers: ReadonlyMap<string, LanguageName>,
  repository: Repository,
): Promise<McpSourceModel> {
  const models: McpSourceModel[] = [];
  for (const [name, files] of groupBy(servers, ([, language]) => language)) {
    models.push(await analyseLanguage(name, new Set(files.map(([path]) => path)), repository));
  }
  return {
    tools: models.flatMap(({ tools }) => tools),
    detections: models.flatMap(({ detections }) => detections),
    limitHits: models.flatMap(({ limitHits }) => limitHits),
  };
}
