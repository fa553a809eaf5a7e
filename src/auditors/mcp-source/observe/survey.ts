import type { SourceFile } from '../../../core/source-file.js';
import type { Expression } from '../form/form.js';
import { invoke } from '../interpreter/calls.js';
import { methodsOf, roleOf, sampleOf } from '../interpreter/classes.js';
import { decorate } from '../interpreter/expressions.js';
import { Machine } from '../interpreter/machine.js';
import type { Program } from '../interpreter/program.js';
import { type Scope, settled } from '../interpreter/scope.js';
import { argumentsOf, type Closure, UNKNOWN } from '../interpreter/values.js';
import type { McpModel, Tool } from '../model.js';
import type { Project } from '../project.js';
import { followHandler } from './handlers.js';
import { Observer } from './observer.js';
import type { Declared, Handler } from './registry.js';

const isImport = (value: Expression): boolean =>
  value.kind === 'import' || (value.kind === 'member' && value.object.kind === 'import');

/** The functions and methods that a file defines. Gathering them evaluates its declarations and their attributes. */
function functionsOf(machine: Machine, scope: Scope): Closure[] {
  const imported = new Set(scope.unit.form.declarations.filter(({ value }) => isImport(value)).map(({ name }) => name));
  const values = [...scope.cells].filter(([name]) => !imported.has(name)).map(([, cell]) => settled(cell));
  return [...new Set(values)].flatMap((value) => {
    if (value.kind === 'closure') return value.scope === scope ? value : [];
    if (value.kind !== 'class' || roleOf(value) || !value.parts.some((part) => part.scope === scope)) return [];
    const methods = methodsOf(value, sampleOf(machine, value)).filter((method) => method.scope === scope);
    for (const method of methods) decorate(machine, method);
    return methods;
  });
}

/** Runs each file's top level, then, with unknown arguments, each function that nothing has called. */
function runStartUp(machine: Machine, { registry }: Observer, files: readonly SourceFile[]): void {
  const functions: Closure[] = [];
  for (const scope of files.flatMap(({ path }) => machine.program.load(machine, path) ?? [])) {
    machine.isolate(scope.unit.source.span(0), () => {
      for (const closure of functionsOf(machine, scope)) functions.push(closure);
      return UNKNOWN;
    });
  }
  const isMain = ({ form }: Closure) => /^main$/i.test(form.name);
  for (const closure of [...functions.filter(isMain), ...functions.filter((each) => !isMain(each))]) {
    const { form, scope } = closure;
    if (machine.entered.has(form) || registry.isHandler(form)) continue;
    const site = { at: scope.span(form), scope, name: form.name };
    machine.isolate(site.at, () => invoke(machine, closure, { ...argumentsOf(), further: UNKNOWN }, site));
  }
}

/** Registered handlers first; then what only looks like a tool, unless one of those has reached it. */
function followHandlers(machine: Machine, observer: Observer): Handler[] {
  const { registry } = observer;
  const all = [...registry.handlers.values()];
  const isNamed = ({ name, kind }: Handler) => name !== undefined || kind === 'dispatcher';
  const isRegistered = (handler: Handler) => handler.kind !== 'definition' && isNamed(handler);
  const followed = all.filter(isRegistered);
  const names = new Set(followed.map(({ name }) => name));
  machine.entered.clear();
  for (const handler of followed) followHandler(machine, observer, handler);
  const reached = new Set(machine.entered);
  const trustsDefinitions = registry.isIncomplete || machine.program.language.passes === 'types';
  const later = all.filter((handler) => !isRegistered(handler) && (trustsDefinitions || handler.kind !== 'definition'));
  for (const handler of [...later.filter(isNamed), ...later.filter((each) => !isNamed(each))]) {
    const { name, closure } = handler;
    const isKnown = name === undefined || observer.dispatched.has(name) || names.has(name);
    if (isKnown && (name === undefined ? machine.entered : reached).has(closure.form)) continue;
    followHandler(machine, observer, handler);
    followed.push(handler);
    names.add(name);
  }
  return followed;
}

/** Finds the tools of one language and follows each handler. */
export function survey(
  program: Program,
  startUp: readonly SourceFile[],
  projectOf: (file: SourceFile) => Project,
): McpModel {
  const machine = new Machine(program, (created) => new Observer(created, new Set(startUp)));
  const observer = machine.outside;
  const { registry, log, dispatched } = observer;
  runStartUp(machine, observer, startUp);
  const followed = followHandlers(machine, observer);
  observer.transports.finish(projectOf);

  const tools = new Map<string, Tool>();
  const add = ({ name, at, readOnly }: Declared, isFollowed: boolean) => {
    const project = projectOf(at.source).folder;
    const key = `${project}\n${name ?? ''}`;
    if (name !== undefined && !tools.has(key))
      tools.set(key, { name, at, readOnly, project, language: program.language.title, followed: isFollowed });
  };
  for (const handler of followed) add(handler, true);
  if (registry.isIncomplete) for (const [name, declared] of registry.declared) add(declared, dispatched.has(name));

  const sightings = [...log.sightings.values()].map((sighting) => {
    const handler = sighting.path[0]?.at;
    const project = handler && 'source' in handler ? projectOf(handler.source).folder : '';
    return { ...sighting, readOnly: tools.get(`${project}\n${sighting.tool ?? ''}`)?.readOnly ?? false };
  });
  return { tools: [...tools.values()], sightings, gaps: [...log.gaps.values()] };
}
