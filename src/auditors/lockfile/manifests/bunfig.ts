import type { SourceFile } from '../../../core/source-file.js';
import type { DataNode } from '../../../syntax/data/node.js';
import { filled } from '../fields.js';
import { readToml } from '../syntax/toml.js';
import { asScope, type Declarations, registries } from './declarations.js';

const urlOf = (registry: DataNode) => filled(registry) ?? filled(registry.get('url'));

export function read(file: SourceFile): Declarations {
  const install = readToml(file).get('install');
  const scopes = install.get('scopes').members();
  return {
    registries: [
      ...registries('default', [urlOf(install.get('registry'))]),
      ...scopes.flatMap((scope) => registries(asScope(scope.name), [urlOf(scope)])),
    ],
  };
}
