"use strict";
exports.id = 1301;
exports.ids = [1301];
exports.modules = {

/***/ 27349:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ findOpenInterpreter),
/* harmony export */   Kn: () => (/* binding */ findInlineCode),
/* harmony export */   Kz: () => (/* binding */ hasOption),
/* harmony export */   Mf: () => (/* binding */ splitCommandPrefix),
/* harmony export */   Pp: () => (/* binding */ POSIX_SHELL),
/* harmony export */   Sl: () => (/* binding */ EVALUATOR),
/* harmony export */   XO: () => (/* binding */ STANDARD_INPUT),
/* harmony export */   __: () => (/* binding */ findDownloadTargets),
/* harmony export */   ib: () => (/* binding */ optionValues),
/* harmony export */   op: () => (/* binding */ POWERSHELL),
/* harmony export */   tr: () => (/* binding */ listOperands),
/* harmony export */   wG: () => (/* binding */ parseInvocation),
/* harmony export */   y1: () => (/* binding */ DOWNLOADER)
/* harmony export */ });
/** Reads a command line: the program that it runs, its options, and where an interpreter gets its code. */ /** A word as written, or as an analysis has resolved it. */ /** Programs that run the rest of their line, each with its options that take a value. */ const WRAPPERS = new Map([
    [
        'sudo',
        [
            '-u',
            '-g'
        ]
    ],
    [
        'env',
        [
            '-u',
            '-C'
        ]
    ],
    [
        'xargs',
        [
            '-I',
            '-n',
            '-P',
            '-d',
            '-L'
        ]
    ],
    [
        'timeout',
        [
            '-k',
            '-s'
        ]
    ],
    [
        'nice',
        [
            '-n'
        ]
    ],
    [
        'time',
        []
    ],
    [
        'exec',
        []
    ],
    [
        'nohup',
        []
    ],
    [
        'xvfb-run',
        []
    ]
]);
const POSIX_SHELL = /^(?:ba|z|da|k|a|fi)?sh$/;
const POWERSHELL = /^(?:powershell|pwsh)$/;
/** They run their arguments, or their input, as code of the shell itself. */ const EVALUATOR = /^(?:eval|iex|invoke-expression)$/;
const DOWNLOADER = /^(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)$/;
const STANDARD_INPUT = /^(?:-|\/dev\/stdin)$/;
const INTERPRETERS = [
    {
        program: POSIX_SHELL,
        text: /^-[a-z]{0,4}c[a-z]{0,4}$/,
        valued: /^-[a-z]{0,4}[oO]$/
    },
    {
        program: POWERSHELL,
        text: /^-c(?:ommand)?$/i,
        valued: /^-(?:ep|executionpolicy)$/i
    },
    {
        program: /^python[\d.]*$/,
        text: /^-[a-z]{0,3}c$/i,
        module: /^-m$/,
        valued: /^-[WX]$/
    },
    {
        program: /^(?:node|bun)$/,
        text: /^-(?:p?e|p|-eval|-print)$/
    },
    {
        program: /^(?:ruby|perl)$/,
        text: /^-[alnpw]{0,4}[eE]$/
    },
    {
        program: /^php$/,
        text: /^-r$/
    },
    {
        program: /^(?:java|tsx|source|\.)$/
    }
];
function programName({ text }) {
    return text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1).trim().toLowerCase().replace(/\.(?:exe|cmd|bat)$/, '');
}
/** The program that a command runs in the end, past `sudo`, `env` and the like. */ function parseInvocation(words) {
    let valued;
    for(let index = 0, name = words[0]; name; name = words[++index]){
        if (valued?.includes(name.text)) index++;
        else if (!valued || !/^(?:-|\w+=|\d+[smh]?$)/.test(name.text)) {
            const program = programName(name);
            valued = WRAPPERS.get(program);
            if (!valued) return {
                program,
                name,
                args: words.slice(index + 1)
            };
        }
    }
    return undefined;
}
/** The arguments that are neither options nor the values of the options in `valued`. */ function listOperands(args, valued = []) {
    return args.filter(({ text }, index)=>!text.startsWith('-') && !valued.includes(args[index - 1]?.text ?? ''));
}
/** What follows each of the named options, as the next word or after `=`. */ function optionValues(args, ...names) {
    return args.flatMap((word, index)=>{
        if (names.includes(word.text)) return args[index + 1] ?? [];
        const name = names.find((candidate)=>word.text.startsWith(`${candidate}=`));
        return name ? {
            ...word,
            text: word.text.slice(name.length + 1)
        } : [];
    });
}
/** A one-letter option is also found in a cluster such as `-cd`. */ function hasOption(args, ...names) {
    return args.some(({ text })=>names.some((name)=>name.length === 2 && /^-[a-z]+$/i.test(text) ? text.includes(name.charAt(1)) : text === name || text.startsWith(`${name}=`)));
}
const isOption = (word)=>word !== undefined && /^-./.test(word.text);
/** Undefined for a program that is no interpreter. */ function findInlineCode({ program, args }) {
    const interpreter = INTERPRETERS.find((candidate)=>candidate.program.test(program));
    if (!interpreter) return undefined;
    const { text, module, valued } = interpreter;
    let script;
    for (const [index, word] of args.entries()){
        const [previous, next] = [
            args[index - 1],
            args[index + 1]
        ];
        const from = text?.test(word.text) ? 'text' : module?.test(word.text) ? 'module' : undefined;
        if (from) {
            if (!next) return {
                from: 'nowhere'
            };
            return STANDARD_INPUT.test(next.text) ? {
                from: 'input'
            } : {
                from,
                word: next,
                option: word.text
            };
        }
        if (!script && POSIX_SHELL.test(program) && hasOption([
            word
        ], '-s')) return {
            from: 'input'
        };
        if (isOption(word) || valued?.test(previous?.text ?? '')) continue;
        if (!script && STANDARD_INPUT.test(word.text)) return {
            from: 'input'
        };
        script ??= word;
        // Options after the script are its own. A word after an option may only be that option's value.
        if (!isOption(previous)) break;
    }
    if (script) return {
        from: 'file',
        word: script
    };
    return {
        from: args.some((word)=>/^--?(?:version|help|check)$/.test(word.text)) ? 'nowhere' : 'input'
    };
}
/** The files that a downloader's options tell it to write. `-` is its output. */ function findDownloadTargets({ program, args }) {
    const cluster = program === 'wget' ? /^-[a-z]{0,9}O$/ : /^-[a-zA-Z]{0,9}o$/;
    return [
        ...args.filter((_, index)=>cluster.test(args[index - 1]?.text ?? '')),
        ...optionValues(args, '--output', '--output-document', '-OutFile')
    ];
}
const RUNS_ANYTHING = /^(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|eval|sudo|python[\d.]{0,5}|py|node|deno|ruby|perl|php|osascript)$/;
/** Options after which the wildcard still stands for the code to run. */ const LEAVES_CODE_OPEN = /^(?:-[a-z]?[cer]|-[mp]?|--eval|-command|-noprofile|\/{1,2}c|eval|["']|)$/i;
/** The words before the wildcard in a pattern of allowed commands, such as `python -c:*`, without a leading `sudo`. */ function splitCommandPrefix(pattern) {
    const words = pattern.replace(/[:*]{1,3}$/, '').trim().split(/\s+/);
    return words[0] === 'sudo' && words.length > 1 ? words.slice(1) : words;
}
/** What the commands that start with these words amount to, if that is any code: `every` command, or an interpreter's name. */ function findOpenInterpreter([path = '', ...options]) {
    if (path === '') return 'every';
    const program = (path.split(/[/\\]/).at(-1) ?? '').replace(/\.exe"?$/, '');
    return RUNS_ANYTHING.test(program) && options.every((option)=>LEAVES_CODE_OPEN.test(option)) ? program : undefined;
}


/***/ }),

/***/ 22729:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ parseShell)
});

// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/node_modules/unbash/index.js
var unbash = __webpack_require__(69403);
;// CONCATENATED MODULE: ./build/syntax/shell/tree.js
const MAX_SHELL_DEPTH = 64;
const TOO_DEEP = `nested past the limit of ${MAX_SHELL_DEPTH} levels`;
// A hole is masked by private-use characters, which no shell treats as special: a mark, two digits and padding.
const MARK = '\ue000';
const PADDING = '\ue001';
const FIRST_DIGIT = 0xe100;
const BASE = 0x1000;
const MASKED_HOLE = /\ue000([\ue100-\uf0ff]{2})\ue001*/;
/** `text` with each hole, of three characters or more, replaced by as many that parse as part of a word. */ function maskHoles(text, holes) {
    const plain = text.replaceAll(MARK, '\ufffd');
    let masked = '';
    for (const [index, { start, end }] of holes.entries()){
        const digits = String.fromCharCode(FIRST_DIGIT + Math.floor(index / BASE), FIRST_DIGIT + index % BASE);
        masked += plain.slice(masked.length, start) + (MARK + digits).padEnd(end - start, PADDING);
    }
    return masked + plain.slice(masked.length);
}
function addText(text, part) {
    if (part.kind === 'text') return text + part.text;
    return part.kind === 'variable' ? `${text}$${part.name}` : `${text}$\u2026`;
}
/** Makes the nodes of one script, and keeps the lists that save its readers a walk. */ class ScriptBuilder {
    #commands = [];
    #pipelines = [];
    #quoting = new Map();
    #depth = 0;
    #pastLimit;
    /** Literal text, split at its holes. */ literal(text, quoting) {
        if (!text.includes(MARK)) return [
            {
                kind: 'text',
                text
            }
        ];
        return text.split(MASKED_HOLE).flatMap((piece, position)=>{
            if (position % 2 === 0) return piece ? [
                {
                    kind: 'text',
                    text: piece
                }
            ] : [];
            const index = (piece.charCodeAt(0) - FIRST_DIGIT) * BASE + piece.charCodeAt(1) - FIRST_DIGIT;
            this.#quoting.set(index, quoting);
            return [
                {
                    kind: 'hole',
                    index
                }
            ];
        });
    }
    word(parts, { start, end }) {
        return {
            start,
            end,
            parts,
            text: parts.reduce(addText, '')
        };
    }
    command({ start, end }, content) {
        const { assignments = [], words = [], redirects = [] } = content;
        const command = {
            kind: 'command',
            start,
            end,
            assignments,
            words,
            redirects
        };
        this.#commands.push(command);
        return command;
    }
    /** A command that only sets a variable. */ assign(range, name, values, append = false) {
        return this.command(range, {
            assignments: [
                {
                    name,
                    values,
                    append,
                    ...range
                }
            ]
        });
    }
    pipeline(stages) {
        if (stages[0] && stages.length === 1) return stages[0];
        this.#pipelines.push(stages.filter((stage)=>stage.kind === 'command'));
        return {
            kind: 'pipeline',
            stages
        };
    }
    /** Makes what lies one level deeper, or nothing past the limit. */ nested(make) {
        if (this.#depth >= MAX_SHELL_DEPTH) return this.cut(TOO_DEEP);
        this.#depth++;
        const made = make();
        this.#depth--;
        return made;
    }
    /** Stands for a part that is left out. */ cut(pastLimit) {
        this.#pastLimit ??= pastLimit;
        return [];
    }
    finish(body) {
        return {
            body,
            commands: this.#commands,
            pipelines: this.#pipelines,
            quoting: this.#quoting,
            pastLimit: this.#pastLimit
        };
    }
}

;// CONCATENATED MODULE: ./build/syntax/shell/bash.js


const REDIRECT_KINDS = {
    '<': 'read',
    '>': 'write',
    '>|': 'write',
    '&>': 'write',
    '>&': 'write',
    '>>': 'append',
    '&>>': 'append'
};
/** The library reads the text of a substitution once for each that holds it. */ const MAX_SUBSTITUTION_DEPTH = 8;
/** Real scripts take five passes at most. A short one may take more, since that costs little. */ const MAX_PASSES = 16;
const MIN_COUNTED_LENGTH = 100;
/** A longer chain of `&&`, `||` or `elif` is kept flat, so that its length costs no depth. */ const MAX_NESTED_CHAIN = 3;
function optional(body, onFailure) {
    return {
        kind: 'choice',
        branches: [
            body,
            []
        ],
        onFailure
    };
}
/** Whether the condition is the opposite of its last command's success. Undefined if it joins several tests. */ function isNegated(node) {
    const flip = (inner, times)=>inner === undefined ? inner : inner !== (times % 2 === 1);
    switch(node?.type){
        case 'Command':
        case 'TestBinary':
        case 'TestUnary':
            return false;
        case 'Pipeline':
            return flip(isNegated(node.commands.at(-1)), node.prefixes.filter(({ type })=>type === 'Negation').length);
        case 'TestCommand':
            return isNegated(node.expression);
        case 'TestNot':
            return flip(isNegated(node.operand), node.negations.length);
        default:
            return undefined;
    }
}
/** Thrown through the library, to stop it. */ class TooManyPasses extends Error {
}
/**
 * The library reads the rest of a script again for each expansion that is never closed, and has no limit on its work.
 * Only a parser can tell which `)` closes one, so the characters that it reads are counted instead.
 */ class CountedText extends String {
    #text;
    #readsLeft;
    constructor(text){
        super(text);
        this.#text = text;
        this.#readsLeft = MAX_PASSES * Math.max(text.length, MIN_COUNTED_LENGTH);
    }
    spend(reads) {
        this.#readsLeft -= reads;
        if (this.#readsLeft < 0) throw new TooManyPasses();
    }
    charCodeAt(index) {
        this.spend(1);
        return this.#text.charCodeAt(index);
    }
    // The inherited methods would turn this object into a string at each call.
    slice(start, end) {
        return this.#text.slice(start, end);
    }
    startsWith(prefix, at) {
        return this.#text.startsWith(prefix, at);
    }
}
class BashReader {
    #builder = new ScriptBuilder();
    #text;
    /** Escaped backticks are parsed from a decoded copy, whose offsets mean nothing here; their own range stands in. */ #standIn;
    #substitutions = 0;
    constructor(text){
        this.#text = new CountedText(text);
    }
    read() {
        try {
            return this.#builder.finish(this.#list((0,unbash.parse)(this.#text)));
        } catch (error) {
            if (error instanceof TooManyPasses) {
                const limit = `the limit of ${MAX_PASSES} passes over its text`;
                return this.#builder.finish(this.#builder.cut(`past ${limit}, with expansions that nest or are never closed`));
            }
            // The library bounds most kinds of nesting, but overflows the stack on `f() f() \u2026`.
            if (error.name !== 'RangeError') throw error;
            return this.#builder.finish(this.#builder.cut(TOO_DEEP));
        }
    }
    #range({ pos, end }) {
        return this.#standIn ?? {
            start: pos,
            end
        };
    }
    #list(list) {
        return this.#builder.nested(()=>{
            const nodes = [];
            for (const { command } of list?.commands ?? [])this.#nodes(command).forEach((node)=>nodes.push(node));
            return nodes;
        });
    }
    #nodes(node) {
        switch(node.type){
            case 'Command':
                return [
                    this.#command(node)
                ];
            case 'Pipeline':
                return [
                    this.#builder.pipeline(node.commands.map((stage)=>this.#single(this.#nodes(stage))))
                ];
            case 'AndOr':
                return this.#chain(node.commands, node.operators);
            case 'Redirected':
                return [
                    {
                        kind: 'group',
                        body: this.#nodes(node.command),
                        redirects: this.#redirects(node.redirects)
                    }
                ];
            case 'Subshell':
                return [
                    {
                        kind: 'group',
                        body: this.#list(node.body),
                        redirects: [],
                        subshell: true
                    }
                ];
            case 'BraceGroup':
                return this.#list(node.body);
            case 'CompoundList':
                return this.#list(node);
            case 'If':
                return this.#conditional(node, node.elif, node.else);
            case 'Case':
                {
                    const word = this.#word(node.word);
                    const subject = this.#test(node, [
                        word
                    ]);
                    const hasDefault = node.items.some(({ pattern })=>pattern.some(({ text })=>text === '*'));
                    const branches = node.items.map((item)=>[
                            ...this.#narrowed(word, item),
                            ...this.#list(item.body)
                        ]);
                    return [
                        subject,
                        {
                            kind: 'choice',
                            branches: hasDefault ? branches : [
                                ...branches,
                                []
                            ]
                        }
                    ];
                }
            case 'For':
            case 'Select':
                {
                    const values = (node.wordlist ?? []).map((word)=>this.#word(word));
                    return [
                        this.#builder.assign(this.#range(node.name), node.name.value, values),
                        optional(this.#list(node.body))
                    ];
                }
            case 'While':
                return [
                    ...this.#list(node.clause),
                    optional(this.#list(node.body))
                ];
            case 'ArithmeticFor':
                return [
                    optional(this.#list(node.body))
                ];
            case 'Function':
                return [
                    {
                        kind: 'function',
                        name: node.name.value,
                        body: this.#builder.nested(()=>this.#nodes(node.body))
                    }
                ];
            case 'Coproc':
                return this.#builder.nested(()=>this.#nodes(node.body));
            case 'TestCommand':
                return this.#tests(node.expression);
            case 'ArithmeticCommand':
                return [];
        }
    }
    /** In a chain with one kind of operator, each command runs only if the one before it did. */ #chain([first, ...rest], operators) {
        const head = first ? this.#nodes(first) : [];
        if (rest.length === 0 || rest.length > MAX_NESTED_CHAIN || new Set(operators).size > 1) return [
            ...head,
            ...rest.map((next)=>optional(this.#nodes(next)))
        ];
        const negated = isNegated(first);
        const onFailure = negated === undefined ? undefined : Number(negated !== (operators[0] === '&&'));
        return [
            ...head,
            optional(this.#chain(rest, operators), onFailure)
        ];
    }
    /** An `elif` is an `if` within the `else`, so the branches after it have been through its test too. */ #conditional(first, rest, otherwise) {
        const tests = this.#list(first.clause);
        const then = this.#list(first.then);
        const [next, ...later] = rest;
        const others = next && rest.length <= MAX_NESTED_CHAIN ? [
            this.#conditional(next, later, otherwise)
        ] : [
            ...rest.map((one)=>[
                    ...this.#list(one.clause),
                    ...this.#list(one.then)
                ]),
            this.#list(otherwise)
        ];
        const negated = isNegated(first.clause.commands.at(-1)?.command);
        const onFailure = negated === undefined ? undefined : negated ? 0 : others.length;
        return [
            ...tests,
            {
                kind: 'choice',
                branches: [
                    then,
                    ...others
                ],
                onFailure
            }
        ];
    }
    /** In a branch of `case $name` whose patterns are plain words, the variable is as good as assigned one of them. */ #narrowed({ parts }, item) {
        const [part] = parts;
        const isPlain = item.pattern.every(({ value })=>/^[\w./-]*$/.test(value));
        if (!isPlain || parts.length > 1 || part?.kind !== 'variable' || part.edited) return [];
        const values = item.pattern.map((pattern)=>this.#word(pattern));
        return [
            this.#builder.assign(this.#range(item), part.name, values)
        ];
    }
    #single(body) {
        return body[0] && body.length === 1 ? body[0] : {
            kind: 'group',
            body,
            redirects: []
        };
    }
    /** Each comparison inside `[[ ]]` becomes a command named `[[`. */ #tests(test) {
        switch(test.type){
            case 'TestBinary':
                return [
                    this.#test(test, [
                        this.#word(test.left),
                        this.#plain(test.operator, test),
                        this.#word(test.right)
                    ])
                ];
            case 'TestUnary':
                return [
                    this.#test(test, [
                        this.#plain(test.operator, test),
                        this.#word(test.operand)
                    ])
                ];
            case 'TestLogical':
                return this.#builder.nested(()=>test.operands.flatMap((operand)=>this.#tests(operand)));
            case 'TestNot':
                return this.#builder.nested(()=>this.#tests(test.operand));
            case 'TestGroup':
                return this.#builder.nested(()=>this.#tests(test.expression));
        }
    }
    #test(at, operands) {
        return this.#builder.command(this.#range(at), {
            words: [
                this.#plain('[[', at),
                ...operands
            ]
        });
    }
    #plain(text, at) {
        return this.#builder.word([
            {
                kind: 'text',
                text
            }
        ], this.#range(at));
    }
    #command(command) {
        const assignments = [];
        const words = command.name ? [
            this.#word(command.name)
        ] : [];
        const redirects = [];
        const add = (item)=>{
            if (item.type === 'Word') words.push(this.#word(item));
            else if (item.type === 'Assignment') assignments.push(this.#assignment(item));
            else redirects.push(item);
        };
        command.prefix.forEach(add);
        command.suffix.forEach(add);
        return this.#builder.command(this.#range(command), {
            assignments,
            words,
            redirects: this.#redirects(redirects)
        });
    }
    #assignment(assignment) {
        const { name, value, append, index } = assignment;
        // An assignment splits no words, as if its value were in double quotes.
        const values = value.type === 'Word' ? [
            this.#word(value, true)
        ] : value.elements.map((word)=>this.#word(word));
        const isList = value.type !== 'Word';
        return {
            name,
            values,
            isList,
            append: append === true || index !== undefined,
            ...this.#range(assignment)
        };
    }
    #redirects(redirects) {
        return redirects.flatMap((redirect)=>{
            const { descriptor } = redirect;
            if (descriptor && (descriptor.type !== 'FileDescriptor' || descriptor.value > 1)) return [];
            if (redirect.type === 'HereDoc') return [
                {
                    kind: 'text',
                    word: this.#heredoc(redirect)
                }
            ];
            const kind = redirect.type === 'HereString' ? 'text' : REDIRECT_KINDS[redirect.operator];
            return kind && redirect.target ? [
                {
                    kind,
                    word: this.#word(redirect.target, true)
                }
            ] : [];
        });
    }
    #heredoc({ body, delimiter }) {
        const quoting = delimiter?.quoted ? 'quoted-heredoc' : 'heredoc';
        const parts = body.parts ? this.#parts(body.parts, quoting, true) : this.#builder.literal(body.text, quoting);
        return this.#builder.word(parts, this.#range(body));
    }
    #word(word, quoted = false, quoting = 'none') {
        const { parts: written } = word;
        const parts = written ? this.#parts(written, quoting, quoted) : this.#builder.literal(word.value, quoting);
        return this.#builder.word(parts, this.#range(word));
    }
    #parts(parts, quoting, quoted) {
        const only = parts[0];
        if (only && parts.length === 1) return this.#part(only, quoting, quoted);
        const all = [];
        for (const part of parts)this.#part(part, quoting, quoted).forEach((one)=>all.push(one));
        return all;
    }
    #part(part, quoting, quoted) {
        switch(part.type){
            case 'Literal':
                return this.#builder.literal(part.value, quoting);
            case 'SingleQuoted':
                return this.#builder.literal(part.value, 'single');
            case 'AnsiCQuoted':
                return this.#builder.literal(part.value, 'ansi-c');
            case 'DoubleQuoted':
            case 'LocaleString':
                return this.#parts(part.parts, 'double', true);
            case 'SimpleExpansion':
                return [
                    {
                        kind: 'variable',
                        name: part.text.slice(1),
                        quoted
                    }
                ];
            case 'ParameterExpansion':
                return this.#builder.nested(()=>this.#parameter(part, quoting, quoted));
            case 'CommandExpansion':
            case 'ProcessSubstitution':
                return [
                    {
                        kind: 'output',
                        body: this.#substituted(part),
                        quoted,
                        asFile: part.type === 'ProcessSubstitution'
                    }
                ];
            case 'ArithmeticExpansion':
                return [
                    {
                        kind: 'number'
                    }
                ];
            default:
                return this.#builder.literal(part.text, quoting);
        }
    }
    #parameter(part, quoting, quoted) {
        const { parameter: name, prefix, operation } = part;
        if (prefix === '#') return [
            {
                kind: 'number'
            }
        ];
        const variable = {
            kind: 'variable',
            name,
            quoted,
            ...part.index?.text === '@' && {
                isList: true
            }
        };
        if (!operation || operation.type === 'Default' && operation.operator.endsWith('?')) return [
            variable
        ];
        if (operation.type === 'Default') {
            const adds = this.#word(operation.operand, quoted, quoting);
            return operation.operator.endsWith('+') ? [
                ...adds.parts
            ] : [
                {
                    ...variable,
                    adds
                }
            ];
        }
        if (operation.type !== 'Replace') return [
            {
                ...variable,
                edited: true
            }
        ];
        const adds = this.#word(operation.replacement, quoted, quoting);
        return [
            {
                ...variable,
                edited: true,
                adds,
                ...operation.operator === '//' && {
                    removes: operation.pattern.text
                }
            }
        ];
    }
    #substituted(part) {
        if (this.#substitutions >= MAX_SUBSTITUTION_DEPTH) {
            return this.#builder.cut(`nested past the limit of ${MAX_SUBSTITUTION_DEPTH} substitutions`);
        }
        // The decoded copy is not counted, so it is paid for as if no expansion in it were closed.
        if (part.text.startsWith('`') && part.text.includes('\\')) this.#text.spend(3 * part.text.length * (part.text.match(/[$<>][\\\n]*[({]/g)?.length ?? 0));
        this.#substitutions++;
        const outer = this.#standIn;
        if (part.script?.source !== undefined) this.#standIn = this.#range(part);
        const body = this.#list(part.script);
        this.#standIn = outer;
        this.#substitutions--;
        return body;
    }
}
function parseBash(text) {
    return new BashReader(text).read();
}

;// CONCATENATED MODULE: ./build/syntax/shell/powershell.js

const BLANKS = /(?:[ \t\r,]|`\n|<#[^]*?(?:#>|$)|#.*)*/y;
const ASSIGNMENT = /(?:\[[\w.[\]]{1,60}\] ?)?\$(env:)?(\w+)[ \t]*(\+?)=/iy;
const VARIABLE = /\$(?:\{(env:)?([\w-]+)\}|(env:)?(\w+))/iy;
const REDIRECT = /([\d*]?)(>>?)(&\d)?/y;
const BARE_TEXT = /[^\s,;|(){}'"$`>]+/y;
const DOUBLE_QUOTED_TEXT = /[^"$`\n]+/y;
const FILE_WRITERS = new Map([
    [
        'out-file',
        'write'
    ],
    [
        'set-content',
        'write'
    ],
    [
        'add-content',
        'append'
    ]
]);
const SWITCH = /^-(?:append|force|nonewline)$/i;
const variableName = (env, name)=>env ? name.toUpperCase() : `$${name.toLowerCase()}`;
/**
 * No parser of PowerShell is small enough to load for a few scripts. This one knows strings, variables, assignments,
 * pipelines and blocks. It reads a keyword as a command and every block as one that may be skipped.
 */ class PowerShellReader {
    #builder = new ScriptBuilder();
    #text;
    #at = 0;
    constructor(text){
        this.#text = text;
    }
    read() {
        return this.#builder.finish(this.#statements(''));
    }
    #take(pattern) {
        pattern.lastIndex = this.#at;
        const match = pattern.exec(this.#text);
        if (match) this.#at = pattern.lastIndex;
        return match;
    }
    #skip(text) {
        const isNext = this.#text.startsWith(text, this.#at);
        if (isNext) this.#at += text.length;
        return isNext;
    }
    #from(start) {
        return {
            start,
            end: this.#at
        };
    }
    #statements(closer) {
        return this.#builder.nested(()=>{
            const body = [];
            for(this.#take(BLANKS); this.#at < this.#text.length && !(closer && this.#skip(closer)); this.#take(BLANKS)){
                if (this.#skip('{')) body.push({
                    kind: 'choice',
                    branches: [
                        this.#statements('}'),
                        []
                    ]
                });
                else if ('\n;|)}'.includes(this.#text.charAt(this.#at))) this.#at++;
                else body.push(this.#statement());
            }
            return body;
        });
    }
    #statement() {
        const start = this.#at;
        const [assignment, env, name = '', plus] = this.#take(ASSIGNMENT) ?? [];
        const pipeline = this.#pipeline();
        if (!assignment) return pipeline;
        const range = this.#from(start);
        const values = [
            this.#builder.word([
                {
                    kind: 'output',
                    body: [
                        pipeline
                    ],
                    quoted: true
                }
            ], range)
        ];
        return this.#builder.assign(range, variableName(env, name), values, plus === '+');
    }
    #pipeline() {
        const stages = [
            this.#command()
        ];
        while(this.#take(/\|(?!\|)\s*/y))stages.push(this.#command());
        return this.#builder.pipeline(stages);
    }
    #command() {
        this.#take(BLANKS);
        const start = this.#at;
        const words = [];
        const redirects = [];
        // A statement that starts with a value prints it.
        if (/["'$(@[]/.test(this.#text.charAt(start))) words.push(this.#plain('echo'));
        this.#take(/&(?!&)/y);
        let end = this.#at;
        for(this.#take(BLANKS); !this.#atCommandEnd(); this.#take(BLANKS)){
            const [redirect, stream, operator, merged] = this.#take(REDIRECT) ?? [];
            if (redirect && !merged) this.#take(BLANKS);
            const word = merged ? undefined : this.#word();
            if (word && !redirect) words.push(word);
            else if (word && stream !== '2') redirects.push({
                kind: operator === '>' ? 'write' : 'append',
                word
            });
            end = this.#at;
        }
        return this.#builder.command({
            start,
            end
        }, this.#asRedirect(words) ?? {
            words,
            redirects
        });
    }
    #atCommandEnd() {
        return this.#skip('&&') || '\n;|){}'.includes(this.#text.charAt(this.#at));
    }
    /** `Out-File` and its kin, written as the `cat` or `echo` with a redirect that they amount to. */ #asRedirect([name, ...rest]) {
        const kind = FILE_WRITERS.get(name?.text.toLowerCase() ?? '');
        if (!kind) return undefined;
        const isOption = (word)=>word?.text.startsWith('-') === true;
        const takesValue = (word)=>isOption(word) && !SWITCH.test(word?.text ?? '');
        const positional = rest.filter((word, index)=>!isOption(word) && !takesValue(rest[index - 1]));
        const named = (option)=>rest.find((_, index)=>option.test(rest[index - 1]?.text ?? ''));
        const word = named(/^-(?:file|literal)?path$/i) ?? positional.shift();
        const value = named(/^-(?:value|inputobject)$/i) ?? positional.shift();
        const appends = rest.some(({ text })=>text.toLowerCase() === '-append');
        const words = value ? [
            this.#plain('echo'),
            value
        ] : [
            this.#plain('cat')
        ];
        return word && {
            words,
            redirects: [
                {
                    kind: appends ? 'append' : kind,
                    word
                }
            ]
        };
    }
    #plain(text) {
        return this.#builder.word([
            {
                kind: 'text',
                text
            }
        ], this.#from(this.#at));
    }
    #word() {
        const start = this.#at;
        const pieces = [];
        for(let piece = this.#piece(); piece; piece = this.#piece())pieces.push(piece);
        if (this.#at === start && this.#at < this.#text.length) this.#at++;
        return this.#builder.word(pieces.flat(), this.#from(start));
    }
    #piece() {
        if (this.#skip("@'\n")) return this.#verbatim("\n'@", 'quoted-heredoc');
        if (this.#skip('@"\n')) return this.#expanded('\n"@', 'heredoc');
        if (this.#skip("'")) return this.#verbatim("'", 'single');
        if (this.#skip('"')) return this.#expanded('"', 'double');
        if (this.#skip('@{')) return [
            {
                kind: 'output',
                body: this.#statements('}'),
                quoted: true
            }
        ];
        if (this.#skip('(') || this.#skip('@(')) return [
            {
                kind: 'output',
                body: this.#statements(')'),
                quoted: true
            }
        ];
        const [bare] = this.#take(BARE_TEXT) ?? [];
        if (bare) return this.#builder.literal(bare.replaceAll('\\', '/'), 'none');
        return this.#text.startsWith('`\n', this.#at) ? undefined : this.#expansion();
    }
    #expansion() {
        if (this.#skip('$(')) return [
            {
                kind: 'output',
                body: this.#statements(')'),
                quoted: true
            }
        ];
        const variable = this.#take(VARIABLE);
        if (variable) {
            const name = variableName(variable[1] ?? variable[3], variable[2] ?? variable[4] ?? '');
            return [
                {
                    kind: 'variable',
                    name,
                    quoted: true
                }
            ];
        }
        const [special] = this.#take(/\$|`[^\ue000]?/y) ?? [];
        return special ? [
            {
                kind: 'text',
                text: special === '`n' ? '\n' : special.slice(-1)
            }
        ] : undefined;
    }
    #verbatim(closer, quoting) {
        const start = this.#at;
        const found = this.#text.indexOf(closer, start);
        const end = found < 0 ? this.#text.length : found;
        this.#at = Math.min(end + closer.length, this.#text.length);
        return this.#builder.literal(this.#text.slice(start, end), quoting);
    }
    #expanded(closer, quoting) {
        const pieces = [];
        while(this.#at < this.#text.length && !this.#skip(closer)){
            pieces.push(this.#expansion() ?? this.#builder.literal(this.#take(DOUBLE_QUOTED_TEXT)?.[0] ?? this.#text.charAt(this.#at++), quoting));
        }
        return pieces.flat();
    }
}
function parsePowerShell(text) {
    return new PowerShellReader(text).read();
}

;// CONCATENATED MODULE: ./build/syntax/shell/parse.js




const MAX_LENGTH = 250_000;
const MAX_REMEMBERED = 1000;
/** Workflows that were copied from each other share most of their scripts. */ const parsedTexts = new Map();
/** Reads as much as it can and never fails. `holes`, in order, are ranges that get replaced before the shell starts. */ function parseShell(text, dialect, holes) {
    if (text.length > MAX_LENGTH) {
        return {
            ...parseShell('', dialect, []),
            pastLimit: `longer than the limit of ${MAX_LENGTH} characters`
        };
    }
    const masked = maskHoles(text, holes);
    if (parsedTexts.size >= MAX_REMEMBERED) parsedTexts.clear();
    return (0,collections/* getOrCreate */.Ic)(parsedTexts, dialect + masked, ()=>dialect === 'bash' ? parseBash(masked) : parsePowerShell(masked));
}


/***/ })

};
;