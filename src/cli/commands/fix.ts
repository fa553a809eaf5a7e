import { join } from 'node:path';
import { MAX_FILE_BYTES } from '../../core/config.js';
import { describeError, UsageError } from '../../core/errors.js';
import type { Finding } from '../../core/report.js';
import { reachesThreshold } from '../../core/severity.js';
import { plural } from '../../core/wording.js';
import { countRepairs, planRepairs, type Repairs } from '../../engine/fix/repair.js';
import { logSafe } from '../../formatters/safe-text.js';
import { formatPlace, morePlaces, otherInstances } from '../../formatters/view.js';
import { writeFile } from '../../io/write-file.js';
import { Disk } from '../../sources/disk.js';
import { defineCommand } from '../command.js';
import { AUDIT_FLAGS, loadGitHubFacts, OUTPUT_FLAGS, toScanRequest } from '../flags.js';
import { print } from '../terminal.js';

/** Checks every file before it writes any, so that an edit made during the audit is not overwritten. */
function save({ files }: Repairs, root: string): void {
  const disk = new Disk(root);
  for (const { path, before } of files) {
    const now = disk.read(path, MAX_FILE_BYTES);
    if (now.kind === 'text' && now.bytes.equals(before)) continue;
    const isAbsent = now.kind === 'skipped' && now.reason === 'missing';
    const cause = isAbsent ? 'is not on disk, as in a sparse checkout' : 'changed while it was being fixed';
    throw new UsageError(`${path} ${cause}, so nothing was written.`);
  }
  for (const [written, { path, after }] of files.entries()) {
    try {
      writeFile(join(root, path), after, { isEdit: true });
    } catch (error) {
      const hint = `Fixed ${written} of ${plural(files.length, 'file')}, and left the rest as they were.`;
      throw new UsageError(describeError(error), { hint });
    }
  }
}

function formatDiff({ files }: Repairs): string[] {
  const keepingTabs = (line: string) => line.split('\t').map(logSafe).join('\t');
  return files
    .map(({ diff }) => diff())
    .flatMap(({ file, lines }) => [logSafe(`--- a/${file}`), logSafe(`+++ b/${file}`), ...lines.map(keepingTabs)]);
}

const HEADINGS = { online: 'Fixable with --online:', unsafe: 'Fixable with --unsafe:', person: 'To fix by hand:' };

function formatTally(repairs: Repairs, isDryRun: boolean): string {
  const { total, fixed, online, unsafe, person, nothing } = countRepairs(repairs);
  const parts = [
    fixed > 0 && `${fixed} ${isDryRun ? 'fixable now' : 'fixed'}`,
    online > 0 && `${online} fixable with --online`,
    unsafe > 0 && `${unsafe} ${online > 0 ? '' : 'fixable '}with --unsafe`,
    person > 0 && `${person} by hand`,
    nothing > 0 && `${plural(nothing, 'note')} with no fix`,
  ].filter(Boolean);
  return total > 0 ? `${plural(total, 'finding')}: ${parts.join(', ')}.` : 'No findings.';
}

function formatResults(repairs: Repairs, isDryRun: boolean): string[] {
  const { fixed, left, report } = repairs;
  const row = (finding: Finding, text: string) => {
    const where = [formatPlace(finding), ...morePlaces(otherInstances(finding).length)].join(' ');
    return logSafe(`  ${where}  ${finding.ruleId}: ${text}`);
  };
  const sections = Object.entries(HEADINGS).flatMap(([wanted, heading]) => {
    const rows = left.filter(({ need }) => need === wanted).map(({ finding, reason }) => row(finding, reason));
    return rows.length > 0 ? ['', heading, ...rows] : [];
  });
  return [
    fixed.length > 0
      ? `${isDryRun ? 'Would make' : 'Made'} ${plural(fixed.length, 'fix', 'fixes')}:`
      : 'Nothing to fix.',
    ...fixed.map(({ finding, title }) => row(finding, title)),
    ...sections,
    '',
    ...report.scope.notes.map((note) => `! ${logSafe(note)}`),
    formatTally(repairs, isDryRun),
  ];
}

export const fixCommand = defineCommand({
  usage: 'fix [PATH] [flags]',
  description:
    'Makes the fixes that change no behaviour, and says what each other finding needs. Exits 1 if an error is left.',
  maxOperands: 1,
  flags: {
    'dry-run': { description: 'Print a diff, and write nothing' },
    unsafe: { description: 'Also make the fixes that can change behaviour' },
    online: { description: 'Ask GitHub for the commits to pin actions to, with GITHUB_TOKEN if it is set' },
    'fail-on': OUTPUT_FLAGS['fail-on'],
    ...AUDIT_FLAGS,
  },
  async run(values, [path]) {
    const { 'dry-run': isDryRun = false, unsafe = false, 'fail-on': failOn = 'error' } = values;
    const scan = toScanRequest(values, path);
    const request = { ...scan, github: await loadGitHubFacts(values.online, scan.root) };
    const repairs = await planRepairs(request, { unsafe });
    if (!isDryRun) save(repairs, request.root);
    const diff = isDryRun && repairs.files.length > 0 ? [...formatDiff(repairs), ''] : [];
    await print(`${[...diff, ...formatResults(repairs, isDryRun)].join('\n')}\n`);
    return reachesThreshold(repairs.report.summary, failOn) ? 1 : 0;
  },
});
