import { Minimatch } from 'minimatch';
import { getOrCreate, memoize } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import { baseName } from '../../core/paths.js';
import {
  DOWNLOADER,
  EVALUATOR,
  findDownloadTargets,
  findInlineCode,
  listOperands,
  parseInvocation,
} from '../../knowledge/commands.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  nodeAt,
  scalarAt,
  type ScalarNode,
  scalarsAt,
  textAt,
} from '../../syntax/document.js';
import { type Expression, findInterpolations, type Interpolation, parseCondition } from '../../syntax/expression.js';
import { checkTried, countExpansions, indexPatterns, MIN_INDEXED } from '../../syntax/pattern-index.js';
import type { ShellCommand, ShellScript } from '../../syntax/shell/tree.js';
import type { OnlineAnswers, WorkflowFacts } from './flow/facts.js';
import { isWrittenAs, type Job, type JobOrStep, listJobsAndSteps, type Workflow } from './model/definitions.js';
import type { WorkflowProject } from './model/project.js';
import { parseRunScript, type ScalarRange } from './model/scripts.js';
import type { RemoteUses, Uses } from './model/uses.js';
import type { OnlineFacts, ReferenceFacts } from './online.js';

// The model that the rules read, and the look-ups in it that more than one rule needs.

/** The files as written, and what the data-flow analysis learned from them. */
export interface WorkflowModel extends WorkflowProject {
  readonly facts: WorkflowFacts;
  /** Set only when the scan may ask GitHub. */
  readonly online: OnlineFacts | undefined;
  /** What GitHub told the analysis. */
  readonly answers?: OnlineAnswers;
  /** The base, analysed again with those answers. */
  readonly revisedBase?: WorkflowModel | undefined;
}

interface OwnedInterpolation {
  readonly owner: string;
  readonly interpolation: Interpolation;
}

interface DependabotUpdate {
  readonly node: DocumentNode;
  readonly ecosystem: string;
  readonly identity: readonly string[];
}

interface Download {
  readonly owner: string;
  readonly site: ScalarRange;
  readonly url: string;
  /** It goes straight to an interpreter. Otherwise it is saved to a file that the script runs later. */
  readonly isPiped: boolean;
}

type RemoteReference = JobOrStep & { readonly uses: RemoteUses };

/** The owner of what lies outside every job. */
const TOP_LEVEL = '';

const MAY_DOWNLOAD = /\b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b/i;

/** Most downloads are data over HTTPS, and their scripts need not be parsed. */
const MAY_BE_REPORTED =
  /http:|\b(?:[a-z]{0,2}sh|python3?|node|ruby|perl|php|powershell|iex|invoke-expression|eval|source)\b(?<!\.sh)|\. <\(/i;

export const listRemoteReferences = memoize(({ references }: WorkflowModel): readonly RemoteReference[] =>
  references.filter((reference): reference is RemoteReference => reference.uses.kind === 'remote'),
);

/** The remote references with what GitHub said about each. Offline there are none. */
export function listOnlineReferences(model: WorkflowModel): (RemoteReference & { facts: ReferenceFacts })[] {
  if (!model.online) return [];
  return listRemoteReferences(model).flatMap((reference) => {
    const facts = model.online?.references.get(reference.uses);
    return facts ? { ...reference, facts } : [];
  });
}

/** `owner/repository/.` is the action at the top of a repository, without those in its folders. */
const TOP_ACTION = /\/\.(?=@|$)/;

/** A workflow may hold thousands of references, and each is tried against this many patterns. */
const MAX_TRIED = MIN_INDEXED;
const MAX_EXPANSIONS = 500;

/** Text that is in every reference which a glob matches, in lower case. After a brace or a bracket nothing is sure. */
const listLiterals = (glob: string): string[] =>
  glob.includes('..')
    ? []
    : (glob.toLowerCase().split(/[{([\\]/, 1)[0] ?? '').split(/[^\w.-]/).filter((word) => word !== '.');

/**
 * Matches a reference by its repository or its whole path, each with or without `@ref`. The last pattern that fits
 * decides, and one that starts with `!` decides against.
 */
export function createUsesMatcher(patterns: readonly string[]): (uses: Uses) => boolean {
  if (patterns.reduce((sum, pattern) => sum + countExpansions(pattern) - 1, 0) > MAX_EXPANSIONS)
    throw new UsageError(`The braces in a list of actions add more than the limit of ${MAX_EXPANSIONS} patterns.`);
  const findCandidates = indexPatterns(patterns, listLiterals);
  const globs = new Map<string, Minimatch>();
  return (uses) => {
    const tried = findCandidates((uses.kind === 'remote' ? `${uses.name}@${uses.ref}` : uses.at.text).toLowerCase());
    checkTried(tried, MAX_TRIED);
    const last = tried.findLast((pattern) => {
      const glob = getOrCreate(globs, pattern, () => {
        const body = pattern.replace(/^!/, '').replace(TOP_ACTION, '');
        return new Minimatch(body === '*' ? '**' : body, { nocase: true, dot: true, nonegate: true });
      });
      if (uses.kind !== 'remote') return glob.match(uses.at.text);
      const names = TOP_ACTION.test(pattern) ? [uses.name] : [uses.repository, uses.name];
      return names.some((name) => glob.match(name) || glob.match(`${name}@${uses.ref}`));
    });
    return last?.startsWith('!') === false;
  };
}

/** `github.event.sender.login` for that expression, in lower case; undefined for one that is no plain path. */
export function dottedName(expression: Expression | undefined): string | undefined {
  if (expression?.kind !== 'member') return expression?.kind === 'context' ? expression.name : undefined;
  const holder = dottedName(expression.of);
  return holder && `${holder}.${expression.key}`;
}

/** The expressions that can be evaluated, bare conditions included. Only text in which `hint` matches is parsed. */
export function findExpressions({ definitions }: WorkflowModel, hint: RegExp): OwnedInterpolation[] {
  const found: OwnedInterpolation[] = [];
  for (const definition of definitions) {
    if (!hint.test(definition.root.source.text)) continue;
    const units = new Map<DocumentNode, JobOrStep>(listJobsAndSteps(definition).map((unit) => [unit.node, unit]));
    const visit = (node: DocumentNode, holder: JobOrStep | undefined): void => {
      const unit = units.get(node) ?? holder;
      if (unit?.disabled) return;
      if (node.kind === 'map') for (const { value } of node.entries) visit(value, unit);
      else if (node.kind === 'list') for (const item of node.items) visit(item, unit);
      else if (hint.test(node.text)) {
        const condition = node === unit?.condition ? parseCondition(node) : undefined;
        const owner = unit?.owner ?? TOP_LEVEL;
        for (const interpolation of condition ? [condition] : findInterpolations(node))
          found.push({ owner, interpolation });
      }
    };
    visit(definition.root, undefined);
  }
  return found;
}

/** The job's container and its services, each with a name for it. */
export function listContainers({ node }: JobOrStep): { name: string; node: DocumentNode }[] {
  const container = nodeAt(node, 'container');
  const services = entriesAt(node, 'services').map(({ name, value }) => ({ name: `service "${name}"`, node: value }));
  return container ? [{ name: 'container', node: container }, ...services] : services;
}

/** The `env:` entries in use that set one of `names` to true. Names are in upper case. */
export function* findEnabledVariables(
  { workflows, jobs, steps }: WorkflowModel,
  names: readonly string[],
): Generator<{ owner: string; name: string; key: ScalarNode }> {
  const holders = [
    ...workflows.map(({ root }) => ({ owner: TOP_LEVEL, node: root })),
    ...jobs,
    ...jobs.flatMap((job) => listContainers(job).map(({ node }) => ({ owner: job.owner, node }))),
    ...steps.filter(({ env }) => env),
  ];
  for (const { owner, node } of holders) {
    for (const entry of entriesAt(node, 'env')) {
      const name = entry.name.toUpperCase();
      if (names.includes(name) && isWrittenAs(scalarAt(entry.value), true)) yield { owner, name, key: entry.key };
    }
  }
}

export function listDependabotUpdates({ files }: WorkflowModel): DependabotUpdate[] {
  return files
    .flatMap(({ kind, root }) => (kind === 'dependabot' ? itemsAt(root, 'updates') : []))
    .map((node) => {
      const ecosystem = textAt(node, 'package-ecosystem') ?? 'package';
      const folders = scalarsAt(nodeAt(node, 'directory') ?? nodeAt(node, 'directories')).map(({ text }) => text);
      return { node, ecosystem, identity: [ecosystem, folders[0] ?? ''] };
    });
}

/** The jobs that take their permissions from the workflow, or from the repository's default. */
export function listInheritingJobs({ jobs }: Workflow): Job[] {
  return jobs.filter(({ permissions, disabled }) => !permissions && !disabled);
}

/** Whether the command runs what comes in on its input. */
function runsInput({ words }: ShellCommand): boolean {
  const { program = '', args = [] } = parseInvocation(words) ?? {};
  return EVALUATOR.test(program) || findInlineCode({ program, args })?.from === 'input';
}

/** The commands whose output is run: by a pipe, or as `bash <(…)`, `sh -c "$(…)"` or `eval "$(…)"`. */
function findCommandsRunAsCode({ commands, pipelines }: ShellScript): Set<ShellCommand> {
  const piped = pipelines.flatMap((stages) => stages.slice(0, Math.max(0, stages.findLastIndex(runsInput))));
  const substituted = commands.flatMap(({ words }) => {
    const { program = '', args = [] } = parseInvocation(words) ?? {};
    const code = EVALUATOR.test(program) ? listOperands(args)[0] : findInlineCode({ program, args })?.word;
    const part = code?.parts[0];
    return part?.kind === 'output' ? part.body.filter((node) => node.kind === 'command') : [];
  });
  return new Set([...piped, ...substituted]);
}

/** The names of the files that the script runs or installs. */
function findExecutedFiles({ commands }: ShellScript): Set<string> {
  const names = commands.flatMap(({ words }) => {
    const invocation = parseInvocation(words);
    if (!invocation) return [];
    const { program, name, args } = invocation;
    if (program === 'chmod') return /x|[1357]/.test(args[0]?.text ?? '') ? args : [];
    const operands = /^(?:dpkg|rpm|install|msiexec)$/.test(program)
      ? args
      : [findInlineCode(invocation)?.word ?? []].flat();
    return name.text.includes('/') ? [name, ...operands] : operands;
  });
  return new Set(names.map(({ text }) => baseName(text)));
}

/** The downloads that a `run:` script then executes. */
export const findDownloads = memoize(({ steps }: WorkflowModel): readonly Download[] => {
  const downloads: Download[] = [];
  for (const step of steps) {
    const { run, owner } = step;
    const script =
      run && MAY_DOWNLOAD.test(run.text) && MAY_BE_REPORTED.test(run.text) ? parseRunScript(step) : undefined;
    if (!run || !script) continue;
    const asCode = findCommandsRunAsCode(script);
    const asFile = findExecutedFiles(script);
    for (const command of script.commands) {
      const { words, redirects, start, end } = command;
      const { program = '', args = [] } = parseInvocation(words) ?? {};
      if (!DOWNLOADER.test(program)) continue;
      const url = (args.find(({ text }) => /^[a-z]+:\/\//i.test(text)) ?? listOperands(args).at(-1))?.text ?? '';
      const saved = [...findDownloadTargets({ program, args }), ...redirects.map(({ word }) => word), { text: url }];
      const isPiped = asCode.has(command);
      if (isPiped || saved.some(({ text }) => asFile.has(baseName(text))))
        downloads.push({ owner, site: { scalar: run, start, end }, url, isPiped });
    }
  }
  return downloads;
});
