import { isUtf8 } from 'node:buffer';
import { decodeFileName } from '../../core/paths.js';

/** Splits the output of a git command run with `-z`. */
export function splitOnNul(output: Buffer): string[] {
  const fields = isUtf8(output)
    ? output.toString().split('\0')
    : output
        .toString('latin1')
        .split('\0')
        .map((field) => decodeFileName(Buffer.from(field, 'latin1')));
  return fields.slice(0, -1);
}
