import * as core from '@actions/core';
import { UsageError } from '../core/errors.js';
import { type Threshold, THRESHOLDS } from '../core/severity.js';
import { joinWords } from '../core/wording.js';

export interface Inputs {
  readonly path: string;
  readonly failOn: Threshold;
  readonly auditors: readonly string[] | undefined;
  readonly scope: 'auto' | 'new' | 'all';
  readonly policy: string | undefined;
  readonly privacy: boolean | undefined;
  readonly identifiers: readonly string[];
  readonly comment: boolean;
  readonly suggest: boolean;
  readonly sarifFile: string | undefined;
  readonly reportFile: string | undefined;
  readonly uploadSarif: boolean;
  readonly online: boolean;
  readonly token: string;
}

/** An expression that yields nothing leaves an input empty, which must mean the same as leaving it out. */
const text = (name: string): string | undefined => core.getInput(name) || undefined;

function choice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
  const value = text(name);
  const chosen = choices.find((candidate) => candidate === value?.toLowerCase());
  if (chosen !== undefined || value === undefined) return chosen;
  throw new UsageError(`The input ${name} must be ${joinWords(choices, 'or')}, not "${value}".`);
}

function flag(name: string): boolean | undefined {
  const value = choice(name, ['true', 'false']);
  return value && value === 'true';
}

function list(name: string, separator: RegExp): string[] {
  return (text(name) ?? '')
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

export function readInputs(): Inputs {
  const auditors = list('auditors', /[\s,]/);
  return {
    path: text('path') ?? '.',
    failOn: choice('fail-on', THRESHOLDS) ?? 'error',
    auditors: auditors.length === 0 || auditors.join() === 'all' ? undefined : auditors,
    scope: choice('scope', ['auto', 'new', 'all']) ?? 'auto',
    policy: text('policy'),
    privacy: flag('privacy'),
    identifiers: list('identifiers', /\n/),
    comment: flag('comment') ?? false,
    suggest: flag('suggest') ?? false,
    sarifFile: text('sarif-file'),
    reportFile: text('report-file'),
    uploadSarif: flag('upload-sarif') ?? false,
    online: flag('online') ?? false,
    token: text('github-token') ?? '',
  };
}
