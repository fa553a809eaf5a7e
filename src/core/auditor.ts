import type { AdvisorySource } from './advisories.js';
import type { AuditorName, SecretPattern, Settings } from './config.js';
import type { GitHubFacts } from './github-facts.js';
import type { Inventory } from './inventory.js';
import type { Finding, McpServer, ReportTable } from './report.js';
import type { Hit, Rule } from './rule.js';
import type { Place, SourceFile } from './source-file.js';

export interface FileEntry {
  readonly path: string;
  /** False only for a file in a git working tree that git does not track. */
  readonly tracked: boolean;
}

/** What an auditor may ask while it builds its model. It does no I/O of its own. */
export interface Repository<Model = unknown> {
  readonly settings: Settings;
  /** The files that this auditor `reads`, wanted or not, binary ones too, sorted by path. */
  readonly files: readonly FileEntry[];
  /** All that code can import: those, a build's output, vendored code, and every path through a linked folder. */
  importable(): readonly FileEntry[];
  /** This auditor's model of the base, when a change is compared with one. */
  readonly base: Model | undefined;
  /** The model of the auditor that this one `buildsOn`. A layer below both declares its type. */
  readonly borrowed: unknown;
  /** Set when the scan is online. With the scope `change`, ask it only about what `base` lacks. */
  readonly github: GitHubFacts | undefined;
  /** Where to look up packages. The same holds for their scope. */
  readonly advisorySources: readonly AdvisorySource[];
  /** Whether the file exists, even if this auditor does not read it or it is ignored, or may exist in a submodule or behind a link. */
  has(path: string): boolean;
  /** The path at which a file is listed, once links are followed. */
  realPath(path: string): string;
  /** Git's id for the content of a tracked or a text file. For a binary file on disk it is the index's. */
  contentId(path: string): Promise<string | undefined>;
  /** Any text file, in `files` or not. Undefined if it is absent or cannot be read, which the engine reports if it is wanted. */
  read(path: string): Promise<SourceFile | undefined>;
  /** Reports what keeps a file from being read, for one that is wanted because another names it. */
  reportUnread(path: string): void;
  /** Reads a file and keeps only `reduce`'s result, which the base reuses if the file and `key` are the same. */
  derive<Result>(path: string, key: string, reduce: (file: SourceFile) => Result): Promise<Result | undefined>;
  /** As `derive`, but the engine keeps nothing, so the result can be freed. */
  deriveOnce<Result>(path: string, reduce: (file: SourceFile) => Result): Promise<Result | undefined>;
  /** Whether a `.gitignore` in the repository matches the path, which need not exist. */
  isGitIgnored(path: string): Promise<boolean>;
}

/** A place where a limit cut the analysis short. It becomes a `scan/skipped-file` finding. */
export interface LimitHit {
  readonly at: Place;
  readonly message: string;
  /** The message holds no text of the file, which then need not be searched again for values to hide in it. */
  readonly quotesNothing?: boolean;
}

/** Rules are most of an auditor's code. One that finds nothing to audit in most repositories loads them late. */
interface LazyRules<Model, Part> {
  load(): Promise<readonly Rule<Part>[]>;
  /** False only for a model in which no rule could find anything. */
  areNeededFor(model: Model): boolean;
}

/** Files stream through `read`, which reduces each to facts; `model` joins the facts; the rules read the model. */
export interface Auditor<Facts = unknown, Model = unknown, Part = Model> {
  readonly rules: readonly Rule<Part>[] | LazyRules<Model, Part>;
  /** The further rules that a config's `secretPatterns` define. */
  customRules?(patterns: readonly SecretPattern[]): readonly Rule<Part>[];
  /**
   * Which files it is offered.
   * - `committed`: every tracked file, once, and untracked ones if the scan includes them.
   * - `anywhere`: tracked and untracked files, also by their paths through links.
   * - `project`: the same, without dependencies and build output.
   */
  readonly reads: 'committed' | 'anywhere' | 'project';
  /** An earlier auditor whose model it needs. That model is built once, even if none of that auditor's rules runs. */
  readonly buildsOn?: AuditorName;
  /** Whether a tool loads files from a folder at this path. The engine reports one that it cannot look into. */
  loadsFrom?(folder: string): boolean;
  /** Asked for every file, so it must be cheap. The engine reports a wanted file that it cannot read. */
  wants(path: string): boolean;
  /**
   * Depends on its arguments alone, and nothing changes the result later: the base reuses it for an unchanged file.
   * Undefined when the file holds nothing of interest. May throw `LimitError`.
   */
  read(file: SourceFile, settings: Settings): Facts | undefined;
  /**
   * For an auditor that wants so many files that worker threads should share them. Whether these facts survive
   * `structuredClone`; if not, the main thread reads the file again.
   */
  isPlainData?(facts: Facts): boolean;
  /** The same as `read`, for a binary file that starts as a private key or a key store does. */
  readKeyFile?(path: string, bytes: Buffer, settings: Settings): Facts | undefined;
  /** Whether the engine is to unpack the archive at this path, and audit its members as a tree of their own. */
  wantsArchive?(path: string, settings: Settings): boolean;
  /** `facts` is keyed and sorted by path. */
  model(facts: ReadonlyMap<string, Facts>, repository: Repository<Model>): Model | Promise<Model>;
  /**
   * For a model that might not fit in memory: `check` runs the rules on one part, in place of the model. The base's
   * parts are checked before the head's model is built, and the methods below are called after the last part.
   */
  checkParts?(model: Model, check: (part: Part) => void): Promise<void>;
  /** The base's model, if building this one brought knowledge that the base must be judged on too. */
  reviseBase?(model: Model): Model | undefined;
  limitHits?(model: Model): Iterable<LimitHit>;
  /** What the repository uses of other people's. Asked for only when an inventory is wanted. */
  inventory?(model: Model, repository: Repository): Promise<Inventory>;
  /** What it recognised and cannot audit. Each becomes a `scan/not-checked` finding, once for each identity. */
  gaps?(model: Model): Hit[];
  /** Sentences for the report on what was checked. */
  remarks?(model: Model): string[];
  /** Tables for the job summary, given this auditor's findings that were not waived. */
  tables?(model: Model, findings: readonly Finding[]): ReportTable[];
  /** Its part of the report's `mcpServers`, given the same findings. The engine joins the parts of one server. */
  mcpServers?(model: Model, findings: readonly Finding[]): McpServer[];
}
