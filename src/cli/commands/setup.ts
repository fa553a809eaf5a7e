// The commands that set a repository up to run this copy of ci-guard: `init` and `hook install`.

import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { UsageError } from '../../core/errors.js';
import { VERSION } from '../../core/report.js';
import { openWorkspace } from '../../engine/target/workspace.js';
import { logSafe } from '../../formatters/safe-text.js';
import { writeFile } from '../../io/write-file.js';
import { hooksFolder } from '../../sources/git/commits.js';
import { findRepositoryTop, Git } from '../../sources/git/git.js';
import { findGitProgram } from '../../sources/git/process.js';
import { toWebUrl } from '../../sources/git/remote.js';
import { defineCommand } from '../command.js';
import { AUDIT_FLAGS } from '../flags.js';
import { print } from '../terminal.js';

interface Provenance {
  /** `owner/name` on GitHub. */
  readonly repository: string | undefined;
  readonly commit: string | undefined;
}

const WORKFLOW = '.github/workflows/ci-guard.yml';

/** Placeholders for an unknown origin. Someone could register the name, but no repository can have this commit. */
const UNKNOWN = { repository: 'OWNER/ci-guard', commit: '0'.repeat(40) };

const HOOK_HEADER = '# Written by `ci-guard hook install`, which replaces this file until it is edited. ';

const cliPath = (): string => realpathSync(process.argv[1] ?? '');

const parseRepository = (url: string | undefined) =>
  /github\.com[/:]([\w.-]+\/[\w.-]+)$/.exec(url?.replace(/\.git$|\/$/, '') ?? '')?.[1];

function readManifestProvenance(folder: string): Provenance {
  try {
    const text = readFileSync(join(folder, 'package.json'), 'utf8');
    const { repository, gitHead } = JSON.parse(text) as { repository?: { url?: string }; gitHead?: string };
    return { repository: parseRepository(repository?.url), commit: gitHead };
  } catch {
    return { repository: undefined, commit: undefined };
  }
}

/** Where this copy of ci-guard came from: read from its git clone or, for a release, from its package.json. */
async function findProvenance(): Promise<Provenance> {
  const folder = dirname(dirname(cliPath()));
  if (findRepositoryTop(folder) !== folder || !findGitProgram()) return readManifestProvenance(folder);
  const git = new Git(folder, folder);
  return { repository: parseRepository(await toWebUrl(git)), commit: await git.resolveCommit('HEAD') };
}

function formatWorkflow(action: string): string {
  return `name: ci-guard

on:
  # These two count only what the change adds.
  pull_request:
  merge_group:
  # These two audit everything, which catches what a newer rule finds in old files.
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ${action}
`;
}

async function findOwnReference(): Promise<{ action: string; isComplete: boolean }> {
  const { repository, commit } = await findProvenance();
  const action = `${repository ?? UNKNOWN.repository}@${commit ?? UNKNOWN.commit} # v${VERSION}`;
  return { action, isComplete: repository !== undefined && commit !== undefined };
}

export const initCommand = defineCommand({
  usage: 'init [PATH] [flags]',
  description: `Writes ${WORKFLOW}, which audits pull requests, the merge queue and, each week, everything.`,
  maxOperands: 1,
  flags: {
    action: { value: 'OWNER/REPO@COMMIT', description: 'Where the Action is; by default, where this copy came from' },
  },
  async run({ action: named }, [path]) {
    if (named !== undefined && !/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(named)) {
      throw new UsageError(`--action must have the form OWNER/REPO@COMMIT, not "${named}".`);
    }
    const { root, git } = openWorkspace(path);
    const top = git?.top ?? root;
    const file = join(top, WORKFLOW);
    const existing = [file, file.replace(/yml$/, 'yaml')].find((one) => lstatSync(one, { throwIfNoEntry: false }));
    if (existing) throw new UsageError(`${relative('.', existing)} already exists, and was left as it is.`);

    const { action, isComplete } = named === undefined ? await findOwnReference() : { action: named, isComplete: true };
    writeFile(file, formatWorkflow(action), { confinedTo: top });
    const next = isComplete
      ? 'Commit it to start auditing.'
      : 'This copy of ci-guard does not know where it is hosted: put its repository and commit on the last line.';
    await print(`Wrote ${logSafe(relative('.', file))}. ${next}\n`);
    return 0;
  },
});

const quoteForShell = (path: string): string => `'${path.replaceAll('\\', '/').replaceAll("'", "'\\''")}'`;

/** Adds a checksum of the body, by which a later install tells whether the user has edited the hook. */
function withChecksum(body: string): string {
  return `#!/bin/sh\n${HOOK_HEADER}${createHash('sha256').update(body).digest('hex').slice(0, 12)}\n${body}`;
}

/** Editors and git clients run hooks with their own PATH, so this copy of ci-guard is tried first, by its full path. */
function formatHook(args: string): string {
  return withChecksum(`node=${quoteForShell(process.execPath)}
cli=${quoteForShell(cliPath())}
[ -x "$node" ] || node=node
if [ -f "$cli" ]; then exec "$node" "$cli" ${args}; fi
exec ci-guard ${args}
`);
}

function canOverwrite(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return !stats;
  const script = readFileSync(path, 'utf8');
  return script === withChecksum(script.split('\n').slice(2).join('\n'));
}

export const hookInstallCommand = defineCommand({
  usage: 'hook install [PATH] [flags]',
  description:
    'Installs git hooks that stop a commit or a push which holds a secret. It never overwrites your own hook.',
  maxOperands: 1,
  flags: { privacy: AUDIT_FLAGS.privacy },
  async run({ privacy }, [path]) {
    const folder = await hooksFolder(openWorkspace(path).requireGit('Installing hooks'));
    const flag = privacy ? ' --privacy' : '';
    const hooks = { 'pre-commit': `scan --staged${flag}`, 'pre-push': `hook pre-push${flag} "$@"` };
    const taken: string[] = [];
    for (const [name, args] of Object.entries(hooks)) {
      const file = join(folder, name);
      const shown = relative('.', file);
      if (canOverwrite(file)) {
        writeFile(file, formatHook(args), { mode: 0o755 });
        await print(`Installed ${logSafe(shown)}\n`);
      } else {
        taken.push(`${shown} already exists, and was left as it is. Add this line to it: ci-guard ${args} || exit 1`);
      }
    }
    if (taken.length > 0) throw new UsageError(taken.join(' ; '));
    return 0;
  },
});
