// What the readers of each tool's settings share: the repository as they see it, and the config that they build.

import type { Acceptance, Config, RuleLevel, RuleSetting, SecretAllowance, SecretPattern } from '../core/config.js';
import { LimitError, UsageError } from '../core/errors.js';
import { type Location, startOfFile } from '../core/location.js';
import { resolveFrom } from '../core/paths.js';
import type { RuleMetadata } from '../core/rule.js';
import { locate, type SourceFile, type Span } from '../core/source-file.js';
import { quotable } from '../core/wording.js';
import type { LocatedHit } from '../engine/check/hit.js';
import { OTHER_TOOLS, type ToolName } from '../knowledge/other-tools.js';
import {
  type DocumentNode,
  entriesAt,
  type LocatedText,
  type MapEntry,
  type ParsedDocument,
  scalarAt,
  type ScalarNode,
} from '../syntax/document.js';
import type { ToolUse } from './uses.js';

/** The repository, before anything is written. Paths start at its top. */
export interface Survey {
  readonly paths: readonly string[];
  readonly uses: readonly ToolUse[];
  /** Those of the workflows auditor, under no config. */
  readonly hits: readonly LocatedHit[];
  readonly rules: readonly RuleMetadata[];
  read(path: string): Promise<SourceFile | undefined>;
}

/** `unneeded`: leaving it out changes nothing. `narrowed`: it carried over, and now waives less. */
export type Fate = 'carried' | 'narrowed' | 'lost' | 'unneeded';

interface Outcome {
  readonly tool: ToolName;
  readonly fate: Fate;
  readonly at: Location;
  /** It never quotes a pattern, which may hold a secret. */
  readonly text: string;
}

/** How a step spells the top of the repository. */
const WORKSPACE = /^(?:\$\{\{ ?github\.workspace ?\}\}|\$GITHUB_WORKSPACE|\$\{GITHUB_WORKSPACE\})\//;

/** The keys of the new config. */
export class ConfigDraft {
  readonly allowActions: string[] = [];
  readonly rules: Record<string, RuleSetting> = {};
  readonly overrides: { paths: string[]; rules: Record<string, RuleLevel> }[] = [];
  readonly secretPatterns: SecretPattern[] = [];
  readonly secretAllow: SecretAllowance[] = [];
  readonly accept: Acceptance[] = [];

  turnOff(ids: readonly string[], paths: readonly string[]): void {
    const patterns = paths.map((path) => `/${path.replace(/[*?[\]\\]/g, '\\$&')}`);
    const rules = Object.fromEntries(ids.map((id) => [id, 'off' as const]));
    this.overrides.push({ paths: patterns, rules });
  }

  /** Two tools can each allow advisories for one rule. */
  allowAdvisories(id: string, level: RuleLevel, advisories: readonly string[]): void {
    const old = this.rules[id] ?? level;
    const [kept, options] = typeof old === 'string' ? [old, {}] : old;
    this.rules[id] = [kept, { ...options, allow: [...new Set([options.allow ?? [], advisories].flat())] }];
  }

  toConfig(): Partial<Config> {
    const { allowActions, rules, overrides, secretPatterns, secretAllow, accept } = this;
    const keys = Object.entries({ allowActions, rules, overrides, secretPatterns, secretAllow, accept });
    return Object.fromEntries(keys.filter(([, value]) => Object.keys(value).length > 0));
  }
}

/** The move from one tool. Every setting gets an outcome, so that none is dropped in silence. */
export class Migration {
  readonly outcomes: Outcome[] = [];
  /** The settings files that were read. */
  readonly files: string[] = [];
  /** What the tool checks here and ci-guard does not. While there is any, its steps should stay. */
  readonly stillNeededFor: string[] = [];
  readonly tool: ToolName;
  readonly survey: Survey;
  readonly draft: ConfigDraft;
  readonly uses: readonly ToolUse[];

  constructor(tool: ToolName, survey: Survey, draft: ConfigDraft) {
    this.tool = tool;
    this.survey = survey;
    this.draft = draft;
    this.uses = survey.uses.filter((use) => use.tool === tool);
  }

  record(fate: Fate, at: Span | Location, text: string): void {
    this.outcomes.push({ tool: this.tool, fate, at: locate(at), text });
  }

  /** A map's entries. Anything else in its place is recorded. */
  entries(node: DocumentNode | undefined): readonly MapEntry[] {
    if (node && (node.kind === 'list' || scalarAt(node)))
      this.record('lost', node, 'This should be a map of settings.');
    return entriesAt(node);
  }

  /** The same, apart from those with an unknown name, which are recorded. */
  knownEntries(node: DocumentNode | undefined, names: readonly string[]): MapEntry[] {
    const isKnown = ({ name }: MapEntry) => names.includes(this.tool === 'gitleaks' ? name.toLowerCase() : name);
    for (const { key, name } of this.entries(node).filter((entry) => !isKnown(entry))) {
      this.record('lost', key, `"${quotable(name)}" is not a known setting.`);
    }
    return entriesAt(node).filter(isKnown);
  }

  /** The texts of a list. Anything else in it, or in its place, is recorded. */
  listTexts(node: DocumentNode | undefined): ScalarNode[] {
    const items = node?.kind === 'list' ? node.items : [];
    const strays =
      node && node.kind !== 'list' && (node.kind === 'map' || scalarAt(node))
        ? [node]
        : items.filter((item) => !scalarAt(item));
    for (const stray of strays) this.record('lost', stray, 'This should be a list of strings.');
    return items.flatMap((item) => scalarAt(item) ?? []);
  }

  /** Reads a file that a setting names. */
  async readNamed(named: LocatedText): Promise<SourceFile | undefined> {
    const path = resolveFrom('', named.text.replace(WORKSPACE, ''));
    const file = path && !named.text.startsWith('/') ? await this.#read(path) : undefined;
    if (!file) this.record('lost', named, 'These settings are not in a file of the repository, so they were not read.');
    return file;
  }

  /** The file that the tool reads here: one that a step names, or else the first in its places. Each other is recorded. */
  async findSettings(): Promise<SourceFile | undefined> {
    const files: (SourceFile | undefined)[] = [];
    for (const { config } of this.uses) if (config) files.push(await this.readNamed(config));
    for (const path of OTHER_TOOLS[this.tool].files) files.push(await this.#read(path));
    const [first, ...others] = new Map(files.flatMap((file) => (file ? [[file.path, file]] : []))).values();
    for (const { path } of others) {
      this.record('lost', startOfFile(path), `Only ${first?.path ?? ''} was read: one config cannot say what two do.`);
    }
    return first;
  }

  /** Undefined for an empty file, and for one that does not parse, of which nothing is taken. */
  parse(file: SourceFile, parser: (file: SourceFile) => ParsedDocument): DocumentNode | undefined {
    try {
      const { root, error } = parser(file);
      if (error)
        this.record('lost', error.at, `Nothing in this file was read, as it does not parse: ${error.message}.`);
      else this.files.push(file.path);
      return error ? undefined : root;
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.record('lost', startOfFile(file.path), `Nothing in this file was read. ${error.message}`);
      return undefined;
    }
  }

  async #read(path: string): Promise<SourceFile | undefined> {
    try {
      return await this.survey.read(path);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.record('lost', startOfFile(path), error.message);
      return undefined;
    }
  }
}
