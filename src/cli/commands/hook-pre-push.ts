import { text } from 'node:stream/consumers';
import { reachesThreshold } from '../../core/severity.js';
import { scanFolder } from '../../engine/index.js';
import { openWorkspace } from '../../engine/target/workspace.js';
import { formatConsole } from '../../formatters/text.js';
import { outgoingCommits } from '../../sources/git/commits.js';
import { AUDIT_FLAGS } from '../audit-flags.js';
import { defineCommand } from '../command.js';
import { print, wantsColor, withProgress } from '../terminal.js';

const REWRITE_HINT =
  'The push was stopped. A later commit does not take a secret back: rewrite the commit that added it.\n';

export const command = defineCommand({
  usage: 'hook pre-push [flags] REMOTE [URL]',
  description: "Searches the commits of a push for secrets. It takes the arguments and input of git's pre-push hook.",
  maxOperands: 2,
  flags: { privacy: AUDIT_FLAGS.privacy },
  async run({ privacy }, [remote = 'origin']) {
    const git = openWorkspace().requireGit('The pre-push hook');
    const range = await outgoingCommits(git, remote, await text(process.stdin));
    if (range.include.length === 0) return 0;
    const report = await withProgress((onProgress) =>
      scanFolder({ range, config: privacy && { privacy }, onProgress }),
    );
    const fails = reachesThreshold(report.summary, 'error');
    await print(formatConsole(report, { color: wantsColor(false) }) + (fails ? REWRITE_HINT : ''));
    return fails ? 1 : 0;
  },
});
