import type { SourceFile } from '../../../core/source-file.js';
import { parseJsonData } from '../../../syntax/data/json.js';
import type { DataNode } from '../../../syntax/data/node.js';
import type { Contents, Entry } from '../contents.js';
import { InvalidFile, objectRootOf, section } from '../fault.js';
import { isRange, isRemoteRequest, splitDescriptor } from '../specifier.js';
import { ALL_SECTIONS, dependenciesIn, filled, requestsIn, rewritten, strengthOf } from '../fields.js';

/** A nested package's key is its parents' names, then its own. */
function installedName(key: string): string {
  const parts = key.split('/');
  return parts.slice(parts.at(-2)?.startsWith('@') ? -2 : -1).join('/');
}

const infoOf = (node: DataNode) => node.items().filter(({ kind }) => kind === 'table');

function entryOf(node: DataNode): Entry | undefined {
  const [id, url, info, hash] = node.items();
  if (id?.text === undefined) throw new InvalidFile(node.key.span, 'an entry does not name its package');
  const { name: realName, specifier } = splitDescriptor(id.text);
  const common = { name: installedName(node.name), key: node.key, origin: 'registry' } as const;
  if (isRemoteRequest(specifier)) {
    return { ...common, version: undefined, source: rewritten(id, specifier), hash: undefined };
  }
  if (!isRange(specifier)) return undefined;
  return {
    ...common,
    version: specifier,
    source: url && filled(url),
    fetches: { name: realName, version: specifier, at: id },
    hash: info?.get('bundled').text === 'true' ? undefined : strengthOf(hash?.text),
  };
}

export function read(file: SourceFile): Contents {
  const root = objectRootOf(parseJsonData(file, 'jsonc'));
  const packages = section(root, 'packages', 'table');
  const entries = new Map(packages.map((node) => [node.name, entryOf(node)]));
  const workspaces = section(root, 'workspaces', 'table');
  return {
    entries: [...entries.values()].filter((entry) => entry !== undefined),
    projects: new Map(workspaces.map((node) => [node.name, dependenciesIn(node, ALL_SECTIONS)])),
    requests: (wanted) => requestsIn(packages.flatMap(infoOf), ALL_SECTIONS, wanted),
    find({ name, section }, folder) {
      const record = root.get('workspaces').get(folder);
      const nested = `${record.get('name').text ?? ''}/${name}`;
      const key = folder !== '' && entries.has(nested) ? nested : name;
      if (entries.has(key)) return { version: entries.get(key)?.version, reference: entries.get(key)?.source?.text };
      return section === 'optionalDependencies' && record.get(section).get(name).text ? {} : undefined;
    },
  };
}
