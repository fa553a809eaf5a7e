/** A range in a file. Lines and columns count from 1, columns in UTF-16 units; `endColumn` is exclusive. */
export interface Location {
    readonly file: string;
    readonly line: number;
    readonly column: number;
    readonly endLine: number;
    readonly endColumn: number;
}
/** Git's name for the file in which a commit's message is written. It is the path of a finding in one. */
export declare const MESSAGE_FILE = "COMMIT_EDITMSG";
/** The same for an annotated tag. */
export declare const TAG_MESSAGE_FILE = "TAG_EDITMSG";
export declare const isMessageFile: (path: string) => boolean;
/** For a finding about a file as a whole. */
export declare function startOfFile(file: string): Location;
/** The location alone, without the other fields of a finding or a related place. */
export declare function pickLocation({ file, line, column, endLine, endColumn }: Location): Location;
/** Orders by code unit, so that no locale changes a report. */
export declare function compareText(a: string, b: string): number;
export declare function compareLocations(a: Location, b: Location): number;
