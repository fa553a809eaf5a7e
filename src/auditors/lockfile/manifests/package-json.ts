import type { SourceFile } from '../../../core/source-file.js';
import { parseJsonData } from '../../../syntax/data/json.js';
import { workspacePatterns } from '../../../syntax/workspaces.js';
import { objectRootOf } from '../fault.js';
import { ALL_SECTIONS, dependenciesIn, filled } from '../fields.js';
import type { Declarations } from './declarations.js';
import { readCatalogs, readOverrides } from './overrides.js';

export function read(file: SourceFile): Declarations {
  const root = objectRootOf(parseJsonData(file));
  const pnpm = root.get('pnpm');
  return {
    name: root.get('name').text,
    // `//` is the customary key for a comment.
    dependencies: dependenciesIn(root, ALL_SECTIONS).filter(({ name }) => !name.startsWith('//')),
    members: workspacePatterns('package.json', root),
    ...readOverrides(
      [root.get('overrides'), root.get('resolutions'), pnpm.get('overrides')],
      pnpm.get('packageExtensions'),
    ),
    catalog: [root, root.get('workspaces')].flatMap(readCatalogs),
    packageManager: filled(root.get('packageManager')),
  };
}
