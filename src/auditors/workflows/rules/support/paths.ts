import type { Hit, RelatedPlace } from '../../../../core/rule.js';
import type { Severity } from '../../../../core/severity.js';
import type { Span } from '../../../../core/source-file.js';
import { quotable, truncate } from '../../../../core/wording.js';
import type { Activation } from '../../flow/facts.js';
import { listHops, type Origin } from '../../flow/taint.js';
import type { Trigger } from '../../model/definitions.js';
import { toSpan } from '../../model/scripts.js';

/** A hit that needs a trigger to be reached. */
export interface TriggeredHit extends Hit {
  readonly severity: Severity;
  readonly trigger: Trigger | undefined;
}

/** Repository text, fit to stand in a sentence. */
export const brief = (text: string): string => quotable(text).replace(/\s+/g, ' ').trim();

/** Repository text in an identity. Stored fingerprints rest on where it is cut. */
export const identityPart = (text: string): string => truncate(text.slice(0, 320).replace(/\s+/g, ' ').trim(), 80);

/** "a → b → c": the names that the value has had. */
export function routeOf(origin: Origin): string {
  const names = [origin.name, ...listHops(origin).map(({ name }) => name)];
  return names
    .filter((name, index) => name !== names[index - 1])
    .map(brief)
    .join(' → ');
}

export function triggerPlace({ trigger }: Activation): RelatedPlace[] {
  return trigger ? [{ at: trigger.at, label: `on: ${trigger.event}` }] : [];
}

function overlap(a: Span, b: Span): boolean {
  return a.source === b.source && a.start < b.end && b.start < a.end;
}

/** The places that the value passes on its way to `sink`. One that is read at the sink comes from the trigger. */
export function pathTo(sink: Span, origin: Origin | undefined, activation: Activation): Pick<Hit, 'related' | 'flow'> {
  const hops = (origin ? listHops(origin) : []).map(({ site, name }) => ({ at: toSpan(site), label: brief(name) }));
  const before = hops.filter(({ at }) => !overlap(at, sink));
  const related = before.length > 0 ? before : origin?.kind === 'dormant' ? [] : triggerPlace(activation);
  return { related, flow: related.length > 0 };
}

export function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
