import { join } from 'node:path';
import { BASELINE_FILE } from '../../config/waiver-files.js';
import { plural } from '../../core/wording.js';
import { makeBaseline } from '../../engine/index.js';
import { logSafe } from '../../formatters/safe-text.js';
import { writeFile } from '../../io/write-file.js';
import { defineCommand } from '../command.js';
import { AUDIT_FLAGS, toScanRequest } from '../flags.js';
import { print, withProgress } from '../terminal.js';

// A baseline of some auditors would replace, and so lose, the entries of the others.
const { auditor, ...flags } = AUDIT_FLAGS;

export const baselineCommand = defineCommand({
  usage: 'baseline [PATH] [flags]',
  description: `Writes today's findings to ${BASELINE_FILE}. Later scans list them as existing and do not count them.`,
  maxOperands: 1,
  flags,
  async run(values, [path]) {
    const request = toScanRequest(values, path);
    const { text, held, secrets, refused } = await withProgress((onProgress) =>
      makeBaseline({ ...request, onProgress }),
    );
    const file = join(request.root, BASELINE_FILE);
    writeFile(file, text);
    const lines = [
      `Wrote ${plural(held, 'finding')} to ${logSafe(file)}. Commit it; a pull request's audit reads it from the base.`,
      secrets > 0 &&
        `It covers ${plural(secrets, 'secret')}. A baseline hides a leak but does not end it: revoke each.`,
      refused > 0 && `${plural(refused, 'finding')} of locked rules or compromised actions will still count.`,
    ].filter(Boolean);
    await print(`${lines.join('\n')}\n`);
    return 0;
  },
});
