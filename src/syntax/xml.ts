/** XML with positions. Only the five built-in entities and character references are read: a DTD defines nothing. */
import { parseXml as parseDocument, XmlElement as ParsedElement, XmlError } from '@rgrove/parse-xml';
import { checkCount } from '../core/errors.js';
import type { SourceFile, Span } from '../core/source-file.js';
import type { LocatedText, ParseError } from './document.js';

/** Its span is that of its name in the start tag. */
export interface XmlElement extends Span {
  readonly name: string;
  /** A value's span leaves out the quotes. */
  readonly attributes: ReadonlyMap<string, LocatedText>;
  readonly children: readonly XmlElement[];
  /** The trimmed text of an element that has no children. Its span is the whole element. */
  readonly content: LocatedText | undefined;
}

type XmlDocument =
  { readonly root: XmlElement; readonly error?: undefined } | { readonly root?: undefined; readonly error: ParseError };

/** A tag of four bytes takes hundreds once parsed. Gradle's checksums of 16 MiB have about this many. */
const MAX_TAGS = 300_000;
/** Counted by their `=`. */
const MAX_ATTRIBUTES = 600_000;
const ATTRIBUTE = /\s+([^\s=/>]+)\s*=\s*("[^"]*"|'[^']*')/y;

/** The parser gives no positions for attributes, so they are found again in the start tag, which it has validated. */
function locateAttributes(source: SourceFile, element: ParsedElement, from: number): Map<string, LocatedText> {
  const attributes = new Map<string, LocatedText>();
  ATTRIBUTE.lastIndex = from;
  for (let match; (match = ATTRIBUTE.exec(source.text));) {
    const [, name = '', quoted = ''] = match;
    const end = ATTRIBUTE.lastIndex - 1;
    attributes.set(name, { source, start: end - quoted.length + 2, end, text: element.attributes[name] ?? '' });
  }
  return attributes;
}

function convertElement(source: SourceFile, element: ParsedElement): XmlElement {
  const { name, start, end } = element;
  const nameEnd = start + 1 + name.length;
  const attributes = locateAttributes(source, element, nameEnd);
  const children = element.children.flatMap((child) =>
    child instanceof ParsedElement ? convertElement(source, child) : [],
  );
  const content = children.length === 0 ? { source, start, end, text: element.text.trim() } : undefined;
  return { source, start: start + 1, end: nameEnd, name, attributes, children, content };
}

/** May throw `LimitError`, or `RangeError` for very deep nesting. */
export function parseXml(file: SourceFile): XmlDocument {
  const { text } = file;
  let [tags, signs] = [0, 0];
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) checkCount(++tags, MAX_TAGS, 'XML tag');
  for (let at = text.indexOf('='); at >= 0; at = text.indexOf('=', at + 1))
    checkCount(++signs, MAX_ATTRIBUTES, 'XML attribute');
  try {
    // The parser refuses a document with no root.
    return { root: convertElement(file, parseDocument(text, { includeOffsets: true }).root as ParsedElement) };
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    // The parser's own messages quote the file.
    return { error: { at: file.lineSpan(error.line), message: 'it is not well-formed XML' } };
  }
}
