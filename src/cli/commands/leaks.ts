import { UsageError } from '../../core/errors.js';
import { scanFolder } from '../../engine/index.js';
import { incomplete, skippedFile } from '../../engine/rules.js';
import { formatLeaks, toLeakReport } from '../../formatters/leaks.js';
import { logSafe } from '../../formatters/safe-text.js';
import { printToStderr } from '../../io/standard-streams.js';
import { defineCommand } from '../command.js';
import { print, wantsColor, withProgress } from '../terminal.js';

export const command = defineCommand({
  usage: 'leaks [flags]',
  description: 'Searches for secrets, personal data and owner identifiers, in tests too. Exits 1 if it finds any.',
  maxOperands: 0,
  flags: {
    path: { value: 'DIR', description: 'The folder to search; the current one by default' },
    staged: { description: 'Search only what the index adds' },
    range: { value: 'A..B', description: 'Search only what the commits in the range add' },
    json: { description: 'Report as JSON' },
    quiet: { description: 'Leave out the list of hits' },
    'no-color': { description: 'Never use colour; so does NO_COLOR' },
  },
  async run({ path: root, staged, range, json, quiet, 'no-color': noColor }) {
    const request = { root, staged, range, auditors: ['secrets'], addedOnly: true, leakSearch: true };
    const config = { privacy: true, secretIgnore: [] };
    const report = await withProgress((onProgress) => scanFolder({ ...request, config, onProgress }));
    const leaks = toLeakReport(report);
    const gaps = report.findings.filter(({ ruleId }) => ruleId === incomplete.id || ruleId === skippedFile.id);
    const failure = gaps.find(({ severity }) => severity === 'error');
    // This format has no place for a file that was not read, and must not call such a search clean.
    if (failure && leaks.ok) throw new UsageError(`${failure.file}: ${failure.message}`);
    for (const note of [...report.scope.notes, ...gaps.map(({ file, message }) => `${file}: ${message}`)]) {
      printToStderr(`ci-guard: ${logSafe(note)}\n`);
    }
    await print(formatLeaks(leaks, { json, quiet, color: wantsColor(noColor) }));
    return leaks.ok ? 0 : 1;
  },
});
