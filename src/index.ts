import type { AuditorName, Config, ScanOptions } from './core/config.js';
import type { Finding, Report } from './core/report.js';
import { readToday } from './io/clock.js';

export { AUDITORS, type AuditorName } from './core/config.js';
export { type Config, DEFAULT_CONFIG } from './core/config.js';
export type { Finding, IgnoredFinding, Report } from './core/report.js';
export type { Severity } from './core/severity.js';
export type { ScanOptions } from './core/config.js';
export { formatGitHub } from './formatters/annotations.js';
export { formatSummary } from './formatters/summary.js';
export { formatSarif } from './formatters/sarif.js';
export { formatConsole } from './formatters/text.js';

export interface AuditInput {
  /** Paths are relative to the repository's root. */
  readonly files: readonly { readonly path: string; readonly content: string | Uint8Array }[];
  /** Laid over any config among `files`. */
  readonly config?: Partial<Config> | undefined;
}

// The CLI and the Action start from this module too, and `--version` should not pay for the engine.
const loadEngine = () => import('./engine/index.js');

/** Audits a folder. Rejects, with a message that names the cause, when the audit cannot be done. */
export async function scan({
  root,
  auditors,
  config,
  staged,
  base,
  advisories,
  excerpts,
  today,
}: ScanOptions = {}): Promise<Report> {
  return (await loadEngine()).scanFolder({
    root,
    auditors,
    config,
    staged,
    base,
    advisories,
    excerpts,
    today: readToday(today),
    includeUntracked: true,
  });
}

/** The config that a scan of `root` would use, with every key filled in and `overrides` laid over it. */
export async function loadConfig(root?: string, overrides?: Partial<Config>): Promise<Config> {
  return (await loadEngine()).resolveConfig(root, { config: overrides });
}

async function auditFiles(auditor: AuditorName, { files, config }: AuditInput): Promise<Finding[]> {
  const { findings } = await (await loadEngine()).scanFiles({ files, config, auditors: [auditor], today: readToday() });
  return [...findings];
}

export const auditWorkflows = (input: AuditInput): Promise<Finding[]> => auditFiles('workflows', input);
export const auditSecrets = (input: AuditInput): Promise<Finding[]> => auditFiles('secrets', input);
export const auditEnvDrift = (input: AuditInput): Promise<Finding[]> => auditFiles('env-drift', input);
export const auditLockfiles = (input: AuditInput): Promise<Finding[]> => auditFiles('lockfile', input);
export const auditAgentConfig = (input: AuditInput): Promise<Finding[]> => auditFiles('agent-config', input);
export const auditMcpSource = (input: AuditInput): Promise<Finding[]> => auditFiles('mcp-source', input);
export const auditMcpDesign = (input: AuditInput): Promise<Finding[]> => auditFiles('mcp-design', input);
