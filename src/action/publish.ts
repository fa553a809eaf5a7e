import * as core from '@actions/core';
import { describeError, UsageError } from '../core/errors.js';
import type { Report, Suggestion } from '../core/report.js';
import { redactMessage } from '../engine/result/redact.js';
import { logSafe } from '../formatters/safe-text.js';
import { formatSarif } from '../formatters/sarif.js';
import { formatSummary, type SummaryOptions } from '../formatters/summary.js';
import { auditorChoice, needsReview } from '../formatters/view.js';
import type { GitHubClient } from '../github/client.js';
import type { Checkout } from './checkout.js';
import type { ActionInputs, WorkflowRun } from './context.js';

interface AuditResult {
  readonly report: Report;
  readonly run: WorkflowRun;
  readonly inputs: ActionInputs;
  readonly view: SummaryOptions;
  readonly suggestions: readonly Suggestion[];
  readonly checkout: Checkout;
  /** The ref whose commit was audited, if that is known. */
  readonly ref: string | undefined;
}

interface Publisher {
  /** Completes "Could not …". */
  readonly task: string;
  readonly permission: string;
  publish(client: GitHubClient, repository: { owner: string; repo: string }, result: AuditResult): Promise<void>;
}

/** A pull request's check should not hang on a rate limit for the sake of a comment. */
const MAX_WAIT_MS = 45_000;

const LACKS_PERMISSION = /not accessible by/i;
const SCANNING_IS_OFF = /must be enabled|not enabled/i;

function notify(text: string): void {
  core.notice(logSafe(redactMessage(text)), { title: 'ci-guard' });
}

const COMMENT: Publisher = {
  task: 'comment on the pull request',
  permission: 'pull-requests: write',
  async publish(client, repository, { report, run, view, checkout }) {
    const { upsertComment, MAX_COMMENT_BYTES } = await import('../github/publish.js');
    const distinctions = [auditorChoice(report), checkout.isForeign && checkout.repositoryUrl].filter(Boolean);
    const address = { ...repository, number: run.pullRequestNumber ?? 0 };
    await upsertComment(client, address, {
      key: [view.pathPrefix, ...distinctions].join('\0'),
      body: formatSummary(report, { ...view, maxBytes: MAX_COMMENT_BYTES }),
      isWorthStarting: report.findings.some((finding) => finding.severity !== 'info' || needsReview(finding)),
    });
  },
};

const SUGGEST: Publisher = {
  task: 'suggest fixes',
  permission: 'pull-requests: write',
  async publish(client, repository, { run, suggestions }) {
    const { postSuggestions } = await import('../github/publish.js');
    const address = { ...repository, number: run.pullRequestNumber ?? 0 };
    await postSuggestions(client, address, run.payload.pull_request?.head?.sha ?? '', suggestions);
  },
};

const UPLOAD: Publisher = {
  task: 'upload the SARIF to code scanning',
  permission: 'security-events: write',
  async publish(client, repository, { report, view, ref, checkout }) {
    // Uploading under the event's ref would open and close that ref's alerts according to other code.
    if (checkout.isForeign) throw new UsageError('the checkout is of another repository');
    if (!ref) throw new UsageError('the commit that was checked out is not the tip of a branch, tag or pull request');
    const { uploadSarif } = await import('../github/publish.js');
    const sarif = formatSarif(report, { ...view, includeExisting: true });
    const remark = await uploadSarif(client, { ...repository, commit: view.commit ?? '', ref, sarif });
    if (remark) notify(remark);
  },
};

/** GitHub answers 403 for many causes, and only its message tells them apart. */
async function explainApiError(error: unknown, publisher: Publisher, run: WorkflowRun): Promise<string> {
  const { describeApiError, isRateLimit, responseStatus } = await import('../github/client.js');
  const cause = `${describeApiError(error)}.`;
  const message = describeError(error);
  if (isRateLimit(error)) return `${cause} The token's rate limit was reached; run the job again later.`;
  if (responseStatus(error) !== 403) return cause;
  if (publisher === UPLOAD && SCANNING_IS_OFF.test(message)) {
    return `${cause} Turn code scanning on in the repository's settings.`;
  }
  if (!LACKS_PERMISSION.test(message)) return cause;
  return `${cause} ${run.isUnprivileged ? "A fork's run cannot write." : `The token needs \`${publisher.permission}\`.`}`;
}

/** Everything that goes through the API. It is all optional: a failure is a notice, and never changes the exit code. */
export async function publish(result: AuditResult): Promise<void> {
  const { inputs, run } = result;
  const publishers = [
    ...(inputs.comment && run.pullRequestNumber ? [COMMENT] : []),
    ...(inputs.suggest && run.pullRequestNumber ? [SUGGEST] : []),
    ...(inputs.uploadSarif ? [UPLOAD] : []),
  ];
  if (publishers.length === 0) return;
  const { createClient } = await import('../github/client.js');
  const [owner = '', repo = ''] = run.repository?.split('/') ?? [];
  const client = inputs.token ? createClient({ token: inputs.token, maxWaitMs: MAX_WAIT_MS }) : undefined;
  for (const publisher of publishers) {
    try {
      if (!client) throw new UsageError('the input github-token is empty');
      await publisher.publish(client, { owner, repo }, result);
    } catch (error) {
      notify(`Could not ${publisher.task}: ${await explainApiError(error, publisher, run)}`);
    }
  }
}
