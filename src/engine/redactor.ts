import { getOrCreate } from '../core/collections.js';
import type { Settings } from '../core/config.js';
import type { SourceFile } from '../core/source-file.js';
import { blankSecrets, redact } from '../detect/redact.js';

type Privacy = Pick<Settings, 'privacy' | 'identifiers'>;

const CREDENTIALS_ONLY: Privacy = { privacy: false, identifiers: [] };

/** For text that is written outside a report, such as an error message. */
export function redactCredentials(text: string): string {
  return redact(text, CREDENTIALS_ONLY);
}

/** Every string that comes from a repository leaves the engine through here. */
export class Redactor {
  readonly #privacy: Privacy;
  readonly #texts = new Map<string, string>();
  readonly #paths = new Map<string, string>();
  readonly #lines = new WeakMap<SourceFile, readonly string[]>();

  constructor(privacy: Privacy) {
    this.#privacy = privacy;
  }

  text(text: string): string {
    return getOrCreate(this.#texts, text, () => redact(text, this.#privacy));
  }

  /** A path loses a credential but keeps personal data, without which its file could not be found. */
  path(path: string): string {
    return getOrCreate(this.#paths, path, () => redactCredentials(path));
  }

  /** A file's lines, with every column still in its place. */
  lines(file: SourceFile): readonly string[] {
    return getOrCreate(this.#lines, file, () => blankSecrets(file, this.#privacy).split('\n'));
  }
}
