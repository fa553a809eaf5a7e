import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { UsageError } from '../../core/errors.js';
import { openWorkspace } from '../../engine/target/workspace.js';
import { logSafe } from '../../formatters/safe-text.js';
import { writeFile } from '../../io/write-file.js';
import { hooksFolder } from '../../sources/git/commits.js';
import { entryPath } from '../../sources/provenance.js';
import { defineCommand } from '../command.js';
import { AUDIT_FLAGS } from '../flags.js';
import { print } from '../terminal.js';

const HOOK_HEADER = '# Written by `ci-guard hook install`, which replaces this file until it is edited. ';

const quoteForShell = (path: string): string => `'${path.replaceAll('\\', '/').replaceAll("'", "'\\''")}'`;

/** Adds a checksum of the body, by which a later install tells whether the user has edited the hook. */
function withChecksum(body: string): string {
  return `#!/bin/sh\n${HOOK_HEADER}${createHash('sha256').update(body).digest('hex').slice(0, 12)}\n${body}`;
}

/** Editors and git clients run hooks with their own PATH, so this copy of ci-guard is tried first, by its full path. */
function formatHook(args: string): string {
  return withChecksum(`node=${quoteForShell(process.execPath)}
cli=${quoteForShell(entryPath())}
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
