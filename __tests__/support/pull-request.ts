import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runAction } from './action.js';
import { openRepository, scratchFolder, scratchRepository } from './scratch.js';

/** What actions/checkout leaves by default: one commit, on no branch. */
export function checkOut(remote, ref, options = {}) {
  const { url = pathToFileURL(remote.root).href, fetchFlags = ['--depth=1'], into = scratchFolder(), sparse } = options;
  mkdirSync(into, { recursive: true });
  const checkout = openRepository(into);
  checkout.git('init', '--quiet');
  checkout.git('remote', 'add', 'origin', pathToFileURL(remote.root).href);
  checkout.git('fetch', '--quiet', '--no-tags', ...fetchFlags, 'origin', `+${ref}:refs/remotes/checked-out`);
  if (sparse) checkout.git('sparse-checkout', 'set', '--no-cone', sparse);
  checkout.git('checkout', '--quiet', '--detach', 'refs/remotes/checked-out');
  checkout.git('remote', 'set-url', 'origin', url);
  return checkout;
}

/**
 * A remote with pull request 7 on it, as GitHub keeps one. `change` is the files of one commit, or a function that
 * commits on the branch; `meanwhile` does the same on main.
 */
export function pullRequest(baseFiles, change, { fork = false, meanwhile } = {}) {
  const remote = scratchRepository({ 'README.md': '# Shop\n' });
  const apply = (step) => (typeof step === 'function' ? step(remote) : remote.commit(step));
  const forkPoint = remote.commit(baseFiles);
  remote.git('checkout', '--quiet', '-b', 'topic');
  apply(change);
  remote.git('checkout', '--quiet', 'main');
  if (meanwhile) apply(meanwhile);
  const [base, head] = [remote.git('rev-parse', 'main'), remote.git('rev-parse', 'topic')];
  remote.git('checkout', '--quiet', '--detach');
  remote.git('merge', '--quiet', '--no-ff', '--no-edit', 'topic');
  const merge = remote.git('rev-parse', 'HEAD');
  remote.git('update-ref', 'refs/pull/7/merge', merge);
  remote.git('update-ref', 'refs/pull/7/head', head);
  remote.git('checkout', '--quiet', 'main');
  remote.git('branch', '--quiet', '-D', 'topic');
  const payload = {
    pull_request: {
      number: 7,
      commits: Number(remote.git('rev-list', '--count', `${base}..${head}`)),
      base: { sha: base, ref: 'main', repo: { full_name: 'acme/shop' } },
      head: { sha: head, ref: 'topic', repo: { full_name: fork ? 'outsider/shop' : 'acme/shop' } },
    },
  };
  return { remote, forkPoint, base, head, merge, payload };
}

/** Runs the Action, and adds its JSON report to the result. */
export async function runWithReport(workspace, options) {
  const file = join(scratchFolder(), 'report.json');
  const result = await runAction(workspace, { ...options, inputs: { 'report-file': file, ...options.inputs } });
  return { ...result, report: result.status === 2 ? undefined : JSON.parse(readFileSync(file, 'utf8')) };
}

export function auditPullRequest(
  pull,
  { checkout = checkOut(pull.remote, 'refs/pull/7/merge'), env, ...options } = {},
) {
  const runner = { GITHUB_SHA: pull.merge, GITHUB_REF: 'refs/pull/7/merge', ...env };
  return runWithReport(checkout.root, { event: 'pull_request', payload: pull.payload, env: runner, ...options });
}
