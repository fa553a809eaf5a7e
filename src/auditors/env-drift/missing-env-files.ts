import type { Repository } from '../../core/auditor.js';
import { baseName, parentFolder, resolveFrom } from '../../core/paths.js';
import type { EnvFileReference } from './compose.js';
import { stemOf, stemsTemplatedBy } from './file-kinds.js';

/** Interpolated, in a home folder or on a drive: only the machine that runs Compose can tell. */
const NOT_A_REPOSITORY_PATH = /\$|\{\{|^~|^[a-z]:/i;
/** Portainer writes this file from the variables that are typed into it. */
const SUPPLIED_BY_HOST = 'stack.env';

function templatedStems({ files }: Repository): Set<string> {
  return new Set(
    files.flatMap(({ path }) => stemsTemplatedBy(baseName(path)).map((stem) => `${parentFolder(path)}/${stem}`)),
  );
}

/** The references to files that are absent with no sign, in `.gitignore` or by a template, that users make them. */
export async function missingEnvFiles(
  references: readonly EnvFileReference[],
  repository: Repository,
): Promise<EnvFileReference[]> {
  const missing: EnvFileReference[] = [];
  let templated: Set<string> | undefined;
  for (const reference of references) {
    if (NOT_A_REPOSITORY_PATH.test(reference.path) || baseName(reference.path) === SUPPLIED_BY_HOST) continue;
    const path = resolveFrom(parentFolder(reference.at.file), reference.path.replaceAll('\\', '/'));
    if (!path || repository.has(path) || (await repository.isGitIgnored(path))) continue;
    templated ??= templatedStems(repository);
    if (!templated.has(`${parentFolder(path)}/${stemOf(baseName(path))}`)) missing.push(reference);
  }
  return missing;
}
