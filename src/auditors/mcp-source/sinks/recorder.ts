import type { LimitHit } from '../../../core/auditor.js';
import type { RelatedPlace } from '../../../core/rule.js';
import type { Span } from '../../../core/source-file.js';
import { applyFacts, findOption, listInputs } from '../domain/choice.js';
import { GUARD, type Guards, HEADERS, holds, type Origin } from '../domain/facts.js';
import type { Closure, Taint, Value } from '../domain/values.js';
import type { CallSite, Evaluator, ExternalCall } from '../evaluate/evaluator.js';
import { type Library, RECEIVER, type Sink } from '../languages/language.js';
import { type Detection, type DetectionKind, type HandlerRole, spanKey, type Variants } from '../model.js';

/** The handler that is being run. */
interface ActiveHandler {
  /** Undefined for a dispatcher, whose tool depends on the path taken. */
  readonly tool: string | undefined;
  readonly role?: HandlerRole;
  readonly handler: Closure;
  readonly input: Origin;
  /** The SDK has not checked the arguments. */
  readonly raw: boolean;
}

interface Evidence {
  readonly at: Span;
  readonly callee?: string;
  readonly input?: Taint | undefined;
  readonly detail?: string | undefined;
}

export interface SinkCall extends ExternalCall {
  readonly recorder: Recorder;
  readonly sink: Sink;
  /** The arguments that the sink's row names, with all that is known of them. */
  readonly targets: readonly Value[];
  readonly evidence: Evidence;
}

/** Checks one call of a sink. Returns the call's result if that is a taint source, and undefined otherwise. */
export type SinkCheck = (call: SinkCall) => Value | undefined;

/** Names come from the repository, so only what a name can be made of is shown. */
export const cleanName = (name: string): string => name.replace(/[^\w.$:/-]+/g, '_');

const detectionKey = ({
  kind,
  variant,
  at,
  tool,
  detail,
  isLookedUp,
}: Omit<Detection, 'callee' | 'within' | 'path'>): string =>
  [kind, variant, spanKey(at), tool, detail, isLookedUp].join('\n');

const wasLookedUp = (input: Taint | undefined) => input && holds(input.guards, GUARD.lookedUp);

/** Where a handler is shown: at its first parameter, or else its first line. */
export function signatureSpan({ scope, ir }: Closure): Span {
  const [first] = ir.parameters;
  if (first) return scope.span(first);
  const { source } = scope;
  return source.span(ir.start, Math.min(ir.end, source.lineSpan(source.position(ir.start).line).end));
}

/** Collects the detections and the limits reached in one language, without repeats. */
export class Recorder {
  readonly evaluator: Evaluator;
  readonly library: Library;
  readonly detections = new Map<string, Detection>();
  readonly limitHits = new Map<string, LimitHit>();
  #active: ActiveHandler | undefined;

  constructor(evaluator: Evaluator, library: Library) {
    this.evaluator = evaluator;
    this.library = library;
  }

  /** Undefined in start-up code, which a handler may set off by using a module for the first time. */
  get active(): ActiveHandler | undefined {
    return this.evaluator.run.inTool ? this.#active : undefined;
  }

  set active(active: ActiveHandler | undefined) {
    this.#active = active;
  }

  get tool(): string | undefined {
    const { active } = this;
    return active && (this.evaluator.run.facts.tool ?? active.tool ?? '');
  }

  get within(): string {
    return this.evaluator.run.stack.findLast(({ closure }) => closure.ir.name !== '')?.closure.ir.name ?? '';
  }

  createDetection<Kind extends DetectionKind>(
    kind: Kind,
    variant: Variants[Kind],
    { at, callee = '', input, detail }: Evidence,
  ): Detection {
    const parameter = input && cleanName(input.origin.fields.join('.'));
    const isHeader = input && [...input.origin.lineage()].some(({ name }) => name === HEADERS);
    const { tool, within } = this;
    const path = this.#path(at, input);
    return {
      kind,
      variant,
      at,
      callee: cleanName(callee),
      within,
      tool,
      role: this.active?.role,
      parameter,
      isHeader,
      isLookedUp: wasLookedUp(input),
      detail,
      path,
    };
  }

  record<Kind extends DetectionKind>(kind: Kind, variant: Variants[Kind], evidence: Evidence): void {
    const { at, detail, input } = evidence;
    if (
      !this.detections.has(detectionKey({ kind, variant, tool: this.tool, at, detail, isLookedUp: wasLookedUp(input) }))
    )
      this.add(this.createDetection(kind, variant, evidence));
  }

  add(detection: Detection): void {
    const key = detectionKey(detection);
    if (!this.detections.has(key)) this.detections.set(key, detection);
  }

  #path(end: Span, input: Taint | undefined): RelatedPlace[] {
    const { active, tool } = this;
    if (!active) return [];
    const { role = 'tool' } = active;
    const declared = input && [...input.origin.lineage()].findLast(({ parent }) => parent)?.at;
    const handler = {
      at: declared ?? signatureSpan(active.handler),
      label: tool ? `handler of the ${role} "${cleanName(tool)}"` : `${role} handler`,
    };
    const isCall = ({ site }: { site: CallSite }) =>
      site.node !== undefined && site.name !== '' && spanKey(site.at) !== spanKey(end);
    const calls = this.evaluator.run.stack.slice(1).filter(isCall);
    return [handler, ...calls.map(({ site }) => ({ at: site.at, label: `calls ${cleanName(site.name)}` }))];
  }
}

export function toSinkCall(recorder: Recorder, sink: Sink, call: ExternalCall): SinkCall {
  const targets: Value[] = [];
  const { facts } = recorder.evaluator.run;
  for (const position of sink.at ?? [0]) {
    const value = position === RECEIVER ? call.receiver : call.args.values[position];
    if (value) targets.push(applyFacts(value, facts));
  }
  const option = sink.named && findOption(call.args, sink.named);
  if (option) targets.push(applyFacts(option, facts));
  const { callee, receiver, args, site } = call;
  return { callee, receiver, args, site, recorder, sink, targets, evidence: { at: site.at, callee: callee.name } };
}

/** The last name that leads to an input, such as `command` in `options.command`. */
export const parameterName = ({ origin }: Taint): string => origin.fields.at(-1) ?? '';

/** The first input in the values that lacks the guard. */
export function findUnguarded(values: readonly Value[], guard: Guards): Taint | undefined {
  return values.flatMap(listInputs).find(({ guards }) => !holds(guards, guard));
}
