/** Gradle's three kinds of pin: locked versions, checksums of artifacts, and the wrapper's own download. */
import type { SourceFile } from '../../../core/source-file.js';
import type { LocatedText } from '../../../syntax/document.js';
import type { XmlElement } from '../../../syntax/xml.js';
import { InvalidFile, listChildren, parseHexHash, splitLines, textReader, xmlReader } from '../readers.js';
import type { Ecosystem, FileHash, LockEntry, LockfileContents, ManifestContents, RegistrySetting } from '../types.js';

/** `GROUP:NAME:VERSION=CONFIGURATION,…`. A module from a flat folder has no group. */
const LOCKED_MODULE = /^\s*([^\s:=]*:[^\s:=]+):([^\s=]+)=(.*)$/;
/** As in `testRuntimeClasspath` and `debugAndroidTestCompileClasspath`. */
const TEST_CONFIGURATION = /(?:^test|Test)(?![a-z])/;
/** These hold the build's own plugins. */
const BUILD_LOCKFILE = /(?:^|\/)(?:buildscript|settings)-gradle\.lockfile$/;

function readLockfile(file: SourceFile): LockfileContents {
  const isForBuild = BUILD_LOCKFILE.test(file.path);
  const roots = splitLines(file).flatMap((line) => {
    if (/^\s*(?:#|empty=)/.test(line.text)) return [];
    const [, name, version, configurations = ''] = LOCKED_MODULE.exec(line.text) ?? [];
    if (name === undefined) throw new InvalidFile(line, 'expected a module, a version and its configurations');
    const key = file.span(line.start, line.start + line.text.indexOf('='));
    const entry: LockEntry = { name, version, key, origin: 'registry', source: undefined, hash: undefined };
    return { entry, isDev: isForBuild || configurations.split(',').every((one) => TEST_CONFIGURATION.test(one)) };
  });
  return {
    entries: roots.map(({ entry }) => entry),
    buildGraph: () => ({ roots, listDependencies: () => [], isComplete: false, listsIndirectRoots: true }),
  };
}

/** A comment, a string on one line, a word or a brace. */
const SCRIPT_TOKEN = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'|\w+|[{}]/g;
const CUSTOM_REPOSITORIES = new Set(['maven', 'ivy', 'flatDir']);
/** What may stand between `maven` and its address, as in `maven { url = uri("…") }`. */
const BEFORE_ADDRESS = new Set(['maven', 'ivy', 'url', 'setUrl', 'uri', 'URI']);

/**
 * A build script is a program, so this finds only what is written out in a `repositories` block. Gradle has shorthands
 * for the public repositories, so any other may be private, even if its address cannot be read.
 */
function readBuildScript(file: SourceFile): ManifestContents {
  const registries: RegistrySetting[] = [];
  // For each open block, whether repositories are declared in it, or only published to.
  const blocks: ('repositories' | 'publishing' | undefined)[] = [];
  let previous = '';
  for (const { 0: token, index } of file.text.matchAll(SCRIPT_TOKEN)) {
    if (token.startsWith('/')) continue;
    const block = blocks.at(-1);
    if (token === '{') {
      const isForUploads = block === 'publishing' || /^(?:publishing|upload\w*)$/.test(previous);
      blocks.push(isForUploads ? 'publishing' : previous === 'repositories' ? previous : block);
    } else if (token === '}') blocks.pop();
    else if (block === 'repositories') {
      const quote = Number(/^["']/.test(token));
      if (quote ? BEFORE_ADDRESS.has(previous) : CUSTOM_REPOSITORIES.has(token)) {
        const [start, end] = [index + quote, index + token.length - quote];
        registries.push({ url: { source: file, start, end, text: file.text.slice(start, end) }, serves: 'named' });
      }
    }
    previous = token;
  }
  return { registries };
}

const CHECKSUMS = new Set(['md5', 'sha1', 'sha256', 'sha512']);

function listChecksums(artifact: XmlElement): FileHash[] {
  const file = artifact.attributes.get('name')?.text;
  return artifact.children
    .filter(({ name }) => CHECKSUMS.has(name))
    .flatMap((checksum) =>
      [checksum, ...listChildren(checksum, 'also-trust')].flatMap(({ attributes }) =>
        parseHexHash(attributes.get('value'), file).map((hash) => ({ ...hash, algorithm: checksum.name })),
      ),
    );
}

/** Gradle refuses an artifact that has neither a checksum nor a trusted key, so no entry counts as lacking a hash. */
function readVerification(root: XmlElement): LockfileContents {
  if (root.name !== 'verification-metadata') throw new InvalidFile(root, 'its root is not "verification-metadata"');
  const entries = listChildren(root, 'components', 'component').map((component): LockEntry => {
    const [group, name, version] = ['group', 'name', 'version'].map((one) => component.attributes.get(one)?.text);
    if (name === undefined || version === undefined)
      throw new InvalidFile(component, 'an entry has no name or version');
    return {
      name: `${group ?? ''}:${name}`,
      version,
      key: component,
      origin: 'registry',
      source: undefined,
      hash: undefined,
      listHashes: () => listChildren(component, 'artifact').flatMap(listChecksums),
    };
  });
  return { entries };
}

/** A line of a Java properties file. It goes on after a backslash at its end, unless it is a comment. */
const PROPERTY_LINE = /[#!][^\r\n]*|(?=\S)(?:[^\\\r\n]|\\[^]?)+/g;
const KEY_AND_SEPARATOR = /^((?:[^\\\s=:]|\\(?:[\r\n][ \t\f]*|[^]))*)\s*[=:]?\s*/;

const unescapeProperty = (text: string): string =>
  text.replace(/\\(?:u([\da-fA-F]{4})|[\r\n][ \t\f]*|([^]))/g, (_, code?: string, character?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (character ?? ''),
  );

/** Of repeated keys the last counts. */
function readProperties(source: SourceFile): Map<string, LocatedText> {
  const properties = new Map<string, LocatedText>();
  for (const { 0: line, index } of source.text.matchAll(PROPERTY_LINE)) {
    const [head = '', key = ''] = KEY_AND_SEPARATOR.exec(line) ?? [];
    const text = unescapeProperty(line.slice(head.length)).trim();
    properties.set(unescapeProperty(key), { source, start: index + head.length, end: index + line.length, text });
  }
  return properties;
}

function readWrapper(file: SourceFile): LockfileContents {
  const properties = readProperties(file);
  const source = properties.get('distributionUrl');
  if (!source?.text) throw new InvalidFile(file.lineSpan(1), 'it has no "distributionUrl"');
  const hashes = parseHexHash(properties.get('distributionSha256Sum'));
  const entry: LockEntry = {
    name: 'gradle',
    version: /gradle-([^/]{1,100})-(?:bin|all)\.zip/.exec(source.text)?.[1],
    key: source,
    origin: 'registry',
    source,
    hash: hashes.length > 0 ? 'strong' : 'missing',
    isHashOptional: true,
    listHashes: () => hashes,
  };
  return { entries: [entry] };
}

export const gradle: Ecosystem = {
  manager: 'gradle',
  language: { name: 'Gradle', registry: 'maven' },
  lockfiles: [
    {
      fileName: '*gradle.lockfile',
      refresh: 'gradle dependencies --write-locks',
      load: textReader(readLockfile),
      isSupplement: true,
    },
  ],
  manifests: [{ fileName: '{build,settings}.gradle{,.kts}', load: textReader(readBuildScript) }],
};

/** The file keeps every version that a build ever considered, so its entries are not matched with advisories. */
export const gradleVerification: Ecosystem = {
  manager: 'gradle',
  language: { name: 'Gradle checksums' },
  lockfiles: [
    {
      fileName: 'gradle/verification-metadata.xml',
      refresh: 'gradle --write-verification-metadata sha256',
      load: xmlReader(readVerification),
    },
  ],
  manifests: [],
};

/** Gradle's own distribution is no Maven package, so it has no registry. */
export const gradleWrapper: Ecosystem = {
  manager: 'gradle',
  language: { name: 'Gradle wrapper' },
  lockfiles: [
    {
      fileName: 'gradle-wrapper.properties',
      refresh: 'gradle wrapper',
      load: textReader(readWrapper),
      launcher: 'gradle-wrapper.jar',
    },
  ],
  manifests: [],
  namesHosts: true,
  hasHandWrittenHashes: true,
};
