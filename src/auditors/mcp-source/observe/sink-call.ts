import { optionOf } from '../interpreter/inspect.js';
import type { OutsideCall } from '../interpreter/machine.js';
import type { Value } from '../interpreter/values.js';
import { RECEIVER, type Sink } from '../languages/language.js';
import type { Log, Note } from './log.js';
import { guarded } from '../interpreter/choice.js';

export interface SinkCall extends OutsideCall {
  readonly log: Log;
  readonly sink: Sink;
  /** The arguments that the sink's row names, with all that is known of them. */
  readonly targets: readonly Value[];
  readonly note: Note;
}

/** Gives the call's result where that is followed, and undefined otherwise. */
export type SinkCheck = (call: SinkCall) => Value | undefined;

export function sinkCall(log: Log, sink: Sink, call: OutsideCall): SinkCall {
  const { at = [0], named } = sink;
  const positional = at.map((position) => (position === RECEIVER ? call.receiver : call.args.values[position]));
  const targets = [...positional, named && optionOf(call.args, named)]
    .filter((value) => value !== undefined)
    .map((value) => guarded(value, log.machine.run.facts));
  return { ...call, log, sink, targets, note: { at: call.site.at, callee: call.callee.name } };
}
