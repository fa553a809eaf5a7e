import type { LimitHit } from '../../../core/auditor.js';
import type { Span } from '../../../core/source-file.js';
import { findInterpolations } from '../../../syntax/expression.js';
import { type Invocation, parseInvocation } from '../../../syntax/shell/arguments.js';
import { parseShell } from '../../../syntax/shell/parse.js';
import type { ShellScript, ShellWord } from '../../../syntax/shell/tree.js';
import { scalarSpan } from '../../../syntax/yaml/offsets.js';
import type { YamlScalar } from '../../../syntax/yaml/tree.js';
import { PUBLISHING_COMMAND, PUBLISHING_HINT, REHEARSAL } from '../data/programs.js';
import type { Step } from './definitions.js';
import { remembered } from './remembered.js';

const gapsInScripts = new WeakMap<Step, LimitHit>();

/** The step's `run:`, parsed on first use. Its holes are the script's interpolations, in order. */
export const scriptOf = remembered((step: Step): ShellScript | undefined => {
  const { run, dialect } = step;
  if (!run || !dialect) return undefined;
  const script = parseShell(run.text, dialect, findInterpolations(run));
  if (script.pastLimit) {
    const message = `This script is ${script.pastLimit}, so not all of its commands were audited.`;
    gapsInScripts.set(step, { at: scalarSpan(run, 0), message });
  } else if (/[\u2028\u2029]/.test(run.source.text.slice(run.start, run.end))) {
    const message =
      'This script holds U+2028 or U+2029, which ends a line for YAML but not for a shell, so its commands may have been misread.';
    gapsInScripts.set(step, { at: scalarSpan(run, 0), message });
  }
  return script;
});

/** Scripts are parsed only as the analysis and the rules need them, so this is known only after both have run. */
export function scriptGaps(steps: readonly Step[]): LimitHit[] {
  return steps.flatMap((step) => gapsInScripts.get(step) ?? []);
}

/** A range in a scalar's text. Finding it in the file costs a pass over the scalar, so that waits for a finding. */
export interface Excerpt {
  readonly scalar: YamlScalar;
  readonly start: number;
  readonly end: number;
}

export type Site = Span | Excerpt;

export function spanOf(site: Site): Span {
  return 'scalar' in site ? scalarSpan(site.scalar, site.start, site.end) : site;
}

export interface WrittenCommand extends Invocation<ShellWord> {
  readonly site: Excerpt;
  /** The program and its arguments, joined by spaces. */
  readonly line: string;
}

export function commandLine({ program, args }: Invocation<{ readonly text: string }>): string {
  return [program, ...args.map(({ text }) => text)].join(' ');
}

/** The commands of a step, as written. A script in which `hint` finds nothing is not parsed. */
export function commandsOf(step: Step, hint: RegExp): WrittenCommand[] {
  const { run } = step;
  if (!run || !hint.test(run.text)) return [];
  return (scriptOf(step)?.commands ?? []).flatMap(({ words, start, end }) => {
    const invocation = parseInvocation(words);
    return invocation ? { ...invocation, site: { scalar: run, start, end }, line: commandLine(invocation) } : [];
  });
}

export const publishingCommandsOf = remembered((step: Step) =>
  commandsOf(step, PUBLISHING_HINT).filter(({ line }) => PUBLISHING_COMMAND.test(line) && !REHEARSAL.test(line)),
);
