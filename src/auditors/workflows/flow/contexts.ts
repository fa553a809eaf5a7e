import { getOrCreate } from '../../../core/collections.js';
import { yamlAt, yamlEntries, type YamlNode, yamlScalars, yamlText } from '../../../syntax/yaml/tree.js';
import { FORK_EVENTS, PRIVILEGED_EVENTS, TRIAGE_ACTIVITIES } from '../data/events.js';
import type { Trigger } from '../model/definitions.js';
import type { Scope } from './evaluate.js';
import type { Scene } from './facts.js';
import { Guard, OPEN } from './guards.js';
import { newOrigin, type Origin } from './origin.js';
import { ANY_EVENT, payloadOf } from './payload.js';
import {
  allOrigins,
  carrying,
  constant,
  HOLE,
  lookup,
  memberOf,
  NULL,
  objectOf,
  SAFE,
  structureOf,
  union,
  type Value,
} from './value.js';
import { RUNNER_PATHS } from './workspace.js';

/** One way for a workflow or an action to start. */
export interface Start {
  readonly scene: Scene;
  /** The contexts that stay the same through the run, and the `inputs` that it starts with. */
  readonly scope: Scope;
  /** Equal for starts whose contexts are alike. */
  readonly key: string;
}

type RefKind = 'heads' | 'tags' | 'pull';

const PLAIN_TYPES = new Set(['boolean', 'number', 'choice', 'environment']);

/** Whether GitHub limits the input to values that cannot be code. */
export function isPlainlyTyped(declaration: YamlNode): boolean {
  return PLAIN_TYPES.has(yamlText(yamlAt(declaration, 'type')) ?? '');
}

function declaredInputs(declarations: YamlNode | undefined, kind: 'writer' | 'unknown'): Value {
  const inputs = yamlEntries(declarations).map(({ name, value }): [string, Value] => [
    name.toLowerCase(),
    isPlainlyTyped(value) ? SAFE : carrying([newOrigin(kind, `inputs.${name}`)]),
  ]);
  return objectOf(new Map(inputs));
}

/** An object with some known members. Any other is safe. */
function contextWith(name: string, members: Readonly<Record<string, Value>>): Value {
  const known = new Map(Object.entries(members));
  const value = lookup(
    () => known.keys(),
    (key) => known.get(key) ?? { ...SAFE, field: `${name}.${key}` },
  );
  return { ...value, field: name };
}

function overlaid(base: Value, members: ReadonlyMap<string, Value>): Value {
  const member = (key: string) => members.get(key) ?? memberOf(base, key);
  return { ...base, structure: structureOf(member, () => allOrigins(base)) };
}

/** A push is followed once for branches and once for tags, since release workflows tell the two apart. */
function refKindsOf({ event, settings }: Trigger): (RefKind | undefined)[] {
  if (event === 'release') return ['tags'];
  if (FORK_EVENTS.has(event)) return ['pull'];
  if (event !== 'push') return [event === 'schedule' || PRIVILEGED_EVENTS.has(event) ? 'heads' : undefined];
  const filters = (name: string) => yamlAt(settings, name) ?? yamlAt(settings, `${name}-ignore`);
  if (!filters('branches') === !filters('tags')) return ['heads', 'tags'];
  return [filters('tags') ? 'tags' : 'heads'];
}

function githubContext(event: string, payload: Value, refKind: RefKind | undefined): Value {
  const renamed = (name: string, ...keys: string[]): Value => {
    const value = keys.reduce(memberOf, payload);
    return {
      known: value.known ?? '',
      field: value.field,
      origins: value.origins.map((origin): Origin => ({ ...origin, name })),
    };
  };
  const ref = (name: string, known: string): Value => ({
    known,
    origins: refKind === 'pull' ? [] : [newOrigin('writer', `github.${name}`)],
  });
  return contextWith('github', {
    event: payload,
    event_name: event === ANY_EVENT ? SAFE : constant(event),
    head_ref: renamed('github.head_ref', 'pull_request', 'head', 'ref'),
    base_ref: renamed('github.base_ref', 'pull_request', 'base', 'ref'),
    ref: ref('ref', refKind ? `refs/${refKind}/${HOLE}` : HOLE),
    ref_name: ref('ref_name', HOLE),
    ref_type: refKind ? constant(refKind === 'tags' ? 'tag' : 'branch') : SAFE,
    workspace: constant(RUNNER_PATHS.workspace),
    action_path: constant(RUNNER_PATHS.action),
    event_path: constant(RUNNER_PATHS.event),
    env: constant(RUNNER_PATHS.env),
    output: constant(RUNNER_PATHS.output),
    path: constant(RUNNER_PATHS.path),
  });
}

/** Makes the starts of one repository. They share their payloads, whose fields are worked out once. */
export class Starts {
  readonly #payloads = new Map<string, Value>();
  readonly #fixed = new Map([
    ['runner', contextWith('runner', { temp: constant(RUNNER_PATHS.temp) })],
    ['secrets', contextWith('secrets', {})],
    ['vars', contextWith('vars', {})],
  ]);

  of(trigger: Trigger): Start[] {
    const { event, settings } = trigger;
    const types = yamlScalars(yamlAt(settings, 'types')).map(({ text }) => text);
    const isTriaged = types.length > 0 && types.every((type) => TRIAGE_ACTIVITIES.has(type));
    const branches = event === 'workflow_run' ? yamlScalars(yamlAt(settings, 'branches')) : [];
    const isBranchNamed = branches.length > 0 && branches.every(({ text }) => /^[\w./-]+$/.test(text));
    const guards = isTriaged ? [Guard.triaged] : isBranchNamed ? [Guard.namedBranch] : OPEN;
    const scene = { trigger, event, privileged: PRIVILEGED_EVENTS.has(event), guards };
    const inputs = event === 'workflow_dispatch' ? declaredInputs(yamlAt(settings, 'inputs'), 'writer') : NULL;
    const members = new Map([['inputs', inputs]]);
    if (types.length > 0) members.set('action', { ...union(types.map(constant)), field: 'github.event.action' });
    const payload = overlaid(this.#payload(event), members);
    return refKindsOf(trigger).map((kind) => ({
      scene,
      scope: this.#scope(githubContext(event, payload, kind), inputs),
      key: JSON.stringify([event, kind, types, allOrigins(inputs).map(({ name }) => name)]),
    }));
  }

  /** For what nothing here calls. `declarations` is its `inputs:` map. */
  uncalled(declarations: YamlNode | undefined): Start {
    const github = githubContext(ANY_EVENT, this.#payload(ANY_EVENT), undefined);
    const scene = { trigger: undefined, event: ANY_EVENT, privileged: false, guards: OPEN };
    return { scene, scope: this.#scope(github, declaredInputs(declarations, 'unknown')), key: ANY_EVENT };
  }

  #payload(event: string): Value {
    return getOrCreate(this.#payloads, event, () => payloadOf(event));
  }

  #scope(github: Value, inputs: Value): Scope {
    return (context) => (context === 'github' ? github : context === 'inputs' ? inputs : this.#fixed.get(context));
  }
}
