import type { SourceFile } from '../../../core/source-file.js';
import type { DataNode } from '../../../syntax/data/node.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import type { Dependency } from '../contents.js';
import { filled } from '../fields.js';
import { readToml } from '../syntax/toml.js';
import { type Declarations, registries } from './declarations.js';

const SECTIONS = ['dependencies', 'dev-dependencies', 'build-dependencies', 'dev_dependencies', 'build_dependencies'];

/** The name is the one that the code uses, and the specifier is the crate's own, or `catalog:` if it is inherited. */
function dependenciesOf(table: DataNode): Dependency[] {
  return SECTIONS.flatMap((section) =>
    table
      .get(section)
      .members()
      .map((node) => {
        const specifier = node.get('workspace').text === 'true' ? 'catalog:' : (node.get('package').text ?? node.name);
        return { name: node.name, specifier, section, key: node.key, value: node };
      }),
  );
}

export function readManifest(file: SourceFile): Declarations {
  const root = readToml(file);
  return {
    dependencies: [root, ...root.get('target').members()].flatMap(dependenciesOf),
    members: workspacePatterns('Cargo.toml', root),
    catalog: dependenciesOf(root.get('workspace')),
  };
}

export function readConfig(file: SourceFile): Declarations {
  const root = readToml(file);
  const urls = (table: string, field: string) =>
    root
      .get(table)
      .members()
      .map((node) => filled(node.get(field)));
  return { registries: registries('named', [...urls('registries', 'index'), ...urls('source', 'registry')]) };
}
