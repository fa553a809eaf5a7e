import { checkCount } from '../../core/errors.js';
import type { SourceFile } from '../../core/source-file.js';

/** Of an env file, a Compose file or a Dockerfile. People write these, and the largest have some tens of kilobytes. */
const MAX_SETTINGS_BYTES = 1024 * 1024;
const MAX_VARIABLES = 10_000;

export function checkSettingsSize({ bytes }: SourceFile): void {
  checkCount(bytes.length, MAX_SETTINGS_BYTES, 'byte');
}

/** `count` is of all that one file sets, reads or gets wrong, each of which can be a finding. */
export function checkVariables(count: number): void {
  checkCount(count, MAX_VARIABLES, 'mention of an environment variable', 'mentions of environment variables');
}
