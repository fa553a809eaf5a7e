import { getOrCreate } from '../../core/collections.js';
import { describeError, UsageError } from '../../core/errors.js';
import { SourceFile } from '../../core/source-file.js';
import { truncate } from '../../core/wording.js';
import { looksRandom, STRICTNESS } from '../../knowledge/credentials/randomness.js';
import { isDeploymentPath } from '../../knowledge/path-roles.js';
import {
  blankSecrets,
  type Hidden,
  isWorthHiding,
  KnownSecrets,
  listSecrets,
  redact,
  redactEagerly,
} from '../../knowledge/redact.js';
import type { Source } from '../../sources/source.js';
import { listAllHits, type LocatedHit } from '../check/hit.js';
import { isAboutSecrets } from '../filter/suppressions.js';
import type { ScanResult } from '../pipeline.js';
import { auditorSettings, type Plan } from '../plan.js';

const CREDENTIALS_ONLY: Hidden = { privacy: false, identifiers: [] };
/** A shorter value may be a file's name by chance. */
const MIN_IN_PATH = 12;

/** For a path that is written outside a report. */
export function redactCredentials(path: string): string {
  return redact(path, CREDENTIALS_ONLY);
}

/** For an error message, which is written with no knowledge of what a run found. */
export function redactMessage(text: string): string {
  return redactEagerly(text, CREDENTIALS_ONLY);
}

/** Every string that comes from a repository leaves the engine through here. */
export class Redactor {
  readonly #privacy: Hidden;
  readonly #known: KnownSecrets;
  readonly #values: readonly string[];
  #knownInPaths: KnownSecrets | undefined;
  readonly #texts = new Map<string, string>();
  readonly #paths = new Map<string, string>();
  readonly #lines = new WeakMap<SourceFile, readonly string[]>();

  /** Each of `secrets` is hidden wherever it appears. */
  constructor(privacy: Hidden, secrets: Iterable<string>) {
    this.#values = [...new Set(secrets)].filter(isWorthHiding);
    this.#privacy = privacy;
    this.#known = new KnownSecrets(this.#values);
  }

  text(text: string): string {
    return getOrCreate(this.#texts, text, () => redactEagerly(text, this.#privacy, this.#known));
  }

  /** Hides only what is surely a credential, since the reader needs the path to find the file. */
  path(path: string): string {
    return getOrCreate(this.#paths, path, () => redact(path, CREDENTIALS_ONLY, this.#findKnownInPath(path)));
  }

  /** Judging every value is costly, and few paths hold one. */
  #findKnownInPath(path: string): KnownSecrets | undefined {
    if (this.#known.findRanges(path).length === 0) return undefined;
    return (this.#knownInPaths ??= new KnownSecrets(
      this.#values.filter((value) => value.length >= MIN_IN_PATH && looksRandom(value, STRICTNESS.high)),
    ));
  }

  /** A file's lines, with every column still in its place. */
  lines(file: SourceFile): readonly string[] {
    return getOrCreate(this.#lines, file, () => blankSecrets(file, this.#privacy, this.#known).split('\n'));
  }
}

/**
 * The secrets of each file that these hits may quote, and of each file that holds a deployment's settings. It reads the
 * source, not the `FileSet`, since an unreadable file is not a finding here.
 */
async function readQuotableSecrets(
  source: Source,
  hits: readonly LocatedHit[],
  { policy, customFormats }: Plan,
): Promise<string[]> {
  const places = hits
    .filter((hit) => !hit.quotesNothing && !isAboutSecrets(hit))
    .flatMap(({ at, related }) => [at, ...related]);
  const quoted = new Set(places.map(({ file }) => file));
  if (quoted.size === 0) return [];
  const secrets = [];
  for (const entry of source.entries) {
    if (entry.kind || !(quoted.has(entry.path) || isDeploymentPath(entry.path))) continue;
    const content = await source.read(entry, policy.unlocked.values.maxFileBytes);
    if (content.kind === 'text') secrets.push(listSecrets(new SourceFile(entry.path, content.bytes), customFormats));
  }
  return secrets.flat();
}

/** The secret rules may be off, or kept from a file, so the redactor learns more values than the scan found. */
export async function createRedactor(result: ScanResult, plan: Plan): Promise<Redactor> {
  const { unlocked } = plan.policy;
  const inHead = await readQuotableSecrets(plan.head, listAllHits(result), plan);
  const inBase = plan.base ? await readQuotableSecrets(plan.base.source, result.fixed, plan) : [];
  return new Redactor(auditorSettings(unlocked, plan), [...result.secrets, ...inHead, ...inBase]);
}

/** A library's message may quote the whole of its input. */
const MAX_UNEXPECTED = 500;

/** The one sentence that a front end shows when it could not do its work. */
export function explainFailure(error: unknown): string {
  const cause = redactMessage(describeError(error));
  return error instanceof UsageError ? cause : `Unexpected failure: ${truncate(cause, MAX_UNEXPECTED)}`;
}
