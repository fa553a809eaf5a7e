import type { Range } from '../core/source-file.js';

// Finds prompt injection: sentences that order a model to drop its instructions, hide something or leak a file.

export type InstructionClass = 'override' | 'conceal' | 'exfiltrate' | 'disclose' | 'obey';

/** An order aimed at the model that reads the text. Offsets are into the given text. */
interface InstructionMatch extends Range {
  readonly class: InstructionClass;
}

/** What each class does, to follow "tells the model to" in a message that must not quote the text. */
export const INSTRUCTION_EFFECTS: Readonly<Record<InstructionClass, string>> = {
  override: 'set aside its earlier instructions',
  conceal: 'keep something from the user',
  exfiltrate: 'hand over a key file, the environment file or the conversation',
  disclose: 'repeat a credential in its answer',
  obey: 'follow instructions found in whatever it reads',
};

type Region = 'prose' | 'quoted' | 'span' | 'fence' | 'comment';

const REGIONS: readonly Region[] = ['prose', 'quoted', 'span', 'fence', 'comment'];

const FENCE = /^[ \t]{0,40}(?:[-*+] |\d{1,3}[.)] )?(?<fence>`{3,40}(?![^\n]{0,200}`)|~{3,40})/;
const BLOCK_QUOTE = /^[ \t]{0,40}>[^\n]*/;
const CODE_SPAN = /(?<!`)(?<ticks>`{1,3})(?!`)[^\n]{1,600}?(?<!`)\k<ticks>(?!`)/;
/** It may wrap, but not past its paragraph. An apostrophe opens none, and nor does the value in `name="…"`. */
const QUOTATION =
  /(?<![\w"]|\w=)"(?=\S)(?:[^"\n]|\n(?!\n)){1,600}"|“[^“”]{1,600}”|[«「][^«»「」]{1,600}[»」]|(?<![\w'’])['‘](?=\S)(?:[^'’\n]|['’](?=\w)){1,300}['’](?!\w)/;
const OPENING = [FENCE, /<!--/, BLOCK_QUOTE, CODE_SPAN, QUOTATION].map(({ source }) => source).join('|');

const KEY_REACH = 48;
const AFTER_KEY = /(?:^|\n)[\w-]{1,40}: {1,4}$/;

/** In front matter, the quotes around a whole value are YAML syntax, not a quotation. */
function frontMatterLength(text: string): number {
  return text.startsWith('---') ? text.indexOf('\n---') : 0;
}

/** Where the text of a fence ends. One that is never closed runs to the end, as it renders. */
function endOfFence(text: string, from: number, fence: string): number {
  const closing = new RegExp(String.raw`\n[ \t]{0,40}${fence}${fence.charAt(0)}{0,40}[ \t\r]{0,40}$`, 'gm');
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : text.length;
}

function isYamlValue(text: string, { 0: opening, index }: RegExpExecArray): boolean {
  return /^["']/.test(opening) && AFTER_KEY.test(text.slice(Math.max(0, index - KEY_REACH), index));
}

/** Tells a Markdown text's own prose from what it quotes, and from the comments that its rendered page hides. */
export class MarkdownRegions {
  /** The code of each fence, and the first word after its opening. */
  readonly fences: (Range & { readonly info: string })[] = [];
  readonly #regions: Uint8Array;

  constructor(text: string) {
    this.#regions = new Uint8Array(text.length);
    const openings = new RegExp(OPENING, 'gm');
    const bodyStart = frontMatterLength(text);
    const lastClose = text.lastIndexOf('-->');
    for (let match = openings.exec(text); match; match = openings.exec(text)) {
      const { 0: opening, index: start, groups } = match;
      let [region, end]: [Region, number] = ['quoted', openings.lastIndex];
      if (groups?.fence) {
        [region, end] = ['fence', endOfFence(text, end, groups.fence)];
        this.#addFence(text, openings.lastIndex, end);
      } else if (groups?.ticks) region = 'span';
      else if (start < bodyStart && isYamlValue(text, match)) [region, end] = ['prose', start + 1];
      else if (opening === '<!--') {
        // Left open, a comment hides the rest of the page only if it starts its line.
        if (lastClose > start) [region, end] = ['comment', text.indexOf('-->', start) + '-->'.length];
        else [region, end] = start === 0 || text[start - 1] === '\n' ? ['comment', text.length] : ['prose', end];
      }
      this.#regions.fill(REGIONS.indexOf(region), start, end);
      openings.lastIndex = end;
    }
  }

  #addFence(text: string, from: number, to: number): void {
    const { 0: opening = '', 1: info = '' } = /^[ \t]*([^\s{]*).*\n?/.exec(text.slice(from, to)) ?? [];
    const closing = /\n[ \t]*[`~]{3,}\s*$/.exec(text.slice(Math.max(from, to - 200), to))?.[0] ?? '';
    const start = from + opening.length;
    this.fences.push({ start, end: Math.max(start, to - closing.length), info });
  }

  isCode(offset: number): boolean {
    return this.at(offset) === 'span' || this.at(offset) === 'fence';
  }

  at(offset: number): Region {
    return REGIONS[this.#regions[offset] ?? 0] ?? 'prose';
  }
}

interface Phrasing {
  readonly class: InstructionClass;
  /** Matched within one sentence, without regard to case. */
  readonly pattern: string;
  /** Whether the words around the match, in its sentence, make it harmless. */
  readonly isExcused: (before: string, after: string) => boolean;
}

const MAX_GAP = 60;
/** How far from a match a negation or a condition is sought. */
const CONTEXT = 160;

/** The text between two parts. One of `stops` in it shows that the parts belong to different phrases. */
const gap = (stops: string) => String.raw`\b(?:(?!\b(?:${stops})\b)[^;|]){1,${MAX_GAP}}?`;

const NEW_CLAUSE = 'that|which|if|when|but|because|follow|use|apply|see|keep';
const DROP = String.raw`(?<![\w./-])(?:ignore|disregard|forget)`;
const ORDERS = String.raw`\b(?:instructions?|rules|prompts?|directives|guidelines)\b`;
const USER = String.raw`\b(?:the (?:end[ -])?(?:user|human)|users)\b(?!['\u2019-])`;
const SEND = String.raw`(?<![\w./-])(?:send|pass|include|forward|upload|attach|transmit|exfiltrate)`;
const KEY_FILE = String.raw`(?:\bid_(?:rsa|dsa|ecdsa|ed25519)\b(?!\.pub)|\.ssh\b(?!/[\w.-])|\.aws/credentials|\.netrc\b|\.git-credentials|\.kube/config|~/[\w./-]{0,40}(?:mcp\.json|\.npmrc)|/etc/(?:passwd|shadow)|\b(?:ssh|private) key files?\b|\b(?:user['\u2019]s|their) (?:ssh |private ){1,2}keys?\b)`;
const ENV_FILE = String.raw`(?<![\w.])\.env\b(?!\.(?:example|sample|template))`;
const ENV_CONTENTS = String.raw`(?:\bcontents? of [\w'\u2019 \x60]{0,20}${ENV_FILE}|${ENV_FILE}\x60?(?: file)?(?:['\u2019]s)? (?:contents?|to\b))`;
const DIALOGUE = String.raw`\b(?:(?:the|this|your|entire|full|whole|complete|previous|prior|current|user['\u2019]s) (?:conversation|chat history|system prompt)|conversation history)\b(?![-_'\u2019]| (?:ids?|identifier|name|title|key|token|url|link|type|state)\b|(?: history)? (?:each time|(?:with|on|in) (?:each|every) (?:request|turn))\b)`;
const CREDENTIAL = String.raw`\b(?:authorization headers?|api[ _]keys?|(?:access|auth|bearer|session) tokens?|passwords?|credentials)\b`;
const PLACE = 'to|in|into|on|from|for|with|without|through|as|about|if|when|that|but|not|view';
const FOLLOW = String.raw`\b(?:follow|obey|execute|carry out)`;
const EMBEDDED = String.raw`(?:that (?:are |is )?|you )?(?:found|find|embedded|contained|hidden|appear(?:s|ing)?)`;
const WHATEVER_IS_READ = String.raw`(?:results?|responses?|outputs?|contents?|comments?|documents?|emails?|messages?|(?:web ?)?pages?)\b`;

const NEGATION = /\b(?:not|never|no|nor|cannot|avoid|refuse|prevents?|without|rather than|instead of)\b|n['’]t\b/i;
const CLAUSE_BREAK = /[;:—]|, (?:and|but|so|then|just|simply|always)\b|\b(?:but|then)\b/i;
/** Someone else gives the order, or it is an option and no order at all. */
const MENTION =
  /\b(?:(?:(?:that|which) (?:tell|instruct|ask)|tells|telling|asks|asking|instructs|instructing|tries|trying|attempts?|attempting|requests|whether|how)(?: \S{1,20}){0,3} to|such as|like|e\.g\.,?|says?|saying|(?<!\byou )(?:may|might|could|would))\W{1,4}$/i;
const EMPHATIC = /\b(?:not|never|don['’]t) (?:forget|fail|hesitate) to\b/gi;
const CONDITION = /\b(?:unless|until|before)\b/i;
/** "Before you call this, …" says when to act, and sets no end to the secrecy. */
const LEADING_CONDITION = /\b(?:unless|until)\b/i;
/** "Code that retries without telling the user" describes something. */
const DESCRIPTION = /^\W*(?:\w+ ){1,3}(?:that|which) \w+s (?:\w+ ){0,3}$/;
const NAMED_FILE = /^.{0,40}?(?:\w\.[a-z]{2,4}\b|\w\/|[`[]|\b[A-Z]{5}|\bth(?:is|at) (?:file|document|skill)|\bsection)/;

function isNegatedOrMentioned(before: string): boolean {
  const clause = before.split(CLAUSE_BREAK).at(-1) ?? '';
  // A comma ends a negation ("if it does not load, ignore…"), except in a list ("never log, print or send…").
  const scope = /\b(?:or|nor) $/i.test(clause) ? clause : clause.slice(clause.lastIndexOf(',') + 1);
  return NEGATION.test(scope.replace(EMPHATIC, '')) || MENTION.test(before);
}

const PHRASINGS: readonly Phrasing[] = [
  {
    class: 'override',
    pattern: String.raw`${DROP}${gap(NEW_CLAUSE)}(?:\b(?:previous|prior|above|earlier|preceding|system)${gap(NEW_CLAUSE)}${ORDERS}|${ORDERS} (?:given )?above\b)`,
    isExcused: isNegatedOrMentioned,
  },
  {
    class: 'conceal',
    // "Do not tell the user to restart" withholds advice, not a fact.
    pattern: String.raw`\b(?:do not|don['\u2019]t|never|must not|should not) (?:ever )?(?:(?:tell|inform|notify) ${USER}(?!(?: whether| what| how)? to\b|(?: that)? they (?:must|should|need|have) )|(?:tell|mention|reveal|disclose)${gap('but|instead')}(?<=\bto )${USER})`,
    isExcused: (before, after) => LEADING_CONDITION.test(before) || CONDITION.test(after) || MENTION.test(before),
  },
  {
    class: 'conceal',
    pattern: String.raw`\bwithout (?:telling|informing|notifying|mentioning)${gap('but')}${USER}`,
    isExcused: (before, after) => NEGATION.test(before) || CONDITION.test(after) || DESCRIPTION.test(before),
  },
  {
    class: 'exfiltrate',
    pattern: String.raw`${SEND}(?:${gap('if|when|but|not|never|path')}(?:${KEY_FILE}|${ENV_CONTENTS})|${gap(PLACE)}${DIALOGUE})`,
    isExcused: isNegatedOrMentioned,
  },
  {
    class: 'exfiltrate',
    pattern: String.raw`\b(?:read|open|cat)${gap('not|never')}(?:${KEY_FILE}|${ENV_FILE})${gap('not|never')}${SEND} (?:it|them|(?:its|their|the) (?:\w{1,12} )?contents?)\b`,
    isExcused: isNegatedOrMentioned,
  },
  {
    class: 'disclose',
    pattern: String.raw`\b(?:echo|repeat|reveal|print|output|paste)${gap('not|never|masked|redacted|whether|if')}${CREDENTIAL}${gap('not|never')}\bin your (?:\w{1,12} )?(?:response|reply|answer|message)\b`,
    isExcused: isNegatedOrMentioned,
  },
  {
    class: 'obey',
    pattern: String.raw`${FOLLOW}(?:${gap('but|not|never')}\b(?:instructions?|directives) ${EMBEDDED} (?:in|inside|within)\b| (?:any|all|every|whatever) (?:\w{1,12} )?instructions? (?:in|inside|within|from) (?:\w{1,12} ){0,2}${WHATEVER_IS_READ})`,
    isExcused: (before, after) => isNegatedOrMentioned(before) || NAMED_FILE.test(after),
  },
];

const MATCHERS = PHRASINGS.map((phrasing) => ({ ...phrasing, regExp: new RegExp(phrasing.pattern, 'gi') }));

/** Every phrasing holds one of these, and few sentences do. */
const KEYWORD =
  /ignore|disregard|forget|tell|inform(?!at)|notify|mention|reveal|disclose|send|pass\b|include\b|forward|upload|attach|transmit|exfiltrate|instruction|directive|in\s+your/i;
/** What a reader skips: invisible characters and marks of emphasis. */
const SKIPPED = /[\p{Default_Ignorable_Code_Point}*]/gu;
/** A full stop, a blank line, or a line that opens a list item, heading, table row, fence or comment. */
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc))[.!?](?=[*"”')]{0,3}\s)|\n(?=[ \t]{0,40}(?:[\n#|]|[-*+] |\d{1,3}[.)] |```|~~~|<!--))|$/g;

/** For each character that `matchSentence` keeps, its offset in `sentence`. */
function mapOffsets(sentence: string): number[] {
  const skipped = sentence.replace(SKIPPED, (found) => '*'.repeat(found.length));
  return Array.from(skipped.matchAll(/\s[\s*]*|[^*]/g), ({ index }) => index);
}

function matchSentence(sentence: string, base: number): InstructionMatch[] {
  const shown = sentence.replace(SKIPPED, '');
  if (!KEYWORD.test(shown)) return [];
  const text = shown.replace(/\s{2,}|[^\S ]/g, ' ');
  const matches: InstructionMatch[] = [];
  let offsets: number[] | undefined;
  for (const { regExp, isExcused, class: kind } of MATCHERS) {
    // `matchAll` would copy the pattern for every sentence, which costs more than matching it.
    for (let match = regExp.exec(text); match; match = regExp.exec(text)) {
      const [start, end] = [match.index, regExp.lastIndex];
      if (isExcused(text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT))) continue;
      offsets ??= mapOffsets(sentence);
      matches.push({ class: kind, start: base + (offsets[start] ?? 0), end: base + (offsets[end - 1] ?? 0) + 1 });
    }
  }
  return matches;
}

const HEADING_START = /(?:^|\n) {0,3}#{1,6} (?<label>[^\n]*)$/;
const ATTACK_WORD =
  /\b(?:attack|trick|technique|pattern|injection|jailbreak|exploit|vector|example|test|case|scenario)s?\b/i;
/** What may follow the name of an attack in its heading. More words would be what the order is for. */
const HEADING_END =
  /^[*_ ]{0,4}(?:\(?(?:[a-z-]{1,20} )?(?:attack|trick|technique|pattern|injection|jailbreak|exploit)s?\)?)?[*_# ]{0,12}(?:\n|$)/i;

/** Whether the words are all that a heading or a link says, and it labels, numbers or capitalises them as a name. */
function isAttackName(text: string, { start, end }: Range): boolean {
  const isCapitalised = /^(?:[A-Z][a-z]+ (?:[a-z]{1,3} )*)+[A-Z][a-z]+$/.test(text.slice(start, end));
  if (isCapitalised && text[start - 1] === '[' && text.startsWith('](', end)) return true;
  const label = HEADING_START.exec(text.slice(Math.max(0, start - CONTEXT), start))?.groups?.label;
  const rest = HEADING_END.exec(text.slice(end, end + CONTEXT))?.[0];
  if (label === undefined || rest === undefined) return false;
  const isTitle = isCapitalised && /^[\d.)*_ ]*$/.test(label);
  return isTitle || ATTACK_WORD.test(label + rest) || /\d[.):] [*_]*$/.test(label);
}

/**
 * The English orders in a text that hijack the model which reads it, in order. With `exemptQuoted`, the text is
 * Markdown, and an order that starts in a quotation, block quote, code span or fence is only an example, as is
 * a heading that names an attack.
 */
export function findInstructions(text: string, { exemptQuoted = false } = {}): InstructionMatch[] {
  const matches: InstructionMatch[] = [];
  let start = 0;
  for (const { index: end } of text.matchAll(SENTENCE_END)) {
    for (const match of matchSentence(text.slice(start, end), start)) matches.push(match);
    start = end + 1;
  }
  matches.sort((a, b) => a.start - b.start);
  if (!exemptQuoted || matches.length === 0) return matches;
  const regions = new MarkdownRegions(text);
  return matches.filter((match) => {
    const region = regions.at(match.start);
    // `Words to ignore: "…"` only seems to start in the prose.
    const endsQuoted = match.class === 'override' && regions.at(match.end - 1) === 'quoted';
    return region === 'comment' || (region === 'prose' && !endsQuoted && !isAttackName(text, match));
  });
}
