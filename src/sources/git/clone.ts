import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runGit } from './process.js';
import type { Remote } from './remote.js';

/** Lends `use` the tip of a remote's default branch. Nothing is checked out, so no filter, link or hook comes to life. */
export async function withShallowClone<Result>(
  remote: Remote,
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'ci-guard-'));
  try {
    const flags = ['--quiet', '--depth=1', '--no-checkout', '--no-tags', '--no-local', '--template='];
    await runGit(['clone', ...flags, '--', remote.url, '.'], { cwd: folder, env: remote.env });
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
