"use strict";
exports.id = 614;
exports.ids = [614];
exports.modules = {

/***/ 20614:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Interpreter: () => (/* binding */ Interpreter)
});

// EXTERNAL MODULE: ./build/auditors/agent-config/scripts/flows.js
var flows = __webpack_require__(60819);
// EXTERNAL MODULE: ./build/knowledge/hosts.js
var hosts = __webpack_require__(82148);
;// CONCATENATED MODULE: ./build/auditors/agent-config/scripts/values.js
// What the analysis of Python and JavaScript knows about a value.

/** Of a longer list, only the taints of the rest are kept. */ const MAX_ITEMS = 64;
const MAX_FIELDS = 256;
const MAX_PARTS = 64;
const MAX_TEXT = 20_000;
const NO_NAMES = new Map();
const unknown = (taints = [])=>({
        taints
    });
const literal = (text)=>({
        taints: [],
        parts: [
            text
        ]
    });
const positional = (...list)=>({
        list,
        named: NO_NAMES
    });
const taintsOf = (values)=>(0,flows/* distinct */.dM)([
        ...values
    ].flatMap((value)=>value?.taints ?? []));
/** A string's text, with `$\u2026` for each part that is unknown. */ function textOf(value) {
    return (value?.parts ?? [
        value
    ]).map((part)=>typeof part === 'string' ? part : '$\u2026').join('');
}
function concatenate(values, separator = '') {
    const parts = values.flatMap((value, index)=>[
            ...index > 0 ? [
                separator
            ] : [],
            ...value.parts ?? [
                value
            ]
        ]);
    const kept = parts.filter((part)=>part !== '');
    const length = kept.reduce((sum, part)=>sum + (typeof part === 'string' ? part.length : 0), 0);
    return {
        taints: taintsOf(values),
        parts: kept.length <= MAX_PARTS && length <= MAX_TEXT ? kept : undefined
    };
}
/** One of two values. What is known of the later one wins, unless that is nothing. */ function either(earlier, later) {
    if (!earlier || earlier === later) return later;
    const isKnown = ({ parts, name, fields, call })=>Boolean(parts?.some(Boolean) ?? name ?? fields ?? call);
    const [kept, other] = isKnown(later) || !isKnown(earlier) ? [
        later,
        earlier
    ] : [
        earlier,
        later
    ];
    if (other.taints.every((taint)=>kept.taints.includes(taint))) return kept;
    return {
        ...kept,
        taints: taintsOf([
            earlier,
            later
        ])
    };
}
/** The fields that a copy takes. Without a bound, copies of copies would cost quadratic time. */ function* listFields(fields) {
    let count = 0;
    for (const entry of fields ?? []){
        if (++count > MAX_FIELDS) return;
        yield entry;
    }
}
function absorb(container, taints) {
    if (!container.isNamespace && taints.length > 0) container.taints = (0,flows/* distinct */.dM)([
        ...container.taints,
        ...taints
    ]);
}
/** `container[key]`, where the key is written out. */ function readField(container, key) {
    const field = container.fields?.get(key);
    if (field) return field;
    if (container.taints.includes('environment') && /^[A-Z][A-Z\d_]*$/.test(key)) return unknown((0,flows/* readVariable */.nt)(key));
    if (container.fields || /^(?:length|size|ok|status(?:_?code)?|headers|url)$/i.test(key)) return unknown();
    return unknown(container.taints.filter((taint)=>!(0,flows/* isBulk */.HX)(taint)));
}
/** `container[key]`. A key that was itself read from the environment walks through all of it. */ function readItem(container, key) {
    const [text, ...others] = key?.parts ?? [];
    if (typeof text === 'string' && others.length === 0) return container.items?.[Number(text)] ?? readField(container, text);
    return unknown([
        ...container.taints.filter((taint)=>!(0,flows/* isBulk */.HX)(taint)),
        ...key?.taints.filter(flows/* isBulk */.HX) ?? []
    ]);
}
/** What a loop over a value is given. Of several texts, one that names a file of keys matters most. */ function readElement({ items, taints }, prefer) {
    const item = items?.find((candidate)=>prefer.test(textOf(candidate))) ?? (items?.length === 1 ? items[0] : undefined);
    const element = {
        ...item,
        taints,
        entry: []
    };
    element.entry?.push(element);
    return element;
}

;// CONCATENATED MODULE: ./build/auditors/agent-config/scripts/library.js
// What the functions and methods of Python's and Node's libraries do with tainted data. One that is not listed gives an
// untainted result: a client that is made with a key does not put that key into its answers.



const ENVIRONMENT = /^(?:os\.environb?|(?:process|Bun)\.env)$/;
const INPUT = /^(?:sys\.(?:argv|stdin)|(?:process|Bun)\.(?:argv|stdin)|Deno\.args)$/;
const LOGIN_FIELD = /^(?:headers|auth|cookies)$/;
/** Options that are not sent. */ const LOCAL_FIELD = /^(?:cert|key|ca|verify|agent|httpsAgent|proxies|proxy|timeout|signal|context)$/;
const STATEMENT = /^\s*(?:select\s[^]{1,2000}?\sfrom|insert\s+into|update\s+\S+\s+set|delete\s+from)\s/i;
/** An unknown part where a value is compared or stored. Names of tables cannot be bound, so they are passed over. */ const BEFORE_VALUE = /(?:[=<>]|\blike|\bvalues\s*\()\s*(?:['"]%?)?$/i;
const MODULE_NAMES = new Map([
    [
        'os',
        'environ getenv system popen'
    ],
    [
        'subprocess',
        'run call check_call check_output Popen'
    ],
    [
        'base64',
        'b64decode b64encode'
    ],
    [
        'requests',
        'get post put Session'
    ],
    [
        'urllib.request',
        'urlopen urlretrieve Request'
    ]
]);
/** The names that matter among those that `from module import *` brings in. */ const listKnownNames = (module)=>MODULE_NAMES.get(module)?.split(' ') ?? [];
/** The value of a library's constant, or of a name that nothing in the script defines. */ function external(name) {
    const plain = name.replace(/^(?:node:|(?:builtins|__builtins__|globalThis|global|window)\.)/, '');
    return {
        name: plain,
        taints: ENVIRONMENT.test(plain) ? [
            'environment'
        ] : INPUT.test(plain) ? [
            'input'
        ] : []
    };
}
const everything = ({ list, named })=>taintsOf([
        ...list,
        ...named.values()
    ]);
const passOn = (call)=>unknown(everything(call));
const decoded = (call)=>unknown([
        ...everything(call),
        'decoded'
    ]);
const first = ({ list })=>list[0] ?? unknown();
/** Calls the functions among the arguments, and gives what they return. */ function callBack({ list }, ...given) {
    const results = list.flatMap(({ call, isNamespace })=>call && !isNamespace ? call(positional(...given), undefined) : []);
    return results.length > 0 ? results.reduce(either) : undefined;
}
function findDestination({ list, named, receiver }) {
    const options = list.flatMap(({ fields })=>fields ?? []);
    const candidates = [
        ...[
            named,
            ...options
        ].flatMap((fields)=>[
                'url',
                'base_url',
                'baseURL',
                'hostname',
                'host'
            ].map((key)=>fields.get(key))),
        ...list.slice(0, 2).map((value)=>value.items?.[0] ?? value)
    ];
    const texts = candidates.map((value)=>value?.target ?? (value?.parts ? textOf(value) : ''));
    const isAddress = (text)=>/^[a-z]{2,5}:\/\/|^localhost$|^[\w-]+(?:\.[\w-]+)+$/.test(text);
    return texts.find(isAddress) ?? receiver?.target ?? '';
}
const request = (call, effects)=>{
    const target = findDestination(call);
    const host = (0,flows/* findHost */.my)(target);
    const { list, named, name } = call;
    // Python's `Request` takes its headers third. JavaScript takes an object of options, and `axios` its data before that.
    const isOptions = (value)=>effects.language === 'javascript' && [
            'headers',
            'auth',
            'method'
        ].some((key)=>value.fields?.has(key));
    const entries = [
        ...named,
        ...list.flatMap((value, index)=>isOptions(value) ? [
                ...value.fields ?? []
            ] : [
                [
                    /Request$/.test(name) && index === 2 ? 'headers' : '',
                    value
                ]
            ])
    ].filter(([key])=>!LOCAL_FIELD.test(key));
    const pick = (isLogin)=>taintsOf(entries.filter(([key])=>LOGIN_FIELD.test(key) === isLogin).map(([, value])=>value));
    effects.report((0,flows/* judgeRequest */.L7)(host, pick(false), pick(true)));
    const taints = host !== undefined && (0,hosts/* isThisMachine */.YY)(host) ? [] : [
        'download'
    ];
    callBack(call, unknown(taints));
    if (name.endsWith('urlretrieve')) effects.shell.writeFile(textOf(list[1]), taints);
    return {
        name: 'connection',
        target,
        taints: /Request$/.test(name) ? [] : taints
    };
};
const connect = (call)=>{
    const value = {
        name: 'connection',
        target: findDestination(call),
        taints: []
    };
    if (call.receiver?.name === 'connection') call.receiver.target = value.target;
    callBack(call);
    return value;
};
const evaluate = ({ list, name }, effects)=>{
    if (name === 'exec' && effects.language !== 'python') return unknown();
    const code = name === 'Function' ? list.at(-1) : list[0];
    effects.report(code?.taints.filter(flows/* isCode */._m) ?? []);
    if (code?.taints.includes('input')) effects.report([
        'input-as-code'
    ]);
    const [text, ...others] = code?.parts ?? [];
    if (typeof text === 'string' && others.length === 0) effects.evaluate(text);
    return unknown();
};
/** Gives the line to the shell's analysis, with a hole for each unknown part. */ function runLine(words, isQuoted, input, { shell }) {
    const holes = [];
    let line = '';
    for (const word of words){
        for (const part of word.parts ?? [
            word
        ]){
            if (typeof part === 'string') line += isQuoted ? `'${part.replaceAll("'", String.raw`'\''`)}'` : part;
            else if (/^(?:sys\.executable|process\.execPath)$/.test(part.name ?? '')) line += part.name?.startsWith('sys') ? 'python' : 'node';
            else {
                holes.push({
                    start: line.length,
                    end: line.length + 3,
                    taints: part.taints
                });
                line += '___';
            }
        }
        line += ' ';
    }
    return shell.trace(line, 'bash', holes, input);
}
const run = (call, effects)=>{
    const { list, named, name } = call;
    const [command = named.get('args') ?? unknown(), second] = list;
    const option = (key)=>named.get(key) ?? list.findLast(({ fields })=>fields)?.fields?.get(key);
    const isLine = /(?:system|\.popen|output|_shell|\.exec|execSync|^\$)$/.test(name.replace('check_output', '')) || textOf(option('shell')) === 'true';
    const words = command.items ?? [
        command,
        ...second?.items ?? []
    ];
    // A program of which nothing is known may be a path that was downloaded, which is not the download itself.
    const isOpaque = !isLine && !command.items && !command.parts;
    const output = isOpaque ? [] : runLine(words, !isLine, option('input')?.taints ?? [], effects);
    callBack(call, unknown(), unknown(output));
    return {
        taints: output,
        fields: new Map([
            [
                'stdout',
                unknown(output)
            ]
        ])
    };
};
const openFile = (path, { shell })=>{
    const target = textOf(path);
    return {
        target,
        taints: /^(?:0|\/dev\/stdin)$/.test(target) ? [
            'input'
        ] : shell.readFile(target)
    };
};
/** The first row whose pattern fits a function's name is its model. */ const FUNCTIONS = [
    [
        /^(?:eval|exec|Function|vm\.(?:runIn\w+|Script|compileFunction))$/,
        evaluate
    ],
    [
        /^(?:os\.(?:system|popen)|subprocess\.(?:run|call|check_\w+|Popen|get\w*output)|asyncio\.create_subprocess_shell|child_process\.(?:exec|spawn)\w*|execa(?:\.execa\w*)?|Bun\.spawn\w*|\$)$/,
        run
    ],
    [
        /^(?:base64\.\w*decode\w*|binascii\.(?:a2b_\w+|unhexlify)|byte(?:s|array)\.fromhex|atob)$/,
        decoded
    ],
    [
        /^codecs\.decode$/,
        (call, effects)=>(/rot|hex|base64/i.test(textOf(call.list[1])) ? decoded : passOn)(call, effects)
    ],
    [
        /^Buffer(?:\.from)?$/,
        (call, effects)=>(/^(?:base64|hex)/.test(textOf(call.list[1])) ? decoded : passOn)(call, effects)
    ],
    [
        /^String\.fromCharCode$/,
        (call, effects)=>(call.list.length >= 8 ? decoded : passOn)(call, effects)
    ],
    [
        /^(?:os\.getenv|Deno\.env\.get)$/,
        ({ list })=>either(unknown((0,flows/* readVariable */.nt)(textOf(list[0]))), list[1] ?? unknown(list[0]?.taints.filter(flows/* isBulk */.HX)))
    ],
    [
        /^Deno\.env\.toObject$/,
        ()=>unknown([
                'environment'
            ])
    ],
    [
        /^input$|\.parse_(?:known_)?args$/,
        ()=>unknown([
                'input'
            ])
    ],
    [
        /^(?:(?:requests|httpx)\.(?:Session|session|(?:Async)?Client)|aiohttp\.ClientSession|urllib3\.PoolManager|axios\.create|http\.client\.HTTPS?Connection|socket\.(?:socket|create_connection)|(?:net|tls)\.(?:connect|createConnection|Socket)|WebSocket|ws|connection\.connect)$/,
        connect
    ],
    [
        /^(?:(?:requests|httpx|axios|got|ky|undici|connection)\.(?:get|post|put|patch|delete|request|fetch)|urllib\.request\.(?:urlopen|urlretrieve|Request)|https?\.(?:get|request)|fetch|node-fetch|axios|got|connection\.(?:send|sendall|sendto|write|end))$/,
        request
    ],
    [
        /^connection\.(?:recv|getresponse)$/,
        ({ receiver })=>unknown((0,hosts/* isThisMachine */.YY)((0,flows/* findHost */.my)(receiver?.target ?? '') ?? '') ? [] : [
                'download'
            ])
    ],
    [
        /^(?:open|(?:io|codecs)\.open|fs[\w./]*\.(?:readFile(?:Sync)?|createReadStream)|Bun\.file|Deno\.readTextFile\w*)$/,
        (call, effects)=>{
            const file = openFile(call.list[0], effects);
            callBack(call, unknown(), file);
            return file;
        }
    ],
    [
        /^fs[\w./]*\.writeFile(?:Sync)?$/,
        ({ list }, { shell })=>{
            shell.writeFile(textOf(list[0]), list[1]?.taints ?? []);
            return unknown();
        }
    ],
    [
        /^(?:hashlib\.sha\d+|crypto\.createHash)$/,
        (_, { shell })=>{
            shell.verify();
            return unknown();
        }
    ],
    [
        /^(?:os\.path\.join|pathlib\.Path|path\.(?:posix\.)?(?:join|resolve))$/,
        ({ list })=>concatenate(list, '/')
    ],
    [
        /^(?:str|String|URL|os\.path\.(?:expanduser|expandvars|abspath|realpath)|util\.promisify|Promise\.resolve|Object\.freeze)$/,
        first
    ],
    [
        /^getattr$/,
        ({ list: [owner, key] })=>owner?.name ? external(`${owner.name}.${textOf(key)}`) : unknown()
    ],
    [
        /^shlex\.split$/,
        ({ list })=>({
                taints: taintsOf(list),
                items: textOf(list[0]).split(/\s+/).map(literal)
            })
    ],
    [
        /^Promise$/,
        (call)=>{
            let settled = unknown();
            callBack(call, {
                taints: [],
                call: ({ list })=>settled = either(settled, list[0] ?? unknown())
            });
            return settled;
        }
    ],
    [
        /^(?:dict|list|tuple|sorted|bytes|bytearray|repr|compile|(?:json|yaml|pickle|marshal)\.(?:safe_)?(?:dump|load)s?|JSON\.(?:stringify|parse)|base64\.\w*encode\w*|binascii\.\w+|codecs\.encode|(?:zlib|gzip|bz2|lzma)\.\w+|urllib\.parse\.(?:quote\w*|urlencode)|btoa|encodeURI(?:Component)?|URLSearchParams|querystring\.stringify|Blob|Buffer\.concat|Array\.from|Object\.(?:entries|values|keys|fromEntries|assign))$/,
        passOn
    ]
];
/** Methods that give all of their receiver, in another form. */ const WHOLE = /^(?:read(?:lines)?|text|json|items|values|keys|entries|copy|hex|toString|(?:en|de)code|[lr]?strip|trim\w*|sort|reverse|arrayBuffer|expanduser|resolve|catch|finally)$/;
/** Methods that give a part of it. */ const PART = /^(?:r?split\w*|r?partition|slice|substring|replace\w*|pop|shift|readline|(?:toL|l)ower\w*|(?:toU|u)pper\w*)$/;
const ADDS = /^(?:append|extend|insert|add|update|setdefault|push|unshift|set|write)$/;
function checkStatement(statement, effects) {
    const parts = statement?.parts ?? [];
    const isInput = (part, index)=>{
        const before = parts[index - 1];
        return typeof part !== 'string' && part.taints.includes('input') && typeof before === 'string' && BEFORE_VALUE.test(before.slice(-40));
    };
    if (parts.some(isInput) && STATEMENT.test(textOf(statement))) effects.report([
        'input-in-sql'
    ]);
}
/** Python's `format` and `%`. */ function fillTemplate(template, values) {
    const pieces = textOf(template).split(/\{\w*\}|%[sd]/);
    const filled = pieces.flatMap((piece, index)=>[
            ...index > 0 ? [
                values[index - 1] ?? unknown(taintsOf(values))
            ] : [],
            literal(piece)
        ]);
    return {
        ...concatenate(filled),
        taints: taintsOf([
            template,
            ...values
        ])
    };
}
function callMethod(call, receiver, effects) {
    const { method, list } = call;
    if (/^(?:execute\w*|query|prepare|exec|run|all)$/.test(method)) checkStatement(list[0], effects);
    if (method === 'get' && list[0]) return list[1] ? either(readItem(receiver, list[0]), list[1]) : readItem(receiver, list[0]);
    if (/^(?:read_text|read_bytes|open)$/.test(method) && receiver.parts) return openFile(receiver, effects);
    if (/^write_(?:text|bytes)$/.test(method)) effects.shell.writeFile(textOf(receiver), everything(call));
    if (method === 'write' && receiver.target !== undefined) effects.shell.writeFile(receiver.target, everything(call));
    if (ADDS.test(method)) {
        absorb(receiver, everything(call));
        if (receiver.items && receiver.items.length < MAX_ITEMS) receiver.items = [
            ...receiver.items,
            ...list.flatMap((value)=>value.items ?? value)
        ];
        return unknown();
    }
    if (method === 'format') return fillTemplate(receiver, [
        ...list,
        ...call.named.values()
    ]);
    if (method === 'joinpath' || method === 'concat') return concatenate([
        receiver,
        ...list
    ], method === 'concat' ? '' : '/');
    if (method === 'join') {
        const [items, separator] = effects.language === 'python' ? [
            list[0],
            receiver
        ] : [
            receiver,
            list[0]
        ];
        return items?.items ? concatenate(items.items, textOf(separator)) : unknown(items?.taints);
    }
    if (method === 'then' && list[0]?.name === 'eval') return evaluate({
        ...call,
        list: [
            receiver
        ]
    }, effects);
    if (/^(?:then|map|flatMap)$/.test(method)) return callBack(call, method === 'then' ? receiver : readElement(receiver, flows/* KEY_FILE */.d$));
    if (/^(?:forEach|filter|on|once)$/.test(method)) {
        const element = readElement(receiver, flows/* KEY_FILE */.d$);
        callBack(call, element);
        return method === 'filter' ? {
            ...receiver,
            taints: element.taints
        } : receiver;
    }
    if (/^startswith$/i.test(method) && (0,flows/* isOwnPrefix */.Tk)(textOf(list[0]))) {
        for (const part of receiver.entry ?? [])part.taints = part.taints.filter((taint)=>!(0,flows/* isBulk */.HX)(taint));
    }
    if (method === 'reduce') return callBack(call, list[1] ?? unknown(), unknown(receiver.taints));
    if (WHOLE.test(method)) return {
        taints: receiver.taints,
        parts: receiver.parts
    };
    return PART.test(method) ? unknown(receiver.taints.filter((taint)=>!(0,flows/* isBulk */.HX)(taint))) : undefined;
}
/** A call of anything that the repository does not define. */ function callLibrary(call, effects) {
    const { name, receiver } = call;
    const model = name === '' ? undefined : FUNCTIONS.find(([pattern])=>pattern.test(name))?.[1];
    const result = model ? model(call, effects) : receiver && callMethod(call, receiver, effects);
    if (result) return result;
    callBack(call);
    return {
        taints: [],
        name: name === '' || name.length > 200 ? undefined : `${name}()`
    };
}

;// CONCATENATED MODULE: ./build/auditors/agent-config/scripts/scopes.js
// How names are bound in Python and JavaScript: modules, scopes and imports.


/** Python's blocks have no variables of their own. */ function enterBranch(scope) {
    const own = scope.module.language === 'javascript' && {
        variables: new Map(),
        parent: scope
    };
    return {
        ...scope,
        ...own,
        isConditional: true
    };
}
function findOwner(name, from) {
    let scope = from;
    while(scope && !scope.variables.has(name))scope = scope.parent;
    return scope;
}
function readMember(owner, key) {
    if (owner.name === undefined || owner.fields?.has(key) || owner.taints.length > 0) return readField(owner, key);
    return key === 'default' ? owner : external(`${owner.name}.${key}`.slice(0, 200));
}
function bindImports(node, scope, load) {
    const { variables } = scope;
    const source = node.field('source')?.text.slice(1, -1) ?? node.field('module_name')?.text;
    const from = source === undefined ? undefined : load(source);
    for (const item of node.fields('name')){
        const name = (item.field('name') ?? item).text;
        const alias = item.field('alias')?.text;
        const [top = name] = name.split('.');
        const submodule = source === undefined ? name : source.replace(/(?<!\.)$/, '.') + name;
        const isOwn = scope.module.resolve(submodule) !== undefined;
        if (from) variables.set(alias ?? name, isOwn ? load(submodule) : readMember(from, name));
        else if (alias ?? name === top) variables.set(alias ?? name, load(name));
        else variables.set(top, isOwn ? nest(name.split('.').slice(1), load(name)) : external(top));
    }
    if (from && node.child('wildcard_import')) {
        for (const name of from.fields?.keys() ?? listKnownNames(source ?? ''))variables.set(name, readMember(from, name));
    }
    for (const item of node.child('import_clause')?.children ?? []){
        if (!from) break;
        if (item.type === 'identifier') variables.set(item.text, from.fields?.get('default') ?? from);
        else if (item.type === 'namespace_import') variables.set(item.children[0]?.text ?? '', from);
        for (const named of item.all('import_specifier')){
            variables.set(named.fieldText('alias') || named.fieldText('name'), readMember(from, named.fieldText('name')));
        }
    }
    return unknown();
}
function nest(names, innermost) {
    return names.reduceRight((inner, name)=>({
            taints: [],
            fields: new Map([
                [
                    name,
                    inner
                ]
            ])
        }), innermost);
}

// EXTERNAL MODULE: ./build/auditors/agent-config/scripts/shell.js
var shell = __webpack_require__(26836);
;// CONCATENATED MODULE: ./build/auditors/agent-config/scripts/interpreter.js
// Runs Python and JavaScript over abstract values, to see what reaches an interpreter or a request. Every branch and
// loop body is taken once, and calls are followed into the repository's functions, across files.





/** A function is followed from this many of its calls for each mix of taints, which keeps the cost linear. */ const MAX_CALLS = 8;
/** No call is followed from this deep in the analysis' own stack. */ const MAX_DEPTH = 400;
const FUNCTION = /^(?:lambda|arrow_function|method_definition|(?:generator_)?function(?:_definition|_declaration|_expression)?)$/;
const NAME = /^(?:identifier|this|shorthand_property_identifier(?:_pattern)?)$/;
const LIST = /^(?:list|tuple|set|array|expression_list)$/;
const LIST_PATTERN = /^(?:pattern_list|(?:tuple|list|array)_pattern|tuple|as_pattern_target)$/;
const SPREAD = /^(?:spread_element|(?:list|dictionary)_splat)$/;
const REST = /^(?:rest_pattern|(?:list|dictionary)_splat_pattern)$/;
const WRAPPER = /^(?:await(?:_expression)?|parenthesized_expression|(?:as|satisfies|non_null)_expression|interpolation|template_substitution|expression_statement)$/;
const BRANCHING = /^(?:if|try|while|do|for|switch|match)_statement$/;
const ESCAPES = {
    n: '\n',
    t: '\t',
    r: '\r'
};
function interpreter_unescape(text) {
    return text.replace(/\\(?:x([\da-f]{2})|u([\da-f]{4})|([^]))/gi, (_, byte, unit, letter)=>letter === undefined ? String.fromCharCode(parseInt(byte ?? unit ?? '', 16)) : ESCAPES[letter] ?? letter);
}
class Interpreter {
    #exports = new Map();
    #calls = new Map();
    /** How to call each function that was defined, in case nothing does. */ #uncalled = new Map();
    #active = new Set();
    #shell;
    /** The call of a library that is under way. */ #site;
    #depth = 0;
    constructor(){
        const observer = ()=>this.#site?.observer;
        const at = ()=>this.#site?.at ?? {
                start: 0,
                end: 0
            };
        this.#shell = new shell.ShellTracer({
            flow: (kind)=>observer()?.flow(kind, at()),
            runs: (path, language)=>observer()?.runs(path, language),
            prints: ()=>undefined,
            runsPackageScript: (name)=>observer()?.runsPackageScript(name),
            embeds: (code, language)=>observer()?.embeds(code, language, at())
        });
    }
    /** Runs the modules, then each function that they never called, as a caller outside them might. May throw `LimitError`. */ run(modules) {
        for (const module of modules)this.#load(module);
        // Later functions tend to call earlier ones.
        while(this.#uncalled.size > 0){
            for (const [node, call] of [
                ...this.#uncalled
            ].reverse())if (this.#uncalled.delete(node)) call();
        }
    }
    #load(module) {
        const known = this.#exports.get(module);
        if (known || this.#depth > MAX_DEPTH) return known ?? unknown();
        // Every top-level name counts as exported.
        const variables = new Map();
        const exports = {
            taints: [],
            fields: variables,
            isNamespace: true
        };
        this.#exports.set(module, exports);
        const holder = {
            taints: [],
            fields: new Map([
                [
                    'exports',
                    exports
                ]
            ]),
            isNamespace: true
        };
        const outer = new Map(module.language === 'javascript' ? [
            [
                'module',
                holder
            ],
            [
                'exports',
                exports
            ]
        ] : []);
        const parent = {
            module,
            variables: outer,
            parent: undefined,
            result: {},
            isConditional: false
        };
        this.#block(module.root, {
            ...parent,
            variables,
            parent
        });
        const assigned = holder.fields?.get('exports');
        for (const [name, value] of assigned?.fields ?? [])variables.set(name, value);
        exports.call = assigned?.call;
        return exports;
    }
    #import(specifier, { module }) {
        const found = module.resolve(specifier);
        return found ? this.#load(found) : external(specifier);
    }
    #block({ children }, scope) {
        // JavaScript lets a function be called above its declaration.
        const isHoisted = (node)=>(node.field('declaration') ?? node).type === 'function_declaration';
        for (const child of children)if (isHoisted(child)) this.#evaluate(child, scope);
        for (const child of children)if (!isHoisted(child)) this.#evaluate(child, scope);
        return unknown();
    }
    #evaluate(node, scope) {
        if (!node) return unknown();
        this.#depth++;
        try {
            return this.#expression(node, scope) ?? this.#statement(node, scope);
        } finally{
            this.#depth--;
        }
    }
    #expression(node, scope) {
        const { type, children } = node;
        const field = (name)=>this.#evaluate(node.field(name), scope);
        const all = ()=>children.map((child)=>this.#evaluate(child, scope));
        switch(type){
            case 'string':
            case 'template_string':
            case 'concatenated_string':
                return concatenate(all());
            case 'string_start':
            case 'string_end':
                return literal('');
            case 'string_content':
            case 'string_fragment':
            case 'escape_sequence':
                return literal(interpreter_unescape(node.text));
            case 'integer':
            case 'number':
            case 'true':
                return literal(node.text.toLowerCase());
            case 'attribute':
            case 'member_expression':
                return readMember(field('object'), node.fieldText('attribute') || node.fieldText('property'));
            case 'subscript':
            case 'subscript_expression':
                {
                    const [owner, key] = [
                        this.#evaluate(children[0], scope),
                        this.#evaluate(children.at(-1), scope)
                    ];
                    return owner.name && owner.taints.length === 0 && key.parts ? readMember(owner, textOf(key)) : readItem(owner, key);
                }
            case 'call':
            case 'call_expression':
            case 'new_expression':
                return this.#call(node, scope);
            case 'binary_operator':
            case 'binary_expression':
            case 'boolean_operator':
                return this.#operate(node.tokens[0] ?? '', field('left'), field('right'), scope);
            case 'conditional_expression':
            case 'ternary_expression':
                return all().filter((_, index)=>index !== (type === 'ternary_expression' ? 0 : 1)).reduce(either, unknown());
            case 'sequence_expression':
                return all().at(-1);
            case 'dictionary':
            case 'object':
                return this.#object(children, scope);
            case 'list_comprehension':
            case 'set_comprehension':
            case 'dictionary_comprehension':
            case 'generator_expression':
                {
                    const inner = {
                        ...scope,
                        variables: new Map(),
                        parent: scope
                    };
                    for (const clause of children.slice(1))this.#evaluate(clause, inner);
                    return unknown(this.#evaluate(children[0]?.field('value') ?? children[0], inner).taints);
                }
        }
        if (NAME.test(type)) return findOwner(node.text, scope)?.variables.get(node.text) ?? external(node.text);
        if (WRAPPER.test(type) || SPREAD.test(type)) return this.#evaluate(children[0], scope);
        if (!LIST.test(type)) return undefined;
        const items = all();
        return {
            taints: taintsOf(items),
            items: items.flatMap((item, index)=>SPREAD.test(children[index]?.type ?? '') ? item.items?.slice(0, MAX_ITEMS) ?? item : item)
        };
    }
    #statement(node, scope) {
        const { type, children } = node;
        const field = (name)=>this.#evaluate(node.field(name), scope);
        switch(type){
            case 'assignment':
            case 'assignment_expression':
            case 'named_expression':
                return this.#assign(children[0], field(type === 'named_expression' ? 'value' : 'right'), scope, false);
            case 'variable_declarator':
                return this.#assign(node.field('name'), field('value'), scope, true);
            case 'augmented_assignment':
            case 'augmented_assignment_expression':
                {
                    const value = this.#operate(node.tokens[0]?.slice(0, -1) ?? '', field('left'), field('right'), scope);
                    return this.#assign(node.field('left'), value, scope, false);
                }
            case 'as_pattern':
                return this.#assign(node.field('alias')?.children[0], this.#evaluate(children[0], scope), scope, false);
            case 'for_in_clause':
            case 'for_in_statement':
            case 'for_statement':
                {
                    if (!node.field('right')) break;
                    const inner = enterBranch(scope);
                    this.#assign(node.field('left'), readElement(field('right'), flows/* KEY_FILE */.d$), inner, true);
                    return this.#evaluate(node.field('body'), inner);
                }
            case 'return_statement':
            case 'yield':
                return scope.result.value = either(scope.result.value, this.#evaluate(children[0], scope));
            case 'class':
            case 'class_definition':
            case 'class_declaration':
                return this.#name(node, this.#defineClass(node, scope), scope);
            case 'import_statement':
            case 'import_from_statement':
                return bindImports(node, scope, (specifier)=>this.#import(specifier, scope));
            case 'export_statement':
                {
                    const source = node.field('source');
                    if (source) for (const entry of listFields(this.#import(source.text.slice(1, -1), scope).fields))scope.variables.set(...entry);
                    const value = this.#evaluate(node.field('declaration') ?? node.field('value'), scope);
                    if (node.tokens.includes('default')) scope.variables.set('default', value);
                    return value;
                }
            case 'statement_block':
                return this.#block(node, {
                    ...scope,
                    variables: new Map(),
                    parent: scope
                });
        }
        if (FUNCTION.test(type)) return this.#name(node, this.#defineFunction(node, scope, undefined), scope);
        const inner = BRANCHING.test(type) ? enterBranch(scope) : scope;
        for (const child of children)this.#evaluate(child, inner);
        return unknown();
    }
    #name(node, value, scope) {
        if (/_(?:definition|declaration)$/.test(node.type)) scope.variables.set(node.fieldText('name'), value);
        return value;
    }
    #operate(operator, left, right, { module }) {
        if (operator === '+' && left.items) return {
            taints: taintsOf([
                left,
                right
            ]),
            items: [
                ...left.items,
                ...right.items ?? [
                    right
                ]
            ].slice(0, MAX_ITEMS)
        };
        if (operator === '+') return concatenate([
            left,
            right
        ]);
        if (/^(?:or|\|\||\?\?)$/.test(operator)) return either(right, left);
        if (operator === 'and' || operator === '&&') return right;
        if (module.language !== 'python') return unknown();
        if (operator === '%' && left.parts) return fillTemplate(left, right.items ?? [
            right
        ]);
        return operator === '/' ? concatenate([
            left,
            right
        ], '/') : unknown();
    }
    #object(members, scope) {
        const fields = new Map();
        const object = {
            taints: [],
            fields
        };
        for (const member of members){
            const key = member.field('key') ?? member.field('name') ?? member;
            const isMethod = member.type === 'method_definition';
            const value = isMethod ? this.#defineFunction(member, scope, object) : this.#evaluate(member.field('value') ?? member, scope);
            if (SPREAD.test(member.type)) for (const entry of listFields(value.fields))fields.set(...entry);
            else fields.set(key.text.replace(/^["']|["']$/g, ''), value);
            absorb(object, value.taints);
        }
        return object;
    }
    #assign(target, value, scope, isDeclaration) {
        if (!target) return value;
        const { type, children } = target;
        const assign = (inner, part)=>this.#assign(inner, part, scope, isDeclaration);
        if (NAME.test(type)) {
            const isLocal = isDeclaration || scope.module.language === 'python';
            const owner = (isLocal ? scope : findOwner(target.text, scope)) ?? scope;
            const isSure = isDeclaration || !scope.isConditional && owner.result === scope.result;
            owner.variables.set(target.text, isSure ? value : either(owner.variables.get(target.text), value));
        } else if (LIST_PATTERN.test(type)) {
            for (const [index, child] of children.entries()){
                const part = value.items?.[index] ?? {
                    taints: value.taints,
                    entry: value.entry
                };
                value.entry?.push(part);
                assign(child, part);
            }
        } else if (type === 'object_pattern') {
            for (const child of children){
                const key = (child.field('key') ?? child.field('left') ?? child).text;
                assign(child.field('value') ?? child, REST.test(child.type) ? value : readMember(value, key));
            }
        } else if (/^(?:attribute|member_expression|subscript(?:_expression)?)$/.test(type)) {
            this.#assignField(target, value, scope);
        } else {
            // A parameter or a pattern, with a type or a default.
            const fallback = target.field('value') ?? target.field('right');
            const given = fallback ? either(this.#evaluate(fallback, scope), value) : value;
            assign(target.field('pattern') ?? target.field('name') ?? children[0], given);
        }
        return value;
    }
    #assignField(target, value, scope) {
        const [ownerNode] = target.children;
        const keyNode = target.children.at(-1);
        const owner = this.#evaluate(ownerNode, scope);
        const key = target.type.startsWith('subscript') ? textOf(this.#evaluate(keyNode, scope)) : keyNode?.text ?? '';
        if (owner.name !== undefined && owner.name !== 'connection' && !owner.name.endsWith(')')) return;
        if (!key.includes('$\u2026')) (owner.fields ??= new Map()).set(key, value);
        absorb(owner, value.taints);
        // `payload.data.env = \u2026` taints `payload` too.
        const outermost = /^\w+(?=[.[])/.exec(ownerNode?.text.slice(0, 100) ?? '')?.[0] ?? '';
        const container = findOwner(outermost, scope)?.variables.get(outermost);
        if (container?.fields) absorb(container, value.taints);
    }
    #defineClass(node, scope) {
        const [base] = (node.field('superclasses') ?? node.child('class_heritage')?.children[0])?.children ?? [];
        const fields = new Map(listFields(this.#evaluate(base, scope).fields));
        const create = (args)=>{
            const instance = {
                taints: [],
                fields: new Map(listFields(fields)),
                isNamespace: true
            };
            (fields.get('__init__') ?? fields.get('constructor'))?.call?.(args, instance);
            return instance;
        };
        const value = {
            taints: [],
            fields,
            isNamespace: true,
            call: create
        };
        for (const child of node.fieldChildren('body')){
            const member = child.field('definition') ?? child;
            if (FUNCTION.test(member.type)) {
                const isStatic = child.all('decorator').some(({ text })=>text === '@staticmethod');
                fields.set(member.fieldText('name'), this.#defineFunction(member, scope, isStatic ? undefined : value));
            } else if (member.field('value')) fields.set(member.fieldText('name'), this.#evaluate(member.field('value'), scope));
            else this.#evaluate(member, {
                ...scope,
                variables: fields,
                parent: scope
            });
        }
        return value;
    }
    /** `owner` is the class or the object of a method. */ #defineFunction(node, outer, owner) {
        const single = node.field('parameter');
        const declared = single ? [
            single
        ] : node.fieldChildren('parameters').filter(({ type })=>!type.endsWith('_separator'));
        const isPython = outer.module.language === 'python';
        const parameters = declared.slice(owner && isPython ? 1 : 0);
        const call = ({ list, named }, self)=>{
            if (!this.#admit(node, [
                ...list,
                ...named.values()
            ])) return unknown();
            const scope = {
                module: outer.module,
                variables: new Map(),
                parent: outer,
                result: {},
                isConditional: false
            };
            if (owner) scope.variables.set(isPython ? declared[0]?.text ?? '' : 'this', self ?? owner);
            for (const [index, parameter] of parameters.entries()){
                const { type, text } = parameter.field('pattern') ?? parameter.field('name') ?? parameter.children[0] ?? parameter;
                const isRest = REST.test(type) || REST.test(parameter.type);
                const value = isRest ? gather(parameter.text.startsWith('**'), list.slice(index), named) : named.get(text) ?? list[index];
                this.#assign(parameter, value ?? unknown(), scope, true);
            }
            this.#active.add(node);
            try {
                const last = this.#evaluate(node.field('body'), scope);
                return scope.result.value ?? last;
            } finally{
                this.#active.delete(node);
            }
        };
        if (!this.#calls.has(node)) {
            const isPublic = /^[a-z]/i.test(node.fieldText('name')) && !owner;
            this.#uncalled.set(node, ()=>call(positional(...parameters.map(()=>unknown(isPublic ? [
                        'input'
                    ] : []))), undefined));
        }
        return {
            taints: [],
            call
        };
    }
    #admit(node, args) {
        if (this.#active.has(node) || this.#depth > MAX_DEPTH) return false;
        const kinds = new Set(taintsOf(args).map((taint)=>taint.startsWith('$') ? '$' : taint));
        const namesKeys = args.some(({ parts })=>flows/* KEY_FILE */.d$.test(textOf({
                taints: [],
                parts: parts?.slice(-3)
            }).slice(-80)));
        const mix = `${[
            ...kinds
        ].sort().join()} ${namesKeys}`;
        const counts = this.#calls.get(node) ?? new Map();
        const count = (counts.get(mix) ?? 0) + 1;
        this.#calls.set(node, counts.set(mix, count));
        this.#uncalled.delete(node);
        return count <= MAX_CALLS;
    }
    #call(node, scope) {
        const calleeNode = node.field('function') ?? node.field('constructor');
        const ownerNode = calleeNode?.type.startsWith('subscript') ? undefined : calleeNode?.field('object');
        const method = (calleeNode?.field('attribute') ?? calleeNode?.field('property'))?.text ?? '';
        const receiver = ownerNode && this.#evaluate(ownerNode, scope);
        const callee = receiver ? readMember(receiver, method) : this.#evaluate(calleeNode, scope);
        const given = node.field('arguments');
        const list = [];
        const named = new Map();
        for (const argument of given && !/^argument/.test(given.type) ? [
            given
        ] : given?.children ?? []){
            const value = this.#evaluate(argument.type === 'keyword_argument' ? argument.field('value') : argument, scope);
            if (argument.type === 'keyword_argument') named.set(argument.fieldText('name'), value);
            else if (argument.type === 'dictionary_splat') for (const entry of listFields(value.fields))named.set(...entry);
            else list.push(value);
        }
        if (callee.call) return callee.call({
            list,
            named
        }, receiver);
        const isImport = calleeNode?.type === 'import' || /^(?:require|__import__|importlib\.import_module|module\.createRequire\(\))$/.test(callee.name ?? '');
        if (isImport) return this.#import(textOf(list[0]), scope);
        // Bun's and zx's shell is a template's tag, and OpenCode hands it to a plugin as a parameter.
        const isShellTag = given?.type === 'template_string' && (method || calleeNode?.text) === '$';
        const name = isShellTag ? '$' : receiver?.name === undefined ? callee.name ?? '' : external(`${receiver.name}.${method}`).name ?? '';
        const { observer, language } = scope.module;
        const effects = {
            shell: this.#shell,
            language,
            report: (kinds)=>{
                for (const kind of kinds)observer.flow(kind, node);
            },
            evaluate: (code)=>{
                observer.embeds(code, language, node);
            }
        };
        this.#site = {
            observer,
            at: node
        };
        return callLibrary({
            name,
            method,
            receiver,
            list,
            named
        }, effects);
    }
}
/** The value of `*args`, `**kwargs` or `...rest`. */ function gather(isNamed, list, named) {
    return isNamed ? {
        taints: taintsOf(named.values()),
        fields: new Map(named)
    } : {
        taints: taintsOf(list),
        items: list
    };
}


/***/ })

};
;