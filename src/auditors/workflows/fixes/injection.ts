import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import { decline, type Declined, type Edit, type Fix } from '../../../core/rule.js';
import { joinWords } from '../../../core/wording.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  nodeAt,
  type ScalarNode,
  scalarsAt,
  textAt,
} from '../../../syntax/document.js';
import { findInterpolations, type Interpolation, subexpressions } from '../../../syntax/expression.js';
import type { ShellDialect } from '../../../syntax/shell/parse.js';
import { GITHUB_SCRIPT } from '../data/actions.js';
import type { CodeInjection } from '../flow/facts.js';
import type { Step } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import { parseRunScript } from '../model/scripts.js';
import { actionName } from '../model/uses.js';
import { addUnder, isShared, toFileEdit } from './edits.js';
import { type Hole, type Rewrite, rewriteBash, rewriteJavaScript, rewritePowerShell } from './script-rewrite.js';

// Fixes script injection by moving each `${{ }}` into the step's `env:` and having the script read the variable.

/** An injection that is reported. `isAdvice` marks text that a maintainer supplies, who may mean it to be code. */
interface ReportedInjection {
  readonly injection: CodeInjection;
  readonly isAdvice: boolean;
}

type StepFixes = Map<CodeInjection, Fix | Declined>;

/** Each fix searches its whole file for the names that are taken, so the cost is quadratic. */
const MAX_PER_FILE = 500;

/** Parts of an expression that say nothing about its value, and so are left out of the variable's name. */
const FILLER = new Set(['github', 'event', 'steps', 'needs', 'outputs', 'tojson', 'fromjson', 'format', 'join']);

/** Names with these beginnings steer the runner, the shell or a common tool. */
const RESERVED = /^(?:GITHUB|RUNNER|ACTIONS|INPUT|GH|GIT|NODE|NPM|PIP|CARGO|DOCKER|AWS|LD|BASH|HTTPS?)_|^\d/;

const ENV_READ = /(?<![\w.])env\b(?:\.([\w-]+))?/gi;
const STOPS_ON_UNSET = /(?:set|sh) -[a-tv-z]{0,5}u|nounset/;
const WINDOWS = /\bwin/i;

/** A variable holds at most 128 KiB on Linux, and a whole event can be larger. */
const WHOLE_EVENT = /\btojson\s*\(\s*github(?:\.event(?:\.(?:issue|pull_request|workflow_run))?)?\s*\)/i;

const oneLine = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.trim())
    .join(' ');

/** For example, `github.event.pull_request.title` gives `PR_TITLE`. */
function suggestName({ text }: Interpolation): string {
  const path = text.replace(/\['([\w-]+)'\]/g, '.$1').replace(/'[^']*'/g, '');
  const [longest = ''] = (path.match(/[\w.-]+/g) ?? []).sort((a, b) => b.length - a.length);
  const words = longest
    .toLowerCase()
    .split('.')
    .filter((word) => word !== '' && !FILLER.has(word));
  const name = words.slice(-3).join('_').replace('pull_request', 'pr').replaceAll('-', '_').toUpperCase();
  return name.includes('_') && !RESERVED.test(name) ? name : `TEXT_${name || 'VALUE'}`;
}

function isSetByScript(name: string, script: string): boolean {
  return new RegExp(
    `(?:^|[\\s;&|(])${name}\\+?=|\\b(?:read|unset|for) (?:[-\\w]+ ){0,9}${name}\\b|env[:.]${name}\\s*=(?!=)`,
  ).test(script);
}

/** A name is taken if the script uses it, or if the file gives it another value, which a program may expect to inherit. */
function isNameFree(name: string, value: string, { source, text }: ScalarNode): boolean {
  const settings = source.text.match(new RegExp(`\\b${name}(?:=|<<|: ).*`, 'gi')) ?? [];
  const isMentioned = new RegExp(`(?<![\\w.])${name}\\b|env\\.${name}\\b`).test(text);
  return !isMentioned && settings.every((setting) => setting === `${name}: ${value}`);
}

/**
 * Chooses the variable that replaces an expression. `value` is set when the step's `env:` must gain it. `added` holds
 * the variables that the step has gained so far.
 */
function chooseVariable(
  interpolation: Interpolation,
  step: Step,
  added: ReadonlyMap<string, string>,
): { name: string; value?: string } | Declined {
  const { scalar, text } = interpolation;
  const value = `\${{ ${oneLine(text)} }}`;
  const own = entriesAt(step.env);
  const existing =
    /^env\.([A-Za-z_]\w*)$/.exec(text)?.[1] ??
    own.find((entry) => textAt(entry.value) === value && /^[A-Za-z_]\w*$/.test(entry.name))?.name;
  const isOwn = own.some(({ name }) => name === existing);
  // An expression reads an unset variable as empty, but a script under `set -u` would stop.
  const mayBeUnset = !isOwn && STOPS_ON_UNSET.test(`${scalar.text} ${textAt(step.node, 'shell') ?? ''}`);
  const ownNames = new Set(own.map(({ name }) => name.toLowerCase()));
  const readsOwn = [...text.matchAll(ENV_READ)].some(([, name]) => !name || ownNames.has(name.toLowerCase()));
  if (existing && !isSetByScript(existing, scalar.text) && !mayBeUnset && (isOwn || !readsOwn))
    return { name: existing };
  if (readsOwn) return decline("One entry of a step's `env` cannot read another.");

  const isFree = (name: string) => (added.has(name) ? added.get(name) === value : isNameFree(name, value, scalar));
  const base = suggestName(interpolation);
  let name = base;
  for (let suffix = 2; !isFree(name); suffix++) name = `${base}_${suffix}`;
  return { name, value };
}

function hasShellSyntax(scalar: ScalarNode): boolean {
  const holes = findInterpolations(scalar);
  const starts = [0, ...holes.map(({ end }) => end)];
  return starts.some((start, index) => /[$`"'\\]/.test(scalar.text.slice(start, holes[index]?.start)));
}

/** The keys, in lower case, that are anywhere given a value or a default with a shell's syntax in it. */
const namesWithSyntax = memoize(({ definitions }: WorkflowProject) => {
  const names = new Set<string>();
  const visit = (node: DocumentNode): void => {
    for (const item of itemsAt(node)) visit(item);
    for (const { name, value } of entriesAt(node)) {
      if ([value, nodeAt(value, 'default')].flatMap((node) => scalarsAt(node)).some(hasShellSyntax))
        names.add(name.toLowerCase());
      visit(value);
    }
  };
  for (const { root } of definitions) visit(root);
  return names;
});

/** Whether a variable may act otherwise than the expression: pasted `$HOME` or quotes are read as script syntax. */
function mayChangeValue({ pasted, origins }: CodeInjection, project: WorkflowProject): boolean {
  const text = pasted?.interpolation.text ?? '';
  if (WHOLE_EVENT.test(text) || (origins.some(({ json }) => json) && !/tojson/i.test(text))) return true;
  const names = [...text.matchAll(/\b(?:env|inputs|matrix|outputs)\.([\w-]+)/gi)].map(([, name = '']) =>
    name.toLowerCase(),
  );
  return names.some((name) => namesWithSyntax(project).has(name));
}

function parseShellName(name: string): ShellDialect | undefined {
  if (name.includes('${{')) return undefined;
  if (/^(?:pwsh|powershell)\b/.test(name)) return 'powershell';
  return /^(?:\/\S*\/)?(?:ba)?sh(?:\s|$)/.test(name) ? 'bash' : undefined;
}

/** A job that names no shell gets PowerShell on Windows and bash elsewhere. */
function findDefaultShell(job: DocumentNode | undefined): ShellDialect | undefined {
  const written = (key: string) => {
    const node = nodeAt(job, key);
    return node?.source.text.slice(node.start, node.end) ?? '';
  };
  const runner = written('runs-on');
  if (!runner.includes('${{')) {
    if (WINDOWS.test(runner)) return 'powershell';
    return /ubuntu|linux|macos/i.test(runner) ? 'bash' : undefined;
  }
  const strategy = written('strategy');
  const isFromMatrix = /^\$\{\{ *matrix\.[\w.-]+ *\}\}$/.test(runner) && strategy !== '';
  return isFromMatrix && !WINDOWS.test(strategy) && !/self-hosted|\$\{\{/.test(strategy) ? 'bash' : undefined;
}

/** The step's shell, if that is certain. `step.dialect` is a best guess, which is not enough for an edit. */
function findShell(step: Step, { workflows }: WorkflowProject): ShellDialect | undefined {
  const workflow = workflows.find(({ jobs }) => jobs.some(({ steps }) => steps.includes(step)));
  const job = workflow?.jobs.find(({ steps }) => steps.includes(step))?.node;
  const defaults = [job, workflow?.root].map((map) => nodeAt(map, 'defaults', 'run', 'shell'));
  const named = [nodeAt(step.node, 'shell'), ...defaults].map((node) => textAt(node)).find(Boolean);
  return named ? parseShellName(named) : findDefaultShell(job);
}

function rewriteScript(hole: Hole, step: Step, project: WorkflowProject): Rewrite {
  const { scalar, expression } = hole.interpolation;
  const literals = subexpressions(expression).map((part) => (part.kind === 'literal' ? String(part.value) : ''));
  if (literals.some((text) => /["'`$\\;|&<>\n]/.test(text)))
    return decline('The expression itself writes some of the script’s syntax.');
  if (isShared(scalar)) return decline('The script is shared with other steps through an anchor.');
  if (scalar !== step.run) {
    return actionName(step) === GITHUB_SCRIPT
      ? rewriteJavaScript(hole)
      : decline('How this action passes variables to its script is not known.');
  }
  const [shell, script] = [findShell(step, project), parseRunScript(step)];
  if (!script || !shell || shell !== step.dialect)
    return decline('The step’s shell is not certain to be bash or PowerShell. Name it with `shell:`.');
  if (script.pastLimit) return decline(`The script is ${script.pastLimit}.`);
  return shell === 'bash' ? rewriteBash(hole, script) : rewritePowerShell(hole, script);
}

/** One fix covers a whole step, since two that each added an `env:` could not both be applied. */
function fixStep(
  step: Step,
  reported: readonly ReportedInjection[],
  project: WorkflowProject,
  unsafe: boolean,
): StepFixes {
  const fixes: StepFixes = new Map();
  const added = new Map<string, string>();
  const edits = new Map<number, Edit>();
  const moved = new Map<CodeInjection, string>();

  const move = ({ injection, isAdvice }: ReportedInjection): Declined | undefined => {
    const { pasted } = injection;
    if (!pasted) return decline('The script builds code from a variable, and must be rewritten.');
    const variable = chooseVariable(pasted.interpolation, step, added);
    if ('declined' in variable) return variable;
    const rewrite = rewriteScript({ ...pasted, variable: variable.name }, step, project);
    if ('declined' in rewrite) return rewrite;
    if (!unsafe && (isAdvice || rewrite.unsafe || mayChangeValue(injection, project))) return undefined;
    if (variable.value) added.set(variable.name, variable.value);
    moved.set(injection, variable.name);
    for (const edit of rewrite.edits) edits.set(edit.start, toFileEdit(pasted.interpolation.scalar, edit));
    return undefined;
  };
  for (const one of reported) {
    const declined = move(one);
    if (declined) fixes.set(one.injection, declined);
  }
  if (moved.size === 0) return fixes;

  const envEdits = added.size > 0 ? [addUnder(step.node, 'env', [...added], { name: step.run ? 'run' : 'with' })] : [];
  const title = `Read ${joinWords([...new Set(moved.values())], 'and')} from the environment`;
  const fix = envEdits.every((edit) => edit !== undefined)
    ? { title, edits: [...envEdits, ...edits.values()], unsafe }
    : decline('The step’s `env` is an expression, or is shared through an anchor.');
  for (const injection of moved.keys()) fixes.set(injection, fix);
  return fixes;
}

/** Gives the fix for each reported injection: the step's safe one if that covers it, else its unsafe one. */
export function createInjectionFixer(
  reported: readonly ReportedInjection[],
  project: WorkflowProject,
): (injection: CodeInjection) => Fix | Declined {
  const byStep = groupBy(reported, ({ injection }) => injection.step.node);
  const byFile = groupBy(reported, ({ injection }) => injection.step.node.source);
  const cache = new Map<DocumentNode, StepFixes>();
  return (injection) => {
    const { step } = injection;
    if ((byFile.get(step.node.source)?.length ?? 0) > MAX_PER_FILE) {
      return decline(`The file has more injections than the limit of ${MAX_PER_FILE} that are fixed.`);
    }
    const fixes = getOrCreate(cache, step.node, () => {
      const inOrder = (byStep.get(step.node) ?? []).toSorted((a, b) => a.injection.site.start - b.injection.site.start);
      const safe = inOrder.every(({ isAdvice }) => isAdvice) ? [] : fixStep(step, inOrder, project, false);
      return new Map([...fixStep(step, inOrder, project, true), ...safe]);
    });
    return fixes.get(injection) ?? decline('No fix is known for it.');
  };
}
