/** The variables and arguments of one shell process, and the tests that validate them. */
import type { ShellNode } from '../../../../syntax/shell/tree.js';
import type { Site } from '../../model/scripts.js';
import type { Chunk } from '../command-files.js';
import type { StepRun } from '../step-run.js';
import { isHarmlessPattern, isText, isValidatingPattern } from '../taint.js';
import { addHop, isConstant, knownText, possibleTexts, SAFE, sanitise, tainted, union, type Value } from '../value.js';
import type { ResolvedWord } from './effects.js';

export type Block = readonly ShellNode[];

type Choice = Extract<ShellNode, { kind: 'choice' }>;

const LEAVES = new Set(['exit', 'return', 'continue', 'break', 'throw']);
const PRINTS = new Set(['echo', 'printf', 'true', ':']);

function endsByLeaving(branch: Block): boolean {
  const last = branch.at(-1);
  if (last?.kind === 'choice') return last.branches.every(endsByLeaving);
  return last?.kind === 'command' && LEAVES.has(last.words[0]?.text ?? '');
}

/** Whether the branch leaves no trace that a later command could act on. */
function onlyLogs(branch: Block): boolean {
  return branch.every(
    (node) =>
      node.kind === 'command' &&
      PRINTS.has(node.words[0]?.text ?? '') &&
      node.redirects.every(({ word }) => word.text === '2'),
  );
}

function findWholeVariable({ word: { parts } }: ResolvedWord): string | undefined {
  const [part] = parts;
  return part?.kind === 'variable' && parts.length === 1 && !part.edited ? part.name : undefined;
}

export class Variables {
  readonly #step: StepRun;
  readonly #inherited: (name: string, site: Site) => Value;
  /** The variable that each unsafe value was last read from. */
  readonly #names = new WeakMap<Value, string>();
  #own = new Map<string, Value>();
  /** Other branches start from `#own` too, so it is copied before it is changed. Most branches set nothing. */
  #isOwnShared = false;
  #arguments: readonly Value[] = [];
  /** The variable that `getopts` fills. */
  #optionName: string | undefined;
  /** What the latest command validated, and the value that it had before. */
  #validated: { readonly name: string; readonly value: Value } | undefined;
  /** The unsafe variable that the latest command tested with `-n` or `-z`. */
  #testedForText: { readonly name: string; readonly isEmptyOnFailure: boolean } | undefined;

  /** `inherited` gives the environment that the process starts with. */
  constructor(step: StepRun, inherited: (name: string, site: Site) => Value) {
    this.#step = step;
    this.#inherited = inherited;
  }

  get arguments(): readonly Value[] {
    return this.#arguments;
  }

  get(name: string, site: Site): Value {
    if (name === '@' || name === '*') return union([SAFE, ...this.#arguments]);
    const value = /^[1-9]$/.test(name)
      ? (this.#arguments[Number(name) - 1] ?? SAFE)
      : (this.#own.get(name) ?? this.#inherited(name, site));
    if (value.origins.length > 0) this.#names.set(value, name);
    return value;
  }

  /** A branch of `case` also assigns its patterns to its subject, which shows the option that the branch handles. */
  assign(name: string, value: Value, site: Site): void {
    if (name === '1') this.#arguments = [value, ...this.#argumentsAfter(possibleTexts(value))];
    else this.#set(name, addHop(value, site, name.startsWith('$') ? name : `$${name}`));
    if (name !== this.#optionName) return;
    const options = possibleTexts(value).map((letter) => `-${letter}`);
    this.#set('OPTARG', this.#argumentsAfter(options)[0] ?? SAFE);
  }

  shift(count: number): void {
    this.#arguments = this.#arguments.slice(count);
  }

  readOptionsInto(name: string): void {
    this.#optionName = name;
  }

  /** Called before each command, since a branch depends only on the last one. */
  forgetTest(): void {
    this.#validated = undefined;
    this.forgetTestForText();
  }

  /** Called where a status may be another's than the latest test's, so that it shows no variable to be empty. */
  forgetTestForText(): void {
    this.#testedForText = undefined;
  }

  /** After `[ -n subject ]` or `[ -z subject ]`. */
  testedForText(subject: ResolvedWord, operator: '-n' | '-z'): void {
    const name = findWholeVariable(subject);
    if (name !== undefined && subject.value.origins.length > 0)
      this.#testedForText = { name, isEmptyOnFailure: operator === '-n' };
  }

  /** After `[[ subject =~ pattern ]]`. */
  matched(subject: ResolvedWord, pattern: string): void {
    const [name, { value }] = [findWholeVariable(subject), subject];
    this.#set('BASH_REMATCH', isHarmlessPattern(pattern) ? sanitise(value) : tainted(value.origins));
    if (name !== undefined && isValidatingPattern(pattern)) this.#validate(name, value, sanitise(value));
  }

  /** After grep has found a harmless line in `value`. That says nothing of its other lines, if it can have any. */
  matchedLine(value: Value): void {
    const name = this.#names.get(value);
    const left = value.origins.filter((origin) => origin.multiline || !isText(origin));
    if (name !== undefined) this.#validate(name, value, tainted(left));
  }

  withArguments<Result>(values: readonly Value[], run: () => Result): Result {
    const outer = this.#arguments;
    this.#arguments = values;
    const result = run();
    this.#arguments = outer;
    return result;
  }

  /**
   * Runs each branch from the same state. Afterwards a variable holds what any branch that goes on left in it.
   * A script is taken to reject a value that fails validation, unless the branch for that failure does nothing but log.
   */
  inBranches({ branches, onFailure }: Choice, site: Site, run: (branch: Block) => Chunk[]): Chunk[] {
    const before = this.#own;
    const given = this.#arguments;
    const validated = this.#validated;
    const tested = this.#testedForText;
    const onSuccess = onFailure === undefined ? undefined : onFailure === 0 ? branches.length - 1 : 0;
    const ends: { own: Map<string, Value>; args: readonly Value[] }[] = [];
    const results: Chunk[] = [];
    const allLeave = branches.every(endsByLeaving);
    branches.forEach((branch, index) => {
      this.#step.budget.spend((before.size + given.length) / 10);
      this.#own = before;
      this.#isOwnShared = true;
      this.#arguments = given;
      if (validated && index === onFailure && onlyLogs(branch)) this.#set(validated.name, validated.value);
      if (tested && index === (tested.isEmptyOnFailure ? onFailure : onSuccess)) this.#set(tested.name, SAFE);
      run(branch).forEach((chunk) => results.push(chunk));
      if (allLeave || !endsByLeaving(branch)) ends.push({ own: this.#own, args: this.#arguments });
    });
    this.#own = before;
    this.#isOwnShared = true;
    const names = new Set<string>();
    for (const { own } of ends)
      if (own !== before) own.forEach((value, name) => value === before.get(name) || names.add(name));
    for (const name of names) {
      this.#step.budget.spend(ends.length / 10);
      this.#write(name, union(ends.map(({ own }) => own.get(name) ?? this.#inherited(name, site))));
    }
    this.#arguments = given.map((_, index) => union(ends.map(({ args }) => args[index] ?? SAFE)));
    this.forgetTest();
    return results;
  }

  #set(name: string, value: Value): void {
    if (/^[1-9]$/.test(name))
      this.#arguments = this.#arguments.map((old, at) => (at + 1 === Number(name) ? value : old));
    else this.#write(name, value);
  }

  #write(name: string, value: Value): void {
    if (this.#isOwnShared) this.#own = new Map(this.#own);
    this.#isOwnShared = false;
    this.#own.set(name, value);
  }

  #validate(name: string, value: Value, safe: Value): void {
    this.#validated = { name, value };
    this.#set(name, safe);
  }

  /** A loop over the options is run only once, so this finds what it would have left when it came to one of `options`. */
  #argumentsAfter(options: readonly string[]): readonly Value[] {
    const at = this.#arguments.findIndex((value) => options.includes(knownText(value)));
    const [first] = this.#arguments;
    if (at >= 0) return this.#arguments.slice(at + 1);
    return first && isConstant(first) ? [] : this.#arguments.slice(1);
  }
}
