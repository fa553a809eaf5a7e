// What the runner gives the Action: the step's inputs, and the event that started the run.

import { existsSync, readFileSync } from 'node:fs';
import * as core from '@actions/core';
import { describeError, UsageError } from '../core/errors.js';
import { type Threshold, THRESHOLDS } from '../core/severity.js';
import { joinWords } from '../core/wording.js';
import type { Provenance } from '../sources/provenance.js';

export interface ActionInputs {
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
  readonly online: 'auto' | 'true' | 'false';
  readonly advisories: string | undefined;
  readonly token: string;
}

interface PullRequestSide {
  readonly sha?: string;
  readonly ref?: string;
  readonly repo?: { readonly full_name?: string; readonly fork?: boolean } | null;
}

/** The few fields of GitHub's event payloads that matter here. */
interface EventPayload {
  readonly number?: number;
  readonly before?: string;
  readonly after?: string;
  readonly pull_request?: {
    readonly number?: number;
    readonly commits?: number;
    readonly head?: PullRequestSide;
    readonly base?: PullRequestSide;
  };
  readonly merge_group?: { readonly base_sha?: string; readonly base_ref?: string };
  readonly repository?: { readonly default_branch?: string };
}

/** What the runner says about this run. */
export interface WorkflowRun {
  readonly eventName: string;
  readonly payload: EventPayload;
  /** `owner/name`. */
  readonly repository: string | undefined;
  readonly serverUrl: string;
  /** Where the runner fetched this Action from. Undefined for `uses: ./folder`. */
  readonly action: Provenance | undefined;
  readonly sha: string | undefined;
  readonly ref: string | undefined;
  readonly pullRequestNumber: number | undefined;
  readonly isFromFork: boolean;
  /** A fork's run has no secrets and a token that only reads, except under `pull_request_target`. */
  readonly isUnprivileged: boolean;
}

/** An expression that yields nothing leaves an input empty, which must mean the same as leaving it out. */
const readText = (name: string): string | undefined => core.getInput(name) || undefined;

function readChoice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
  const value = readText(name);
  const chosen = choices.find((candidate) => candidate === value?.toLowerCase());
  if (chosen !== undefined || value === undefined) return chosen;
  throw new UsageError(`The input ${name} must be ${joinWords(choices, 'or')}, not "${value}".`);
}

function readFlag(name: string): boolean | undefined {
  const value = readChoice(name, ['true', 'false']);
  return value && value === 'true';
}

function readList(name: string, separator: RegExp): string[] {
  return (readText(name) ?? '')
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

export function readInputs(): ActionInputs {
  const auditors = readList('auditors', /[\s,]/);
  return {
    path: readText('path') ?? '.',
    failOn: readChoice('fail-on', THRESHOLDS) ?? 'error',
    auditors: auditors.length === 0 || auditors.join() === 'all' ? undefined : auditors,
    scope: readChoice('scope', ['auto', 'new', 'all']) ?? 'auto',
    policy: readText('policy'),
    privacy: readFlag('privacy'),
    identifiers: readList('identifiers', /\n/),
    comment: readFlag('comment') ?? false,
    suggest: readFlag('suggest') ?? false,
    sarifFile: readText('sarif-file'),
    reportFile: readText('report-file'),
    uploadSarif: readFlag('upload-sarif') ?? false,
    online: readChoice('online', ['auto', 'true', 'false']) ?? 'auto',
    advisories: readText('advisories'),
    token: readText('github-token') ?? '',
  };
}

function readPayload(path: string | undefined): EventPayload {
  try {
    return (path && existsSync(path) && (JSON.parse(readFileSync(path, 'utf8') || '{}') as EventPayload | null)) || {};
  } catch (error) {
    const cause = error instanceof SyntaxError ? 'it is not valid JSON' : describeError(error);
    throw new UsageError(`Cannot read the event that started this run: ${cause}.`);
  }
}

/** `repo.fork` alone would mislead: it is true for a branch of a repository that is itself a fork. */
function isFromFork({ pull_request: pullRequest }: EventPayload, repository: string | undefined): boolean {
  const head = pullRequest?.head?.repo;
  if (!head) return head === null;
  const base = pullRequest.base?.repo?.full_name ?? repository;
  return head.full_name && base ? head.full_name.toLowerCase() !== base.toLowerCase() : head.fork === true;
}

export function readRun(): WorkflowRun {
  const variable = (name: string) => process.env[`GITHUB_${name}`] || undefined;
  const payload = readPayload(variable('EVENT_PATH'));
  const eventName = variable('EVENT_NAME') ?? '';
  const fromFork = isFromFork(payload, variable('REPOSITORY'));
  const serverUrl = variable('SERVER_URL')?.replace(/\/$/, '') ?? 'https://github.com';
  const action = variable('ACTION_REPOSITORY');
  return {
    eventName,
    payload,
    repository: variable('REPOSITORY'),
    serverUrl,
    action: action ? { url: `${serverUrl}/${action}`, revision: variable('ACTION_REF') } : undefined,
    sha: variable('SHA'),
    ref: variable('REF'),
    pullRequestNumber: payload.pull_request && (payload.pull_request.number ?? payload.number),
    isFromFork: fromFork,
    isUnprivileged: fromFork && eventName !== 'pull_request_target',
  };
}
