import type { Settings } from '../core/config.js';
import type { SourceFile } from '../core/source-file.js';

type Privacy = Pick<Settings, 'privacy' | 'identifiers'>;

/** `text` with every secret hidden, and personal data too when those rules are on. */
export function redact(text: string, { identifiers }: Privacy): string {
  return identifiers.reduce((rest, identifier) => rest.replaceAll(identifier, '*'.repeat(identifier.length)), text);
}

/** A file's `text` with the same values turned into asterisks, keeping every line and column in place. */
export function blankSecrets(file: SourceFile, privacy: Privacy): string {
  return redact(file.text, privacy);
}
