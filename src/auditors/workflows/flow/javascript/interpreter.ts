/**
 * Runs the script of actions/github-script on taint instead of values. It takes every branch and joins what they leave,
 * repeats a loop until it adds nothing, and runs a function's body at each call.
 */
import type * as Js from 'acorn';
import type { ScalarNode } from '../../../../syntax/document.js';
import { hasScriptEffects, parseGitHubScript } from '../../model/scripts.js';
import type { StepRun } from '../step-run.js';
import { allOrigins, isConstant, type Value } from '../value.js';
import { type Binding, ScriptEvaluator } from './evaluator.js';
import { ScriptLibrary } from './library.js';
import { CLEAN, joinValues, LexicalScope, ScriptLimitError, ScriptMemory, type ScriptValue } from './memory.js';

/** A script with none of these can only come by taint that is pasted in, or that the job's files or trigger bring. */
const SOURCES = /\b(?:payload|env|ref|pulls|issues)\b|listPullRequests|exportVariable/;

/** With no privileged trigger, no unsafe files and no id for its outputs, a script matters only if it has one of these. */
const SINKS = /exportVariable|eval|Function|child_process|execSync|(?:write|append)File/;

type Loop = Js.ForStatement | Js.ForInStatement | Js.ForOfStatement | Js.WhileStatement | Js.DoWhileStatement;

class Interpreter {
  readonly #memory: ScriptMemory;
  readonly #library: ScriptLibrary;
  readonly #evaluator: ScriptEvaluator;
  readonly #globals = new LexicalScope();
  /** What has been thrown and not yet caught. */
  #thrown = CLEAN;

  constructor(step: StepRun, code: ScalarNode, pasted: readonly Value[]) {
    this.#memory = new ScriptMemory(step.budget, code.text.length);
    this.#library = new ScriptLibrary(step, this.#memory);
    const runBody = this.#runBody.bind(this);
    this.#evaluator = new ScriptEvaluator(this.#memory, this.#library, {
      code,
      pasted,
      globals: this.#globals,
      runBody,
    });
  }

  run({ body }: Js.Program): void {
    this.#runBody(body, this.#globals);
    this.#evaluator.callUncalledFunctions();
  }

  #runBody(body: readonly Js.AnyNode[], scope: LexicalScope): void {
    const end = this.#memory.fork();
    scope.jumps.set('return', end);
    this.#runBlock(body, scope);
    if (this.#memory.isReachable) scope.frame.results.push(CLEAN);
    end.arrive();
    end.join();
  }

  #runBlock(body: readonly Js.AnyNode[], scope: LexicalScope): void {
    this.#memory.spend(body.length / 4);
    for (const node of body) {
      if (node.type === 'FunctionDeclaration' && node.id)
        this.#memory.declare(scope, node.id.name, this.#evaluator.defineFunction(node, scope));
    }
    for (const node of body) this.#execute(node, scope);
  }

  /** A statement has no value. `CLEAN` is returned so that it can serve as a branch. */
  #execute(node: Js.AnyNode | null | undefined, scope: LexicalScope, labels: readonly string[] = []): ScriptValue {
    if (node && this.#memory.isReachable)
      this.#memory.nested(() => {
        this.#executeStatement(node, scope, labels);
      });
    return CLEAN;
  }

  #executeStatement(node: Js.AnyNode, scope: LexicalScope, labels: readonly string[]): void {
    switch (node.type) {
      case 'ExpressionStatement':
        this.#evaluator.evaluate(node.expression, scope);
        break;
      case 'VariableDeclaration':
        for (const declarator of node.declarations) {
          const { id, init } = declarator;
          const binding: Binding = { mode: node.kind === 'var' ? 'var' : 'declare', scope, at: declarator };
          const isRepeated =
            node.kind === 'var' && id.type === 'Identifier' && scope.frame.scope.variables.has(id.name);
          if (init ?? !isRepeated) this.#evaluator.bind(id, this.#evaluator.evaluate(init, scope), binding);
        }
        break;
      case 'ClassDeclaration':
        if (node.id) this.#memory.declare(scope, node.id.name, this.#evaluator.defineClass(node, scope));
        break;
      case 'BlockStatement':
        this.#runBlock(node.body, new LexicalScope(scope));
        break;
      case 'IfStatement':
        this.#memory.choose(this.#evaluator.evaluate(node.test, scope), (isTrue) =>
          this.#execute(isTrue ? node.consequent : node.alternate, scope),
        );
        break;
      case 'ForStatement':
      case 'ForInStatement':
      case 'ForOfStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        this.#leaveBy(['break'], scope, (inner) => {
          this.#runLoop(node, inner, labels);
        });
        break;
      case 'SwitchStatement':
        this.#leaveBy(['break'], scope, (inner) => {
          this.#runSwitch(node, inner);
        });
        break;
      case 'LabeledStatement':
        this.#leaveBy([`break ${node.label.name}`], scope, (inner) =>
          this.#execute(node.body, inner, [...labels, node.label.name]),
        );
        break;
      case 'TryStatement':
        this.#runTry(node, scope);
        break;
      case 'WithStatement':
        throw new ScriptLimitError('has a `with` statement, whose names cannot be resolved');
      case 'ReturnStatement': {
        const value = this.#evaluator.evaluate(node.argument, scope);
        if (scope.frame === this.#globals.frame) this.#library.setResult(value, this.#evaluator.site(node));
        else scope.frame.results.push(value);
        this.#jump('return', scope);
        break;
      }
      case 'BreakStatement':
      case 'ContinueStatement':
        this.#jump(`${node.type === 'BreakStatement' ? 'break' : 'continue'} ${node.label?.name ?? ''}`.trim(), scope);
        break;
      case 'ThrowStatement':
        this.#thrown = joinValues([this.#evaluator.evaluate(node.argument, scope), this.#thrown]);
        this.#memory.isReachable = false;
        break;
      default:
    }
  }

  #jump(name: string, scope: LexicalScope): void {
    scope.findJump(name)?.arrive();
    this.#memory.isReachable = false;
  }

  /** Runs code in a new scope, in which the named jumps lead to its end. */
  #leaveBy(jumps: readonly string[], outer: LexicalScope, run: (scope: LexicalScope) => void): void {
    const scope = new LexicalScope(outer);
    const end = this.#memory.fork();
    for (const name of jumps) scope.jumps.set(name, end);
    run(scope);
    end.arrive();
    end.join();
  }

  #runLoop(node: Loop, scope: LexicalScope, labels: readonly string[]): void {
    const memory = this.#memory;
    const continues = ['continue', ...labels.map((label) => `continue ${label}`)];
    const list = 'right' in node ? this.#evaluator.evaluate(node.right, scope) : CLEAN;
    if (node.type === 'ForStatement' && node.init) {
      if (node.init.type === 'VariableDeclaration') this.#execute(node.init, scope);
      else this.#evaluator.evaluate(node.init, scope);
    }
    memory.repeat(() => {
      if (node.type === 'ForStatement' || node.type === 'WhileStatement') this.#evaluator.evaluate(node.test, scope);
      this.#leaveBy(continues, scope, (inner) => {
        if ('left' in node) {
          const { left } = node;
          const item = node.type === 'ForOfStatement' ? memory.readElement(list) : memory.readKeys(list);
          const mode = left.type !== 'VariableDeclaration' ? 'assign' : left.kind === 'var' ? 'var' : 'declare';
          const target = left.type === 'VariableDeclaration' ? left.declarations[0]?.id : left;
          this.#evaluator.bind(target, item, { mode, scope: inner, at: left });
        }
        this.#execute(node.body, inner);
      });
      if (node.type === 'ForStatement') this.#evaluator.evaluate(node.update, scope);
      if (node.type === 'DoWhileStatement') this.#evaluator.evaluate(node.test, scope);
    });
  }

  #runSwitch({ discriminant, cases }: Js.SwitchStatement, scope: LexicalScope): void {
    const memory = this.#memory;
    this.#evaluator.evaluate(discriminant, scope);
    const validIfTrue = scope.findTested(discriminant);
    const start = memory.fork();
    if (cases.every(({ test }) => test)) scope.findJump('break')?.arrive();
    memory.isReachable = false;
    for (const { test, consequent } of cases) {
      // A case is reached by falling through from the one above, or from the start.
      start.arrive();
      start.rewind();
      const isHarmless = test && isConstant(this.#evaluator.evaluate(test, scope).data);
      memory.assume(isHarmless ? validIfTrue : []);
      start.arrive();
      start.join();
      this.#runBlock(consequent, scope);
    }
  }

  #runTry({ block, handler, finalizer }: Js.TryStatement, scope: LexicalScope): void {
    const memory = this.#memory;
    const stopAnywhere = memory.watchWrites();
    const thrownEarlier = this.#thrown;
    this.#thrown = CLEAN;
    const runHandler = ({ param, body }: Js.CatchClause) => {
      stopAnywhere();
      const inner = new LexicalScope(scope);
      this.#evaluator.bind(param, this.#thrown, { mode: 'declare', scope: inner, at: param ?? body });
      this.#thrown = CLEAN;
      return this.#execute(body, inner);
    };
    memory.branch([() => this.#execute(block, scope), ...(handler ? [() => runHandler(handler)] : [])]);
    this.#thrown = joinValues([thrownEarlier, this.#thrown]);
    if (!finalizer) return;
    const goesOn = memory.isReachable;
    memory.isReachable = true;
    stopAnywhere();
    this.#execute(finalizer, scope);
    memory.isReachable &&= goesOn;
  }
}

/** Returns false if the script could not be followed to its end, which it has then reported. */
export function runGitHubScript(step: StepRun, code: ScalarNode, pasted: readonly Value[]): boolean {
  const isExposed = step.activation.privileged || step.workspace.holdsUnsafeFiles;
  const isGiven = () => SOURCES.test(code.text) || pasted.some((value) => allOrigins(value).length > 0);
  if (!hasScriptEffects(code) || !(isExposed || isGiven())) return true;
  const script = parseGitHubScript(code);
  try {
    if ('problem' in script) throw new ScriptLimitError(script.problem);
    if (isExposed || step.step.id !== undefined || SINKS.test(code.text))
      new Interpreter(step, code, pasted).run(script.program);
    return true;
  } catch (error) {
    if (!(error instanceof ScriptLimitError)) throw error;
    step.reportLimit(code, `This script ${error.message}, so the text that passes through it was not followed.`);
    return false;
  }
}
