// `scan`, and `baseline`, which accepts what a scan finds.

import { join } from 'node:path';
import { BASELINE_FILE } from '../../config/waiver-files.js';
import { UsageError } from '../../core/errors.js';
import type { Report } from '../../core/report.js';
import { reachesThreshold } from '../../core/severity.js';
import { plural } from '../../core/wording.js';
import { makeBaseline, scanFolder } from '../../engine/index.js';
import { openWorkspace, pathInRepository } from '../../engine/target/workspace.js';
import { formatJson, logSafe } from '../../formatters/safe-text.js';
import type { SummaryOptions } from '../../formatters/summary.js';
import { type ConsoleOptions, formatConsole, formatTotals } from '../../formatters/text.js';
import { countsInWords, type LinkOptions } from '../../formatters/view.js';
import { writeFile } from '../../io/write-file.js';
import { toWebUrl } from '../../sources/git/remote.js';
import { findRulesUrl } from '../../sources/provenance.js';
import { defineCommand } from '../command.js';
import {
  AUDIT_FLAGS,
  loadGitHubFacts,
  ONLINE_FLAG,
  OUTPUT_FLAGS,
  SCOPE_FLAGS,
  toScanRequest,
  writeReport,
} from '../flags.js';
import { print, wantsColor, withProgress } from '../terminal.js';

type Formatter = (report: Report, options: ConsoleOptions & SummaryOptions) => string;

/** A run loads only the format that it writes. */
const FORMATS = {
  text: () => formatConsole,
  json: () => formatJson,
  sarif: async () => (await import('../../formatters/sarif.js')).formatSarif,
  github: async () => (await import('../../formatters/annotations.js')).formatGitHub,
  markdown: async () => (await import('../../formatters/summary.js')).formatSummary,
  html: async () => (await import('../../formatters/html.js')).formatHtml,
} satisfies Record<string, () => Formatter | Promise<Formatter>>;

/** Links lead to the lines on GitHub if that is where the repository lives, and otherwise to relative paths. */
async function findLinkOptions(root: string): Promise<LinkOptions> {
  const { git } = openWorkspace(root);
  const repositoryUrl = git && (await toWebUrl(git));
  return {
    pathPrefix: pathInRepository(root),
    repositoryUrl,
    commit: repositoryUrl && (await git.resolveCommit('HEAD')),
  };
}

export const scanCommand = defineCommand({
  usage: 'scan [PATH] [flags]',
  description: 'Audits PATH, or the current folder.',
  maxOperands: 1,
  flags: {
    format: { choices: Object.keys(FORMATS) as (keyof typeof FORMATS)[], short: 'f', description: 'How to report' },
    ...OUTPUT_FLAGS,
    ...AUDIT_FLAGS,
    ...SCOPE_FLAGS,
    online: ONLINE_FLAG,
    inventory: { description: 'Put what the tree uses in the JSON report, for `ci-guard inventory`' },
    verbose: { description: 'Show warnings and notes in full, and what was waived, old or not scanned' },
    quiet: { short: 'q', description: 'Show only the totals' },
    'no-color': { description: 'Never use colour; so does NO_COLOR' },
  },
  async run(values, [path]) {
    const { format = 'text', 'fail-on': failOn = 'error', output, base, staged, range, history, inventory } = values;
    if (inventory && (format !== 'json' || staged || range || history)) {
      throw new UsageError('--inventory needs --format json, and a scan of the whole tree.');
    }
    if (values.quiet && values.verbose) throw new UsageError('--quiet and --verbose cannot be used together.');
    const detail = values.quiet ? 'quiet' : values.verbose ? 'verbose' : 'normal';
    const request = { ...toScanRequest(values, path), base, staged, range, history, inventory };
    const github = await loadGitHubFacts(values.online, request.root);
    const excerpts = (format === 'text' && detail !== 'quiet') || format === 'markdown';
    const report = await withProgress((onProgress) =>
      scanFolder({ ...request, github, excerpts, fixes: format === 'markdown', onProgress }),
    );

    const color = output === undefined && wantsColor(values['no-color']);
    const hasLinks = (format === 'markdown' || format === 'html') && !request.noGit;
    const links = hasLinks ? await findLinkOptions(request.root) : { pathPrefix: pathInRepository(request.root) };
    const rulesUrl = ['sarif', 'markdown', 'html'].includes(format) ? await findRulesUrl() : undefined;
    const formatter: Formatter = await FORMATS[format]();
    const fails = reachesThreshold(report.summary, failOn);
    await writeReport(formatter(report, { color, detail, failOn, rulesUrl, ...links }), output, formatTotals(report));
    return fails ? 1 : 0;
  },
});

// A baseline of some auditors would replace, and so lose, the entries of the others.
const { auditor, ...BASELINE_FLAGS } = AUDIT_FLAGS;

export const baselineCommand = defineCommand({
  usage: 'baseline [PATH] [flags]',
  description: `Writes today's findings to ${BASELINE_FILE}. Later scans list them as existing and do not count them.`,
  maxOperands: 1,
  flags: BASELINE_FLAGS,
  async run(values, [path]) {
    const request = toScanRequest(values, path);
    const { text, summary, secrets, refused } = await withProgress((onProgress) =>
      makeBaseline({ ...request, onProgress }),
    );
    const file = join(request.root, BASELINE_FILE);
    writeFile(file, text);
    const total = summary.error + summary.warn + summary.info;
    const held = refused > 0 ? `${total - refused} of ${plural(total, 'finding')}` : plural(total, 'finding');
    const lines = [
      `Wrote ${held} (${countsInWords(summary)}) to ${logSafe(file)}.`,
      "Commit it; a pull request's audit reads it from the base.",
      secrets > 0 &&
        `It covers ${plural(secrets, 'secret')}. A baseline hides a leak but does not end it: revoke each.`,
      refused > 0 &&
        `${plural(refused, 'finding')} will still count: no baseline covers a locked rule, a compromised action or package, or a scan/* rule.`,
    ].filter(Boolean);
    await print(`${lines.join('\n')}\n`);
    return 0;
  },
});
