import { getOrCreate } from '../../core/collections.js';
import type { Settings } from '../../core/config.js';
import { describeError, UsageError } from '../../core/errors.js';
import { SourceFile } from '../../core/source-file.js';
import { truncate } from '../../core/wording.js';
import { looksRandom, STRICTNESS } from '../../knowledge/credentials/randomness.js';
import { pathRole } from '../../knowledge/path-roles.js';
import {
  blankSecrets,
  isWorthHiding,
  KnownSecrets,
  listSecrets,
  redact,
  redactEagerly,
} from '../../knowledge/redact.js';
import type { Entry, Source } from '../../sources/source.js';
import type { LocatedHit } from '../check/hit.js';
import { isAboutSecrets } from '../filter/suppressions.js';
import type { ScanResult } from '../pipeline.js';
import { auditorSettings, type Plan } from '../plan.js';

type Privacy = Pick<Settings, 'privacy' | 'identifiers'>;

const CREDENTIALS_ONLY: Privacy = { privacy: false, identifiers: [] };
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
  readonly #privacy: Privacy;
  readonly #known: KnownSecrets;
  readonly #knownInPaths: KnownSecrets;
  readonly #texts = new Map<string, string>();
  readonly #paths = new Map<string, string>();
  readonly #lines = new WeakMap<SourceFile, readonly string[]>();

  /** Each of `secrets` is hidden wherever it appears. */
  constructor(privacy: Privacy, secrets: Iterable<string> = []) {
    const values = [...new Set(secrets)].filter(isWorthHiding);
    this.#privacy = privacy;
    this.#known = new KnownSecrets(values);
    this.#knownInPaths = new KnownSecrets(
      values.filter((one) => one.length >= MIN_IN_PATH && looksRandom(one, STRICTNESS.high)),
    );
  }

  text(text: string): string {
    return getOrCreate(this.#texts, text, () => redactEagerly(text, this.#privacy, this.#known));
  }

  /** Hides only what is surely a credential, since the reader needs the path to find the file. */
  path(path: string): string {
    return getOrCreate(this.#paths, path, () => redact(path, CREDENTIALS_ONLY, this.#knownInPaths));
  }

  /** A file's lines, with every column still in its place. */
  lines(file: SourceFile): readonly string[] {
    return getOrCreate(this.#lines, file, () => blankSecrets(file, this.#privacy, this.#known).split('\n'));
  }
}

const mentionedFiles = (hits: readonly LocatedHit[]) =>
  new Set(hits.flatMap(({ at, related }) => [at, ...related].map(({ file }) => file)));

/** Reads from the source, not the `FileSet`, since an unreadable file is not a finding here. */
async function* readSecrets(source: Source, isWanted: (entry: Entry) => boolean, maxBytes: number) {
  for (const entry of source.entries) {
    const content = !entry.kind && isWanted(entry) ? await source.read(entry, maxBytes) : undefined;
    if (content?.kind === 'text') yield listSecrets(new SourceFile(entry.path, content.bytes));
  }
}

/**
 * Knows every value that the run found. The secret rules may be off, or kept from a file, so it also learns those of
 * each file that a finding may quote and of each file that holds a deployment's settings.
 */
export async function createRedactor(result: ScanResult, plan: Plan): Promise<Redactor> {
  const { counted, existing, ignored, fixed } = result;
  const { head, base, policy } = plan;
  const now = [...counted, ...existing, ...ignored.keys()];
  const quoting = (hits: readonly LocatedHit[]) => hits.filter((one) => !isAboutSecrets(one));
  const [inHead, inBase] = [mentionedFiles(quoting(now)), mentionedFiles(quoting(fixed))];
  const found = [result.secrets];
  const { maxFileBytes } = policy.unlocked.values;
  for (const [source, quoted] of [
    [head, inHead],
    [base?.source, inBase],
  ] as const) {
    if (!source || quoted.size === 0) continue;
    const isWanted = ({ path }: Entry) => quoted.has(path) || pathRole(path).role === 'deployment';
    for await (const values of readSecrets(source, isWanted, maxFileBytes)) found.push(values);
  }
  return new Redactor(auditorSettings(policy.unlocked, plan), found.flat());
}

/** A library's message may quote the whole of its input. */
const MAX_UNEXPECTED = 500;

/** The one sentence that a front end shows when it could not do its work. */
export function explainFailure(error: unknown): string {
  const cause = redactMessage(describeError(error));
  return error instanceof UsageError ? cause : `Unexpected failure: ${truncate(cause, MAX_UNEXPECTED)}`;
}
