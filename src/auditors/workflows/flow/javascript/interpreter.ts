import { LimitError } from '../../../../core/errors.js';
import { ANY_KEY } from '../../../../syntax/expression.js';
import type { YamlScalar } from '../../../../syntax/yaml/tree.js';
import type { Site } from '../../model/scripts.js';
import type { StepRun } from '../step-run.js';
import {
  addHop,
  arrayValue,
  concat,
  constant,
  isConstant,
  knownText,
  lazyObject,
  objectValue,
  readMember,
  SAFE,
  serialise,
  tainted,
  union,
  type Value,
} from '../value.js';
import { callFunction } from './library.js';
import { inside, spelling, splitAt, statementsOf, type Token, tokensOf } from './tokens.js';

const DECLARES = new Set(['const', 'let', 'var']);
const CONTROLS = new Set([
  'if',
  'for',
  'while',
  'switch',
  'catch',
  'else',
  'try',
  'finally',
  'do',
  'await',
  'new',
  'async',
  '...',
  'throw',
]);
const TESTS = new Set(['==', '===', '!=', '!==', '<', '>', '<=', '>=', '!', '-', '*', '/', '%']);
const MAX_NESTING = 200;

/** Follows values through a script of actions/github-script, in the order of its text and with one scope for all. */
class Script {
  readonly #step: StepRun;
  readonly #code: YamlScalar;
  readonly #pasted: readonly Value[];
  readonly #variables = new Map<string, Value>();
  /** What the functions that are being read return, innermost last. */
  readonly #returns: Value[][] = [];
  #nesting = 0;

  constructor(step: StepRun, code: YamlScalar, pasted: readonly Value[]) {
    this.#step = step;
    this.#code = code;
    this.#pasted = pasted;
  }

  block(tokens: readonly Token[]): void {
    for (const statement of statementsOf(tokens)) this.#statement(statement);
  }

  #site(tokens: readonly Token[]): Site {
    return { scalar: this.#code, start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
  }

  #statement(tokens: readonly Token[]): void {
    let at = 0;
    for (let token = tokens[at]; token; token = tokens[++at]) {
      const before = spelling(tokens[at - 1]);
      if (spelling(token) === 'function') {
        while (at < tokens.length && spelling(tokens[at]) !== '{') at++;
        this.#functionBody(inside(tokens[at]));
      } else if (spelling(token) === '{' || (spelling(token) === '(' && CONTROLS.has(before) && before !== 'await'))
        this.block(inside(token));
      else if (!CONTROLS.has(spelling(token))) break;
    }
    const rest = tokens.slice(at);
    if (spelling(rest[0]) === 'return') this.#return(rest);
    else if (rest.length > 0) for (const part of splitAt(rest, ',')) this.#assignment(part);
  }

  #return(tokens: readonly Token[]): void {
    const value = this.#value(tokens.slice(1));
    const isString = knownText(this.#step.input('result-encoding')) === 'string';
    if (this.#returns.length > 0) this.#returns.at(-1)?.push(value);
    else
      this.#step.setOutput(
        'result',
        isString || isConstant(value) ? tainted(value.origins) : serialise(value),
        this.#site(tokens),
      );
  }

  #functionBody(tokens: readonly Token[]): Value {
    this.#returns.push([SAFE]);
    this.block(tokens);
    return union(this.#returns.pop() ?? []);
  }

  #assignment(tokens: readonly Token[]): void {
    const declares = DECLARES.has(spelling(tokens[0]));
    const [target, operator, ...rest] = declares ? tokens.slice(1) : tokens;
    const verb = spelling(operator);
    if (target && (verb === '=' || verb === '+=' || verb === 'of')) {
      const value = this.#value(rest);
      this.#bind(target, verb === 'of' ? readMember(value, ANY_KEY) : value, declares, this.#site(tokens));
    } else for (const side of splitAt(tokens, '=', '+=')) this.#value(side);
  }

  /** A plain assignment may be skipped, so the variable also keeps what it held. */
  #bind(target: Token, value: Value, replaces: boolean, site: Site): void {
    if (target.kind === 'word') {
      const earlier = replaces ? [] : [this.#variables.get(target.text) ?? SAFE];
      this.#variables.set(target.text, union([...earlier, addHop(value, site, target.text)]));
    }
    for (const element of splitAt(inside(target), ',')) {
      const [[key] = [], [alias = key] = []] = splitAt(element, ':');
      const part =
        spelling(target) === '('
          ? value
          : readMember(value, spelling(target) === '{' ? spelling(key).toLowerCase() : ANY_KEY);
      if (alias) this.#bind(alias, part, replaces, site);
    }
  }

  /** `element` is what a callback's parameter stands for. */
  #value(tokens: readonly Token[], element: Value = SAFE): Value {
    this.#step.budget.spend(tokens.length / 4);
    if (this.#nesting > MAX_NESTING)
      throw new LimitError(`A script in it is past the limit of ${MAX_NESTING} nested operations.`);
    this.#nesting++;
    const value = this.#operation(tokens, element);
    this.#nesting--;
    return value;
  }

  #operation(tokens: readonly Token[], element: Value): Value {
    const arrow = tokens.findIndex((token) => spelling(token) === '=>');
    const parameter = tokens[arrow - 1];
    if (parameter) {
      this.#bind(parameter, element, true, this.#site([parameter]));
      const body = tokens.slice(arrow + 1);
      return spelling(body[0]) === '{' ? this.#functionBody(inside(body[0])) : this.#value(body);
    }
    const operands = (...marks: string[]) => {
      const parts = splitAt(tokens, ...marks);
      return parts.length > 1 ? parts.map((part) => this.#value(part)) : undefined;
    };
    const chosen = operands('?')?.slice(1) ?? operands(':', '||', '??') ?? operands('&&')?.slice(-1);
    if (chosen) return union(chosen);
    const joined = operands('+');
    if (joined) return concat(joined, this.#site(tokens));
    return operands(...TESTS)
      ? SAFE
      : this.#chain(tokens.filter((token, index) => index > 1 || !CONTROLS.has(spelling(token))));
  }

  /** A value, and the members, indexes and calls that follow it. */
  #chain(tokens: readonly Token[]): Value {
    const [head] = tokens;
    if (!head) return SAFE;
    let name = head.kind === 'word' ? head.text : '';
    let receiver = SAFE;
    let value = this.#primary(head, this.#site(tokens));
    for (const [index, token] of tokens.entries()) {
      if (index === 0 || token.kind === 'mark') continue;
      if (spelling(token) === '(') {
        const parts = splitAt(inside(token), ',');
        const args = parts.map((part) => this.#value(part, readMember(receiver, ANY_KEY)));
        const pattern = parts[0]?.[0]?.kind === 'pattern' ? spelling(parts[0][0]) : undefined;
        value = callFunction({ name, receiver, args, pattern, site: this.#site([head, token]) }, this.#step);
        if (name.endsWith('.push')) this.#bind(head, arrayValue(args), false, this.#site([head, token]));
        name = '';
      } else if (spelling(token) === '{') this.#functionBody(inside(token));
      else {
        const key = token.kind === 'word' ? constant(token.text) : this.#value(inside(token));
        name += `.${knownText(key)}`;
        receiver = value;
        value =
          key.known === 'length' ? SAFE : readMember(value, isConstant(key) ? knownText(key).toLowerCase() : ANY_KEY);
      }
    }
    return value;
  }

  #primary(token: Token, site: Site): Value {
    switch (token.kind) {
      case 'hole':
        return this.#pasted[token.index] ?? SAFE;
      case 'string':
        return concat(
          token.pieces.map((piece) => (typeof piece === 'string' ? constant(piece) : this.#primary(piece, site))),
          site,
        );
      case 'word':
        return this.#variables.get(token.text) ?? this.#global(token.text, site);
      case 'group':
        return this.#literal(token);
      default:
        return { ...SAFE, field: token.kind };
    }
  }

  #literal(group: Token): Value {
    const parts = splitAt(inside(group), ',');
    if (spelling(group) === '(') return union(parts.map((part) => this.#value(part)));
    if (spelling(group) === '[') return arrayValue(parts.map((part) => this.#value(part)));
    const members = parts.map((part): [string, Value] => {
      const [key, colon, ...rest] = part;
      const name = key?.kind === 'string' ? knownText(this.#primary(key, this.#code)) : spelling(key);
      return [name.toLowerCase(), this.#value(spelling(colon) === ':' ? rest : part)];
    });
    return objectValue(new Map(members));
  }

  #global(name: string, site: Site): Value {
    const step = this.#step;
    if (name === 'context')
      return lazyObject(
        () => ['payload'],
        (key) => step.field(site, 'github', key === 'payload' ? 'event' : key),
      );
    if (name !== 'process') return SAFE;
    const env = lazyObject(
      () => [],
      (key) => step.processVariable(key.toUpperCase(), site),
    );
    return lazyObject(
      () => [],
      (key) => (key === 'env' ? env : SAFE),
    );
  }
}

/** A script with none of these hands nothing to later steps and runs nothing. */
const EFFECTS = /setOutput|exportVariable|addPath|return|eval|Function|exec|require|import|File|downloadArtifact/;
/** Nor, with none of these, can it come by anything unsafe that was not pasted in. */
const SOURCES = /\bpayload\b|\benv\b|\bcontext\.ref\b|\.(?:pulls|issues)\.(?:get|list)|listPullRequests|exportVariable/;

export function runGitHubScript(step: StepRun, code: YamlScalar, pasted: readonly Value[]): void {
  const mayHoldUnsafe =
    step.activation.privileged || step.workspace.holdsUnsafeFiles || pasted.some(({ origins }) => origins.length > 0);
  if ((mayHoldUnsafe || SOURCES.test(code.text)) && EFFECTS.test(code.text))
    new Script(step, code, pasted).block(tokensOf(code));
}
