import { applyFacts } from '../interpreter/choice.js';
import { findOption } from '../interpreter/inspect.js';
import type { ExternalCall } from '../interpreter/machine.js';
import type { Value } from '../interpreter/values.js';
import { RECEIVER, type Sink } from '../languages/language.js';
import type { Evidence, Recorder } from './log.js';

export interface SinkCall extends ExternalCall {
  readonly recorder: Recorder;
  readonly sink: Sink;
  /** The arguments that the sink's row names, with all that is known of them. */
  readonly targets: readonly Value[];
  readonly evidence: Evidence;
}

/** Gives the call's result where that is followed, and undefined otherwise. */
export type SinkCheck = (call: SinkCall) => Value | undefined;

export function toSinkCall(recorder: Recorder, sink: Sink, call: ExternalCall): SinkCall {
  const { at = [0], named } = sink;
  const positional = at.map((position) => (position === RECEIVER ? call.receiver : call.args.values[position]));
  const targets = [...positional, named && findOption(call.args, named)]
    .filter((value) => value !== undefined)
    .map((value) => applyFacts(value, recorder.evaluator.run.facts));
  return { ...call, recorder, sink, targets, evidence: { at: call.site.at, callee: call.callee.name } };
}
