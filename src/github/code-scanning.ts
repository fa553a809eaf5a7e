import { gzipSync } from 'node:zlib';
import type { Client } from './client.js';

const MAX_GZIPPED_BYTES = 10_000_000;

export interface SarifUpload {
  readonly owner: string;
  readonly repo: string;
  readonly commit: string;
  readonly ref: string;
  readonly sarif: string;
}

export async function uploadSarif(client: Client, { owner, repo, commit, ref, sarif }: SarifUpload): Promise<void> {
  const gzipped = gzipSync(sarif);
  if (gzipped.length > MAX_GZIPPED_BYTES) throw new Error('the file is over the 10 MB that code scanning takes');
  await client.rest.codeScanning.uploadSarif({
    owner,
    repo,
    commit_sha: commit,
    ref,
    sarif: gzipped.toString('base64'),
    tool_name: 'ci-guard',
  });
}
