import { posix } from 'node:path';
import type { EffectiveConfig, Policy } from '../config/policy.js';
import { resolvePolicy } from '../config/resolve.js';
import type { AdvisorySource } from '../core/advisories.js';
import type { Auditor } from '../core/auditor.js';
import type { AuditorName, CustomFormat, SecretPattern, Settings } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import type { GitHubFacts } from '../core/github-facts.js';
import { startOfFile } from '../core/location.js';
import type { Rule } from '../core/rule.js';
import { OTHER_TOOLS } from '../knowledge/other-tools.js';
import type { PolicyReader } from '../sources/source.js';
import { type PathMatcher, pathMatcher } from '../syntax/gitignore.js';
import { type LocatedHit, locateHit } from './check/hit.js';
import type { OnProgress, ScanRequest, Threads } from './request.js';
import { invalidConfig, loadAuditors, loadCatalog, loadRules, mayNameRuleOf, policyChange } from './registry.js';
import type { Target } from './target/target.js';

/** A target, the policy that applies to it, and the options of the scan. */
export interface Plan extends Target {
  readonly auditors: readonly AuditorName[];
  readonly policy: Policy;
  /** One `scan/policy-change` hit for each config or waiver file that the change edits. */
  readonly policyChanges: readonly LocatedHit[];
  /** One `scan/invalid-config` hit for each that was left out. */
  readonly policyFaults: readonly LocatedHit[];
  /** The settings files of other tools, which no scan reads. */
  readonly otherSettings: readonly string[];
  readonly identifiers: readonly string[];
  readonly customFormats: readonly CustomFormat[];
  /** The file that lists the owner identifiers. The privacy rules do not report it. */
  readonly identifierFile: string | undefined;
  readonly includeUntracked: boolean;
  readonly github: GitHubFacts | undefined;
  readonly advisorySources: readonly AdvisorySource[];
  readonly fromFork: boolean;
  readonly today: string;
  readonly excerpts: boolean;
  readonly fixes: boolean;
  readonly inventory: boolean;
  readonly leakSearch: boolean;
  readonly threads: Threads;
  readonly onProgress?: OnProgress | undefined;
}

/** An auditor, and which of its rules run. */
export interface ActiveAuditor {
  readonly name: AuditorName;
  readonly auditor: Auditor;
  readonly runs: (rule: Rule<unknown>) => boolean;
  /** It runs only for another auditor's sake, so it reports nothing itself. */
  readonly onlyLends?: boolean;
}

/** One run of the rules over a tree, with one choice of files and settings. */
export interface Pass extends Pick<Plan, 'policy' | 'includeUntracked' | 'github' | 'advisorySources'> {
  readonly settings: Settings;
  readonly ignores: PathMatcher;
  /** The scan root's path from the top of its repository. */
  readonly prefix: string;
  readonly maxBytes: number;
  readonly inventory: boolean;
  readonly auditors: readonly ActiveAuditor[];
}

function reportPolicyChange(path: string, scanRoot: string): LocatedHit {
  const at = startOfFile(posix.relative(`/${scanRoot}`, `/${path}`));
  const message = `The change edits ${path}. The edit applies only once it is merged.`;
  return locateHit(policyChange, { at, message, identity: [] });
}

/** The error of a config or a waiver file starts with its place, or says which file cannot be read. */
function reportPolicyFault({ message }: UsageError): LocatedHit {
  const [, file = '.', line = 1, column = 1] = /^(?:Cannot read )?([\w.-]*\w)(?::(\d+):(\d+))?/.exec(message) ?? [];
  const at = { file, line: Number(line), column: Number(column), endLine: Number(line), endColumn: Number(column) };
  return locateHit(invalidConfig, { at, message: `${message} The audit ran without this file.`, identity: [] });
}

async function openAdvisorySources({ github, advisories }: ScanRequest): Promise<AdvisorySource[]> {
  const osv =
    typeof advisories === 'string' ? await (await import('../sources/osv.js')).openOsvExport(advisories) : advisories;
  return [github?.followsOnly ? undefined : github?.packages, osv].filter((source) => source !== undefined);
}

export async function compileFormats(patterns: readonly SecretPattern[]): Promise<CustomFormat[]> {
  if (patterns.length === 0) return [];
  return patterns.map((await import('../knowledge/credentials/custom-patterns.js')).compileFormat);
}

/** For a tree that is not the change under audit, such as its base. */
export function withoutChangeLookups<Options extends Plan | Pass>(options: Options): Options {
  const { github, advisorySources } = options;
  return {
    ...options,
    github: github?.scope === 'all' ? github : undefined,
    advisorySources: advisorySources.filter(({ scope }) => scope === 'all'),
  };
}

/** Names the settings files of the tools that these auditors stand in for. */
async function findOtherSettings(files: PolicyReader, auditors: readonly AuditorName[]): Promise<string[]> {
  const paths = Object.values(OTHER_TOOLS).flatMap((tool) => (auditors.includes(tool.auditor) ? tool.files : []));
  const found = [];
  for (const path of paths) if (await files.read(path).catch(() => undefined)) found.push(path);
  return found;
}

export async function createPlan(
  target: Target,
  auditors: readonly AuditorName[],
  request: ScanRequest & { readonly identifierFile?: string | undefined },
): Promise<Plan> {
  const { head, scope, policySource = { from: 'head', head: head.policy } } = target;
  const { policy, editedFiles, notes, faults } = await resolvePolicy(policySource, request, loadCatalog);
  return {
    ...target,
    scope: { ...scope, notes: [...scope.notes, ...notes] },
    auditors,
    policy,
    policyChanges: editedFiles.map((path) => reportPolicyChange(path, head.policy.prefix)),
    policyFaults: faults.map(reportPolicyFault),
    otherSettings: await findOtherSettings(head.policy, auditors),
    identifiers: request.identifiers ?? [],
    customFormats: await compileFormats(policy.unlocked.values.secretPatterns),
    identifierFile: request.identifierFile,
    includeUntracked: request.includeUntracked === true || request.includeIgnored === true,
    github: request.github,
    advisorySources: await openAdvisorySources(request),
    fromFork: request.fromFork === true,
    today: request.today,
    excerpts: request.excerpts === true,
    fixes: request.fixes === true,
    inventory: request.inventory === true,
    leakSearch: request.leakSearch === true,
    threads: request.threads ?? 1,
    onProgress: request.onProgress,
  };
}

export function auditorSettings(
  { values }: EffectiveConfig,
  { policy, identifiers, customFormats, leakSearch }: Plan,
): Settings {
  const { secretIgnore, allowActions, ignoreEnv, allowedHosts, privacy } = values;
  const listed = new Set([...identifiers, ...(policy.unlocked.waivers.sanity?.identifiers ?? [])]);
  return {
    secretIgnore,
    allowActions,
    ignoreEnv,
    allowedHosts,
    privacy,
    leakSearch,
    customFormats,
    identifiers: [...listed],
  };
}

/** Usually one pass. Locked rules get a second when the repository's config would hide files or change their settings. */
export async function planPasses(plan: Plan): Promise<Pass[]> {
  const { policy, includeUntracked, github, advisorySources } = plan;
  const { locked, unlocked } = policy;
  const isOnline = github !== undefined && !github.followsOnly;
  const loaded = await loadAuditors(plan.auditors);
  const lenders = await loadAuditors(loaded.flatMap(({ auditor }) => auditor.buildsOn ?? []));
  const inputs = (config: EffectiveConfig) =>
    JSON.stringify([auditorSettings(config, plan), config.values.ignore, config.values.maxFileBytes]);
  const configs = locked && inputs(locked) !== inputs(unlocked) ? [unlocked, locked] : [unlocked];

  const planPass = async (config: EffectiveConfig): Promise<Pass> => {
    const runs = (rule: Rule<unknown>) => {
      const own = policy.configFor(rule.id);
      return (configs.length === 1 || own === config) && own.runs(rule) && (!rule.online || isOnline);
    };
    const inventory = plan.inventory && config === unlocked;
    const running: ActiveAuditor[] = [];
    for (const { name, auditor } of loaded) {
      // Every auditor has a rule that is on by default, so its rules are needed here only if the config names them.
      const hasRules = mayNameRuleOf(name, policy.namedRules)
        ? (await loadRules(auditor, config.values.secretPatterns)).some(runs)
        : config === unlocked;
      if (hasRules || (inventory && auditor.inventory)) running.push({ name, auditor, runs });
    }
    const withLender = (active: ActiveAuditor): ActiveAuditor[] => {
      const lender = lenders.find(({ name }) => name === active.auditor.buildsOn);
      if (!lender) return [active];
      return [
        running.find(({ name }) => name === lender.name) ?? { ...lender, runs: () => false, onlyLends: true },
        active,
      ];
    };
    return {
      policy,
      inventory,
      settings: auditorSettings(config, plan),
      ignores: pathMatcher(config.values.ignore),
      prefix: plan.head.policy.prefix,
      maxBytes: config.values.maxFileBytes,
      includeUntracked,
      github,
      advisorySources,
      auditors: [...new Set(running.flatMap(withLender))],
    };
  };
  const passes = [];
  for (const config of configs) passes.push(await planPass(config));
  return passes;
}
