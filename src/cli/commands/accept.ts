import { readFileSync, realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { addAcceptances } from '../../config/edit.js';
import { CONFIG_FILE, findConfig, parseConfigFile } from '../../config/load.js';
import { type Acceptance, isDay } from '../../core/config.js';
import { UsageError } from '../../core/errors.js';
import { SourceFile } from '../../core/source-file.js';
import { findAcceptable } from '../../engine/accept.js';
import { applyEdits } from '../../engine/fix/draft.js';
import { loadCatalog } from '../../engine/registry.js';
import type { ScanRequest } from '../../engine/request.js';
import { openWorkspace } from '../../engine/target/workspace.js';
import { logLines } from '../../formatters/safe-text.js';
import { formatPlace } from '../../formatters/view.js';
import { writeFile } from '../../io/write-file.js';
import { diskPolicy } from '../../sources/working-tree.js';
import { defineCommand } from '../command.js';
import { AUDIT_FLAGS, loadGitHubFacts, ONLINE_FLAG, SCOPE_FLAGS, toScanRequest } from '../flags.js';
import { print, withProgress } from '../terminal.js';

interface EditedConfig {
  /** Past any link, so that the link stays one. */
  readonly path: string;
  readonly name: string;
  readonly bytes: Buffer;
  readonly accept: readonly Acceptance[];
}

/** The config on disk that a scan would use, or an empty one for the scan root. */
async function openConfig({ root, noGit, configFile }: ScanRequest): Promise<EditedConfig> {
  const workspace = openWorkspace(root, { noGit: noGit === true });
  try {
    const found = await (configFile
      ? parseConfigFile(configFile.read(), loadCatalog)
      : findConfig(diskPolicy(workspace.root, workspace.git), loadCatalog));
    if (!found && configFile) throw new UsageError('The package.json that --config names has no "ciguard" key.');
    if (!found) return { path: join(workspace.root, CONFIG_FILE), name: CONFIG_FILE, bytes: Buffer.of(), accept: [] };
    const name = found.file.path;
    const path = realpathSync.native(configFile ? name : join(workspace.git?.top ?? workspace.root, name));
    return { path, name, bytes: readFileSync(path), accept: found.keys.accept ?? [] };
  } finally {
    await workspace.close();
  }
}

function checkFingerprint(typed: string): string {
  if (/^[\da-f]{8,32}$/i.test(typed)) return typed.toLowerCase();
  throw new UsageError(`"${typed}" is not a fingerprint: give its 32 hexadecimal digits, or at least the first 8.`, {
    hint: '`ci-guard scan --verbose` shows them.',
  });
}

function checkExpiry(expires: string, today: string): void {
  if (!isDay(expires)) throw new UsageError(`--expires must be a date, as YYYY-MM-DD, not "${expires}".`);
  if (expires < today) throw new UsageError(`--expires ${expires} has passed: today is ${today}.`);
}

export const acceptCommand = defineCommand({
  usage: 'accept FINGERPRINT... --reason TEXT [flags]',
  description:
    'Waives findings in the `accept` list of the config, or renews their entries. It scans first, to check that\n' +
    'each exists, so give it the flags of the scan that reported them.',
  maxOperands: Infinity,
  flags: {
    reason: { value: 'TEXT', description: 'Why it is acceptable' },
    expires: { value: 'DATE', description: 'The last day on which the entry holds, as YYYY-MM-DD' },
    'dry-run': { description: 'Say what would be accepted, and write nothing' },
    ...AUDIT_FLAGS,
    root: { value: 'PATH', description: 'The folder that was audited; the current one by default' },
    ...SCOPE_FLAGS,
    online: ONLINE_FLAG,
  },
  async run(values, operands) {
    const { expires, base, staged, range, history, 'dry-run': isDryRun } = values;
    const reason = values.reason?.trim();
    if (operands.length === 0) throw new UsageError('Name the fingerprint of the finding to accept.');
    const starts = operands.map(checkFingerprint);
    if (!reason) throw new UsageError('Say why it is acceptable, with --reason TEXT.');
    const request = { ...toScanRequest(values, undefined), base, staged, range, history };
    if (expires !== undefined) checkExpiry(expires, request.today);
    const github = await loadGitHubFacts(values.online, request.root);
    const findings = await withProgress((onProgress) =>
      findAcceptable({ ...request, github, onProgress }, starts, reason),
    );

    const { path, name, bytes, accept } = await openConfig(request);
    const shown = relative('.', path);
    const entries = findings.map(({ fingerprint }) => ({ fingerprint, reason, ...(expires && { expires }) }));
    const lines = findings.map((finding) => {
      const until = expires ?? accept.find(({ fingerprint }) => fingerprint === finding.fingerprint)?.expires;
      const subject = `${finding.ruleId} at ${formatPlace(finding)}`;
      if (until !== undefined && until < request.today) {
        throw new UsageError(`The entry for ${subject} expired on ${until}.`, {
          hint: 'Renew it with --expires DATE.',
        });
      }
      return `${isDryRun ? 'Would accept' : 'Accepted'} ${subject}${until ? `, through ${until}` : ''}.`;
    });
    const edited = applyEdits(name, bytes, addAcceptances(new SourceFile(name, bytes), entries));
    if (!edited) throw new UsageError(`Cannot edit ${shown}: it is not valid UTF-8 or UTF-16.`);
    if (!isDryRun) writeFile(path, edited, { isEdit: true });
    await print(
      logLines([
        ...lines,
        isDryRun
          ? `Would edit ${shown}.`
          : `Commit ${shown}. A pull request's audit reads it from the base, so merge it first.`,
        ...(findings.some(({ ruleId }) => ruleId.startsWith('secret/')) ? ['If a secret is real, revoke it too.'] : []),
      ]),
    );
    return 0;
  },
});
