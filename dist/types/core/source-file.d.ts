import type { Location } from './location.js';
/** Offsets into a text. `end` is exclusive. */
export interface Range {
    readonly start: number;
    readonly end: number;
}
/** Offsets into a file's `text`. A span keeps its whole file in memory; `locate` gives a form that does not. */
export interface Span extends Range {
    readonly source: SourceFile;
}
export declare const YAML_FILE: RegExp;
export type Place = Span | Location;
/** One text file, the same however it was saved. Decoding and line counting wait until they are needed. */
export declare class SourceFile {
    #private;
    /** Relative to the scan root, with `/` between folders. */
    readonly path: string;
    /** UTF-8 with no byte-order mark. Lines end in LF or CRLF. */
    readonly bytes: Buffer;
    constructor(path: string, content: Buffer | string);
    /** The content with CRLF turned into LF, which moves no line or column. */
    get text(): string;
    get lineCount(): number;
    span(start: number, end?: number): Span;
    /** A line's text without its line end; empty past the end of the file. */
    line(number: number): string;
    lineSpan(number: number): Span;
    position(offset: number): {
        line: number;
        column: number;
    };
}
export declare function locate(place: Place): Location;
