import type { SourceFile } from '../../../core/source-file.js';
import { parseJsonData } from '../../../syntax/data/json.js';
import { objectRootOf } from '../fault.js';
import { allFilled, dependenciesIn } from '../fields.js';
import { type Declarations, registries } from './declarations.js';

export function read(file: SourceFile): Declarations {
  const root = objectRootOf(parseJsonData(file));
  const lowerCased = (sections: readonly string[]) =>
    dependenciesIn(root, sections).map((entry) => ({ ...entry, name: entry.name.toLowerCase() }));
  const repositories = [...root.get('repositories').items(), ...root.get('repositories').members()];
  return {
    // A name with no vendor is part of the platform, such as `php` or `ext-json`.
    dependencies: lowerCased(['require', 'require-dev']).filter(({ name }) => name.includes('/')),
    exempt: lowerCased(['provide', 'replace']).map(({ name }) => name),
    registries: registries('named', allFilled(repositories.map((repository) => repository.get('url')))),
  };
}
