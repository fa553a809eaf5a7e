// What the rules share: turning detections into hits, the phrases of their messages, and their example servers.

import { groupBy } from '../../core/collections.js';
import { type ExampleFiles, groupWhenMany, type Hit } from '../../core/rule.js';
import { compareSeverity, type Severity } from '../../core/severity.js';
import { locate } from '../../core/source-file.js';
import { truncate } from '../../core/wording.js';
import { type Detection, type DetectionKind, type McpSourceModel, spanKey, type Variants } from './model.js';

/** The parts of a message about one detection. */
interface Phrases {
  /** `tool "read"`, or `a tool` when its name is not known. */
  readonly tool: string;
  /** The same, to start a sentence. */
  readonly subject: string;
  /** `Parameter "name" of tool "read"`, to start a sentence. */
  readonly input: string;
  readonly callee: string;
  readonly detail: string;
}

/** The severity of one variant, and its message. */
type Wording = readonly [Severity, (phrases: Phrases, detection: Detection) => string];

/** A variant that has no wording is not reported. */
type Wordings<Kind extends DetectionKind> = Readonly<Partial<Record<Variants[Kind], Wording>>>;

/** Stored fingerprints depend on this length, so it must not change. */
const CALLEE_IN_IDENTITY = 80;

export function listDetections<Kind extends DetectionKind>(model: McpSourceModel, kind: Kind): Detection<Kind>[] {
  return model.detections.filter((detection): detection is Detection<Kind> => detection.kind === kind);
}

function toPhrases({ tool: name, role, parameter, isHeader, callee, detail = '' }: Detection): Phrases {
  const tool = name ? `${role ?? 'tool'} "${name}"` : `a ${role ?? 'tool'}`;
  const subject = tool.charAt(0).toUpperCase() + tool.slice(1);
  const what = parameter ? `${isHeader ? 'Request header' : 'Parameter'} "${parameter}"` : 'The input';
  return { tool, subject, input: isHeader && name === undefined ? what : `${what} of ${tool}`, callee, detail };
}

/** A key that is equal for detections which one change would fix: a check on a parameter, or a habit in a file. */
function findCommonCause({ kind, variant, at, tool = '', parameter, path: [handler] }: Detection): string | undefined {
  if (kind === 'stdout' || kind === 'log' || kind === 'route' || variant === 'message')
    return `${kind} in ${at.source.path}`;
  return parameter && handler ? JSON.stringify([kind, locate(handler.at).file, tool, parameter]) : undefined;
}

const afterLookUp = ([, describe]: Wording): Wording => [
  'warn',
  (...given) => `${describe(...given)} It is first looked up in a database, which may limit it to stored values.`,
];

/** Gives one hit for each place, however many tools reach it. The first of its most severe detections words it. */
export function toHits<Kind extends DetectionKind>(
  detections: readonly Detection<Kind>[],
  wordings: Wordings<Kind>,
): Hit[] {
  const worded = detections.flatMap((detection) => {
    const wording: Wording | undefined = wordings[detection.variant];
    if (!wording) return [];
    const [severity, describe] = detection.isLookedUp && wording[0] === 'error' ? afterLookUp(wording) : wording;
    return { detection, severity: detection.isAmongTests ? 'info' : severity, describe };
  });
  const byPlace = groupBy(worded, ({ detection }) => spanKey(detection.at));
  const causes = new Map<Hit, string | undefined>();
  const hits = [...byPlace.values()].map((group) => {
    const [{ detection, severity, describe }] = group.sort((a, b) => compareSeverity(a.severity, b.severity));
    const { at, within, callee, tool, path } = detection;
    const worst = group.filter((each) => each.severity === severity).map((each) => each.detection);
    const others = new Set(worst.map((each) => each.tool).filter((name) => name && name !== tool)).size;
    const noun = worst.some(({ role }) => role) ? 'handler' : 'tool';
    const reach = others === 1 ? `1 other ${noun} reaches` : `${others} other ${noun}s reach`;
    const hit = {
      at,
      severity,
      message: describe(toPhrases(detection), detection) + (others > 0 ? ` ${reach} it too.` : ''),
      // Inline handlers have no name of their own to tell their calls apart.
      identity: [within || (tool ?? ''), truncate(callee, CALLEE_IN_IDENTITY)],
      exposure: severity === 'info' ? undefined : worst.map((each) => `${each.role ?? 'tool'}:${each.tool ?? ''}`),
      related: path,
      flow: path.length > 0,
    };
    causes.set(hit, findCommonCause(detection));
    return hit;
  });
  return groupWhenMany(hits, (hit) => causes.get(hit), 'the same cause shows here');
}

/** The check of a rule that reports every detection of one kind. */
export function reportAll<Kind extends DetectionKind>(kind: Kind, wordings: Wordings<Kind>) {
  return (model: McpSourceModel): Hit[] => toHits(listDetections(model, kind), wordings);
}

/** A Python server with the given imports and code. */
export function pythonServer(imports: string, code: string): ExampleFiles {
  const header = `from mcp.server.fastmcp import FastMCP\n\nmcp = FastMCP("notes")\n\n\n`;
  return { 'server.py': `${imports === '' ? '' : `${imports}\n\n`}${header}${code}\n` };
}

/** A Python server with one tool. `signature` is what follows `def`. */
export function pythonTool(imports: string, signature: string, ...lines: string[]): ExampleFiles {
  return pythonServer(imports, [`@mcp.tool()\ndef ${signature}:`, ...lines].join('\n    '));
}

/** An example whose tool passes `call` to `subprocess.check_output`. */
export const subprocessTool = (call: string) =>
  pythonTool('import subprocess', 'history(target: str) -> str', `return subprocess.check_output(${call}, text=True)`);

/** An example whose tool has an open SQLite connection, `db`. */
export const sqliteTool = (...lines: string[]) =>
  pythonTool('import sqlite3', 'search(text: str) -> list', 'db = sqlite3.connect("notes.db")', ...lines);

/** The wording of a side effect: `Tool "x" <action> with <callee>.` */
export const effectWording = (action: string, severity: Severity = 'error'): Wording => [
  severity,
  (it) => `${it.subject} ${action} with ${it.callee}.`,
];
