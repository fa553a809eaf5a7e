import { groupBy } from '../../../core/collections.js';
import { groupWhenMany, type Hit } from '../../../core/rule.js';
import { compareSeverity, type Severity } from '../../../core/severity.js';
import { locate } from '../../../core/source-file.js';
import { truncate } from '../../../core/wording.js';
import type { Detection, DetectionKind, McpSourceModel, Variants } from '../model.js';

/** Stored fingerprints rest on this length. */
const CALLEE_IN_IDENTITY = 80;

export type ToolDetection<Kind extends DetectionKind> = Detection<Kind> &
  Pick<McpSourceModel['detections'][number], 'readOnly'>;

/** The severity of one variant, and its message. */
export type Wording<Kind extends DetectionKind> = readonly [Severity, (detection: ToolDetection<Kind>) => string];

export function listDetections<Kind extends DetectionKind>(
  { detections }: McpSourceModel,
  kind: Kind,
): ToolDetection<Kind>[] {
  return detections.filter((detection): detection is ToolDetection<Kind> => detection.kind === kind);
}

export function describeTool({ tool }: Detection): string {
  return tool ? `tool "${tool}"` : 'a tool';
}

export const placeKey = ({ at }: Detection): string => `${at.source.path}:${at.start}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "Parameter "name" of tool "read"", to start a sentence. */
export function describeInput(detection: Detection): string {
  return `${detection.parameter ? `Parameter "${detection.parameter}"` : 'The input'} of ${describeTool(detection)}`;
}

/** One check on a parameter mends every place that it reaches, and one logger every line that a file prints. */
function findCommonCause({ kind, at, tool = '', parameter, path: [handler] }: Detection): string | undefined {
  if (kind === 'stdout' || kind === 'log') return `${kind} in ${at.source.path}`;
  return parameter && handler ? JSON.stringify([kind, locate(handler.at).file, tool, parameter]) : undefined;
}

/** One hit for each place, however many tools reach it: the worst, and of those the first. */
export function toHits<Kind extends DetectionKind>(
  detections: readonly ToolDetection<Kind>[],
  wordings: Readonly<Partial<Record<Variants[Kind], Wording<Kind>>>>,
): Hit[] {
  const worded = detections.flatMap((detection) => {
    const wording: Wording<Kind> | undefined = wordings[detection.variant];
    return wording ? { detection, severity: detection.isAmongTests ? 'info' : wording[0], describe: wording[1] } : [];
  });
  const byPlace = groupBy(worded, ({ detection }) => placeKey(detection));
  const causes = new Map<Hit, string | undefined>();
  const hits = [...byPlace.values()].map((group) => {
    const [{ detection, severity, describe }] = group.sort((a, b) => compareSeverity(a.severity, b.severity));
    const { at, within, callee, tool, path } = detection;
    const worst = group.filter((each) => each.severity === severity).map((each) => each.detection);
    const others = new Set(worst.map((each) => each.tool).filter((name) => name && name !== tool)).size;
    const hit = {
      at,
      severity,
      message:
        describe(detection) +
        (others > 0 ? ` ${others === 1 ? '1 other tool reaches' : `${others} other tools reach`} it too.` : ''),
      // Inline handlers have no name of their own to tell their calls apart.
      identity: [within || (tool ?? ''), truncate(callee, CALLEE_IN_IDENTITY)],
      exposure: severity === 'info' ? undefined : worst.map((each) => `tool:${each.tool ?? ''}`),
      related: path,
      flow: path.length > 0,
    };
    causes.set(hit, findCommonCause(detection));
    return hit;
  });
  return groupWhenMany(hits, (hit) => causes.get(hit), 'the same cause shows here');
}
