import * as core from '@actions/core';
import type { Report } from '../core/report.js';
import { redactCredentials } from '../engine/redactor.js';
import type { Client } from '../github/client.js';
import { formatSummary, type SummaryOptions } from '../report/markdown/summary.js';
import { logSafe } from '../report/safe-text.js';
import { formatSarif } from '../report/sarif.js';
import { suggestionsFor } from '../report/suggestions.js';
import { needsReview } from '../report/view.js';
import type { Run } from './event.js';
import type { Inputs } from './inputs.js';

export interface Audited {
  readonly report: Report;
  readonly run: Run;
  readonly inputs: Inputs;
  readonly view: SummaryOptions;
}

interface Errand {
  /** Completes "Could not …". */
  readonly task: string;
  readonly permission: string;
  perform(client: Client, repository: { owner: string; repo: string }, audited: Audited): Promise<void>;
}

/** A pull request's check should not hang on a rate limit for the sake of a comment. */
const PATIENCE_MS = 45_000;

const COMMENT: Errand = {
  task: 'comment on the pull request',
  permission: 'pull-requests: write',
  async perform(client, repository, { report, run, view }) {
    const { keepComment, MAX_COMMENT_BYTES } = await import('../github/comment.js');
    await keepComment(
      client,
      { ...repository, number: run.pullRequestNumber ?? 0 },
      {
        key: view.pathPrefix ?? '',
        body: formatSummary(report, { ...view, maxBytes: MAX_COMMENT_BYTES }),
        isWorthStarting: report.findings.some((finding) => finding.severity !== 'info' || needsReview(finding)),
      },
    );
  },
};

const SUGGEST: Errand = {
  task: 'suggest fixes',
  permission: 'pull-requests: write',
  async perform(client, repository, { report, run, view }) {
    const { postSuggestions } = await import('../github/suggestions.js');
    const address = { ...repository, number: run.pullRequestNumber ?? 0 };
    await postSuggestions(client, address, run.payload.pull_request?.head?.sha ?? '', suggestionsFor(report, view));
  },
};

const UPLOAD: Errand = {
  task: 'upload the SARIF to code scanning',
  permission: 'security-events: write',
  async perform(client, repository, { report, run, view }) {
    const { uploadSarif } = await import('../github/code-scanning.js');
    const commit = view.commit ?? '';
    const isPullRequestHead = commit === run.payload.pull_request?.head?.sha;
    const ref = isPullRequestHead ? `refs/pull/${run.pullRequestNumber ?? 0}/head` : (run.ref ?? '');
    await uploadSarif(client, {
      ...repository,
      commit,
      ref,
      sarif: formatSarif(report, { ...view, includeExisting: true }),
    });
  },
};

/** Everything that goes through the API. It is all optional: a failure is a notice, and never changes the verdict. */
export async function publish(audited: Audited): Promise<void> {
  const { inputs, run } = audited;
  const errands = [
    ...(inputs.comment && run.pullRequestNumber ? [COMMENT] : []),
    ...(inputs.suggest && run.pullRequestNumber ? [SUGGEST] : []),
    ...(inputs.uploadSarif ? [UPLOAD] : []),
  ];
  if (errands.length === 0) return;
  const { createClient, describeApiError, statusOf } = await import('../github/client.js');
  const [owner = '', repo = ''] = run.repository?.split('/') ?? [];
  const client = inputs.token ? createClient({ token: inputs.token, patienceMs: PATIENCE_MS }) : undefined;
  for (const errand of errands) {
    const notice = (cause: string) => {
      core.notice(logSafe(redactCredentials(`Could not ${errand.task}: ${cause}`)), { title: 'ci-guard' });
    };
    if (!client) notice('the input github-token is empty.');
    await (client && errand.perform(client, { owner, repo }, audited))?.catch((error: unknown) => {
      const advice = run.isFromFork ? "A fork's run cannot write." : `The job needs \`${errand.permission}\`.`;
      notice(`${describeApiError(error)}.${statusOf(error) === 403 ? ` ${advice}` : ''}`);
    });
  }
}
