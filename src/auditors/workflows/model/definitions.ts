import type { SourceFile } from '../../../core/source-file.js';
import type { ShellDialect } from '../../../syntax/shell/parse.js';
import type { YamlEntry, YamlMap, YamlNode, YamlProblem, YamlScalar } from '../../../syntax/yaml/tree.js';
import type { Uses } from './uses.js';

/** What jobs and steps share. `node` has every key, for the rules that need one more. */
export interface Unit {
  readonly node: YamlMap;
  /** The job's id, or `runs` in an action. It is what a finding's identity starts with. */
  readonly owner: string;
  readonly condition: YamlScalar | undefined;
  /** Its `if:`, or that of what holds it, can never be true. */
  readonly disabled: boolean;
  readonly uses: Uses | undefined;
  readonly with: YamlNode | undefined;
  readonly env: YamlNode | undefined;
}

export interface Step extends Unit {
  readonly id: string | undefined;
  readonly run: YamlScalar | undefined;
  /** Undefined when `run` is in another language, such as Python. */
  readonly dialect: ShellDialect | undefined;
  readonly workingDirectory: YamlScalar | undefined;
  readonly continuesOnError: boolean;
  /** The `parallel:` groups that it lies in, outermost first. */
  readonly groups: readonly Unit[];
}

export interface Job extends Unit {
  readonly key: YamlScalar;
  /** Ids in lower case. */
  readonly needs: readonly string[];
  readonly permissions: YamlEntry | undefined;
  readonly steps: readonly Step[];
}

export interface Trigger {
  readonly event: string;
  readonly at: YamlScalar;
  /** Its `types`, `branches`, `inputs` and so on. */
  readonly settings: YamlNode | undefined;
}

export interface Workflow {
  readonly kind: 'workflow';
  readonly root: YamlMap;
  readonly triggers: readonly Trigger[];
  readonly permissions: YamlEntry | undefined;
  readonly jobs: readonly Job[];
}

export interface Action {
  readonly kind: 'action';
  readonly root: YamlMap;
  /** Empty unless the action is composite. */
  readonly steps: readonly Step[];
}

export type Definition = Workflow | Action;

export type FileKind = Definition['kind'] | 'dependabot' | 'pre-commit';

/** What one file is reduced to. */
export interface ParsedFile {
  readonly kind: FileKind;
  readonly file: SourceFile;
  /** Undefined after a syntax error, since what the parser recovers may not be what was meant. */
  readonly root: YamlNode | undefined;
  readonly problems: readonly YamlProblem[];
  readonly definition: Definition | undefined;
}

export function unitsOf(definition: Definition): readonly Unit[] {
  return definition.kind === 'action' ? definition.steps : definition.jobs.flatMap((job) => [job, ...job.steps]);
}
