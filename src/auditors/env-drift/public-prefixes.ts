import type { Repository } from '../../core/auditor.js';
import { folderOf, nameOf } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { FolderSet } from './scopes.js';

const BUNDLER_PREFIX = /^(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_/;
const BARE_PREFIX = 'PUBLIC_';
const USES_BARE_PREFIX = /"(?:@sveltejs\/kit|astro)"\s*:\s*"(?!astro\b)/;

/** The prefix, if the name has one, that makes a bundler ship the variable to the client from this file. */
export type PublicPrefixOf = (name: string, path: string) => string | undefined;

function usesBarePrefix(manifest: SourceFile): boolean {
  return USES_BARE_PREFIX.test(manifest.text);
}

/** `PUBLIC_` means something only to SvelteKit and Astro, so manifests are read only if one of `names` has it. */
export async function publicPrefixes(names: readonly string[], repository: Repository): Promise<PublicPrefixOf> {
  const projects = new FolderSet();
  if (names.some((name) => name.startsWith(BARE_PREFIX))) {
    for (const { path } of repository.files) {
      if (nameOf(path) !== 'package.json') continue;
      if (await repository.derive(path, 'public-prefix', usesBarePrefix)) projects.add(folderOf(path));
    }
  }
  return (name, path) =>
    name.startsWith(BARE_PREFIX) && projects.isInLineWith(folderOf(path))
      ? BARE_PREFIX
      : BUNDLER_PREFIX.exec(name)?.[0];
}
