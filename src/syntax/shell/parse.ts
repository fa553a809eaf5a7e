import { getOrCreate } from '../../core/collections.js';
import type { Range } from '../../core/source-file.js';
import { parseBash } from './bash.js';
import { parsePowerShell } from './powershell.js';
import { maskHoles, type ShellScript } from './tree.js';

export type ShellDialect = 'bash' | 'powershell';

const MAX_LENGTH = 250_000;
const MAX_REMEMBERED = 1000;

/** Workflows that were copied from each other share most of their scripts. */
const parsedTexts = new Map<string, ShellScript>();

/** Reads as much as it can and never fails. `holes`, in order, are ranges that get replaced before the shell starts. */
export function parseShell(text: string, dialect: ShellDialect, holes: readonly Range[]): ShellScript {
  if (text.length > MAX_LENGTH) {
    return { ...parseShell('', dialect, []), pastLimit: `longer than the limit of ${MAX_LENGTH} characters` };
  }
  const masked = maskHoles(text, holes);
  if (parsedTexts.size >= MAX_REMEMBERED) parsedTexts.clear();
  return getOrCreate(parsedTexts, dialect + masked, () =>
    dialect === 'bash' ? parseBash(masked) : parsePowerShell(masked),
  );
}
