import type { Arm, Expression, Statement } from '../form/form.js';
import { bind } from './binding.js';
import { union } from './choice.js';
import { evaluate } from './expressions.js';
import { joinFacts, type Path } from './facts.js';
import type { Branch, Evaluator, Exit } from './machine.js';
import { listItems } from './members.js';
import type { Scope } from './scope.js';
import { splitOnTruth, type TestFacts } from './truth.js';
import { NOTHING, UNKNOWN, type Value } from './values.js';

/** For a list of plain values, such as a denylist. */
const MAX_ITERATIONS = 24;
const MAX_FRUITLESS_STEPS = 1500;

interface Decision extends TestFacts {
  readonly value: Value;
  /** No input has a say in which way it goes. */
  readonly inputIndependent: boolean;
}

export function decide(evaluator: Evaluator, scope: Scope, test: Expression): Decision {
  const { run } = evaluator;
  const reads = run.inputReads;
  const value = evaluate(evaluator, scope, test);
  const { yes, no } = splitOnTruth(evaluator, value);
  const teaches = [yes, no].some(
    (facts) => facts && (facts.guards !== run.facts.guards || facts.tool !== run.facts.tool),
  );
  return { value, yes, no, inputIndependent: reads === run.inputReads && !teaches };
}

const nested = (scope: Scope): Scope => (scope.unit.language.hasBlockScope ? scope.child() : scope);

function executeIf(evaluator: Evaluator, scope: Scope, arms: readonly Arm[]): void {
  const { run } = evaluator;
  const outer = run.inputIndependent;
  const mark = run.conditions.length;
  const branches: Branch[] = [];
  const tests: Expression[] = [];
  let inputIndependent = true;
  let leaves = false as boolean;
  for (const { test, body } of arms.at(-1)?.test ? [...arms, { test: undefined, body: [] }] : arms) {
    const decision = test && decide(evaluator, scope, test);
    if (!evaluator.isAlive) return;
    if (test) tests.push(test);
    inputIndependent &&= decision?.inputIndependent ?? true;
    const [facts, isIndependent, governing] = [
      decision ? decision.yes : run.facts,
      inputIndependent,
      test ? [test] : tests,
    ];
    const runArm = () => {
      run.inputIndependent = isIndependent;
      run.conditions.push(...governing.slice(0, MAX_ITERATIONS).map((each) => scope.span(each)));
      execute(evaluator, nested(scope), body);
      run.conditions.length = mark;
      leaves ||= !evaluator.isAlive;
      return UNKNOWN;
    };
    if (facts) branches.push({ facts, inputIndependent, run: runArm });
    if (decision && !decision.no) break;
    run.facts = decision?.no ?? run.facts;
  }
  evaluator.fork(branches);
  run.inputIndependent = outer;
  // What follows an early exit depends on its test too.
  if (leaves && tests[0]) run.conditions.push(scope.span(tests[0]));
}

/** Runs the work, and gathers the paths that leave it by one of the given jumps. */
function catchJumps(evaluator: Evaluator, exits: readonly Exit[], work: () => void): void {
  const { run } = evaluator;
  const outer = run.jumps;
  run.jumps = [];
  work();
  const paths: Path[] = run.jumps.filter(({ exit }) => exits.includes(exit));
  run.jumps = [...outer, ...run.jumps.filter(({ exit }) => !exits.includes(exit))];
  const facts = joinFacts(evaluator.isAlive ? [...paths, { facts: run.facts }] : paths);
  if (facts) Object.assign(run, { facts, exit: undefined });
}

/**
 * The values for which a loop's body is run. Once rounds have cost many steps and found nothing, the items that are
 * left share one last round.
 */
export function* iterateItems(evaluator: Evaluator, collection: Value): Generator<Value> {
  const { hooks } = evaluator;
  const items = [...listItems(collection)];
  const progress = () => hooks.progress + hooks.dispatched.size;
  const isPlain = items.every(({ kind }) => kind === 'constant' || kind === 'text' || kind === 'external');
  let [found, since] = [progress(), evaluator.steps];
  for (const [index, item] of items.entries()) {
    if (progress() !== found) [found, since] = [progress(), evaluator.steps];
    if (
      (isPlain && index >= MAX_ITERATIONS) ||
      (evaluator.run.inTool && evaluator.steps - since > MAX_FRUITLESS_STEPS)
    ) {
      yield union(items.slice(index));
      return;
    }
    yield item;
  }
}

/** A check on each item counts for all of them, so the path on which the loop never runs is left out. */
function executeEach(evaluator: Evaluator, scope: Scope, loop: Extract<Statement, { kind: 'each' }>): void {
  const { run } = evaluator;
  const iterations = iterateItems(evaluator, evaluate(evaluator, scope, loop.of));
  if (!evaluator.isAlive) return;
  const before = run.facts;
  catchJumps(evaluator, ['break'], () => {
    for (const item of iterations) {
      if (!evaluator.isAlive) break;
      const inner = nested(scope);
      bind(evaluator, inner, loop.target, item, 'variable');
      catchJumps(evaluator, ['continue'], () => execute(evaluator, inner, loop.body));
    }
  });
  if (!(evaluator.isAlive as boolean)) Object.assign(run, { facts: before, exit: undefined });
}

function executeTry(evaluator: Evaluator, scope: Scope, { body, handlers }: Extract<Statement, { kind: 'try' }>): void {
  const { facts } = evaluator.run;
  evaluator.fork([body, ...handlers].map((each) => ({ facts, run: () => execute(evaluator, nested(scope), each) })));
}

function executeOne(evaluator: Evaluator, scope: Scope, statement: Statement): void {
  const { run } = evaluator;
  switch (statement.kind) {
    case 'block':
      execute(evaluator, nested(scope), statement.body);
      return;
    case 'breakable':
      catchJumps(evaluator, ['break'], () => execute(evaluator, nested(scope), statement.body));
      return;
    case 'if':
      executeIf(evaluator, scope, statement.arms);
      return;
    case 'each':
      executeEach(evaluator, scope, statement);
      return;
    case 'try':
      executeTry(evaluator, scope, statement);
      return;
    case 'return':
    case 'throw': {
      const value = statement.value ? evaluate(evaluator, scope, statement.value) : NOTHING;
      if (!evaluator.isAlive) return;
      if (statement.kind === 'return')
        run.returns.push({ value, facts: run.facts, inputIndependent: run.inputIndependent });
      else evaluator.hooks.onThrown(value);
      run.exit = statement.kind;
      return;
    }
    case 'break':
    case 'continue':
      run.jumps.push({ facts: run.facts, inputIndependent: run.inputIndependent, exit: statement.kind });
      run.exit = statement.kind;
      return;
    default:
      evaluate(evaluator, scope, statement);
  }
}

export function execute(evaluator: Evaluator, scope: Scope, statements: readonly Statement[]): Value {
  evaluator.nesting++;
  for (const statement of statements) {
    if (!evaluator.isAlive) break;
    evaluator.step();
    executeOne(evaluator, scope, statement);
  }
  evaluator.nesting--;
  return UNKNOWN;
}
