import { UsageError } from '../../core/errors.js';
import type { Report } from '../../core/report.js';
import { reachesThreshold, THRESHOLDS } from '../../core/severity.js';
import { pathInRepository } from '../../engine/workspace.js';
import { scanFolder } from '../../engine/scan.js';
import { writeFile } from '../../io/write-file.js';
import { formatGitHub } from '../../report/annotations.js';
import { formatJson } from '../../report/json.js';
import { BASELINE_HINT, formatSummary, type SummaryOptions } from '../../report/markdown/summary.js';
import { formatSarif } from '../../report/sarif.js';
import { type ConsoleOptions, formatConsole, totalsOf } from '../../report/text.js';
import { AUDIT_FLAGS, auditRequest } from '../audit-flags.js';
import { defineCommand } from '../command.js';
import { print, printToStderr, wantsColor, withProgress } from '../terminal.js';

type Formatter = (report: Report, options: ConsoleOptions & SummaryOptions) => string;

const FORMATS = {
  text: formatConsole,
  json: formatJson,
  sarif: formatSarif,
  github: formatGitHub,
  markdown: formatSummary,
} satisfies Record<string, Formatter>;

export const command = defineCommand({
  usage: 'scan [PATH] [flags]',
  description: 'Audits PATH, or the current folder.',
  maxOperands: 1,
  flags: {
    format: { choices: Object.keys(FORMATS) as (keyof typeof FORMATS)[], short: 'f', description: 'How to report' },
    output: { value: 'FILE', short: 'o', description: 'Write the report there, and only the totals here' },
    'fail-on': { choices: THRESHOLDS, value: 'LEVEL', description: 'Exit 1 on a finding this bad (default error)' },
    ...AUDIT_FLAGS,
    base: { value: 'REF', description: 'Count only what REF does not have, under the config of REF' },
    staged: { description: 'Search the staged files for secrets' },
    range: { value: 'A..B', description: 'Search every commit in the range for secrets' },
    history: { description: 'Search every commit of every branch and tag for secrets' },
    verbose: { description: 'Also show notes, and what was waived, old or not scanned' },
    quiet: { short: 'q', description: 'Show only the totals' },
    'no-color': { description: 'Never use colour; so does NO_COLOR' },
  },
  async run(values, [path]) {
    const { format = 'text', 'fail-on': failOn = 'error', output, base, staged, range, history } = values;
    if (values.quiet && values.verbose) throw new UsageError('--quiet and --verbose cannot be used together.');
    const detail = values.quiet ? 'quiet' : values.verbose ? 'verbose' : 'normal';
    const request = { ...auditRequest(values, path), base, staged, range, history };
    const excerpts = format === 'text' && detail !== 'quiet';
    const report = await withProgress((onProgress) => scanFolder({ ...request, excerpts, onProgress }));

    const color = output === undefined && wantsColor(values['no-color']);
    const formatter: Formatter = FORMATS[format];
    const text = formatter(report, { color, detail, failOn, pathPrefix: pathInRepository(request.root) });
    const fails = reachesThreshold(report.summary, failOn);
    if (output === undefined) {
      const suggestsBaseline = excerpts && fails && report.scope.mode === 'all';
      await print(suggestsBaseline ? `${text}${BASELINE_HINT}\n` : text);
    } else {
      writeFile(output, text);
      printToStderr(`${totalsOf(report)}\n`);
    }
    return fails ? 1 : 0;
  },
});
