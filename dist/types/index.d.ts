import type { Config, ScanOptions } from './core/config.js';
import type { Finding, Report } from './core/report.js';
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
    readonly files: readonly {
        readonly path: string;
        readonly content: string | Uint8Array;
    }[];
    /** Laid over any config among `files`. */
    readonly config?: Partial<Config> | undefined;
}
/** Audits a folder. Rejects, with a message that names the cause, when the audit cannot be done. */
export declare function scan({ root, auditors, config, staged, base, advisories, excerpts, today, }?: ScanOptions): Promise<Report>;
/** The config that a scan of `root` would use, with every key filled in and `overrides` laid over it. */
export declare function loadConfig(root?: string, overrides?: Partial<Config>): Promise<Config>;
export declare const auditWorkflows: (input: AuditInput) => Promise<Finding[]>;
export declare const auditSecrets: (input: AuditInput) => Promise<Finding[]>;
export declare const auditEnvDrift: (input: AuditInput) => Promise<Finding[]>;
export declare const auditLockfiles: (input: AuditInput) => Promise<Finding[]>;
export declare const auditAgentConfig: (input: AuditInput) => Promise<Finding[]>;
export declare const auditMcpSource: (input: AuditInput) => Promise<Finding[]>;
export declare const auditMcpDesign: (input: AuditInput) => Promise<Finding[]>;
