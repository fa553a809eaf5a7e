import type { Repository } from '../../../core/auditor.js';
import { foldersUpFrom, parentFolder } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import { parseJsonData } from '../../../syntax/data/json.js';

const SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies', 'bin'];

/** Packages that are run under another name than their own. */
const PROGRAMS = new Map([
  ['@angular/cli', 'ng'],
  ['@biomejs/biome', 'biome'],
  ['@dotenvx/dotenvx', 'dotenvx'],
  ['@playwright/test', 'playwright'],
  ['dotenv-cli', 'dotenv'],
  ['firebase-tools', 'firebase'],
]);

function namesIn(manifest: SourceFile): string[] {
  const { root } = parseJsonData(manifest);
  const names = SECTIONS.flatMap((section) => root.get(section).members()).map(({ name }) => name);
  const ownProgram = root.get('bin').kind === 'absent' ? undefined : root.get('name').text;
  return [...names, ...names.flatMap((name) => PROGRAMS.get(name) ?? []), ...(ownProgram ? [ownProgram] : [])];
}

/** What the manifests at and above a settings file install. */
export async function installedFor(path: string, repository: Repository): Promise<Set<string>> {
  const installed = new Set<string>();
  for (const folder of foldersUpFrom(parentFolder(path))) {
    const manifest = folder === '' ? 'package.json' : `${folder}/package.json`;
    for (const name of (await repository.derive(manifest, 'agent-installed', namesIn)) ?? []) installed.add(name);
  }
  return installed;
}
