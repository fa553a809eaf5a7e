import type { SourceFile } from '../../../core/source-file.js';
import type { DataNode } from '../../../syntax/data/node.js';
import { parseYamlData } from '../../../syntax/data/yaml.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import { rootOf } from '../fault.js';
import { filled, rewritten } from '../fields.js';
import { asScope, type Declarations, registries } from './declarations.js';
import { readCatalogs, readOverrides } from './overrides.js';

export function readPnpmWorkspace(file: SourceFile): Declarations {
  const root = rootOf(parseYamlData(file));
  const byScope = root.get('registries').members();
  return {
    members: workspacePatterns('pnpm-workspace.yaml', root),
    ...readOverrides([root.get('overrides')], root.get('packageExtensions')),
    catalog: readCatalogs(root),
    registries: [
      ...registries('default', [filled(root.get('registry'))]),
      ...byScope.flatMap((node) => registries(node.name, [filled(node)])),
    ],
    separateLockfiles: root.get('sharedWorkspaceLockfile').text === 'false',
  };
}

/** Of `${VARIABLE:-fallback}` only the fallback can be known. */
function serverOf(settings: DataNode) {
  const server = settings.get('npmRegistryServer');
  const fallback = /^\$\{\w+:?-([^}]*)\}$/.exec(server.text ?? '')?.[1];
  return fallback === undefined ? filled(server) : rewritten(server, fallback);
}

export function readYarnrcYml(file: SourceFile): Declarations {
  const root = rootOf(parseYamlData(file));
  const scopes = root.get('npmScopes').members();
  return {
    catalog: readCatalogs(root),
    registries: [
      ...registries('default', [serverOf(root)]),
      ...scopes.flatMap((scope) => registries(asScope(scope.name), [serverOf(scope)])),
    ],
  };
}
