/**
 * GitHub's schemas for workflows and actions, in the form that a walk over our own tree needs.
 *
 * Only the data of @actions/workflow-parser is used, since its reader would parse every file a second time. The package
 * does not export the two files, and its own imports of them fail on plain Node, so they are imported by path.
 */
import type { FunctionSignature } from '../../../syntax/expression.js';

import actionSchema from '../../../../node_modules/@actions/workflow-parser/dist/action-v1.0.min.json' with { type: 'json' };
import workflowSchema from '../../../../node_modules/@actions/workflow-parser/dist/workflow-v1.0.min.json' with { type: 'json' };
import { getOrCreate } from '../../../core/collections.js';

interface MappingDefinition {
  readonly properties?: Readonly<Record<string, string | { readonly type: string; readonly required?: boolean }>>;
  readonly 'loose-value-type'?: string;
}

interface TypeDefinition {
  /** Contexts, and functions with their least and most arguments, as in `hashFiles(1,255)`. */
  readonly context?: readonly string[];
  readonly 'one-of'?: readonly string[];
  readonly 'allowed-values'?: readonly string[];
  readonly string?: { readonly constant?: string; readonly 'require-non-empty'?: boolean };
  readonly boolean?: object;
  readonly number?: object;
  readonly null?: object;
  readonly sequence?: { readonly 'item-type': string };
  readonly mapping?: MappingDefinition;
}

type Definitions = Readonly<Record<string, TypeDefinition>>;

/** One form that a map can take. A step has several: one with `run`, one with `uses`, and so on. */
export interface MapForm {
  /** The name of each key's type. */
  readonly keys: ReadonlyMap<string, string>;
  readonly required: readonly string[];
  /** The type of every other key's value, where the author chooses the names. */
  readonly otherKeys: string | undefined;
}

/** What an expression may name at some place, in lower case. With no contexts, no expression is allowed there. */
interface Availability {
  readonly contexts: ReadonlySet<string>;
  readonly functions: ReadonlyMap<string, FunctionSignature>;
}

/** All that may stand at one place in a file. */
export interface SchemaType extends Availability {
  readonly name: string;
  readonly text: 'any' | 'non-empty' | undefined;
  /** The words that are allowed where not every text is. */
  readonly words: readonly string[];
  readonly boolean: boolean;
  readonly number: boolean;
  readonly null: boolean;
  readonly items: string | undefined;
  readonly forms: readonly MapForm[];
  /** The type of something inside this one, which inherits what is available here. */
  inner(name: string): SchemaType;
}

const BUILT_IN: Definitions = {
  string: { string: {} },
  boolean: { boolean: {} },
  number: { number: {} },
  null: { null: {} },
  sequence: { sequence: { 'item-type': 'any' } },
  mapping: { mapping: { 'loose-value-type': 'any' } },
  any: { 'one-of': ['string', 'sequence', 'mapping'] },
};

function readAvailability(names: readonly string[], inherited?: Availability): Availability {
  if (inherited && names.length === 0) return inherited;
  const contexts = new Set(inherited?.contexts);
  const functions = new Map(inherited?.functions);
  for (const written of names) {
    const [name = '', least, most] = written.split(/[(,)]/);
    if (least === undefined) contexts.add(name);
    else
      functions.set(name.toLowerCase(), { name, minArgs: +least, maxArgs: most === 'MAX' ? Infinity : Number(most) });
  }
  return { contexts, functions };
}

function readForm({ properties = {}, 'loose-value-type': otherKeys }: MappingDefinition): MapForm {
  const entries = Object.entries(properties);
  return {
    keys: new Map(entries.map(([key, value]) => [key, typeof value === 'string' ? value : value.type])),
    required: entries.filter(([, value]) => typeof value !== 'string' && value.required).map(([key]) => key),
    otherKeys,
  };
}

function listAlternatives(definitions: Definitions, name: string): TypeDefinition[] {
  const definition = definitions[name] ?? BUILT_IN[name];
  if (!definition) throw new TypeError(`GitHub's schema has no type "${name}".`);
  return [definition, ...(definition['one-of'] ?? []).flatMap((other) => listAlternatives(definitions, other))];
}

function readType(definitions: Definitions, name: string, holder?: Availability): SchemaType {
  const all = listAlternatives(definitions, name);
  const available = readAvailability(
    all.flatMap(({ context }) => context ?? []),
    holder,
  );
  const text = all.find(({ string }) => string && string.constant === undefined)?.string;
  const innerTypes = new Map<string, SchemaType>();
  return {
    contexts: available.contexts,
    functions: available.functions,
    name,
    text: text && (text['require-non-empty'] ? 'non-empty' : 'any'),
    words: all.flatMap((one) => one['allowed-values'] ?? one.string?.constant ?? []),
    boolean: all.some((one) => one.boolean),
    number: all.some((one) => one.number),
    null: all.some((one) => one.null),
    items: all.find(({ sequence }) => sequence)?.sequence?.['item-type'],
    forms: all.flatMap(({ mapping }) => (mapping ? readForm(mapping) : [])),
    inner: (inner) =>
      innerTypes.get(inner) ?? getOrCreate(innerTypes, inner, () => readType(definitions, inner, available)),
  };
}

const WORKFLOW_TYPES: Definitions = {
  ...workflowSchema.definitions,
  // The schema's own list of event names gives `repository_dispatch` the name of another event.
  'on-string-strict': {
    'allowed-values': Object.keys(workflowSchema.definitions['on-mapping-strict'].mapping.properties),
  },
};

export const ROOT_TYPES = {
  workflow: readType(WORKFLOW_TYPES, 'workflow-root-strict'),
  action: readType(actionSchema.definitions, 'action-root-strict'),
};

/** Every context and special function that is available anywhere. */
export const AVAILABLE_SOMEWHERE = readAvailability([
  ...new Set(Object.values(WORKFLOW_TYPES).flatMap(({ context }) => context ?? [])),
]);
