import { LimitError } from '../../../core/errors.js';
import type { GitHubFacts } from '../../../core/github-facts.js';
import { SourceFile, YAML_FILE } from '../../../core/source-file.js';
import { yamlAt, yamlScalar } from '../../../syntax/yaml/tree.js';
import { type Definition, unitsOf } from '../model/definitions.js';
import { parseFile } from '../model/read.js';
import { isMovable, readUses, type RemoteUses } from '../model/uses.js';

function movableIn(definition: Definition): string[] {
  const image = yamlScalar(yamlAt(definition.root, 'runs', 'image'));
  const used = unitsOf(definition).flatMap(({ uses }) => uses ?? []);
  if (image?.text.startsWith('docker://')) used.push(readUses(image));
  return [...new Set(used.filter(isMovable).map(({ at }) => at.text))];
}

/** What an action or a reusable workflow uses, at one commit, by a name that can be moved. */
export async function movableDependencies(github: GitHubFacts, uses: RemoteUses, commit: string): Promise<string[]> {
  const folders = uses.written
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .slice(2);
  const isWorkflow = YAML_FILE.test(folders.at(-1) ?? '');
  const paths = isWorkflow ? [folders] : ['action.yml', 'action.yaml'].map((name) => [...folders, name]);
  for (const path of paths) {
    const text = await github.file(uses.repository, commit, path.join('/'));
    if (text === undefined) return [];
    if (text === null) continue;
    try {
      const { definition } =
        parseFile(new SourceFile(isWorkflow ? '.github/workflows/called.yml' : 'action.yml', text)) ?? {};
      if (definition) return movableIn(definition);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
    }
    github.skip(uses.name, 'The definition could not be parsed.');
    break;
  }
  return [];
}
