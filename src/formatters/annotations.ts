import { isMessageFile, TAG_MESSAGE_FILE } from '../core/location.js';
import type { Finding, Report } from '../core/report.js';
import type { Counts } from '../core/severity.js';
import { logSafe, visible } from './safe-text.js';
import {
  completed,
  formatPlace,
  labelOf,
  morePlaces,
  type PathOptions,
  repositoryPath,
  shortCommit,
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

/** The runner keeps ten of each kind from a step. The rest of each ten is for the verdict and the Action's notices. */
const ROOM: Counts = { error: 9, warn: 10, info: 6 };

/** The runner cuts a message at 4,096 characters. */
const MAX_RELATED = 6;

function rangeOf({ line, endLine, column, endColumn }: Finding) {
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
    return `${labelOf(at)} (${formatPlace({ ...at, file: repositoryPath(at.file, options) })})`.slice(0, 300);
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
    properties: { title: ruleId, ...(!isInMessage && { file }), ...(hasLine && rangeOf(finding)) },
  };
}

/** As many findings as GitHub will show annotations for, the worst first. */
export function findingsToAnnotate({ findings }: Report): Finding[] {
  const room = { ...ROOM };
  return worstFirst(findings).filter(({ severity }) => room[severity]-- > 0);
}

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

function commandOf({ level, message, properties }: Annotation): string {
  const { title, file, startLine: line, endLine, startColumn: col, endColumn } = properties;
  const list = Object.entries({ file, line, endLine, col, endColumn, title })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${escapeProperty(String(value))}`))
    .join(',');
  return `::${level} ${list}::${escapeData(message)}\n`;
}

/** One workflow command for each finding, the worst first. GitHub shows the first ten of a kind and logs them all. */
export function formatGitHub(report: Report, options: PathOptions = {}): string {
  const { findings, scope } = completed(report);
  const notes = scope.notes.map((note) => `::notice title=ci-guard::${escapeData(logSafe(note))}\n`);
  return [...notes, ...worstFirst(findings).map((finding) => commandOf(toAnnotation(finding, options)))].join('');
}
