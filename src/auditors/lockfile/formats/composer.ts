import type { SourceFile } from '../../../core/source-file.js';
import { parseJsonData } from '../../../syntax/data/json.js';
import type { DataNode } from '../../../syntax/data/node.js';
import { type Contents, type Entry, findByName } from '../contents.js';
import { objectRootOf, required, section } from '../fault.js';
import { allFilled } from '../fields.js';

function entryOf(node: DataNode): Entry {
  const { text: name = '', key } = required(node, 'name');
  const downloads = [node.get('dist'), node.get('source')].flatMap((from) => [from, ...from.get('mirrors').items()]);
  const [source, ...files] = allFilled(downloads.map((download) => download.get('url')));
  return { name, version: node.get('version').text, key, origin: 'direct', source, files, hash: undefined };
}

function namesOf(node: DataNode): string[] {
  const stoodInFor = [...node.get('provide').members(), ...node.get('replace').members()].map(({ name }) => name);
  return [node.get('name').text ?? '', ...stoodInFor].map((name) => name.toLowerCase());
}

export function read(file: SourceFile): Contents {
  const root = objectRootOf(parseJsonData(file));
  const packages = [...section(root, 'packages', 'list'), ...section(root, 'packages-dev', 'list')];
  return { entries: packages.map(entryOf), find: findByName(packages.flatMap(namesOf)) };
}
