import { describeError, UsageError } from '../core/errors.js';
import { truncate } from '../core/wording.js';
import { redactMessage } from './redactor.js';

/** A library's message may quote the whole of its input. */
const MAX_UNEXPECTED = 500;

/** The one sentence that a front end shows when it could not do its work. */
export function explainFailure(error: unknown): string {
  const cause = redactMessage(describeError(error));
  return error instanceof UsageError ? cause : `Unexpected failure: ${truncate(cause, MAX_UNEXPECTED)}`;
}
