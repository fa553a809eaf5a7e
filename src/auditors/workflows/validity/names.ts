/** How the validity rules treat a name that they do not know, and a file that GitHub never reads. */
import { distance } from 'fastest-levenshtein';
import { memoize } from '../../../core/collections.js';
import { resolveFrom } from '../../../core/paths.js';
import type { Hit } from '../../../core/rule.js';
import { didYouMean } from '../../../core/wording.js';
import { isOutsideProduct, pathRole } from '../../../knowledge/path-roles.js';
import type { Definition } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';

/** Among more names than this none is suggested, so that the cost of many mistakes stays linear. */
const MAX_CANDIDATES = 200;
const MAX_NAME_LENGTH = 100;

export function suggestName(typed: string, names: ReadonlyMap<string, unknown>): string | undefined {
  return names.size > MAX_CANDIDATES ? undefined : didYouMean(typed, names.keys());
}

const simplify = (name: string) => name.toLowerCase().replace(/[-_ ]/g, '');
const sortLetters = (name: string) => name.split('').sort().join('');
const dropDigits = (name: string) => name.replace(/\d/g, '');

/**
 * Whether a name is so close to a known one that it is a slip, and not something that GitHub has added since the
 * schema was published. Another number, as in `node26`, is no slip.
 */
export function isNearMiss(typed: string, names: Iterable<string>): boolean {
  if (typed.length > MAX_NAME_LENGTH) return false;
  const simple = simplify(typed);
  return [...names].map(simplify).some((name) => {
    if (name !== simple && dropDigits(name) === dropDigits(simple)) return false;
    // Two swapped letters count as two edits.
    const allowsTwo = Math.min(name.length, simple.length) > 5 || sortLetters(name) === sortLetters(simple);
    return distance(name, simple) <= (allowsTwo ? 2 : 1);
  });
}

const listUsedFolders = memoize(
  ({ references }: WorkflowProject) => new Set(references.map(({ uses }) => uses.kind === 'local' && uses.path)),
);

/** An action among tests, samples or copied code that nothing here uses. It may be broken on purpose. */
export function isUnusedFixture(project: WorkflowProject, path: string): boolean {
  if (!path.includes('/') || /^\.github\/(?:workflows\/|actions\/[^/]+\/)?[^/]+$/.test(path)) return false;
  return isOutsideProduct(pathRole(path)) && !listUsedFolders(project).has(resolveFrom('', `${path}/..`));
}

/** Runs a check on each workflow and action. What it finds in a fixture is info. */
export function* checkEach(project: WorkflowProject, check: (definition: Definition) => Iterable<Hit>): Generator<Hit> {
  for (const definition of project.definitions) {
    for (const hit of check(definition)) {
      yield isUnusedFixture(project, definition.root.source.path) ? { ...hit, severity: 'info' } : hit;
    }
  }
}
