/** The repository's own shell scripts. The analysis does no I/O, so a workflow asks for a script and is run again once that is read. */
import type { Repository } from '../../../core/auditor.js';
import { baseName } from '../../../core/paths.js';
import type { ScalarNode } from '../../../syntax/document.js';

/** A script can call another, or write the text that reaches another, so each round may ask for more. */
export const MAX_READ_ROUNDS = 8;

const SHELL_SHEBANG = /^#![^\n]{0,99}\b(?:ba|z|da|k|a)?sh\b/;

/** Generated launchers, which quote their arguments for `eval` in a way that the analysis cannot verify. */
const BUILD_WRAPPER = /^(?:gradlew|mvnw)$/;

export class ScriptFiles {
  readonly #repository: Pick<Repository, 'has' | 'read'>;
  readonly #scripts = new Map<string, ScalarNode | undefined>();
  readonly #wanted = new Set<string>();
  #rounds = 0;

  constructor(repository: Pick<Repository, 'has' | 'read'>) {
    this.#repository = repository;
  }

  /** The script as one scalar, or why there is none. With `isGivenToShell`, its name and first line do not matter. */
  find(path: string, isGivenToShell: boolean): ScalarNode | 'absent' | 'unread' | 'past limit' {
    const name = baseName(path);
    const isShell = isGivenToShell || /\.(?:ba)?sh$/.test(name);
    if (BUILD_WRAPPER.test(name) || (!isShell && name.includes('.')) || !this.#repository.has(path)) return 'absent';
    if (this.#scripts.has(path)) {
      const script = this.#scripts.get(path);
      if (!script) return isShell ? 'unread' : 'absent';
      return isShell || SHELL_SHEBANG.test(script.text) ? script : 'absent';
    }
    if (this.#rounds === MAX_READ_ROUNDS) return 'past limit';
    this.#wanted.add(path);
    return 'unread';
  }

  /** Starts on another workflow or action. */
  renew(): void {
    this.#wanted.clear();
    this.#rounds = 0;
  }

  /** Reads the scripts that were asked for. Returns whether there were any. */
  async readWanted(): Promise<boolean> {
    if (this.#wanted.size === 0) return false;
    for (const path of this.#wanted) {
      const source = await this.#repository.read(path);
      const { text = '' } = source ?? {};
      this.#scripts.set(path, source && { kind: 'scalar', style: 'plain', source, text, start: 0, end: text.length });
    }
    this.#wanted.clear();
    this.#rounds++;
    return true;
  }
}
