import { withoutNuls } from '../../core/encoding.js';
import { bufferSource } from '../../sources/memory.js';
import { attachContext } from '../filter/suppressions.js';
import type { Pass } from '../plan.js';
import { FactStore } from '../read/facts.js';
import { FileSet } from '../read/file-set.js';
import { comparisonKey, type LocatedHit, withDuplicate } from './hit.js';
import { buildModels, type RuleResults, runRules } from './run-rules.js';

/** Runs the secret rules alone, on what is not a tree's plain text. */

export interface SecretSearch extends Pick<RuleResults, 'hits' | 'secrets'> {
  readonly problems: readonly LocatedHit[];
}

/** The pass with the secrets auditor alone, or no auditor if that is not among its own. */
export function secretsPass(pass: Pass): Pass {
  return { ...pass, auditors: pass.auditors.filter(({ name }) => name === 'secrets') };
}

export async function searchFiles(files: FileSet, pass: Pass): Promise<RuleResults> {
  const facts = await FactStore.collect(files, pass);
  const found = runRules(facts, pass, await buildModels(facts, pass));
  await attachContext(files, found.hits, pass);
  return found;
}

/** Runs the secret rules on a text that is not a file of a tree, such as a commit message. */
export async function searchText(path: string, bytes: Buffer, pass: Pass): Promise<SecretSearch> {
  const files = new FileSet(bufferSource(path, bytes), { maxBytes: pass.maxBytes });
  const { hits, secrets } = await searchFiles(files, secretsPass(pass));
  return { hits, secrets, problems: files.problems };
}

export const keyInFile = (hit: LocatedHit) => `${hit.at.file}\0${comparisonKey(hit)}`;
const placeKey = ({ rule, at }: LocatedHit) => `${at.file}\0${rule.id}:${at.line}:${at.column}`;

/**
 * Adds the secrets that appear only once these files' NUL bytes are dropped. PowerShell's `>>` appends UTF-16 to a
 * UTF-8 file. No decoder reads that mixture, but a token is ASCII in both parts. A shell ignores NULs too.
 */
export async function withSecretsBetweenNuls(found: RuleResults, files: FileSet, paths: Iterable<string>, pass: Pass) {
  const searched = secretsPass(pass).auditors.length > 0 ? [...paths] : [];
  if (searched.length === 0) return found;
  const [hits, secrets] = [[...found.hits], [...found.secrets]];
  const known = new Set(hits.flatMap(withDuplicate).flatMap((hit) => [keyInFile(hit), placeKey(hit)]));
  for (const path of searched) {
    const entry = files.entry(path);
    const isSearched = entry && !entry.kind && (entry.tracked || pass.includeUntracked);
    const content = isSearched ? await files.source.read(entry, files.maxBytes) : undefined;
    if (content?.kind !== 'text') continue;
    const search = await searchText(path, withoutNuls(content.bytes), pass);
    for (const hit of search.hits) if (!known.has(keyInFile(hit)) && !known.has(placeKey(hit))) hits.push(hit);
    for (const secret of search.secrets) secrets.push(secret);
    for (const { at, message } of search.problems) files.reportLimit(at, message);
  }
  return { ...found, hits, secrets };
}
