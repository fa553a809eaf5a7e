import type { LimitHit } from '../../../core/auditor.js';
import type { RelatedPlace } from '../../../core/rule.js';
import type { Span } from '../../../core/source-file.js';
import type { Machine, Site } from '../interpreter/machine.js';
import type { Closure, Origin, Taint } from '../interpreter/values.js';
import type { Sighting, Subject, Variants } from '../model.js';

/** The handler that is being run. */
export interface Visit {
  /** Undefined for a dispatcher, whose tool depends on the path taken. */
  readonly tool: string | undefined;
  readonly handler: Closure;
  readonly input: Origin;
  /** The SDK has not checked the arguments. */
  readonly raw: boolean;
}

export interface Note {
  readonly at: Span;
  readonly callee?: string;
  readonly input?: Taint | undefined;
  readonly detail?: string | undefined;
}

export const keyOf = ({ source, start }: Span): string => `${source.path}:${start}`;

/** Names come from the repository, so only what a name can be made of is shown. */
export const tidy = (name: string): string => name.replace(/[^\w.$:/-]+/g, '_');

export function headOf({ scope, form }: Closure): Span {
  const first = form.parameters[0];
  return first
    ? scope.span(first)
    : scope.span({
        start: form.start,
        end: Math.min(form.end, scope.unit.source.lineSpan(scope.unit.source.position(form.start).line).end),
      });
}

/** Everything that the observers of one language have seen. */
export class Log {
  readonly machine: Machine;
  readonly sightings = new Map<string, Sighting>();
  readonly gaps = new Map<string, LimitHit>();
  #visit: Visit | undefined;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  /** Undefined in start-up code, which a handler may set off by using a module for the first time. */
  get visit(): Visit | undefined {
    return this.machine.run.inTool ? this.#visit : undefined;
  }

  set visit(visit: Visit | undefined) {
    this.#visit = visit;
  }

  get tool(): string | undefined {
    const { visit } = this;
    return visit && (this.machine.run.facts.tool ?? visit.tool ?? '');
  }

  get within(): string {
    return this.machine.run.stack.findLast(({ closure }) => closure.form.name !== '')?.closure.form.name ?? '';
  }

  describe<Of extends Subject>(subject: Of, variant: Variants[Of], { at, callee = '', input, detail }: Note): Sighting {
    const parameter = input && tidy(input.origin.fields.join('.'));
    const { tool, within } = this;
    return { subject, variant, at, callee: tidy(callee), within, tool, parameter, detail, path: this.#path(at, input) };
  }

  see<Of extends Subject>(subject: Of, variant: Variants[Of], note: Note): void {
    if (!this.sightings.has(this.#key({ subject, variant, tool: this.tool, ...note })))
      this.keep(this.describe(subject, variant, note));
  }

  keep(sighting: Sighting): void {
    const key = this.#key(sighting);
    if (!this.sightings.has(key)) this.sightings.set(key, sighting);
  }

  #key({
    subject,
    variant,
    at,
    tool,
    detail,
  }: Pick<Sighting, 'subject' | 'variant' | 'at' | 'tool' | 'detail'>): string {
    return [subject, variant, keyOf(at), tool, detail].join('\n');
  }

  #path(end: Span, input: Taint | undefined): RelatedPlace[] {
    const { visit, tool } = this;
    if (!visit) return [];
    const declared = input && [...input.origin.lineage()].findLast(({ parent }) => parent)?.at;
    const handler = {
      at: declared ?? headOf(visit.handler),
      label: tool ? `handler of the tool "${tidy(tool)}"` : 'tool handler',
    };
    const isCall = ({ site }: { site: Site }) =>
      site.node !== undefined && site.name !== '' && keyOf(site.at) !== keyOf(end);
    const calls = this.machine.run.stack.slice(1).filter(isCall);
    return [handler, ...calls.map(({ site }) => ({ at: site.at, label: `calls ${tidy(site.name)}` }))];
  }
}
