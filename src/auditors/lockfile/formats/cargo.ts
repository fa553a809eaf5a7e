import type { SourceFile } from '../../../core/source-file.js';
import { type Contents, type Entry, findByName } from '../contents.js';
import { required, section } from '../fault.js';
import { filled } from '../fields.js';
import { readToml } from '../syntax/toml.js';

export function read(file: SourceFile): Contents {
  const root = readToml(file);
  const names: string[] = [];
  const entries: Entry[] = [];
  for (const node of section(root, 'package', 'list')) {
    const { text: name = '', key } = required(node, 'name');
    const version = node.get('version').text;
    const source = filled(node.get('source'));
    names.push(name);
    if (!source || source.text.startsWith('path+')) continue;
    if (source.text.startsWith('git+')) entries.push({ name, version, key, origin: 'direct', source, hash: undefined });
    else {
      const oldest = () => root.get('metadata').get(`checksum ${name} ${version ?? ''} (${source.text})`).text;
      const checksum = node.get('checksum').text ?? oldest();
      const hash = checksum && checksum !== '<none>' ? 'strong' : 'missing';
      entries.push({ name, version, key, origin: 'registry', source, hash });
    }
  }
  // The oldest files keep the project's own package apart.
  return { entries, find: findByName([...names, root.get('root').get('name').text ?? '']) };
}
