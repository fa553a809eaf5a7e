import { describeError, UsageError } from '../core/errors.js';
import { redactCredentials } from './redactor.js';

/** The one sentence that a front end shows when it could not do its work. */
export function explainFailure(error: unknown): string {
  const cause = describeError(error);
  return redactCredentials(error instanceof UsageError ? cause : `Unexpected failure: ${cause}`);
}
