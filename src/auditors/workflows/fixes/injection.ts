import { getOrCreate, groupBy } from '../../../core/collections.js';
import { decline, type Declined, type Fix } from '../../../core/rule.js';
import { joinWords } from '../../../core/wording.js';
import { subexpressions } from '../../../syntax/expression.js';
import { yamlAt, yamlText } from '../../../syntax/yaml/tree.js';
import { GITHUB_SCRIPT } from '../data/actions.js';
import type { Injection } from '../flow/facts.js';
import type { Step } from '../model/definitions.js';
import type { Project } from '../model/project.js';
import { scriptOf } from '../model/scripts.js';
import { actionOf } from '../model/uses.js';
import { bashReading } from './bash-reading.js';
import { javaScriptReading } from './javascript-reading.js';
import { powerShellReading } from './powershell-reading.js';
import type { Hole, Reading } from './reading.js';
import { mayChangeValue } from './value-risks.js';
import { VariableNames } from './variable-names.js';
import { addUnder, isShared, scalarEdit, type ScriptEdit } from './yaml-edits.js';

/** An injection that is reported. `isAdvice` marks text that a maintainer supplies, who may mean it to be code. */
export interface Reported {
  readonly injection: Injection;
  readonly isAdvice: boolean;
}

type Outcomes = Map<Injection, Fix | Declined>;

/** Each fix searches its script and its file for the names that are taken. */
const MAX_PER_FILE = 500;

const WINDOWS = /\bwin/i;

/** The shell, where it is certain: a job that names none gets PowerShell on Windows and bash elsewhere. */
function shellOf(step: Step, { workflows }: Project): 'bash' | 'powershell' | undefined {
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

function readingOf(hole: Hole, step: Step, project: Project): Reading {
  const { scalar, expression } = hole.interpolation;
  const literals = subexpressions(expression).map((part) => (part.kind === 'literal' ? String(part.value) : ''));
  if (literals.some((text) => /["'`$\\;|&<>\n]/.test(text)))
    return decline('The expression itself writes some of the script’s syntax.');
  if (isShared(scalar)) return decline('The script is shared with other steps through an anchor.');
  if (scalar !== step.run) {
    return actionOf(step) === GITHUB_SCRIPT
      ? javaScriptReading(hole)
      : decline('How this action passes variables to its script is not known.');
  }
  const [shell, script] = [shellOf(step, project), scriptOf(step)];
  if (!script || !shell || shell !== step.dialect)
    return decline('The step’s shell is not certain to be bash or PowerShell. Name it with `shell:`.');
  if (script.pastLimit) return decline(`The script is ${script.pastLimit}.`);
  return shell === 'bash' ? bashReading(hole, script) : powerShellReading(hole, script);
}

/** One fix for a whole step, since two that each added an `env:` could not both be applied. */
function stepOutcomes(step: Step, reported: readonly Reported[], project: Project, unsafe: boolean): Outcomes {
  const outcomes: Outcomes = new Map();
  const names = new VariableNames(step);
  const edits = new Map<number, ScriptEdit>();
  const moved = new Map<Injection, string>();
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
  project: Project,
): (injection: Injection) => Fix | Declined {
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
