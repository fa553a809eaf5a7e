// Executes statements.

import type { Span } from '../../../core/source-file.js';
import { knownString, listOptions, makeOutcome, takeVisits, union } from '../domain/choice.js';
import { joinFacts, type Path, reviseFacts } from '../domain/facts.js';
import { constant, NOTHING, type Scope, UNKNOWN, type Value } from '../domain/values.js';
import type { Arm, Statement } from '../ir/nodes.js';
import type { Branch, Evaluator, Exit } from './evaluator.js';
import { decide, evaluate } from './expressions.js';
import { bind, listItems } from './members.js';

/** A loop over constants, such as a denylist, is unrolled this many times. */
const MAX_ITERATIONS = 24;
const MAX_FRUITLESS_STEPS = 1500;

const blockScope = ({ semantics }: Evaluator, scope: Scope): Scope => (semantics.hasBlockScope ? scope.child() : scope);

const giveUnknown = (): Value => UNKNOWN;

function executeIf(evaluator: Evaluator, scope: Scope, arms: readonly Arm[]): void {
  const { run } = evaluator;
  const outer = run.inputIndependent;
  const mark = run.conditions.length;
  const branches: Branch[] = [];
  const tests: Span[] = [];
  const exits: Exit[] = [];
  let inputIndependent = true;
  const { settings } = run.facts;
  // One more round than there are arms stands for a missing `else`.
  for (let index = 0; index <= arms.length; index++) {
    const test = arms[index]?.test;
    const body = arms[index]?.body ?? [];
    const decision = test && decide(evaluator, scope, test);
    if (!evaluator.isAlive) return;
    if (test) tests.push(scope.span(test));
    inputIndependent &&= decision?.inputIndependent ?? true;
    const facts = decision ? decision.yes : run.facts;
    const isIndependent = inputIndependent;
    const runArm = () => {
      run.inputIndependent = isIndependent;
      if (test) run.conditions.push(tests[index] as Span);
      else run.conditions.push(...tests.slice(0, MAX_ITERATIONS));
      execute(evaluator, blockScope(evaluator, scope), body);
      run.conditions.length = mark;
      if (run.exit) exits.push(run.exit);
      return UNKNOWN;
    };
    if (facts) branches.push({ facts, inputIndependent, run: body.length > 0 ? runArm : giveUnknown });
    if (!decision?.no) break;
    run.facts = decision.no;
  }
  evaluator.fork(branches);
  run.inputIndependent = outer;
  if (exits.length === 0) return;
  // A variable without which the code throws is set in every installation that works.
  if (run.facts.settings !== settings && exits.every((exit) => exit === 'throw'))
    run.facts = reviseFacts(run.facts, { settings });
  // What follows an early exit depends on its test too.
  if (tests[0]) run.conditions.push(tests[0]);
}

/** Runs the work, and gathers the paths that leave it by this jump. */
function catchJumps(evaluator: Evaluator, jump: Exit, work: () => void): void {
  const { run } = evaluator;
  const mark = run.jumps.length;
  work();
  if (run.jumps.length === mark) return;
  const jumps = run.jumps.splice(mark);
  for (const other of jumps) if (other.exit !== jump) run.jumps.push(other);
  const paths: Path[] = jumps.filter(({ exit }) => exit === jump);
  const facts = joinFacts(evaluator.isAlive ? [...paths, { facts: run.facts }] : paths);
  if (facts) run.resume(facts);
}

/** The lists that the branches before a loop have left hold mostly the same objects. */
function withoutRepeatedObjects(items: readonly Value[]): Value[] {
  const seen = new Set<Value>();
  const isObject = (item: Value) => listOptions(item).some(({ value }) => value.kind === 'table');
  return items.filter((item) => !isObject(item) || seen.size < seen.add(item).size);
}

/**
 * The values for which a loop's body is run. Once iterations have cost many steps and found nothing, the remaining
 * items share one last iteration.
 */
export function* iterateItems(evaluator: Evaluator, collection: Value): Generator<Value> {
  const { hooks } = evaluator;
  const text = collection.kind === 'constant' ? knownString(collection) : undefined;
  const items =
    text && text.length <= MAX_ITERATIONS
      ? Array.from(text, (character) => constant(character))
      : withoutRepeatedObjects(listItems(collection));
  const progress = () => hooks.progress + hooks.dispatched.size;
  const isPlain = items.every(({ kind }) => kind === 'constant' || kind === 'text' || kind === 'external');
  let [found, since, lastFind] = [progress(), evaluator.steps, 0];
  for (const [index, item] of items.entries()) {
    // At start-up each item may name a tool.
    if (progress() !== found)
      [found, since, lastFind] = [progress(), evaluator.steps, evaluator.run.inTool ? 0 : index];
    const isFruitless = !evaluator.run.isNearTool && evaluator.steps - since > MAX_FRUITLESS_STEPS;
    if (isFruitless || (isPlain && index - lastFind >= MAX_ITERATIONS)) {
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
  catchJumps(evaluator, 'break', () => {
    for (const item of iterations) {
      if (!evaluator.isAlive) break;
      const inner = blockScope(evaluator, scope);
      bind(evaluator, inner, loop.target, item, 'variable');
      catchJumps(evaluator, 'continue', () => execute(evaluator, inner, loop.body));
    }
    execute(evaluator, scope, loop.otherwise ?? []);
  });
  if (!(evaluator.isAlive as boolean)) run.resume(before);
}

function executeTry(evaluator: Evaluator, scope: Scope, { body, handlers }: Extract<Statement, { kind: 'try' }>): void {
  const { facts } = evaluator.run;
  evaluator.fork(
    [body, ...handlers].map((each) => ({
      facts,
      inputIndependent: undefined,
      run: () => execute(evaluator, blockScope(evaluator, scope), each),
    })),
  );
}

function executeOne(evaluator: Evaluator, scope: Scope, statement: Statement): void {
  const { run } = evaluator;
  switch (statement.kind) {
    case 'block':
      execute(evaluator, blockScope(evaluator, scope), statement.body);
      return;
    case 'breakable':
      catchJumps(evaluator, 'break', () => execute(evaluator, blockScope(evaluator, scope), statement.body));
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
      if (statement.kind === 'return') run.returns.push(makeOutcome(value, run.facts, run.inputIndependent));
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
    evaluator.charge(takeVisits() >> 3);
    evaluator.step();
    executeOne(evaluator, scope, statement);
  }
  evaluator.nesting--;
  return UNKNOWN;
}
