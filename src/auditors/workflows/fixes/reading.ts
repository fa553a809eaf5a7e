import type { Declined } from '../../../core/rule.js';
import type { Interpolation } from '../../../syntax/expression.js';
import type { ScriptEdit } from './yaml-edits.js';

/** A `${{ }}` in a script, and the variable that is to take its place. */
export interface Hole {
  readonly interpolation: Interpolation;
  readonly index: number;
  readonly variable: string;
}

/** How a script reads the variable where the expression stood. Edits that two holes both need are equal. */
export type Reading = { readonly edits: readonly ScriptEdit[]; readonly unsafe?: boolean } | Declined;

export const replacing = ({ start, end }: { start: number; end: number }, text: string): ScriptEdit => ({
  start,
  end,
  text,
});

export const isJson = ({ interpolation }: Hole): boolean => /\btojson\s*\(/i.test(interpolation.text);

/** Branch names and addresses, in which a shell finds nothing to split. */
export const isOneWord = ({ interpolation }: Hole): boolean =>
  /^github\.(?:[\w.]+\.)?(?:head_ref|base_ref|ref|ref_name|label|head_branch|default_branch|email)$/i.test(
    interpolation.text,
  );

export const JSON_AS_SYNTAX =
  'The script reads the quotes and escapes of this JSON as its own syntax, which a variable would change.';
export const NO_SURE_PLACE =
  'The expression stands in a comment, in arithmetic or in a place that could not be classed.';
export const RUN_AS_CODE = 'The script goes on to run this text as code, so a variable would be no safer.';
