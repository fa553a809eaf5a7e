import { type AuditorName, loadAuditor } from '../auditors/index.js';
import type { EffectiveConfig, Policy } from '../config/policy.js';
import type { Auditor } from '../core/auditor.js';
import type { Settings } from '../core/config.js';
import type { GitHubFacts } from '../core/github-facts.js';
import type { Scope } from '../core/report.js';
import type { Rule } from '../core/rule.js';
import type { ChangeLines } from '../sources/git/changes.js';
import type { PolicyReader, Source } from '../sources/source.js';
import { type PathMatcher, pathMatcher } from '../syntax/gitignore.js';
import type { History } from './check/history.js';
import type { LocatedHit } from './check/hit.js';
import type { OnProgress } from './read/facts.js';

export interface Base {
  readonly source: Source;
  /** The policy that governs the change. It is the target branch's, which may have moved on from `source`. */
  readonly policy: PolicyReader;
  /** Each renamed file's path in the base, by its path now. */
  readonly renames: ReadonlyMap<string, string>;
}

/** What to audit. Full, staged, base and in-memory scans differ only in this. */
export interface Target {
  readonly scope: Scope;
  readonly head: Source;
  readonly base?: Base;
  readonly history?: History;
  /** Set for a change that CI describes. */
  readonly lines?: ChangeLines;
  /** Found while the target was made ready. */
  readonly findings?: readonly LocatedHit[];
}

export interface Plan extends PassOptions, Target {
  readonly fromFork: boolean;
  /** The list of owner identifiers, if it lies in the tree; it is no leak of itself. */
  readonly identifierFile?: string | undefined;
  readonly excerpts: boolean;
  readonly fixes: boolean;
  readonly onProgress?: OnProgress | undefined;
}

export interface ActiveAuditor {
  readonly name: AuditorName;
  readonly auditor: Auditor;
  readonly rules: readonly Rule<unknown>[];
}

/** One reading of a tree, under one choice of files and settings. */
export interface Pass {
  readonly policy: Policy;
  readonly settings: Settings;
  readonly ignores: PathMatcher;
  readonly maxBytes: number;
  readonly includeUntracked: boolean;
  readonly github: GitHubFacts | undefined;
  readonly auditors: readonly ActiveAuditor[];
}

export interface PassOptions {
  readonly auditors: readonly AuditorName[];
  readonly policy: Policy;
  readonly identifiers: readonly string[];
  readonly leakSearch: boolean;
  readonly includeUntracked: boolean;
  readonly github: GitHubFacts | undefined;
}

export function auditorSettings(
  { values: config }: EffectiveConfig,
  { policy, identifiers, leakSearch }: PassOptions,
): Settings {
  const { secretIgnore, allowActions, ignoreEnv, allowedHosts, privacy } = config;
  const listed = [...identifiers, ...(policy.unlocked.waivers.sanity?.identifiers ?? [])];
  return {
    secretIgnore,
    allowActions,
    ignoreEnv,
    allowedHosts,
    privacy,
    leakSearch,
    identifiers: [...new Set(listed)],
  };
}

/** There is a second pass only when locked rules must not see what the repository's config hides or allows. */
export async function planPasses(options: PassOptions): Promise<Pass[]> {
  const { policy, includeUntracked, github } = options;
  const loaded = await Promise.all(options.auditors.map(async (name) => ({ name, auditor: await loadAuditor(name) })));
  const viewOf = (regime: EffectiveConfig) =>
    JSON.stringify([auditorSettings(regime, options), regime.values.ignore, regime.values.maxFileBytes]);
  const apart = policy.locked && viewOf(policy.locked) !== viewOf(policy.unlocked) ? policy.locked : undefined;

  return [policy.unlocked, ...(apart ? [apart] : [])].map((regime) => {
    const runsHere = (rule: Rule<unknown>) => {
      const governing = policy.configFor(rule.id);
      return (!apart || governing === regime) && governing.runs(rule) && (!rule.online || github !== undefined);
    };
    return {
      policy,
      settings: auditorSettings(regime, options),
      ignores: pathMatcher(regime.values.ignore),
      maxBytes: regime.values.maxFileBytes,
      includeUntracked,
      github,
      auditors: loaded
        .map((one) => ({ ...one, rules: one.auditor.rules.filter(runsHere) }))
        .filter(({ rules }) => rules.length > 0),
    };
  });
}
