/** The auditors, the engine's own `scan/*` rules, and the catalogue of all rules. */
import type { Auditor } from '../core/auditor.js';
import { type AuditorName, AUDITORS, type SecretPattern } from '../core/config.js';
import { matchesRule, type Rule, type RuleMetadata } from '../core/rule.js';

interface Registration {
  /** What stands before the slash in its rule ids. */
  readonly families: readonly string[];
  /** Each auditor brings its own parsers, so a scan loads only those that it runs. */
  readonly load: () => Promise<{ auditor: Auditor }>;
}

const REGISTRY: Readonly<Record<AuditorName, Registration>> = {
  workflows: { families: ['workflow'], load: () => import('../auditors/workflows/index.js') },
  secrets: { families: ['secret', 'privacy'], load: () => import('../auditors/secrets/index.js') },
  'env-drift': { families: ['env'], load: () => import('../auditors/env-drift/index.js') },
  lockfile: { families: ['lockfile'], load: () => import('../auditors/lockfile/index.js') },
  'agent-config': { families: ['agent'], load: () => import('../auditors/agent-config/index.js') },
  'mcp-source': { families: ['mcp-source'], load: () => import('../auditors/mcp-source/index.js') },
  'mcp-design': { families: ['mcp-design'], load: () => import('../auditors/mcp-design/index.js') },
};

/** Those that have an `inventory`. */
export const INVENTORY_AUDITORS: readonly AuditorName[] = ['workflows', 'lockfile', 'agent-config'];

export async function loadAuditor(name: AuditorName): Promise<Auditor> {
  return (await REGISTRY[name].load()).auditor;
}

/** One at a time: they share modules, and Jest's loader can start one of those before it has linked it. */
export async function loadAuditors(names: readonly AuditorName[]): Promise<{ name: AuditorName; auditor: Auditor }[]> {
  const loaded = [];
  for (const name of names) loaded.push({ name, auditor: await loadAuditor(name) });
  return loaded;
}

export async function loadRules(auditor: Auditor, patterns: readonly SecretPattern[]): Promise<Rule<unknown>[]> {
  const { rules } = auditor;
  return [...('load' in rules ? await rules.load() : rules), ...(auditor.customRules?.(patterns) ?? [])];
}

/** Whether any of these ids or patterns could match a rule of the auditor. It needs no auditor to be loaded. */
export function mayNameRuleOf(name: AuditorName, patterns: readonly string[]): boolean {
  const prefixes = REGISTRY[name].families.map((family) => `${family}/`);
  return patterns.some((pattern) =>
    prefixes.some((prefix) => pattern.startsWith(prefix) || matchesRule(pattern, prefix)),
  );
}

export function findAuditor(id: string): AuditorName | undefined {
  return AUDITORS.find((name) => REGISTRY[name].families.some((family) => id.startsWith(`${family}/`)));
}

export const incomplete: RuleMetadata = {
  id: 'scan/incomplete',
  severity: 'error',
  summary: 'Incomplete audit',
  why: 'A file that could not be read, or a rule that failed, may hide anything. A clean result would be untrue.',
  remedy: 'Make the file readable, or add it to `ignore`. If a rule failed, report that as a bug in ci-guard.',
  details: 'This rule cannot be turned off, lowered or waived.',
  alwaysNew: true,
  confidential: true,
};

export const skippedFile: RuleMetadata = {
  id: 'scan/skipped-file',
  severity: 'warn',
  summary: 'Skipped file',
  why: 'What was not read was not audited. Padding a file, or moving it behind a link or into a submodule, is an easy way to hide something.',
  remedy:
    'Split or simplify the file, raise `maxFileBytes` if that is the limit, or commit the file itself in place of a link or submodule. If it is audited elsewhere, add it to `ignore`.',
  details:
    'Reported for a file past a size or analysis limit, and for a file that an auditor wants but that is not text, lies in a submodule, or is behind a link that leads to no file of the audited folder. It is an error when the change under audit, the staged files or a range of commits touched the file, or took it past the limit. An archive that is encrypted, damaged or past a limit is a warning even then, and a note among tests, samples, data and copied code. It cannot be turned off, lowered or waived.',
  confidential: true,
};

export const invalidConfig: RuleMetadata = {
  id: 'scan/invalid-config',
  severity: 'error',
  summary: 'Invalid config or waiver file',
  why: 'Every audit that the repository runs for itself ends with exit 2 until the file is repaired.',
  remedy: 'Correct the file. `ci-guard scan` in the repository shows whether it is valid.',
  details:
    "Only `ci-guard org` reports it. It audits the repository under the organisation's policy and the defaults, so that a typo hides nothing. It cannot be turned off, lowered or waived.",
  alwaysNew: true,
  confidential: true,
};

export const notChecked: RuleMetadata = {
  id: 'scan/not-checked',
  severity: 'warn',
  summary: 'Not checked',
  why: 'A package or an action that could not be looked up may be malicious or vulnerable, and an MCP server that was not analysed may have any flaw.',
  remedy: 'Run the audit again once the cause is gone. With no network, use an OSV export, or set `online: false`.',
  details:
    'One finding names all that was not looked up: after an outage, a rate limit, a refusal or a malformed reply from GitHub, or for a malformed OSV record. A server that has no advisories at all, or an action that the token may not see, is a note instead. An MCP server has a finding of its own if its language is not analysed, if its tools are only made at run time, or if their handlers could not be followed. That one is a note when the base had the same gap.',
  alwaysNew: true,
  confidential: true,
};

export const unusedIgnore: RuleMetadata = {
  id: 'scan/unused-ignore',
  severity: 'info',
  summary: 'Unused ignore comment or `accept` entry',
  why: 'A waiver that has outlived its finding will hide the next one in the same place.',
  remedy: 'Remove it, or correct the rule that it names.',
  details: "Only ci-guard's own comments are checked, outside Markdown, and only for rules that ran.",
  confidential: true,
};

export const newIgnore: RuleMetadata = {
  id: 'scan/new-ignore',
  severity: 'info',
  summary: 'New ignore comment',
  why: 'The author of a change has waived one of its findings, and a reviewer should agree.',
  remedy: 'Check that the reason holds before you merge.',
  details:
    "Reported when a change is compared with its base, for ci-guard's comments and other scanners' alike, and " +
    'also when an old comment now covers a new finding.',
  confidential: true,
};

export const policyChange: RuleMetadata = {
  id: 'scan/policy-change',
  severity: 'info',
  summary: 'Changed config or waiver file',
  why: 'Config, baseline and ignore files are read from the base, so that a change cannot suppress its own findings.',
  remedy: 'If this change depends on the edit, merge the edit first, in a pull request of its own.',
  details: 'The proposed file is still validated: one that would break every later audit ends this one with exit 2.',
  alwaysNew: true,
  confidential: true,
};

export const SCAN_RULES = [incomplete, skippedFile, invalidConfig, notChecked, unusedIgnore, newIgnore, policyChange];

/** These report what the audit did not see, so no config or waiver can silence them. */
export const MANDATORY_RULES = [incomplete, skippedFile, invalidConfig];

interface CatalogRequest {
  /** Ids or patterns. Only the auditors whose rules they could match are loaded. */
  readonly names?: readonly string[];
  readonly secretPatterns?: readonly SecretPattern[];
}

/** The rules, by auditor. */
export async function loadCatalog({ names = ['*'], secretPatterns = [] }: CatalogRequest = {}): Promise<
  readonly RuleMetadata[]
> {
  const auditors = await loadAuditors(AUDITORS.filter((name) => mayNameRuleOf(name, names)));
  const rules = [];
  for (const { auditor } of auditors) rules.push(...(await loadRules(auditor, secretPatterns)));
  return [...rules, ...SCAN_RULES];
}

/** The auditor's name, or `scan` for the engine's own rules. */
export function ruleOwner(id: string): string {
  return findAuditor(id) ?? 'scan';
}
