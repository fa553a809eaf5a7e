import { withoutNuls } from '../core/encoding.js';
import { bufferSource } from '../sources/memory.js';
import { annotate } from './annotate.js';
import { audit, type Audit } from './audit.js';
import { faultKeyOf, type Instance, withTwin } from './instance.js';
import type { Pass } from './passes.js';
import { Survey } from './survey.js';
import { Tree } from './tree.js';

export interface Search extends Pick<Audit, 'instances' | 'secrets'> {
  readonly problems: readonly Instance[];
}

/** The pass with the secrets auditor alone, or no auditor if that is not among its own. */
export function secretsPass(pass: Pass): Pass {
  return { ...pass, auditors: pass.auditors.filter(({ name }) => name === 'secrets') };
}

/** Searches texts, by path, that are not a tree's files as they stand. */
export async function searchTexts(texts: ReadonlyMap<string, Buffer>, pass: Pass): Promise<Search> {
  const own = secretsPass(pass);
  const tree = new Tree(bufferSource(texts), { maxBytes: pass.maxBytes });
  const { instances, secrets } = await audit(await Survey.of(tree, own), own);
  await annotate(tree, instances, own);
  return { instances, secrets, problems: tree.problems };
}

const keysOf = (one: Instance) => [
  `${one.at.file}\0${faultKeyOf(one)}`,
  `${one.at.file}\0${one.rule.id}:${one.at.line}:${one.at.column}`,
];

/**
 * Adds the secrets that show only when these files' NULs are dropped. No decoding reads a file that mixes UTF-8 with
 * UTF-16, as PowerShell's `>>` makes one, but a token is ASCII in both. A shell drops NULs too.
 */
export async function withSecretsBetweenNuls(found: Audit, tree: Tree, paths: Iterable<string>, pass: Pass) {
  const [instances, secrets] = [[...found.instances], [...found.secrets]];
  const known = new Set(instances.flatMap(withTwin).flatMap(keysOf));
  for (const path of secretsPass(pass).auditors.length > 0 ? paths : []) {
    const entry = tree.entry(path);
    const isSearched = entry && !entry.kind && (entry.tracked || pass.includeUntracked);
    const content = isSearched ? await tree.source.read(entry, tree.maxBytes) : undefined;
    if (content?.kind !== 'text') continue;
    const search = await searchTexts(new Map([[path, withoutNuls(content.bytes)]]), pass);
    for (const one of search.instances) if (!keysOf(one).some((key) => known.has(key))) instances.push(one);
    for (const secret of search.secrets) secrets.push(secret);
    for (const { at, message } of search.problems) tree.reportLimit(at, message);
  }
  return { ...found, instances, secrets };
}
