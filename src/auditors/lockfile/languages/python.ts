/** What uv, Poetry and Pipenv share: package names, and `pyproject.toml`, in which the first two have a table each. */
import type { Span } from '../../../core/source-file.js';
import { type DocumentNode, entriesAt, itemsAt, nodeAt, textAt, valuesAt } from '../../../syntax/document.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import { filledAt, filledInEach, tomlReader, toRegistries } from '../readers.js';
import type { Dependency, ManifestContents, ManifestFormat, PackageLanguage, RegistrySetting } from '../types.js';

export const PYTHON_PACKAGES: PackageLanguage = { name: 'Python', registry: 'pip' };

/** Keys that tie a Poetry dependency to an environment, which the project may not support at all. */
const CONDITIONS = ['python', 'markers', 'platform'];

/** Python treats case, `-`, `_` and `.` as alike. */
export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

export function pythonDependency(name: string, section: string, key: Span, value: Span): Dependency {
  return { name: pythonName(name), specifier: '', section, key, value };
}

/** Requirements such as `requests[socks]>=2`. One with a marker is left out of a lockfile that it cannot apply to. */
function readRequirements(section: string, lists: readonly (DocumentNode | undefined)[]): Dependency[] {
  return lists
    .flatMap((list) => itemsAt(list))
    .flatMap((item) => {
      const text = textAt(item) ?? '';
      const name = /^\s*([a-z\d][\w.-]*)\s*(?:$|[[(<>=!~@])/i.exec(text)?.[1];
      return name === undefined || text.includes(';') ? [] : pythonDependency(name, section, item, item);
    });
}

function readPoetryDependencies(poetry: DocumentNode | undefined, project: DocumentNode | undefined): Dependency[] {
  // Beside `project.dependencies`, Poetry's own table only adds details to them.
  const main = nodeAt(project, 'dependencies')?.kind === 'list' ? [] : entriesAt(poetry, 'dependencies');
  const grouped = valuesAt(poetry, 'group').flatMap((group) => entriesAt(group, 'dependencies'));
  return [...main, ...entriesAt(poetry, 'dev-dependencies'), ...grouped]
    .filter(({ value }) => value.kind !== 'list' && !CONDITIONS.some((key) => nodeAt(value, key)))
    .map(({ name, key, value }) => pythonDependency(name, 'tool.poetry', key, value));
}

/** From `tool.uv`, or the root of `uv.toml`. */
export function readUvIndexes(settings: DocumentNode | undefined): RegistrySetting[] {
  return [
    ...toRegistries('default', [filledAt(settings, 'index-url')]),
    ...toRegistries('named', filledInEach(itemsAt(settings, 'index'), 'url')),
    ...toRegistries('named', filledInEach(itemsAt(settings, 'extra-index-url'))),
  ];
}

/** The `[[source]]` tables of Poetry or of a Pipfile. */
export function readSourceTables(parent: DocumentNode | undefined): RegistrySetting[] {
  return toRegistries('named', filledInEach(itemsAt(parent, 'source'), 'url'));
}

function readPyproject(root: DocumentNode | undefined): ManifestContents {
  const project = nodeAt(root, 'project');
  const [poetry, uv] = [nodeAt(root, 'tool', 'poetry'), nodeAt(root, 'tool', 'uv')];
  return {
    dependencies: [
      ...readRequirements('project', [nodeAt(project, 'dependencies'), ...valuesAt(project, 'optional-dependencies')]),
      ...readRequirements('dependency-groups', valuesAt(root, 'dependency-groups')),
      ...readRequirements('tool.uv', [nodeAt(uv, 'dev-dependencies')]),
      ...readPoetryDependencies(poetry, project),
    ],
    members: workspacePatterns('pyproject.toml', root),
    exempt: ['python', pythonName(textAt(project, 'name') ?? textAt(poetry, 'name') ?? '')],
    registries: [...readUvIndexes(uv), ...readSourceTables(poetry)],
  };
}

export const PYPROJECT: ManifestFormat = { fileName: 'pyproject.toml', load: tomlReader(readPyproject) };
