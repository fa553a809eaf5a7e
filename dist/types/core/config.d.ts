import type { Severity } from './severity.js';
export type RuleLevel = Severity | 'off';
export type RuleOptions = Readonly<Record<string, string | readonly string[]>>;
export type RuleSetting = RuleLevel | readonly [RuleLevel, RuleOptions];
interface Override {
    readonly paths: readonly string[];
    readonly rules: Readonly<Record<string, RuleLevel>>;
}
export interface Acceptance {
    readonly fingerprint: string;
    readonly reason: string;
}
/** The keys of `.ciguardrc.json`; docs/config.md describes each. */
export interface Config {
    readonly ignore: readonly string[];
    readonly secretIgnore: readonly string[];
    readonly allowActions: readonly string[];
    readonly ignoreEnv: readonly string[];
    readonly disabledRules: readonly string[];
    readonly rules: Readonly<Record<string, RuleSetting>>;
    readonly overrides: readonly Override[];
    readonly allowedHosts: readonly string[];
    readonly privacy: boolean;
    readonly accept: readonly Acceptance[];
    readonly inlineIgnores: 'trusted' | 'always' | 'never';
    readonly maxFileBytes: number;
}
export declare const MIN_FILE_BYTES = 1024;
export declare const MAX_FILE_BYTES: number;
export declare const DEFAULT_CONFIG: Config;
/** The part of the configuration that auditors see. The engine applies the rest to what they yield. */
export interface Settings extends Pick<Config, 'secretIgnore' | 'allowActions' | 'ignoreEnv' | 'allowedHosts' | 'privacy'> {
    /** Owner identifiers for `privacy/owner-identifier`, from every place that can list them. */
    readonly identifiers: readonly string[];
    /** For `ci-guard leaks`: each place of a value is a finding of its own, with a mask, and no place makes it a note. */
    readonly leakSearch: boolean;
}
export declare const AUDITORS: readonly ["workflows", "secrets", "env-drift", "lockfile", "agent-config", "mcp-source", "mcp-design"];
export type AuditorName = (typeof AUDITORS)[number];
export interface ScanOptions {
    /** The folder to audit. Defaults to the current one. */
    readonly root?: string | undefined;
    /** Defaults to all of them. */
    readonly auditors?: readonly string[] | undefined;
    /** Laid over the repository's own config, key by key. */
    readonly config?: Partial<Config> | undefined;
    /** Search the staged files for secrets, in place of the working tree. */
    readonly staged?: boolean | undefined;
    /** A git ref. Only findings that it does not have count, and the config is read from it. */
    readonly base?: string | undefined;
    /** A zip or a folder of OSV records, against which the locked packages are checked. */
    readonly advisories?: string | undefined;
    /** Add the source lines that `formatConsole` needs for code frames, with secrets blanked. */
    readonly excerpts?: boolean | undefined;
}
export {};
