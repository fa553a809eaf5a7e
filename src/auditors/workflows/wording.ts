import type { Hit, RelatedPlace } from '../../core/rule.js';
import type { Span } from '../../core/source-file.js';
import { quotable, truncate } from '../../core/wording.js';
import type { Activation } from './flow/facts.js';
import { listHops, type Origin } from './flow/taint.js';
import { toSpan } from './model/scripts.js';

// Builds the parts of a hit that quote the repository: its message, its identity and its related places.

/** Repository text, fit to stand in a sentence. */
export const brief = (text: string): string => quotable(text).replace(/\s+/g, ' ').trim();

/** Repository text in an identity. Stored fingerprints depend on where it is cut, so that may not change. */
export const identityPart = (text: string): string => truncate(text.slice(0, 320).replace(/\s+/g, ' ').trim(), 80);

/** "a → b → c": the names that the value has had. */
export function describeRoute(origin: Origin): string {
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

/** The places that a value passes on its way to `sink`. For a value that is read at the sink, that is the trigger. */
export function tracePath(
  sink: Span,
  origin: Origin | undefined,
  activation: Activation,
): Pick<Hit, 'related' | 'flow'> {
  const hops = (origin ? listHops(origin) : []).map(({ site, name }) => ({ at: toSpan(site), label: brief(name) }));
  const before = hops.filter(({ at }) => !overlap(at, sink));
  const related = before.length > 0 ? before : origin?.kind === 'dormant' ? [] : triggerPlace(activation);
  return { related, flow: related.length > 0 };
}

export function joinSentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export const abbreviateCommit = (commit: string): string => commit.slice(0, 12);
