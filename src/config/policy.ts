import type { Config } from '../core/config.js';
import { matchesRule } from '../core/rule.js';
import type { SourceFile } from '../core/source-file.js';
import { findConfig, type FoundConfig, loadParser, parseConfigFile, type PolicyFiles } from './find-config.js';
import type { LoadCatalog, WrittenPolicy } from './parse.js';
import { mergeConfigs, Regime } from './regime.js';
import { NO_WAIVERS, readWaivers, type Waivers } from './waiver-files.js';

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
  readonly open: Regime;
  readonly locked: Regime | undefined;
  readonly configFile: SourceFile | undefined;
  readonly #lockedPatterns: readonly string[];

  constructor({ organisation: { locked = [], ...organisation }, repository, caller }: PolicyLayers) {
    const { config, waivers } = repository;
    const implied = waivers.sanity ? { privacy: true } : {};
    this.open = new Regime(mergeConfigs(organisation, implied, config?.keys ?? {}, caller), waivers);
    this.configFile = config?.file;
    this.#lockedPatterns = locked;
    // Looking for more is no way round a lock, so whoever turns on the privacy rules does so for both.
    const privacy = organisation.privacy === true || this.open.config.privacy;
    const lockedConfig = mergeConfigs(organisation, { privacy });
    this.locked = locked.length > 0 ? new Regime(lockedConfig, NO_WAIVERS, { isLocked: true }) : undefined;
  }

  regimeOf(ruleId: string): Regime {
    return this.locked && this.#lockedPatterns.some((pattern) => matchesRule(pattern, ruleId))
      ? this.locked
      : this.open;
  }
}
