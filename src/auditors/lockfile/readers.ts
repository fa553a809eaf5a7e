/** What the ecosystems build their readers from: a loader for each syntax, and helpers for common fields. */
import { groupBy } from '../../core/collections.js';
import { checkCount, LimitError } from '../../core/errors.js';
import type { SourceFile, Span } from '../../core/source-file.js';
import {
  type DocumentNode,
  entriesAt,
  entryAt,
  type LocatedText,
  type MapEntry,
  type ParsedDocument,
  scalarAt,
} from '../../syntax/document.js';
import type { JsonDialect } from '../../syntax/json.js';
import type { XmlElement } from '../../syntax/xml.js';
import type { Dependency, FileHash, HashStrength, ReaderLoader, RegistrySetting } from './types.js';

type TreeReader<Contents> = (root: DocumentNode | undefined, file: SourceFile) => Contents;

/** Thrown by a reader. The message is a lower-case phrase that holds no excerpt of the file. */
export class InvalidFile extends Error {
  override readonly name = 'InvalidFile';
  readonly at: Span;

  constructor(at: Span, message: string) {
    super(message);
    this.at = at;
  }
}

export function requireValid<Document extends ParsedDocument>(document: Document): Document {
  if (document.error) throw new InvalidFile(document.error.at, document.error.message);
  return document;
}

export function textReader<Contents>(read: (file: SourceFile) => Contents): ReaderLoader<Contents> {
  return () => Promise.resolve(read);
}

/** For a file that must hold one JSON object. */
export function jsonReader<Contents>(read: TreeReader<Contents>, dialect?: JsonDialect): ReaderLoader<Contents> {
  return async () => {
    const { parseJson } = await import('../../syntax/json.js');
    return (file) => {
      const { root } = requireValid(parseJson(file, dialect));
      if (root && root.kind !== 'map')
        throw new InvalidFile(file.span(root.start, root.start + 1), 'it is not an object');
      return read(root, file);
    };
  };
}

export function tomlReader<Contents>(read: TreeReader<Contents>): ReaderLoader<Contents> {
  return async () => {
    const { parseToml } = await import('../../syntax/toml.js');
    return (file) => read(requireValid(parseToml(file)).root, file);
  };
}

export function yamlReader<Contents>(read: TreeReader<Contents>): ReaderLoader<Contents> {
  return async () => {
    const { parseYaml } = await import('../../syntax/yaml/parse.js');
    return (file) => read(requireValid(parseYaml(file, { merge: true })).root, file);
  };
}

export function xmlReader<Contents>(read: (root: XmlElement) => Contents): ReaderLoader<Contents> {
  return async () => {
    const { parseXml } = await import('../../syntax/xml.js');
    return (file) => {
      const { root, error } = parseXml(file);
      if (error) throw new InvalidFile(error.at, error.message);
      return read(root);
    };
  };
}

/** The elements that a path of names leads to. */
export function listChildren(parent: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, name) => found.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [parent],
  );
}

export function checkNesting(depth: number, limit: number, subject: string): void {
  if (depth > limit) throw new LimitError(`${subject} nested more than ${limit} levels deep.`);
}

/** A request is tried against every version of its package. No real lockfile has nearly so many. */
const MAX_VERSIONS = 50;

export function checkVersionCounts(byName: ReadonlyMap<string, readonly unknown[]>): void {
  for (const { length } of byName.values())
    checkCount(length, MAX_VERSIONS, 'version of one package', 'versions of one package');
}

const isNull = (node: DocumentNode) => node.kind === 'scalar' && !scalarAt(node);

/** Unlike `entriesAt`, it refuses a section of another type, whose packages would otherwise go unchecked. */
export function mapSection(parent: DocumentNode | undefined, name: string): readonly MapEntry[] {
  const section = entryAt(parent, name);
  if (!section || isNull(section.value)) return [];
  if (section.value.kind === 'map') return section.value.entries;
  throw new InvalidFile(section.key, `"${name}" is not a mapping`);
}

/** As `mapSection`, for a list. */
export function listSection(parent: DocumentNode | undefined, name: string): readonly DocumentNode[] {
  const section = entryAt(parent, name);
  if (!section || isNull(section.value)) return [];
  if (section.value.kind === 'list') return section.value.items;
  throw new InvalidFile(section.key, `"${name}" is not a list`);
}

/** A field without which the package manager refuses the file. Its absence is reported at `at`. */
export function requireField(node: DocumentNode, name: string, at: Span = node): MapEntry {
  const field = entryAt(node, name);
  if (!field || isNull(field.value)) throw new InvalidFile(at, `an entry has no "${name}"`);
  return field;
}

/** Undefined for a field that is missing or empty. */
export function filledAt(node: DocumentNode | undefined, ...path: string[]): LocatedText | undefined {
  const scalar = scalarAt(node, ...path);
  return scalar?.text === '' ? undefined : scalar;
}

/** The same field of each node, where it is filled. */
export function filledInEach(nodes: readonly (DocumentNode | undefined)[], ...path: string[]): LocatedText[] {
  return nodes.flatMap((node) => filledAt(node, ...path) ?? []);
}

/** The `name: specifier` pairs in the given sections of a manifest, or of a lockfile's copy of one. */
export function readDependencies(project: DocumentNode | undefined, sections: readonly string[]): Dependency[] {
  return sections.flatMap((section) =>
    entriesAt(project, section).flatMap(({ name, key, value }) => {
      const specifier = scalarAt(value)?.text;
      return specifier === undefined ? [] : { name, specifier, section, key, value };
    }),
  );
}

export function toRegistries(serves: string, urls: readonly (LocatedText | undefined)[]): RegistrySetting[] {
  return urls.flatMap((url) => (url ? { url, serves } : []));
}

/** The strongest hash in a list of `ALGORITHM-DIGEST` or `ALGORITHM:DIGEST`. */
export function rateHash(hashes: string | undefined): HashStrength {
  if (hashes === undefined) return 'missing';
  if (/(?:^|\s)(?:sha(?:224|256|384|512|3_\d{3})|blake2[bs])[-:=]\S/.test(hashes)) return 'strong';
  return /(?:^|\s)(?:sha1|md5)[-:=]\S/.test(hashes) ? 'weak' : 'missing';
}

/** A hash in hex, written as `ALGORITHM:DIGEST`, `ALGORITHM=DIGEST` or, for SHA-256, bare. Empty if there is none. */
export function parseHexHash(written: LocatedText | undefined, file?: string): FileHash[] {
  const [, algorithm = 'sha256', digest] = /^(?:(\w+)[:=])?(\S+)$/.exec(written?.text.toLowerCase() ?? '') ?? [];
  return written && digest !== undefined ? [{ algorithm, digest, file, at: written }] : [];
}

/**
 * The hashes in a Subresource Integrity value, `ALGORITHM-BASE64 …`. Content passes if it has any of one algorithm's
 * digests, so together they count as one hash, which changes if another is added.
 */
export function parseIntegrity(integrity: LocatedText | undefined): FileHash[] {
  if (!integrity) return [];
  const hashes = Array.from(integrity.text.matchAll(/(?<!\S)(\w+)-([^\s?]+)/g), ([, algorithm = '', base64 = '']) => ({
    algorithm: algorithm.toLowerCase(),
    digest: Buffer.from(base64, 'base64').toString('hex'),
  }));
  return Array.from(
    groupBy(hashes, ({ algorithm }) => algorithm),
    ([algorithm, all]) => ({
      algorithm,
      digest: [...new Set(all.map(({ digest }) => digest))].sort().join(' '),
      at: integrity,
    }),
  );
}

/** Any one of a package's files may be the one installed, so the weakest hash counts. */
export function rateFileHashes(hashes: readonly (string | undefined)[]): HashStrength {
  const strengths = hashes.map(rateHash);
  if (strengths.length === 0 || strengths.includes('missing')) return 'missing';
  return strengths.includes('weak') ? 'weak' : 'strong';
}

/** Several for each package that a lockfile may have. */
export const MAX_LINES = 200_000;

/** Every line that is not blank, without the space at its end. */
export function splitLines(source: SourceFile): LocatedText[] {
  const lines: LocatedText[] = [];
  let start = 0;
  for (const whole of source.text.split('\n')) {
    const text = whole.trimEnd();
    if (text !== '') lines.push({ text, source, start, end: start + text.length });
    checkCount(lines.length, MAX_LINES, 'line');
    start += whole.length + 1;
  }
  return lines;
}

/** The last occurrence of `text` in a line. */
export function locateInLine(line: LocatedText, text: string): LocatedText {
  const start = line.start + line.text.lastIndexOf(text);
  return { text, source: line.source, start, end: start + text.length };
}
