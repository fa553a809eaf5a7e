/** One visit to a step: the variables and inputs that it reads, and the outputs and exports that it writes. */
import type { Span } from '../../../core/source-file.js';
import type { DocumentNode, MapEntry, MapNode, ScalarNode } from '../../../syntax/document.js';
import { findInterpolations } from '../../../syntax/expression.js';
import { entriesByName, entryNamed, type Step } from '../model/definitions.js';
import { MAX_READ_ROUNDS, ScriptFiles } from '../model/script-files.js';
import { type Site, toSpan } from '../model/scripts.js';
import type { Budget } from './budget.js';
import { type ContextScope, evaluateInterpolation, evaluateNode } from './expressions.js';
import type {
  Activation,
  Arrival,
  CodeInjection,
  CommandRun,
  ForkCheckout,
  StepVisit,
  WorkflowFacts,
} from './facts.js';
import { isOutsider, isText, type Origin, readAt } from './taint.js';
import {
  addHop,
  constant,
  depthOver,
  HOLE,
  isConstant,
  knownText,
  lazyObject,
  mapOrigins,
  readMember,
  SAFE,
  serialise,
  union,
  type Value,
} from './value.js';
import { type FileUse, type JobWorkspace, RUNNER_PATHS } from './workspace.js';

/** Values by name, in lower case: an `env:`, `with:` or `outputs:` map, or what steps have written. */
export interface Bindings {
  names(): Iterable<string>;
  find(name: string): Value | undefined;
  /** For a map that is only made at run time: what any name may hold. */
  guess?(name: string): Value | undefined;
}

/** What a step gets from its job. */
interface StepSetup {
  readonly facts: WorkflowFacts;
  readonly budget: Budget;
  readonly scripts: ScriptFiles;
  readonly workspace: JobWorkspace;
  /** Every context but `env`. */
  readonly scope: ContextScope;
  /** Innermost first. */
  readonly environment: readonly Bindings[];
}

/** Rating and reporting one costs far more than finding it. */
const UNITS_PER_INJECTION = 10;

const NO_MATCH: readonly string[] = [];
const NO_BINDINGS: Bindings = { names: () => [], find: () => undefined };
/** Variables, outputs and the inputs of actions are always strings, so `false` turns into the truthy `'false'`. */
export function asText(value: Value): Value {
  return typeof value.known === 'string' || value.known === null ? value : { ...value, known: knownText(value) };
}

class BoundMap implements Bindings {
  readonly #node: MapNode;
  readonly #scope: ContextScope;
  readonly #prefix: string | undefined;
  #values: Map<MapEntry, Value> | undefined;

  constructor(node: MapNode, scope: ContextScope, prefix: string | undefined) {
    this.#node = node;
    this.#scope = scope;
    this.#prefix = prefix;
  }

  names(): Iterable<string> {
    return entriesByName(this.#node).keys();
  }

  find(name: string): Value | undefined {
    const entry = entryNamed(this.#node, name);
    if (!entry) return undefined;
    let value = (this.#values ??= new Map<MapEntry, Value>()).get(entry);
    if (!value) {
      value = evaluateNode(entry.value, this.#scope);
      value = asText(this.#prefix ? addHop(value, entry.key, this.#prefix + entry.name) : value);
      this.#values.set(entry, value);
    }
    return value;
  }
}

/** A map of the workflow, evaluated one name at a time. `prefix` and the name label the hop through it, if it is one. */
export function bindMap(node: DocumentNode | undefined, scope: ContextScope, prefix: string | undefined): Bindings {
  if (!node) return NO_BINDINGS;
  if (node.kind === 'map') return new BoundMap(node, scope, prefix);
  let whole: Value | undefined;
  const guess = (name: string) => {
    const value = readMember((whole ??= evaluateNode(node, scope)), name);
    return prefix ? addHop(value, node, prefix + name) : value;
  };
  return { names: () => [], find: () => undefined, guess };
}

/** `layers` are innermost first. A guess counts only for a name that no layer sets. */
export function findIn(layers: readonly Bindings[], name: string): Value | undefined {
  let canGuess = false;
  for (let index = 0; index < layers.length; index++) {
    const layer = layers[index] as Bindings;
    const found = layer.find(name);
    if (found) return found;
    canGuess ||= layer.guess !== undefined;
  }
  if (!canGuess) return undefined;
  const guesses = layers.map((layer) => layer.guess?.(name)).filter((guess) => guess !== undefined);
  return guesses.length > 0 ? union(guesses) : undefined;
}

function listNames(layers: readonly Bindings[], budget: Budget): string[] {
  const names = new Set<string>();
  for (const layer of layers) for (const name of layer.names()) names.add(name);
  return budget.spendOnEach(names);
}

/** The layers as a context. `unset` gives the value of a name that none of them has. */
export function toContext(layers: readonly Bindings[], budget: Budget, unset?: (name: string) => Value): Value {
  const names = () => listNames(layers, budget);
  return lazyObject(names, (name) => findIn(layers, name) ?? unset?.(name));
}

/** What scripts have written to `GITHUB_ENV` or `GITHUB_OUTPUT`. */
export class WrittenValues implements Bindings {
  /** Most steps write nothing, and a repository has many thousands of visits to steps. */
  #values: Map<string, Value> | undefined;
  #unnamed: Value | undefined;

  constructor(earlier?: WrittenValues) {
    this.#values = earlier && new Map(earlier.#values);
    this.#unnamed = earlier ? earlier.#unnamed : undefined;
  }

  get size(): number {
    return (this.#values?.size ?? 0) + (this.#unnamed ? 1 : 0);
  }

  /** The greatest `Structure.depth` among its values, plus one. */
  get depth(): number {
    return this.size === 0 ? 1 : depthOver([...(this.#values?.values() ?? []), this.#unnamed ?? SAFE]);
  }

  names(): Iterable<string> {
    return this.#values?.keys() ?? [];
  }

  find(name: string): Value | undefined {
    return this.#values?.get(name);
  }

  guess(): Value | undefined {
    return this.#unnamed;
  }

  set(name: string, value: Value): void {
    (this.#values ??= new Map()).set(name, value);
  }

  addAll(other: WrittenValues): void {
    for (const [name, value] of other.#values ?? []) this.add(name, value);
    if (other.#unnamed) this.add(undefined, other.#unnamed);
  }

  /** Adds one more value that the name may have. With no name, any name may. */
  add(name: string | undefined, value: Value): void {
    const earlier = name === undefined ? this.#unnamed : this.find(name);
    const merged = earlier ? union([earlier, value]) : value;
    if (name === undefined) this.#unnamed = merged;
    else this.set(name, merged);
  }
}

/** A step may set a variable in a way that the analysis cannot see, so one that is not found is not known to be empty. */
export function withEnvironment(scope: ContextScope, environment: readonly Bindings[], budget: Budget): ContextScope {
  let env: Value | undefined;
  return (context) => (context === 'env' ? (env ??= toContext(environment, budget, () => SAFE)) : scope(context));
}

/** One visit to one step. The interpreters of scripts and actions tell it what happens, and it keeps the facts. */
export class StepRun implements StepVisit {
  readonly step: Step;
  activation: Activation;
  readonly budget: Budget;
  readonly workspace: JobWorkspace;
  readonly scope: ContextScope;
  readonly ownEnvironment: Bindings;
  readonly inputs: Bindings;
  readonly outputs = new WrittenValues();
  readonly exported = new WrittenValues();
  readonly agentCommands: CommandRun[] = [];
  scriptPaths: Set<string> | undefined;
  readonly #scripts: ScriptFiles;
  readonly #facts: WorkflowFacts;
  readonly #environment: readonly Bindings[];
  #inheritsOutsiderText: boolean | undefined;
  #outputFamily: ((name: string) => Value | undefined) | undefined;

  constructor(step: Step, activation: Activation, setup: StepSetup) {
    const { facts, budget, scripts, workspace, scope, environment } = setup;
    this.step = step;
    this.activation = activation;
    this.budget = budget;
    this.workspace = workspace;
    this.#facts = facts;
    this.#scripts = scripts;
    this.ownEnvironment = step.env
      ? bindMap(step.env, withEnvironment(scope, environment, budget), 'env.')
      : NO_BINDINGS;
    this.#environment = step.env ? [this.ownEnvironment, ...environment] : environment;
    this.scope = withEnvironment(scope, this.#environment, budget);
    this.inputs = bindMap(step.with, this.scope, step.uses?.kind === 'local' ? 'inputs.' : undefined);
  }

  input(name: string): Value | undefined {
    return this.inputs.find(name) ?? this.inputs.guess?.(name);
  }

  inputNames(): Iterable<string> {
    return this.inputs.names();
  }

  variable(name: string): Value | undefined {
    return findIn(this.#environment, name);
  }

  /** Whether any variable of its environment holds an outsider's text. */
  get inheritsOutsiderText(): boolean {
    return (this.#inheritsOutsiderText ??= listNames(this.#environment, this.budget).some((name) =>
      this.variable(name)?.origins.some(isOutsider),
    ));
  }

  /** The repository's shell script that lies at `path` on the runner, for the command at `site` that runs it. */
  openScript(path: string, isGivenToShell: boolean, site: Site): ScalarNode | undefined {
    const file = this.workspace.toRepositoryPath(path);
    const script = file ? this.#scripts.find(file, isGivenToShell) : 'absent';
    if (script === 'past limit')
      this.reportLimit(
        toSpan(site),
        `This script is past the limit of ${MAX_READ_ROUNDS} scripts that lead to each other, so it was not read.`,
      );
    if (typeof script === 'string') return undefined;
    (this.scriptPaths ??= new Set()).add(script.source.path);
    return script;
  }

  /** A field of a context that a script reads at `site` by other means than an expression. */
  field(site: Site, context: string, ...keys: string[]): Value {
    return mapOrigins(keys.reduce(readMember, this.scope(context) ?? SAFE), (origin) => readAt(origin, site));
  }

  /** A variable as the step's process sees it. The runner sets one for each field of `github` and `runner`. */
  processVariable(name: string, site: Site): Value {
    const lower = name.toLowerCase();
    if (lower === 'home') return constant(RUNNER_PATHS.home);
    const { 1: context, 2: key } = /^(github|runner)_(\w+)$/.exec(lower) ?? NO_MATCH;
    if (!context || !key) return this.variable(lower) ?? SAFE;
    return this.#environment.map((layer) => layer.find(lower)).find(Boolean) ?? this.field(site, context, key);
  }

  readFile(path: string, site: Site): Value {
    return path === RUNNER_PATHS.event ? serialise(this.field(site, 'github', 'event')) : this.workspace.read(path);
  }

  /** The values of the expressions in `code`, each of which is pasted into it before it runs. */
  paste(code: ScalarNode, sink: string): Value[] {
    return findInterpolations(code).map((interpolation, index) => {
      const value = evaluateInterpolation(interpolation, this.scope);
      const origins = value.origins.filter(isText);
      if (origins.length > 0) {
        // Joining JSON with other text drops its structure.
        const isJson = value.structure !== undefined && origins.every(({ json }) => json);
        const pasted = { interpolation, index, isJson };
        this.#addInjection({ origins, sink, pasted, ...this.#at(interpolation) });
      }
      return value;
    });
  }

  runAsCode(value: Value, site: Site, sink: string, mitigation?: string): void {
    const origins = value.origins.filter(isText);
    if (origins.length > 0) this.#addInjection({ origins, sink, mitigation, ...this.#at(site) });
  }

  /** `name` is undefined when it is not known. */
  setOutput(name: string | undefined, value: Value, site: Site): void {
    this.outputs.add(name?.toLowerCase(), addHop(value, site, this.#outputLabel(name ?? '*')));
  }

  /** For an action whose outputs are too many, or too variously named, to list. */
  setOutputsMatching(pattern: RegExp, value: Value, site: Site): void {
    this.#outputFamily = (name) => (pattern.test(name) ? addHop(value, site, this.#outputLabel(name)) : undefined);
  }

  output(name: string): Value | undefined {
    return this.outputs.find(name) ?? this.outputs.guess() ?? this.#outputFamily?.(name);
  }

  /** With `contained`, the value cannot end its own entry, whatever lines it holds. */
  exportVariable(name: Value, value: Value, site: Site, contained: boolean): void {
    const variable = isConstant(name) ? knownText(name) : undefined;
    const escaping = contained ? [] : value.origins.filter(({ multiline }) => multiline);
    const origins = [...name.origins, ...escaping].filter(isOutsider);
    if (origins.length > 0)
      this.#facts.environmentWrites.push({ ...this.#at(site), origins, file: 'GITHUB_ENV', variable });
    this.exported.add(variable?.toLowerCase(), addHop(value, site, `env.${variable ?? '*'}`));
  }

  /** `origins` can write a line that sets an output. The last value counts, so that replaces a safe one from before. */
  exposeOutputs(origins: readonly Origin[], site: Site, file: 'GITHUB_OUTPUT' | 'the log'): void {
    const outsiders = origins.filter(isOutsider);
    if (outsiders.length === 0 || !this.activation.privileged) return;
    const names = this.budget.spendOnEach(this.outputs.names());
    const variable = names.find((name) => !this.outputs.find(name)?.origins.some(isOutsider));
    if (variable !== undefined)
      this.#facts.environmentWrites.push({ ...this.#at(site), origins: outsiders, file, variable });
  }

  addToPath(value: Value, site: Site): void {
    const origins = value.origins.filter(isOutsider);
    if (origins.length === 0) return;
    this.#facts.environmentWrites.push({ ...this.#at(site), origins, file: 'GITHUB_PATH', variable: undefined });
  }

  checkOutFork(folder: string, site: Site, how: Pick<ForkCheckout, 'by' | 'origin' | 'obstacle'>): void {
    if (!this.activation.privileged) return;
    const arrival = { ...this.#at(site), ...how, executions: [] };
    this.#facts.forkCheckouts.push(arrival);
    this.workspace.add({ holds: 'fork code', folder, arrival });
  }

  /** With no folder, the artifact is saved as an archive. */
  downloadArtifact(folder: string | undefined, site: Site, by: string): void {
    if (this.activation.event !== 'workflow_run') return;
    const arrival: Arrival = { ...this.#at(site), by, executions: [] };
    this.#facts.artifactDownloads.push(arrival);
    if (folder === undefined) this.workspace.archive = arrival;
    else if (folder !== `/${HOLE}`) this.workspace.add({ holds: 'artifact', folder, arrival });
  }

  useFiles(use: FileUse, site: Site, by: string): void {
    this.workspace.use(use, { by, ...this.#at(site) });
  }

  reportLimit(at: Span, message: string): void {
    this.#facts.limitHits.push({ at, message });
  }

  #addInjection(injection: CodeInjection): void {
    this.#facts.injections.push(injection);
    this.budget.spend(UNITS_PER_INJECTION);
  }

  #outputLabel(name: string): string {
    return `steps.${this.step.id ?? '*'}.outputs.${name}`;
  }

  #at(site: Site) {
    return { site, step: this.step, activation: this.activation };
  }
}
