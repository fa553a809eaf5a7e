import { alternatives, guarded, partsOf } from '../interpreter/choice.js';
import { guardsOn } from '../interpreter/facts.js';
import { WORD } from '../interpreter/text-tests.js';
import { GUARD, type Guards, holds } from '../interpreter/guards.js';
import { fieldOf, HOLE, inputsOf, optionOf, outline, stringsOf } from '../interpreter/inspect.js';
import { LIMITS } from '../interpreter/limits.js';
import { itemsOf } from '../interpreter/members.js';
import { truthOf } from '../interpreter/truth.js';
import { isInput, type Single, type Taint, type Value } from '../interpreter/values.js';
import { wordsOf } from '../library/strings.js';
import type { Log } from './log.js';
import type { SinkCall, SinkCheck } from './sink-call.js';

const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/;
const SHELL_SCRIPT_FLAG = /^(?:-[a-z]{0,3}c|\/[ck]|-command)$/i;
const INTERPRETER = /^(?:python[\d.]*|node|ruby|perl|php|osascript)$/;
const INTERPRETER_SCRIPT_FLAG = /^(?:-[cer]|--eval)$/;

/** Programs with options that run a command, write a file or send a credential elsewhere. */
const HAS_DANGEROUS_OPTIONS = /^(?:git|ssh|curl|tar|find|rsync|kubectl|helm)$/;

/** Options of those programs that take no value, so that what follows is an argument of its own. */
const SWITCH =
  /^(?:--(?:oneline|stat|numstat|cached|staged|name-only|name-status|no-(?!contains|merged)[\w-]+|hard|soft|mixed|force[\w-]*|all|quiet|silent|verbose|porcelain|graph|patch|bare|tags|prune|rebase|ff-only|squash|verify|short|abbrev-ref|recursive|fail[\w-]*|location|wait|all-namespaces|install|delete)|-(?:[sSLvqA]+|it))$/;

export function unguarded(value: Value | undefined, guard: Guards): Taint | undefined {
  return inputsOf(value).find(({ guards }) => !holds(guards, guard));
}

const programsOf = (value: Value | undefined): string[] =>
  alternatives(value).map((single) =>
    single.kind === 'foreign' && single.path === 'sys.executable'
      ? 'python'
      : (outline(single).split(/[/\\]/).at(-1) ?? '').toLowerCase().replace(/\.exe$/, ''),
  );

function checkLine({ log, note }: SinkCall, words: readonly Value[]): void {
  const input = words.map((word) => unguarded(word, GUARD.shell)).find((found) => found);
  if (input) log.see('command', 'shell', { ...note, input });
}

function optionInput(word: Single, previous: Value | undefined): Taint | undefined {
  const parts = partsOf(word);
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

function checkOptions({ log, note }: SinkCall, program: string, words: readonly Value[]): void {
  for (const [index, word] of words.entries()) {
    if (stringsOf(word).some((text) => text === '--' || text === '--end-of-options')) return;
    const input = alternatives(word)
      .map((single) => optionInput(single, words[index - 1]))
      .find((found) => found);
    if (input) log.see('option', 'argument', { ...note, input, detail: program });
  }
}

function checkArguments(call: SinkCall, [program, ...words]: readonly Value[]): void {
  const { log, note } = call;
  const chosen = alternatives(program)
    .flatMap((single) => partsOf(single).slice(0, 1).filter(isInput))
    .find(({ guards, origin }) => !holds(guards | guardsOn(log.machine.run.facts, origin.part(WORD)), GUARD.everySink));
  if (chosen) log.see('command', 'program', { ...note, input: chosen });
  const names = programsOf(program);
  const after = (flag: RegExp) => {
    const at = words.findIndex((word) => stringsOf(word).some((text) => flag.test(text)));
    return at < 0 ? [] : words.slice(at + 1);
  };
  if (names.some((name) => SHELL.test(name))) {
    // A POSIX shell takes one word as its script, and the rest as that script's arguments.
    checkLine(
      call,
      after(SHELL_SCRIPT_FLAG).slice(
        0,
        names.some((name) => name.endsWith('sh') && name !== 'pwsh') && !isLine(words) ? 1 : undefined,
      ),
    );
  }
  const script = names.some((name) => INTERPRETER.test(name))
    ? unguarded(after(INTERPRETER_SCRIPT_FLAG)[0], GUARD.code)
    : undefined;
  if (script) log.see('code', 'evaluated', { ...note, input: script });
  const dangerous = names.find((name) => HAS_DANGEROUS_OPTIONS.test(name));
  if (dangerous) checkOptions(call, dangerous, words);
}

const isLine = (words: readonly Value[]): boolean => words.flatMap(inputsOf).some(({ shape }) => shape === 'word');

/** The argument vectors that the values can make. Options objects and callbacks are left out. */
function vectorsOf({ machine }: Log, values: readonly Value[]): Value[][] {
  return values.reduce<Value[][]>(
    (vectors, value) => {
      const singles = alternatives(value);
      if (singles.every(({ kind }) => kind === 'table' || kind === 'closure')) return vectors;
      const lists = singles.filter((single) => single.kind === 'list').map(({ items }) => items);
      if (vectors.length * lists.length > LIMITS.variants) machine.reached('variants');
      return vectors
        .flatMap((vector) => (lists.length > 0 ? lists : [[value]]).map((words) => [...vector, ...words]))
        .slice(0, LIMITS.variants);
    },
    [[]],
  );
}

/** .NET takes the arguments as one line, or as fields of a `ProcessStartInfo`. */
function dotNetVectors([first, second]: readonly Value[]): Value[][] {
  const program = fieldOf(first, /^FileName$/) ?? first;
  const listed = fieldOf(first, /^ArgumentList$/);
  const lines = alternatives(fieldOf(first, /^Arguments$/) ?? second).map((line) =>
    line.kind === 'list' ? line.items : wordsOf(line),
  );
  return program
    ? (lines.length > 0 ? lines : [[]]).map((words) => [
        program,
        ...words,
        ...(listed?.kind === 'list' ? listed.items : []),
      ])
    : [];
}

function knownVectors(call: SinkCall): Value[][] {
  const { args, sink, log, callee } = call;
  const values = [...args.values.slice(sink.at?.[0] ?? 0), ...[args.named.get('args') ?? []].flat()];
  const vectors = callee.name === 'Start' ? dotNetVectors(values) : vectorsOf(log, values);
  const { facts } = log.machine.run;
  // An input that is itself the list of arguments has its elements checked.
  const asWord = (word: Value) => {
    const [element] = word.kind === 'taint' && word.shape === undefined ? itemsOf(word) : [];
    const vetted = element && inputsOf(guarded(element, facts))[0]?.guards;
    return guarded(word.kind === 'taint' && vetted ? { ...word, guards: word.guards | vetted } : word, facts);
  };
  return vectors.map((vector) => vector.map(asWord));
}

export const checkShell: SinkCheck = (call) => {
  call.log.see('effect', 'process', call.note);
  checkLine(call, call.targets);
  return undefined;
};

export const checkProcess: SinkCheck = (call) => {
  call.log.see('effect', 'process', call.note);
  const usesShell = alternatives(optionOf(call.args, /^shell$/)).some((value) => truthOf({ value }) !== false);
  for (const vector of knownVectors(call)) (usesShell ? checkLine : checkArguments)(call, vector);
  return undefined;
};

export const checkGit: SinkCheck = (call) => {
  call.log.see('effect', 'process', call.note);
  for (const vector of knownVectors(call)) checkOptions(call, 'git', vector);
  return undefined;
};

export const checkEval: SinkCheck = ({ log, note, targets, callee, args }) => {
  const loader = args.named.get('Loader') ?? args.values[1];
  if (callee.path === 'yaml.load' && loader?.kind === 'foreign' && /Safe|Base/.test(loader.name)) return undefined;
  const isDecoder = /load|decode|unserialize/.test(callee.name);
  const input = targets.map((target) => unguarded(target, GUARD.code)).find((found) => found);
  if (input) log.see('code', isDecoder ? 'deserialised' : 'evaluated', { ...note, input });
  return undefined;
};
