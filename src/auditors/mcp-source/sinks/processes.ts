// Sinks that run something: shells, programs and their options, and evaluated code.

import { HOLE } from '../../../mcp/catalog/source-server.js';
import {
  alternatives,
  applyFacts,
  findField,
  findOption,
  isTrue,
  knownStrings,
  listInputs,
  outline,
  textParts,
  union,
} from '../domain/choice.js';
import { GUARD, guardsOn, holds, WORD } from '../domain/facts.js';
import { type External, isInput, LIMITS, type Single, type Taint, UNKNOWN, type Value } from '../domain/values.js';
import { truthiness } from '../evaluate/conditions.js';
import { listItems } from '../evaluate/members.js';
import { splitCommandLine } from '../library/strings.js';
import type { Variants } from '../model.js';
import { checkLaunched } from './network.js';
import { parameterName, type Recorder, type SinkCall } from './recorder.js';

const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/;
const SHELL_SCRIPT_FLAG = /^(?:-[a-z]{0,3}c|\/[ck]|-command)$/i;
const INTERPRETER = /^(?:python[\d.]*|node|ruby|perl|php|osascript|rscript|lua)$/;
/** Something unknown stands in quotes, in a call or in an assignment. */
const INSIDE_CODE = /(?:[\w=(,] ?["']|\w\(| = )\ufffc/;
const INTERPRETER_SCRIPT_FLAG = /^(?:-[cer]|--eval)$/;

/** Programs with options that run a command, write a file or send a credential elsewhere. */
const HAS_DANGEROUS_OPTIONS =
  /^(?:git|hg|svn|ssh|scp|sftp|rsync|curl|wget|yt-dlp|tar|zip|find|fd|rg|sed|g?awk|kubectl|oc|helm|docker|podman|npm|npx|pnpm|yarn|pip3?|uvx?|make|nmap|tcpdump|tshark|pandoc|dbt|psql|mysql|sqlite3)$/;

/** Nearly every option of these takes no value, so it is those that take one that are listed. */
const SEARCHES = /^(?:rg|fd)$/;
const SEARCH_VALUE_FLAG =
  /^(?:-[efgtTmABCEd]|--(?:regexp|i?glob|type[\w-]*|max-[\w-]+|[\w-]*context|exclude|extension|color))$/;

/** Programs that open their argument with whichever application the system has for it. */
const LAUNCHER = /^(?:xdg-open|open|explorer|rundll32|gio|wslview)$/;
const LAUNCH_WORD = /^(?:openurl|android\.intent\.action\.VIEW)$/;

/** The name of a parameter that is meant to be run as it is. */
const RUNS_BY_DESIGN = {
  command:
    /(?:^|_|[a-z](?=[A-Z]))(?:command|cmd|script|program|executable|binary|shell|interpreter)s?(?:_?(?:line|path|string))?$/i,
  code: /(?:^|_|[a-z](?=[A-Z]))(?:code|script|source|javascript|js|python)$/i,
};

/** `ffmpegPath` says where a program is installed. A file's path is not meant to be run. */
const LOCATES_PROGRAM = /[a-z](?<!file|dir|folder|input|output|project|target)_?(?:path|bin|exe)$/i;

/** Options of those programs that take no value, so that what follows is an argument of its own. */
const SWITCH =
  /^(?:--(?:oneline|stat|numstat|cached|staged|name-only|name-status|no-(?!contains|merged)[\w-]+|hard|soft|mixed|force[\w-]*|all|quiet|silent|verbose|porcelain|graph|patch|bare|tags|prune|rebase|ff-only|squash|verify|short|abbrev-ref|recursive|fail[\w-]*|location|wait|all-namespaces|install|delete|rm|detach|json|save-dev|global|yes|set-upstream|dry-run)|-(?:[sSLvqA]+|it))$/;

/** A path that is not known still has a name, such as `rgPath` or `GIT_BINARY`. */
function nameExternalProgram({ path, name }: External): string {
  if (path === 'sys.executable' || path === 'process.execPath') return path === 'sys.executable' ? 'python' : 'node';
  return /^(?:get_?)?([a-z]+?)_?(?:path|bin|binary|executable)$/i.exec(name)?.[1]?.toLowerCase() ?? '';
}

/** Whether the value is the input as it came on some path, and the parameter's name says that it will be run. */
function isRunByDesign(values: readonly Value[], input: Taint, kind: keyof typeof RUNS_BY_DESIGN): boolean {
  const standsAlone = (single: Single) => {
    const parts = textParts(single);
    const index = parts.findIndex((part) => isInput(part) && part.origin === input.origin);
    return (
      index === 0 || (index > 0 && /(?:[\n;{]|&&|-c|-Command)[\s"']{0,40}$/.test(outline(parts[index - 1] ?? UNKNOWN)))
    );
  };
  return RUNS_BY_DESIGN[kind].test(parameterName(input)) && values.flatMap(alternatives).some(standsAlone);
}

const listProgramNames = (value: Value | undefined): string[] =>
  alternatives(value).map((single) =>
    single.kind === 'external'
      ? nameExternalProgram(single)
      : (outline(single).split(/[/\\]/).at(-1) ?? '').toLowerCase().replace(/\.exe$/, ''),
  );

const isContradictory = ({ guards }: Taint): boolean => holds(guards, GUARD.manyLines | GUARD.oneLine);

/** Text can lose its line breaks between two tests, so the branch that agrees with this path must be seen to quote it. */
function isFromOtherBranch(input: Taint, all: readonly Taint[]): boolean {
  if (!isContradictory(input)) return false;
  const lineage = [...input.origin.lineage()];
  return all.some(
    (other) => lineage.includes(other.origin) && holds(other.guards, GUARD.shell) && !isContradictory(other),
  );
}

function checkLine(
  { recorder, evidence }: SinkCall,
  words: readonly Value[],
  variant: 'shell' | 'remote' = 'shell',
): void {
  const all = words.flatMap(listInputs);
  const inputs = all.filter((input) => !holds(input.guards, GUARD.shell) && !isFromOtherBranch(input, all));
  // A caller who may give the whole line gains nothing from the other parameters.
  const whole = inputs.find((input) => isRunByDesign(words.slice(0, 1), input, 'command'));
  const input = whole ?? inputs[0];
  if (input) recorder.record('command', whole ? 'by design' : variant, { ...evidence, input });
}

function checkCode({ recorder, evidence }: SinkCall, scripts: readonly Value[], variant: Variants['code']): void {
  // Serialised data is a literal in a script. It is not one in a template's source.
  const isLiteral = ({ shape }: Taint) =>
    shape === 'json' && !variant.endsWith('template') && variant !== 'deserialised';
  const inputs = scripts.flatMap(listInputs).filter((input) => !holds(input.guards, GUARD.code) && !isLiteral(input));
  const whole = inputs.find((input) => isRunByDesign(scripts, input, 'code'));
  const input = whole ?? inputs[0];
  const isWholeScript = whole !== undefined || scripts.flatMap(alternatives).some(isInput);
  if (!input || (variant === 'page' && isWholeScript)) return;
  recorder.record('code', whole && variant === 'evaluated' ? 'by design' : variant, { ...evidence, input });
}

function findOptionInput(program: string, word: Single, previous: Value | undefined): Taint | undefined {
  const parts = textParts(word);
  const isOpen = (part: Single | undefined): part is Taint =>
    part !== undefined && isInput(part) && !holds(part.guards, GUARD.option);
  // An input that is split into words can put an option anywhere.
  const split = parts.find((part) => isOpen(part) && part.shape === 'word');
  const takesValue = (flag: string) => (SEARCHES.test(program) ? SEARCH_VALUE_FLAG.test(flag) : !SWITCH.test(flag));
  const isValue = alternatives(previous)
    .map(outline)
    .some((flag) => /^-[^=]*$/.test(flag) && !flag.includes(HOLE) && takesValue(flag));
  const leading = isValue ? undefined : parts[0];
  return [split, leading].find(isOpen);
}

function checkOptions({ recorder, evidence }: SinkCall, program: string, words: readonly Value[]): void {
  for (const [index, word] of words.entries()) {
    if (knownStrings(word).some((text) => text === '--' || text === '--end-of-options')) return;
    const input = alternatives(word)
      .map((single) => findOptionInput(program, single, words[index - 1]))
      .find((found) => found);
    if (input) recorder.record('option', 'argument', { ...evidence, input, detail: program });
  }
}

function checkArguments(call: SinkCall, [program, ...words]: readonly Value[]): void {
  const { recorder, evidence } = call;
  const chosen = alternatives(program)
    .flatMap((single) => textParts(single).slice(0, 1).filter(isInput))
    .find(
      ({ guards, origin }) => !holds(guards | guardsOn(recorder.evaluator.run.facts, origin.part(WORD)), GUARD.program),
    );
  const isLaunched = isTrue(findField(call.args.values[0], /^UseShellExecute$/));
  if (chosen && isLaunched) checkLaunched(call, program ? [program] : []);
  if (chosen && !(isLaunched && holds(chosen.guards, GUARD.scheme))) {
    const isByDesign = [RUNS_BY_DESIGN.command, LOCATES_PROGRAM].some((name) => name.test(parameterName(chosen)));
    recorder.record('command', isByDesign ? 'by design' : 'program', { ...evidence, input: chosen });
  }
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
  if (names.some((name) => INTERPRETER.test(name))) {
    const inline = after(INTERPRETER_SCRIPT_FLAG).slice(0, 1);
    if (inline.length > 0) checkCode(call, inline, 'evaluated');
    else checkScriptSource(call);
  }
  // These join their last arguments into a line for a shell on the other side.
  if (names.includes('adb')) checkLine(call, after(/^shell$/), 'remote');
  if (names.includes('ssh') && words.at(-1)?.kind === 'text' && outline(words.at(-1) as Single).includes(' '))
    checkLine(call, words.slice(-1), 'remote');
  const inner = after(/^(?:\/\w+\/)?(?:ba)?sh$/);
  if (knownStrings(inner[0]).includes('-c')) checkLine(call, inner.slice(1, 2), 'remote');
  checkLaunched(call, names.some((name) => LAUNCHER.test(name)) ? words : after(LAUNCH_WORD));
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
  if (callee.path.startsWith('execa') && /command/i.test(callee.name))
    return call.targets.flatMap(alternatives).map(splitCommandLine);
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

/** The last text with input in it that each run wrote to a file. */
const writtenScripts = new WeakMap<object, Value>();

export function noteContent({ recorder, targets }: SinkCall): undefined {
  const scripts = targets
    .flatMap(alternatives)
    .filter((text) => text.kind === 'text' && INSIDE_CODE.test(outline(text)));
  if (scripts.some((script) => listInputs(script).length > 0))
    writtenScripts.set(recorder.evaluator.run, union(scripts));
}

/** An interpreter that is given no script on its command line reads one from its input or from a file. */
function checkScriptSource(call: SinkCall): void {
  const [piped, written] = [findOption(call.args, /^input$/), writtenScripts.get(call.recorder.evaluator.run)];
  const built = alternatives(piped).filter((text) => text.kind === 'text' && INSIDE_CODE.test(outline(text)));
  if (built.length > 0) checkCode(call, [applyFacts(union(built), call.recorder.evaluator.run.facts)], 'evaluated');
  else if (written) checkCode(call, [written], 'script file');
}

export function checkShell(call: SinkCall): undefined {
  call.recorder.record('effect', 'process', call.evidence);
  checkLine(call, call.targets);
  const programs = call.targets.flatMap(alternatives).map((line) => outline(line).split(' ', 1)[0] ?? '');
  if (programs.some((name) => INTERPRETER.test(name))) checkScriptSource(call);
}

export function checkRemoteShell(call: SinkCall): undefined {
  checkLine(call, call.targets, 'remote');
}

export function checkProcess(call: SinkCall): undefined {
  call.recorder.record('effect', 'process', call.evidence);
  const usesShell = alternatives(findOption(call.args, /^shell$/)).some((value) => truthiness(value) !== false);
  for (const vector of listVectors(call)) {
    if (usesShell) checkLine(call, vector);
    else checkArguments(call, vector);
  }
}

export function checkGit(call: SinkCall): undefined {
  call.recorder.record('effect', 'process', call.evidence);
  for (const vector of listVectors(call)) checkOptions(call, 'git', vector);
}

export function checkEval(call: SinkCall): undefined {
  const { targets, callee, args } = call;
  const loader = args.named.get('Loader') ?? args.values[1];
  if (callee.path === 'yaml.load' && loader?.kind === 'external' && /Safe|Base/.test(loader.name)) return;
  checkCode(call, targets, /load|decode|serialize/i.test(callee.name) ? 'deserialised' : 'evaluated');
}

export function checkPageScript(call: SinkCall): undefined {
  checkCode(call, call.targets, 'page');
}

export function checkTemplate(call: SinkCall): undefined {
  const isLimited = call.sink.kind === 'limited template';
  if (!/sandbox/i.test(call.callee.path)) checkCode(call, call.targets, isLimited ? 'limited template' : 'template');
}
