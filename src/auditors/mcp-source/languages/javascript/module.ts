import type { SyntaxNode } from '../../../../syntax/tree-sitter.js';
import * as build from '../../form/build.js';
import type { Declaration, Expression, IrModule, Statement } from '../../form/form.js';
import { lowerFunction, lowerInterface } from './definitions.js';
import { expression, stringValue } from './expressions.js';
import { isFunctionDeclaration, statements } from './statements.js';

/** `{ a, b as c }`, taken from `module` or from the file itself. */
function lowerSpecifiers(clause: SyntaxNode | undefined, module: Expression | undefined): Declaration[] {
  return (clause?.children ?? []).flatMap((specifier) => {
    const original = specifier.field('name')?.text ?? '';
    const name = specifier.field('alias')?.text ?? original;
    if (module) return { name, value: build.member(specifier, module, original) };
    return name === original ? [] : { name, value: build.name(specifier, original) };
  });
}

function lowerImport(node: SyntaxNode): Declaration[] {
  const clause = node.child('import_clause', 'import_require_clause');
  const module = build.importModule(node, stringValue(node.field('source') ?? clause?.field('source')));
  return (clause?.unlabelled() ?? []).flatMap((part) => {
    if (part.type === 'named_imports') return lowerSpecifiers(part, module);
    if (part.type === 'namespace_import') return { name: part.children[0]?.text ?? '', value: module };
    return {
      name: part.text,
      value: clause?.type === 'import_clause' ? build.member(part, module, 'default') : module,
    };
  });
}

/** The export that an assignment to `module.exports` or one of its members sets. */
function lowerCommonJsExport(node: SyntaxNode): Statement | undefined {
  const [assignment] = node.children;
  if (node.type !== 'expression_statement' || assignment?.type !== 'assignment_expression') return undefined;
  const match = /^(?:module\.)?exports(?:\.(\w+))?$/.exec(assignment.field('left')?.text ?? '');
  if (!match) return undefined;
  return build.assign(node, build.name(node, match[1] ?? 'default'), expression(assignment.field('right')), 'constant');
}

/** Every top-level name is taken to be exported. */
export function lowerJavaScript(root: SyntaxNode): IrModule {
  const declarations: Declaration[] = [];
  const body: Statement[] = [];
  const includes: Expression[] = [];

  const addExport = (node: SyntaxNode) => {
    const [source, declaration, value] = [node.field('source'), node.field('declaration'), node.field('value')];
    const module = source && build.importModule(node, stringValue(source));
    const namespace = node.child('namespace_export')?.children[0];
    for (const each of lowerSpecifiers(node.child('export_clause'), module)) declarations.push(each);
    if (module && namespace) declarations.push({ name: namespace.text, value: module });
    else if (module && node.tokens.includes('*')) includes.push(module);
    if (value) body.push(build.assign(node, build.name(node, 'default'), expression(value), 'constant'));
    if (declaration) add(declaration);
    const named = node.tokens.includes('default') && declaration?.field('name');
    if (named) declarations.push({ name: 'default', value: build.name(named, named.text) });
  };

  const add = (node: SyntaxNode) => {
    if (node.type === 'ERROR') node.children.forEach(add);
    else if (node.type === 'import_statement') for (const each of lowerImport(node)) declarations.push(each);
    else if (node.type === 'export_statement') addExport(node);
    else if (isFunctionDeclaration(node) || node.type === 'interface_declaration') {
      const value = isFunctionDeclaration(node) ? lowerFunction(node) : lowerInterface(node);
      declarations.push({ name: value.name, value });
    } else {
      const exported = lowerCommonJsExport(node);
      for (const statement of exported ? [exported] : statements(node)) body.push(statement);
    }
  };

  root.children.forEach(add);
  return { declarations, body, includes };
}
