import type { YamlScalar } from '../../../../syntax/yaml/tree.js';
import { remembered } from '../../model/remembered.js';
import { scriptOf } from '../../model/scripts.js';
import { evaluateScalar } from '../evaluate.js';
import { isOutsider } from '../origin.js';
import type { StepRun } from '../step-run.js';
import { allOrigins, SAFE, textOf, type Value } from '../value.js';
import { resolvePath, RUNNER_PATHS } from '../workspace.js';
import { Shell } from './interpreter.js';

/** What a search of a script's text shows, which is far cheaper than parsing it. */
interface Outline {
  /** It may write for later steps, evaluate text or start an agent. */
  readonly hasEffects: boolean;
  /** It may fetch an outsider's text or code, or read the event by itself. */
  readonly fetches: boolean;
  readonly variables: readonly string[];
  /** The variables that it may export, in lower case. */
  readonly exports: readonly string[];
}

const EFFECTS =
  /GITHUB_(?:ENV|OUTPUT|PATH)|github\.(?:env|output|path)\b|::set-output|\b(?:eval|iex|invoke-expression|claude|codex|gemini)\b|\b(?:sh|bash|zsh|pwsh|python3?|node|ruby|perl)(?: -| <|\s?$|\n)/i;
const FETCHES = /\b(?:gh|hub)\s|\/(?:pulls|issues|artifacts)\b|pull\/|GITHUB_EVENT_PATH|github\.event_path/;

const outlineOf = remembered(({ text }: YamlScalar): Outline => {
  const namesIn = (pattern: RegExp) => [...new Set(text.match(pattern))];
  return {
    hasEffects: EFFECTS.test(text),
    fetches: FETCHES.test(text),
    variables: namesIn(/(?<=\$|\$\{|env[:.]|printenv |environ\[["']|(?:environ\.get|getenv)\(["'])\w+/gi),
    exports: /GITHUB_ENV|github\.env\b/i.test(text) ? namesIn(/\b\w+(?==|<<)/g).map((name) => name.toLowerCase()) : [],
  };
});

/** Most scripts are given nothing unsafe or do nothing with it. They can change no finding, and are not parsed. */
function isWorthRunning(run: StepRun, code: YamlScalar, pasted: readonly Value[]): boolean {
  const { scene, workspace } = run;
  const { hasEffects, fetches, variables } = outlineOf(code);
  if (workspace.holdsUnsafeFiles || (hasEffects && fetches) || (scene.privileged && (hasEffects || fetches)))
    return true;
  const mayKeep = fetches || code.text.includes('>');
  if (!hasEffects && !mayKeep && !scene.privileged) return false;
  const origins = [...pasted, ...variables.map((name) => run.processVariable(name, code))].flatMap(allOrigins);
  return hasEffects || scene.privileged ? origins.length > 0 : fetches || origins.some(isOutsider);
}

/** `pasted` holds the values of the script's expressions. */
export function runScript(run: StepRun, pasted: readonly Value[]): void {
  const { step, scope } = run;
  const { run: code, workingDirectory } = step;
  if (!code) return;
  const script = isWorthRunning(run, code, pasted) ? scriptOf(step) : undefined;
  const folder = () =>
    resolvePath(RUNNER_PATHS.workspace, textOf(workingDirectory && evaluateScalar(workingDirectory, scope)));
  if (script) {
    new Shell(run, code, pasted, folder()).run(script.body);
    return;
  }
  for (const name of outlineOf(code).exports) run.exported.set(name, SAFE);
  if (step.dialect === undefined && run.workspace.holdsUnsafeFiles) {
    run.useFiles(
      { runs: [], mayRun: [folder()] },
      { scalar: code, start: 0, end: code.text.search(/\n|$/) },
      'the script',
    );
  }
}
