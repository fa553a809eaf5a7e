import { getOrCreate, groupBy } from '../../../core/collections.js';
import { parentFolder } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { Declaration, IrClass, IrModule } from '../form/form.js';
import type { Language, ModuleResolver } from '../languages/language.js';
import { evaluate } from './expressions.js';
import type { Evaluator } from './machine.js';
import { type Cell, force, Scope } from './scope.js';
import { execute } from './statements.js';
import { type Class, external, type Module, UNKNOWN, type Value } from './values.js';

/** A file that is parsed when it is first needed. */
export interface LazyModule {
  readonly source: SourceFile;
  readonly ir: () => IrModule;
}

const declaresClass = (declaration: Declaration): declaration is Declaration & { value: IrClass } =>
  declaration.value.kind === 'class';

const declaresImport = ({ value }: Declaration): boolean => value.kind === 'import';

/** The files of one language. */
export class Program {
  readonly language: Language;
  readonly modules: ReadonlyMap<string, LazyModule>;
  readonly #resolver: ModuleResolver;
  /** The files in which a class may be sought by the name of its method alone. */
  readonly #home: ReadonlySet<string>;
  readonly #scopes = new Map<string, Scope>();
  readonly #declarations = new Map<Scope, ReadonlyMap<string, readonly Declaration[]>>();
  readonly #started = new Set<Scope>();
  readonly #classes = new Map<IrClass, Class>();
  readonly #peerCells = new Map<string, Cell | undefined>();
  readonly #definers = new Map<string, Class[]>();
  #withClasses: [string, LazyModule][] | undefined;

  constructor(
    language: Language,
    modules: ReadonlyMap<string, LazyModule>,
    resolver: ModuleResolver,
    home: ReadonlySet<string>,
  ) {
    this.language = language;
    this.modules = modules;
    this.#resolver = resolver;
    this.#home = home;
  }

  /** A file's top-level scope, once its top-level code has run. */
  load(evaluator: Evaluator, path: string): Scope | undefined {
    const scope = this.#declare(evaluator, path);
    if (scope && !this.#started.has(scope)) {
      this.#started.add(scope);
      evaluator.isolate(scope.unit.source.span(0), () => execute(evaluator, scope, scope.unit.ir.body));
    }
    return scope;
  }

  import(specifier: string, from: string): Value {
    const paths = this.#resolver.resolve(specifier, from);
    return paths ? { kind: 'module', specifier, from, paths } : external(specifier.replace(/^node:/, ''));
  }

  submodule({ specifier, from }: Module, name: string): Value | undefined {
    const inner = this.#resolver.submodule?.(specifier, name);
    return inner !== undefined && this.#resolver.resolve(inner, from) ? this.import(inner, from) : undefined;
  }

  /** A top-level name of one of the files. Imports do not count, where a file's are its own. */
  topLevel(evaluator: Evaluator, paths: readonly string[], name: string): Cell | undefined {
    for (const path of paths) {
      const known = this.#scopes.get(path);
      const mayHold = known ? known.cells.has(name) : this.modules.get(path)?.source.text.includes(name);
      if (paths.length > 1 && !mayHold) continue;
      const scope = this.load(evaluator, path);
      const cell = scope?.cells.get(name);
      if (scope && cell && !(this.#resolver.peers && this.#findDeclarations(scope, name).some(declaresImport)))
        return cell;
    }
    return undefined;
  }

  /** A name that another file declares and this one sees without an import. */
  fromPeers(evaluator: Evaluator, scope: Scope, name: string): Cell | undefined {
    const { path } = scope.unit.source;
    if (!this.#resolver.peers) return undefined;
    return getOrCreate(this.#peerCells, `${parentFolder(path)}\n${name}`, () =>
      this.topLevel(evaluator, this.#homeFirst(this.#resolver.peers?.(path, name) ?? []), name),
    );
  }

  /** The classes that define a method of this name. */
  classesWith(evaluator: Evaluator, method: string): Class[] {
    return getOrCreate(this.#definers, method, () => this.#findClassesWith(evaluator, method));
  }

  #findClassesWith(evaluator: Evaluator, method: string): Class[] {
    const defines = (ir: IrClass) => ir.methods.some(({ name, body }) => name === method && body);
    // Most files that mention a method only call it, and parsing is the larger part of the whole analysis.
    this.#withClasses ??= [...this.modules].filter(
      ([path, { source }]) => this.#home.has(path) && this.language.classKeyword.test(source.text),
    );
    return this.#withClasses.flatMap(([path, module]) => {
      const ir = module.source.text.includes(method) ? module.ir() : undefined;
      const assigned = ir?.body.flatMap((each) => (each.kind === 'assign' ? each.value : [])) ?? [];
      return [...(ir?.declarations.map(({ value }) => value) ?? []), ...assigned]
        .flatMap((value) => (value.kind === 'class' && defines(value) ? value.name : []))
        .flatMap((name) => this.topLevel(evaluator, [path], name) ?? [])
        .map(force)
        .filter((value) => value.kind === 'class');
    });
  }

  #homeFirst(paths: readonly string[]): string[] {
    return paths.toSorted((a, b) => Number(this.#home.has(b)) - Number(this.#home.has(a)));
  }

  #findDeclarations(scope: Scope, name: string): readonly Declaration[] {
    const index = () => groupBy(scope.unit.ir.declarations, (declaration) => declaration.name);
    return getOrCreate(this.#declarations, scope, index).get(name) ?? [];
  }

  #declare(evaluator: Evaluator, path: string): Scope | undefined {
    const module = this.modules.get(path);
    if (!module || this.#scopes.has(path)) return this.#scopes.get(path);
    const scope = new Scope({ source: module.source, language: this.language, ir: module.ir() });
    this.#scopes.set(path, scope);
    for (const declaration of scope.unit.ir.declarations) {
      const { name, value, variable = false } = declaration;
      const pending = declaresClass(declaration)
        ? () => this.#wholeClass(evaluator, scope, declaration.value)
        : () => evaluator.isolate(scope.span(value), () => evaluate(evaluator, scope, value));
      scope.cells.set(name, { value: UNKNOWN, pending, shared: true, volatile: variable });
    }
    return scope;
  }

  #wholeClass(evaluator: Evaluator, scope: Scope, ir: IrClass): Class {
    const known = this.#classes.get(ir);
    if (known) return known;
    const { path } = scope.unit.source;
    const parts = [...new Set([path, ...(this.#resolver.classFiles?.(path, ir.name) ?? [])])]
      .flatMap((each) => this.#declare(evaluator, each) ?? [])
      .flatMap((home) =>
        this.#findDeclarations(home, ir.name)
          .filter(declaresClass)
          .map(({ value }) => ({ ir: value, scope: home })),
      );
    const whole: Class = { kind: 'class', name: ir.name, parts };
    for (const part of parts) this.#classes.set(part.ir, whole);
    return whole;
  }
}
