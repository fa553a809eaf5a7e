import { resolveFrom } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import { type DataNode, type SyntaxFault, textsOf } from '../../../syntax/data/node.js';
import type { Contents, Dependency, Entry } from '../contents.js';
import { InvalidFile, required, section } from '../fault.js';
import { registryRequest } from '../specifier.js';
import { scanYaml } from '../syntax/yaml-scanner.js';
import { isGitUrl } from '../urls.js';
import { allFilled, filled, INSTALLED_SECTIONS, rewritten, strengthOf } from '../fields.js';
import { isOwnVersion, keyOf, layoutOf, packageKeyOf, type PnpmLayout, registryId } from './pnpm-keys.js';

const NEWEST_KNOWN_VERSION = 9;

interface Recorded extends Dependency {
  /** A version, a link, or the key of a package. */
  readonly reference: DataNode;
}

interface Document {
  readonly root: DataNode;
  readonly layout: PnpmLayout;
  readonly projects: Map<string, Recorded[]>;
}

function recordedIn(importer: DataNode, layout: PnpmLayout): Recorded[] {
  return INSTALLED_SECTIONS.flatMap((name) =>
    section(importer, name, 'table').map((node) => {
      // Version 5 keeps the specifiers apart, unless a setting asked for them inline.
      const isApart = layout === 5 && node.kind === 'scalar';
      const value = isApart ? importer.get('specifiers').get(node.name) : node.get('specifier');
      const reference = isApart ? node : required(node, 'version');
      return { name: node.name, specifier: value.text ?? '', section: name, key: node.key, value, reference };
    }),
  );
}

function catalogOf(root: DataNode): Dependency[] {
  return section(root, 'catalogs', 'table').flatMap((catalog) =>
    catalog.members().map((node) => {
      const value = node.get('specifier');
      return { name: node.name, specifier: value.text ?? '', section: catalog.name, key: node.key, value };
    }),
  );
}

function sourceOf(resolution: DataNode): Entry['source'] {
  const repository = filled(resolution.get('repo'));
  if (!repository) return filled(resolution.get('tarball'));
  return isGitUrl(repository.text) ? repository : rewritten(repository, `git+${repository.text}`);
}

function packageEntry(node: DataNode, layout: PnpmLayout): Entry | undefined {
  const resolution = required(node, 'resolution');
  const source = sourceOf(resolution);
  if (resolution.get('directory').text !== undefined || source?.text.startsWith('file:')) return undefined;
  const { key } = node;
  const id = registryId(node.name, layout);
  if (!id) {
    // A runtime, such as Node.js itself, has a download for each platform.
    const variants = resolution.get('variants').items();
    const files = allFilled([resolution.get('url'), ...variants.map((one) => one.get('resolution').get('url'))]);
    const name = node.get('name').text ?? node.name.replace(/(?<!^)@[^]*/, '');
    return { name, version: undefined, key, origin: 'direct', source, files, hash: undefined };
  }
  // These fields outrank the key when pnpm works out what to download.
  const [name, version] = [filled(node.get('name')), filled(node.get('version'))];
  const at = name ?? version;
  const fetches = at && { name: name?.text ?? id.name, version: version?.text ?? id.version, at };
  const hash = strengthOf(resolution.get('integrity').text);
  return { name: id.name, version: id.version, key, origin: 'registry', source, fetches, hash };
}

/** A request to a registry that a project's record points at some other package, which is then an entry for it. */
function redirectedEntry(recorded: Recorded, { root, layout }: Document): Entry | undefined {
  const { reference, key } = recorded;
  const name = registryRequest(recorded)?.name;
  if (name === undefined || !reference.text || isOwnVersion(reference.text, layout)) return undefined;
  const target = keyOf(recorded.name, reference.text, layout);
  const common = { name, version: undefined, key, origin: 'registry', hash: undefined } as const;
  const id = registryId(target, layout);
  if (id) return id.name === name ? undefined : { ...common, source: undefined, fetches: { ...id, at: reference } };
  const node = root.get('packages').get(layout === 9 ? packageKeyOf(target) : target);
  const source = sourceOf(node.get('resolution'));
  return source && !source.text.startsWith('file:') ? { ...common, source } : undefined;
}

/** A file that is cut off between two lines, or badly merged, is still YAML. pnpm refuses it for what it lacks. */
function defectOf({ root, layout, projects }: Document): SyntaxFault | undefined {
  if (parseFloat(root.get('lockfileVersion').text ?? '') > NEWEST_KNOWN_VERSION) return undefined;
  const installed = root.get(layout === 9 ? 'snapshots' : 'packages');
  for (const { name, reference, key } of [...projects.values()].flat()) {
    const text = reference.text ?? '';
    if (isOwnVersion(text, layout) && installed.get(keyOf(name, text, layout)).kind === 'absent') {
      return { at: key.span, message: `the entry that "${name}" refers to is missing` };
    }
  }
  const last = root.get('packages').members().at(-1);
  if (layout !== 9 || !last || !registryId(last.name, layout)) return undefined;
  const hasSnapshot = installed.members().findLast(({ name }) => packageKeyOf(name) === last.name);
  return hasSnapshot
    ? undefined
    : { at: last.key.span, message: 'this package has no snapshot, so the file may be cut off' };
}

function documentOf(root: DataNode): Document {
  const version = root.get('lockfileVersion').text;
  if (version === undefined) throw new InvalidFile(root.key.span, 'it has no "lockfileVersion"');
  const layout = layoutOf(parseFloat(version));
  const importers = root.get('importers').kind === 'absent' ? [root] : section(root, 'importers', 'table');
  const projects = new Map(
    importers.map((node) => [resolveFrom('', node.name) ?? node.name, recordedIn(node, layout)]),
  );
  return { root, layout, projects };
}

function entriesOf(document: Document): Entry[] {
  const packages = section(document.root, 'packages', 'table').map((node) => packageEntry(node, document.layout));
  const redirected = [...document.projects.values()].flat().map((recorded) => redirectedEntry(recorded, document));
  return [...packages, ...redirected].filter((entry) => entry !== undefined);
}

export function read(file: SourceFile): Contents {
  // A first document, if there are two, locks pnpm itself and its plugins.
  const documents = scanYaml(file, 'refuse').map(documentOf);
  const last = documents.at(-1);
  if (!last) throw new InvalidFile(file.span(0), 'it is empty');
  const { root, projects } = last;
  const entries = documents.flatMap(entriesOf);
  const defect = documents.map(defectOf).find((fault) => fault !== undefined);
  // The cut may lie among the projects, and then each that follows would seem out of sync.
  if (defect && root.get('packages').kind === 'absent') return { entries, defect };
  const omitsLinks = root.get('settings').get('excludeLinksFromLockfile').text === 'true';
  const omitsOptional = textsOf(root.get('ignoredOptionalDependencies')).length > 0;
  const byName = new Map([...projects].map(([folder, all]) => [folder, new Map(all.map((one) => [one.name, one]))]));
  return {
    entries,
    defect,
    projects,
    catalog: catalogOf(root),
    // Snapshots keep no requests, but a key with a version shows that one was made to a registry.
    requests: (wanted) =>
      entries.flatMap(({ name, version }) =>
        version !== undefined && wanted(version) ? { name, specifier: version } : [],
      ),
    hooked: root.get('pnpmfileChecksum').kind !== 'absent',
    // pnpm 11 skips an optional dependency that has no entry. Earlier versions stop.
    tolerates: ({ name, section }, folder) => section === 'optionalDependencies' && !byName.get(folder)?.has(name),
    find({ name, specifier, section }, folder) {
      const recorded = byName.get(folder)?.get(name);
      if (recorded) {
        return { specifiers: [recorded.specifier], section: recorded.section, reference: recorded.reference.text };
      }
      const isOmitted =
        (omitsLinks && specifier.startsWith('link:')) || (omitsOptional && section === 'optionalDependencies');
      return isOmitted ? {} : undefined;
    },
  };
}
