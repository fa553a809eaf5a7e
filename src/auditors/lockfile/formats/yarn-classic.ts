import { getOrCreate } from '../../../core/collections.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { DataNode } from '../../../syntax/data/node.js';
import type { Contents, Entry, HashStrength, Request } from '../contents.js';
import { required } from '../fault.js';
import { isRemoteRequest, registryRequest, splitDescriptor } from '../specifier.js';
import { keysOf, parseYarnSyntax } from '../syntax/yarn-syntax.js';
import { filled, requestsIn, strengthOf } from '../fields.js';

function hashOf(block: DataNode): HashStrength {
  const strength = strengthOf(block.get('integrity').text);
  return strength === 'missing' && /#[\da-f]{40}$/.test(block.get('resolved').text ?? '') ? 'weak' : strength;
}

/** A block serves every key that it lists, so it is an entry for each package that they name. */
function entriesOf(block: DataNode, keys: readonly Request[]): Entry[] {
  const version = required(block, 'version').text;
  const source = filled(block.get('resolved'));
  if (source && /^(?:file|link|workspace):/.test(source.text)) return [];
  const names = new Set<string>();
  let address: Request | undefined;
  for (const key of keys) {
    const name = registryRequest(key)?.name;
    if (name !== undefined) names.add(name);
    else if (isRemoteRequest(key.specifier)) address = key;
    else if (!source) return [];
  }
  const { key } = block;
  if (address && names.size === 0)
    return [{ name: address.name, version, key, origin: 'direct', source, hash: undefined }];
  return [...names].map((name) => ({ name, version, key, origin: 'registry', source, hash: hashOf(block) }));
}

export function readClassic(file: SourceFile): Contents {
  const blocks = parseYarnSyntax(file);
  const entries: Entry[] = [];
  const byName = new Map<string, Map<string, DataNode>>();
  const specifiers = new Map<string, string[]>();
  for (const block of blocks) {
    const keys = keysOf(block).map(splitDescriptor);
    for (const entry of entriesOf(block, keys)) entries.push(entry);
    for (const { name, specifier } of keys) getOrCreate(byName, name, () => new Map()).set(specifier, block);
  }
  return {
    generation: 'classic',
    entries,
    requests: (wanted) => requestsIn(blocks, ['dependencies', 'optionalDependencies'], wanted),
    find({ name, specifier }) {
      const locked = byName.get(name);
      if (!locked) return specifier.startsWith('link:') ? {} : undefined;
      const block = locked.get(specifier);
      return block
        ? { specifiers: [specifier], reference: block.get('resolved').text }
        : { specifiers: getOrCreate(specifiers, name, () => [...locked.keys()]) };
    },
  };
}
