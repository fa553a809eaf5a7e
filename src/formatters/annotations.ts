// What GitHub shows on the lines of a change: annotations, and review comments that suggest a fix.
import { isMessageFile, TAG_MESSAGE_FILE } from '../core/location.js';
import type { Finding, Report, Suggestion } from '../core/report.js';
import type { Counts } from '../core/severity.js';
import { code, fenced, prose } from './markdown.js';
import { logSafe, visible } from './safe-text.js';
import {
  describeRelated,
  formatPlace,
  morePlaces,
  type PathOptions,
  repositoryPath,
  shortCommit,
  withDefaults,
  worstFirst,
} from './view.js';

export interface Annotation {
  readonly level: 'error' | 'warning' | 'notice';
  readonly message: string;
  readonly properties: {
    readonly title: string;
    readonly file?: string;
    readonly startLine?: number;
    readonly endLine?: number;
    readonly startColumn?: number;
    readonly endColumn?: number;
  };
}

const LEVELS = { error: 'error', warn: 'warning', info: 'notice' } as const;

/** The runner keeps ten of each kind from a step. What is left of each ten is for the Action's own messages. */
const MAX_PER_LEVEL: Counts = { error: 9, warn: 10, info: 6 };

/** The runner cuts a message at 4,096 characters. */
const MAX_RELATED = 6;

function toRange({ line, endLine, column, endColumn }: Finding) {
  const columns = line === endLine && { startColumn: column, endColumn };
  return { startLine: line, endLine, ...columns };
}

/** `hasLine` is false when the commit that GitHub annotates does not have the finding's line. */
export function toAnnotation(finding: Finding, options: PathOptions, hasLine = !finding.commit): Annotation {
  const { ruleId, severity, message, commit, related } = finding;
  const isInMessage = commit !== undefined && isMessageFile(finding.file);
  const holder = finding.file === TAG_MESSAGE_FILE ? 'A tag of commit' : 'Commit';
  const origin = commit
    ? `${holder} ${shortCommit(commit)} ${isInMessage ? 'has it in its message' : 'added it'},`
    : 'It is only in the test merge,';
  const places = related.slice(0, MAX_RELATED).map((at) => {
    return `${describeRelated(at)} (${formatPlace({ ...at, file: repositoryPath(at.file, options) })})`.slice(0, 300);
  });
  const lines = [
    hasLine ? message : `${message} ${origin} on line ${finding.line}.`,
    ...[...places, ...morePlaces(related.length - MAX_RELATED)].map((place) => `- ${place}`),
    finding.suggestion.replaceAll('\n', ' '),
  ];
  // A command's properties carry line breaks safely, and the path must stay exact to find its file.
  const file = repositoryPath(finding.file, options).replace(/[^\r\n]+/g, visible);
  return {
    level: LEVELS[severity],
    message: lines.map(logSafe).join('\n'),
    properties: { title: ruleId, ...(!isInMessage && { file }), ...(hasLine && toRange(finding)) },
  };
}

/** As many findings as GitHub will show annotations for, the worst first. */
export function findingsToAnnotate({ findings }: Report): Finding[] {
  const room = { ...MAX_PER_LEVEL };
  return worstFirst(findings).filter(({ severity }) => room[severity]-- > 0);
}

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

function formatCommand({ level, message, properties }: Annotation): string {
  const { title, file, startLine: line, endLine, startColumn: col, endColumn } = properties;
  const list = Object.entries({ file, line, endLine, col, endColumn, title })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(String(value))}`))
    .join(',');
  return `::${level} ${list}::${escapeData(message)}\n`;
}

/** One workflow command for each finding, the worst first. GitHub shows the first ten of a kind and logs them all. */
export function formatGitHub(report: Report, options: PathOptions = {}): string {
  const { findings, scope } = withDefaults(report);
  const notes = scope.notes.map((note) => `::notice title=ci-guard::${escapeData(logSafe(note))}\n`);
  return [...notes, ...worstFirst(findings).map((finding) => formatCommand(toAnnotation(finding, options)))].join('');
}

/** The safe fixes, as the bodies of review comments. */
export function suggestionsFor({ fixes = [], findings }: Report, options: PathOptions): Suggestion[] {
  const copies = new Map<string, number>();
  return fixes.flatMap(({ title, unsafe, fingerprints, file, replacement }) => {
    const finding = findings.find(({ fingerprint }) => fingerprints.includes(fingerprint));
    if (unsafe || !replacement || !finding) return [];
    const path = repositoryPath(file, options);
    const body = `${code(finding.ruleId)}: ${prose(finding.message)}\n\n${prose(title)}:\n\n${fenced(replacement.after.join('\n'), 'suggestion')}`;
    // Not by fingerprint: one finding may have many places, and its fingerprint changes as they are fixed.
    const edit = JSON.stringify([path, replacement.before, replacement.after]);
    const copy = (copies.get(edit) ?? 0) + 1;
    copies.set(edit, copy);
    return {
      key: `${edit}${copy}`,
      path,
      line: replacement.line,
      lines: replacement.before,
      body,
    };
  });
}
