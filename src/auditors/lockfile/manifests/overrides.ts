import type { DataNode } from '../../../syntax/data/node.js';
import type { Dependency } from '../contents.js';
import { ALL_SECTIONS, dependenciesIn } from '../fields.js';
import { checkDepth } from '../limits.js';
import { splitDescriptor } from '../specifier.js';
import type { Declarations } from './declarations.js';

const MAX_DEPTH = 32;

/** The package that a selector replaces: the last in pnpm's `a@1>b@2` or in Yarn's `a/@scope/b@2`. */
function targetOf(selector: string): string {
  const last = selector.split(/(?<![ |@])>/).at(-1) ?? '';
  const parts = last.split('/');
  return splitDescriptor(parts.slice(parts.at(-2)?.startsWith('@') ? -2 : -1).join('/')).name;
}

/** npm nests overrides, and `.` stands for the package that holds them. */
function overridesIn(table: DataNode, depth = 0): Dependency[] {
  checkDepth(depth, MAX_DEPTH, 'Its overrides are');
  return table.members().flatMap((node) => {
    const name = targetOf(node.name === '.' ? table.name : node.name);
    if (node.text === undefined) return overridesIn(node, depth + 1);
    return { name, specifier: node.text, section: 'overrides', key: node.key, value: node };
  });
}

/** `extensions` is pnpm's `packageExtensions`, which can add dependencies to a project. */
export function readOverrides(tables: readonly DataNode[], extensions: DataNode): Declarations {
  const overrides = tables.flatMap((table) => overridesIn(table));
  const added = extensions.members().flatMap((extension) => dependenciesIn(extension, ALL_SECTIONS));
  return { overrides, exempt: [...overrides, ...added].map(({ name }) => name) };
}

export function readCatalogs(holder: DataNode): Dependency[] {
  const named = holder.get('catalogs');
  return [
    ...dependenciesIn(holder, ['catalog']).map((entry) => ({ ...entry, section: 'default' })),
    ...named.members().flatMap(({ name }) => dependenciesIn(named, [name])),
  ];
}
