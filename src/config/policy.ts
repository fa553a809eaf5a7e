import { getOrCreate, memoize } from '../core/collections.js';
import {
  type Config,
  DEFAULT_CONFIG,
  type RuleLevel,
  type RuleOptions,
  type RuleSetting,
  type SecretPattern,
} from '../core/config.js';
import { matchesRule, type RuleMetadata } from '../core/rule.js';
import { compareSeverity, type Severity } from '../core/severity.js';
import type { SourceFile } from '../core/source-file.js';
import { indexByPaths } from '../syntax/gitignore.js';
import type { FoundConfig } from './load.js';
import type { WrittenPolicy } from './schema.js';
import { NO_WAIVERS, type Waivers } from './waiver-files.js';

/** A caller may pass back a config that it was given, so an entry that two layers share is kept once. */
function joinPatterns(below: readonly SecretPattern[], layer: readonly SecretPattern[] = []): SecretPattern[] {
  return [...new Map([...below, ...layer].map((entry) => [JSON.stringify(entry), entry])).values()];
}

/** Lays configs over the defaults, weakest first. Lists replace, but `secretPatterns` add up; `rules` merges by name. */
function mergeConfigs(...layers: readonly Partial<Config>[]): Config {
  return layers.reduce<Config>(
    (below, layer) => ({
      ...below,
      ...layer,
      rules: { ...below.rules, ...layer.rules },
      secretPatterns: joinPatterns(below.secretPatterns, layer.secretPatterns),
    }),
    DEFAULT_CONFIG,
  );
}

/** An id wins over a pattern, and a longer pattern over a shorter. Only its id turns on an opt-in rule. */
function findSetting<Setting>(rule: RuleMetadata, settings: Readonly<Record<string, Setting>>): Setting | undefined {
  if (rule.optIn || Object.hasOwn(settings, rule.id)) return settings[rule.id];
  const patterns = Object.keys(settings).filter((pattern) => matchesRule(pattern, rule.id));
  return settings[patterns.sort((a, b) => b.length - a.length)[0] ?? ''];
}

export const settingLevel = (setting: RuleSetting | undefined) => (typeof setting === 'object' ? setting[0] : setting);

/** A merged config and its waiver files, which decide whether a rule runs and at what severity. */
export class EffectiveConfig {
  readonly values: Config;
  readonly waivers: Waivers;
  /** This is the organisation's config for its locked rules, which no ignore comment can waive. */
  readonly isLocked: boolean;
  // Each hit asks for these, and a config may have thousands of entries.
  readonly #findOverrides: (path: string) => Config['overrides'];
  readonly #overridesByPath = new Map<string, Config['overrides']>();
  readonly #levelsOf = memoize((rule: RuleMetadata) => ({
    general: this.#generalLevel(rule),
    byPath: new Map<string, RuleLevel | undefined>(),
  }));

  constructor(config: Config, waivers: Waivers, { isLocked = false } = {}) {
    this.values = config;
    this.waivers = waivers;
    this.isLocked = isLocked;
    this.#findOverrides = indexByPaths(config.overrides);
  }

  /** Whether the rule is on for any file. */
  runs(rule: RuleMetadata): boolean {
    if (this.#generalLevel(rule) !== 'off') return true;
    return this.values.overrides.some(({ rules }) => (findSetting(rule, rules) ?? 'off') !== 'off');
  }

  ruleOptions(rule: RuleMetadata): RuleOptions {
    const setting = this.values.rules[rule.id];
    return typeof setting === 'object' ? setting[1] : {};
  }

  /** The level that the config sets for a rule in one file, if it sets any. */
  configuredLevel(rule: RuleMetadata, path: string): RuleLevel | undefined {
    const { general, byPath } = this.#levelsOf(rule);
    if (this.values.overrides.length === 0) return general;
    return getOrCreate(byPath, path, () => {
      const overrides = getOrCreate(this.#overridesByPath, path, () => this.#findOverrides(path));
      return overrides.map(({ rules }) => findSetting(rule, rules)).findLast(Boolean) ?? general;
    });
  }

  /** A configured level replaces the rule's default. It does not raise a hit that the rule put below its default. */
  finalLevel(rule: RuleMetadata, path: string, hitSeverity: Severity): RuleLevel {
    const level = this.configuredLevel(rule, path);
    if (level === undefined || level === 'off' || rule.levelCoversAll) return level ?? hitSeverity;
    const isMilder = compareSeverity(hitSeverity, rule.severity) > 0 && compareSeverity(hitSeverity, level) > 0;
    return isMilder ? hitSeverity : level;
  }

  #generalLevel(rule: RuleMetadata): RuleLevel | undefined {
    if (this.values.disabledRules.some((pattern) => matchesRule(pattern, rule.id))) return 'off';
    return settingLevel(findSetting(rule, this.values.rules)) ?? (rule.optIn ? 'off' : undefined);
  }
}

/** A repository's own config and waiver files. */
export interface RepositoryPolicy {
  readonly config: FoundConfig | undefined;
  readonly waivers: Waivers;
}

interface PolicyLayers {
  readonly organisation: WrittenPolicy;
  readonly repository: RepositoryPolicy;
  /** From the SDK's `config`, or from a flag or input. */
  readonly caller: Partial<Config>;
}

/** The config for each rule: all layers merged or, for a rule that the organisation locks, the organisation's alone. */
export class Policy {
  readonly unlocked: EffectiveConfig;
  readonly locked: EffectiveConfig | undefined;
  readonly configFile: SourceFile | undefined;
  /** What the repository's own config sets. */
  readonly repositoryKeys: Partial<Config>;
  readonly #lockedPatterns: readonly string[];

  constructor({ organisation: { locked = [], ...organisation }, repository, caller }: PolicyLayers) {
    const { config, waivers } = repository;
    const implied = waivers.sanity ? { privacy: true } : {};
    this.unlocked = new EffectiveConfig(mergeConfigs(organisation, implied, config?.keys ?? {}, caller), waivers);
    this.configFile = config?.file;
    this.repositoryKeys = config?.keys ?? {};
    this.#lockedPatterns = locked;
    // Turning on more rules cannot evade a lock, so any layer may add patterns or the privacy rules to both configs.
    const privacy = organisation.privacy === true || this.unlocked.values.privacy;
    const lockedConfig = mergeConfigs(organisation, { privacy, secretPatterns: this.unlocked.values.secretPatterns });
    this.locked = locked.length > 0 ? new EffectiveConfig(lockedConfig, NO_WAIVERS, { isLocked: true }) : undefined;
  }

  /** The ids and patterns that could turn a rule off for every file, or lock it. */
  get namedRules(): string[] {
    const { disabledRules, rules } = this.unlocked.values;
    return [...disabledRules, ...Object.keys(rules), ...this.#lockedPatterns];
  }

  configFor(ruleId: string): EffectiveConfig {
    return this.locked && this.#lockedPatterns.some((pattern) => matchesRule(pattern, ruleId))
      ? this.locked
      : this.unlocked;
  }
}
