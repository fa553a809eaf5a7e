import type { SourceFile } from '../../../core/source-file.js';
import { parseJsonData } from '../../../syntax/data/json.js';
import { type DataNode, textsOf } from '../../../syntax/data/node.js';
import { type Contents, type Entry, findByName } from '../contents.js';
import { objectRootOf, section } from '../fault.js';
import { pythonName } from '../specifier.js';
import { allFilled, strengthOf } from '../fields.js';

function entryOf(node: DataNode): Entry | undefined {
  if (node.get('path').kind !== 'absent') return undefined;
  const common = { name: pythonName(node.name), version: node.get('version').text, key: node.key };
  const [source] = allFilled(['git', 'hg', 'svn', 'bzr', 'file'].map((field) => node.get(field)));
  if (source) return { ...common, origin: 'direct', source, hash: undefined };
  return { ...common, origin: 'registry', source, hash: strengthOf(textsOf(node.get('hashes')).join(' ')) };
}

export function read(file: SourceFile): Contents {
  const root = objectRootOf(parseJsonData(file));
  // Besides `default` and `develop`, a Pipfile may name categories of its own.
  const packages = root.members().flatMap(({ name, kind }) => {
    const isCategory = name === 'default' || name === 'develop' || (kind === 'table' && name !== '_meta');
    return isCategory ? section(root, name, 'table') : [];
  });
  const sources = root.get('_meta').get('sources').items();
  return {
    entries: packages.flatMap((node) => entryOf(node) ?? []),
    sources: allFilled(sources.map((source) => source.get('url'))),
    find: findByName(packages.map(({ name }) => pythonName(name))),
  };
}
