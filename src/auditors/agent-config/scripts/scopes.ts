// How names are bound in Python and JavaScript: modules, scopes and imports.

import type { SyntaxNode } from '../../../syntax/syntax-node.js';
import type { Observer } from './flows.js';
import { external, listKnownNames } from './library.js';
import { readField, unknown, type Value } from './values.js';

/** A parsed file, or a piece of code within another file. */
export interface Module {
  readonly root: SyntaxNode;
  readonly language: 'python' | 'javascript';
  readonly observer: Observer;
  /** The module of the repository that an import names. */
  resolve(specifier: string): Module | undefined;
}

export interface Scope {
  readonly module: Module;
  readonly variables: Map<string, Value>;
  readonly parent: Scope | undefined;
  /** What the enclosing function returns. */
  readonly result: { value?: Value };
  /** In a branch or a loop, an assignment may not happen. */
  readonly isConditional: boolean;
}

/** Python's blocks have no variables of their own. */
export function enterBranch(scope: Scope): Scope {
  const own = scope.module.language === 'javascript' && { variables: new Map<string, Value>(), parent: scope };
  return { ...scope, ...own, isConditional: true };
}

export function findOwner(name: string, from: Scope): Scope | undefined {
  let scope: Scope | undefined = from;
  while (scope && !scope.variables.has(name)) scope = scope.parent;
  return scope;
}

export function readMember(owner: Value, key: string): Value {
  if (owner.name === undefined || owner.fields?.has(key) || owner.taints.length > 0) return readField(owner, key);
  return key === 'default' ? owner : external(`${owner.name}.${key}`.slice(0, 200));
}

export function bindImports(node: SyntaxNode, scope: Scope, load: (specifier: string) => Value): Value {
  const { variables } = scope;
  const source = node.field('source')?.text.slice(1, -1) ?? node.field('module_name')?.text;
  const from = source === undefined ? undefined : load(source);
  for (const item of node.fields('name')) {
    const name = (item.field('name') ?? item).text;
    const alias = item.field('alias')?.text;
    const [top = name] = name.split('.');
    const submodule = source === undefined ? name : source.replace(/(?<!\.)$/, '.') + name;
    const isOwn = scope.module.resolve(submodule) !== undefined;
    if (from) variables.set(alias ?? name, isOwn ? load(submodule) : readMember(from, name));
    else if (alias ?? name === top) variables.set(alias ?? name, load(name));
    else variables.set(top, isOwn ? nest(name.split('.').slice(1), load(name)) : external(top));
  }
  if (from && node.child('wildcard_import')) {
    for (const name of from.fields?.keys() ?? listKnownNames(source ?? '')) variables.set(name, readMember(from, name));
  }
  for (const item of node.child('import_clause')?.children ?? []) {
    if (!from) break;
    if (item.type === 'identifier') variables.set(item.text, from.fields?.get('default') ?? from);
    else if (item.type === 'namespace_import') variables.set(item.children[0]?.text ?? '', from);
    for (const named of item.all('import_specifier')) {
      variables.set(named.fieldText('alias') || named.fieldText('name'), readMember(from, named.fieldText('name')));
    }
  }
  return unknown();
}

function nest(names: readonly string[], innermost: Value): Value {
  return names.reduceRight((inner, name): Value => ({ taints: [], fields: new Map([[name, inner]]) }), innermost);
}
