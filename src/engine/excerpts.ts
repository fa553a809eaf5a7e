import { groupBy } from '../core/collections.js';
import type { Location } from '../core/location.js';
import { type Excerpt, excerptKey } from '../core/report.js';
import type { Instance } from './instance.js';
import type { Redactor } from './redactor.js';
import type { Tree } from './tree.js';

const WIDTH = 140;
const LEAD_IN = 40;

/** Any line of an env file may hold a value that no pattern would recognise. */
export const ENV_FILE =
  /(?:^|\/)(?:\.env(?:[._-][^/]*)?|env[._-](?:example|sample|template|tpl|dist|defaults))$|\.env$/;

function excerptOf(line: string, { column }: Location): Excerpt {
  const start = line.length <= WIDTH ? 0 : Math.max(0, column - 1 - LEAD_IN);
  return { text: line.slice(start, start + WIDTH), column: start + 1 };
}

/** The lines for the code frames of `shown`. None that a confidential instance in `all` touches is among them. */
export async function excerptsFor(
  shown: readonly Instance[],
  all: readonly Instance[],
  tree: Tree,
  redactor: Redactor,
): Promise<Record<string, Excerpt>> {
  const guarded = groupBy(
    all.filter(({ rule, commit }) => rule.confidential && !commit).map(({ at }) => at),
    ({ file }) => file,
  );
  const places = shown
    .filter(({ rule, commit }) => !rule.confidential && !commit)
    .flatMap(({ at, related }): Location[] => [at, ...related]);
  const excerpts: Record<string, Excerpt> = {};
  for (const [path, inFile] of groupBy(places, ({ file }) => file)) {
    const file = ENV_FILE.test(path) ? undefined : await tree.read(path);
    const lines = file ? redactor.lines(file) : [];
    for (const at of inFile) {
      const line = lines[at.line - 1];
      const isGuarded = guarded.get(path)?.some((secret) => secret.line <= at.line && at.line <= secret.endLine);
      if (line && !isGuarded) excerpts[excerptKey({ ...at, file: redactor.path(path) })] = excerptOf(line, at);
    }
  }
  return excerpts;
}
