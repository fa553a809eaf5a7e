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
    /** The last day on which it holds, as `YYYY-MM-DD`. */
    readonly expires?: string;
}
/** Whether the text is a day of the calendar, as `YYYY-MM-DD`. Such days sort as text does. */
export declare function isDay(text: string): boolean;
/** A format of the user's own; docs/reference/secrets.md describes each key. */
export interface SecretPattern {
    readonly id: string;
    readonly pattern: string;
    readonly description?: string | undefined;
    readonly secretGroup?: number | undefined;
    readonly keywords?: readonly string[] | undefined;
    readonly pathPattern?: string | undefined;
    readonly minEntropy?: number | undefined;
}
/** The prefix keeps a user's id apart from those of providers, also of later releases. */
export declare const customRuleId: (id: string) => string;
export declare const isCustomRule: (name: string) => boolean;
/** The work that a user's patterns have done on one text. They share one limit. */
export interface PatternBudget {
    steps: number;
}
/** The same, and the work of the built-in search for secrets. */
interface SearchBudget extends PatternBudget {
    work: number;
}
interface PatternMatches {
    /** The offsets of the secrets, in order. */
    readonly ranges: readonly {
        start: number;
        end: number;
    }[];
    /** The offset at which a limit stopped the search. */
    readonly cutAt?: number;
    /** That limit was the one of steps, not of matches. */
    readonly isOutOfSteps?: true;
}
/** A `SecretPattern`, compiled. */
export interface CustomFormat extends Pick<SecretPattern, 'id' | 'description'> {
    /** The strings of its entry as JSON writes them, which it may well match. */
    readonly ownStrings: readonly string[];
    search(text: string, path: string, budget: PatternBudget): PatternMatches;
}
/** Waives each secret that fits every list that the entry has. docs/reference/config.md describes the keys. */
export interface SecretAllowance {
    readonly reason: string;
    readonly rules?: readonly string[] | undefined;
    readonly pathPatterns?: readonly string[] | undefined;
    readonly valuePatterns?: readonly string[] | undefined;
    readonly linePatterns?: readonly string[] | undefined;
    readonly commits?: readonly string[] | undefined;
}
/** The keys of `.ciguardrc.json`; docs/reference/config.md describes each. */
export interface Config {
    readonly ignore: readonly string[];
    readonly secretIgnore: readonly string[];
    readonly secretPatterns: readonly SecretPattern[];
    readonly secretAllow: readonly SecretAllowance[];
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
    readonly customFormats: readonly CustomFormat[];
    /** For `ci-guard leaks`: each place of a value is a finding of its own, with a mask, and no place makes it a note. */
    readonly leakSearch: boolean;
    /** For the members of an archive, which have the limits of work of one file between them. */
    readonly sharedBudget?: SearchBudget;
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
    /** Add the source lines that `formatConsole` and `formatSummary` show, with secrets blanked. */
    readonly excerpts?: boolean | undefined;
    /** The day, as `YYYY-MM-DD`, by which `accept` entries expire. Defaults to the present one in UTC. */
    readonly today?: string | undefined;
}
export {};
