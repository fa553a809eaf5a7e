import { LimitError } from '../../../../core/errors.js';
import { scriptOf } from '../../model/scripts.js';
import { evaluateScalar } from '../evaluate.js';
import { isOutsider } from '../origin.js';
import type { StepRun } from '../step-run.js';
import { textOf, type Value } from '../value.js';
import { resolvePath, RUNNER_PATHS } from '../workspace.js';
import { Shell } from './interpreter.js';

/** A script with none of these writes nothing for later steps, evaluates no text and starts no agent. */
const MAY_MATTER =
  /GITHUB_(?:ENV|OUTPUT|PATH)|github\.(?:env|output|path)\b|::(?:set-|add-path)|\b(?:eval|iex|invoke-expression|claude|codex|gemini)\b|\b(?:sh|bash|zsh|pwsh|python3?|node|ruby|perl)\b(?: -| <|$|\n)/i;
const MAY_FETCH = /\b(?:git|gh|hub|curl|wget)\b/;

/** Most scripts can change no finding, and are not even parsed. */
function isWorthRunning(run: StepRun, text: string, pasted: readonly Value[]): boolean {
  const { scene, workspace, ownEnvironment } = run;
  if (workspace.holdsForeignFiles || MAY_MATTER.test(text) || (scene.privileged && MAY_FETCH.test(text))) return true;
  if (!text.includes('>')) return false;
  const given = [...ownEnvironment.names()].map((name) => ownEnvironment.find(name));
  return scene.privileged || [...pasted, ...given].some((value) => value?.origins.some(isOutsider));
}

/** `pasted` holds the values of the script's expressions. */
export function runScript(run: StepRun, pasted: readonly Value[]): void {
  const { step, scope } = run;
  const { run: code, workingDirectory } = step;
  if (!code || !isWorthRunning(run, code.text, pasted)) return;
  const folder = resolvePath(
    RUNNER_PATHS.workspace,
    textOf(workingDirectory && evaluateScalar(workingDirectory, scope)),
  );
  const script = scriptOf(step);
  if (!script) {
    run.useFiles(
      { runs: [], mayRun: [folder] },
      { scalar: code, start: 0, end: code.text.search(/\n|$/) },
      'the script',
    );
    return;
  }
  if (script.cutAtDepth)
    throw new LimitError(`A script in it is nested past the limit of ${script.cutAtDepth} levels.`);
  new Shell(run, code, pasted, folder).run(script.body);
}
