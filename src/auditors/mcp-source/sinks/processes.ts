// Sinks that run something: shells, programs and their options, and evaluated code.

import {
  alternatives,
  applyFacts,
  findField,
  findOption,
  HOLE,
  knownStrings,
  listInputs,
  outline,
  textParts,
} from '../domain/choice.js';
import { GUARD, guardsOn, holds, WORD } from '../domain/facts.js';
import { isInput, LIMITS, type Single, type Taint, type Value } from '../domain/values.js';
import { truthiness } from '../evaluate/conditions.js';
import { listItems } from '../evaluate/members.js';
import { splitCommandLine } from '../library/strings.js';
import { findUnguarded, type Recorder, type SinkCall } from './recorder.js';

const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/;
const SHELL_SCRIPT_FLAG = /^(?:-[a-z]{0,3}c|\/[ck]|-command)$/i;
const INTERPRETER = /^(?:python[\d.]*|node|ruby|perl|php|osascript)$/;
const INTERPRETER_SCRIPT_FLAG = /^(?:-[cer]|--eval)$/;

/** Programs with options that run a command, write a file or send a credential elsewhere. */
const HAS_DANGEROUS_OPTIONS = /^(?:git|ssh|curl|tar|find|rsync|kubectl|helm)$/;

/** Options of those programs that take no value, so that what follows is an argument of its own. */
const SWITCH =
  /^(?:--(?:oneline|stat|numstat|cached|staged|name-only|name-status|no-(?!contains|merged)[\w-]+|hard|soft|mixed|force[\w-]*|all|quiet|silent|verbose|porcelain|graph|patch|bare|tags|prune|rebase|ff-only|squash|verify|short|abbrev-ref|recursive|fail[\w-]*|location|wait|all-namespaces|install|delete)|-(?:[sSLvqA]+|it))$/;

const listProgramNames = (value: Value | undefined): string[] =>
  alternatives(value).map((single) =>
    single.kind === 'external' && single.path === 'sys.executable'
      ? 'python'
      : (outline(single).split(/[/\\]/).at(-1) ?? '').toLowerCase().replace(/\.exe$/, ''),
  );

function checkLine({ recorder, evidence }: SinkCall, words: readonly Value[]): void {
  const input = findUnguarded(words, GUARD.shell);
  if (input) recorder.record('command', 'shell', { ...evidence, input });
}

function findOptionInput(word: Single, previous: Value | undefined): Taint | undefined {
  const parts = textParts(word);
  const isOpen = (part: Single | undefined): part is Taint =>
    part !== undefined && isInput(part) && !holds(part.guards, GUARD.option);
  // An input that is split into words can put an option anywhere.
  const split = parts.find((part) => isOpen(part) && part.shape === 'word');
  const isValue = alternatives(previous)
    .map(outline)
    .some((flag) => /^-[^=]*$/.test(flag) && !flag.includes(HOLE) && !SWITCH.test(flag));
  const leading = isValue ? undefined : parts[0];
  return [split, leading].find(isOpen);
}

function checkOptions({ recorder, evidence }: SinkCall, program: string, words: readonly Value[]): void {
  for (const [index, word] of words.entries()) {
    if (knownStrings(word).some((text) => text === '--' || text === '--end-of-options')) return;
    const input = alternatives(word)
      .map((single) => findOptionInput(single, words[index - 1]))
      .find((found) => found);
    if (input) recorder.record('option', 'argument', { ...evidence, input, detail: program });
  }
}

function checkArguments(call: SinkCall, [program, ...words]: readonly Value[]): void {
  const { recorder, evidence } = call;
  const chosen = alternatives(program)
    .flatMap((single) => textParts(single).slice(0, 1).filter(isInput))
    .find(
      ({ guards, origin }) =>
        !holds(guards | guardsOn(recorder.evaluator.run.facts, origin.part(WORD)), GUARD.everySink),
    );
  if (chosen) recorder.record('command', 'program', { ...evidence, input: chosen });
  const names = listProgramNames(program);
  const after = (flag: RegExp) => {
    const at = words.findIndex((word) => knownStrings(word).some((text) => flag.test(text)));
    return at < 0 ? [] : words.slice(at + 1);
  };
  if (names.some((name) => SHELL.test(name))) {
    // A POSIX shell takes one word as its script, and the rest as that script's arguments.
    const takesOneWord = names.some((name) => name.endsWith('sh') && name !== 'pwsh') && !isLine(words);
    checkLine(call, after(SHELL_SCRIPT_FLAG).slice(0, takesOneWord ? 1 : undefined));
  }
  const script = names.some((name) => INTERPRETER.test(name))
    ? findUnguarded(after(INTERPRETER_SCRIPT_FLAG).slice(0, 1), GUARD.code)
    : undefined;
  if (script) recorder.record('code', 'evaluated', { ...evidence, input: script });
  const dangerous = names.find((name) => HAS_DANGEROUS_OPTIONS.test(name));
  if (dangerous) checkOptions(call, dangerous, words);
}

const isLine = (words: readonly Value[]): boolean => words.flatMap(listInputs).some(({ shape }) => shape === 'word');

/** The argument vectors that the values can make. Options objects and callbacks are left out. */
function buildVectors({ evaluator }: Recorder, values: readonly Value[]): Value[][] {
  return values.reduce<Value[][]>(
    (vectors, value) => {
      const singles = alternatives(value);
      if (singles.every(({ kind }) => kind === 'table' || kind === 'closure')) return vectors;
      const lists = singles.filter((single) => single.kind === 'list').map(({ items }) => items);
      if (vectors.length * lists.length > LIMITS.variants) evaluator.reportLimit('variants');
      return vectors
        .flatMap((vector) => (lists.length > 0 ? lists : [[value]]).map((words) => [...vector, ...words]))
        .slice(0, LIMITS.variants);
    },
    [[]],
  );
}

/** .NET takes the arguments as one line, or as fields of a `ProcessStartInfo`. */
function buildDotNetVectors([first, second]: readonly Value[]): Value[][] {
  const program = findField(first, /^FileName$/) ?? first;
  const listed = findField(first, /^ArgumentList$/);
  const lines = alternatives(findField(first, /^Arguments$/) ?? second).map((line) =>
    line.kind === 'list' ? line.items : splitCommandLine(line),
  );
  const extra = listed?.kind === 'list' ? listed.items : [];
  return program ? (lines.length > 0 ? lines : [[]]).map((words) => [program, ...words, ...extra]) : [];
}

function listVectors(call: SinkCall): Value[][] {
  const { args, sink, recorder, callee } = call;
  const values = [...args.values.slice(sink.at?.[0] ?? 0), ...[args.named.get('args') ?? []].flat()];
  const vectors = callee.name === 'Start' ? buildDotNetVectors(values) : buildVectors(recorder, values);
  const { facts } = recorder.evaluator.run;
  // An input that is itself the list of arguments has its elements checked.
  const asWord = (word: Value) => {
    const [element] = word.kind === 'taint' && word.shape === undefined ? listItems(word) : [];
    const vetted = element && listInputs(applyFacts(element, facts))[0]?.guards;
    return applyFacts(word.kind === 'taint' && vetted ? { ...word, guards: word.guards | vetted } : word, facts);
  };
  return vectors.map((vector) => vector.map(asWord));
}

export function checkShell(call: SinkCall): undefined {
  call.recorder.record('effect', 'process', call.evidence);
  checkLine(call, call.targets);
}

export function checkProcess(call: SinkCall): undefined {
  call.recorder.record('effect', 'process', call.evidence);
  const usesShell = alternatives(findOption(call.args, /^shell$/)).some((value) => truthiness({ value }) !== false);
  for (const vector of listVectors(call)) (usesShell ? checkLine : checkArguments)(call, vector);
}

export function checkGit(call: SinkCall): undefined {
  call.recorder.record('effect', 'process', call.evidence);
  for (const vector of listVectors(call)) checkOptions(call, 'git', vector);
}

export function checkEval({ recorder, evidence, targets, callee, args }: SinkCall): undefined {
  const loader = args.named.get('Loader') ?? args.values[1];
  if (callee.path === 'yaml.load' && loader?.kind === 'external' && /Safe|Base/.test(loader.name)) return;
  const isDecoder = /load|decode|unserialize/.test(callee.name);
  const input = findUnguarded(targets, GUARD.code);
  if (input) recorder.record('code', isDecoder ? 'deserialised' : 'evaluated', { ...evidence, input });
}
