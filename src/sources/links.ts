import { folderPrefix, parentFolder } from '../core/paths.js';

/** As many as Linux follows. */
const MAX_LINKS_IN_PATH = 40;
export const MAX_LINK_BYTES = 4096;

/**
 * Resolves a path as a file system would, but by names alone, so that a folder, the index and a commit all agree and
 * nothing outside is touched. It yields each step, and is sent that step's target if it is a link. The result is
 * undefined for a path that loops or leaves the root.
 */
export function* resolution(path: string): Generator<string, string | undefined, string | undefined> {
  const ahead = path.split('/').reverse();
  let [reached, links] = ['', 0];
  for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
    if (name === '' || name === '.') continue;
    if (name === '.git' || (name === '..' && reached === '')) return undefined;
    const next = name === '..' ? parentFolder(reached) : folderPrefix(reached) + name;
    const target = name === '..' ? undefined : yield next;
    if (target === undefined) reached = next;
    else if (/^(?:\/|[a-z]:)/i.test(target) || ++links > MAX_LINKS_IN_PATH) return undefined;
    else ahead.push(...target.split('/').reverse());
  }
  return reached;
}

/** The same, for links that must be read on the way. */
export async function realPath(
  path: string,
  readLink: (path: string) => string | undefined | Promise<string | undefined>,
): Promise<string | undefined> {
  const steps = resolution(path);
  let step = steps.next();
  while (!step.done) step = steps.next(await readLink(step.value));
  return step.value;
}
