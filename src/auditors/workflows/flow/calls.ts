/** What the calls of local actions and of reusable workflows share: their state, inputs and outputs. */
import { type DocumentNode, entriesAt, nodeAt, textAt } from '../../../syntax/document.js';
import { type Definition, entryNamed, type JobOrStep, type Step } from '../model/definitions.js';
import type { WorkflowProject } from '../model/project.js';
import type { Budget, SharedCalls } from './budget.js';
import { isPlainlyTyped } from './contexts.js';
import { type ContextScope, evaluateNode } from './expressions.js';
import type { Activation, JobVisit, StepVisit, WorkflowFacts } from './facts.js';
import { asText, type Bindings, findIn, type WrittenValues } from './step-run.js';
import type { Guards } from './taint.js';
import { addHop, isConstant, knownText, sanitise, type Value } from './value.js';
import type { JobWorkspace } from './workspace.js';

/** What lasts from one step of a job to the next, inside composite actions too. */
export interface Runner {
  readonly workspace: JobWorkspace;
  /** Replaced rather than changed, since earlier steps are evaluated on demand and must not see later writes. */
  exported: WrittenValues;
  /** The `env:` of the job and of the workflow. */
  readonly base: readonly Bindings[];
  readonly visits: StepVisit[];
}

/** Where one list of steps runs: a job's, or a composite action's. */
export interface StepsFrame {
  readonly call: CallState;
  readonly runner: Runner;
  readonly activation: Activation;
  readonly scope: ContextScope;
  /** The `env:` of the steps that called this action, innermost first. */
  readonly inherited: readonly Bindings[];
}

/** Gives the `steps` context, and the guards that have been passed once every step has succeeded. */
export type RunSteps = (steps: readonly Step[], frame: StepsFrame) => { steps: Value; guards: Guards };

/** The result of calling a composite action. */
export interface ActionResult {
  readonly guards: Guards;
  readonly runner: Runner;
  readonly outputs: ReadonlyMap<string, Value>;
}

/** The result of calling a reusable workflow. */
export interface CallResult {
  readonly visits: readonly JobVisit[];
  /** The guards that have been passed once the call has succeeded. */
  readonly guards: Guards;
  readonly outputs: Value;
}

/** The state of the analysis inside a chain of calls. */
export interface CallState {
  readonly project: WorkflowProject;
  readonly facts: WorkflowFacts;
  readonly budget: Budget;
  readonly sharedWorkflows: SharedCalls<CallResult>;
  readonly sharedActions: SharedCalls<ActionResult>;
  /** Equal for starts whose contexts are alike. */
  readonly startKey: string;
  /** The definitions that are being run, outermost first. */
  readonly stack: readonly Definition[];
}

/** GitHub allows ten levels of workflows and ten of composite actions. */
const MAX_CALL_DEPTH = 20;

/** The local workflow or action that a job or a step calls, if the call can be followed. */
export function findCallee({ uses }: JobOrStep, { project, facts, stack }: CallState): Definition | undefined {
  const callee = uses && project.callees.get(uses);
  if (!callee) return undefined;
  const isCyclic = stack.includes(callee);
  if (!isCyclic && stack.length <= MAX_CALL_DEPTH) return callee;
  const message = isCyclic
    ? 'This call closes a cycle. The analysis has a limit of one round, so it was not followed.'
    : `This call is past the limit of ${MAX_CALL_DEPTH} nested calls, so it was not followed.`;
  facts.limitHits.push({ at: uses.at, message });
  return undefined;
}

/** The `inputs:` or `outputs:` that a definition declares to its callers. */
export function findDeclarations(definition: Definition, part: 'inputs' | 'outputs'): DocumentNode | undefined {
  return definition.kind === 'action'
    ? nodeAt(definition.root, part)
    : nodeAt(definition.root, 'on', 'workflow_call', part);
}

function withType(value: Value, declaration: DocumentNode): Value {
  if (!isPlainlyTyped(declaration)) return value;
  if (!isConstant(value)) return { ...sanitise(value), whenTrue: value.whenTrue, whenFalse: value.whenFalse };
  const isBoolean = textAt(declaration, 'type') === 'boolean';
  return { ...value, origins: [], known: isBoolean ? knownText(value) === 'true' : Number(value.known) };
}

/** The callee's inputs: what the caller gives, else the defaults. */
export function bindInputs(callee: Definition, given: Bindings, scope: ContextScope): Bindings {
  const declarations = findDeclarations(callee, 'inputs');
  return {
    names: () => entriesAt(declarations).map(({ name }) => name.toLowerCase()),
    find(name) {
      const declared = entryNamed(declarations, name);
      const fallback = nodeAt(declared?.value, 'default');
      const value =
        findIn([given], name) ??
        (fallback && asText(addHop(evaluateNode(fallback, scope), fallback, `inputs.${name}`)));
      return value && declared ? withType(value, declared.value) : value;
    },
  };
}

/** The callee's outputs, by name in lower case. */
export function evaluateOutputs(callee: Definition, scope: ContextScope): Map<string, Value> {
  const outputs = entriesAt(findDeclarations(callee, 'outputs')).flatMap(({ name, key, value }): [string, Value][] => {
    const node = nodeAt(value, 'value');
    return node ? [[name.toLowerCase(), addHop(evaluateNode(node, scope), key, `outputs.${name}`)]] : [];
  });
  return new Map(outputs);
}

/** `scope` with some contexts replaced. */
export function extendScope(scope: ContextScope, contexts: Readonly<Record<string, Value>>): ContextScope {
  return (context) => (Object.hasOwn(contexts, context) ? contexts[context] : scope(context));
}
