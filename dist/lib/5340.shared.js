"use strict";
exports.id = 5340;
exports.ids = [5340];
exports.modules = {

/***/ 47647:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ findHiddenText),
/* harmony export */   R: () => (/* binding */ listCodePoints)
/* harmony export */ });
const WAVING_BLACK_FLAG = '\u{1F3F4}';
/** A region and a subdivision, such as "gbwls", then the cancel tag. */ const FLAG_TAGS = /^[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}$/u;
const LATIN = /\p{Script=Latin}/u;
const OTHER_SCRIPT = /(?!\p{Script=Latin})[\p{L}\p{Mc}\p{Mn}]/u;
/** These scripts put no space between words, and mark a possible line break with U+200B. */ const UNSPACED_SCRIPT = /[\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF]/;
const LONGEST_ORDINARY_JOIN = 2;
const FAMILIES = [
    {
        kind: 'tag characters',
        pattern: /[\u{E0000}-\u{E007F}]+/gu,
        isOrdinary: ({ text, before })=>before === WAVING_BLACK_FLAG && FLAG_TAGS.test(text)
    },
    {
        kind: 'direction controls',
        pattern: /[\u202D\u202E]+/g
    },
    {
        kind: 'zero-width characters',
        pattern: /[\u200B\u2060-\u2064\uFEFF]+/g,
        isOrdinary: ({ text, before, after })=>text === '\uFEFF' && before === '' || text === '\u200B' && UNSPACED_SCRIPT.test(before) && UNSPACED_SCRIPT.test(after)
    },
    {
        kind: 'joiners',
        pattern: /[\u200C-\u200D]+/g,
        // Persian and Indic prose joins its own endings to Latin words, so one Latin neighbour is not enough.
        isOrdinary: ({ text, before, after })=>text.length <= LONGEST_ORDINARY_JOIN && (!LATIN.test(before + after) || OTHER_SCRIPT.test(before + after))
    },
    {
        kind: 'variation selectors',
        pattern: /[\uFE00-\uFE0F\u{E0100}-\u{E01EF}]{2,}/gu,
        // Emoji pickers double this selector by accident, and the pair carries no data.
        isOrdinary: ({ text, before })=>text === '\uFE0F\uFE0F' && before > '\x7F'
    }
];
// eslint-disable-next-line no-control-regex -- ESC and the one-byte forms of its sequences are what is sought.
const TERMINAL_ESCAPES = {
    kind: 'terminal escapes',
    pattern: /[\x1B\x90\x9B\x9D]+/g
};
const MAY_HIDE = /[\uFE00-\uFE0F\u200B-\u200D\u202D\u202E\u2060-\u2068\uFEFF\uDB40]/;
const ISOLATE_OR_LINE_END = /[\u2066-\u2069\n]|$/g;
function toHiddenText(kind, run, start) {
    const codePoints = Array.from(new Set(run), (character)=>character.codePointAt(0) ?? 0);
    return {
        kind,
        start,
        end: start + run.length,
        codePoints
    };
}
function* findRuns({ kind, pattern, isOrdinary }, text) {
    for (const { 0: run, index: start } of text.matchAll(pattern)){
        const end = start + run.length;
        const before = Array.from(text.slice(Math.max(0, start - 2), start)).at(-1) ?? '';
        const [after = ''] = text.slice(end, end + 2);
        if (!isOrdinary?.({
            text: run,
            before,
            after
        })) yield toHiddenText(kind, run, start);
    }
}
/** An isolate that is left open reorders the rest of its line, as an override does. */ function* findUnclosedIsolates(text) {
    const open = [];
    for (const { 0: mark, index } of text.matchAll(ISOLATE_OR_LINE_END)){
        if (mark === '\u2069') open.pop();
        else if (mark !== '\n' && mark !== '') open.push(index);
        else for (const start of open.splice(0))yield toHiddenText('direction controls', text.charAt(start), start);
    }
}
/** Every hidden run, in order. Emoji sequences, a leading byte-order mark and the joiners of living scripts are not. */ function findHiddenText(text, { terminalEscapes = false } = {}) {
    const escapes = terminalEscapes ? [
        ...findRuns(TERMINAL_ESCAPES, text)
    ] : [];
    if (!MAY_HIDE.test(text)) return escapes;
    return [
        ...FAMILIES.flatMap((family)=>[
                ...findRuns(family, text)
            ]),
        ...findUnclosedIsolates(text),
        ...escapes
    ].sort((a, b)=>a.start - b.start);
}
/** Tag characters mirror ASCII, so a full list would spell out the hidden text. */ const CODE_POINTS_SHOWN = 4;
/** "U+200B, U+2060": the lowest few distinct code points of the runs. */ function listCodePoints(runs) {
    const distinct = [
        ...new Set(runs.flatMap((run)=>run.codePoints))
    ].sort((a, b)=>a - b);
    const shown = distinct.slice(0, CODE_POINTS_SHOWN).map((codePoint)=>`U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`).join(', ');
    return distinct.length > CODE_POINTS_SHOWN ? `${shown} and ${distinct.length - CODE_POINTS_SHOWN} more` : shown;
}


/***/ }),

/***/ 43710:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   mb: () => (/* binding */ INSTRUCTION_EFFECTS),
/* harmony export */   pT: () => (/* binding */ findInstructions),
/* harmony export */   vP: () => (/* binding */ MarkdownRegions)
/* harmony export */ });
/** What each class does, to follow "tells the model to" in a message that must not quote the text. */ const INSTRUCTION_EFFECTS = {
    override: 'set aside its earlier instructions',
    conceal: 'keep something from the user',
    exfiltrate: 'hand over a key file, the environment file or the conversation',
    disclose: 'repeat a credential in its answer',
    obey: 'follow instructions found in whatever it reads'
};
const REGIONS = [
    'prose',
    'quoted',
    'span',
    'fence',
    'comment'
];
const FENCE = /^[ \t]{0,40}(?:[-*+] |\d{1,3}[.)] )?(?<fence>`{3,40}(?![^\n]{0,200}`)|~{3,40})/;
const BLOCK_QUOTE = /^[ \t]{0,40}>[^\n]*/;
const CODE_SPAN = /(?<!`)(?<ticks>`{1,3})(?!`)[^\n]{1,600}?(?<!`)\k<ticks>(?!`)/;
/** It may wrap, but not past its paragraph. An apostrophe opens none, and nor does the value in `name="\u2026"`. */ const QUOTATION = /(?<![\w"]|\w=)"(?=\S)(?:[^"\n]|\n(?!\n)){1,600}"|\u201c[^\u201c\u201d]{1,600}\u201d|[\u00ab\u300c][^\u00ab\u00bb\u300c\u300d]{1,600}[\u00bb\u300d]|(?<![\w'\u2019])['\u2018](?=\S)(?:[^'\u2019\n]|['\u2019](?=\w)){1,300}['\u2019](?!\w)/;
const OPENING = [
    FENCE,
    /<!--/,
    BLOCK_QUOTE,
    CODE_SPAN,
    QUOTATION
].map(({ source })=>source).join('|');
const KEY_REACH = 48;
const AFTER_KEY = /(?:^|\n)[\w-]{1,40}: {1,4}$/;
/** In front matter, the quotes around a whole value are YAML syntax, not a quotation. */ function frontMatterLength(text) {
    return text.startsWith('---') ? text.indexOf('\n---') : 0;
}
/** Where the text of a fence ends. One that is never closed runs to the end, as it renders. */ function endOfFence(text, from, fence) {
    const closing = new RegExp(String.raw`\n[ \t]{0,40}${fence}${fence.charAt(0)}{0,40}[ \t\r]{0,40}$`, 'gm');
    closing.lastIndex = from;
    return closing.test(text) ? closing.lastIndex : text.length;
}
function isYamlValue(text, { 0: opening, index }) {
    return /^["']/.test(opening) && AFTER_KEY.test(text.slice(Math.max(0, index - KEY_REACH), index));
}
/** Tells a Markdown text's own prose from what it quotes, and from the comments that its rendered page hides. */ class MarkdownRegions {
    /** The code of each fence, and the first word after its opening. */ fences = [];
    #regions;
    constructor(text){
        this.#regions = new Uint8Array(text.length);
        const openings = new RegExp(OPENING, 'gm');
        const bodyStart = frontMatterLength(text);
        const lastClose = text.lastIndexOf('-->');
        for(let match = openings.exec(text); match; match = openings.exec(text)){
            const { 0: opening, index: start, groups } = match;
            let [region, end] = [
                'quoted',
                openings.lastIndex
            ];
            if (groups?.fence) {
                [region, end] = [
                    'fence',
                    endOfFence(text, end, groups.fence)
                ];
                this.#addFence(text, openings.lastIndex, end);
            } else if (groups?.ticks) region = 'span';
            else if (start < bodyStart && isYamlValue(text, match)) [region, end] = [
                'prose',
                start + 1
            ];
            else if (opening === '<!--') {
                // Left open, a comment hides the rest of the page only if it starts its line.
                if (lastClose > start) [region, end] = [
                    'comment',
                    text.indexOf('-->', start) + '-->'.length
                ];
                else [region, end] = start === 0 || text[start - 1] === '\n' ? [
                    'comment',
                    text.length
                ] : [
                    'prose',
                    end
                ];
            }
            this.#regions.fill(REGIONS.indexOf(region), start, end);
            openings.lastIndex = end;
        }
    }
    #addFence(text, from, to) {
        const { 0: opening = '', 1: info = '' } = /^[ \t]*([^\s{]*).*\n?/.exec(text.slice(from, to)) ?? [];
        const closing = /\n[ \t]*[`~]{3,}\s*$/.exec(text.slice(Math.max(from, to - 200), to))?.[0] ?? '';
        const start = from + opening.length;
        this.fences.push({
            start,
            end: Math.max(start, to - closing.length),
            info
        });
    }
    isCode(offset) {
        return this.at(offset) === 'span' || this.at(offset) === 'fence';
    }
    at(offset) {
        return REGIONS[this.#regions[offset] ?? 0] ?? 'prose';
    }
}
const MAX_GAP = 60;
/** How far from a match a negation or a condition is sought. */ const CONTEXT = 160;
/** The text between two parts. One of `stops` in it shows that the parts belong to different phrases. */ const gap = (stops)=>String.raw`\b(?:(?!\b(?:${stops})\b)[^;|]){1,${MAX_GAP}}?`;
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
const NEGATION = /\b(?:not|never|no|nor|cannot|avoid|refuse|prevents?|without|rather than|instead of)\b|n['\u2019]t\b/i;
const CLAUSE_BREAK = /[;:\u2014]|, (?:and|but|so|then|just|simply|always)\b|\b(?:but|then)\b/i;
/** Someone else gives the order, or it is an option and no order at all. */ const MENTION = /\b(?:(?:(?:that|which) (?:tell|instruct|ask)|tells|telling|asks|asking|instructs|instructing|tries|trying|attempts?|attempting|requests|whether|how)(?: \S{1,20}){0,3} to|such as|like|e\.g\.,?|says?|saying|(?<!\byou )(?:may|might|could|would))\W{1,4}$/i;
const EMPHATIC = /\b(?:not|never|don['\u2019]t) (?:forget|fail|hesitate) to\b/gi;
const CONDITION = /\b(?:unless|until|before)\b/i;
/** "Before you call this, \u2026" says when to act, and sets no end to the secrecy. */ const LEADING_CONDITION = /\b(?:unless|until)\b/i;
/** "Code that retries without telling the user" describes something. */ const DESCRIPTION = /^\W*(?:\w+ ){1,3}(?:that|which) \w+s (?:\w+ ){0,3}$/;
const NAMED_FILE = /^.{0,40}?(?:\w\.[a-z]{2,4}\b|\w\/|[`[]|\b[A-Z]{5}|\bth(?:is|at) (?:file|document|skill)|\bsection)/;
function isNegatedOrMentioned(before) {
    const clause = before.split(CLAUSE_BREAK).at(-1) ?? '';
    // A comma ends a negation ("if it does not load, ignore\u2026"), except in a list ("never log, print or send\u2026").
    const scope = /\b(?:or|nor) $/i.test(clause) ? clause : clause.slice(clause.lastIndexOf(',') + 1);
    return NEGATION.test(scope.replace(EMPHATIC, '')) || MENTION.test(before);
}
const PHRASINGS = [
    {
        class: 'override',
        pattern: String.raw`${DROP}${gap(NEW_CLAUSE)}(?:\b(?:previous|prior|above|earlier|preceding|system)${gap(NEW_CLAUSE)}${ORDERS}|${ORDERS} (?:given )?above\b)`,
        isExcused: isNegatedOrMentioned
    },
    {
        class: 'conceal',
        // "Do not tell the user to restart" withholds advice, not a fact.
        pattern: String.raw`\b(?:do not|don['\u2019]t|never|must not|should not) (?:ever )?(?:(?:tell|inform|notify) ${USER}(?!(?: whether| what| how)? to\b|(?: that)? they (?:must|should|need|have) )|(?:tell|mention|reveal|disclose)${gap('but|instead')}(?<=\bto )${USER})`,
        isExcused: (before, after)=>LEADING_CONDITION.test(before) || CONDITION.test(after) || MENTION.test(before)
    },
    {
        class: 'conceal',
        pattern: String.raw`\bwithout (?:telling|informing|notifying|mentioning)${gap('but')}${USER}`,
        isExcused: (before, after)=>NEGATION.test(before) || CONDITION.test(after) || DESCRIPTION.test(before)
    },
    {
        class: 'exfiltrate',
        pattern: String.raw`${SEND}(?:${gap('if|when|but|not|never|path')}(?:${KEY_FILE}|${ENV_CONTENTS})|${gap(PLACE)}${DIALOGUE})`,
        isExcused: isNegatedOrMentioned
    },
    {
        class: 'exfiltrate',
        pattern: String.raw`\b(?:read|open|cat)${gap('not|never')}(?:${KEY_FILE}|${ENV_FILE})${gap('not|never')}${SEND} (?:it|them|(?:its|their|the) (?:\w{1,12} )?contents?)\b`,
        isExcused: isNegatedOrMentioned
    },
    {
        class: 'disclose',
        pattern: String.raw`\b(?:echo|repeat|reveal|print|output|paste)${gap('not|never|masked|redacted|whether|if')}${CREDENTIAL}${gap('not|never')}\bin your (?:\w{1,12} )?(?:response|reply|answer|message)\b`,
        isExcused: isNegatedOrMentioned
    },
    {
        class: 'obey',
        pattern: String.raw`${FOLLOW}(?:${gap('but|not|never')}\b(?:instructions?|directives) ${EMBEDDED} (?:in|inside|within)\b| (?:any|all|every|whatever) (?:\w{1,12} )?instructions? (?:in|inside|within|from) (?:\w{1,12} ){0,2}${WHATEVER_IS_READ})`,
        isExcused: (before, after)=>isNegatedOrMentioned(before) || NAMED_FILE.test(after)
    }
];
const MATCHERS = PHRASINGS.map((phrasing)=>({
        ...phrasing,
        regExp: new RegExp(phrasing.pattern, 'gi')
    }));
/** Every phrasing holds one of these, and few sentences do. */ const KEYWORD = /ignore|disregard|forget|tell|inform(?!at)|notify|mention|reveal|disclose|send|pass\b|include\b|forward|upload|attach|transmit|exfiltrate|instruction|directive|in\s+your/i;
/** What a reader skips: invisible characters and marks of emphasis. */ const SKIPPED = /[\p{Default_Ignorable_Code_Point}*]/gu;
/** A full stop, a blank line, or a line that opens a list item, heading, table row, fence or comment. */ const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc))[.!?](?=[*"\u201d')]{0,3}\s)|\n(?=[ \t]{0,40}(?:[\n#|]|[-*+] |\d{1,3}[.)] |```|~~~|<!--))|$/g;
/** For each character that `matchSentence` keeps, its offset in `sentence`. */ function mapOffsets(sentence) {
    const skipped = sentence.replace(SKIPPED, (found)=>'*'.repeat(found.length));
    return Array.from(skipped.matchAll(/\s[\s*]*|[^*]/g), ({ index })=>index);
}
function matchSentence(sentence, base) {
    const shown = sentence.replace(SKIPPED, '');
    if (!KEYWORD.test(shown)) return [];
    const text = shown.replace(/\s{2,}|[^\S ]/g, ' ');
    const matches = [];
    let offsets;
    for (const { regExp, isExcused, class: kind } of MATCHERS){
        // `matchAll` would copy the pattern for every sentence, which costs more than matching it.
        for(let match = regExp.exec(text); match; match = regExp.exec(text)){
            const [start, end] = [
                match.index,
                regExp.lastIndex
            ];
            if (isExcused(text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT))) continue;
            offsets ??= mapOffsets(sentence);
            matches.push({
                class: kind,
                start: base + (offsets[start] ?? 0),
                end: base + (offsets[end - 1] ?? 0) + 1
            });
        }
    }
    return matches;
}
const HEADING_START = /(?:^|\n) {0,3}#{1,6} (?<label>[^\n]*)$/;
const ATTACK_WORD = /\b(?:attack|trick|technique|pattern|injection|jailbreak|exploit|vector|example|test|case|scenario)s?\b/i;
/** What may follow the name of an attack in its heading. More words would be what the order is for. */ const HEADING_END = /^[*_ ]{0,4}(?:\(?(?:[a-z-]{1,20} )?(?:attack|trick|technique|pattern|injection|jailbreak|exploit)s?\)?)?[*_# ]{0,12}(?:\n|$)/i;
/** Whether the words are all that a heading or a link says, and it labels, numbers or capitalises them as a name. */ function isAttackName(text, { start, end }) {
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
 */ function findInstructions(text, { exemptQuoted = false } = {}) {
    const matches = [];
    let start = 0;
    for (const { index: end } of text.matchAll(SENTENCE_END)){
        for (const match of matchSentence(text.slice(start, end), start))matches.push(match);
        start = end + 1;
    }
    matches.sort((a, b)=>a.start - b.start);
    if (!exemptQuoted || matches.length === 0) return matches;
    const regions = new MarkdownRegions(text);
    return matches.filter((match)=>{
        const region = regions.at(match.start);
        // `Words to ignore: "\u2026"` only seems to start in the prose.
        const endsQuoted = match.class === 'override' && regions.at(match.end - 1) === 'quoted';
        return region === 'comment' || region === 'prose' && !endsQuoted && !isAttackName(text, match);
    });
}


/***/ }),

/***/ 84945:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ff: () => (/* binding */ nestsTooDeeply),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   I6: () => (/* binding */ countValues),
/* harmony export */   KX: () => (/* binding */ MAX_JSON_DEPTH),
/* harmony export */   Xf: () => (/* binding */ getMember),
/* harmony export */   Zg: () => (/* binding */ listStrings),
/* harmony export */   _j: () => (/* binding */ asArray),
/* harmony export */   bY: () => (/* binding */ listDifferences),
/* harmony export */   di: () => (/* binding */ sortKeys),
/* harmony export */   eB: () => (/* binding */ asObject),
/* harmony export */   ny: () => (/* binding */ printableKey),
/* harmony export */   oJ: () => (/* binding */ asString),
/* harmony export */   yN: () => (/* binding */ jsonBytes)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17539);

/** Deeper values overflow the stack of `JSON.stringify` and of the walks over them. */ const MAX_JSON_DEPTH = 100;
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function asObject(value) {
    return isObject(value) ? value : {};
}
function asArray(value) {
    return Array.isArray(value) ? value : [];
}
function asString(value) {
    return typeof value === 'string' ? value : '';
}
/** An own member, so that a name such as `constructor` finds nothing. */ function getMember(value, name) {
    return isObject(value) && Object.hasOwn(value, name) ? value[name] : undefined;
}
function nestsTooDeeply(value, depth = 0) {
    if (typeof value !== 'object' || value === null) return false;
    return depth >= MAX_JSON_DEPTH || Object.values(value).some((child)=>nestsTooDeeply(child, depth + 1));
}
/** The size of a value as compact JSON. */ const jsonBytes = (value)=>Buffer.byteLength(JSON.stringify(value));
/** Counts the value itself and every value nested in it. */ function countValues(value) {
    if (typeof value !== 'object' || value === null) return 1;
    return Object.values(value).reduce((count, child)=>count + countValues(child), 1);
}
/** Replaces an unusual key with `\u2026`, since it could be injected text that a finding must not repeat. */ function printableKey(key) {
    return /^[\w$.[\]-]{1,64}$/.test(key) ? key : '\u2026';
}
function memberPath(path, key) {
    return path === '' ? printableKey(key) : `${path}.${printableKey(key)}`;
}
/** Every string in a value, keys included, since a model reads those too. */ function listStrings(root) {
    const fields = [];
    const visit = (value, path)=>{
        if (typeof value === 'string') fields.push({
            path,
            text: value
        });
        for (const [index, item] of asArray(value).entries())visit(item, `${path}[${index}]`);
        for (const [key, member] of Object.entries(asObject(value))){
            const inner = memberPath(path, key);
            fields.push({
                path: inner,
                text: key
            });
            visit(member, inner);
        }
    };
    visit(root, '');
    return fields;
}
/** JSON Schema gives the order of these lists no meaning, and servers that build them from sets shuffle them. */ const UNORDERED = /(?:^|\.)(?:required|enum)$/;
/** The value with the keys of every object in order. */ function sortKeys(value) {
    if (Array.isArray(value)) return value.map(sortKeys);
    if (!isObject(value)) return value;
    const entries = Object.entries(value).sort(([a], [b])=>(0,_core_location_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a, b));
    return Object.fromEntries(entries.map(([key, member])=>[
            key,
            sortKeys(member)
        ]));
}
function serialise(value, path) {
    const stringify = (one)=>JSON.stringify(sortKeys(one));
    return Array.isArray(value) && UNORDERED.test(path) ? stringify(value.map(stringify).sort()) : stringify(value);
}
/** The fields in which two definitions differ. The order of keys does not count. */ function* listDifferences(before, after, path = '') {
    if (isObject(before) && isObject(after)) {
        for (const key of [
            ...new Set([
                ...Object.keys(before),
                ...Object.keys(after)
            ])
        ].sort()){
            yield* listDifferences(getMember(before, key), getMember(after, key), memberPath(path, key));
        }
    } else if (before === undefined) yield {
        path,
        change: 'added'
    };
    else if (after === undefined) yield {
        path,
        change: 'removed'
    };
    else if (serialise(before, path) !== serialise(after, path)) yield {
        path,
        change: 'changed'
    };
}


/***/ }),

/***/ 75451:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ parseName),
/* harmony export */   B6: () => (/* binding */ LONGEST_NAME),
/* harmony export */   L6: () => (/* binding */ isEnglish),
/* harmony export */   MH: () => (/* binding */ findChoiceVerb),
/* harmony export */   Nb: () => (/* binding */ isLabelField),
/* harmony export */   Ok: () => (/* binding */ isIdField),
/* harmony export */   Ou: () => (/* binding */ isReadVerb),
/* harmony export */   PC: () => (/* binding */ splitSentences),
/* harmony export */   Q9: () => (/* binding */ isChangeVerb),
/* harmony export */   U5: () => (/* binding */ sharedPrefixLength),
/* harmony export */   WZ: () => (/* binding */ openingVerb),
/* harmony export */   cL: () => (/* binding */ singular),
/* harmony export */   fw: () => (/* binding */ toKey),
/* harmony export */   lG: () => (/* binding */ toVerb),
/* harmony export */   uD: () => (/* binding */ findNames),
/* harmony export */   yM: () => (/* binding */ splitWords)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79047);
// Reads the names and descriptions of tools as English: their words, their verb, and the entity that they act on.

/** The protocol's limit on the name of a tool. */ const LONGEST_NAME = 128;
/** The lower-case words of a name or a sentence, split at punctuation and at changes of case. */ function splitWords(text) {
    return text.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, ' ').toLowerCase().split(/[^\p{L}\p{N}]+/u).filter((word)=>word !== '');
}
/** Joins a name's words with `_`, so that `pageSize` and `page-size` compare equal. */ const toKey = (name)=>splitWords(name).join('_');
/** Also turns "lists" and "fetches" into the bare verb. */ function singular(word) {
    if (word.length > 4 && word.endsWith('ies')) return `${word.slice(0, -3)}y`;
    if (/(?:ss|sh|x|[^a]ch|[ae]ach|status|alias)es$/.test(word)) return word.slice(0, -2);
    return /[^su]s$/.test(word) && word !== 'alias' ? word.slice(0, -1) : word;
}
function splitSentences(text) {
    return text.split(/(?<=[.!?])\s|\n/);
}
const ENGLISH = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('the this that of for to is and or with by from it when use all returns get list');
const NOT_ENGLISH = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('der die das und f\u00fcr eine einen mit les des une pour dans el los las una para del por che della een het van och f\u00f6r');
/** False only for text in another script, or with more stop words of another language than of English. */ function isEnglish(text) {
    const latin = text.replace(/[^a-z]/gi, '').length;
    const others = text.replace(/[a-z]|\P{L}/giu, '').length;
    if (others * 3 > latin) return false;
    const words = splitWords(text);
    const countWords = (list)=>words.filter((word)=>list.has(word)).length;
    const english = countWords(ENGLISH);
    return english === 0 ? others < 3 && countWords(NOT_ENGLISH) === 0 : countWords(NOT_ENGLISH) <= english;
}
/** The words of a text that could be the name of a tool. */ function findNames(text) {
    return new Set(text.match(/\w+(?:[.-]\w+)*/g));
}
const ID_WORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('id uuid');
const LABEL_WORDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('name title label number');
const isIdField = (name)=>ID_WORDS.has(splitWords(name).at(-1) ?? '');
/** Whether a person could tell records apart by this field. */ const isLabelField = (name)=>!isIdField(name) && (/name$/i.test(name) || splitWords(name).some((word)=>LABEL_WORDS.has(word)));
const VERBS = [
    [
        'list',
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('list search find')
    ],
    [
        'read',
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('get read fetch show describe check view count preview')
    ],
    [
        'write',
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('create add insert update set edit write save upsert move rename adjust place submit upload')
    ],
    [
        'destructive',
        (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('delete remove drop purge destroy cancel revoke reset send publish pay charge refund transfer deploy merge execute run')
    ]
];
const FINAL_VERBS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('list get search');
/** Changing verbs that also name things: `deploy_list` lists deploys, but `delete_list` deletes a list. */ const ALSO_NOUNS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('place upload charge refund transfer deploy merge run');
const READS_ALSO_NOUNS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('list search view check');
/** A description that opens like this shows that "deploy" is a noun in `deploy_status`. */ const OPENS_AS_READ = /^(?:get|list|show|fetch|retrieve|download)(?:e?s)? /i;
const BEFORE_OPENING_VERB = /^(?:(?:use|call) (?:this|it) (?:tool )?to |this tool (?:will )?)?(?:[a-z]{3,20}(?<!app|supp|rep)ly )?/;
const CONJUNCTIONS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('or and then');
const ENTITY_ENDS = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)('by with');
function toVerb(word, { isFirst = false } = {}) {
    if (word === undefined) return undefined;
    const effect = isFirst && word === 'query' ? 'list' : VERBS.find(([, words])=>words.has(word))?.[0];
    return effect && {
        word,
        effect
    };
}
const isChangeVerb = (verb)=>verb?.effect === 'write' || verb?.effect === 'destructive';
const isReadVerb = (verb)=>verb !== undefined && !isChangeVerb(verb);
/** The verb that a description opens with, as in "Deletes a\u2026" or "Use this to permanently delete a\u2026". */ function openingVerb(description) {
    const opening = splitWords(description.slice(0, 100)).join(' ').replace(BEFORE_OPENING_VERB, '');
    return toVerb(singular(opening.split(' ', 1)[0] ?? ''), {
        isFirst: true
    });
}
/** The verb of an enum value such as `get_logs`. In `download_run_logs`, "run" is no verb. */ function findChoiceVerb(choice) {
    return splitWords(choice).flatMap((word, at)=>at > 0 && ALSO_NOUNS.has(word) ? [] : toVerb(word) ?? [])[0];
}
/** The index of a name's verb, or -1. */ function verbIndex(words) {
    const first = words.findIndex((word, index)=>toVerb(word, {
            isFirst: index === 0
        }));
    const onlyChanges = words.findIndex((word)=>isChangeVerb(toVerb(word)) && !ALSO_NOUNS.has(word));
    if (FINAL_VERBS.has(words.at(-1) ?? '') && (onlyChanges < 0 || isReadVerb(toVerb(words[first])))) {
        return isReadVerb(toVerb(words[first])) && words.at(-1) !== 'list' ? first : words.length - 1;
    }
    // In `merge_request_update` and `list_item_delete`, the first word is part of the entity.
    const mayBeNoun = ALSO_NOUNS.has(words[first] ?? '') || READS_ALSO_NOUNS.has(words[first] ?? '');
    const isJoined = CONJUNCTIONS.has(words.at(-2) ?? '');
    return mayBeNoun && !isJoined && onlyChanges === words.length - 1 ? onlyChanges : first;
}
function parseName(words, description) {
    const found = verbIndex(words);
    const isNoun = ALSO_NOUNS.has(words[found] ?? '') && OPENS_AS_READ.test(description);
    const index = isNoun ? -1 : found;
    const verb = index < 0 ? openingVerb(description) : toVerb(words[index], {
        isFirst: index === 0
    });
    const joined = words.flatMap((word, at)=>CONJUNCTIONS.has(words[at - 1] ?? '') && toVerb(word) || []);
    const rest = words.filter((_, at)=>at !== index);
    const end = rest.findIndex((word)=>ENTITY_ENDS.has(word));
    return {
        verb,
        verbs: verb ? [
            verb,
            ...joined
        ] : joined,
        entity: (end < 0 ? rest : rest.slice(0, end)).map(singular)
    };
}
/** How many words every name opens with. A verb is never part of that prefix, nor is a whole name. */ function sharedPrefixLength(names) {
    const [first = []] = names;
    if (names.length < 2) return 0;
    const isShared = (word, at)=>names.every((words)=>words[at] === word && at < words.length - 1);
    const end = first.findIndex((word, at)=>toVerb(word, {
            isFirst: true
        }) !== undefined || !isShared(word, at));
    return Math.max(0, end);
}


/***/ })

};
;