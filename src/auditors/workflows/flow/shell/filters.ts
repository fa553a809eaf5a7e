/** What the text filters `grep`, `sed`, `tr` and their kin let through. */
import { hasOption, listOperands, optionValues } from '../../../../knowledge/commands.js';
import { FILE_READERS } from '../../data/programs.js';
import type { CommandRun, ResolvedArgument } from '../facts.js';
import { isHarmlessPattern, isHarmlessSet, isSanitisingPattern, isValidatingPattern } from '../taint.js';

interface Substitution {
  readonly pattern: string;
  readonly replacement: string;
  readonly flags: string;
}

const LOOKAROUND = /\(\?<?[=!](?:\\.|\[(?:\\.|[^\]\\]){1,99}\]|[^()\\[]){0,200}\)/g;
const SUBSTITUTION = /^s(.)((?:\\.|(?!\1)[^\\]){0,500})\1((?:\\.|(?!\1)[^\\]){0,500})\1(\w*)$/;

/** The words that are a program for sed or awk, or a pattern for grep. None if that comes from a file. */
export function listScriptWords<Word extends ResolvedArgument>({ program, args }: CommandRun<Word>): Word[] {
  const named = optionValues(args, '-e', '--expression', '--regexp', '--source');
  if (named.length > 0 || hasOption(args, '-f', '--file')) return named;
  // On macOS `sed -i` takes a suffix, which is mostly empty.
  return listOperands(args, FILE_READERS.get(program))
    .filter(({ text }) => text !== '')
    .slice(0, 1);
}

const listScripts = (command: CommandRun) => listScriptWords(command).map(({ text }) => text);

/** A basic regular expression in the extended syntax, where operators have no backslash and literals have one. */
function toExtended(pattern: string): string {
  return pattern.replace(/\[[^\]]{1,200}\]|\\.|[(){}|+?]/g, (token) => {
    if (token.length === 1) return `\\${token}`;
    return /^\\[(){}|+?]$/.test(token) ? token.charAt(1) : token;
  });
}

function listGrepPatterns(command: CommandRun): string[] {
  const isExtended =
    command.program === 'egrep' || hasOption(command.args, '-E', '-P', '--extended-regexp', '--perl-regexp');
  return listScripts(command).map((pattern) => (isExtended ? pattern : toExtended(pattern)));
}

/** Whether the command is a grep that succeeds only on a line which is harmless from end to end. */
export function matchesHarmlessLine(command: CommandRun): boolean {
  const { program, args } = command;
  if ((program !== 'grep' && program !== 'egrep') || hasOption(args, '-v', '--invert-match')) return false;
  const patterns = listGrepPatterns(command);
  const isSafe = hasOption(args, '-x', '--line-regexp') ? isHarmlessPattern : isValidatingPattern;
  return patterns.length > 0 && patterns.every(isSafe);
}

/** `grep -o` prints neither what a lookaround tests nor what stands before `\K`. */
function printsHarmlessMatch(command: CommandRun): boolean {
  const patterns = listGrepPatterns(command).map(
    (pattern) => pattern.replace(LOOKAROUND, '').split('\\K').at(-1) ?? '',
  );
  return hasOption(command.args, '-o', '--only-matching') && patterns.length > 0 && patterns.every(isHarmlessPattern);
}

function parseSubstitution(edit: string): Substitution | undefined {
  const [, , pattern, replacement = '', flags = ''] = SUBSTITUTION.exec(edit.trim()) ?? [];
  return pattern === undefined ? undefined : { pattern, replacement, flags };
}

/** Whether the edit replaces a whole line by groups of harmless characters, as `s/.*#([0-9]+).*$/\1/` does. */
function capturesHarmlessText({ pattern, replacement }: Substitution): boolean {
  const tokens: string[] = pattern.match(/\[[^\]]{1,200}\]|\\.|[^]/g) ?? [];
  const groups: string[] = [];
  const open: number[] = [];
  for (const token of tokens) {
    if (token === '|' && open.length === 0) return false;
    if (token === ')') open.pop();
    for (const index of open) groups[index] = `${groups[index] ?? ''}${token}`;
    if (token === '(' && open.push(groups.push('') - 1) > 9) return false;
  }
  const coversLine = /^(?:\^|\(?\.\*)/.test(pattern) && /(?<!\\)(?:\$|\.\*\)?)$/.test(pattern);
  const copied = replacement.match(/\\\d|&/g) ?? [];
  return coversLine && copied.every((mark) => isHarmlessPattern(groups[Number(mark.charAt(1)) - 1] ?? ''));
}

function isSanitisingSed(command: CommandRun): boolean {
  const { args } = command;
  const scripts = listScripts(command);
  const edits = scripts.flatMap((script) => script.split(';')).flatMap((edit) => parseSubstitution(edit) ?? []);
  if (edits.some(({ pattern, flags }) => flags.includes('g') && isSanitisingPattern(pattern))) return true;
  // Without `-n`, a line that does not match is printed as it came.
  if (!hasOption(args, '-n', '--quiet', '--silent') || scripts.length === 0) return false;
  const isExtended = hasOption(args, '-E', '-r', '--regexp-extended');
  return scripts
    .map(parseSubstitution)
    .every((edit) => edit && capturesHarmlessText(isExtended ? edit : { ...edit, pattern: toExtended(edit.pattern) }));
}

/** Whether the filter lets through only harmless characters. */
export function isSanitiser(command: CommandRun): boolean {
  const { program, args } = command;
  switch (program) {
    case 'tr': {
      const set = listOperands(args)[0]?.text ?? '';
      return hasOption(args, '-c', '-C') && isHarmlessSet(set.replace(/^\[(?!:)(.*)\]$/, '$1'));
    }
    case 'base64':
      return !hasOption(args, '-d', '-D', '--decode');
    case 'grep':
    case 'egrep':
      return hasOption(args, '-c', '-q') || matchesHarmlessLine(command) || printsHarmlessMatch(command);
    case 'sed':
      return isSanitisingSed(command);
    default:
      return false;
  }
}

export function leavesOneLine({ program, args }: CommandRun): boolean {
  const options = args.map(({ text }) => text).join(' ');
  if (program === 'head' || program === 'tail') return /(?:^| )(?:-n ?|-|--lines=)1(?: |$)/.test(options);
  if (program === 'grep') return /-m ?1(?: |$)/.test(options);
  if (program === 'tr')
    return /\\n|\n|\[:(?:space|cntrl):\]/.test(listOperands(args)[0]?.text ?? '') && !hasOption(args, '-c');
  return program === 'xargs' || program === 'paste';
}

/** Whether the filter replaces characters all along a line, as it would to escape or remove a delimiter. */
export function replacesCharacters(command: CommandRun): boolean {
  if (command.program === 'tr') return /[^\w\s\\[\]:-]/.test(listOperands(command.args)[0]?.text ?? '');
  return command.program === 'sed' && listScripts(command).some((script) => /\Wg\b/.test(script));
}
