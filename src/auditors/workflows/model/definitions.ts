import { memoize } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { ShellDialect } from '../../../syntax/shell/parse.js';
import {
  yamlEntries,
  type YamlEntry,
  type YamlMap,
  type YamlNode,
  type YamlProblem,
  type YamlScalar,
  yamlScalar,
  yamlText,
} from '../../../syntax/yaml/tree.js';
import type { Uses } from './uses.js';

/** What jobs and steps share. `node` has every key, for the rules that need one more. */
export interface JobOrStep {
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

export interface Step extends JobOrStep {
  readonly id: string | undefined;
  readonly run: YamlScalar | undefined;
  /** Undefined when `run` is in another language, such as Python. */
  readonly dialect: ShellDialect | undefined;
  readonly workingDirectory: YamlScalar | undefined;
  readonly continuesOnError: boolean;
  /** The `parallel:` groups that it lies in, outermost first. */
  readonly groups: readonly JobOrStep[];
}

export interface Job extends JobOrStep {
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

export function listJobsAndSteps(definition: Definition): readonly JobOrStep[] {
  return definition.kind === 'action' ? definition.steps : definition.jobs.flatMap((job) => [job, ...job.steps]);
}

/** A map's entries by name in lower case, since GitHub ignores case in inputs, outputs and variables. */
export const entriesByName = memoize(
  (map: YamlNode) => new Map(yamlEntries(map).map((entry) => [entry.name.toLowerCase(), entry])),
);

export function entryNamed(map: YamlNode | undefined, name: string): YamlEntry | undefined {
  return map && entriesByName(map).get(name);
}

/** An input as written, with its expressions unresolved. */
export function writtenInput(unit: JobOrStep, name: string): YamlScalar | undefined {
  return yamlScalar(entryNamed(unit.with, name)?.value);
}

/** Whether a scalar is this boolean, plainly or as `${{ true }}`. */
export function isWrittenAs(scalar: YamlScalar | undefined, flag: boolean): boolean {
  const text = scalar?.text.replace(/[\s']/g, '').toLowerCase();
  return text === String(flag) || text === `\${{${String(flag)}}}`;
}

export function grantsAll(permissions: YamlEntry | undefined): boolean {
  return yamlText(permissions?.value) === 'write-all';
}

export function writeScopes(permissions: YamlEntry | undefined): YamlEntry[] {
  return yamlEntries(permissions?.value).filter(({ value }) => yamlText(value) === 'write');
}

/** With no `permissions` the repository's default applies, which may be to write. `id-token` changes nothing in it. */
export function mayWriteToRepository(permissions: YamlEntry | undefined): boolean {
  return !permissions || grantsAll(permissions) || writeScopes(permissions).some(({ name }) => name !== 'id-token');
}
