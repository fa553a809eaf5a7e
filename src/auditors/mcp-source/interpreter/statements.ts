import type { Arm, Expression, Statement } from '../form/form.js';
import { bind } from './binding.js';
import { oneOf } from './choice.js';
import { evaluate } from './expressions.js';
import { join, type Path } from './facts.js';
import type { Branch, Exit, Machine } from './machine.js';
import { itemsOf } from './members.js';
import type { Scope } from './scope.js';
import { type Split, split } from './truth.js';
import { NOTHING, UNKNOWN, type Value } from './values.js';

/** For a list of plain values, such as a denylist. */
const MAX_ROUNDS = 24;
const MAX_FRUITLESS_STEPS = 1500;

interface Decision extends Split {
  readonly value: Value;
  /** No input has a say in which way it goes. */
  readonly unsteered: boolean;
}

export function decide(machine: Machine, scope: Scope, test: Expression): Decision {
  const { run } = machine;
  const reads = run.inputReads;
  const value = evaluate(machine, scope, test);
  const { yes, no } = split(machine, value);
  const teaches = [yes, no].some(
    (facts) => facts && (facts.guards !== run.facts.guards || facts.tool !== run.facts.tool),
  );
  return { value, yes, no, unsteered: reads === run.inputReads && !teaches };
}

const nested = (scope: Scope): Scope => (scope.unit.language.hasBlockScope ? scope.child() : scope);

function executeIf(machine: Machine, scope: Scope, arms: readonly Arm[]): void {
  const { run } = machine;
  const outer = run.unsteered;
  const mark = run.conditions.length;
  const branches: Branch[] = [];
  const tests: Expression[] = [];
  let unsteered = true;
  let leaves = false as boolean;
  for (const { test, body } of arms.at(-1)?.test ? [...arms, { test: undefined, body: [] }] : arms) {
    const decision = test && decide(machine, scope, test);
    if (!machine.isAlive) return;
    if (test) tests.push(test);
    unsteered &&= decision?.unsteered ?? true;
    const [facts, isUnsteered, governing] = [decision ? decision.yes : run.facts, unsteered, test ? [test] : tests];
    const runArm = () => {
      run.unsteered = isUnsteered;
      run.conditions.push(...governing.slice(0, MAX_ROUNDS).map((each) => scope.span(each)));
      execute(machine, nested(scope), body);
      run.conditions.length = mark;
      leaves ||= !machine.isAlive;
      return UNKNOWN;
    };
    if (facts) branches.push({ facts, unsteered, run: runArm });
    if (decision && !decision.no) break;
    run.facts = decision?.no ?? run.facts;
  }
  machine.fork(branches);
  run.unsteered = outer;
  // What follows an early exit depends on its test too.
  if (leaves && tests[0]) run.conditions.push(scope.span(tests[0]));
}

/** Runs the work, and gathers the paths that leave it by one of the given jumps. */
function catching(machine: Machine, exits: readonly Exit[], work: () => void): void {
  const { run } = machine;
  const outer = run.jumps;
  run.jumps = [];
  work();
  const paths: Path[] = run.jumps.filter(({ exit }) => exits.includes(exit));
  run.jumps = [...outer, ...run.jumps.filter(({ exit }) => !exits.includes(exit))];
  const facts = join(machine.isAlive ? [...paths, { facts: run.facts }] : paths);
  if (facts) Object.assign(run, { facts, exit: undefined });
}

/**
 * The values for which a loop's body is run. Once rounds have cost many steps and found nothing, the items that are
 * left share one last round.
 */
export function* roundsOf(machine: Machine, collection: Value): Generator<Value> {
  const { outside } = machine;
  const items = [...itemsOf(collection)];
  const progress = () => outside.found + outside.dispatched.size;
  const isPlain = items.every(({ kind }) => kind === 'constant' || kind === 'text' || kind === 'foreign');
  let [found, since] = [progress(), machine.steps];
  for (const [index, item] of items.entries()) {
    if (progress() !== found) [found, since] = [progress(), machine.steps];
    if ((isPlain && index >= MAX_ROUNDS) || (machine.run.inTool && machine.steps - since > MAX_FRUITLESS_STEPS)) {
      yield oneOf(items.slice(index));
      return;
    }
    yield item;
  }
}

/** A check on each item counts for all of them, so the path on which the loop never runs is left out. */
function executeEach(machine: Machine, scope: Scope, loop: Extract<Statement, { kind: 'each' }>): void {
  const { run } = machine;
  const rounds = roundsOf(machine, evaluate(machine, scope, loop.of));
  if (!machine.isAlive) return;
  const before = run.facts;
  catching(machine, ['break'], () => {
    for (const item of rounds) {
      if (!machine.isAlive) break;
      const inner = nested(scope);
      bind(machine, inner, loop.target, item, 'variable');
      catching(machine, ['continue'], () => execute(machine, inner, loop.body));
    }
  });
  if (!(machine.isAlive as boolean)) Object.assign(run, { facts: before, exit: undefined });
}

function executeTry(machine: Machine, scope: Scope, { body, handlers }: Extract<Statement, { kind: 'try' }>): void {
  const { facts } = machine.run;
  machine.fork([body, ...handlers].map((each) => ({ facts, run: () => execute(machine, nested(scope), each) })));
}

function executeOne(machine: Machine, scope: Scope, statement: Statement): void {
  const { run } = machine;
  switch (statement.kind) {
    case 'block':
      execute(machine, nested(scope), statement.body);
      return;
    case 'breakable':
      catching(machine, ['break'], () => execute(machine, nested(scope), statement.body));
      return;
    case 'if':
      executeIf(machine, scope, statement.arms);
      return;
    case 'each':
      executeEach(machine, scope, statement);
      return;
    case 'try':
      executeTry(machine, scope, statement);
      return;
    case 'return':
    case 'throw': {
      const value = statement.value ? evaluate(machine, scope, statement.value) : NOTHING;
      if (!machine.isAlive) return;
      if (statement.kind === 'return') run.returns.push({ value, facts: run.facts, unsteered: run.unsteered });
      else machine.outside.thrown(value);
      run.exit = statement.kind;
      return;
    }
    case 'break':
    case 'continue':
      run.jumps.push({ facts: run.facts, unsteered: run.unsteered, exit: statement.kind });
      run.exit = statement.kind;
      return;
    default:
      evaluate(machine, scope, statement);
  }
}

export function execute(machine: Machine, scope: Scope, statements: readonly Statement[]): Value {
  machine.nesting++;
  for (const statement of statements) {
    if (!machine.isAlive) break;
    machine.step();
    executeOne(machine, scope, statement);
  }
  machine.nesting--;
  return UNKNOWN;
}
