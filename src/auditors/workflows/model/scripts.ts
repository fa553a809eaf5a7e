import type { LimitHit } from '../../../core/auditor.js';
import { memoize } from '../../../core/collections.js';
import type { Range, Span } from '../../../core/source-file.js';
import { type Invocation, parseInvocation } from '../../../knowledge/commands.js';
import type { ScalarNode } from '../../../syntax/document.js';
import { findInterpolations } from '../../../syntax/expression.js';
import { type HoleToken, loadJavaScriptParser, parseJavaScript } from '../../../syntax/javascript.js';
import { parseShell } from '../../../syntax/shell/parse.js';
import type { ShellScript, ShellWord } from '../../../syntax/shell/tree.js';
import { scalarSpan } from '../../../syntax/yaml/offsets.js';
import { GITHUB_SCRIPT } from '../data/actions.js';
import { PUBLISHING_COMMAND, PUBLISHING_HINT, REHEARSAL } from '../data/programs.js';
import { type Step, writtenInput } from './definitions.js';
import { actionName } from './uses.js';

const limitHits = new WeakMap<Step, LimitHit>();

/** The step's `run:`, parsed on first use. Its holes are the script's interpolations, in order. */
export const parseRunScript = memoize((step: Step): ShellScript | undefined => {
  const { run, dialect } = step;
  if (!run || !dialect) return undefined;
  const script = parseShell(run.text, dialect, findInterpolations(run));
  if (script.pastLimit) {
    const message = `This script is ${script.pastLimit}, so not all of its commands were audited.`;
    limitHits.set(step, { at: scalarSpan(run, 0), message });
  } else if (/[\u2028\u2029]/.test(run.source.text.slice(run.start, run.end))) {
    const message =
      'This script holds U+2028 or U+2029, which ends a line for YAML but not for a shell, so its commands may have been misread.';
    limitHits.set(step, { at: scalarSpan(run, 0), message });
  }
  return script;
});

/** Scripts are parsed only as the analysis and the rules need them, so this is known only after both have run. */
export function listScriptLimitHits(steps: readonly Step[]): LimitHit[] {
  return steps.map((step) => limitHits.get(step)).filter((hit) => hit !== undefined);
}

/** The `script` of a step that uses actions/github-script. */
export function findGitHubScript(step: Step): ScalarNode | undefined {
  return actionName(step) === GITHUB_SCRIPT ? writtenInput(step, 'script') : undefined;
}

/** Whether a github-script may hand something to later steps or run something. */
export function hasScriptEffects({ text }: ScalarNode): boolean {
  return /setOutput|exportVariable|addPath|return|eval|Function|exec|require|import|File|downloadArtifact/.test(text);
}

/** Loads the JavaScript parser if the analysis may follow a script, or a rule may ask where its expressions stand. */
export async function prepareGitHubScripts(steps: readonly Step[]): Promise<void> {
  const scripts = steps.map(findGitHubScript).filter((code) => code !== undefined);
  if (scripts.some((code) => hasScriptEffects(code) || findInterpolations(code).length > 0))
    await loadJavaScriptParser();
}

/** Its holes are the script's interpolations, in order. */
export const parseGitHubScript = memoize((code: ScalarNode) => parseJavaScript(code.text, findInterpolations(code)));

/** The token that holds a script's interpolation. Undefined in a comment or a pattern, or if the script does not parse. */
export function findHoleToken(code: ScalarNode, index: number): HoleToken | undefined {
  const script = parseGitHubScript(code);
  return 'holes' in script ? script.holes.get(index) : undefined;
}

/** A range in a scalar's text. Finding it in the file costs a pass over the scalar, so that waits for a finding. */
export interface ScalarRange extends Range {
  readonly scalar: ScalarNode;
}

export type Site = Span | ScalarRange;

export function toSpan(site: Site): Span {
  return 'scalar' in site ? scalarSpan(site.scalar, site.start, site.end) : site;
}

export interface WrittenCommand extends Invocation<ShellWord> {
  readonly site: ScalarRange;
  /** The program and its arguments, joined by spaces. */
  readonly line: string;
}

export function commandLine({ program, args }: Invocation<{ readonly text: string }>): string {
  return args.reduce((line, { text }) => `${line} ${text}`, program);
}

const NO_COMMANDS: readonly WrittenCommand[] = [];

const listAllCommands = memoize((step: Step) => {
  const { run } = step;
  const written: WrittenCommand[] = [];
  parseRunScript(step)?.commands.forEach(({ words, start, end }) => {
    const invocation = parseInvocation(words);
    if (!run || !invocation) return;
    const { program, name, args } = invocation;
    written.push({ site: { scalar: run, start, end }, line: commandLine(invocation), program, name, args });
  });
  return written;
});

/** The commands of a step, as written. A script in which `hint` finds nothing is not parsed. */
export function listCommands(step: Step, hint: RegExp): readonly WrittenCommand[] {
  return step.run && hint.test(step.run.text) ? listAllCommands(step) : NO_COMMANDS;
}

const isPublishing = ({ line }: WrittenCommand) => PUBLISHING_COMMAND.test(line) && !REHEARSAL.test(line);

export const listPublishingCommands = memoize((step: Step) => listCommands(step, PUBLISHING_HINT).filter(isPublishing));
