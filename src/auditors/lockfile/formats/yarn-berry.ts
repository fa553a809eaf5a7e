import { resolveFrom } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { DataNode } from '../../../syntax/data/node.js';
import type { Contents, Dependency, Entry, Request } from '../contents.js';
import { required } from '../fault.js';
import { isRemoteRequest, registryRequest, splitDescriptor } from '../specifier.js';
import { scanYaml } from '../syntax/yaml-scanner.js';
import { percentDecoded } from '../urls.js';
import { dependenciesIn, requestsIn, rewritten } from '../fields.js';

const bare = (specifier: string) => (specifier.startsWith('npm:') ? specifier.slice('npm:'.length) : specifier);

const keysOf = ({ name }: DataNode) => name.split(/, */);

/** The package that a key asks a registry for. Here `npm:word` is a dist-tag, not an alias. */
function registryName(key: string): string | undefined {
  const { name, specifier } = splitDescriptor(key);
  return registryRequest({ name, specifier: specifier.includes('@') ? specifier : bare(specifier) })?.name;
}

/** A patch names what it patches, encoded, before the `#`. */
function unpatched(locator: Request): Request {
  if (!locator.specifier.startsWith('patch:')) return locator;
  const [patched = ''] = locator.specifier.slice('patch:'.length).split('#', 1);
  return splitDescriptor(percentDecoded(patched));
}

function entriesOf(block: DataNode, resolution: DataNode, locator: Request): Entry[] {
  const version = block.get('version').text;
  const { key } = block;
  const names = [...new Set(keysOf(block).map(registryName))].filter((name) => name !== undefined);
  const target = names.length > 0 ? unpatched(locator) : locator;

  if (isRemoteRequest(target.specifier)) {
    const remote = { version, key, source: rewritten(resolution, target.specifier), hash: undefined };
    if (names.length === 0) return [{ ...remote, name: target.name, origin: 'direct' }];
    return names.map((name) => ({ ...remote, name, origin: 'registry' }));
  }
  if (!target.specifier.startsWith('npm:')) return [];
  const [fetched, parameters] = bare(target.specifier).split('::', 2);
  const archive = parameters && new URLSearchParams(parameters).get('__archiveUrl');
  const source = archive ? rewritten(resolution, archive) : undefined;
  const fetches = { name: target.name, version: fetched, at: resolution };
  // A package for one platform has no checksum, so that every platform writes the same file.
  const hash = block.get('checksum').text ? 'strong' : block.get('conditions').text ? undefined : 'missing';
  return (names.length > 0 ? names : [target.name]).map((name) => {
    return { name, version, key, origin: 'registry', source, fetches, hash };
  });
}

export function readBerry(file: SourceFile): Contents {
  const packages: DataNode[] = [];
  const entries: Entry[] = [];
  const projects = new Map<string, Dependency[]>();
  const references = new Map<string, string>();
  const requested = new Map<string, DataNode>();
  for (const block of scanYaml(file, 'allow').flatMap((root) => root.members())) {
    if (block.name === '__metadata') continue;
    const resolution = required(block, 'resolution');
    const locator = splitDescriptor(resolution.text ?? '');
    if (locator.specifier.startsWith('workspace:')) {
      const folder = resolveFrom('', locator.specifier.slice('workspace:'.length)) ?? locator.specifier;
      requested.set(folder, block.get('dependencies'));
      projects.set(folder, dependenciesIn(block, ['dependencies']));
      continue;
    }
    if (!locator.specifier.startsWith('npm:')) for (const key of keysOf(block)) references.set(key, locator.specifier);
    for (const entry of entriesOf(block, resolution, locator)) entries.push(entry);
    packages.push(block);
  }
  return {
    generation: 'berry',
    entries,
    projects,
    requests: (wanted) => requestsIn(packages, ['dependencies'], wanted),
    find({ name, specifier }, folder) {
      const recorded = requested.get(folder)?.get(name).text;
      if (recorded === undefined) return undefined;
      // From version 8 the protocol is written out, whether or not the manifest has it.
      const isSame = bare(recorded) === bare(specifier) || specifier === '';
      const shown = recorded.includes('@') ? recorded : bare(recorded);
      return { specifiers: [isSame ? specifier : shown], reference: references.get(`${name}@${recorded}`) };
    },
  };
}
