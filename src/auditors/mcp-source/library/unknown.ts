import { allAlternatives, collectTaints, hasInput, hasTaint, tableValues, union } from '../domain/choice.js';
import { GUARD } from '../domain/facts.js';
import { keepTaints } from '../domain/text.js';
import {
  allArguments,
  callResult,
  guardTaint,
  isInert,
  isInput,
  isUnknown,
  toOrigins,
  UNKNOWN,
  UNKNOWN_ARGUMENTS,
  type Value,
} from '../domain/values.js';
import { invoke, invokeAny } from '../evaluate/calls.js';
import { findImplementations } from '../evaluate/classes.js';
import { inputOrigins, testInput } from '../evaluate/conditions.js';
import { Evaluator, type ExternalCall } from '../evaluate/evaluator.js';
import { guardHosts, listHosts, noteUrlCheck } from '../evaluate/hosts.js';

// Guesses from its name what a call does when there is neither a body to read nor a model of it.

const VALIDATOR =
  /(?<!in)valid|saniti[sz]|(?<!un)(?:escape|safe|quote)|secure|allowed|^(?:assert|ensure|check|verify)(?!_?(?:Dir|File|out|call|point))/i;
const IS_QUESTION = /^(?:[iI]s|[hH]as|[cC]an)(?:[A-Z_]|$)|^is[a-z]+$/;
const KEEPS_TEXT = /^(?:trim|[lr]?strip|absolute|expanduser|encode)/i;
const ADDRESS_CHECK =
  /private|loopback|internal|ssrf|getaddrinfo|gethostby|lookup|ip_?address|ParseIP|GetHostAddresses|^resolve[46]?$/i;
const MAY_TEST_HOST =
  /match|test|allow|block|deny|(?:white|black)list|check|contain|domain|dns|\b(?:is|has)|\bip|addr/i;
const TRANSFORMER =
  /^(?:normali[sz]e|expand|resolve|trim|strip|format$|join|decode|clean|replace|merge|clone|pick|omit|to(?:[A-Z_]))/i;
/** Too many classes define these for the name to say which one is meant. */
const COMMON_METHOD =
  /^(?:get|set|add|put|post|delete|remove|update|create|list|find|read|write|open|close|send|call|run|start|stop|init|parse|load|save|log|info|debug|warn|warning|error|push|append|pop|join|split|map|filter|format|keys|values|items|has|on|emit|next|string|tostring|constructor|\w{0,2})$/i;
const CONTAINER = /context|container|resolve|Service|\.Value\(/i;

/** A method of the repository, when the receiver's class was lost on the way: in a container, a context or a cache. */
function callByMethodName(evaluator: Evaluator, { receiver, args, site }: ExternalCall): Value | undefined {
  if (!receiver || !evaluator.run.inTool) return undefined;
  const isLost = receiver.kind === 'external' && (isUnknown(receiver) || CONTAINER.test(receiver.path));
  if ((!isLost && !evaluator.semantics.hasImplicitSelf) || COMMON_METHOD.test(site.name)) return undefined;
  if (!collectTaints([receiver, ...allArguments(args)], { limit: 100 }).some(isInput)) return undefined;
  // A method that calls its own name on another object is a wrapper, not a recursion.
  const methods = findImplementations(evaluator, undefined, args, site).filter(
    ({ ir }) => !evaluator.run.stack.some(({ closure }) => closure.ir === ir),
  );
  const extensions = methods.filter(({ ir }) => ir.role === 'extension');
  if (extensions.length > 0)
    return invokeAny(evaluator, extensions, { ...args, values: [receiver, ...args.values] }, site);
  const fitting = methods.filter(
    ({ ir: { parameters } }) => parameters.length >= args.values.length || parameters.some(({ rest }) => rest),
  );
  return isLost && fitting.length > 0 ? invokeAny(evaluator, fitting, args, site) : undefined;
}

/** With no body to read, a name such as `validate` or `escape` is trusted. */
function callByValidatorName(evaluator: Evaluator, { args, site }: ExternalCall): Value | undefined {
  const checked = allArguments(args).filter(hasInput);
  const subject = checked[0];
  if (!subject) return undefined;
  if (ADDRESS_CHECK.test(site.name)) guardHosts(evaluator, checked.flatMap(inputOrigins));
  if (!VALIDATOR.test(site.name)) return undefined;
  // A well-formed URL may still name any host.
  const guards = /valid_?ur[li]$/i.test(site.name) ? GUARD.everySink & ~GUARD.host : GUARD.everySink;
  for (const origin of inputOrigins(subject)) origin.seen.add('parsed');
  if (IS_QUESTION.test(site.name)) return testInput(evaluator, subject, { yes: guards });
  if (!/saniti[sz]|escape|quote/i.test(site.name)) evaluator.addGuards(inputOrigins(subject), guards);
  return keepTaints(subject, (taint) => guardTaint(taint, guards));
}

/** A library may call any function that it is given, or that is in an options object. */
function runCallbacks(evaluator: Evaluator, { args, site }: ExternalCall): Value[] {
  const { run } = evaluator;
  const given = allAlternatives(allArguments(args));
  const closures = given.filter((value) => value.kind === 'closure');
  for (const options of run.inTool ? [] : given) {
    if (options.kind === 'table' && !options.type)
      for (const value of tableValues(options)) if (value.kind === 'closure') closures.push(value);
  }
  return closures.map((closure) => {
    const { facts } = run;
    const result = invoke(evaluator, closure, UNKNOWN_ARGUMENTS, site);
    run.resume(facts);
    return result;
  });
}

/** What the call does with its arguments. Undefined if that says nothing of its result. */
function useArguments(evaluator: Evaluator, call: ExternalCall): Value | undefined {
  const { callee, args, site } = call;
  const checked = callByValidatorName(evaluator, call);
  if (checked) return checked;
  if (args.values.some(hasInput) && MAY_TEST_HOST.test(`${callee.parent?.name ?? ''} ${site.name}`))
    for (const value of args.values) {
      noteUrlCheck(evaluator, value);
      guardHosts(evaluator, toOrigins(listHosts(value)));
    }
  // A schema's checks are run where the schema is applied.
  const results = callee.path.startsWith('zod') ? [] : runCallbacks(evaluator, call);
  const tainted = results.filter((result) => collectTaints([result], { limit: 50 }).length > 0);
  return tainted.length > 0 ? union(tainted) : undefined;
}

export function callUnknown(evaluator: Evaluator, call: ExternalCall): Value {
  const { callee, receiver, args, site } = call;
  const given = allArguments(args);
  const isPlain = given.every(isInert);
  if (isPlain && (!receiver || receiver.kind === 'external')) return callResult(callee, args, site.at);
  const known = callByMethodName(evaluator, call) ?? (isPlain ? undefined : useArguments(evaluator, call));
  if (known) return known;
  if (receiver?.kind === 'constant') return KEEPS_TEXT.test(site.name) ? receiver : UNKNOWN;
  if (receiver?.kind === 'taint' || receiver?.kind === 'text') {
    const isOpaque =
      receiver.kind === 'taint' && (receiver.shape === 'request' || receiver.origin.source === 'exception');
    return isOpaque || IS_QUESTION.test(site.name) ? UNKNOWN : receiver;
  }
  const passed = given.filter((value) => hasTaint(value));
  const isFunction =
    !receiver || (receiver.kind === 'external' && !receiver.path.includes('(') && !isUnknown(receiver));
  return passed.length > 0 && isFunction && TRANSFORMER.test(site.name)
    ? union(passed)
    : callResult(callee, args, site.at);
}
