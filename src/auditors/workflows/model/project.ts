/** Parses workflow and action files, and links each local `uses:` to the definition that it names. */
import type * as Cron from '@actions/workflow-parser/model/converter/cron';
import type { LimitHit, Repository } from '../../../core/auditor.js';
import { checkCount, LimitError } from '../../../core/errors.js';
import { startOfFile } from '../../../core/location.js';
import { baseName } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import {
  type DocumentNode,
  entriesAt,
  entryAt,
  itemsAt,
  type MapNode,
  nodeAt,
  scalarAt,
  scalarsAt,
  textAt,
} from '../../../syntax/document.js';
import { type Expression, parseCondition } from '../../../syntax/expression.js';
import type { ShellDialect } from '../../../syntax/shell/parse.js';
import { parseYaml } from '../../../syntax/yaml/parse.js';
import { type ActionsLock, LOCK_PATH, readActionsLock } from './actions-lock.js';
import {
  type Action,
  type Definition,
  type FileKind,
  type Job,
  type JobOrStep,
  listJobsAndSteps,
  type ParsedFile,
  type Step,
  type Trigger,
  type Workflow,
} from './definitions.js';
import { type FormLabels, readFormLabels } from './form-labels.js';
import { ScriptFiles } from './script-files.js';
import { prepareGitHubScripts } from './scripts.js';
import { type LocalUses, readUses, type Uses } from './uses.js';

/** The defaults that a job or an action gives its steps. */
interface StepDefaults {
  readonly owner: string;
  readonly disabled: boolean;
  /** The `defaults.run` map of each. */
  readonly job?: DocumentNode | undefined;
  readonly workflow?: DocumentNode | undefined;
  readonly onWindows: boolean;
}

/** The files of one repository, with their calls to each other resolved. */
export interface WorkflowProject {
  readonly files: readonly ParsedFile[];
  readonly definitions: readonly Definition[];
  readonly workflows: readonly Workflow[];
  /** These two leave out what is disabled. */
  readonly jobs: readonly Job[];
  readonly steps: readonly Step[];
  /** Every `uses:`, disabled or not. */
  readonly references: readonly (JobOrStep & { readonly uses: Uses })[];
  readonly callees: ReadonlyMap<Uses, Definition>;
  readonly scripts: ScriptFiles;
  readonly lock: ActionsLock;
  readonly formLabels: FormLabels;
  /** The local references that name no file. */
  readonly missingCallees: ReadonlySet<Uses>;
  /** GitHub's checks of schedules, loaded only when a workflow has one. */
  readonly cronChecks: typeof Cron | undefined;
  readonly limitHits: readonly LimitHit[];
}

/** GitHub does not run a workflow of more bytes than this. */
const MAX_LENGTH = 512_000;
/** With aliases expanded. A real workflow of 100,000 characters has up to 2,500 nodes and 450 expressions. */
const MAX_EXPANDED_LENGTH = 1_000_000;
const MAX_NODES = 50_000;
const MAX_EXPRESSIONS = 10_000;
/** Without aliases, this many characters can spell neither that many nodes nor that many expressions. */
const ALWAYS_WITHIN_LIMITS = 25_000;

export function findFileKind(path: string): FileKind | undefined {
  if (path === LOCK_PATH) return 'lock';
  if (!path.endsWith('ml')) return undefined;
  if (/^\.github\/workflows\/[^/]+\.ya?ml$/.test(path)) return 'workflow';
  if (/^\.github\/dependabot\.ya?ml$/.test(path)) return 'dependabot';
  const name = baseName(path);
  if (name === 'action.yml' || name === 'action.yaml') return 'action';
  return name === '.pre-commit-config.yaml' ? 'pre-commit' : undefined;
}

function isAlwaysFalse(expression: Expression): boolean {
  if (expression.kind === 'and') return expression.operands.some(isAlwaysFalse);
  if (expression.kind === 'or') return expression.operands.every(isAlwaysFalse);
  return expression.kind === 'literal' && !expression.value;
}

function readUnit(node: MapNode, owner: string, holderIsDisabled: boolean): JobOrStep {
  const written = scalarAt(node, 'if');
  const condition = written?.text.trim() ? written : undefined;
  const test = condition && parseCondition(condition);
  const uses = scalarAt(node, 'uses');
  return {
    node,
    owner,
    condition,
    disabled: holderIsDisabled || (test !== undefined && isAlwaysFalse(test.expression)),
    uses: uses && readUses(uses),
    with: node.get('with'),
    env: node.get('env'),
  };
}

function detectDialect(shell: string | undefined, script: string, onWindows: boolean): ShellDialect | undefined {
  if (shell === undefined || shell.includes('${{')) return onWindows || /\$env:/i.test(script) ? 'powershell' : 'bash';
  if (/\b(?:pwsh|powershell)\b/i.test(shell)) return 'powershell';
  return /^(?:python|node|cmd|ruby|perl|rscript|julia)/i.test(shell) ? undefined : 'bash';
}

function readSteps(list: DocumentNode | undefined, defaults: StepDefaults): Step[] {
  const steps: Step[] = [];
  const setting = (node: MapNode, name: string) =>
    scalarAt(node.get(name) ?? entryAt(defaults.job, name)?.value ?? entryAt(defaults.workflow, name)?.value);
  const add = (node: DocumentNode, groups: readonly JobOrStep[]): void => {
    if (node.kind !== 'map') return;
    const unit = readUnit(node, defaults.owner, groups.at(-1)?.disabled ?? defaults.disabled);
    const parallel = node.get('parallel');
    if (parallel?.kind === 'list') {
      const inner = [...groups, unit];
      for (const item of parallel.items) add(item, inner);
      return;
    }
    const run = scalarAt(node, 'run');
    steps.push({
      id: textAt(node, 'id'),
      run,
      dialect: run && detectDialect(setting(node, 'shell')?.text, run.text, defaults.onWindows),
      workingDirectory: run && setting(node, 'working-directory'),
      continuesOnError: (textAt(node, 'continue-on-error') ?? 'false') !== 'false',
      groups,
      node,
      owner: unit.owner,
      condition: unit.condition,
      disabled: unit.disabled,
      uses: unit.uses,
      with: unit.with,
      env: unit.env,
    });
  };
  const noGroups: JobOrStep[] = [];
  for (const node of itemsAt(list)) add(node, noGroups);
  return steps;
}

function readTriggers(on: DocumentNode | undefined): Trigger[] {
  return on?.kind === 'map'
    ? on.entries.map(({ name, key, value }) => ({ event: name, at: key, settings: value }))
    : scalarsAt(on).map((at) => ({ event: at.text, at, settings: undefined }));
}

function readWorkflow(root: MapNode): Workflow {
  const jobs = entriesAt(root, 'jobs').flatMap(({ name, key, value: node }): Job[] => {
    if (node.kind !== 'map') return [];
    const unit = readUnit(node, name, false);
    const steps = readSteps(nodeAt(node, 'steps'), {
      owner: name,
      disabled: unit.disabled,
      job: nodeAt(node, 'defaults', 'run'),
      workflow: nodeAt(root, 'defaults', 'run'),
      onWindows: scalarsAt(node, 'runs-on').some(({ text }) => /^windows/i.test(text)),
    });
    const needs = scalarsAt(node, 'needs').map(({ text }) => text.toLowerCase());
    return [{ key, needs, permissions: entryAt(node, 'permissions'), steps, ...unit }];
  });
  const triggers = readTriggers(nodeAt(root, 'on'));
  return { kind: 'workflow', root, triggers, permissions: entryAt(root, 'permissions'), jobs };
}

function readAction(root: MapNode): Action {
  const defaults = { owner: 'runs', disabled: false, onWindows: false };
  return { kind: 'action', root, steps: readSteps(nodeAt(root, 'runs', 'steps'), defaults) };
}

/** Other tools also name a file `action.yml`. Away from GitHub's usual places, only one with `runs:` is taken as ours. */
function isForeignAction({ path, text }: SourceFile): boolean {
  return path.includes('/') && !path.startsWith('.github/') && !/\bruns["']?[ \t]*:/.test(text);
}

export function parseFile(file: SourceFile): ParsedFile | undefined {
  const kind = findFileKind(file.path);
  if (!kind || (kind === 'action' && isForeignAction(file))) return undefined;
  if (kind === 'pre-commit' && !/(?:http|git):\/\//i.test(file.text)) return undefined;
  return parseAs(kind, file);
}

/** Every rule visits each node, so these files have a lower limit than other YAML. An alias counts as what it repeats. */
function checkSize(root: DocumentNode): void {
  let nodes = 0;
  let length = 0;
  let expressions = 0;
  const visit = (node: DocumentNode): void => {
    checkCount(++nodes, MAX_NODES, 'YAML node');
    if (node.kind === 'scalar') {
      checkCount((length += node.text.length), MAX_EXPANDED_LENGTH, 'character of text', 'characters of text');
      if (node.text.includes('${{'))
        checkCount((expressions += node.text.split('${{').length - 1), MAX_EXPRESSIONS, 'expression');
    } else if (node.kind === 'list') node.items.forEach(visit);
    else {
      for (const { key, value } of node.entries) {
        visit(key);
        visit(value);
      }
    }
  };
  visit(root);
}

export function parseAs(kind: FileKind, file: SourceFile): ParsedFile {
  checkCount(file.text.length, MAX_LENGTH, 'character');
  const reportsMerge = kind === 'workflow' || kind === 'action';
  const document = parseYaml(file, { merge: true, reportsMerge, unicodeBreaks: true });
  const root = document.problems.some((problem) => problem.kind === 'syntax') ? undefined : document.root;
  if (root && (document.hasAliases || file.text.length > ALWAYS_WITHIN_LIMITS)) checkSize(root);
  const read = kind === 'workflow' ? readWorkflow : kind === 'action' ? readAction : undefined;
  return { kind, file, root, problems: document.problems, definition: root?.kind === 'map' ? read?.(root) : undefined };
}

function candidatePaths({ path }: LocalUses): string[] {
  if (path === undefined) return [];
  if (/\.ya?ml$/.test(path)) return [path];
  // A job that checks the repository out into a folder puts that folder before the path.
  const inner = path.indexOf('/.github/');
  const folders = inner < 0 ? [path] : [path, path.slice(inner + 1)];
  return folders.flatMap((folder) =>
    ['action.yml', 'action.yaml'].map((name) => (folder ? `${folder}/${name}` : name)),
  );
}

export async function linkProject(
  facts: ReadonlyMap<string, ParsedFile>,
  repository: Repository,
): Promise<WorkflowProject> {
  const files = new Map<string, ParsedFile | undefined>(facts);
  const callees = new Map<Uses, Definition>();
  const missingCallees = new Set<Uses>();
  const limitHits: LimitHit[] = [];
  const inReach = new Set<string>();

  /** An action in a folder that the scan skips, such as `vendor`, is audited once a workflow uses it. */
  async function readOutOfReach(path: string): Promise<ParsedFile | undefined> {
    if (inReach.size === 0) for (const entry of repository.files) inReach.add(entry.path);
    const file = inReach.has(path) ? undefined : await repository.read(path);
    try {
      return file && parseFile(file);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      limitHits.push({ at: startOfFile(path), message: error.message });
      return undefined;
    }
  }

  // A Map's iterator also visits the entries that are added on the way.
  for (const parsed of files.values()) {
    for (const { uses } of parsed?.definition ? listJobsAndSteps(parsed.definition) : []) {
      if (uses?.kind !== 'local') continue;
      const named = candidatePaths(uses).find((candidate) => files.has(candidate) || repository.has(candidate));
      if (named === undefined) {
        missingCallees.add(uses);
        continue;
      }
      // An action that is called through a link would otherwise be audited a second time, as one that nothing calls.
      const real = repository.realPath(named);
      const path = !facts.has(named) && facts.has(real) ? real : named;
      if (!files.has(path)) files.set(path, await readOutOfReach(path));
      const callee = files.get(path)?.definition;
      if (callee) callees.set(uses, callee);
    }
  }

  const parsedFiles = [...files.values()].filter((parsed) => parsed !== undefined);
  const definitions = parsedFiles.flatMap(({ definition }) => definition ?? []);
  const workflows = definitions.filter((definition) => definition.kind === 'workflow');
  const steps = definitions.flatMap((one) =>
    one.kind === 'action' ? one.steps : one.jobs.flatMap((job) => job.steps),
  );
  await prepareGitHubScripts(steps);
  return {
    files: parsedFiles,
    definitions,
    workflows,
    jobs: workflows.flatMap(({ jobs }) => jobs).filter(({ disabled }) => !disabled),
    steps: steps.filter(({ disabled }) => !disabled),
    references: definitions
      .flatMap(listJobsAndSteps)
      .filter((unit): unit is JobOrStep & { uses: Uses } => unit.uses !== undefined),
    callees,
    scripts: new ScriptFiles(repository),
    lock: readActionsLock(facts.get(LOCK_PATH), definitions, callees),
    formLabels: await readFormLabels(workflows, repository),
    missingCallees,
    cronChecks: workflows.some(({ root }) => nodeAt(root, 'on', 'schedule'))
      ? await import('@actions/workflow-parser/model/converter/cron')
      : undefined,
    limitHits,
  };
}
