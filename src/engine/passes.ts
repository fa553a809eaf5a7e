import { type AuditorName, loadAuditor } from '../auditors/index.js';
import type { Policy } from '../config/policy.js';
import type { Regime } from '../config/regime.js';
import type { Auditor } from '../core/auditor.js';
import type { Settings } from '../core/config.js';
import type { GitHubFacts } from '../core/github-facts.js';
import type { Rule } from '../core/rule.js';
import { type PathMatcher, pathMatcher } from '../syntax/gitignore.js';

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

export function settingsOf({ config }: Regime, { policy, identifiers, leakSearch }: PassOptions): Settings {
  const { secretIgnore, allowActions, ignoreEnv, allowedHosts, privacy } = config;
  const listed = [...identifiers, ...(policy.open.waivers.sanity?.identifiers ?? [])];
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
  const viewOf = (regime: Regime) =>
    JSON.stringify([settingsOf(regime, options), regime.config.ignore, regime.config.maxFileBytes]);
  const apart = policy.locked && viewOf(policy.locked) !== viewOf(policy.open) ? policy.locked : undefined;

  return [policy.open, ...(apart ? [apart] : [])].map((regime) => {
    const runsHere = (rule: Rule<unknown>) => {
      const governing = policy.regimeOf(rule.id);
      return (!apart || governing === regime) && governing.runs(rule) && (!rule.online || github !== undefined);
    };
    return {
      policy,
      settings: settingsOf(regime, options),
      ignores: pathMatcher(regime.config.ignore),
      maxBytes: regime.config.maxFileBytes,
      includeUntracked,
      github,
      auditors: loaded
        .map((one) => ({ ...one, rules: one.auditor.rules.filter(runsHere) }))
        .filter(({ rules }) => rules.length > 0),
    };
  });
}
