import { findInterpolations } from '../../../syntax/expression.js';
import type { YamlScalar } from '../../../syntax/yaml/tree.js';
import type { Step } from '../model/definitions.js';
import type { Site } from '../model/scripts.js';
import { bind, type Bindings, contextOf, findIn, Written } from './bindings.js';
import type { Budget } from './budget.js';
import { evaluate, type Scope } from './evaluate.js';
import type { Arrival, CommandRun, Facts, ForkCheckout, Scene, StepVisit } from './facts.js';
import { serialised } from './json.js';
import { isOutsider, isText, readAt } from './origin.js';
import { constant, HOLE, isConstant, mapOrigins, memberOf, named, SAFE, textOf, type Value } from './value.js';
import { type FileUse, RUNNER_PATHS, type Workspace } from './workspace.js';

/** What a step is run among. */
export interface Surroundings {
  readonly facts: Facts;
  readonly budget: Budget;
  readonly workspace: Workspace;
  /** Every context but `env`. */
  readonly scope: Scope;
  /** Innermost first. */
  readonly environment: readonly Bindings[];
}

/** A step may set a variable in a way that the analysis cannot see, so one that is not found is not known to be empty. */
export function withEnvironment(scope: Scope, environment: readonly Bindings[], budget: Budget): Scope {
  let env: Value | undefined;
  return (context) => (context === 'env' ? (env ??= contextOf(environment, budget, () => SAFE)) : scope(context));
}

/** One visit to one step. The interpreters of scripts and actions tell it what happens, and it keeps the facts. */
export class StepRun implements StepVisit {
  readonly step: Step;
  scene: Scene;
  readonly budget: Budget;
  readonly workspace: Workspace;
  readonly scope: Scope;
  readonly ownEnvironment: Bindings;
  readonly inputs: Bindings;
  readonly outputs = new Written();
  readonly exported = new Written();
  readonly agentCommands: CommandRun[] = [];
  readonly #facts: Facts;
  readonly #environment: readonly Bindings[];
  #outputFamily: ((name: string) => Value | undefined) | undefined;

  constructor(step: Step, scene: Scene, { facts, budget, workspace, scope, environment }: Surroundings) {
    this.step = step;
    this.scene = scene;
    this.budget = budget;
    this.workspace = workspace;
    this.#facts = facts;
    this.ownEnvironment = bind(step.env, withEnvironment(scope, environment, budget), 'env.');
    this.#environment = [this.ownEnvironment, ...environment];
    this.scope = withEnvironment(scope, this.#environment, budget);
    this.inputs = bind(step.with, this.scope, step.uses?.kind === 'local' ? 'inputs.' : undefined);
  }

  input(name: string): Value | undefined {
    return findIn([this.inputs], name);
  }

  inputNames(): Iterable<string> {
    return this.inputs.names();
  }

  variable(name: string): Value | undefined {
    return findIn(this.#environment, name);
  }

  /** A field of a context that a script reads at `site` by other means than an expression. */
  field(site: Site, context: string, ...keys: string[]): Value {
    return mapOrigins(keys.reduce(memberOf, this.scope(context) ?? SAFE), (origin) => readAt(origin, site));
  }

  /** A variable as the step's process sees it. The runner sets one for each field of `github` and `runner`. */
  processVariable(name: string, site: Site): Value {
    const lower = name.toLowerCase();
    const [, context, key] = /^(github|runner)_(\w+)$/.exec(lower) ?? [];
    if (lower === 'home') return constant(RUNNER_PATHS.home);
    if (!context || !key) return this.variable(lower) ?? SAFE;
    return this.#environment.map((layer) => layer.find(lower)).find(Boolean) ?? this.field(site, context, key);
  }

  /** The text of the file that `GITHUB_EVENT_PATH` names. */
  eventFile(site: Site): Value {
    return serialised(this.field(site, 'github', 'event'));
  }

  /** The values of the expressions in `code`, each of which is pasted into it before it runs. */
  paste(code: YamlScalar, sink: string): Value[] {
    return findInterpolations(code).map((interpolation, index) => {
      const value = evaluate(interpolation, this.scope);
      const origins = value.origins.filter(isText);
      if (origins.length > 0) {
        this.#facts.injections.push({ ...this.#at(interpolation), origins, sink, pasted: { interpolation, index } });
      }
      return value;
    });
  }

  runAsCode(value: Value, site: Site, sink: string): void {
    const origins = value.origins.filter(isText);
    if (origins.length > 0) this.#facts.injections.push({ ...this.#at(site), origins, sink });
  }

  /** `name` is undefined when it is not known. */
  setOutput(name: string | undefined, value: Value, site: Site): void {
    this.outputs.add(name?.toLowerCase(), named(value, site, this.#outputLabel(name ?? '*')));
  }

  /** For an action whose outputs are too many, or too variously named, to list. */
  setOutputsMatching(pattern: RegExp, value: Value, site: Site): void {
    this.#outputFamily = (name) => (pattern.test(name) ? named(value, site, this.#outputLabel(name)) : undefined);
  }

  output(name: string): Value | undefined {
    return findIn([this.outputs], name) ?? this.#outputFamily?.(name);
  }

  /** With `contained`, the value cannot end its own entry, whatever lines it holds. */
  exportVariable(name: Value, value: Value, site: Site, contained: boolean): void {
    const variable = isConstant(name) ? textOf(name) : undefined;
    const escaping = contained ? [] : value.origins.filter(({ multiline }) => multiline);
    const origins = [...name.origins, ...escaping].filter(isOutsider);
    if (origins.length > 0)
      this.#facts.environmentWrites.push({ ...this.#at(site), origins, file: 'GITHUB_ENV', variable });
    this.exported.add(variable?.toLowerCase(), named(value, site, `env.${variable ?? '*'}`));
  }

  addToPath(value: Value, site: Site): void {
    const origins = value.origins.filter(isOutsider);
    if (origins.length === 0) return;
    this.#facts.environmentWrites.push({ ...this.#at(site), origins, file: 'GITHUB_PATH', variable: undefined });
  }

  checkOutFork(folder: string, site: Site, how: Pick<ForkCheckout, 'by' | 'origin' | 'obstacle'>): void {
    if (!this.scene.privileged) return;
    const arrival = { ...this.#at(site), ...how, executions: [] };
    this.#facts.forkCheckouts.push(arrival);
    this.workspace.add({ holds: 'fork code', folder, arrival });
  }

  /** With no folder, the artifact is saved as an archive. */
  downloadArtifact(folder: string | undefined, site: Site, by: string): void {
    if (this.scene.event !== 'workflow_run') return;
    const arrival: Arrival = { ...this.#at(site), by, executions: [] };
    this.#facts.artifactDownloads.push(arrival);
    if (folder === undefined) this.workspace.archive = arrival;
    else if (folder !== `/${HOLE}`) this.workspace.add({ holds: 'artifact', folder, arrival });
  }

  useFiles(use: FileUse, site: Site, by: string): void {
    this.workspace.use(use, { ...this.#at(site), by });
  }

  #outputLabel(name: string): string {
    return `steps.${this.step.id ?? '*'}.outputs.${name}`;
  }

  #at(site: Site): { site: Site; step: Step; scene: Scene } {
    return { site, step: this.step, scene: this.scene };
  }
}
