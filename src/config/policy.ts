import { type Config, DEFAULT_CONFIG, type RuleLevel, type RuleOptions, type RuleSetting } from '../core/config.js';
import { matchesRule, type RuleMetadata } from '../core/rule.js';
import { compareSeverity, type Severity } from '../core/severity.js';
import type { SourceFile } from '../core/source-file.js';
import { type PathMatcher, pathMatcher } from '../syntax/gitignore.js';
import { findConfig, type FoundConfig, loadParser, parseConfigFile, type PolicyFiles } from './load.js';
import type { LoadCatalog, WrittenPolicy } from './schema.js';
import { NO_WAIVERS, readWaivers, type Waivers } from './waiver-files.js';

/** Lays configs over the defaults, weakest first. Lists replace; `rules` merges by name. */
export function mergeConfigs(...layers: readonly Partial<Config>[]): Config {
  return layers.reduce<Config>(
    (below, layer) => ({ ...below, ...layer, rules: { ...below.rules, ...layer.rules } }),
    DEFAULT_CONFIG,
  );
}

/** An id wins over a pattern, and a longer pattern over a shorter. Only its id turns on an opt-in rule. */
function settingFor<Setting>(rule: RuleMetadata, settings: Readonly<Record<string, Setting>>): Setting | undefined {
  if (rule.optIn || Object.hasOwn(settings, rule.id)) return settings[rule.id];
  const patterns = Object.keys(settings).filter((pattern) => matchesRule(pattern, rule.id));
  return settings[patterns.sort((a, b) => b.length - a.length)[0] ?? ''];
}

const levelIn = (setting: RuleSetting | undefined) => (typeof setting === 'object' ? setting[0] : setting);

/** One config and its waiver files: all that decides how a set of rules is run and reported. */
export class EffectiveConfig {
  readonly values: Config;
  readonly waivers: Waivers;
  /** A policy's regime for its locked rules, in which no comment applies. */
  readonly isLocked: boolean;
  readonly #overrides: readonly { matches: PathMatcher; rules: Readonly<Record<string, RuleLevel>> }[];

  constructor(config: Config, waivers: Waivers, { isLocked = false } = {}) {
    this.values = config;
    this.waivers = waivers;
    this.isLocked = isLocked;
    this.#overrides = config.overrides.map(({ paths, rules }) => ({ matches: pathMatcher(paths), rules }));
  }

  /** Whether the rule is on for any file. */
  runs(rule: RuleMetadata): boolean {
    const inOverrides = this.#overrides.map(({ rules }) => settingFor(rule, rules) ?? 'off');
    return [this.#generalLevel(rule), ...inOverrides].some((level) => level !== 'off');
  }

  ruleOptions(rule: RuleMetadata): RuleOptions {
    const setting = this.values.rules[rule.id];
    return typeof setting === 'object' ? setting[1] : {};
  }

  /** The level that the config sets for a rule in one file, if it sets any. */
  configuredLevel(rule: RuleMetadata, path: string): RuleLevel | undefined {
    const override = this.#overrides.findLast(({ rules, matches }) => settingFor(rule, rules) && matches(path));
    return override ? settingFor(rule, override.rules) : this.#generalLevel(rule);
  }

  /** A set level stands in for the rule's default, but does not raise an instance that the rule judged milder. */
  finalLevel(rule: RuleMetadata, path: string, judged: Severity): RuleLevel {
    const level = this.configuredLevel(rule, path);
    if (level === undefined || level === 'off' || rule.levelCoversAll) return level ?? judged;
    const isMilder = compareSeverity(judged, rule.severity) > 0 && compareSeverity(judged, level) > 0;
    return isMilder ? judged : level;
  }

  #generalLevel(rule: RuleMetadata): RuleLevel | undefined {
    if (this.values.disabledRules.some((pattern) => matchesRule(pattern, rule.id))) return 'off';
    return levelIn(settingFor(rule, this.values.rules)) ?? (rule.optIn ? 'off' : undefined);
  }
}

/** What a repository says about its own audit. */
export interface RepositoryPolicy {
  readonly config: FoundConfig | undefined;
  readonly waivers: Waivers;
}

export const NO_REPOSITORY_POLICY: RepositoryPolicy = { config: undefined, waivers: NO_WAIVERS };

/** `configFile` is one that the user named, to be used in place of the repository's own. */
export async function readRepositoryPolicy(
  files: PolicyFiles,
  loadCatalog: LoadCatalog,
  configFile?: SourceFile,
): Promise<RepositoryPolicy> {
  const config = await (configFile ? parseConfigFile(configFile, loadCatalog) : findConfig(files, loadCatalog));
  return { config, waivers: await readWaivers(files) };
}

export async function parseOrganisationPolicy(file: SourceFile, loadCatalog: LoadCatalog): Promise<WrittenPolicy> {
  const { jsonDocument, parseSettings } = await loadParser();
  return parseSettings(jsonDocument(file), 'policy', loadCatalog);
}

export async function parseCallerConfig(config: unknown, loadCatalog: LoadCatalog): Promise<Partial<Config>> {
  if (config === undefined) return {};
  const { objectDocument, parseSettings } = await loadParser();
  return parseSettings(objectDocument('config', config), 'config', loadCatalog);
}

export interface PolicyLayers {
  readonly organisation: WrittenPolicy;
  readonly repository: RepositoryPolicy;
  /** From the SDK's `config`, or from a flag or input. */
  readonly caller: Partial<Config>;
}

/** Says which regime governs each rule: the repository's, or for a locked rule the organisation's alone. */
export class Policy {
  readonly unlocked: EffectiveConfig;
  readonly locked: EffectiveConfig | undefined;
  readonly configFile: SourceFile | undefined;
  readonly #lockedPatterns: readonly string[];

  constructor({ organisation: { locked = [], ...organisation }, repository, caller }: PolicyLayers) {
    const { config, waivers } = repository;
    const implied = waivers.sanity ? { privacy: true } : {};
    this.unlocked = new EffectiveConfig(mergeConfigs(organisation, implied, config?.keys ?? {}, caller), waivers);
    this.configFile = config?.file;
    this.#lockedPatterns = locked;
    // Looking for more is no way round a lock, so whoever turns on the privacy rules does so for both.
    const privacy = organisation.privacy === true || this.unlocked.values.privacy;
    const lockedConfig = mergeConfigs(organisation, { privacy });
    this.locked = locked.length > 0 ? new EffectiveConfig(lockedConfig, NO_WAIVERS, { isLocked: true }) : undefined;
  }

  configFor(ruleId: string): EffectiveConfig {
    return this.locked && this.#lockedPatterns.some((pattern) => matchesRule(pattern, ruleId))
      ? this.locked
      : this.unlocked;
  }
}
