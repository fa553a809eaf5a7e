import { memoize } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import {
  type DocumentNode,
  entriesAt,
  type MapEntry,
  type MapNode,
  scalarAt,
  type ScalarNode,
  textAt,
} from '../../../syntax/document.js';
import type { ShellDialect } from '../../../syntax/shell/parse.js';
import type { YamlProblem } from '../../../syntax/yaml/builder.js';
import type { Uses } from './uses.js';

/** What jobs and steps share. `node` has every key, for the rules that need one more. */
export interface JobOrStep {
  readonly node: MapNode;
  /** The job's id, or `runs` in an action. It is what a finding's identity starts with. */
  readonly owner: string;
  readonly condition: ScalarNode | undefined;
  /** Its `if:`, or that of what holds it, can never be true. */
  readonly disabled: boolean;
  readonly uses: Uses | undefined;
  readonly with: DocumentNode | undefined;
  readonly env: DocumentNode | undefined;
}

export interface Step extends JobOrStep {
  readonly id: string | undefined;
  readonly run: ScalarNode | undefined;
  /** Undefined when `run` is in another language, such as Python. */
  readonly dialect: ShellDialect | undefined;
  readonly workingDirectory: ScalarNode | undefined;
  readonly continuesOnError: boolean;
  /** The `parallel:` groups that it lies in, outermost first. */
  readonly groups: readonly JobOrStep[];
}

export interface Job extends JobOrStep {
  readonly key: ScalarNode;
  /** Ids in lower case. */
  readonly needs: readonly string[];
  readonly permissions: MapEntry | undefined;
  readonly steps: readonly Step[];
}

export interface Trigger {
  readonly event: string;
  readonly at: ScalarNode;
  /** Its `types`, `branches`, `inputs` and so on. */
  readonly settings: DocumentNode | undefined;
}

export interface Workflow {
  readonly kind: 'workflow';
  readonly root: MapNode;
  readonly triggers: readonly Trigger[];
  readonly permissions: MapEntry | undefined;
  readonly jobs: readonly Job[];
}

export interface Action {
  readonly kind: 'action';
  readonly root: MapNode;
  /** Empty unless the action is composite. */
  readonly steps: readonly Step[];
}

export type Definition = Workflow | Action;

export type FileKind = Definition['kind'] | 'dependabot' | 'pre-commit' | 'lock';

/** What one file is reduced to. */
export interface ParsedFile {
  readonly kind: FileKind;
  readonly file: SourceFile;
  /** Undefined after a syntax error, since what the parser recovers may not be what was meant. */
  readonly root: DocumentNode | undefined;
  readonly problems: readonly YamlProblem[];
  readonly definition: Definition | undefined;
}

export const listJobsAndSteps = memoize((definition: Definition): readonly JobOrStep[] =>
  definition.kind === 'action' ? definition.steps : definition.jobs.flatMap((job) => [job, ...job.steps]),
);

/** A map's entries by name in lower case, since GitHub ignores case in inputs, outputs and variables. */
export const entriesByName = memoize((map: DocumentNode): ReadonlyMap<string, MapEntry> =>
  entriesAt(map).reduce((byName, entry) => byName.set(entry.name.toLowerCase(), entry), new Map<string, MapEntry>()),
);

export function entryNamed(map: DocumentNode | undefined, name: string): MapEntry | undefined {
  return map && entriesByName(map).get(name);
}

/** An input as written, with its expressions unresolved. */
export function writtenInput(unit: JobOrStep, name: string): ScalarNode | undefined {
  return scalarAt(entryNamed(unit.with, name)?.value);
}

/** Whether a scalar is this boolean, plainly or as `${{ true }}`. */
export function isWrittenAs(scalar: ScalarNode | undefined, flag: boolean): boolean {
  const text = scalar?.text.replace(/[\s']/g, '').toLowerCase();
  return text === String(flag) || text === `\${{${String(flag)}}}`;
}

export function grantsAll(permissions: MapEntry | undefined): boolean {
  return textAt(permissions?.value) === 'write-all';
}

export function writeScopes(permissions: MapEntry | undefined): MapEntry[] {
  return entriesAt(permissions?.value).filter(({ value }) => textAt(value) === 'write');
}

/** With no `permissions` the repository's default applies, which may be to write. `id-token` changes nothing in it. */
export function mayWriteToRepository(permissions: MapEntry | undefined): boolean {
  return !permissions || grantsAll(permissions) || writeScopes(permissions).some(({ name }) => name !== 'id-token');
}
