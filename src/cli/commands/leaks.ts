// The commands that only search for leaks: `leaks`, and `hook pre-push`, which the installed hook runs.

import { text } from 'node:stream/consumers';
import { UsageError } from '../../core/errors.js';
import type { Finding, Report } from '../../core/report.js';
import { reachesThreshold } from '../../core/severity.js';
import { plural } from '../../core/wording.js';
import { scanFolder } from '../../engine/index.js';
import { incomplete, skippedFile } from '../../engine/registry.js';
import { openWorkspace } from '../../engine/target/workspace.js';
import { logSafe, safeJson } from '../../formatters/safe-text.js';
import { createPalette, formatConsole } from '../../formatters/text.js';
import { shortCommit } from '../../formatters/view.js';
import { readToday } from '../../io/clock.js';
import { printToStderr } from '../../io/process.js';
import { outgoingCommits } from '../../sources/git/commits.js';
import { defineCommand } from '../command.js';
import { AUDIT_FLAGS } from '../flags.js';
import { print, wantsColor, withProgress } from '../terminal.js';

type LeakReport = ReturnType<typeof toLeakReport>;

function toLeak({ file, line, ruleId, properties, commit }: Finding) {
  const kind = ruleId === 'privacy/owner-identifier' ? 'identifier' : ruleId.startsWith('privacy/') ? 'pii' : 'secret';
  return {
    file,
    line,
    class: kind,
    pattern: ruleId,
    masked: properties?.masked ?? '********',
    ...(commit && { commit }),
  };
}

/** The shape that programs written for mcp-sanity-check read, plus the commit of a hit from a range. */
export function toLeakReport({ findings, filesScanned, scope }: Report) {
  const hits = findings
    .filter(({ ruleId, severity }) => !ruleId.startsWith('scan/') && severity !== 'info')
    .map(toLeak);
  return {
    ok: hits.length === 0,
    filesScanned,
    hitCount: hits.length,
    mode: scope.mode === 'all' ? 'full' : scope.mode,
    hits,
  };
}

export function formatLeaks(leaks: LeakReport, { json = false, quiet = false, color = false }): string {
  if (json) return safeJson(leaks);
  const palette = createPalette(color);
  const files = plural(leaks.filesScanned, 'file');
  if (leaks.ok) return `${palette.good('✓')} ci-guard leaks: clean (${files} scanned)\n`;
  const rows = leaks.hits.map((hit) => {
    const place = `${hit.file}:${hit.line}${hit.commit ? ` in ${shortCommit(hit.commit)}` : ''}`;
    return `  ${palette.warn(hit.class.toUpperCase().padEnd(10))} ${logSafe(`${place}  ${hit.pattern}  -> ${hit.masked}`)}`;
  });
  return [
    `${palette.error('✗')} ci-guard leaks: ${plural(leaks.hitCount, 'possible leak')}`,
    ...(quiet ? [] : rows),
    `BLOCKED: ${plural(leaks.hitCount, 'hit')} in ${files}. Revoke each credential first, then take the values out.\n`,
  ].join('\n');
}

const REWRITE_HINT =
  'The push was stopped. A later commit does not take a secret back: rewrite the commit that added it.\n';

export const leaksCommand = defineCommand({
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
    const report = await withProgress((onProgress) =>
      scanFolder({ ...request, config, today: readToday(), onProgress }),
    );
    const leaks = toLeakReport(report);
    const unread = report.findings.filter(({ ruleId }) => ruleId === incomplete.id || ruleId === skippedFile.id);
    const failure = unread.find(({ severity }) => severity === 'error');
    // This format has no place for a file that was not read, and must not call such a search clean.
    if (failure && leaks.ok) throw new UsageError(`${failure.file}: ${failure.message}`);
    for (const note of [...report.scope.notes, ...unread.map(({ file, message }) => `${file}: ${message}`)]) {
      printToStderr(`ci-guard: ${logSafe(note)}\n`);
    }
    await print(formatLeaks(leaks, { json, quiet, color: wantsColor(noColor) }));
    return leaks.ok ? 0 : 1;
  },
});

export const hookPrePushCommand = defineCommand({
  usage: 'hook pre-push [flags] REMOTE [URL]',
  description: "Searches the commits of a push for secrets. It takes the arguments and input of git's pre-push hook.",
  maxOperands: 2,
  flags: { privacy: AUDIT_FLAGS.privacy },
  async run({ privacy }, [remote = 'origin']) {
    const git = openWorkspace().requireGit('The pre-push hook');
    const range = await outgoingCommits(git, remote, await text(process.stdin));
    if (range.include.length === 0) return 0;
    const report = await withProgress((onProgress) =>
      scanFolder({ range, config: privacy && { privacy }, today: readToday(), onProgress }),
    );
    const fails = reachesThreshold(report.summary, 'error');
    await print(formatConsole(report, { color: wantsColor(false) }) + (fails ? REWRITE_HINT : ''));
    return fails ? 1 : 0;
  },
});
