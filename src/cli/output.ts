import { THRESHOLDS } from '../core/severity.js';
import { printToStderr } from '../io/standard-streams.js';
import { writeFile } from '../io/write-file.js';
import { print } from './terminal.js';

export const OUTPUT_FLAGS = {
  output: { value: 'FILE', short: 'o', description: 'Write the report there, and only the totals here' },
  'fail-on': { choices: THRESHOLDS, value: 'LEVEL', description: 'Exit 1 on a finding this bad (default error)' },
} as const;

export async function deliver(text: string, file: string | undefined, totals: string | undefined): Promise<void> {
  if (file === undefined) return print(text);
  writeFile(file, text);
  if (totals) printToStderr(`${totals}\n`);
}
