import { parseBash } from './bash.js';
import { maskHoles } from './builder.js';
import { parsePowerShell } from './powershell.js';
import type { Range, ShellScript } from './tree.js';

export type ShellDialect = 'bash' | 'powershell';

/** Reads as much as it can and never fails. `holes`, in order, are ranges that get replaced before the shell starts. */
export function parseShell(text: string, dialect: ShellDialect, holes: readonly Range[]): ShellScript {
  const masked = maskHoles(text, holes);
  return dialect === 'bash' ? parseBash(masked) : parsePowerShell(masked);
}
