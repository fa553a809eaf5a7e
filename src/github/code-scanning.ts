import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { UsageError } from '../core/errors.js';
import { truncate } from '../core/wording.js';
import { type GitHubClient, describeApiError } from './client.js';

interface SarifUpload {
  readonly owner: string;
  readonly repo: string;
  readonly commit: string;
  readonly ref: string;
  readonly sarif: string;
}

const MAX_GZIPPED_BYTES = 10_000_000;
const PAUSES_IN_SECONDS = [1, 2, 4, 8, 15];
const MAX_CAUSE_LENGTH = 500;

/** GitHub takes any upload, and only later finds that it cannot use it. */
async function awaitProcessing(
  client: GitHubClient,
  { owner, repo }: SarifUpload,
  id: string,
): Promise<string | undefined> {
  const unknown = (cause: string) =>
    `The SARIF was uploaded, but whether code scanning took it is not known: ${cause}.`;
  for (const seconds of PAUSES_IN_SECONDS) {
    await sleep(seconds * 1000);
    const reply = await client.rest.codeScanning.getSarif({ owner, repo, sarif_id: id }).catch(describeApiError);
    if (typeof reply === 'string') return unknown(reply);
    const { processing_status: status, errors } = reply.data;
    if (status === 'complete') return undefined;
    if (status === 'failed') {
      const cause = errors?.join('; ') || 'it gave no reason';
      throw new UsageError(`GitHub could not process it (${truncate(cause, MAX_CAUSE_LENGTH)})`);
    }
  }
  return unknown(`it was still pending after ${PAUSES_IN_SECONDS.reduce((sum, seconds) => sum + seconds)} seconds`);
}

/** Uploads, and waits for the result. Returns a notice for the user if the result is still unknown. */
export async function uploadSarif(client: GitHubClient, upload: SarifUpload): Promise<string | undefined> {
  const { owner, repo, commit, ref, sarif } = upload;
  const gzipped = gzipSync(sarif);
  if (gzipped.length > MAX_GZIPPED_BYTES) throw new UsageError('the file is over the 10 MB that code scanning takes');
  const { data } = await client.rest.codeScanning.uploadSarif({
    owner,
    repo,
    commit_sha: commit,
    ref,
    sarif: gzipped.toString('base64'),
    tool_name: 'ci-guard',
  });
  return awaitProcessing(client, upload, data.id ?? '');
}
