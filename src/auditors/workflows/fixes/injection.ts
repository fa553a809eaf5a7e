import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import { decline, type Declined, type Fix } from '../../../core/rule.js';
import { joinWords } from '../../../core/wording.js';
import { findInterpolations, type Interpolation, subexpressions } from '../../../syntax/expression.js';
import {
  yamlAt,
  yamlEntries,
  yamlItems,
  type YamlNode,
  type YamlScalar,
  yamlScalars,
  yamlText,
} from '../../../syntax/yaml/tree.js';
import { GITHUB_SCRIPT } from '../data/actions.js';
import type { CodeInjection } from '../flow/facts.js';
import type { Step } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import { parseRunScript } from '../model/scripts.js';
import { actionName } from '../model/uses.js';
import { addUnder, type Hole, isShared, type Rewrite, scalarEdit, type ScriptEdit } from './edits.js';
import { javaScriptReading } from './javascript-reading.js';
import { rewriteBash, rewritePowerShell } from './shell-rewrite.js';

const FILLER = new Set(['github', 'event', 'steps', 'needs', 'outputs', 'tojson', 'fromjson', 'format', 'join']);

/** Names with these beginnings steer the runner, the shell or a common tool. */
const RESERVED = /^(?:GITHUB|RUNNER|ACTIONS|INPUT|GH|GIT|NODE|NPM|PIP|CARGO|DOCKER|AWS|LD|BASH|HTTPS?)_|^\d/;

const ENV_READ = /(?<![\w.])env\b(?:\.([\w-]+))?/gi;
const STOPS_ON_UNSET = /(?:set|sh) -[a-tv-z]{0,5}u|nounset/;

const oneLine = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.trim())
    .join(' ');

function nameFor({ text }: Interpolation): string {
  const path = text.replace(/\['([\w-]+)'\]/g, '.$1').replace(/'[^']*'/g, '');
  const [longest = ''] = (path.match(/[\w.-]+/g) ?? []).sort((a, b) => b.length - a.length);
  const words = longest
    .toLowerCase()
    .split('.')
    .filter((word) => word !== '' && !FILLER.has(word));
  const name = words.slice(-3).join('_').replace('pull_request', 'pr').replaceAll('-', '_').toUpperCase();
  return name.includes('_') && !RESERVED.test(name) ? name : `TEXT_${name || 'VALUE'}`;
}

/** Chooses the variable for each expression of one step, and collects those that its `env:` must gain. */
export class VariableNames {
  readonly added = new Map<string, string>();
  readonly #step: Step;

  constructor(step: Step) {
    this.#step = step;
  }

  /** Call `keep` once the variable is really used. */
  choose(interpolation: Interpolation): { variable: string; keep: () => void } | Declined {
    const script = interpolation.scalar.text;
    const isSetByScript = (name: string) =>
      new RegExp(
        `(?:^|[\\s;&|(])${name}\\+?=|\\b(?:read|unset|for) (?:[-\\w]+ ){0,9}${name}\\b|env[:.]${name}\\s*=(?!=)`,
      ).test(script);
    const value = `\${{ ${oneLine(interpolation.text)} }}`;
    const own = yamlEntries(this.#step.env);
    const direct = /^env\.([A-Za-z_]\w*)$/.exec(interpolation.text)?.[1];
    const known =
      direct ?? own.find((entry) => yamlText(entry.value) === value && /^[A-Za-z_]\w*$/.test(entry.name))?.name;
    const isOwn = own.some(({ name }) => name === known);
    // An expression reads a variable that is not set as empty, where this script would stop.
    const mayBeUnset = !isOwn && STOPS_ON_UNSET.test(`${script} ${yamlText(yamlAt(this.#step.node, 'shell')) ?? ''}`);
    const ownNames = new Set(own.map(({ name }) => name.toLowerCase()));
    const readsOwn = [...interpolation.text.matchAll(ENV_READ)].some(
      ([, name]) => !name || ownNames.has(name.toLowerCase()),
    );
    if (known && !isSetByScript(known) && !mayBeUnset && (isOwn || !readsOwn))
      return { variable: known, keep: () => undefined };
    if (readsOwn) return decline("One entry of a step's `env` cannot read another.");

    const base = nameFor(interpolation);
    let variable = base;
    for (let suffix = 2; !this.#isFree(variable, value, script); suffix++) variable = `${base}_${suffix}`;
    return { variable, keep: () => void this.added.set(variable, value) };
  }

  /** Free unless the script uses the name, or the file gives it another value, which a program may expect to inherit. */
  #isFree(name: string, value: string, script: string): boolean {
    if (this.added.has(name)) return this.added.get(name) === value;
    const settings = this.#step.node.source.text.match(new RegExp(`\\b${name}(?:=|<<|: ).*`, 'gi')) ?? [];
    const isMentioned = new RegExp(`(?<![\\w.])${name}\\b|env\\.${name}\\b`).test(script);
    return !isMentioned && settings.every((setting) => setting === `${name}: ${value}`);
  }
}

/** A variable holds at most 128 KiB on Linux, and a whole event can be larger. */
const WHOLE_EVENT = /\btojson\s*\(\s*github(?:\.event(?:\.(?:issue|pull_request|workflow_run))?)?\s*\)/i;

function hasSyntax(scalar: YamlScalar): boolean {
  const holes = findInterpolations(scalar);
  const starts = [0, ...holes.map(({ end }) => end)];
  return starts.some((start, index) => /[$`"'\\]/.test(scalar.text.slice(start, holes[index]?.start)));
}

/** The keys, in lower case, that are anywhere given a value or a default with a shell's syntax in it. */
const namesWithSyntax = memoize(({ definitions }: WorkflowProject) => {
  const names = new Set<string>();
  const visit = (node: YamlNode): void => {
    for (const item of yamlItems(node)) visit(item);
    for (const { name, value } of yamlEntries(node)) {
      if ([value, yamlAt(value, 'default')].flatMap(yamlScalars).some(hasSyntax)) names.add(name.toLowerCase());
      visit(value);
    }
  };
  for (const { root } of definitions) visit(root);
  return names;
});

/** A value that was put together elsewhere may hold `$HOME` or quotes, for the script to read as its own. */
export function mayChangeValue({ pasted, origins }: CodeInjection, project: WorkflowProject): boolean {
  const text = pasted?.interpolation.text ?? '';
  if (WHOLE_EVENT.test(text) || (origins.some(({ json }) => json) && !/tojson/i.test(text))) return true;
  const names = [...text.matchAll(/\b(?:env|inputs|matrix|outputs)\.([\w-]+)/gi)].map(([, name = '']) =>
    name.toLowerCase(),
  );
  return names.some((name) => namesWithSyntax(project).has(name));
}

/** An injection that is reported. `isAdvice` marks text that a maintainer supplies, who may mean it to be code. */
export interface Reported {
  readonly injection: CodeInjection;
  readonly isAdvice: boolean;
}

type Outcomes = Map<CodeInjection, Fix | Declined>;

/** Each fix searches its script and its file for the names that are taken. */
const MAX_PER_FILE = 500;

const WINDOWS = /\bwin/i;

/** The shell, where it is certain: a job that names none gets PowerShell on Windows and bash elsewhere. */
function shellOf(step: Step, { workflows }: WorkflowProject): 'bash' | 'powershell' | undefined {
  const workflow = workflows.find(({ jobs }) => jobs.some(({ steps }) => steps.includes(step)));
  const job = workflow?.jobs.find(({ steps }) => steps.includes(step))?.node;
  const named = [
    yamlAt(step.node, 'shell'),
    ...[job, workflow?.root].map((map) => yamlAt(map, 'defaults', 'run', 'shell')),
  ]
    .map(yamlText)
    .find(Boolean);
  if (named?.includes('${{')) return undefined;
  if (named)
    return /^(?:pwsh|powershell)\b/.test(named)
      ? 'powershell'
      : /^(?:\/\S*\/)?(?:ba)?sh(?:\s|$)/.test(named)
        ? 'bash'
        : undefined;
  const written = (key: string) => {
    const node = yamlAt(job, key);
    return node?.source.text.slice(node.start, node.end) ?? '';
  };
  const [runner, strategy] = [written('runs-on'), written('strategy')];
  if (!runner.includes('${{'))
    return WINDOWS.test(runner) ? 'powershell' : /ubuntu|linux|macos/i.test(runner) ? 'bash' : undefined;
  return /^\$\{\{ *matrix\.[\w.-]+ *\}\}$/.test(runner) &&
    strategy !== '' &&
    !WINDOWS.test(strategy) &&
    !/self-hosted|\$\{\{/.test(strategy)
    ? 'bash'
    : undefined;
}

function readingOf(hole: Hole, step: Step, project: WorkflowProject): Rewrite {
  const { scalar, expression } = hole.interpolation;
  const literals = subexpressions(expression).map((part) => (part.kind === 'literal' ? String(part.value) : ''));
  if (literals.some((text) => /["'`$\\;|&<>\n]/.test(text)))
    return decline('The expression itself writes some of the script’s syntax.');
  if (isShared(scalar)) return decline('The script is shared with other steps through an anchor.');
  if (scalar !== step.run) {
    return actionName(step) === GITHUB_SCRIPT
      ? javaScriptReading(hole)
      : decline('How this action passes variables to its script is not known.');
  }
  const [shell, script] = [shellOf(step, project), parseRunScript(step)];
  if (!script || !shell || shell !== step.dialect)
    return decline('The step’s shell is not certain to be bash or PowerShell. Name it with `shell:`.');
  if (script.pastLimit) return decline(`The script is ${script.pastLimit}.`);
  return shell === 'bash' ? rewriteBash(hole, script) : rewritePowerShell(hole, script);
}

/** One fix for a whole step, since two that each added an `env:` could not both be applied. */
function stepOutcomes(step: Step, reported: readonly Reported[], project: WorkflowProject, unsafe: boolean): Outcomes {
  const outcomes: Outcomes = new Map();
  const names = new VariableNames(step);
  const edits = new Map<number, ScriptEdit>();
  const moved = new Map<CodeInjection, string>();
  for (const { injection, isAdvice } of reported) {
    const { pasted } = injection;
    const choice = pasted
      ? names.choose(pasted.interpolation)
      : decline('The script builds code from a variable, and must be rewritten.');
    const reading =
      'declined' in choice || !pasted
        ? (choice as Declined)
        : readingOf({ ...pasted, variable: choice.variable }, step, project);
    if ('declined' in reading) outcomes.set(injection, reading);
    else if (
      pasted &&
      'keep' in choice &&
      (unsafe || !(isAdvice || reading.unsafe || mayChangeValue(injection, project)))
    ) {
      choice.keep();
      moved.set(injection, choice.variable);
      for (const edit of reading.edits) edits.set(edit.start, edit);
    }
  }
  const scalar = [...moved.keys()][0]?.pasted?.interpolation.scalar;
  if (!scalar) return outcomes;
  const entry =
    names.added.size > 0 ? [addUnder(step.node, 'env', [...names.added], { name: step.run ? 'run' : 'with' })] : [];
  const fix = entry.every((edit) => edit !== undefined)
    ? {
        title: `Read ${joinWords([...new Set(moved.values())], 'and')} from the environment`,
        edits: [...entry, ...[...edits.values()].map((edit) => scalarEdit(scalar, edit))],
        unsafe,
      }
    : decline('The step’s `env` is an expression, or is shared through an anchor.');
  for (const injection of moved.keys()) outcomes.set(injection, fix);
  return outcomes;
}

/** Gives the fix for each reported injection: the step's safe one if that covers it, else its unsafe one. */
export function injectionFixes(
  reported: readonly Reported[],
  project: WorkflowProject,
): (injection: CodeInjection) => Fix | Declined {
  const byStep = groupBy(reported, ({ injection }) => injection.step.node);
  const byFile = groupBy(reported, ({ injection }) => injection.step.node.source);
  const known = new Map<unknown, Outcomes>();
  return (injection) => {
    const { step } = injection;
    if ((byFile.get(step.node.source)?.length ?? 0) > MAX_PER_FILE) {
      return decline(`The file has more injections than the limit of ${MAX_PER_FILE} that are fixed.`);
    }
    const inOrder = (byStep.get(step.node) ?? []).toSorted((a, b) => a.injection.site.start - b.injection.site.start);
    const outcomes = getOrCreate(
      known,
      step.node,
      () => new Map([true, false].flatMap((unsafe) => [...stepOutcomes(step, inOrder, project, unsafe)])),
    );
    return outcomes.get(injection) ?? decline('No fix is known for it.');
  };
}
