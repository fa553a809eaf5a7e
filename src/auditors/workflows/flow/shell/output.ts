/** What a command prints, and which of the taint that it was given is still in that. */
import { parentFolder } from '../../../../core/paths.js';
import { findInlineCode, hasOption, listOperands, optionValues } from '../../../../knowledge/commands.js';
import { ANY_KEY } from '../../../../syntax/expression.js';
import { CLIENTS, FILE_READERS, FIXED_OUTPUT, TAKES_SCRIPT } from '../../data/programs.js';
import { fetchedChanges, fetchedObject, findRestReply } from '../contexts.js';
import type { CommandRun } from '../facts.js';
import { isText, mergeOrigins, newOrigin, type Origin, readAt } from '../taint.js';
import {
  allOrigins,
  arrayValue,
  concat,
  constant,
  derivedFrom,
  HOLE,
  isConstant,
  knownText,
  mapOrigins,
  markReplaced,
  objectValue,
  onOneLine,
  readMember,
  SAFE,
  sanitise,
  serialise,
  tainted,
  union,
  type Value,
} from '../value.js';
import { RUNNER_PATHS } from '../workspace.js';
import {
  findAgentProgram,
  findForkRevision,
  type Process,
  type ResolvedCommand,
  type ResolvedWord,
} from './effects.js';
import { isSanitiser, leavesOneLine, replacesCharacters } from './filters.js';

const PATH = /^(?:\.[\w-]*|\[[\d:-]*\]|\?)+$/;
const PATHS = /\.[a-z_][\w.[\]]*/gi;
const KEEPS_SHAPE = /^(?:select|sort_by|unique_by|sort|unique|reverse|map\(select)\b/;
const GIVES_NO_TEXT = /^(?:length|tonumber|test|contains|startswith|endswith|has|any|all|not|@base64|@uri)\b/;
const MAX_KEYS = 32;

/** The fields of `gh pr view --json`, each with the keys of the same field in the REST API. */
const FIELDS: ReadonlyMap<string, string> = new Map([
  ['title', 'title'],
  ['body', 'body'],
  ['headrefname', 'head.ref'],
  ['headrefoid', 'head.sha'],
  ['headrepository', 'head.repo.full_name'],
  ['headrepositoryowner', 'head.repo.owner'],
]);

const LINE_END = constant('\n');
const SPACE = constant(' ');
/** Built-ins and programs that print nothing, or nothing that a script would keep. */
const SILENT =
  /^(?:\[\[?|:|cd|chmod|cp|declare|exit|export|false|local|mkdir|mv|read|return|rm|set|shift|test|touch|true|unset)$/;

/** Options with which git prints file names, commit messages or their authors. */
const PRINTS_AUTHORS_TEXT = /^--(?:name-only|name-status|oneline)$|%(?:[sbB]|[ac][ne])/;
const SHOWS_COMMITS = new Set(['diff', 'log', 'show']);
const REPLACES_DEFAULT_OUTPUT = /^--(?:format|pretty|quiet|shortstat)\b/;

function followPath(value: Value, path: string): Value {
  const keys = (path.match(/\[[^\]]{0,9}\]|[\w-]+/g) ?? []).slice(0, MAX_KEYS);
  return keys.reduce((inner, key) => readMember(inner, key.startsWith('[') ? ANY_KEY : key.toLowerCase()), value);
}

/** Splits at each `|` that is outside brackets. */
function splitStages(filter: string): string[] {
  const stages: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of filter.matchAll(/[()[\]{}|]/g)) {
    if (mark !== '|') depth += '([{'.includes(mark) ? 1 : -1;
    else if (depth === 0) {
      stages.push(filter.slice(start, index));
      start = index + 1;
    }
  }
  stages.push(filter.slice(start));
  return stages.map((stage) => stage.replace(/\/\/ ?(?:empty|"[^"]{0,99}"|false|null|\d+)/, '').trim());
}

function applyStage(value: Value, stage: string): Value {
  if (PATH.test(stage)) return followPath(value, stage);
  if (stage === 'first' || stage === 'last') return readMember(value, ANY_KEY);
  if (KEEPS_SHAPE.test(stage)) return value;
  if (GIVES_NO_TEXT.test(stage)) return sanitise(value);
  const subject = stage.startsWith('map(') ? readMember(value, ANY_KEY) : value;
  const named = (stage.match(PATHS) ?? ['.']).map((path) => allOrigins(followPath(subject, path)));
  return tainted(mergeOrigins(named));
}

/** What a jq filter prints. Paths are followed; any other filter gives all that it names. */
function applyJq(input: Value, filter: string, raw: boolean): Value {
  const result = splitStages(filter).reduce(applyStage, input);
  if (!raw || (result.structure && result.structure.contents().length > result.origins.length))
    return serialise(result);
  return { ...result, origins: result.origins.map((origin) => ({ ...origin, json: false })) };
}

function viewedObject(kind: 'issue' | 'pull_request', by: string, fields: readonly string[]): Value {
  const object = fetchedObject(kind, by);
  const readField = (field: string): Value => {
    if (field === 'comments' || field === 'reviews') return arrayValue([fetchedObject('comment', by)]);
    if (field === 'files' || field === 'commits') return fetchedChanges(field, by);
    const value = FIELDS.get(field)?.split('.').reduce(readMember, object) ?? SAFE;
    return field === 'headrepository' ? tainted(value.origins) : value;
  };
  return objectValue(fields.map((field) => [field, readField(field)]));
}

function findReply({ program, args }: CommandRun): Value | undefined {
  const [noun, verb] = listOperands(args, ['-R', '--repo']).map(({ text }) => text);
  if (program !== 'gh' || noun === 'api') {
    const by = program === 'gh' ? 'gh api' : program;
    return args.map(({ value }) => findRestReply(value, by)).find(Boolean);
  }
  const by = `gh ${noun ?? ''} ${verb ?? ''}`;
  if (by === 'gh pr diff')
    return tainted([newOrigin('outsider', by, { author: 'head', multiline: true, fetched: true })]);
  if ((noun !== 'pr' && noun !== 'issue') || (verb !== 'view' && verb !== 'list')) return undefined;
  const fields = (optionValues(args, '--json')[0]?.text ?? 'title,body').toLowerCase().split(',');
  const item = viewedObject(noun === 'pr' ? 'pull_request' : 'issue', by, fields);
  return verb === 'view' ? item : arrayValue([item]);
}

/** What `gh` or `curl` prints when it asks GitHub about an issue or a pull request. Undefined for other requests. */
function githubReply(command: CommandRun): Value | undefined {
  const { args, site, program } = command;
  const found = findReply(command);
  if (!found) return undefined;
  const value = mapOrigins(found, (origin) => readAt(origin, site));
  const [filter] = program === 'gh' ? optionValues(args, '-q', '--jq') : [];
  if (filter) return applyJq(value, filter.text, true);
  const isJson = program !== 'gh' || args.some(({ text }) => text === 'api' || text.startsWith('--json'));
  return isJson && optionValues(args, '-t', '--template').length === 0 ? serialise(value) : tainted(allOrigins(value));
}

const withLineEnds = (value: Value) => (isConstant(value) ? constant(knownText(value).replaceAll('\\n', '\n')) : value);

function echo({ args }: ResolvedCommand): Value[] {
  const start = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
  const options = start < 0 ? args : args.slice(0, start);
  const pieces: Value[] = [];
  args.slice(options.length).forEach((word, index) => {
    if (index > 0) pieces.push(SPACE);
    word.pieces.forEach((piece) => pieces.push(piece));
  });
  const printed = hasOption(options, '-e') ? pieces.map(withLineEnds) : pieces;
  if (!hasOption(options, '-n')) printed.push(LINE_END);
  return printed;
}

function printf({ args }: ResolvedCommand): Value[] {
  const [format, ...operands] = args[0]?.text === '--' ? args.slice(1) : args;
  if (!format) return [];
  let printed: Value[] = [];
  let next = 0;
  const print = (piece: Value): Value[] =>
    isConstant(piece)
      ? knownText(piece)
          .split(/(%[-\d.]{0,9}[a-z])/)
          .flatMap((text, position) => {
            if (position % 2 === 0) return withLineEnds(constant(text));
            const operand = operands[next++];
            return /[sb]$/.test(text) ? (operand?.pieces ?? []) : sanitise(operand?.value ?? SAFE);
          })
      : [piece];
  // The format is used again while there are operands left.
  do printed = printed.concat(format.pieces.flatMap(print));
  while (next > 0 && next < operands.length && printed.length < 1000);
  return next === 0 || next >= operands.length
    ? printed
    : [...printed, derivedFrom(operands.map(({ value }) => value))];
}

/** What a filter reads: the files that it is given, else its input. */
function readInput(
  files: readonly ResolvedWord[],
  { input, site }: ResolvedCommand,
  process: Process,
): Value | undefined {
  return files.length > 0 ? union(files.map((file) => process.read(file, site))) : input;
}

function jq(command: ResolvedCommand, process: Process): Value {
  const { args } = command;
  const isBound = (index: number) =>
    [1, 2].some((back) => /^--(?:arg|argjson|slurpfile|rawfile)$/.test(args[index - back]?.text ?? ''));
  const [filter, ...files] = listOperands(args.filter((_, index) => !isBound(index)));
  const bound = args.filter((_, index) => isBound(index)).map(({ value }) => value);
  const given = hasOption(args, '-n') ? SAFE : (readInput(files, command, process) ?? SAFE);
  const raw = hasOption(args, '-r', '-j', '--raw-output');
  const result = applyJq(given, filter?.text ?? '.', raw);
  // A variable that only picks among the input is not printed.
  if (!filter?.text.replace(/select\([^|]{0,200}/g, '').includes('$')) return result;
  return union([result, applyJq(derivedFrom(bound), '.', raw)]);
}

/** The variables that a line of Python or JavaScript reads from its environment. */
function variablesReadBy({ program, args, site }: ResolvedCommand, { step }: Process): Value[] {
  const code = findInlineCode({ program, args }) ? args.map(({ text }) => text).join(' ') : '';
  const names = [...code.matchAll(/(?:environ(?:\.get)?|getenv|process\.env)[[(.]["']?(\w+)/g)];
  return names.map(([, name = '']) => step.processVariable(name, site));
}

function applyFilter(command: ResolvedCommand, process: Process): Value {
  const { program, args } = command;
  const valued = FILE_READERS.get(program);
  const operands = listOperands(args, valued);
  const files = valued ? operands.slice(TAKES_SCRIPT.has(program) ? 1 : 0) : [];
  const read = readInput(files, command, process);
  if (program === 'cat' || program === 'get-content') return read ?? SAFE;
  const fileWords = new Set(files);
  const spoken = program === 'grep' ? [] : args.filter((word) => !fileWords.has(word)).map(({ value }) => value);
  const value = derivedFrom([read, ...spoken, ...variablesReadBy(command, process)]);
  if (isSanitiser(command)) return sanitise(value);
  const edited = replacesCharacters(command) ? markReplaced(value) : value;
  return leavesOneLine(command) ? onOneLine(edited) : edited;
}

/** The file names, messages and content that git prints from a fork's commits. Undefined if it prints no such text. */
function readGitHistory({ args, site }: ResolvedCommand, process: Process): Value | undefined {
  const { workspace, activation } = process.step;
  const [verb, ...revisions] = listOperands(args, ['-C', '-c']);
  const options = args.map(({ text }) => text);
  const isAsked = options.some((text) => PRINTS_AUTHORS_TEXT.test(text));
  const isDefault = SHOWS_COMMITS.has(verb?.text ?? '') && !options.some((text) => REPLACES_DEFAULT_OUTPUT.test(text));
  if (!verb || (!isAsked && !isDefault)) return undefined;
  const by = `git ${verb.text}`;
  const revision = activation.privileged ? findForkRevision(revisions, process) : undefined;
  const folder = process.toPath(optionValues(args.slice(0, args.indexOf(verb)), '-C')[0]);
  const checkedOut = isAsked ? workspace.forkText(folder, by) : undefined;
  const fetched = revision && newOrigin('outsider', by, { author: 'head', multiline: true, guards: revision.guards });
  const text = checkedOut?.origins.length || !fetched ? checkedOut : tainted([readAt(fetched, site)]);
  const line = options.join(' ');
  const isOneCommit = verb.text === 'show' || / -(?:n ?|-max-count=)?1\b/.test(line);
  return text && isOneCommit && /%(?:s|[ac][ne])/.test(line) && !/%[bBn]|--name-/.test(line) ? onOneLine(text) : text;
}

/** Scripts find the files beside them by these commands. Undefined if the path is not known. */
function computePath({ program, args }: ResolvedCommand, process: Process): string | undefined {
  if (program === 'pwd') return process.folder;
  if (program === 'git' && hasOption(args, '--show-toplevel')) return RUNNER_PATHS.workspace;
  const [path] = listOperands(args);
  if (!path || !isConstant(path.value) || path.value.origins.length > 0) return undefined;
  if (program === 'dirname') return parentFolder(path.text) || '.';
  return program === 'realpath' || program === 'readlink' ? process.toPath(path) : undefined;
}

function runProgram(command: ResolvedCommand, process: Process): Value {
  const { program, args, input, site } = command;
  if (FIXED_OUTPUT.has(program)) return SAFE;
  const path = computePath(command, process);
  if (path !== undefined) return constant(path);
  if (program === 'mktemp')
    return constant(`${RUNNER_PATHS.temp}/made-at-${String('start' in site ? site.start : HOLE)}`);
  if (program === 'printenv' && args[0]) return process.step.processVariable(args[0].text, site);
  if (program === 'jq') return jq(command, process);
  const given = derivedFrom([input, ...args.map(({ value }) => value)]).origins;
  if (findAgentProgram(command)) return tainted(given.map((origin) => ({ ...origin, multiline: true })));
  if (!CLIENTS.has(program)) return applyFilter(command, process);
  const history = program === 'git' ? readGitHistory(command, process) : undefined;
  if (history) return history;
  const toUnknown = (origin: Origin): Origin =>
    isText(origin) && origin.kind !== 'dormant' ? { ...origin, kind: 'unknown' } : origin;
  // Only `git rev-parse` and the like turn one name for a commit into another.
  const kept =
    program === 'git' && args[0]?.text === 'rev-parse'
      ? given.filter((origin) => !isText(origin))
      : given.filter(isText).map(toUnknown);
  return githubReply(command) ?? tainted(kept);
}

/** What a command prints. A program that is not known may print anything that it was given. */
export function evaluateOutput(command: ResolvedCommand, process: Process): Value[] {
  const { program, site } = command;
  if (program === 'echo' || program === 'write-output' || program === 'write-host') return echo(command);
  if (program === 'printf') return printf(command);
  return SILENT.test(program) ? [] : [concat([runProgram(command, process)], site), LINE_END];
}
