/**
 * Which packages a .NET project asks for, as far as that shows without running MSBuild. Whatever depends on a
 * condition, or on a property with more than one value, is left out.
 */
import { groupBy, memoize } from '../../../core/collections.js';
import { baseName, foldersUpFrom } from '../../../core/paths.js';
import type { LocatedText } from '../../../syntax/document.js';
import type { XmlElement } from '../../../syntax/xml.js';
import { xmlReader } from '../readers.js';
import type { Dependency, FileIndex, Manifest, ManifestContents, ManifestFormat } from '../types.js';

/** A `PackageReference`, `GlobalPackageReference` or `PackageVersion`, for one package. */
interface PackageItem {
  /** In lower case, as MSBuild ignores case. */
  readonly type: string;
  readonly name: LocatedText;
  readonly version: LocatedText | undefined;
  /** It surely adds the item: it has no condition, and it does not update or remove one. */
  readonly isCertain: boolean;
}

interface BuildFile extends ManifestContents {
  /** By the package's name in lower case. */
  readonly items: ReadonlyMap<string, readonly PackageItem[]>;
  /** By name in lower case. A value that is set under a condition is undefined. */
  readonly properties: ReadonlyMap<string, readonly { readonly value: string | undefined }[]>;
  readonly imports: readonly string[];
}

/** The section of a central version that applies to an indirect dependency. */
export const CENTRAL_VERSION = 'packageversion';
const ITEM_TYPES = new Set(['packagereference', 'globalpackagereference', CENTRAL_VERSION]);
/** MSBuild imports the nearest file of each name. */
const SHARED_FILES = ['Directory.Build.props', 'Directory.Packages.props', 'Directory.Build.targets'];
const TOOLSET_IMPORT = /^\$\(MSBuild(?:Tools|Bin|Extensions)Path/i;
const EXPRESSION = /[$@%]\(/;

/** Metadata may be an attribute or a child. */
function findMetadata({ attributes, children }: XmlElement, name: string): LocatedText | undefined {
  const attribute = [...attributes].find(([key]) => key.toLowerCase() === name);
  return attribute?.[1] ?? children.find((child) => child.name.toLowerCase() === name)?.content;
}

function readItems(element: XmlElement, isConditional: boolean): PackageItem[] {
  const { attributes, children } = element;
  const version = findMetadata(element, 'versionoverride') ?? findMetadata(element, 'version');
  const names = attributes.get('Include') ?? attributes.get('Remove') ?? (version && attributes.get('Update'));
  if (!names) return [];
  const isCertain = attributes.has('Include') && !isConditional && !children.some(hasCondition);
  const type = element.name.toLowerCase();
  return names.text.split(';').map((name) => ({ type, name: { ...names, text: name.trim() }, version, isCertain }));
}

const hasCondition = ({ name, attributes }: XmlElement): boolean =>
  attributes.has('Condition') || name === 'Choose' || name === 'Target';

function readBuildFile(root: XmlElement): BuildFile {
  const items: PackageItem[] = [];
  const properties: { name: string; value: string | undefined }[] = [];
  const imports: string[] = [];
  function visit(parent: XmlElement, isUnderCondition: boolean): void {
    for (const element of parent.children) {
      const isConditional = isUnderCondition || hasCondition(element);
      const name = element.name.toLowerCase();
      if (parent.name === 'PropertyGroup') {
        properties.push({ name, value: isConditional ? undefined : element.content?.text });
      } else if (parent.name === 'ItemGroup') {
        if (ITEM_TYPES.has(name)) items.push(...readItems(element, isConditional));
      } else if (name === 'import') {
        if (!element.attributes.has('Sdk')) imports.push(element.attributes.get('Project')?.text ?? '');
      } else visit(element, isConditional);
    }
  }
  visit(root, false);
  return {
    dependencies: items.flatMap((item) => (item.version ? toDependency(item, item.version.text) : [])),
    items: groupBy(items, ({ name }) => name.text.toLowerCase()),
    properties: groupBy(properties, ({ name }) => name),
    imports: imports.filter((path) => !TOOLSET_IMPORT.test(path)),
  };
}

function toDependency({ type, name, version }: PackageItem, specifier: string): Dependency {
  return { name: name.text, specifier, section: type, key: name, value: version ?? name };
}

export const PROJECT_FILE: ManifestFormat = { fileName: '*.{cs,fs,vb}proj', load: xmlReader(readBuildFile) };
export const BUILD_FILES: readonly ManifestFormat[] = [
  PROJECT_FILE,
  ...SHARED_FILES.map((fileName) => ({ fileName, load: PROJECT_FILE.load })),
];

const isBuildFile = (manifest: Manifest): manifest is Manifest & BuildFile => 'items' in manifest;

/** The nearest file of this name, and each further one that the last imports. */
function* findSharedFiles({ folder, language }: Manifest, fileName: string, index: FileIndex): Generator<Manifest> {
  for (const above of foldersUpFrom(folder)) {
    const file = index.manifestsIn(above, language).find(({ format }) => format.fileName === fileName);
    if (!file) continue;
    yield file;
    if (!isBuildFile(file) || !file.imports.some((path) => path.includes(fileName))) return;
  }
}

const listReferences = memoize(({ items }: BuildFile) =>
  [...items].flatMap(([name, named]) => (named.some(({ type }) => type !== CENTRAL_VERSION) ? name : [])),
);

/** A project, with the files that MSBuild imports into it by their names. */
export class MsBuildProject {
  readonly #files: readonly BuildFile[];
  /** It imports a file that is not read, which could change any item. */
  readonly #hasUnreadImport: boolean;

  constructor(manifest: Manifest, index: FileIndex) {
    const all = [manifest, ...SHARED_FILES.flatMap((fileName) => [...findSharedFiles(manifest, fileName, index)])];
    this.#files = all.filter(isBuildFile);
    this.#hasUnreadImport = all.some(
      (file) => !isBuildFile(file) || file.imports.some((path) => !path.includes(baseName(file.path))),
    );
  }

  sets(property: string): boolean {
    return this.#listValues(property).size > 0;
  }

  /** Its references, and the central versions of those of `lockedNames` that it does not refer to. */
  listDependencies(lockedNames: readonly string[]): Dependency[] {
    const isCentral = this.#findValue('ManagePackageVersionsCentrally')?.toLowerCase() === 'true';
    const names = new Set([...this.#files.flatMap(listReferences), ...lockedNames.map((name) => name.toLowerCase())]);
    return [...names].flatMap((name) => {
      const items = this.#files.flatMap((file) => file.items.get(name) ?? []);
      // A reference's own version counts before a central one.
      const versioned = items.filter(({ version }) => version);
      const reference = items.find(({ type }) => type !== CENTRAL_VERSION);
      const [item, other] = reference?.version ? versioned.filter(({ type }) => type !== CENTRAL_VERSION) : versioned;
      if (!item?.version || other || EXPRESSION.test(name) || !items.every(({ isCertain }) => isCertain)) return [];
      if (!isCentral && item.type !== 'packagereference') return [];
      const specifier = item.version.text.replace(/\$\((\w+)\)/g, (all, one: string) => this.#findValue(one) ?? all);
      if (EXPRESSION.test(specifier)) return [];
      const section = (reference ?? item).type;
      return { ...toDependency(item, specifier), section, isUncertain: this.#hasUnreadImport };
    });
  }

  #listValues(property: string): Set<string | undefined> {
    const definitions = this.#files.flatMap(({ properties }) => properties.get(property.toLowerCase()) ?? []);
    return new Set(definitions.map(({ value }) => value));
  }

  #findValue(property: string): string | undefined {
    const values = [...this.#listValues(property)];
    return values.length === 1 ? values[0] : undefined;
  }
}
