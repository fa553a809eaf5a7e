// A server as its source declares it. The `mcp-source` auditor reads it, and `mcp-design` reviews it.
import type { LimitHit } from '../../core/auditor.js';
import type { McpServer } from '../../core/report.js';
import { groupWhenMany, type Hit } from '../../core/rule.js';
import type { Range, Span } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import type { JsonObject } from './json.js';

/** Stands for what the source does not show: part of a text or, in a definition, a value or a key. */
export const HOLE = '\ufffc';
/** A schema of which nothing is known. */
export const UNKNOWN_SCHEMA: JsonObject = { description: HOLE, type: HOLE, [HOLE]: HOLE };

/** One of the literals that a text was joined from. A hole has no place. */
export interface Literal {
  readonly text: string;
  readonly at?: Span | undefined;
}

export interface SourceTool {
  /** As `tools/list` would give it, with holes. */
  readonly definition: JsonObject;
  readonly at: Span;
  /** Where each input is declared, if that is known. */
  readonly inputs: ReadonlyMap<string, Span>;
  /** The literals of each string in the definition. */
  readonly texts: ReadonlyMap<string, readonly Literal[]>;
}

/** Why all or part of a server was not analysed. */
export interface Gap {
  /** `language` and `tools` leave tools out of the catalog; `handlers` does not. */
  readonly kind: 'language' | 'tools' | 'handlers';
  readonly at: Span;
  /** Completes "The MCP server …". */
  readonly reason: string;
  /** The tools that it concerns, where they are known. */
  readonly tools?: readonly string[];
}

/** The tools of one project in one language. */
export interface SourceServer {
  /** Its folder, which is empty for the scan root. */
  readonly project: string;
  readonly language: string;
  readonly tools: readonly SourceTool[];
  /** How many of the tools had their handler analysed. */
  readonly followed: number;
  readonly instructions: readonly Literal[];
  readonly gap?: Gap | undefined;
  /** Some of its code was skipped, which is reported where it happened. */
  readonly hasSkippedCode?: boolean;
}

export interface SourceServers {
  readonly servers: readonly SourceServer[];
  readonly limitHits: readonly LimitHit[];
}

export const joinLiterals = (literals: readonly Literal[]): string => literals.map(({ text }) => text).join('');

/** Escapes make a literal's value differ from its source, so the place is found again by its first characters. */
export function locateInText(literals: readonly Literal[], { start: offset, end: until }: Range): Span | undefined {
  let start = 0;
  for (const { text, at: written } of literals) {
    if (offset < start + text.length && written) {
      const { source, start: from, end } = written;
      const needle = /^[^\n\\'"`]{1,40}/.exec(text.slice(offset - start))?.[0] ?? '';
      const found = needle === '' ? -1 : source.text.slice(from, end).indexOf(needle, offset - start);
      const at = from + Math.max(0, found);
      const lineEnd = source.lineSpan(source.position(at).line).end;
      return source.span(at, Math.min(end, found < 0 ? end : at + until - offset, lineEnd));
    }
    start += text.length;
  }
  return undefined;
}

const describeGap = (project: string, { reason }: Pick<Gap, 'reason'>): string =>
  `The MCP server ${project === '' ? '' : `in ${project} `}${reason}.`;

/** What the report says of a server whose source was analysed. */
export function describeAnalysedServer(server: SourceServer): McpServer {
  const { project, tools, followed, gap, hasSkippedCode } = server;
  const reason = 'has code that was skipped, so it was analysed in part';
  return {
    ...describeServer(server, gap),
    ...(!gap && hasSkippedCode && { notAnalysed: describeGap(project, { reason }) }),
    ...(tools.length > 0 && { followed }),
  };
}

/** What both auditors say of a server in the report. */
export function describeServer({ project, language, tools }: SourceServer, gap: Gap | undefined): McpServer {
  return {
    project: project || '.',
    language,
    tools: tools.length,
    ...(gap && { notAnalysed: describeGap(project, gap) }),
  };
}

/** The `scan/not-checked` hits for these servers. Many are one finding, since each stands next to the verdict. */
export function reportGaps(servers: readonly SourceServer[]): Hit[] {
  const hits = servers.flatMap(({ project, language, gap }): Hit[] => {
    if (!gap) return [];
    const suggestion = 'Review it by other means. To grade its design, commit what `ci-guard mcp snapshot` writes.';
    const identity = ['mcp', project, language, gap.kind];
    return [{ at: gap.at, message: describeGap(project, gap), suggestion, identity, exposure: gap.tools }];
  });
  return groupWhenMany(hits, () => 'MCP gaps', 'another such server').map((hit) => {
    const message = (count: number) =>
      `${hit.message} ${plural(count - 1, 'more server')} went unanalysed, in whole or in part.`;
    return hit.subject ? { ...hit, group: { key: ['mcp'], message } } : hit;
  });
}
