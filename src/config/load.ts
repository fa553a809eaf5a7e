import type { Config } from '../core/config.js';
import { baseName, folderPrefix, foldersUpFrom } from '../core/paths.js';
import type { SourceFile } from '../core/source-file.js';
import { rebasePatterns } from '../syntax/gitignore.js';
import type { LoadCatalog } from './schema.js';

/** The part of a source that holds policy; `prefix` is the scan root's path, and `read` starts at the same top. */
export interface PolicyFiles {
  readonly prefix: string;
  read(path: string): Promise<SourceFile | undefined>;
}

export interface FoundConfig {
  readonly file: SourceFile;
  readonly keys: Partial<Config>;
}

const CONFIG_FILE = '.ciguardrc.json';

/** The validator is the heaviest part of start-up, and most repositories have no config. */
export const loadParser = () => import('./schema.js');

export async function parseConfigFile(file: SourceFile, loadCatalog: LoadCatalog): Promise<FoundConfig | undefined> {
  const isManifest = baseName(file.path) === 'package.json';
  if (isManifest && !file.bytes.includes('"ciguard"')) return undefined;
  const { jsonDocument, manifestDocument, parseSettings } = await loadParser();
  const document = isManifest ? manifestDocument(file) : jsonDocument(file);
  return document && { file, keys: await parseSettings(document, 'config', loadCatalog) };
}

/** Patterns are written from the config's folder, and are matched from the scan root. */
function seenFrom(subfolder: string, keys: Partial<Config>): Partial<Config> {
  const { ignore, secretIgnore, overrides } = keys;
  return {
    ...keys,
    ...(ignore && { ignore: rebasePatterns(ignore, subfolder) }),
    ...(secretIgnore && { secretIgnore: rebasePatterns(secretIgnore, subfolder) }),
    ...(overrides && { overrides: overrides.map((one) => ({ ...one, paths: rebasePatterns(one.paths, subfolder) })) }),
  };
}

/** The config in the scan root, or in the nearest folder above it in the repository. */
export async function findConfig(files: PolicyFiles, loadCatalog: LoadCatalog): Promise<FoundConfig | undefined> {
  for (const folder of foldersUpFrom(files.prefix)) {
    const lead = folderPrefix(folder);
    for (const name of [CONFIG_FILE, 'package.json']) {
      const file = await files.read(lead + name);
      const found = file && (await parseConfigFile(file, loadCatalog));
      if (found) return { file, keys: seenFrom(files.prefix.slice(lead.length), found.keys) };
    }
  }
  return undefined;
}
