import { interpolationsOf } from '../../../syntax/expression.js';
import { type Invocation, invocationOf, parseShell, type ShellScript, type ShellWord } from '../../../syntax/shell.js';
import { scalarSpan, type YamlScalar } from '../../../syntax/yaml.js';
import type { Span } from '../../../core/source-file.js';
import { PUBLISHING_COMMAND, PUBLISHING_HINT, REHEARSAL } from '../data/releases.js';
import type { Step } from './definitions.js';
import { remembered } from './remembered.js';

/** The step's `run:`, parsed on first use. Its holes are the script's interpolations, in order. */
export const scriptOf = remembered(
  ({ run, dialect }: Step): ShellScript | undefined =>
    run && dialect && parseShell(run.text, dialect, interpolationsOf(run)),
);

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
    const invocation = invocationOf(words);
    return invocation ? { ...invocation, site: { scalar: run, start, end }, line: commandLine(invocation) } : [];
  });
}

export const publishingCommandsOf = remembered((step: Step) =>
  commandsOf(step, PUBLISHING_HINT).filter(({ line }) => PUBLISHING_COMMAND.test(line) && !REHEARSAL.test(line)),
);
