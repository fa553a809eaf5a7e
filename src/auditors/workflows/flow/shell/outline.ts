import { memoize } from '../../../../core/collections.js';
import type { ScalarNode } from '../../../../syntax/document.js';
import { MENTIONS_AGENT } from '../../data/agents.js';
import { CODE_OPTIONS, TEXT_LANGUAGES } from '../../data/programs.js';
import { StepRun } from '../step-run.js';
import { isOutsider } from '../taint.js';
import { allOrigins, type Value } from '../value.js';

/** Decides from a script's text alone whether it needs to be parsed. */

/** What a search of a script's text shows, which is far cheaper than parsing it. */
interface Outline {
  /** It may write for later steps, evaluate text or start an agent. */
  readonly hasEffects: boolean;
  /** It may fetch an outsider's text or code, or read the event by itself. */
  readonly fetches: boolean;
  /** It may run a script file. */
  readonly callsScript: boolean;
  /** It may run a program that takes code in its arguments. */
  readonly hasSinks: boolean;
  readonly variables: readonly string[];
  /** The variables that it may export, in lower case. */
  readonly exports: readonly string[];
}

const EFFECTS =
  /GITHUB_(?:ENV|OUTPUT|PATH)|github\.(?:env|output|path)\b|::set-output|\b(?:eval|iex|invoke-expression)\b|\b(?:sh|bash|zsh|pwsh|python3?|node|ruby|perl)(?: -| <|\s?$|\n)/i;
const FETCHES =
  /\b(?:gh|hub)\s|\/(?:pulls|issues|artifacts)\b|pull\/|GITHUB_EVENT_PATH|github\.event_path|artifacts_url/;
const CALLS_SCRIPT = /\.(?:ba)?sh\b|(?:^|[\s"(])\.(?:\w*\/| )|\b(?:source|bash|sh) |action_path|\b(?:bin|scripts?)\//i;
const SINKS = new RegExp(String.raw`\b(?:${[...TEXT_LANGUAGES, ...CODE_OPTIONS.keys()].join('|')}) `);

export const outlineScript = memoize(({ text }: ScalarNode): Outline => {
  const namesIn = (pattern: RegExp) => [...new Set(text.match(pattern))];
  return {
    hasEffects: EFFECTS.test(text) || MENTIONS_AGENT.test(text),
    fetches: FETCHES.test(text),
    callsScript: CALLS_SCRIPT.test(text),
    hasSinks: SINKS.test(text),
    variables: namesIn(/(?<=\$|\$\{|env[:.]|printenv |environ\[["']|(?:environ\.get|getenv)\(["'])\w+/gi),
    exports: /GITHUB_ENV|github\.env\b/i.test(text) ? namesIn(/\b\w+(?==|<<)/g).map((name) => name.toLowerCase()) : [],
  };
});

/** Most scripts are given nothing unsafe or do nothing with it. They can change no finding, and are not parsed. */
export function isWorthRunning(run: StepRun, code: ScalarNode, pasted: readonly Value[]): boolean {
  const { activation, workspace } = run;
  const { hasEffects, fetches, callsScript, hasSinks, variables } = outlineScript(code);
  if (callsScript && (activation.privileged || run.inheritsOutsiderText)) return true;
  if (workspace.holdsUnsafeFiles || (hasEffects && fetches) || (activation.privileged && (hasEffects || fetches)))
    return true;
  const mayUse = fetches || callsScript || hasSinks || code.text.includes('>');
  if (!hasEffects && !mayUse && !activation.privileged) return false;
  const origins = [...pasted, ...variables.map((name) => run.processVariable(name, code))].flatMap(allOrigins);
  return hasEffects || activation.privileged ? origins.length > 0 : fetches || origins.some(isOutsider);
}
