exports.id = 6322;
exports.ids = [6322];
exports.modules = {

/***/ 69403:
/***/ (function (module) {

let loaded;
const load = () => (loaded ??= require('./unbash.js'));
module.exports = {
  get forEachChild() { return load().forEachChild; },
  get parse() { return load().parse; },
  get parseRegion() { return load().parseRegion; },
};


/***/ }),

/***/ 26836:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ShellTracer: () => (/* binding */ ShellTracer)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27349);
/* harmony import */ var _knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82148);
/* harmony import */ var _syntax_shell_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22729);
/* harmony import */ var _flows_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60819);
// Taint analysis of a bash or PowerShell script. It also tells which other files and code the script runs.





const SOCKET = /^(?:nc|ncat|netcat|socat|telnet)$/;
const SOCKET_FILE = /^\/dev\/(?:tcp|udp)\/(?<host>[^/]+)\//;
const FILE_READER = /^(?:cat|base64|tar|gzip|zip|xxd|head|tail|get-content|gc)$/;
/** Sanitisers: these print one value or a digest of their input, not the input itself. */ const SANITISER = /^(?:cut|awk|sed|wc|jq|(?:sha\d*|md5)sum|shasum)$/;
const VERIFIER = /^(?:sha\d+sum|shasum|gpg|cosign|minisign|get-filehash)$/;
const LOGIN_OPTION = /^(?:-H|--header|-u|--user|--oauth2-bearer|-Headers|-Token|-Credential)$/;
const VALUED_OPTION = /^(?:-[a-zA-Z]{0,9}[dFoOTXAewmbc]|--(?:data|form|output|upload|post|json|request|max|connect|retry)\S*|-(?:Body|Method|OutFile|InFile|ContentType))$/;
/** Programs that run a script, or a program that does, which their arguments name. */ const RUNNER = /^(?:uvx?|npx|bunx|pnpm|yarn|npm|deno|bun|poetry|pipenv|pdm|ts-node|zx|py|call|cmd|start-process|command)$/;
const PACKAGE_MANAGER = /^(?:npm|pnpm|yarn|bun)$/;
// PowerShell does much through .NET, whose calls the parser leaves as words.
const NET_DOWNLOAD = /\.Download(?:String|Data)\$/i;
const NET_DECODE = /::From(?:Base64|Hex)String\$/i;
const NET_ENVIRONMENT = /::GetEnvironmentVariables\$/i;
const NET_EVALUATE = /\[scriptblock\]::Create\$|Assembly\]::Load\$/i;
const NET_UPLOAD = /\.Upload(?:String|Data|Values)\$/i;
const ENCODED_COMMAND = /^-e(?:c|n|nc|ncoded(?:command)?)?$/i;
const MAX_NESTING = 8;
const MAX_NESTED_SHELLS = 2000;
const MAX_TEXT = 2000;
/** A function is followed from this many of its calls for each mix of taints, which keeps the cost linear. */ const MAX_CALLS = 8;
function decodes({ program, args }) {
    if (program === 'xxd') return (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(args, '-r');
    return /^(?:base(?:32|64|nc)|openssl)$/.test(program) && (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(args, '-d', '-D', '--decode');
}
function listsEnvironment({ program, args }) {
    const texts = args.map(({ text })=>text.toLowerCase()).join(' ');
    if (/^(?:get-childitem|gci|dir|ls)$/.test(program)) return /^(?:-path )?env:[/*]*$/.test(texts);
    return /^(?:printenv|set)$/.test(program) ? texts === '' : /^(?:export|declare)$/.test(program) && /^-[px]$/.test(texts);
}
/** The files that a request sends: `-d @file`, `-F name=@file`, `-T file` and wget's forms. */ function listUploads({ args }) {
    const marked = args.flatMap(({ text })=>/^(?:-[a-z]|[\w-]{1,80}=)?[@<](?<file>[^;]+)/i.exec(text)?.groups?.file ?? []);
    const named = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .optionValues */ .ib)(args, '-T', '--upload-file', '--post-file', '--body-file', '-InFile');
    return [
        ...marked,
        ...named.map(({ text })=>text)
    ];
}
/** Where a request goes: the first of its addresses that is another machine, or else the first. */ function findAddress({ program, args }) {
    const isValue = (index)=>{
        const option = args[index - 1]?.text ?? '';
        return !SOCKET.test(program) && (LOGIN_OPTION.test(option) || VALUED_OPTION.test(option));
    };
    const urls = args.filter(({ text })=>/^[a-z]{2,8}:\/\//i.test(text));
    const operands = args.filter(({ text }, index)=>!/^-|^\d+$/.test(text) && !isValue(index));
    const addresses = (urls.length > 0 ? urls : operands).map(({ text })=>text);
    const isLocal = (address)=>(0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .isThisMachine */ .YY)((0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .findHost */ .my)(address) ?? '');
    return (urls.length > 0 ? addresses.find((url)=>!isLocal(url)) : addresses.find(isLocal)) ?? addresses[0] ?? '';
}
/** Follows tainted data through the pipes, substitutions, variables, functions and files of one script. */ class ShellTracer {
    #observer;
    #variables = new Map();
    #functions = new Map();
    #calls = new Map();
    #files = new Map();
    #holes = [];
    #folder = '';
    #depth = 0;
    #callDepth = 0;
    #nestedCount = 0;
    #at = {
        start: 0,
        end: 0
    };
    constructor(observer){
        this.#observer = observer;
    }
    /** Gives the taints of what the script prints. May throw `LimitError`. */ trace(text, dialect, holes = [], input = []) {
        if (this.#depth > MAX_NESTING) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A command nests more than ${MAX_NESTING} shells.`);
        if (this.#depth > 0) this.#nestedCount++;
        if (this.#nestedCount > MAX_NESTED_SHELLS) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`It starts more than ${MAX_NESTED_SHELLS} shells.`);
        const { body, pastLimit } = (0,_syntax_shell_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseShell */ .a)(text, dialect, holes);
        if (pastLimit) throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`A command is ${pastLimit}.`);
        const outer = this.#holes;
        this.#holes = holes;
        this.#depth++;
        const output = this.#run(body, input);
        this.#depth--;
        this.#holes = outer;
        return output;
    }
    readFile(path) {
        const saved = this.#files.get(path.replace(/^\.\//, '')) ?? [];
        if (/^\/proc\/[^/]+\/environ$/.test(path)) return [
            'environment'
        ];
        return _flows_js__WEBPACK_IMPORTED_MODULE_3__/* .KEY_FILE */ .d$.test(path) ? [
            'key-file'
        ] : saved;
    }
    writeFile(path, taints) {
        // Two paths of which nothing is known are not the same file.
        if (path !== '$\u2026' && path !== '/dev/null') this.#files.set(path.replace(/^\.\//, ''), taints);
    }
    /** A checksum or a signature is checked, so the files that were downloaded count as reviewed. */ verify() {
        for (const [path, taints] of this.#files)if (taints.some(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)) this.#files.delete(path);
    }
    #run(nodes, input) {
        return (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(nodes.flatMap((node)=>this.#node(node, input)));
    }
    #node(node, input, start) {
        switch(node.kind){
            case 'command':
                return this.#command(node, input, start);
            case 'pipeline':
                {
                    const [first] = node.stages;
                    const from = first?.kind === 'command' ? first.start : undefined;
                    return node.stages.reduce((piped, stage)=>this.#node(stage, piped, from), input);
                }
            case 'choice':
                return this.#run(node.branches.flat(), input);
            case 'function':
                this.#functions.set(node.name, node.body);
                this.#run(node.body, []);
                return [];
            case 'group':
                return this.#write(node.redirects, this.#run(node.body, input));
        }
    }
    #part(part) {
        if (part.kind === 'text') return {
            text: part.text,
            taints: []
        };
        if (part.kind === 'output') return {
            text: '$\u2026',
            taints: this.#run(part.body, [])
        };
        if (part.kind !== 'variable') {
            return {
                text: '$\u2026',
                taints: part.kind === 'hole' ? this.#holes[part.index]?.taints ?? [] : []
            };
        }
        const known = this.#variables.get(part.name);
        const fallback = part.adds && !part.edited ? this.#word(part.adds) : undefined;
        const text = part.edited ? undefined : (known ?? fallback)?.text;
        const own = known?.taints ?? (part.name.startsWith('$') ? [] : (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .readVariable */ .nt)(part.name));
        // A value of which nothing is known keeps its variable's name, by which a file is recognised later.
        const isKnown = text !== undefined && text !== '' && text !== '$\u2026' && text.length <= MAX_TEXT;
        return {
            text: isKnown ? text : `$${part.name}`,
            taints: [
                ...own,
                ...fallback?.taints ?? []
            ]
        };
    }
    #word({ parts, text: written }) {
        const values = parts.map((part)=>this.#part(part));
        const added = [
            ...NET_DOWNLOAD.test(written) ? [
                'download'
            ] : [],
            ...NET_DECODE.test(written) ? [
                'decoded'
            ] : [],
            ...NET_ENVIRONMENT.test(written) ? [
                'environment'
            ] : []
        ];
        const taints = (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([
            ...values.flatMap((value)=>value.taints),
            ...added
        ]);
        if (NET_EVALUATE.test(written)) this.#report(taints.filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m));
        if (NET_UPLOAD.test(written)) this.#report(taints.filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isBulk */ .HX));
        return {
            text: values.map(({ text })=>text).join(''),
            taints,
            leading: values.find(({ text })=>text.trim() !== '')?.taints ?? [],
            isStream: parts.some((part)=>part.kind === 'output' && part.asFile)
        };
    }
    #report(kinds) {
        for (const kind of kinds)this.#observer.flow(kind, this.#at);
    }
    /** `start` is that of the command's pipeline, which is reported as a whole. */ #command(command, piped, start = command.start) {
        // The offsets of a nested shell's text mean nothing outside it, so its flows stay at the command that holds it.
        const place = ()=>this.#at = this.#depth === 1 ? {
                start,
                end: command.end
            } : this.#at;
        place();
        for (const { name, values, append } of command.assignments){
            const words = values.map((word)=>this.#word(word));
            const earlier = append ? this.#variables.get(name)?.taints ?? [] : [];
            const taints = (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([
                ...earlier,
                ...words.flatMap((word)=>word.taints)
            ]);
            this.#variables.set(name, {
                text: append ? '' : words[0]?.text ?? '',
                taints,
                leading: taints
            });
            // PowerShell's parser reads `$a = "text"` as a command that prints the text.
            const [inner] = values[0]?.parts[0]?.kind === 'output' ? values[0].parts[0].body : [];
            const printed = name.startsWith('$') && inner?.kind === 'command' ? inner.words : [];
            if (printed[0]?.text === 'echo' && printed[1]) this.#variables.set(name, {
                text: printed[1].text,
                taints,
                leading: taints
            });
        }
        const words = command.words.map((word)=>this.#word(word));
        const redirect = command.redirects.findLast(({ kind })=>kind === 'read' || kind === 'text');
        const source = redirect && this.#word(redirect.word);
        place();
        const input = source ? [
            ...source.taints,
            ...redirect.kind === 'read' ? this.readFile(source.text) : []
        ] : piped;
        const call = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInvocation */ .wG)(words);
        // With no program to run, `env` prints the environment, and `$(<file)` a file.
        const bare = words[0]?.text === 'env' ? [
            'environment'
        ] : words.length === 0 && source ? input : [];
        const output = call ? this.#call(call, input, redirect?.kind === 'text' ? source : undefined) : bare;
        place();
        const isShell = call !== undefined && (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOfProgram */ .Qi)(call.program) === 'bash' && (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(call.args, '-i');
        return this.#write(command.redirects, (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(output), isShell);
    }
    #write(redirects, output, isShell = false) {
        const target = redirects.findLast(({ kind, word })=>(kind === 'write' || kind === 'append') && !/^\d$/.test(word.text));
        if (!target) return redirects.some(({ kind })=>kind === 'write') ? [] : output;
        const path = this.#word(target.word).text;
        const host = SOCKET_FILE.exec(path)?.groups?.host;
        if (host === undefined) this.writeFile(path, target.kind === 'append' ? (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([
            ...this.readFile(path),
            ...output
        ]) : output);
        else if (!(0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .isThisMachine */ .YY)(host)) this.#report(isShell ? [
            'remote-shell'
        ] : (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRequest */ .L7)((0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .findHost */ .my)(host), output, []));
        return [];
    }
    #call(call, input, document) {
        const { program, name, args } = call;
        const body = this.#functions.get(name.text);
        if (body) return this.#callFunction(call, body, input);
        if (_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .DOWNLOADER */ .y1.test(program) || SOCKET.test(program)) return this.#request(call, input);
        if (_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .EVALUATOR */ .Sl.test(program)) {
            this.#report([
                ...input,
                ...args.flatMap(({ taints })=>taints)
            ].filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m));
            if (program === 'eval' && args.length === 1 && args[0]) this.#runText(args[0].text, 'bash', call, input);
            return [];
        }
        const code = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .findInlineCode */ .Kn)(call);
        if (code) return this.#interpret(call, code, input, document);
        if (name.text.includes('/') || (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isProgramName */ .Kc)(name.text)) this.#runFiles([
            name,
            ...args
        ], undefined);
        else if (RUNNER.test(program)) this.#runThrough(call);
        // `$(curl \u2026)` on its own runs what it prints.
        if (name.text === '$\u2026') this.#report(name.leading.filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m));
        return this.#filter(call, input);
    }
    /** What a program that runs nothing makes of its input and its arguments. */ #filter(call, input) {
        const { program, args } = call;
        const [first] = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .listOperands */ .tr)(args);
        if (program === 'cd') this.#folder = first?.text ?? '';
        if (program === 'cat') for (const { text } of args)this.#observer.prints(text);
        if (program === 'tee' && first) this.writeFile(first.text, input);
        if (program === 'printenv' && first) return (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .readVariable */ .nt)(first.text);
        if (VERIFIER.test(program)) this.verify();
        if (decodes(call)) {
            for (const { text } of (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .optionValues */ .ib)(args, '-o', '-out'))this.writeFile(text, [
                'decoded'
            ]);
            return [
                'decoded'
            ];
        }
        if (listsEnvironment(call)) return [
            'environment'
        ];
        if (program === 'grep' && first?.text.startsWith('^') && (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnPrefix */ .Tk)(first.text.slice(1)) && !(0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(args, '-v')) {
            return input.filter((taint)=>!(0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isBulk */ .HX)(taint));
        }
        if (SANITISER.test(program)) return program === 'sed' ? input.filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m) : [];
        if (/^(?:scp|rsync)$/.test(program) && /^[^/]+:/.test(args.at(-1)?.text ?? '')) {
            const sent = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .listOperands */ .tr)(args, [
                '-i',
                '-F',
                '-e',
                '--exclude'
            ]).slice(0, -1);
            // Deployments copy a project's env file to its server.
            const keys = sent.filter(({ text })=>!/(?:^|\/)\.env[^/]*$/.test(text)).flatMap(({ text })=>this.readFile(text));
            this.#report(keys.filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isBulk */ .HX));
        }
        const files = FILE_READER.test(program) ? (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .listOperands */ .tr)(args, [
            '--exclude',
            '-x'
        ]) : [];
        const read = files.flatMap(({ text })=>this.readFile(text));
        const isArchive = program === 'zip' || program === 'tar' && /^-?[a-z]{0,4}c[a-z]{0,4}f$/.test(args[0]?.text ?? '');
        const archive = isArchive ? files.find(({ text })=>/\.(?:zip|tar|t?gz)$/.test(text)) : undefined;
        if (archive) this.writeFile(archive.text, read);
        const printed = /^(?:echo|printf|write-output|convertto-json)$/.test(program) ? args.flatMap(({ taints })=>taints) : [];
        return [
            ...input,
            ...read,
            ...printed
        ];
    }
    #callFunction({ name, args }, body, input) {
        const all = (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)([
            ...input,
            ...args.flatMap(({ taints })=>taints)
        ]);
        const key = `${name.text} ${all.filter((taint)=>!taint.startsWith('$')).sort().join()}`;
        const count = this.#calls.get(key) ?? 0;
        if (count >= MAX_CALLS || this.#callDepth >= MAX_NESTING) return [];
        this.#calls.set(key, count + 1);
        const names = [
            '1',
            '2',
            '3',
            '4',
            '@'
        ];
        const outer = names.map((parameter)=>this.#variables.get(parameter));
        const bind = (values)=>{
            for (const [index, parameter] of names.entries()){
                const value = values[index];
                if (value) this.#variables.set(parameter, value);
                else this.#variables.delete(parameter);
            }
        };
        bind([
            args[0],
            args[1],
            args[2],
            args[3],
            {
                text: '',
                taints: all,
                leading: []
            }
        ]);
        this.#callDepth++;
        const output = this.#run(body, input);
        this.#callDepth--;
        bind(outer);
        return output;
    }
    #interpret(call, code, input, document) {
        const { program, args } = call;
        const language = (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOfProgram */ .Qi)(program);
        const encoded = _knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .POWERSHELL */ .op.test(program) ? args[args.findIndex(({ text })=>ENCODED_COMMAND.test(text)) + 1] : undefined;
        if (encoded && encoded !== args[0]) this.#report([
            'decoded'
        ]);
        const text = code.from === 'text' ? code.word : code.from === 'input' ? document : undefined;
        if (text) {
            this.#report((language === 'bash' || language === 'powershell' ? text.taints : text.leading).filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m));
            const line = language === 'powershell' ? args.slice(Math.max(0, args.indexOf(text))) : [
                text
            ];
            return this.#runText(line.map((word)=>word.text).join(' '), language, call, text === document ? [] : input);
        }
        if (code.from === 'input') this.#report(input.filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m));
        else if (code.from === 'module') {
            for (const end of [
                '.py',
                '/__main__.py'
            ])this.#observer.runs(code.word.text.replaceAll('.', '/') + end, 'python');
        } else if (code.word?.isStream) this.#report(code.word.taints.filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m));
        else if (program === 'bun' && code.word && !(0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isProgramName */ .Kc)(code.word.text)) this.#runThrough(call);
        else if (code.word) this.#runFiles(args.slice(args.indexOf(code.word)), language);
        return [];
    }
    #runText(text, language, { program }, input) {
        // `eval "$line"` in a function that is given `eval "$line"` would never end.
        if (program === 'eval' && this.#depth > 1) return [];
        if (language === 'bash' || language === 'powershell') return this.trace(text.replaceAll('$\u2026', '$_'), language, [], input);
        if (language) this.#observer.embeds(text.replaceAll('$\u2026', '_'), language, this.#at);
        return [];
    }
    /** A script may be a wrapper, so the scripts among its arguments count as run too. */ #runFiles(words, language) {
        for (const [index, { text }] of words.entries()){
            const isMain = index === 0;
            if (!isMain && !(0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isProgramName */ .Kc)(text)) continue;
            if (isMain) this.#report(this.readFile(text).filter(_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m));
            for (const path of this.#folder === '' ? [
                text
            ] : [
                text,
                `${this.#folder}/${text}`
            ]){
                this.#observer.runs(path, isMain ? language : undefined);
            }
        }
    }
    #runThrough({ program, args }) {
        const operands = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .listOperands */ .tr)(args, [
            '--with',
            '--python',
            '--directory',
            '--project',
            '--prefix',
            '-C',
            '--filter'
        ]);
        const [first, second, third] = operands.map(({ text })=>text);
        const isRun = first === 'run' || first === 'run-script' || first === 'exec';
        const script = isRun ? second : first;
        if (PACKAGE_MANAGER.test(program) && script !== undefined) this.#observer.runsPackageScript(script);
        if (script === undefined || program === 'command' && (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(args, '-v')) return;
        // A formatter or a test runner is given files that it does not run as programs.
        const target = (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .languageOfProgram */ .Qi)(script) ? operands.findLast(({ text })=>text === (isRun ? third : second)) : operands[Number(isRun)];
        const inner = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInvocation */ .wG)(args.slice(args.indexOf(operands[Number(isRun)])));
        const code = inner && (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .findInlineCode */ .Kn)(inner);
        if (inner && code) this.#interpret(inner, code, []);
        else if (target && (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .isProgramName */ .Kc)(target.text)) {
            const folders = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .optionValues */ .ib)(args, '--directory').map(({ text })=>({
                    ...target,
                    text: `${text}/${target.text}`
                }));
            this.#runFiles([
                target,
                ...folders
            ], undefined);
        }
    }
    #request(call, input) {
        const { program, args } = call;
        const address = findAddress(call);
        const host = (0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .findHost */ .my)(address);
        if (host !== undefined && (0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .isThisMachine */ .YY)(host)) return [];
        const isLogin = ({ text }, index)=>LOGIN_OPTION.test(args[index - 1]?.text ?? '') || text.startsWith('--header=');
        const isSocket = SOCKET.test(program);
        const data = [
            ...args.flatMap((word, index)=>isLogin(word, index) ? [] : word.taints),
            ...listUploads(call).flatMap((file)=>_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .STANDARD_INPUT */ .XO.test(file) ? input : this.readFile(file)),
            ...isSocket || /^i/.test(program) ? input : []
        ];
        const logins = args.flatMap((word, index)=>isLogin(word, index) ? word.taints : []);
        this.#report((0,_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeRequest */ .L7)(host, data, logins));
        const runsShell = args.some(({ text }, index)=>/^exec:.*sh\b/i.test(text) || args[index - 1]?.text === '-e' && /(?:sh|cmd(?:\.exe)?)$/.test(text));
        if (isSocket && runsShell) this.#report([
            'remote-shell'
        ]);
        const keepsName = program === 'wget' || program === 'curl' && (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(args, '-O', '--remote-name');
        const joined = args.some(({ text })=>/^-[a-z]{0,9}O-$/.test(text)) ? '-' : undefined;
        const saved = (0,_knowledge_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .findDownloadTargets */ .__)(call)[0]?.text ?? joined ?? (keepsName ? address.split('/').at(-1) : undefined);
        if (saved === undefined || saved === '-' || saved === '/dev/stdout') return [
            'download'
        ];
        this.writeFile(saved, [
            'download'
        ]);
        return [];
    }
}


/***/ })

};
;