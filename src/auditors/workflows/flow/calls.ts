import { yamlAt, yamlEntries, type YamlNode, yamlText } from '../../../syntax/yaml/tree.js';
import type { Definition, Unit } from '../model/definitions.js';
import { entryNamed } from '../model/inputs.js';
import type { Project } from '../model/project.js';
import { asText, type Bindings, findIn } from './bindings.js';
import type { Budget } from './budget.js';
import { isPlainlyTyped } from './contexts.js';
import { evaluateNode, type Scope } from './evaluate.js';
import type { Facts, JobVisit } from './facts.js';
import type { ActionResult } from './frame.js';
import type { Guards } from './guards.js';
import type { SharedCalls } from './shared-calls.js';
import { cleaned, isConstant, named, textOf, type Value } from './value.js';

/** GitHub allows ten levels of workflows and ten of composite actions. */
const MAX_CALL_DEPTH = 20;

/** What a call of a reusable workflow comes to. */
export interface CallResult {
  readonly visits: readonly JobVisit[];
  /** What has been passed once the call has succeeded. */
  readonly guards: Guards;
  readonly outputs: Value;
}

/** Where the analysis stands in the calls from one start. */
export interface Call {
  readonly project: Project;
  readonly facts: Facts;
  readonly budget: Budget;
  readonly sharedWorkflows: SharedCalls<CallResult>;
  readonly sharedActions: SharedCalls<ActionResult>;
  /** Equal for starts whose contexts are alike. */
  readonly startKey: string;
  /** The definitions that are being run, outermost first. */
  readonly stack: readonly Definition[];
}

/** The local workflow or action that a job or a step calls, if the call can be followed. */
export function calleeOf({ uses }: Unit, { project, facts, stack }: Call): Definition | undefined {
  const callee = uses && project.callees.get(uses);
  if (!callee) return undefined;
  const isCyclic = stack.includes(callee);
  if (!isCyclic && stack.length <= MAX_CALL_DEPTH) return callee;
  const message = isCyclic
    ? 'This call closes a cycle. The analysis has a limit of one round, so it was not followed.'
    : `This call is past the limit of ${MAX_CALL_DEPTH} nested calls, so it was not followed.`;
  facts.gaps.push({ at: uses.at, message });
  return undefined;
}

/** The `inputs:` or `outputs:` that a definition declares to its callers. */
export function interfaceOf(definition: Definition, part: 'inputs' | 'outputs'): YamlNode | undefined {
  return definition.kind === 'action'
    ? yamlAt(definition.root, part)
    : yamlAt(definition.root, 'on', 'workflow_call', part);
}

function withType(value: Value, declaration: YamlNode): Value {
  if (!isPlainlyTyped(declaration)) return value;
  if (!isConstant(value)) return { ...cleaned(value), whenTrue: value.whenTrue, whenFalse: value.whenFalse };
  const isBoolean = yamlText(yamlAt(declaration, 'type')) === 'boolean';
  return { ...value, origins: [], known: isBoolean ? textOf(value) === 'true' : Number(value.known) };
}

/** The callee's inputs: what the caller gives, else the defaults. */
export function inputsOf(callee: Definition, given: Bindings, scope: Scope): Bindings {
  const declarations = interfaceOf(callee, 'inputs');
  return {
    names: () => yamlEntries(declarations).map(({ name }) => name.toLowerCase()),
    find(name) {
      const declared = entryNamed(declarations, name);
      const fallback = yamlAt(declared?.value, 'default');
      const value =
        findIn([given], name) ?? (fallback && asText(named(evaluateNode(fallback, scope), fallback, `inputs.${name}`)));
      return value && declared ? withType(value, declared.value) : value;
    },
  };
}

/** The callee's outputs, by name in lower case. */
export function outputsOf(callee: Definition, scope: Scope): Map<string, Value> {
  const outputs = yamlEntries(interfaceOf(callee, 'outputs')).flatMap(({ name, key, value }): [string, Value][] => {
    const node = yamlAt(value, 'value');
    return node ? [[name.toLowerCase(), named(evaluateNode(node, scope), key, `outputs.${name}`)]] : [];
  });
  return new Map(outputs);
}

/** `scope` with some contexts replaced. */
export function extend(scope: Scope, contexts: Readonly<Record<string, Value>>): Scope {
  return (context) => (Object.hasOwn(contexts, context) ? contexts[context] : scope(context));
}
