import type { SourceFile } from '../../../core/source-file.js';
import type { DataNode } from '../../../syntax/data/node.js';
import { type Contents, type Entry, findByName } from '../contents.js';
import { required, section } from '../fault.js';
import { pythonName } from '../specifier.js';
import { allFilled, filled, weakestOf } from '../fields.js';
import { readToml } from '../syntax/toml.js';

function entryOf(node: DataNode): Entry | undefined {
  const { text = '', key } = required(node, 'name');
  const [registry, git, url] = ['registry', 'git', 'url'].map((kind) => filled(node.get('source').get(kind)));
  const source = registry ?? git ?? url;
  // A folder of wheels can stand in for an index.
  if (!source?.text.includes('://') || source.text.startsWith('file:')) return undefined;
  const archives = [node.get('sdist'), ...node.get('wheels').items()].filter(({ kind }) => kind === 'table');
  return {
    name: pythonName(text),
    version: node.get('version').text,
    key,
    origin: registry ? 'registry' : 'direct',
    source,
    files: allFilled(archives.map((archive) => archive.get('url'))),
    hash: registry && weakestOf(archives.map((archive) => archive.get('hash').text)),
  };
}

/** What a project asked for, including what an override or a marker then kept out. */
function requestedBy(node: DataNode): readonly DataNode[] {
  const metadata = node.get('metadata');
  return [metadata.get('requires-dist'), ...metadata.get('requires-dev').members()].flatMap((list) => list.items());
}

export function read(file: SourceFile): Contents {
  const root = readToml(file);
  // The first releases said `distribution`.
  const packages = [...section(root, 'package', 'list'), ...section(root, 'distribution', 'list')];
  const named = [...packages, ...packages.flatMap(requestedBy)];
  const find = findByName(named.map((node) => pythonName(node.get('name').text ?? '')));
  return {
    entries: packages.flatMap((node) => entryOf(node) ?? []),
    find: (wanted) => (wanted.section.startsWith('tool.poetry') ? {} : find(wanted)),
  };
}
