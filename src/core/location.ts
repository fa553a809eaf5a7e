/** A range in a file. Lines and columns count from 1, columns in UTF-16 units; `endColumn` is exclusive. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** Git's name for the file in which a commit's message is written. It is the path of a finding in one. */
export const MESSAGE_FILE = 'COMMIT_EDITMSG';
/** The same for an annotated tag. */
export const TAG_MESSAGE_FILE = 'TAG_EDITMSG';

export const isMessageFile = (path: string): boolean => path === MESSAGE_FILE || path === TAG_MESSAGE_FILE;

/** For a finding about a file as a whole. */
export function startOfFile(file: string): Location {
  return { file, line: 1, column: 1, endLine: 1, endColumn: 1 };
}

/** The location alone, without the other fields of a finding or a related place. */
export function pickLocation({ file, line, column, endLine, endColumn }: Location): Location {
  return { file, line, column, endLine, endColumn };
}

/** Orders by code unit, so that no locale changes a report. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function compareLocations(a: Location, b: Location): number {
  return compareText(a.file, b.file) || a.line - b.line || a.column - b.column;
}
