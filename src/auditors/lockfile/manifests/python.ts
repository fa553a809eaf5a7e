import type { SourceFile } from '../../../core/source-file.js';
import type { DataNode } from '../../../syntax/data/node.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import type { Dependency } from '../contents.js';
import { allFilled, filled } from '../fields.js';
import { pythonName } from '../specifier.js';
import { readToml } from '../syntax/toml.js';
import { type Declarations, registries, type Registry } from './declarations.js';

/** Keys that tie a Poetry dependency to an environment, which the project may not support at all. */
const CONDITIONS = ['python', 'markers', 'platform'];
/** Any other key in a Pipfile is a marker or a location, and then the name need not be the package's. */
const PLAIN_PIPFILE_KEYS = new Set(['version', 'extras', 'index']);
const PIPFILE_SETTINGS = new Set(['source', 'requires', 'scripts', 'pipenv']);
const NEVER_LOCKED_BY_PIPENV = ['distribute', 'pip', 'pkg-resources', 'setuptools', 'wheel'];

function dependency(name: string, section: string, node: DataNode, key = node.key): Dependency {
  return { name: pythonName(name), specifier: '', section, key, value: node };
}

/** Requirements such as `requests[socks]>=2`. One with a marker is left out of a lockfile that it cannot apply to. */
function requirementsIn(section: string, lists: readonly DataNode[]): Dependency[] {
  return lists
    .flatMap((list) => list.items())
    .flatMap((item) => {
      const name = /^\s*([a-z\d][\w.-]*)\s*(?:$|[[(<>=!~@])/i.exec(item.text ?? '')?.[1];
      return name === undefined || item.text?.includes(';') ? [] : dependency(name, section, item, item);
    });
}

function poetryDependencies(poetry: DataNode, isEnrichment: boolean): Dependency[] {
  const groups = poetry.get('group').members();
  const tables = [poetry.get('dev-dependencies'), ...groups.map((group) => group.get('dependencies'))];
  return (isEnrichment ? tables : [poetry.get('dependencies'), ...tables])
    .flatMap((table) => table.members())
    .filter((node) => node.kind !== 'list' && CONDITIONS.every((key) => node.get(key).kind === 'absent'))
    .map((node) => dependency(node.name, 'tool.poetry', node));
}

function uvIndexes(settings: DataNode): Registry[] {
  const indexes = settings.get('index').items();
  const urls = [...indexes.map((index) => index.get('url')), ...settings.get('extra-index-url').items()];
  return [...registries('default', [filled(settings.get('index-url'))]), ...registries('named', allFilled(urls))];
}

function sourcesIn(table: DataNode): Registry[] {
  const sources = table.get('source').items();
  return registries('named', allFilled(sources.map((source) => source.get('url'))));
}

export function readPyproject(file: SourceFile): Declarations {
  const root = readToml(file);
  const project = root.get('project');
  const [poetry, uv] = [root.get('tool').get('poetry'), root.get('tool').get('uv')];
  const lists = [project.get('dependencies'), ...project.get('optional-dependencies').members()];
  const name = project.get('name').text ?? poetry.get('name').text;
  return {
    dependencies: [
      ...requirementsIn('project', lists),
      ...requirementsIn('dependency-groups', root.get('dependency-groups').members()),
      ...requirementsIn('tool.uv', [uv.get('dev-dependencies')]),
      // Beside `project.dependencies`, Poetry's own table only adds details to them.
      ...poetryDependencies(poetry, project.get('dependencies').kind === 'list'),
    ],
    members: workspacePatterns('pyproject.toml', root),
    exempt: ['python', pythonName(name ?? '')],
    registries: [...uvIndexes(uv), ...sourcesIn(poetry)],
  };
}

export function readUvSettings(file: SourceFile): Declarations {
  return { registries: uvIndexes(readToml(file)) };
}

export function readPipfile(file: SourceFile): Declarations {
  const root = readToml(file);
  const categories = root.members().filter(({ name }) => !PIPFILE_SETTINGS.has(name));
  return {
    dependencies: categories.flatMap((category) =>
      category
        .members()
        .filter((node) => !node.text?.includes(';') && node.members().every(({ name }) => PLAIN_PIPFILE_KEYS.has(name)))
        .map((node) => dependency(node.name.split('[', 1)[0] ?? '', category.name, node)),
    ),
    exempt: NEVER_LOCKED_BY_PIPENV,
    registries: sourcesIn(root),
  };
}
