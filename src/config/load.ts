import type { Config } from '../core/config.js';
import { baseName, folderPrefix, foldersUpFrom } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import type { PolicyReader } from '../sources/source.js';
import { rebasePatterns } from '../syntax/gitignore.js';
import type { LoadCatalog, WrittenPolicy } from './schema.js';

export interface FoundConfig {
  readonly file: SourceFile;
  readonly keys: Partial<Config>;
}

export const CONFIG_FILE = '.ciguardrc.json';

/** zod is the heaviest part of start-up, and most repositories have no file to validate. */
export async function loadValidator() {
  return { ...(await import('./document.js')), ...(await import('./schema.js')) };
}

export async function parseConfigFile(file: SourceFile, loadCatalog: LoadCatalog): Promise<FoundConfig | undefined> {
  const isManifest = baseName(file.path) === 'package.json';
  if (isManifest && !file.bytes.includes('"ciguard"')) return undefined;
  const { jsonDocument, manifestDocument, parseSettings } = await loadValidator();
  const document = isManifest ? manifestDocument(file) : jsonDocument(file);
  return document && { file, keys: await parseSettings(document, 'config', loadCatalog) };
}

export async function parseOrganisationPolicy(file: SourceFile, loadCatalog: LoadCatalog): Promise<WrittenPolicy> {
  const { jsonDocument, parseSettings } = await loadValidator();
  return parseSettings(jsonDocument(file), 'policy', loadCatalog);
}

export async function parseCallerConfig(config: unknown, loadCatalog: LoadCatalog): Promise<Partial<Config>> {
  if (config === undefined) return {};
  const { objectDocument, parseSettings } = await loadValidator();
  return parseSettings(objectDocument('config', config), 'config', loadCatalog);
}

/** Patterns are written relative to the config's folder, but are matched from the scan root, `subfolder` below it. */
function rebaseConfig(keys: Partial<Config>, subfolder: string): Partial<Config> {
  const { ignore, secretIgnore, overrides } = keys;
  return {
    ...keys,
    ...(ignore && { ignore: rebasePatterns(ignore, subfolder) }),
    ...(secretIgnore && { secretIgnore: rebasePatterns(secretIgnore, subfolder) }),
    ...(overrides && { overrides: overrides.map((one) => ({ ...one, paths: rebasePatterns(one.paths, subfolder) })) }),
  };
}

/** The config in the scan root, or in the nearest folder above it in the repository. */
export async function findConfig(files: PolicyReader, loadCatalog: LoadCatalog): Promise<FoundConfig | undefined> {
  for (const folder of foldersUpFrom(files.prefix)) {
    const prefix = folderPrefix(folder);
    for (const name of [CONFIG_FILE, 'package.json']) {
      const file = await files.read(prefix + name);
      const found = file && (await parseConfigFile(file, loadCatalog));
      if (found) return { file, keys: rebaseConfig(found.keys, files.prefix.slice(prefix.length)) };
    }
  }
  return undefined;
}
