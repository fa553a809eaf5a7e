import { getOrCreate, groupBy } from '../../../core/collections.js';
import { parentFolder } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import type { ClassForm, Declaration, ModuleForm } from '../form/form.js';
import type { Language, Layout } from '../languages/language.js';
import { evaluate } from './expressions.js';
import type { Machine } from './machine.js';
import { type Cell, Scope, settled } from './scope.js';
import { execute } from './statements.js';
import { type Class, foreign, type Module, UNKNOWN, type Value } from './values.js';

/** A file that is parsed when it is first needed. */
export interface LazyModule {
  readonly source: SourceFile;
  readonly form: () => ModuleForm;
}

const isClass = (declaration: Declaration): declaration is Declaration & { value: ClassForm } =>
  declaration.value.kind === 'class';

const isImport = ({ value }: Declaration): boolean => value.kind === 'import';

/** The files of one language. */
export class Program {
  readonly language: Language;
  readonly modules: ReadonlyMap<string, LazyModule>;
  readonly #layout: Layout;
  /** The files in which a class may be sought by the name of its method alone. */
  readonly #home: ReadonlySet<string>;
  readonly #scopes = new Map<string, Scope>();
  readonly #declarations = new Map<Scope, ReadonlyMap<string, readonly Declaration[]>>();
  readonly #started = new Set<Scope>();
  readonly #classes = new Map<ClassForm, Class>();
  readonly #peerCells = new Map<string, Cell | undefined>();
  readonly #definers = new Map<string, Class[]>();
  #withClasses: [string, LazyModule][] | undefined;

  constructor(language: Language, modules: ReadonlyMap<string, LazyModule>, layout: Layout, home: ReadonlySet<string>) {
    this.language = language;
    this.modules = modules;
    this.#layout = layout;
    this.#home = home;
  }

  /** A file's top-level scope, once its top-level code has run. */
  load(machine: Machine, path: string): Scope | undefined {
    const scope = this.#declare(machine, path);
    if (scope && !this.#started.has(scope)) {
      this.#started.add(scope);
      machine.isolate(scope.unit.source.span(0), () => execute(machine, scope, scope.unit.form.body));
    }
    return scope;
  }

  import(specifier: string, from: string): Value {
    const paths = this.#layout.resolve(specifier, from);
    return paths ? { kind: 'module', specifier, from, paths } : foreign(specifier.replace(/^node:/, ''));
  }

  submodule({ specifier, from }: Module, name: string): Value | undefined {
    const inner = this.#layout.submodule?.(specifier, name);
    return inner !== undefined && this.#layout.resolve(inner, from) ? this.import(inner, from) : undefined;
  }

  /** A top-level name of one of the files. Imports do not count, where a file's are its own. */
  topLevel(machine: Machine, paths: readonly string[], name: string): Cell | undefined {
    for (const path of paths) {
      const known = this.#scopes.get(path);
      const mayHold = known ? known.cells.has(name) : this.modules.get(path)?.source.text.includes(name);
      if (paths.length > 1 && !mayHold) continue;
      const scope = this.load(machine, path);
      const cell = scope?.cells.get(name);
      if (scope && cell && !(this.#layout.peers && this.#declarationsOf(scope, name).some(isImport))) return cell;
    }
    return undefined;
  }

  /** A name that another file declares and this one sees without an import. */
  fromPeers(machine: Machine, scope: Scope, name: string): Cell | undefined {
    const { path } = scope.unit.source;
    if (!this.#layout.peers) return undefined;
    return getOrCreate(this.#peerCells, `${parentFolder(path)}\n${name}`, () =>
      this.topLevel(machine, this.#homeFirst(this.#layout.peers?.(path, name) ?? []), name),
    );
  }

  /** The classes that define a method of this name. */
  classesWith(machine: Machine, method: string): Class[] {
    return getOrCreate(this.#definers, method, () => this.#findClassesWith(machine, method));
  }

  #findClassesWith(machine: Machine, method: string): Class[] {
    const defines = (form: ClassForm) => form.methods.some(({ name, body }) => name === method && body);
    // Most files that mention a method only call it, and parsing is the larger part of the whole analysis.
    this.#withClasses ??= [...this.modules].filter(
      ([path, { source }]) => this.#home.has(path) && this.language.classKeyword.test(source.text),
    );
    return this.#withClasses.flatMap(([path, module]) => {
      const form = module.source.text.includes(method) ? module.form() : undefined;
      const assigned = form?.body.flatMap((each) => (each.kind === 'assign' ? each.value : [])) ?? [];
      return [...(form?.declarations.map(({ value }) => value) ?? []), ...assigned]
        .flatMap((value) => (value.kind === 'class' && defines(value) ? value.name : []))
        .flatMap((name) => this.topLevel(machine, [path], name) ?? [])
        .map(settled)
        .filter((value) => value.kind === 'class');
    });
  }

  #homeFirst(paths: readonly string[]): string[] {
    return paths.toSorted((a, b) => Number(this.#home.has(b)) - Number(this.#home.has(a)));
  }

  #declarationsOf(scope: Scope, name: string): readonly Declaration[] {
    const index = () => groupBy(scope.unit.form.declarations, (declaration) => declaration.name);
    return getOrCreate(this.#declarations, scope, index).get(name) ?? [];
  }

  #declare(machine: Machine, path: string): Scope | undefined {
    const module = this.modules.get(path);
    if (!module || this.#scopes.has(path)) return this.#scopes.get(path);
    const scope = new Scope({ source: module.source, language: this.language, form: module.form() });
    this.#scopes.set(path, scope);
    for (const declaration of scope.unit.form.declarations) {
      const { name, value, variable = false } = declaration;
      const pending = isClass(declaration)
        ? () => this.#wholeClass(machine, scope, declaration.value)
        : () => machine.isolate(scope.span(value), () => evaluate(machine, scope, value));
      scope.cells.set(name, { value: UNKNOWN, pending, shared: true, volatile: variable });
    }
    return scope;
  }

  #wholeClass(machine: Machine, scope: Scope, form: ClassForm): Class {
    const known = this.#classes.get(form);
    if (known) return known;
    const { path } = scope.unit.source;
    const parts = [...new Set([path, ...(this.#layout.partsOf?.(path, form.name) ?? [])])]
      .flatMap((each) => this.#declare(machine, each) ?? [])
      .flatMap((home) =>
        this.#declarationsOf(home, form.name)
          .filter(isClass)
          .map(({ value }) => ({ form: value, scope: home })),
      );
    const whole: Class = { kind: 'class', name: form.name, parts };
    for (const part of parts) this.#classes.set(part.form, whole);
    return whole;
  }
}
