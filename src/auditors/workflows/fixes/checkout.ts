import { decline, type Declined, type Fix } from '../../../core/rule.js';
import { type Step, writtenInput } from '../model/definitions.js';
import { addUnder } from './edits.js';

const INPUT = 'persist-credentials';

/** Unsafe, since a later script may fetch or push with the token in a way that cannot be seen. */
export function forgetTokenFix(checkout: Step): Fix | Declined {
  if (writtenInput(checkout, INPUT)) return decline(`The step sets ${INPUT} on purpose.`);
  const edit = addUnder(checkout.node, 'with', [[INPUT, 'false']], { name: 'uses', below: true });
  if (!edit) return decline('The step’s `with` is an expression, or is shared through an anchor.');
  return { title: `Set ${INPUT}: false`, edits: [edit], unsafe: true };
}
