// What start-up code says of its servers and tools. The catalog is read from this once that code has run.

import { getOrCreate } from '../../../core/collections.js';
import type { Span } from '../../../core/source-file.js';
import { findField, findOption, knownString } from '../domain/choice.js';
import {
  type Arguments,
  type Closure,
  type External,
  force,
  listChain,
  type Single,
  UNKNOWN,
  type Value,
} from '../domain/values.js';
import { Evaluator } from '../evaluate/evaluator.js';
import type { Expression } from '../ir/nodes.js';
import { spanKey } from '../model.js';
import { findPlace } from './reader.js';

/** One of the places at which start-up code declares a tool, with what it says there. */
export interface Written {
  /** `registered` with an SDK, `listed` as the protocol has it, or `defined` in a form of the project's own. */
  readonly form: 'registered' | 'listed' | 'defined';
  readonly name: string;
  readonly nameAt: Span | undefined;
  readonly at: Span;
  readonly readOnly: boolean;
  /** The function that is called, and its arguments; or else the object. */
  readonly callee: string;
  readonly args: Arguments;
  readonly object?: Single | undefined;
  readonly closure?: Closure | undefined;
}

/** All the declarations of one tool. */
export type Declarations = [Written, ...Written[]];

/** A place where start-up code makes a server, registers a tool with it, or builds an entry of a list of tools. */
export interface Site {
  readonly at: Span;
  readonly shows: 'server' | 'dispatcher' | 'tools' | 'unknown tools' | 'entry' | 'unknown entry';
  /** The tool's name is built from parts, of which some are not known. */
  readonly isSure?: boolean;
}

const MAX_DECLARATIONS = 8;
/** A struct of Go that declares a tool or a schema. */
const DECLARING_STRUCT = /(?:\/mcp|mcp-go\/server|jsonschema)\.(?:NewTool\w*|\w*Tool(?:Annotations?)?|\w*Schema)\(\)$/;
const PREFIX = /^[\w-]{1,64}$/;

const siteKey = (at: Span): string => `${spanKey(at)} ${at.end}`;

/** `server` in `server.tool(…)`. */
function findRootName(expression: Expression): string | undefined {
  if (expression.kind === 'call') return findRootName(expression.callee);
  return expression.kind === 'member' && expression.object.kind === 'name' ? expression.object.name : undefined;
}

export class DeclarationLog {
  /** By the tool's name and the place of that. */
  readonly tools = new Map<string, Declarations>();
  readonly instructions = new Map<string, { readonly value: Value; readonly at: Span }>();
  /** The replies to `tools/list`. One that was not seen whole has no names. */
  readonly listings: { readonly at: Span; readonly names: readonly string[] | undefined }[] = [];
  /** The fields that were assigned to a library's struct after it was made, by the arguments that made it. */
  readonly #assignments = new WeakMap<Arguments, Map<string, Value>>();
  readonly #sites = new Map<string, Site>();
  /** The runs in which each chain of calls, or the end of one, registered a known tool. */
  readonly #resolved = new Map<string, Set<object>>();
  readonly #unresolved: (Site & { readonly chain: string; readonly run: object })[] = [];
  readonly #prefixes = new Map<Value, string>();
  readonly #lastKeys = new Map<string, string>();
  readonly #byObject = new Map<Value, Written>();

  write(written: Written): Declarations {
    const { name, nameAt, object, args } = written;
    // A name that is a record's key has no place, so the description tells two projects' tools apart.
    const place =
      nameAt ?? findPlace(object ? findField(object, /^description$/i) : findOption(args, /^description$/i));
    const key = place ? `${name} ${spanKey(place)}` : (this.#lastKeys.get(name) ?? name);
    this.#lastKeys.set(name, key);
    const all = getOrCreate(this.tools, key, (): Declarations => [written]);
    const isRepeat = all.some(({ at, form }) => form === written.form && spanKey(at) === spanKey(written.at));
    if (!isRepeat && all.length < MAX_DECLARATIONS) all.push(written);
    if (object) this.#byObject.set(object, written);
    return all;
  }

  /** The objects are a reply to `tools/list` as they stand, whatever else they hold. */
  noteListing(objects: readonly Value[], at: Span): void {
    const known = objects.flatMap((object) => this.#byObject.get(object) ?? []);
    for (const written of known) this.write({ ...written, form: 'listed' });
    this.listings.push({ at, names: known.length === objects.length ? known.map(({ name }) => name) : undefined });
  }

  noteSite(at: Span, shows: Site['shows']): void {
    this.#sites.set(siteKey(at), { at, shows });
  }

  /** The present run registers a tool, or builds an entry of the list of tools. */
  noteDeclaration({ run }: Evaluator, site: Site): void {
    const { at, shows } = site;
    const isKnown = !shows.startsWith('unknown');
    const calls = run.stack.flatMap((frame) => (frame.site.node ? frame.site.at : []));
    if (isKnown) this.noteSite(at, shows);
    let chain = '';
    for (const call of [at, ...calls.toReversed()]) {
      chain += `${siteKey(call)}\n`;
      if (isKnown) getOrCreate(this.#resolved, chain, () => new Set()).add(run);
    }
    if (!isKnown) this.#unresolved.push({ ...site, chain, run });
  }

  /**
   * Functions are also tried with unknown arguments, so a declaration that showed no tool is excused if the same calls
   * showed one in another run.
   */
  listSites(): Site[] {
    const doubtful = this.#unresolved.filter(
      ({ chain, run, isSure }) => isSure === true || (this.#resolved.get(chain)?.has(run) ?? true),
    );
    return [...this.#sites.values(), ...doubtful];
  }

  noteInstructions(value: Value | undefined, at: Span): void {
    if (value) getOrCreate(this.instructions, spanKey(at), () => ({ value, at }));
  }

  /** FastMCP's `mount`, which takes a server and a prefix for its tools, in either order. */
  noteMount({ values, named }: Arguments): void {
    const prefix = [named.get('namespace'), named.get('prefix'), ...values].map(knownString).find((text) => text);
    const server = named.get('server') ?? values.find(({ kind }) => kind !== 'constant');
    if (server && prefix && PREFIX.test(prefix)) this.#prefixes.set(server, prefix);
  }

  /** The prefix of the mounted server whose decorator a function has. */
  findPrefix({ ir, scope }: Closure): string | undefined {
    if (this.#prefixes.size === 0) return undefined;
    const cells = (ir.decorators ?? []).flatMap((decorator) => scope.find(findRootName(decorator) ?? '') ?? []);
    return cells.map((cell) => this.#prefixes.get(force(cell))).find((prefix) => prefix);
  }

  noteAssignment(owner: External, name: string, value: Value): void {
    const chain = listChain(owner);
    const depth = chain.findIndex(({ args }) => args);
    const { args, path = '' } = chain[depth] ?? {};
    // A change deeper within a field makes all of that field unknown.
    const [field, assigned] = depth > 0 ? [chain[depth - 1]?.name ?? '', UNKNOWN] : [name, value];
    if (args && DECLARING_STRUCT.test(path)) getOrCreate(this.#assignments, args, () => new Map()).set(field, assigned);
  }

  /** The fields of a library's struct or the named arguments of its constructor, with what was assigned later. */
  listFields({ args }: External): ReadonlyMap<string, Value> {
    return new Map([...(args?.named ?? []), ...((args && this.#assignments.get(args)) ?? [])]);
  }

  /** A field of a struct that declares a tool or a schema, so that code which adds to one can be followed. */
  readField({ name, parent }: External): Value | undefined {
    if (!parent?.args || !DECLARING_STRUCT.test(parent.path)) return undefined;
    return name === 'Name' && parent.name.startsWith('NewTool')
      ? parent.args.values[0]
      : this.listFields(parent).get(name);
  }
}
