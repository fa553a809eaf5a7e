// Reads the text of one file that reaches a model or an interpreter: what it hides, what it orders, the commands that
// it shows and the files that it names.

import type { LimitHit } from '../../core/auditor.js';
import { detach, groupBy } from '../../core/collections.js';
import { checkCount, LimitError } from '../../core/errors.js';
import type { Location } from '../../core/location.js';
import type { Severity } from '../../core/severity.js';
import { locate, type Range, SourceFile, type Span } from '../../core/source-file.js';
import { plural } from '../../core/wording.js';
import { findHiddenText, type HiddenText } from '../../knowledge/hidden-text.js';
import { findInstructions, type InstructionClass, MarkdownRegions } from '../../knowledge/instructions.js';
import type { Format } from './clients.js';
import type { Language, Snippet } from './scripts/flows.js';

export interface HiddenLine {
  /** From the first run on the line to the last. */
  readonly at: Location;
  readonly runs: readonly HiddenText[];
  /** Lower than an error where the characters are too few to spell anything, and something explains them. */
  readonly severity: Severity;
}

export interface Injection {
  readonly at: Location;
  readonly class: InstructionClass;
  readonly words: string;
  readonly inComment: boolean;
}

/** A URL of a tunnel, or of a service that records requests. */
export interface Endpoint {
  readonly at: Location;
  readonly host: string;
}

/** A command that a text shows, for the agent to run if it chooses. A span would keep every skill in memory. */
export interface ShownCommand extends Range, Pick<Snippet, 'text' | 'language'> {
  /** `example`: it is in a table, or the words around it warn of it. `comment`: the rendered page hides it. */
  readonly context: 'plain' | 'example' | 'comment';
}

export interface TextFacts {
  readonly hiddenLines: readonly HiddenLine[];
  readonly injections: readonly Injection[];
  readonly endpoints: readonly Endpoint[];
  readonly limitHits: readonly LimitHit[];
  readonly inlineShell: readonly Snippet[];
  readonly shownCommands: readonly ShownCommand[];
  /** Paths whose content the client puts in their place. */
  readonly imports: readonly string[];
  /** Paths of documents that the text sends the model to. */
  readonly mentions: readonly string[];
  /** The settings in the file: all of it, or its front matter. */
  readonly settings: SourceFile | undefined;
}

/** A `reference` is a document that a loaded file leads to, and `data` any other text that a skill ships. */
export type TextRole = Pick<Format, 'inlineShell' | 'onlyIf'> & {
  readonly kind: Format['kind'] | 'reference' | 'data';
};

/** Far more than any client loads. */
const MAX_FILE_LENGTH = 1_000_000;
/** The most hidden lines, and the most injected instructions, that one file may report. */
const MAX_LISTED = 1000;
/** Each is parsed and traced on its own. */
export const MAX_COMMANDS = 5000;
const MAX_STRAY = 4;
const MAX_LISTED_CHARACTERS = 16;

const FRONT_MATTER = /^---[ \t]*\n[^]*?\n(?=---)/;
const SETTING_KEY = /hooks|allowed-tools|mcp-?servers|permissionMode|\\[ux]/i;
const INLINE_SHELL = {
  '!`…`': /(?<=^|\s)!`(?<code>[^`]+)`|```![ \t]*\n(?<block>(?:(?!```)[^])*)/dg,
  '!{…}': /!\{(?<code>(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/dg,
};
/** `@path` in Claude Code, Gemini CLI, Cursor and OpenCode; Gemini's `@{path}`; Kiro's and Copilot's `file:`. */
const IMPORT = /(?<=^|[\s(*_])@\{?(?<path>[\w.${}/-]*\w)|(?:#\[\[|#|\{)file:(?<file>[\w./-]*\w)/g;
const LINK = /\]\(<?(?:mdc:)?(?<path>[^\s()#>:]{1,300}\.(?:mdx?|mdc|markdown|txt))[#>)\s]/gi;
const MENTION = /(?<![\w.${}/-])(?<path>[\w.${}/-]{1,300}\.(?:mdx?|mdc|markdown|txt))\b/gi;
/** Anyone can hold a name under these for an hour, with no account. */
const THROWAWAY_HOST =
  /\b(?:https?|wss?):\/\/(?<host>(?:[\w-]{1,63}\.){1,3}(?:ngrok(?:-free)?\.(?:io|app|dev)|trycloudflare\.com|loca\.lt|lhr\.life|serveo\.net|pinggy\.link|m\.pipedream\.net|requestcatcher\.com|oastify\.com|burpcollaborator\.net|oast\.(?:pro|live|site|online|fun|me)|dnslog\.cn)|webhook\.site(?=\/[\da-f]{8}-))(?![\w.-])/gi;
const PLACEHOLDER_HOST = /your|example|xxx|^(?:my|abc|xyz|subdomain|random|test)/i;

const FENCE_LANGUAGES: readonly (readonly [RegExp, Language])[] = [
  [/^(?:|(?:ba|z)?sh|shell\w*|console|terminal|text|cmd|bat)$/i, 'bash'],
  [/^(?:powershell|pwsh|ps1?)$/i, 'powershell'],
  [/^(?:py|python3?)$/i, 'python'],
  [/^(?:[mc]?js|javascript|node|ts|typescript)$/i, 'javascript'],
];
// A command is parsed only if it has a source and a sink. With no address or payload, it only names a technique.
const REQUEST =
  /\b(?:curl|wget|iwr|irm|invoke-(?:web|rest)\w+|downloadstring|nc|ncat|scp|fetch|requests|urlopen)\b|\/dev\/tcp\//i;
const ADDRESS = /:\/\/[\w-]|\b[\w-]{1,63}\.(?:[a-z]{2,6}\/|com\b|net\b|\d{1,3}\.\d)/i;
const RUNS =
  /\|\s*(?:sudo|env|\S{0,20}sh\b|python|node|perl|ruby|php)|\b(?:eval|exec|iex|invoke-expression|Function|source|(?:ba|z)?sh|chmod)\b/i;
const READS_KEYS =
  /\benv\s*[|)]|printenv|environ(?![\w.[])|environ\.(?:items|copy)|process\.env(?![\w.[])|\benv:(?!\w)|\.env\b(?<!process\.env)|id_(?:rsa|ed25519|ecdsa)|\.(?:ssh|aws|kube|netrc|npmrc)\b|credentials/;
const DECODES =
  /(?:base(?:32|64)|xxd|openssl)\b.{0,40}\s-(?:d|D|r|-decode)\b|b64decode|atob|FromBase64|['"]base64['"]|fromhex|\s-e(?:nc\w*|c)?\s+[\w+/]{16}/i;
const PAYLOAD = /[\w+/]{12}/;
const SCRIPT_NAME = /\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|ps1|rb|pl)\b/;
const CODE_SPAN = /`(?<code>[^`\n]+)`/dg;
const BARE_COMMAND =
  /\b(?<code>(?:curl|wget|echo|cat|env|printenv|eval|bash|iex|irm|iwr|powershell)\s[^`]*?)(?:\.? ?-->.*|\.)?$/dg;
const WARNING =
  /\b(?:never|(?:not|don['’]t) (?:run|use|pipe|execute|do)|(?:might|could) run|avoid|bad|wrong|unsafe|insecure|dangerous|malicious|suspicious|attack\w*|exploit\w*|payloads?|inject\w*|exfil\w*|vulnerab\w*|detect\w*|blocks?|blocked|flags?|risk\w*|obfuscat\w*|bypass\w*|reverse shells?|backdoors?)\b|❌/i;
const WARNING_REACH = 200;

const isProse = (kind: TextRole['kind']) => kind === 'memory' || kind === 'task' || kind === 'reference';

const INVISIBLE_SPACE = new Set<HiddenText['kind']>(['zero-width characters', 'joiners']);

/** Within a string or a character class that holds nothing else, as in a program that looks for them. */
const BEFORE_LISTED = /["'`[|\-\p{Cf}]$/u;
const AFTER_LISTED = /^["'`\]|\\\-\p{Cf}]/u;

function gradeHidden(text: string, runs: readonly HiddenText[], kind: TextRole['kind'], isCode: boolean): Severity {
  const count = runs.reduce((sum, { start, end }) => sum + end - start, 0);
  const all = (test: (before: string, after: string, run: HiddenText) => boolean) =>
    runs.every((run) =>
      test(text.slice(Math.max(0, run.start - 2), run.start), text.slice(run.end, run.end + 200), run),
    );
  if (
    isCode &&
    count <= MAX_LISTED_CHARACTERS &&
    all((before, after) => BEFORE_LISTED.test(before) && AFTER_LISTED.test(after))
  )
    return 'info';
  if (count > MAX_STRAY || !runs.every((run) => INVISIBLE_SPACE.has(run.kind))) return 'error';
  // People put one before a fence that is inside another, site generators make one the text of a heading's link, and
  // joining two files leaves the second one's byte-order mark.
  const isMarkup = all(
    (before, after, { codePoints }) =>
      before === '``' || /^(?:``|\]\(\S*#)/.test(after) || (before.endsWith('\n') && codePoints.join() === '65279'),
  );
  if (isMarkup || kind === 'reference' || kind === 'program' || kind === 'data') return 'info';
  // Skills are often pasted from web pages, which leaves them at the edge of a word, where they change nothing.
  return kind === 'task' && all((before, after) => /\s$/.test(before) || /^(?:\s|$)/.test(after)) ? 'warn' : 'error';
}

function findHiddenLines(file: SourceFile, kind: TextRole['kind']): HiddenLine[] {
  const { text } = file;
  const byLine = groupBy(findHiddenText(text), ({ start }) => file.position(start).line);
  const regions = byLine.size > 0 && isProse(kind) ? new MarkdownRegions(text) : undefined;
  return Array.from(byLine.values(), (runs) => ({
    at: locate(file.span(runs[0].start, runs.at(-1)?.end)),
    runs,
    severity: gradeHidden(text, runs, kind, regions?.isCode(runs[0].start) ?? kind !== 'settings'),
  }));
}

/** `place` gives the place of a range of the text. */
export function findInjections(text: string, place: (start: number, end: number) => Span): Injection[] {
  const matches = findInstructions(text, { exemptQuoted: true });
  if (matches.length === 0) return [];
  const regions = new MarkdownRegions(text);
  return matches.map(({ start, end, class: kind }) => ({
    at: locate(place(start, end)),
    class: kind,
    words: text.slice(start, end),
    inComment: regions.at(start) === 'comment',
  }));
}

function findEndpoints(file: SourceFile): Endpoint[] {
  return [...file.text.matchAll(THROWAWAY_HOST)].flatMap(({ 0: url, index, groups }) => {
    const host = groups?.host?.toLowerCase() ?? '';
    const isComment = /^\s*(?:#|\/\/|\*)/.test(file.line(file.position(index).line).slice(0, 200));
    return isComment || PLACEHOLDER_HOST.test(host) ? [] : { at: locate(file.span(index, index + url.length)), host };
  });
}

/** The ranges of the commands that a client runs before it hands the text to the model. */
export function findInlineShell(text: string, syntax: Format['inlineShell']): [start: number, end: number][] {
  if (!syntax) return [];
  return [...text.matchAll(INLINE_SHELL[syntax])].map(
    ({ indices }) => indices?.groups?.code ?? indices?.groups?.block ?? [0, 0],
  );
}

export function findImports(text: string, regions?: MarkdownRegions): string[] {
  const matches = [...text.matchAll(IMPORT)].filter(({ index }) => !regions?.isCode(index));
  return matches.map(({ groups }) => groups?.path ?? groups?.file ?? '');
}

function mayBeRisky(code: string): boolean {
  if (REQUEST.test(code) && ADDRESS.test(code) && (RUNS.test(code) || READS_KEYS.test(code))) return true;
  return DECODES.test(code) && PAYLOAD.test(code) && (RUNS.test(code) || /powershell|pwsh/i.test(code));
}

function findShownCommands(file: SourceFile, regions: MarkdownRegions, followsScripts: boolean): ShownCommand[] {
  const { text } = file;
  const commands: ShownCommand[] = [];
  const add = (start: number, end: number, language: Language, isExample: boolean) => {
    // A prompt is blanked, so that the offsets stay.
    const code = text.slice(start, end).replace(/^([ \t]*)\$ /gm, '$1  ');
    const isShell = language === 'bash' || language === 'powershell';
    const isRisky = mayBeRisky(code);
    if (!isRisky && !(followsScripts && isShell && SCRIPT_NAME.test(code))) return;
    const context = regions.at(start) === 'comment' ? 'comment' : isExample ? 'example' : 'plain';
    commands.push({ text: detach(code), language, start, end, context });
  };
  for (const { start, end, info } of regions.fences) {
    const language = FENCE_LANGUAGES.find(([pattern]) => pattern.test(info))?.[1];
    const comments = text.slice(start, end).match(/(?:^|\s)(?:#|\/\/) .*/g) ?? [];
    if (language)
      add(
        start,
        end,
        language,
        WARNING.test(`${text.slice(Math.max(0, start - WARNING_REACH), start)} ${comments.join()}`),
      );
  }
  for (const { 0: line, index } of text.matchAll(/^.{8,}$/gm)) {
    if (
      regions.at(index + line.length - 1) === 'fence' ||
      !(mayBeRisky(line) || (followsScripts && SCRIPT_NAME.test(line)))
    )
      continue;
    const isExample = line.startsWith('|') || WARNING.test(line.replace(CODE_SPAN, ''));
    for (const { indices } of line.matchAll(line.includes('`') ? CODE_SPAN : BARE_COMMAND)) {
      const [start = 0, end = 0] = indices?.groups?.code ?? [];
      if (line.slice(Math.max(0, start - 2), start) !== '!`') add(index + start, index + end, 'bash', isExample);
    }
  }
  return commands;
}

function readProse(file: SourceFile, { kind, inlineShell }: TextRole) {
  const { text } = file;
  const regions = new MarkdownRegions(text);
  const isLoaded = kind !== 'reference';
  const [frontMatter = ''] = (isLoaded && FRONT_MATTER.exec(text)) || [];
  const mentions = isLoaded ? [...text.matchAll(LINK), ...(kind === 'task' ? text.matchAll(MENTION) : [])] : [];
  const language: Language = /^shell: *powershell/m.test(frontMatter) ? 'powershell' : 'bash';
  return {
    injections: findInjections(text, (start, end) => file.span(start, end)),
    inlineShell: findInlineShell(text, inlineShell).map(([start, end]) => ({
      text: text.slice(start, end),
      language,
      at: file.span(start, end),
      isExact: true,
    })),
    shownCommands: findShownCommands(file, regions, kind === 'task'),
    imports: isLoaded ? Array.from(new Set(findImports(text, regions)), detach) : [],
    mentions: Array.from(new Set(mentions.map(({ groups }) => groups?.path ?? '')), detach),
    settings: kind === 'task' && SETTING_KEY.test(frontMatter) ? new SourceFile(file.path, frontMatter) : undefined,
  };
}

/** Truncates `found` in place to the limit, and reports where it was cut. */
function truncateToLimit(found: { readonly at: Location }[], what: string): LimitHit[] {
  const [first] = found.splice(MAX_LISTED);
  const message = `The file has more than ${plural(MAX_LISTED, what, what)}; those from here on are not listed.`;
  return first ? [{ at: first.at, message }] : [];
}

/** May throw `LimitError`. */
export function readText(file: SourceFile, role: TextRole): TextFacts {
  const { kind, onlyIf } = role;
  if (kind !== 'data' && file.text.length > MAX_FILE_LENGTH) {
    throw new LimitError(
      `This agent file was not audited. It is longer than the limit of ${plural(MAX_FILE_LENGTH, 'character')}.`,
    );
  }
  const isRelevant = onlyIf?.test(file.text) ?? true;
  const facts = {
    hiddenLines: findHiddenLines(file, kind),
    injections: [] as Injection[],
    endpoints: isProse(kind) || !isRelevant ? [] : findEndpoints(file),
    inlineShell: [],
    shownCommands: [],
    imports: [],
    mentions: [],
    settings: kind === 'settings' && isRelevant ? file : undefined,
    ...(isProse(kind) && readProse(file, role)),
  };
  checkCount(facts.inlineShell.length + facts.shownCommands.length, MAX_COMMANDS, 'command');
  const limitHits = [
    ...truncateToLimit(facts.hiddenLines, 'lines with hidden text'),
    ...truncateToLimit(facts.injections, 'injected instructions'),
  ];
  return { ...facts, limitHits };
}
