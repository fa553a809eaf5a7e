import { groupBy } from './collections.js';
import type { Config, RuleOptions, Settings } from './config.js';
import type { Severity } from './severity.js';
import type { Place, Span } from './source-file.js';

/** Replaces a span, which is empty for an insertion. `text` ends its lines with LF, whatever the file does. */
export interface Edit {
  readonly at: Span;
  readonly text: string;
}

/** Edits to one file, to be made together or not at all. Hits that one change fixes return the same object. */
export interface Fix {
  /** What it does, as a command with no full stop. */
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It may change what the file does, so it is made only on request. */
  readonly unsafe?: boolean | undefined;
}

/** Why a hit cannot be fixed automatically, as a sentence. */
export interface Declined {
  readonly declined: string;
  /** It lacks only an answer from GitHub. */
  readonly needsOnline?: true;
}

export const decline = (reason: string): Declined => ({ declined: reason });

export interface RelatedPlace {
  readonly at: Place;
  readonly label: string;
}

/** What a rule yields for each occurrence. The engine fingerprints, waives, groups and redacts hits into findings. */
export interface Hit {
  readonly at: Place;
  /** Plain text. It may quote names from the repository, whole (see `quotable`), and never a secret value. */
  readonly message: string;
  /**
   * Tells this hit from the rule's others in its file; the fingerprint is its hash. It must survive edits elsewhere,
   * so it holds no line, commit or action version. The hash is published, so it holds no guessable secret.
   */
  readonly identity: readonly string[];
  /**
   * Stands in for `identity` when two trees are compared in memory, and is never published. It lets a guessable
   * value be told from another that took its place.
   */
  readonly privateIdentity?: string | undefined;
  /** What the hit was in an earlier release, under another rule. Whatever waived that waives this. */
  readonly formerly?: (Pick<Hit, 'identity' | 'privateIdentity' | 'secret'> & { readonly ruleId: string }) | undefined;
  /**
   * `identity` with the name of the hit's job replaced by a digest of the job's content. When a hit of the base is gone
   * and a new one in the same file has this identity too, the job was only renamed.
   */
  readonly identityIfRenamed?: (() => readonly string[]) | undefined;
  /**
   * What the hit puts at risk or is reached from, such as each secret of its job. It is only compared in memory: a
   * hit that has one which the base's hit lacked is new.
   */
  readonly exposure?: readonly string[] | undefined;
  /** The credential that the hit is about. It is only held in memory, so that every output can hide it. */
  readonly secret?: string | undefined;
  /** A secret with all but its ends hidden, for `ci-guard leaks`. */
  readonly masked?: string | undefined;
  /** Defaults to the rule's. */
  readonly severity?: Severity | undefined;
  /** Defaults to the rule's remedy. */
  readonly suggestion?: string | undefined;
  readonly related?: readonly RelatedPlace[] | undefined;
  /** `related` is the path that a value takes to `at`, source first. */
  readonly flow?: boolean | undefined;
  /** For "once per …" rules: hits with one key become one finding, at the first of the worst. */
  readonly group?: HitGroup | undefined;
  /**
   * What the hit is about, such as one secret or one action. Hits with the same subject become one finding, at the
   * first of the worst, with the other places as `related`. The key is never published.
   */
  readonly subject?: { readonly key: string; readonly label: string } | undefined;
  /** A waiver in a file that takes no comments. It counts just as an ignore comment does. */
  readonly waiver?: { readonly at: Place; readonly directive: string; readonly reason: string } | undefined;
  /** Worked out only when it is wanted. */
  readonly fix?: (() => Fix | Declined) | undefined;
  /** Rule-specific facts that the JSON report and SARIF carry as they are. */
  readonly properties?: Readonly<Record<string, string>> | undefined;
}

interface HitGroup {
  /** Compared across the repository, so "once per file" must put the path in it. */
  readonly key: readonly string[];
  /** Replaces the hit's message when the group holds more than one. */
  readonly message?: (count: number) => string;
}

/** A small repository: content by path. */
export type ExampleFiles = Readonly<Record<string, string>>;

interface RuleOption {
  /** A `number` is above zero, and a config writes it as a string. */
  readonly type: 'string' | 'strings' | 'number';
  /** The only strings that it takes. */
  readonly choices?: readonly string[];
  readonly description: string;
}

export interface RuleMetadata {
  readonly id: string;
  readonly severity: Severity;
  /** The title: a short noun phrase, such as "Unpinned action". */
  readonly summary: string;
  /** Markdown, as are `remedy` and `details`. */
  readonly why: string;
  readonly remedy: string;
  /** What else a user must know: when the severity differs, what stays quiet, limits. */
  readonly details?: string;
  /** A test holds that the rule fires on `bad` and is silent on `good`. */
  readonly examples?: {
    readonly bad: ExampleFiles;
    readonly good: ExampleFiles;
    /** What both are compared with, for a rule about a change. */
    readonly base?: ExampleFiles;
    readonly config?: Partial<Config>;
  };
  /** Off until `rules` in the config names it. */
  readonly optIn?: boolean;
  /** Fires only when the scan may ask GitHub. */
  readonly online?: boolean;
  /** What `ci-guard fix` does about it, in Markdown. */
  readonly fixes?: string;
  readonly options?: Readonly<Record<string, RuleOption>>;
  /** The flagged line holds a value that no output may show, so no code frame includes it. */
  readonly confidential?: boolean;
  /** A configured level also applies to the hits that the rule put below its default severity. */
  readonly levelCoversAll?: boolean;
  /** Counts in a comparison with a base even when the base has it too. */
  readonly alwaysNew?: boolean;
  /** Reported only where no worse rule fires, so a fix is still safe if it makes this rule fire. */
  readonly lastResort?: boolean;
  /** Where a `secret/` rule reports the same value, only the worse of the two is kept, or else that one. */
  readonly yieldsToSecrets?: boolean;
  /** A rule of another auditor that finds the same fault. On a line that both report, only that one's hit is kept. */
  readonly yieldsTo?: string;
  /** The zizmor audits whose `zizmor: ignore[…]` comments waive this rule. */
  readonly zizmor?: readonly string[];
  /** Threat categories, such as `CWE-78`. */
  readonly tags?: readonly string[];
}

interface RuleContext {
  readonly settings: Settings;
  readonly options: RuleOptions;
}

export interface Rule<Model> extends RuleMetadata {
  check(model: Model, context: RuleContext): Iterable<Hit>;
}

/** Each auditor binds this to its model once: `export const defineRule = ruleDefiner<Model>()`. */
export function ruleDefiner<Model>() {
  return (rule: Rule<Model> & Required<Pick<RuleMetadata, 'examples'>>): Rule<Model> => rule;
}

/** Whether a rule id fits a pattern: an id, or a prefix followed by `*`, as in `secret/*`. */
export function matchesRule(pattern: string, id: string): boolean {
  return pattern.endsWith('*') ? id.startsWith(pattern.slice(0, -1)) : id === pattern;
}

/** A few findings are easier to read apart, each with its own message. */
const MAX_APART = 3;

/** Makes one finding of the hits that share a cause, where there are many. A cause is compared across rules. */
export function groupWhenMany(hits: Iterable<Hit>, findCause: (hit: Hit) => string | undefined, label: string): Hit[] {
  return [...groupBy(hits, findCause)].flatMap(([key, group]) =>
    key === undefined || group.length <= MAX_APART ? group : group.map((hit) => ({ ...hit, subject: { key, label } })),
  );
}
