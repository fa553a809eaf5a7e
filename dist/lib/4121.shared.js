"use strict";
exports.id = 4121;
exports.ids = [4121];
exports.modules = {

/***/ 54121:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listServers: () => (/* binding */ listServers)
/* harmony export */ });
/* harmony import */ var _core_inventory_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1590);
/* harmony import */ var _knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26670);
/* harmony import */ var _knowledge_images_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63337);
/* harmony import */ var _knowledge_launchers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71502);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51303);
// A server's arguments and the path of its address may hold a credential, so neither is ever listed.





const SPECS = {
    npm: /^(?<name>(?:@[\w.-]+\/)?\w[\w.-]*)(?:@(?<asked>[\w.*^~<>=|+ -]*))?$/,
    pypi: /^(?<name>\w[\w.-]*)(?:\[[\w, -]*\])? ?(?:(?:@|==)(?<asked>[\w.*!+-]+)|(?<range>[<>~!][\w.*<>=!~, -]+))?$/
};
const EXACT = {
    npm: /^v?\d+\.\d+\.\d[\w.+-]*$/,
    pypi: /^v?\d[\w.!+-]*$/
};
const GIT_SOURCE = /^(?:github:|git\+[a-z]+:\/\/(?:[^/]*@)?[\w.:-]+\/)([\w.-]+\/[\w.-]+?)(?:\.git)?(?:[#@]([\w./-]+))?(?:$|#)/;
function describeSpec(spec, ecosystem) {
    const { name, asked = '', range } = SPECS[ecosystem].exec(spec)?.groups ?? {};
    if (name) return [
        {
            ecosystem,
            name,
            ...EXACT[ecosystem].test(asked) ? {
                version: asked
            } : {
                range: range ?? (asked || '*')
            }
        }
    ];
    const address = spec.replace(/^[\w.-]+ ?@ ?(?=git\+)/, '');
    const host = address.startsWith('github:') ? 'github.com' : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .parseAddress */ .or)(address.replace(/^git\+/, ''))?.host;
    const [, repository, ref = ''] = GIT_SOURCE.exec(address) ?? [];
    if (!host) return [];
    if (!repository) return [
        {
            ecosystem: 'remote',
            name: host,
            note: 'a download'
        }
    ];
    return [
        {
            ecosystem: 'git',
            name: `${host}/${repository}`,
            .../^[\da-f]{7,64}$/.test(ref) ? {
                pin: ref
            } : {
                version: ref
            }
        }
    ];
}
/** A flag that the launcher's table lacks may take a value, which would be read as the package or the image. */ function followsCredentialFlag(word, { args }) {
    const previous = args[args.indexOf(word) - 1]?.text ?? '';
    return /^-[^=]*$/.test(previous) && (0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeCredentialName */ .jZ)(previous);
}
function describeLaunch(launch) {
    const image = launch.container?.image;
    if (image) return followsCredentialFlag(image, launch) ? [] : [
        (0,_knowledge_images_js__WEBPACK_IMPORTED_MODULE_4__/* .describeImage */ .h)(image.text)
    ];
    const { launcher, packages = [] } = (0,_knowledge_launchers_js__WEBPACK_IMPORTED_MODULE_2__/* .parsePackageLaunch */ .J)(launch) ?? {};
    const named = packages.filter(({ word })=>!followsCredentialFlag(word, launch));
    return launcher ? named.flatMap(({ spec })=>describeSpec(spec, launcher.ecosystem)) : [];
}
function describeServer({ name, key, launches, urls }) {
    const launched = launches.flatMap(describeLaunch);
    // A proxy such as mcp-remote takes the server's address as an argument. A database's address is not a server's.
    const addresses = urls.flatMap(({ text })=>(0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .parseAddress */ .or)(text) ?? []);
    const hosts = new Set(addresses.filter(({ scheme })=>/^(?:http|ws)s?$/.test(scheme)).map(({ host })=>host));
    const remote = [
        ...hosts
    ].filter((host)=>/^[\w.-]+$/.test(host) && !launched.some((origin)=>origin.name?.split('/')[0] === host)).map((host)=>({
            ecosystem: 'remote',
            name: host,
            note: launches.length > 0 ? 'an address in its command' : ''
        }));
    const program = launches.at(-1)?.program ?? '';
    const local = {
        ecosystem: 'local',
        name,
        note: /^[\w.-]{1,20}$/.test(program) ? `runs ${program}` : ''
    };
    const isLocal = launched.length === 0 && (launches.length > 0 || remote.length === 0);
    return [
        ...launched,
        ...isLocal ? [
            local
        ] : [],
        ...remote
    ].map((origin)=>(0,_core_inventory_js__WEBPACK_IMPORTED_MODULE_0__/* .componentAt */ .VG)(key, 'mcp-server', {
            ...origin,
            alias: origin.name === name ? '' : name
        }));
}
function listServers({ servers, files }) {
    return {
        components: servers.filter(({ hasCommandOrUrl })=>hasCommandOrUrl).flatMap(describeServer),
        gaps: files.flatMap(({ error })=>error ? {
                file: error.at.source.path,
                reason: 'unreadable'
            } : [])
    };
}


/***/ }),

/***/ 51303:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ findUrlSlots),
/* harmony export */   NR: () => (/* binding */ findSettingSlots),
/* harmony export */   Vx: () => (/* binding */ isRemote),
/* harmony export */   X2: () => (/* binding */ areAllLocal),
/* harmony export */   Zw: () => (/* binding */ describeNamed),
/* harmony export */   jJ: () => (/* binding */ findLiteral),
/* harmony export */   or: () => (/* binding */ parseAddress),
/* harmony export */   sm: () => (/* binding */ holdsReference)
/* harmony export */ });
/* harmony import */ var _knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26670);
/* harmony import */ var _knowledge_credentials_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84374);
/* harmony import */ var _knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82148);
// Interprets the strings in agent settings: references to variables, URLs, credentials and names.



const FALLBACK = /\$\{\w{1,100}:-(?<fallback>[^{}]{1,2000})\}/g;
const REFERENCE = /\$[{(]|(?:^|[\s:=])\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|env:\w+|\u2026)(?:$|[\s/])|\{\{|%[A-Z_]\w{1,60}%|^\{env:/;
const SCHEME = /^(?<scheme>[a-z][a-z\d+.:-]{0,30}):\/\//i;
const HOST = /^(?:\[[^\]]*\]|[^:]*)/;
const MIN_CREDENTIAL_LENGTH = 8;
const AUTH_SCHEME = /^(?:bearer|basic|token|bot|api-?key)(?: +|$)/i;
const NOT_A_VALUE = [
    /^[\d.,_-]+$/,
    /^(?:\.{1,2}|~|[a-z]:)[/\\]|^\/[\w.-]{1,40}\/[\w./ -]*$|\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|txt|env)$/i,
    /^[a-z][a-z\d+.-]{0,30}:\/\/|^(?:env|file|arn|keychain|vault):/,
    /^[<[{]|[>\u2026]$|\.{3}|\*{3}|x{4}|\s|[^ -~]/i,
    /^[A-Z]+(?:\d{1,2}[A-Z]*)?(?:_+[A-Z]+\d{0,2})+_*$|^__\w+__$/,
    /example|placeholder|change[_-]?me|replace|redacted|^your|your[_-]?(?:api|key|token|secret|pass)/i
];
/** One of these anywhere in a value says that it is yet to be filled in. */ const TO_FILL_IN = /^(?:your|here|dummy|fake|mock|sample|todo|insert|paste|enter|removed|unused|none|not)$/;
/** Words that tools' settings add to those of which a placeholder password is made. */ const SETTING_WORD = /^(?:bearer|testing|development|local|ollama|sk|ghp|pat|github|value|optional|required|disabled)$/;
const PLAIN_NAME = /^[\w@][\w@./+-]{0,79}$/;
/** What a value is when no variable is set: `${NAME:-fallback}` becomes its fallback. */ function applyFallbacks(text) {
    return text.replace(FALLBACK, '$<fallback>');
}
/** Whether the client or the shell fills in some of the text. */ function holdsReference(text) {
    return REFERENCE.test(text);
}
/** `URL` is not used, since it refuses a port or host that is a reference. */ function parseAddress(written) {
    const text = applyFallbacks(written).trim();
    const scheme = SCHEME.exec(text)?.groups?.scheme;
    if (!scheme) return undefined;
    const [authority = ''] = text.slice(scheme.length + '://'.length).split(/[/\\?#]/, 1);
    const at = authority.lastIndexOf('@');
    const colon = authority.indexOf(':');
    const [beforeFragment = ''] = text.split('#', 1);
    return {
        scheme: scheme.toLowerCase(),
        host: (HOST.exec(authority.slice(at + 1))?.[0] ?? '').toLowerCase(),
        password: colon >= 0 && colon < at ? authority.slice(colon + 1, at) : undefined,
        query: new URLSearchParams(beforeFragment.includes('?') ? beforeFragment.slice(text.indexOf('?')) : '')
    };
}
/** Whether the host is written out, and is another machine. */ function isRemote({ host }) {
    return /^[^$%{<]+$/.test(host) && !(0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .isThisMachine */ .YY)(host);
}
/** Whether every URL among these values leads to this machine. Undefined if there is none. */ function areAllLocal(values) {
    const addresses = values.flatMap(({ text })=>parseAddress(text) ?? []);
    return addresses.length > 0 ? addresses.every(({ host })=>(0,_knowledge_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .isThisMachine */ .YY)(host)) : undefined;
}
function findUrlSlots(value) {
    const address = parseAddress(value.text);
    if (!address) return [];
    const parameters = [
        ...address.query
    ].filter(([name])=>(0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialSetting */ .ET)(name));
    return [
        ...address.password ? [
            {
                kind: 'URL password',
                name: '',
                value,
                content: address.password
            }
        ] : [],
        ...parameters.map(([name, content])=>({
                kind: 'URL parameter',
                name,
                value,
                content
            }))
    ];
}
function findSettingSlots(settings) {
    return settings.filter(({ name })=>(0,_knowledge_credentials_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isCredentialSetting */ .ET)(name)).map((setting)=>({
            ...setting,
            content: setting.value.text
        }));
}
/** The hard-coded credential in a slot. Undefined for a reference, a placeholder or a public value. */ function findLiteral({ content }) {
    const value = applyFallbacks(content).trim().replace(AUTH_SCHEME, '');
    if (value.length < MIN_CREDENTIAL_LENGTH || holdsReference(value) || (0,_knowledge_credentials_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isPublicValue */ .bJ)(value) || (0,_knowledge_credentials_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isCiphertext */ .zh)(value)) {
        return undefined;
    }
    const words = value.toLowerCase().split(/[_.-]/);
    const isPlaceholder = NOT_A_VALUE.some((pattern)=>pattern.test(value)) || words.some((word)=>TO_FILL_IN.test(word)) || (0,_knowledge_credentials_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isPlaceholderPassword */ .Xw)(words.map((word)=>SETTING_WORD.test(word) ? 'my' : word).join(''));
    return isPlaceholder ? undefined : value;
}
/** Gives `server "docs"`. A name that is not plain is left out, since it could carry injected text into the report. */ function describeNamed(noun, name) {
    return PLAIN_NAME.test(name) ? `${noun} "${name}"` : noun;
}


/***/ }),

/***/ 1590:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M7: () => (/* binding */ COMPONENT_KINDS),
/* harmony export */   VG: () => (/* binding */ componentAt),
/* harmony export */   xi: () => (/* binding */ GAP_REASONS)
/* harmony export */ });
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63076);
// What a repository uses of other people's: the types of `ci-guard inventory`.

const COMPONENT_KINDS = [
    'action',
    'image',
    'package',
    'mcp-server'
];
/** Why a file's components are not listed, as the end of "N files \u2026". */ const GAP_REASONS = {
    unreadable: 'could not be read in full',
    unsupported: 'of a format whose packages are not read',
    ignored: 'listed under ignore in the config',
    auditor: 'of an auditor that did not run'
};
function componentAt(at, kind, texts) {
    const { ecosystem = '', name = '', version = '', pin = '', range = '', alias = '', note = '' } = texts;
    const { file, line } = (0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x5)(at);
    return {
        kind,
        ecosystem,
        name,
        version,
        pin,
        range,
        alias,
        note,
        file,
        line
    };
}


/***/ }),

/***/ 63337:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ describeImage),
/* harmony export */   s: () => (/* binding */ splitImage)
/* harmony export */ });
// References to container images, such as `registry.example.com:5000/acme/app:1.2@sha256:\u2026`.
function splitImage(image) {
    const [reference = ''] = image.replace('docker://', '').split('@');
    const colon = reference.lastIndexOf(':');
    // A colon before the last slash belongs to the registry's port.
    return colon > reference.lastIndexOf('/') ? {
        name: reference.slice(0, colon),
        tag: reference.slice(colon + 1)
    } : {
        name: reference,
        tag: undefined
    };
}
/** An image's fields in an inventory. A login before the host is no part of a reference, and is dropped. */ function describeImage(written) {
    const reference = written.trim().replace('docker://', '');
    const [pin = ''] = /(?<=@)sha\d+:[\da-f]+$/i.exec(reference) ?? [];
    const bare = pin === '' ? reference : reference.slice(0, -pin.length - 1);
    const { name, tag } = splitImage(bare.slice(bare.lastIndexOf('@', bare.lastIndexOf('/')) + 1));
    const isComputed = /[${]/.test(reference);
    const version = tag ?? (pin === '' && !isComputed ? 'latest' : '');
    return {
        ecosystem: 'docker',
        name,
        version,
        pin,
        note: isComputed ? 'set when it runs' : ''
    };
}


/***/ }),

/***/ 71502:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ parsePackageLaunch),
/* harmony export */   o: () => (/* binding */ LAUNCHERS)
/* harmony export */ });
// Package launchers, such as `npx` and `uvx`: commands that download a package and run it in one step.
const NPM = {
    ecosystem: 'npm',
    packageOptions: [
        '-p',
        '--package'
    ],
    valuedOptions: `-c --call --registry --cache --userconfig --prefix -w --workspace --node-options --loglevel --omit
    --allow-build --filter -C --dir`.split(/\s+/)
};
const PYPI = {
    ecosystem: 'pypi',
    packageOptions: [
        '--from',
        '--spec'
    ],
    valuedOptions: `-p --python -w --with --with-editable --with-requirements -c --constraints --overrides --env-file -i
    --index --index-url --default-index --extra-index-url --index-strategy -f --find-links --directory --project
    --cache-dir --config-file --prerelease --resolution --exclude-newer --refresh-package --reinstall-package -P
    --upgrade-package --python-preference --link-mode --color --allow-insecure-host --pip-args`.split(/\s+/)
};
const LAUNCHERS = [
    {
        ...NPM,
        commands: [
            'npx',
            'bunx',
            'bun x'
        ],
        prefersInstalled: true
    },
    // To npm itself, `-p` is short for `--parseable`.
    {
        ...NPM,
        commands: [
            'npm exec',
            'npm x'
        ],
        prefersInstalled: true,
        packageOptions: [
            '--package'
        ]
    },
    {
        ...NPM,
        commands: [
            'pnpm dlx',
            'pnpx',
            'pnx',
            'yarn dlx'
        ],
        prefersInstalled: false
    },
    {
        ...PYPI,
        commands: [
            'uvx',
            'uv tool run',
            'pipx run'
        ],
        prefersInstalled: false
    }
];
const OFFLINE = /^--(?:no|no-install|offline)$/;
const CALLS = LAUNCHERS.flatMap((launcher)=>launcher.commands.map((command)=>{
        const [program, ...subcommands] = command.split(' ');
        return {
            launcher,
            program,
            subcommands
        };
    }));
/** Options may come before, between or after the subcommands. Those after the first operand are the package's own. */ function parseArguments(launcher, subcommands, args) {
    const packages = [];
    let [index, matched, isOffline] = [
        0,
        0,
        false
    ];
    for(let word = args[0]; word; word = args[++index]){
        const { text } = word;
        if (!text.startsWith('-')) {
            if (text !== subcommands[matched]) break;
            matched++;
            continue;
        }
        const [option = ''] = text.split('=', 1);
        const namesPackage = launcher.packageOptions.includes(option);
        const takesNext = option === text && (namesPackage || launcher.valuedOptions.includes(option));
        const value = takesNext ? args[++index] : undefined;
        if (namesPackage) packages.push({
            word: value ?? word,
            spec: value?.text ?? text.slice(option.length + 1)
        });
        isOffline ||= OFFLINE.test(text);
    }
    if (matched < subcommands.length) return undefined;
    const command = args.slice(index);
    if (packages.length === 0 && command[0]) packages.push({
        word: command[0],
        spec: command[0].text
    });
    return {
        launcher,
        packages,
        command,
        isOffline
    };
}
/** Undefined for a command that is no launcher. */ function parsePackageLaunch(command) {
    return CALLS.filter(({ program })=>program === command.program).map(({ launcher, subcommands })=>parseArguments(launcher, subcommands, command.args)).find(Boolean);
}


/***/ })

};
;