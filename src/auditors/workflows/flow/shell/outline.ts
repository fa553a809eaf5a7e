import { memoize } from '../../../../core/collections.js';
import type { ScalarNode } from '../../../../syntax/document.js';
import { MENTIONS_AGENT } from '../../data/agents.js';
import { CODE_OPTIONS, TEXT_LANGUAGES } from '../../data/programs.js';
import { StepRun } from '../step-run.js';
import { isOutsider, type Origin } from '../taint.js';
import { allOrigins, type Value } from '../value.js';

/** Decides from a script's text alone whether it needs to be parsed. */

/** What a search of a script's text shows, which is far cheaper than parsing it. */
interface Outline {
  /** It may set variables for later steps, or evaluate text. */
  readonly hasEffects: boolean;
  readonly setsOutputs: boolean;
  readonly startsAgent: boolean;
  /** It may fetch an outsider's text or code, or read the event by itself. */
  readonly fetches: boolean;
  /** It may run a script file. */
  readonly callsScript: boolean;
  /** It may write a file, or run a program that takes code in its arguments. */
  readonly mayUseText: boolean;
  /** The variables that it may export, in lower case. */
  readonly exports: readonly string[];
}

const EFFECTS =
  /GITHUB_(?:ENV|PATH)|github\.(?:env|path)\b|\b(?:eval|iex|invoke-expression)\b|\b(?:sh|bash|zsh|pwsh|python3?|node|ruby|perl)(?: -| <|\s?$|\n)/i;
const SETS_OUTPUTS = /GITHUB_OUTPUT|github\.output\b|::set-output/i;
const FETCHES =
  /\b(?:gh|hub)\s|\/(?:pulls|issues|artifacts)\b|pull\/|GITHUB_EVENT_PATH|github\.event_path|artifacts_url/;
/** Of the scripts that fetch, those that may get text, and not only send it as `gh release create` does. */
const FETCHES_TEXT = /\b(?:api|diff|list|view|curl|wget|invoke)\b|\/(?:pulls|issues)\b|event_path/i;
const CALLS_SCRIPT = /\.(?:ba)?sh\b|(?:^|[\s"(])\.(?:\w*\/| )|\b(?:source|bash|sh) |action_path|\b(?:bin|scripts?)\//i;
const SINKS = new RegExp(String.raw`\b(?:${[...TEXT_LANGUAGES, ...CODE_OPTIONS.keys()].join('|')}) `);

const NO_NAMES: readonly string[] = [];

const findNames = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))];

const listVariables = memoize(({ text }: ScalarNode) =>
  findNames(text, /(?<=\$|\$\{|env[:.]|printenv |environ\[["']|(?:environ\.get|getenv)\(["'])\w+/gi),
);

export const outlineScript = memoize(({ text }: ScalarNode): Outline => {
  const hasEffects = EFFECTS.test(text);
  const mayExport = hasEffects && /GITHUB_ENV|github\.env\b/i.test(text);
  return {
    hasEffects,
    setsOutputs: SETS_OUTPUTS.test(text),
    startsAgent: MENTIONS_AGENT.test(text),
    fetches: FETCHES.test(text),
    callsScript: CALLS_SCRIPT.test(text),
    mayUseText: text.includes('>') || SINKS.test(text),
    exports: mayExport ? findNames(text, /\b\w+(?==|<<)/g).map((name) => name.toLowerCase()) : NO_NAMES,
  };
});

/** Whether it pastes in or names a value with an origin that passes the test. */
function isGiven(run: StepRun, code: ScalarNode, pasted: readonly Value[], test: (origin: Origin) => boolean): boolean {
  const holds = (value: Value) => allOrigins(value).some(test);
  return pasted.some(holds) || listVariables(code).some((name) => holds(run.processVariable(name, code)));
}

const isAny = () => true;

/** Most scripts are given nothing unsafe or do nothing with it. They can change no finding, and are not parsed. */
export function isWorthRunning(run: StepRun, code: ScalarNode, pasted: readonly Value[]): boolean {
  const { hasEffects, setsOutputs, startsAgent, fetches, callsScript, mayUseText } = outlineScript(code);
  const acts = hasEffects || setsOutputs || startsAgent;
  if (run.workspace.holdsUnsafeFiles) return true;
  if (run.activation.privileged) return acts || callsScript || fetches || isGiven(run, code, pasted, isAny);
  if (callsScript && run.inheritsOutsiderText) return true;
  // Nothing can read the outputs of a step with no id.
  if (hasEffects || (setsOutputs && run.step.id !== undefined)) return fetches || isGiven(run, code, pasted, isAny);
  // What is left matters only with an outsider's text, which it may run or leave in a file.
  if (fetches && FETCHES_TEXT.test(code.text)) return true;
  return (acts || mayUseText || callsScript || fetches) && isGiven(run, code, pasted, isOutsider);
}
