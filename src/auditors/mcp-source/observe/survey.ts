import type { SourceFile } from '../../../core/source-file.js';
import type { Expression } from '../form/form.js';
import { invoke } from '../interpreter/calls.js';
import { classRole, getSample, listMethods } from '../interpreter/classes.js';
import { decorate } from '../interpreter/expressions.js';
import { Evaluator } from '../interpreter/machine.js';
import type { Program } from '../interpreter/program.js';
import { force, type Scope } from '../interpreter/scope.js';
import { type Closure, toArguments, UNKNOWN } from '../interpreter/values.js';
import type { McpSourceModel, Tool } from '../model.js';
import type { Project } from '../project.js';
import { followHandler } from './handlers.js';
import { AnalysisHooks } from './observer.js';
import type { Handler, ToolDeclaration } from './registry.js';

const isImport = (value: Expression): boolean =>
  value.kind === 'import' || (value.kind === 'member' && value.object.kind === 'import');

/** The functions and methods that a file defines. Gathering them evaluates its declarations and their attributes. */
function listFunctions(evaluator: Evaluator, scope: Scope): Closure[] {
  const imported = new Set(scope.unit.ir.declarations.filter(({ value }) => isImport(value)).map(({ name }) => name));
  const values = [...scope.cells].filter(([name]) => !imported.has(name)).map(([, cell]) => force(cell));
  return [...new Set(values)].flatMap((value) => {
    if (value.kind === 'closure') return value.scope === scope ? value : [];
    if (value.kind !== 'class' || classRole(value) || !value.parts.some((part) => part.scope === scope)) return [];
    const methods = listMethods(value, getSample(evaluator, value)).filter((method) => method.scope === scope);
    for (const method of methods) decorate(evaluator, method);
    return methods;
  });
}

/** Runs each file's top level, then, with unknown arguments, each function that nothing has called. */
function runStartUp(evaluator: Evaluator, { registry }: AnalysisHooks, files: readonly SourceFile[]): void {
  const functions: Closure[] = [];
  for (const scope of files.flatMap(({ path }) => evaluator.program.load(evaluator, path) ?? [])) {
    evaluator.isolate(scope.unit.source.span(0), () => {
      for (const closure of listFunctions(evaluator, scope)) functions.push(closure);
      return UNKNOWN;
    });
  }
  const isMain = ({ ir }: Closure) => /^main$/i.test(ir.name);
  for (const closure of [...functions.filter(isMain), ...functions.filter((each) => !isMain(each))]) {
    const { ir, scope } = closure;
    if (evaluator.entered.has(ir) || registry.isHandler(ir)) continue;
    const site = { at: scope.span(ir), scope, name: ir.name };
    evaluator.isolate(site.at, () => invoke(evaluator, closure, { ...toArguments(), further: UNKNOWN }, site));
  }
}

/** Registered handlers first; then what only looks like a tool, unless one of those has reached it. */
function followHandlers(evaluator: Evaluator, hooks: AnalysisHooks): Handler[] {
  const { registry } = hooks;
  const all = [...registry.handlers.values()];
  const isNamed = ({ name, kind }: Handler) => name !== undefined || kind === 'dispatcher';
  const isRegistered = (handler: Handler) => handler.kind !== 'definition' && isNamed(handler);
  const followed = all.filter(isRegistered);
  const names = new Set(followed.map(({ name }) => name));
  evaluator.entered.clear();
  for (const handler of followed) followHandler(evaluator, hooks, handler);
  const reached = new Set(evaluator.entered);
  const trustsDefinitions = registry.isIncomplete || evaluator.program.language.passes === 'types';
  const later = all.filter((handler) => !isRegistered(handler) && (trustsDefinitions || handler.kind !== 'definition'));
  for (const handler of [...later.filter(isNamed), ...later.filter((each) => !isNamed(each))]) {
    const { name, closure } = handler;
    const isKnown = name === undefined || hooks.dispatched.has(name) || names.has(name);
    if (isKnown && (name === undefined ? evaluator.entered : reached).has(closure.ir)) continue;
    followHandler(evaluator, hooks, handler);
    followed.push(handler);
    names.add(name);
  }
  return followed;
}

/** Finds the tools of one language and follows each handler. */
export function analyseProgram(
  program: Program,
  startUp: readonly SourceFile[],
  findProject: (file: SourceFile) => Project,
): McpSourceModel {
  const evaluator = new Evaluator(program, (created) => new AnalysisHooks(created, new Set(startUp)));
  const hooks = evaluator.hooks;
  const { registry, recorder, dispatched } = hooks;
  runStartUp(evaluator, hooks, startUp);
  const followed = followHandlers(evaluator, hooks);
  hooks.transports.finish(findProject);

  const tools = new Map<string, Tool>();
  const add = ({ name, at, readOnly }: ToolDeclaration, isFollowed: boolean) => {
    const project = findProject(at.source).folder;
    const key = `${project}\n${name ?? ''}`;
    if (name !== undefined && !tools.has(key))
      tools.set(key, { name, at, readOnly, project, language: program.language.title, followed: isFollowed });
  };
  for (const handler of followed) add(handler, true);
  if (registry.isIncomplete) for (const [name, declared] of registry.declared) add(declared, dispatched.has(name));

  const detections = [...recorder.detections.values()].map((detection) => {
    const handler = detection.path[0]?.at;
    const project = handler && 'source' in handler ? findProject(handler.source).folder : '';
    return { ...detection, readOnly: tools.get(`${project}\n${detection.tool ?? ''}`)?.readOnly ?? false };
  });
  return { tools: [...tools.values()], detections, limitHits: [...recorder.limitHits.values()] };
}
