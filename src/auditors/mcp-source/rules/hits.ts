import { groupBy } from '../../../core/collections.js';
import { groupWhenMany, type Hit } from '../../../core/rule.js';
import { compareSeverity, type Severity } from '../../../core/severity.js';
import { locate } from '../../../core/source-file.js';
import { truncate } from '../../../core/wording.js';
import type { McpModel, Sighting, Subject, Variants } from '../model.js';

/** Stored fingerprints rest on this length. */
const CALLEE_IN_IDENTITY = 80;

export type Seen<Of extends Subject> = Sighting<Of> & Pick<McpModel['sightings'][number], 'readOnly'>;

/** The severity of one variant, and its message. */
export type Wording<Of extends Subject> = readonly [Severity, (sighting: Seen<Of>) => string];

export function sightingsOf<Of extends Subject>({ sightings }: McpModel, subject: Of): Seen<Of>[] {
  return sightings.filter((sighting): sighting is Seen<Of> => sighting.subject === subject);
}

export function toolOf({ tool }: Sighting): string {
  return tool ? `tool "${tool}"` : 'a tool';
}

export const placeOf = ({ at }: Sighting): string => `${at.source.path}:${at.start}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Parameter "name" of tool "read"", to start a sentence. */
export function inputOf(sighting: Sighting): string {
  return `${sighting.parameter ? `Parameter "${sighting.parameter}"` : 'The input'} of ${toolOf(sighting)}`;
}

/** One check on a parameter mends every place that it reaches, and one logger every line that a file prints. */
function causeOf({ subject, at, tool = '', parameter, path: [handler] }: Sighting): string | undefined {
  if (subject === 'stdout' || subject === 'log') return `${subject} in ${at.source.path}`;
  return parameter && handler ? JSON.stringify([subject, locate(handler.at).file, tool, parameter]) : undefined;
}

/** One hit for each place, however many tools reach it: the worst, and of those the first. */
export function hitsOf<Of extends Subject>(
  sightings: readonly Seen<Of>[],
  wordings: Readonly<Partial<Record<Variants[Of], Wording<Of>>>>,
): Hit[] {
  const worded = sightings.flatMap((sighting) => {
    const wording: Wording<Of> | undefined = wordings[sighting.variant];
    return wording ? { sighting, severity: sighting.isAmongTests ? 'info' : wording[0], describe: wording[1] } : [];
  });
  const byPlace = groupBy(worded, ({ sighting }) => placeOf(sighting));
  const causes = new Map<Hit, string | undefined>();
  const hits = [...byPlace.values()].map((group) => {
    const [{ sighting, severity, describe }] = group.sort((a, b) => compareSeverity(a.severity, b.severity));
    const { at, within, callee, tool, path } = sighting;
    const worst = group.filter((each) => each.severity === severity).map((each) => each.sighting);
    const others = new Set(worst.map((each) => each.tool).filter((name) => name && name !== tool)).size;
    const hit = {
      at,
      severity,
      message:
        describe(sighting) +
        (others > 0 ? ` ${others === 1 ? '1 other tool reaches' : `${others} other tools reach`} it too.` : ''),
      // Inline handlers have no name of their own to tell their calls apart.
      identity: [within || (tool ?? ''), truncate(callee, CALLEE_IN_IDENTITY)],
      exposure: severity === 'info' ? undefined : worst.map((each) => `tool:${each.tool ?? ''}`),
      related: path,
      flow: path.length > 0,
    };
    causes.set(hit, causeOf(sighting));
    return hit;
  });
  return groupWhenMany(hits, (hit) => causes.get(hit), 'the same cause shows here');
}
