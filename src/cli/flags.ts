// The flags that several commands share, and what each group of them does.

import { namedFile, namedPolicy } from '../config/user-files.js';
import { UsageError } from '../core/errors.js';
import type { GitHubFacts } from '../core/github-facts.js';
import { THRESHOLDS } from '../core/severity.js';
import type { ScanRequest } from '../engine/request.js';
import { openWorkspace } from '../engine/target/workspace.js';
import { readToday } from '../io/clock.js';
import { printToStderr, readThreads } from '../io/process.js';
import { writeFile } from '../io/write-file.js';
import { toWebUrl } from '../sources/git/remote.js';
import type { Values } from './command.js';
import { print } from './terminal.js';

/** The flags of every command that audits a folder. */
export const AUDIT_FLAGS = {
  root: { value: 'PATH', description: 'The folder to audit; the same as giving PATH alone' },
  auditor: { value: 'NAME', repeatable: true, description: 'Run only this auditor; may be repeated' },
  config: { value: 'FILE', description: "Use this config in place of the repository's" },
  policy: { value: 'FILE', description: "An organisation's policy: defaults, and locked rules" },
  advisories: { value: 'PATH', description: 'Check locked packages against this zip or folder of OSV records' },
  privacy: { description: 'Also report personal data' },
  'no-git': { description: 'List files without git, following .gitignore' },
  'include-ignored': { description: 'Also audit the untracked files that .gitignore lists' },
  today: { value: 'DATE', description: 'Let `accept` entries expire as on this day, and not by the clock' },
} as const;

/** The flags that audit something other than the whole of the working tree. */
export const SCOPE_FLAGS = {
  base: { value: 'REF', description: 'Count only what REF does not have, under the config of REF' },
  staged: { description: 'Search the staged files for secrets' },
  range: { value: 'A..B', description: 'Search every commit in the range for secrets' },
  history: { description: 'Search every commit of every branch and tag for secrets' },
} as const;

export const ONLINE_FLAG = {
  description: 'Also ask GitHub about actions and packages, with GITHUB_TOKEN if it is set',
} as const;

export const OUTPUT_FLAGS = {
  output: { value: 'FILE', short: 'o', description: 'Write the report there, and only the totals here' },
  'fail-on': { choices: THRESHOLDS, value: 'LEVEL', description: 'Exit 1 on a finding this bad (default error)' },
} as const;

export function toScanRequest(
  values: Values<typeof AUDIT_FLAGS>,
  path: string | undefined,
): ScanRequest & { root: string } {
  if (path !== undefined && values.root !== undefined) {
    throw new UsageError('Give the folder as PATH or as --root, not both.');
  }
  const root = path ?? values.root ?? '.';
  return {
    root,
    auditors: values.auditor?.flatMap((names) => names.split(',')),
    configFile: values.config === undefined ? undefined : namedFile(values.config, root, 'the config'),
    policy: values.policy === undefined ? undefined : namedPolicy(values.policy, root),
    advisories: values.advisories,
    config: values.privacy && { privacy: true },
    noGit: values['no-git'],
    includeUntracked: true,
    includeIgnored: values['include-ignored'],
    today: readToday(values.today),
    threads: readThreads(),
  };
}

export const readToken = (): string | undefined => process.env.GITHUB_TOKEN || process.env.GH_TOKEN;

export async function loadGitHubFacts(online: boolean | undefined, root: string): Promise<GitHubFacts | undefined> {
  if (!online) return undefined;
  const { git } = openWorkspace(root);
  // GitHub runs only the workflows at the top of a repository, so those in a folder have none of its environments.
  const page = git?.prefix === '' ? await toWebUrl(git) : undefined;
  const repository = page && new URL(page).pathname.slice(1);
  return (await import('../github/facts.js')).createGitHubFacts({ token: readToken(), repository });
}

/** Prints the report or, with `--output`, saves it and prints only the totals. */
export async function writeReport(
  text: string | Generator<string>,
  file: string | undefined,
  totals: string | undefined,
): Promise<void> {
  if (file === undefined) {
    for (const piece of typeof text === 'string' ? [text] : text) await print(piece);
    return;
  }
  writeFile(file, text);
  if (totals) printToStderr(`${totals}\n`);
}
