// The modules of one language: how names resolve between them, and when each is parsed and run.

import { getOrCreate, groupBy, memoize } from '../../../core/collections.js';
import { parentFolder } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import {
  type Cell,
  type Class,
  external,
  type External,
  externalMember,
  force,
  LIMITS,
  makeCell,
  type Module,
  Scope,
  type Single,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import type { Declaration, IrClass, IrModule, Semantics } from '../ir/nodes.js';
import type { Language } from '../languages/language.js';
import type { Evaluator } from './evaluator.js';
import { execute } from './execute.js';
import { evaluate } from './expressions.js';

/** How the files of a repository refer to each other. */
export interface ModuleResolver {
  /** The files of an imported module. Undefined for a library. */
  resolve(specifier: string, from: string): readonly string[] | undefined;
  /** The specifier of a module within a package. */
  submodule?(specifier: string, name: string): string;
  /** The files in which a name that needs no import may be declared, likeliest first. */
  peers?(from: string, name: string): readonly string[];
  /** The files that may hold more of a class. */
  classFiles?(from: string, name: string): readonly string[];
}

/** A file that is parsed when it is first needed. */
export interface LazyModule {
  readonly source: SourceFile;
  readonly ir: () => IrModule;
}

const declaresClass = (declaration: Declaration): declaration is Declaration & { value: IrClass } =>
  declaration.value.kind === 'class';

const declaresImport = ({ value }: Declaration): boolean => value.kind === 'import';

const indexDeclarations = memoize(({ declarations }: IrModule) => groupBy(declarations, ({ name }) => name));
const findDeclarations = ({ module }: Scope, name: string): Declaration[] => indexDeclarations(module).get(name) ?? [];

/** Whether the text holds the name as a whole word, at a place where the sticky pattern `at` matches. */
function holdsName(text: string, name: string, at = /(?<!\w)/y): boolean {
  if (name === '') return false;
  for (let index = text.indexOf(name); index >= 0; index = text.indexOf(name, index + name.length)) {
    at.lastIndex = index;
    if (!/\w/.test(text.charAt(index + name.length)) && at.test(text)) return true;
  }
  return false;
}

/** What tells from a file's text that it need not be parsed. */
type Signs = Pick<Language, 'classKeyword' | 'methodHeads' | 'atMethodName' | 'starImport'>;

/** The modules of one language. Each is parsed, and its top level run, when it is first needed. */
export class Program {
  readonly language: Signs & { readonly semantics: Semantics };
  maxSteps: number = LIMITS.stepsAtFirst;
  readonly #modules: ReadonlyMap<string, LazyModule>;
  readonly #resolver: ModuleResolver;
  /** The server's own files. Only these are searched for a class by the name of a method. */
  readonly #home: ReadonlySet<string>;
  readonly #scopes = new Map<string, Scope>();
  readonly #resolved = new Map<string, readonly string[] | undefined>();
  readonly #started = new Set<Scope>();
  readonly #classes = new Map<IrClass, Class>();
  readonly #peerCells = new Map<string, Cell | undefined>();
  readonly #builtInMethods = new Map<string, Map<string, External>>();
  readonly #definers = new Map<string, Class[]>();
  #withClasses: { path: string; module: LazyModule; searched: string }[] | undefined;

  constructor(
    language: Program['language'],
    modules: ReadonlyMap<string, LazyModule>,
    resolver: ModuleResolver,
    home: ReadonlySet<string>,
  ) {
    this.language = language;
    this.#modules = modules;
    this.#resolver = resolver;
    this.#home = home;
  }

  /** A file's top-level scope, once its top-level code has run. */
  load(evaluator: Evaluator, path: string): Scope | undefined {
    const scope = this.#declare(evaluator, path);
    if (scope && !this.#started.has(scope)) {
      this.#started.add(scope);
      evaluator.isolate(scope.source.span(0), () => execute(evaluator, scope, scope.module.body));
    }
    return scope;
  }

  #resolve(specifier: string, from: string): readonly string[] | undefined {
    return getOrCreate(this.#resolved, `${specifier}\n${from}`, () => this.#resolver.resolve(specifier, from));
  }

  import(specifier: string, from: string): Value {
    const paths = this.#resolve(specifier, from);
    return paths ? { kind: 'module', specifier, from, paths } : external(specifier.replace(/^node:/, ''));
  }

  /** A method of a text, a list or the like, such as `<list>.append`. One copy of its path is quicker to look up. */
  builtInMethod(kind: Single['kind'], name: string): External {
    const methods = getOrCreate(this.#builtInMethods, kind, () => new Map<string, External>());
    return getOrCreate(methods, name, () => externalMember(external(`<${kind}>`), name));
  }

  submodule({ specifier, from }: Module, name: string): Value | undefined {
    const inner = this.#resolver.submodule?.(specifier, name);
    return inner !== undefined && this.#resolve(inner, from) ? this.import(inner, from) : undefined;
  }

  /** False if the text of a module that has not run yet shows that it cannot give the name. */
  mayExport(module: Module, name: string): boolean {
    const mayHold = (path: string) => {
      const text = this.#modules.get(path)?.source.text ?? '';
      return this.#scopes.has(path) || holdsName(text, name) || this.language.starImport?.test(text) !== false;
    };
    return module.paths.some(mayHold) || this.submodule(module, name) !== undefined;
  }

  /** Finds a top-level name in one of the files. In C# and Go, a file's imports are private and are skipped. */
  topLevel(evaluator: Evaluator, paths: readonly string[], name: string): Cell | undefined {
    for (const path of paths) {
      const known = this.#scopes.get(path);
      const mayHold = known ? known.cells.has(name) : this.#modules.get(path)?.source.text.includes(name);
      if (paths.length > 1 && !mayHold) continue;
      const scope = this.load(evaluator, path);
      const cell = scope?.cells.get(name);
      if (scope && cell && !(this.#resolver.peers && findDeclarations(scope, name).some(declaresImport))) return cell;
    }
    return undefined;
  }

  /** A name that another file declares and this one sees without an import. */
  fromPeers(evaluator: Evaluator, scope: Scope, name: string): Cell | undefined {
    const { path } = scope.source;
    if (!this.#resolver.peers) return undefined;
    const homeFirst = (a: string, b: string) => Number(this.#home.has(b)) - Number(this.#home.has(a));
    return getOrCreate(this.#peerCells, `${parentFolder(path)}\n${name}`, () =>
      this.topLevel(evaluator, this.#resolver.peers?.(path, name).toSorted(homeFirst) ?? [], name),
    );
  }

  /** The classes that define a method of this name. */
  classesWith(evaluator: Evaluator, method: string): Class[] {
    return getOrCreate(this.#definers, method, () => this.#findClassesWith(evaluator, method));
  }

  #findClassesWith(evaluator: Evaluator, method: string): Class[] {
    const defines = (ir: IrClass) => ir.methods.some(({ name, body }) => name === method && body);
    // Most files that mention a method only call it, and parsing is the larger part of the whole analysis.
    const { classKeyword, methodHeads, atMethodName } = this.language;
    this.#withClasses ??= [...this.#modules].flatMap(([path, module]) => {
      const text = this.#home.has(path) ? module.source.text : '';
      if (!classKeyword.test(text)) return [];
      return { path, module, searched: methodHeads ? (text.match(methodHeads) ?? []).join() : text };
    });
    const candidates = this.#withClasses.filter(({ searched }) => holdsName(searched, method, atMethodName));
    return candidates.flatMap(({ path, module }) => {
      const { body, declarations } = module.ir();
      const assigned = body.flatMap((each) => (each.kind === 'assign' ? each.value : []));
      return [...declarations.map(({ value }) => value), ...assigned]
        .flatMap((value) => (value.kind === 'class' && defines(value) ? value.name : []))
        .flatMap((name) => this.topLevel(evaluator, [path], name) ?? [])
        .map(force)
        .filter((value) => value.kind === 'class');
    });
  }

  #declare(evaluator: Evaluator, path: string): Scope | undefined {
    const module = this.#modules.get(path);
    if (!module || this.#scopes.has(path)) return this.#scopes.get(path);
    const scope = new Scope(module.source, module.ir());
    this.#scopes.set(path, scope);
    this.maxSteps = Math.min(LIMITS.stepsInAll, this.maxSteps + LIMITS.stepsPerFile);
    for (const declaration of scope.module.declarations) {
      const { name, value, variable = false } = declaration;
      const pending = declaresClass(declaration)
        ? () => this.#wholeClass(evaluator, scope, declaration.value)
        : () => evaluator.isolate(scope.span(value), () => evaluate(evaluator, scope, value));
      scope.cells.set(name, makeCell(UNKNOWN, true, variable, pending));
    }
    return scope;
  }

  #wholeClass(evaluator: Evaluator, scope: Scope, ir: IrClass): Class {
    const known = this.#classes.get(ir);
    if (known) return known;
    const { path } = scope.source;
    const parts = [...new Set([path, ...(this.#resolver.classFiles?.(path, ir.name) ?? [])])]
      .flatMap((each) => this.#declare(evaluator, each) ?? [])
      .flatMap((home) =>
        findDeclarations(home, ir.name)
          .filter(declaresClass)
          .map(({ value }) => ({ ir: value, scope: home })),
      );
    const whole: Class = { kind: 'class', name: ir.name, parts };
    for (const part of parts) this.#classes.set(part.ir, whole);
    return whole;
  }
}
