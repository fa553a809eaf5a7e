"use strict";
exports.id = 4088;
exports.ids = [4088];
exports.modules = {

/***/ 14088:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditor: () => (/* binding */ auditor)
});

// EXTERNAL MODULE: ./build/mcp/catalog/source-server.js
var source_server = __webpack_require__(85076);
// EXTERNAL MODULE: ./build/auditors/mcp-source/model.js
var model = __webpack_require__(23008);
// EXTERNAL MODULE: ./build/core/collections.js
var collections = __webpack_require__(79047);
// EXTERNAL MODULE: ./build/core/paths.js
var core_paths = __webpack_require__(26182);
// EXTERNAL MODULE: ./build/auditors/mcp-source/server-signs.js
var server_signs = __webpack_require__(90749);
;// CONCATENATED MODULE: ./build/auditors/mcp-source/other-languages.js
// Finds the servers that are written in a language which is not analysed, so that they do not pass for clean ones.




const ECOSYSTEMS = [
    {
        languages: {
            java: 'Java',
            kt: 'Kotlin',
            scala: 'Scala',
            groovy: 'Groovy'
        },
        manifest: /(?:^|\/)(?:pom\.xml|build\.sbt)$|\.(?:gradle(?:\.kts)?|versions\.toml)$/,
        server: /^import (?:static )?(?:io\.modelcontextprotocol\.(?:kotlin\.sdk\.)?server|io\.quarkiverse\.mcp\.server|[\w.]{1,80}\.mcp\.annotation\.McpTool\b)/m,
        starter: /\bspring-ai-(?:starter-)?mcp-server/
    },
    {
        languages: {
            rs: 'Rust'
        },
        manifest: /(?:^|\/)Cargo\.toml$/,
        server: /^[ \t]{0,40}(?:impl\b[^\n{]{0,80}\bServerHandler(?:Core)? for\b|#\[(?:rmcp::)?tool_(?:router|handler|box)\b)/m
    },
    {
        languages: {
            rb: 'Ruby'
        },
        manifest: /(?:^|\/)Gemfile$|\.gemspec$/,
        server: /\b(?:MCP|FastMcp)::Server\.new\b|< (?:MCP|FastMcp)::Tool\b/
    },
    {
        languages: {
            php: 'PHP'
        },
        manifest: /(?:^|\/)composer\.json$/,
        server: /^use (?:Php|Laravel\\)?Mcp\\(?:Server\b|Capability\\Attribute\\McpTool\b)/m
    },
    {
        languages: {
            swift: 'Swift'
        },
        manifest: /(?:^|\/)Package\.swift$/,
        server: /\.withMethodHandler\(CallTool\.self\b/
    },
    {
        languages: {
            ex: 'Elixir'
        },
        manifest: /(?:^|\/)mix\.exs$/,
        server: /^ {0,40}use (?:Hermes|Anubis|\w{0,20}MCP)\.Server\b/m
    },
    {
        languages: {
            dart: 'Dart'
        },
        manifest: /(?:^|\/)pubspec\.yaml$/,
        server: /^import 'package:dart_mcp\/server\.dart'|\bMcpServer\(/m
    }
];
const SOURCE = new RegExp(`\\.(${ECOSYSTEMS.flatMap(({ languages })=>Object.keys(languages)).join('|')})$`);
const MENTIONS_MCP = /mcp|modelcontextprotocol/i;
async function findServers(ecosystem, sources, repository) {
    const { languages, manifest, server, starter } = ecosystem;
    const search = (path, key, pattern)=>repository.derive(path, key, (file)=>{
            const match = pattern.exec(file.text);
            if (!match && pattern === server && server_signs/* INTRODUCES_ITSELF */.nW.test(file.text)) return (0,server_signs/* findDispatch */.ch)(file);
            return match ? file.span(match.index, match.index + match[0].length) : undefined;
        });
    const manifests = repository.files.map(({ path })=>path).filter((path)=>manifest.test(path));
    const dependents = [];
    for (const path of manifests)if (await search(path, 'dependency', MENTIONS_MCP)) dependents.push(path);
    // Reading the manifests alone rules out nearly every repository.
    if (manifests.length > 0 && dependents.length === 0) return [];
    const roots = new Set(manifests.map(core_paths/* parentFolder */.he));
    const findProject = (path)=>[
            ...(0,core_paths/* foldersUpFrom */.tD)((0,core_paths/* parentFolder */.he)(path))
        ].find((folder)=>roots.has(folder)) ?? '';
    const isOwn = (path)=>(0,model/* mayBeServer */.GC)(path) && !(0,model/* isTestCode */.MH)(path);
    const servers = [];
    for (const [project, paths] of (0,collections/* groupBy */.$z)(sources.filter(isOwn), findProject)){
        const candidates = [
            ...paths.map((path)=>({
                    path,
                    pattern: server
                })),
            ...dependents.flatMap((path)=>starter && (0,core_paths/* parentFolder */.he)(path) === project ? {
                    path,
                    pattern: starter
                } : [])
        ];
        for (const { path, pattern } of candidates){
            const at = await search(path, 'server', pattern);
            if (!at) continue;
            const language = languages[SOURCE.exec(pattern === server ? path : paths[0])?.[1] ?? ''] ?? '';
            const gap = {
                kind: 'language',
                at,
                reason: `is written in ${language}, which is not analysed`
            };
            servers.push({
                project,
                language,
                tools: [],
                followed: 0,
                instructions: [],
                gap
            });
            break;
        }
    }
    return servers;
}
async function findOtherServers(repository) {
    const paths = repository.files.map(({ path })=>path).filter((path)=>SOURCE.test(path));
    const servers = [];
    for (const ecosystem of ECOSYSTEMS){
        const sources = paths.filter((path)=>Object.hasOwn(ecosystem.languages, path.slice(path.lastIndexOf('.') + 1)));
        if (sources.length > 0) servers.push(...await findServers(ecosystem, sources, repository));
    }
    return servers;
}

;// CONCATENATED MODULE: ./build/auditors/mcp-source/index.js




const LANGUAGES = [
    {
        extension: /(?<!\.d)\.[cm]?[jt]sx?$/,
        sdkKeywords: [
            '@modelcontextprotocol/',
            'mcp',
            'McpServer'
        ],
        serverImport: /\bnew McpServer\(|(?:\bfrom|\b(?:require|import)\s{0,40}\()\s{0,40}['"](?:npm:)?(?:@modelcontextprotocol\/(?:sdk(?:@[\d.^~]{1,20})?\/)?server\b|(?:fastmcp|mcp-handler|@vercel\/mcp-adapter|mcp-framework|xmcp|@rekog\/mcp-nest)['"])/,
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(6810), __webpack_require__.e(5498)]).then(__webpack_require__.bind(__webpack_require__, 5498))).javascript
    },
    {
        extension: /\.py$/,
        sdkKeywords: [
            'mcp'
        ],
        serverImport: /^[ \t]{0,40}(?:(?:from|import)[ \t]{1,40}(?:mcp\.server|fastapi_mcp|fastmcp(?!\.client| import Client$))\b|from mcp import [\w, ]{0,80}\b(?:server|Server|FastMCP)\b)/m,
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e(6810), __webpack_require__.e(5246)]).then(__webpack_require__.bind(__webpack_require__, 85246))).python
    },
    {
        extension: /\.cs$/,
        sdkKeywords: [
            'McpServer',
            'MCPServer',
            'ModelContextProtocol.Server'
        ],
        serverImport: /\bModelContextProtocol\.Server\b|\bMcpServerTool\b|\.AddMcpServer\(/,
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e(6810), __webpack_require__.e(3426)]).then(__webpack_require__.bind(__webpack_require__, 43426))).csharp
    },
    {
        extension: /(?<!_test)\.go$/,
        sdkKeywords: [
            'mcp'
        ],
        serverImport: /"github\.com\/(?:mark3labs\/mcp-go\/(?:mcp|server)|modelcontextprotocol\/go-sdk\/mcp|metoro-io\/mcp-golang|ThinkInAIXYZ\/go-mcp\/server)"/,
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e(6810), __webpack_require__.e(7957)]).then(__webpack_require__.bind(__webpack_require__, 7957))).go
    }
];
const findLanguage = (path)=>LANGUAGES.find(({ extension })=>extension.test(path));
function readServerFile(file) {
    const language = findLanguage(file.path);
    if (!language) return undefined;
    const mentionsMcp = language.sdkKeywords.some((keyword)=>file.bytes.includes(keyword));
    const importsSdk = mentionsMcp && language.serverImport.test(file.text);
    return importsSdk || !(0,model/* isTestCode */.MH)(file.path) && (0,server_signs/* mayServe */.dK)(file, mentionsMcp) ? {
        language,
        importsSdk
    } : undefined;
}
/** Shows what was examined, so that a server whose tools were not found is not taken for a clean one. */ function buildToolTables({ servers }) {
    const rows = servers.map(({ project, language, tools, followed })=>[
            project || '.',
            language,
            String(tools.length),
            String(followed)
        ]);
    const columns = [
        'Project',
        'Language',
        'Tools found',
        'Handlers followed'
    ];
    return rows.length === 0 ? [] : [
        {
            title: 'MCP tools',
            columns,
            rows,
            field: 'mcpServers'
        }
    ];
}
const auditor = {
    rules: {
        load: async ()=>(await __webpack_require__.e(/* import() */ 5769).then(__webpack_require__.bind(__webpack_require__, 95769))).RULES,
        areNeededFor: ({ servers, detections })=>servers.length > 0 || detections.length > 0
    },
    reads: 'project',
    wants: (path)=>findLanguage(path) !== undefined && (0,model/* mayBeServer */.GC)(path),
    read: readServerFile,
    isPlainData: ()=>false,
    async model (files, repository) {
        const others = await findOtherServers(repository);
        if (files.size === 0) return {
            servers: others,
            detections: [],
            limitHits: []
        };
        const model = await (await Promise.all(/* import() */[__webpack_require__.e(9370), __webpack_require__.e(6810), __webpack_require__.e(5340), __webpack_require__.e(1529)]).then(__webpack_require__.bind(__webpack_require__, 61529))).analyse(files, repository);
        return {
            ...model,
            servers: [
                ...model.servers,
                ...others
            ]
        };
    },
    limitHits: ({ limitHits })=>limitHits,
    gaps: ({ servers })=>(0,source_server/* reportGaps */.O5)(servers),
    tables: buildToolTables,
    mcpServers: ({ servers })=>servers.map(source_server/* describeAnalysedServer */.q2)
};


/***/ }),

/***/ 23008:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GC: () => (/* binding */ mayBeServer),
/* harmony export */   Km: () => (/* binding */ defineRule),
/* harmony export */   MH: () => (/* binding */ isTestCode),
/* harmony export */   yi: () => (/* binding */ spanKey)
/* harmony export */ });
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96406);
/* harmony import */ var _knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6024);



const spanKey = ({ source, start })=>`${source.path}:${start}`;
/** False for copied code and for a file that is named as a test. Those are read only where a server imports them. */ function mayBeServer(path) {
    return !(0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestName */ .cO)((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path)) && !(0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isCopiedPath */ .Yy)(path);
}
const TEST_SUPPORT = /(?:^|\/)(?:test[-_]?(?:helper|util|support|server)s?|(?:integration|e2e|unit)[-_]?tests?|\w{1,40}[-_]tests)\/|\.stories\.\w+$/i;
/** A server here gives notes at most, and is no gap. A word such as `mock` is not enough, since real tools mock too. */ const isTestCode = (path)=>(0,_knowledge_path_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isTestPath */ .MQ)(path) || TEST_SUPPORT.test(path);
const defineRule = (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleDefiner */ .mD)();


/***/ }),

/***/ 90749:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sz: () => (/* binding */ MAKES_SERVER),
/* harmony export */   YN: () => (/* binding */ findInCode),
/* harmony export */   YY: () => (/* binding */ SERVES_MCP),
/* harmony export */   ch: () => (/* binding */ findDispatch),
/* harmony export */   dK: () => (/* binding */ mayServe),
/* harmony export */   fg: () => (/* binding */ ANSWERS_JSON_RPC),
/* harmony export */   nW: () => (/* binding */ INTRODUCES_ITSELF)
/* harmony export */ });
// Tells from its text alone that code serves MCP, where it does so by hand or through a library that is not modelled.
/** A line that starts as a comment, or a place after the start of one. */ const IN_COMMENT = /^\s*(?:\/?\*|--|>>>)|(?:^|\s)(?:\/\/|#(?!\[))/;
const MAX_LINE = 400;
/** The first match outside comments. The pattern must be global. */ function findInCode(file, pattern) {
    for (const { index, 0: match } of file.text.matchAll(pattern)){
        const before = file.text.slice(Math.max(0, index - MAX_LINE), index);
        if (!IN_COMMENT.test(before.slice(before.lastIndexOf('\n') + 1))) return file.span(index, index + match.length);
    }
    return undefined;
}
/** Matches where code branches on a request's method, or files a handler under it. A client only sends the method. */ function dispatchOn(verb) {
    const literal = `["'\`]tools/${verb}["'\`]`;
    const constant = String.raw`[\w.:]{0,60}(?:tools?_?${verb}|${verb}_?tools?)\w{0,20}\b`;
    const forms = [
        String.raw`(?:\bcase|\bwhen|(?<!!)==|\bis) {0,4}(?:${literal}|${constant})`,
        String.raw`${literal}[\])]? {0,4}(?::|=>?|->|\.equals\()`,
        String.raw`(?:equals|handler?|handlefunc|method|register|route|\bon|\.set|\.put|\.add)\( {0,4}${literal}`
    ];
    return new RegExp(forms.join('|'), 'gi');
}
const [ANSWERS_CALL, ANSWERS_LIST] = [
    dispatchOn('call'),
    dispatchOn('list')
];
/** Where a file answers `tools/call`, if it answers `tools/list` too. */ function findDispatch(file) {
    return /tools?[/_]?list|list_?tool/i.test(file.text) && findInCode(file, ANSWERS_LIST) ? findInCode(file, ANSWERS_CALL) : undefined;
}
/** A server names itself in its reply to `initialize`. Middleware, which branches on the same methods, does not. */ const INTRODUCES_ITSELF = /["']serverInfo\b|(?<!\.)\bserver_?Info {0,4}[:=,}]/i;
/** A client whose own options are named after the methods has no envelope to write, and no request to refuse. */ const ANSWERS_JSON_RPC = /json[-_]?rpc|-32601|method[ _]?not[ _]?found|unknown method/i;
/** The method as a literal, other than in a request that is being built. */ const NAMES_METHOD = /(?<!\bmethod["']? ?[:=] ?["'`])(?<=["'`])tools\/call["'`]/i;
/** What libraries call the making of a server: `MCPServer(`, `LiteMCP(`, `mcp.NewServer(` and so on. */ const MAKES_SERVER = /\b(?:(?:create|New|Fast|Simple)?M[cC][pP](?:Server(?:Builder)?|App)|[A-Z][a-z]{1,20}MCP|\w{0,20}mcp\w{0,20}\.NewServer|New(?:Stdio|SSE)Server(?:Transport)?)(?=\()|\bServerCapabilities(?=\{)/g;
/** Claude's Agent SDK and Gradio, which do not have MCP in their names. */ const SERVES_MCP = /\bcreateSdkMcpServer\(|\bcreate_sdk_mcp_server\(|\bmcp_server=True\b/g;
/** How each match of those two ends. They try every word of a file, which takes ten times as long. */ const ENDS_MAKING = /(?:erver|Builder|App|MCP|Transport)\(|ServerCapabilities\{|mcp_server=True/;
/** Rules out nearly every file, so that the rest of the search need not be loaded. */ function mayServe(file, mentionsMcp) {
    const mayMake = mentionsMcp && ENDS_MAKING.test(file.text);
    if (mayMake && (findInCode(file, MAKES_SERVER) ?? findInCode(file, SERVES_MCP))) return true;
    return file.bytes.includes('tools/call') && NAMES_METHOD.test(file.text);
}


/***/ }),

/***/ 6024:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   Dw: () => (/* binding */ isOutsideProduct),
/* harmony export */   Jy: () => (/* binding */ PUBLIC_PREFIX),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Rh: () => (/* binding */ classifyCopyOrTest),
/* harmony export */   Yr: () => (/* binding */ isComposeName),
/* harmony export */   Yy: () => (/* binding */ isCopiedPath),
/* harmony export */   ZP: () => (/* binding */ isClientCode),
/* harmony export */   _p: () => (/* binding */ namesDevelopmentStage),
/* harmony export */   br: () => (/* binding */ isInDeploymentFolder),
/* harmony export */   cO: () => (/* binding */ isTestName),
/* harmony export */   iS: () => (/* binding */ namesProduction),
/* harmony export */   kO: () => (/* binding */ isSettingsFile),
/* harmony export */   m9: () => (/* binding */ pathRole),
/* harmony export */   pZ: () => (/* binding */ isDockerfile),
/* harmony export */   qK: () => (/* binding */ classifyPath),
/* harmony export */   qY: () => (/* binding */ placeRole),
/* harmony export */   tQ: () => (/* binding */ isDeploymentPath)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17539);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26182);
// What a file is for, by its path: a test, a sample, a deployment's settings, copied code and so on.


/** Each kind of place: its role, and the words that complete "It is \u2026" in a message. */ const PLACES = {
    copied: [
        'copied',
        'in code that was copied from another project'
    ],
    fixture: [
        'test',
        'among test data'
    ],
    test: [
        'test',
        'in a test'
    ],
    'test-support': [
        'test',
        'in a place that is named for tests'
    ],
    development: [
        'test',
        'in settings for development'
    ],
    'test-job': [
        'test',
        'in a CI job that only builds or tests'
    ],
    template: [
        'sample',
        'in a template'
    ],
    'env-template': [
        'sample',
        'in an env template'
    ],
    example: [
        'sample',
        'in an example'
    ],
    documentation: [
        'sample',
        'in documentation'
    ],
    comment: [
        'sample',
        'in a comment'
    ],
    'commit-message': [
        'sample',
        'in the message of a commit or a tag'
    ],
    translation: [
        'sample',
        'among translations'
    ],
    data: [
        'data',
        'in a file of data'
    ],
    'saved-login': [
        'deployment',
        'in a file where a tool saves its logins'
    ],
    'env-file': [
        'deployment',
        'in an env file'
    ],
    deployment: [
        'deployment',
        'in settings that are deployed'
    ],
    pipeline: [
        'deployment',
        'in a CI job'
    ],
    client: [
        'client',
        'in code that ships to every user'
    ],
    source: [
        'server',
        "in the project's own code or settings"
    ]
};
function placeRole(kind) {
    const [role, where] = PLACES[kind];
    return {
        role,
        kind,
        where
    };
}
const alternatives = (words)=>`(?:${words.trim().split(/\s+/).join('|')})`;
/** In a folder with one of these names, at any depth. */ const folder = (names, flags = '')=>({
        folder: new RegExp(`/${alternatives(names)}/`, flags)
    });
/** The file has one of these names. */ const file = (names, flags = '')=>({
        name: new RegExp(`^${alternatives(names)}$`, flags)
    });
/** The file's name ends in one of these. */ const ending = (ends, flags = '')=>({
        name: new RegExp(`${alternatives(ends)}$`, flags)
    });
/** In an archive of one of these kinds, which stands in a member's path as a folder does. */ const archive = (extensions, stem = '[^/]{1,255}')=>folder(String.raw`${stem}\.${alternatives(extensions)}`, 'i');
const anywhere = (pattern)=>[
        {
            folder: pattern
        },
        {
            name: pattern
        }
    ];
const word = (words)=>new RegExp(`(?:^|[/_. -])${alternatives(words)}(?:[/_. -]|$)`, 'i');
const SETTINGS = String.raw`\.(?:ya?ml|json5?|toml|ini|conf|cfg|config|properties|env|tfvars)`;
const COMPOSE = /^(?:docker-)?compose(?:[._-][\w.-]{1,80})?\.ya?ml$/;
const TEMPLATE_WORD = alternatives('examples? samples? template tpl tmpl dist defaults? schema');
const PRODUCTION = word('prod production staging');
const DEPLOYMENT_FOLDER = alternatives(`
  deploy(?:ments?)? k8s kubernetes helm charts kustomize overlays manifests terraform infra(?:structure)? ansible
  environments? envs stages clusters inventory inventories group_vars host_vars`);
/** Folders of settings that a running program reads. Unlike in a deployment folder, `test/` here holds tests. */ const OPERATIONS_FOLDER = String.raw`config conf etc ops monitoring playbooks roles ecs \.ebextensions supervisor systemd cron nginx`;
/** The first row that fits a path gives its kind. */ const PATH_PATTERNS = [
    [
        'copied',
        folder(String.raw`node_modules bower_components jspm_packages site-packages \.?venv \.yarn Pods Carthage`),
        folder('vendor(?:ed)? _vendor third[_-]?party 3rd[_-]?party', 'i'),
        folder('(?:public|static|assets|www|wwwroot)/(?:[^]{0,200}/)?vendors')
    ],
    [
        'fixture',
        folder(String.raw`[\w.-]{0,40}fixtures?(?:__)? _{0,2}test[_-]?data_{0,2}`, 'i'),
        folder('__snapshots__ __recordings__ (?:vcr_)?cassettes', 'i')
    ],
    [
        'test',
        folder(String.raw`[tT]ests? __tests__ __mocks__ spec e2e [\w.]{1,80}\.\w{0,20}Tests?`),
        ending(String.raw`[._](?:test|spec)\.(?:[cm]?[jt]sx?|go|py|rb|exs|dart|rs|cc|cpp)`),
        file(String.raw`test_\w{1,100}\.py conftest\.py`)
    ],
    [
        'test-support',
        ...anywhere(word('tests? testing unittests? specs? e2e mocks? mocked stubs? fakes? fixtures? cypress benchmarks?')),
        {
            name: /^(?:stress|load[_-]?test)/i
        },
        ...anywhere(/[a-z](?:Tests?|Testing|Spec)[/.]|(?:^|\/)(?:[tT]est|[mM]ock|[fF]ake)[A-Z]/),
        ...anywhere(/[a-z](?<!la|con|at|pro|grea|fas|shor|smar)tests?[/.]/),
        ...anywhere(/(?:^|[/_.-])test(?:cert|key|util|helper|case|suite|lib|kit|bench|file|env|server|app|ssl)/i),
        folder('(?:dummy|fake|mock)[_-]?(?:server|api|certs?|keys?|data)?'),
        {
            folder: /^\/integration\//
        },
        folder('t unit suites evals? ci[-_]?config bench(?:es)? fuzz'),
        file(String.raw`phpunit\.xml(?:\.dist)? pytest\.ini tox\.ini \.env\.ci`),
        file(String.raw`(?:jest|vitest|playwright)\.(?:config|setup)\.\w{2,3}`),
        {
            ...folder('settings'),
            ...file(String.raw`ci\.py`)
        }
    ],
    [
        'env-template',
        ending(String.raw`env[._-](?:[^/]{0,80}[._-])?${TEMPLATE_WORD}(?:[._-]\w{1,40})?`, 'i'),
        ending(String.raw`(?:^|[._-])${TEMPLATE_WORD}\.env`, 'i')
    ],
    [
        'template',
        ending(String.raw`[._-](?:examples?|samples?|template|dist)(?:${SETTINGS}|\.(?:xml|php|py|[jt]s))?`, 'i'),
        ending(String.raw`\.(?:default|tmpl|tpl)`)
    ],
    [
        'example',
        {
            folder: /[/_.-](?:example|sample|demo|tutorial|quickstart)s?(?:[_-](?:app|code|config|project|setup)s?)?\//i
        },
        {
            name: word('examples? samples? demos?')
        },
        {
            name: /^(?:Sample|Demo|Example)Data/
        },
        archive('zip [jwe]ar tar tgz gz', '(?:[^/]{0,80}[_.-])?(?:example|sample|demo)s?(?:[_.-][^/]{0,80})?'),
        ending(String.raw`\.stories\.\w{2,6}`)
    ],
    [
        'documentation',
        ending(String.raw`\.(?:mdx?|markdown|rst|adoc|asciidoc|rdoc|pod|texi|apib|http|rest) [a-z]\.[1-8]`, 'i'),
        file(String.raw`(?:readme|manual|rfc\d{3,5}|changelog|changes|llms(?:-full)?)(?:\.(?:txt|html?))?`, 'i'),
        archive('docx pptx od[tp] epub'),
        // A manual's site has code and an env file of its own, and those hold real keys.
        {
            folder: /[/_-](?:docs?|documentation|guides?|apidocs?)\//i,
            name: /\.(?:html?|txt|xml|ya?ml|json|sql)$/i
        },
        {
            folder: /openapi|swagger|postman/i,
            name: /\.(?:json|ya?ml)$/i
        },
        ending(String.raw`(?:openapi|swagger|postman).{0,80}\.(?:json|ya?ml)`, 'i')
    ],
    [
        'commit-message',
        file(`${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .MESSAGE_FILE */ .J7} ${_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .TAG_MESSAGE_FILE */ .mV}`)
    ],
    [
        'translation',
        folder('i18n l10n locales? translations? langs?', 'i'),
        file(String.raw`\w{0,40}(?:[mM]essages|[lL]abels|[sS]trings)(?:_\w{2,12})?\.properties`)
    ],
    [
        'development',
        folder(String.raw`\.ddev \.devcontainer (?:local|dev)[_-]?(?:dev|env|environment|setup|stack)`),
        file(String.raw`(?:docker-)?compose(?=.{0,40}[._-](?:dev|develop|development|local|override|ci)[._-]).{0,80}\.ya?ml`),
        file(String.raw`(?:insecure|dummy|snakeoil)[\w.-]{0,40}(?:key|rsa|\.pem|\.ppk)`),
        ending(String.raw`(?:^|\.)localhost[\w.+-]{0,16}\.(?:pem|key)`)
    ],
    [
        'saved-login',
        file(String.raw`\.pgpass pgpass\.conf \.my\.cnf [._]netrc \.git-credentials \.[em]smtprc \.s3cfg \.htpasswd`),
        // Editors' upload plugins, and clients for FTP and databases.
        file(String.raw`sftp(?:-config(?:-alt\d?)?)?\.json ftp-sync\.json \.ftpconfig \.remote-sync\.json deployment-config\.json`),
        file(String.raw`(?:filezilla|sitemanager|recentservers|webServers)\.xml WinSCP\.ini robo(?:mongo|3t)\.json`, 'i')
    ],
    [
        'env-file',
        file(String.raw`\.env(?:[._-].{0,80})? \.envrc \.dev\.vars`),
        ending(String.raw`\.env`)
    ],
    [
        'pipeline',
        folder(String.raw`\.github/workflows \.circleci \.buildkite`),
        file(String.raw`\.gitlab-ci\.yml \.travis\.yml Jenkinsfile (?:azure|bitbucket)-pipelines\.ya?ml \.drone\.yml`)
    ],
    [
        'deployment',
        ending(String.raw`\.(?:tf|tfvars|tfvars\.json|tfstate|tfstate\.backup|hcl|nomad|bicep|bicepparam|service)`),
        {
            ...folder(DEPLOYMENT_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:sh|ps1|j2)`)
        },
        file(String.raw`(?:deploy|release|publish|provision|entrypoint|user[_-]?data)[\w.-]{0,40}\.(?:sh|ps1)`),
        file(String.raw`(?:docker-)?stack[\w.-]{0,40}\.ya?ml (?:cloud-(?:init|config)|cloudbuild|buildspec)[\w.-]{0,40} Procfile`),
        {
            ...folder(OPERATIONS_FOLDER),
            ...ending(String.raw`${SETTINGS} \.(?:cron|cnf|j2)`)
        },
        {
            folder: PRODUCTION,
            ...ending(String.raw`${SETTINGS} \.exs \.py`)
        },
        ending(String.raw`(?:^|[_.-])(?:prod|production|staging)(?:[_.-].{0,80})?(?:${SETTINGS}|\.exs|\.py)`, 'i'),
        {
            name: COMPOSE
        },
        {
            name: /kubeconfig/
        },
        file(String.raw`Dockerfile[\w.-]{0,40} (?:[\w.-]{1,60}[._-])?values[\w.-]{0,40}\.ya?ml \.npmrc \.pypirc`),
        // The files from which a framework or a host reads its settings.
        file(String.raw`(?:application|bootstrap)(?:-[\w-]{1,40})?\.(?:ya?ml|properties) appsettings[\w.]{0,40}\.json`),
        file(String.raw`(?:[wW]eb|[aA]pp)[\w.]{0,40}\.config wp-config\.php settings\.py (?:secrets?|credentials)(?:${SETTINGS})?`),
        file(String.raw`(?:serverless|app|render)\.ya?ml (?:fly|wrangler|netlify)\.toml vercel\.json ecosystem\.config\.c?js`),
        {
            ...folder('src/main/resources'),
            name: /\.(?:ya?ml|properties)$/
        }
    ],
    [
        'data',
        ending(String.raw`\.(?:sql|csv|tsv|jsonl|ndjson|har|log|dump|snap)`),
        archive('xls[xm] ods'),
        {
            ...folder('data datasets? results reports? logs? cache'),
            name: /\.(?:json|xml|txt|html?)$/
        }
    ],
    [
        'client',
        ending(String.raw`\.(?:swift|dart|vue|svelte|[jt]sx|(?:cs)?html?|plist|xcconfig|min\.js|js\.map)`),
        folder(String.raw`android ios androidMain iosMain src/\w{1,40}/res frontend wwwroot src/environments`),
        {
            ...folder('public static assets www client'),
            name: /\.m?[jt]s$/
        },
        archive('apk aab ipa xpi vsix'),
        file(String.raw`AndroidManifest\.xml app\.json`)
    ]
];
/** A `vendor/` folder among routes or models is the application's own code about vendors, not copied code. */ const OWN_VENDOR_FOLDER = /(?:^|\/)(?:apps?|pages|routes|controllers|components|views|models|modules|api|features|screens|services)\/(?:(?!(?:assets|static|public|wwwroot|js|javascripts?|libs?)\/)[^/]{1,80}\/){0,3}vendor\//i;
/** No vendoring tool writes into a JVM package or a Rust crate's modules. */ const VENDOR_MODULE = /(?:^|\/)src\/(?:main\/(?:java|kotlin)\/[^]{0,400}\/vendor\/|vendor\/\w{1,80}\.rs$)/;
const MONOREPO_VENDOR_FOLDER = /^(?:apps|services|modules)\/[^/]{1,80}\/vendor\//;
/** Project generators put real applications in `com.example.demo`. */ const JAVA_PACKAGE = /\/(?:com|org|net)\/example\/(?:demo\/)?/;
/** A stage may be called `test`, and is deployed all the same. */ const TEST_STAGE = new RegExp(String.raw`test(?<=(?:(?:^|/)${DEPLOYMENT_FOLDER}/(?:[^/]{0,80}[_.-])?|(?:^|/)values[._-])test)(?:ing)?(?=(?:[/_.-][^]{0,200})?(?:${SETTINGS}|\.tf)$)|test(?:ing)?(?=\.(?:auto\.)?tfvars$)`, 'g');
/** Spring packs the settings of every profile into the application. */ const TEST_PROFILE = /test(?=\.)(?<=src\/main\/resources\/[^]{0,80}-test)/;
const DEVELOPMENT_STAGE = [
    /(?:^|[/_.-])(?:dev|develop|development)(?:[_.-][^/]{0,80})?$/i,
    new RegExp(String.raw`(?:^|[/_.-])local(?:[_.-][^/]{0,80})?${SETTINGS}$`, 'i'),
    // In Java and Kotlin, `dev/` is the start of a package's name.
    /(?<!\/(?:java|kotlin|scala))(?:^|\/)(?:dev|develop|development|hack)\/|^local\//
];
const DEPLOYED_STAGE = new RegExp(String.raw`(?:^|/)${DEPLOYMENT_FOLDER}/|\.tfvars$`);
/** Rewrites the parts of a path that would give it a wrong kind, such as `com/example/` or a stage named `test`. */ function removeMisleadingWords(path) {
    if (!/vendor|example|test/i.test(path)) return path;
    const isOwnVendor = VENDOR_MODULE.test(path) || OWN_VENDOR_FOLDER.test(path) && !MONOREPO_VENDOR_FOLDER.test(path);
    return (isOwnVendor ? path.replace(/\/vendor\//gi, '/') : path).replace(JAVA_PACKAGE, '/').replace(TEST_STAGE, 'staging').replace(TEST_PROFILE, 'dev');
}
const ALL_PATTERNS = PATH_PATTERNS.flatMap(([kind, ...patterns])=>patterns.map(({ folder, name })=>({
            kind,
            folder,
            name
        })));
function createClassifier(patterns) {
    // The patterns that fit the last folder seen. Files arrive folder by folder, so this saves most of the matching.
    let recent = {
        folder: '',
        patterns
    };
    return (path, except)=>{
        const cleaned = removeMisleadingWords(path);
        const name = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(cleaned);
        const within = `/${cleaned.slice(0, cleaned.length - name.length)}`;
        if (within !== recent.folder) {
            recent = {
                folder: within,
                patterns: patterns.filter((pattern)=>pattern.folder?.test(within) ?? true)
            };
        }
        const found = recent.patterns.find((pattern)=>!except?.has(pattern.kind) && (pattern.name?.test(name) ?? true));
        return found?.kind ?? 'source';
    };
}
/** The first kind whose pattern fits a path, skipping the kinds in `except`. */ const classifyPath = createClassifier(ALL_PATTERNS);
/** `copied`, `fixture` or `test` where `classifyPath` says so, and else `source`. Their rows come first, so no other is tried. */ const classifyCopyOrTest = createClassifier(ALL_PATTERNS.filter(({ kind })=>[
        'copied',
        'fixture',
        'test'
    ].includes(kind)));
const isCopiedPath = (path)=>classifyCopyOrTest(path) === 'copied';
/** For a question that is asked of every file. Most fit no pattern of these kinds, and are spared all the others. */ function createKindTest(isWanted) {
    const classifyAmongWanted = createClassifier(ALL_PATTERNS.filter(({ kind })=>isWanted(placeRole(kind))));
    return (path)=>classifyAmongWanted(path) !== 'source' && isWanted(pathRole(path));
}
const isDeploymentPath = createKindTest(({ role })=>role === 'deployment');
/** Whether a file's name alone makes it a test. */ const isTestName = createKindTest(({ kind })=>kind === 'test');
const isDockerfile = (name)=>/^(?:Dockerfile|Containerfile)(?:[.-]|$)|\.[Dd]ockerfile$/.test(name);
const SETTINGS_FILE = new RegExp(String.raw`(?:${SETTINGS}|\.xml)$`);
const isSettingsFile = (path)=>SETTINGS_FILE.test(path);
const isComposeName = (name)=>COMPOSE.test(name);
const namesProduction = (path)=>PRODUCTION.test(path);
const isInDeploymentFolder = (path)=>DEPLOYED_STAGE.test(path);
/** Whether a path is for a developer's own machine, as `.env.development` is. `k8s/dev/` is deployed, so it is not. */ function namesDevelopmentStage(path) {
    const cleaned = removeMisleadingWords(path);
    return DEVELOPMENT_STAGE.some((pattern)=>pattern.test(cleaned)) && !isInDeploymentFolder(path);
}
/** Bundlers write a variable with one of these prefixes into the code that they ship. */ const PUBLIC_PREFIX = /\b(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC|GATSBY|VUE_APP)_/;
const TEST_HELPER = /^test[-_]?(?:utils?|helpers?|setup)\./i;
const AROUND_CLIENT_CODE = new Set([
    'copied',
    'fixture',
    'test',
    'test-support',
    'example',
    'documentation',
    'data'
]);
/** Whether the place is a sample, a test or another project's code. */ const isOutsideProduct = ({ role })=>[
        'sample',
        'test',
        'copied'
    ].includes(role);
/** Whether the role is that of code or settings that the product runs on. */ const isLive = (place)=>place.role !== 'data' && !isOutsideProduct(place);
/** What a file is for, by its path. */ function pathRole(path) {
    return placeRole(classifyPath(path));
}
/** Whether a file is surely a test, or a test's data or helper. A word such as `mock` in its path is not enough. */ function isTestPath(path) {
    return [
        'test',
        'fixture'
    ].includes(classifyCopyOrTest(path)) || TEST_HELPER.test((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path));
}
/** Whether a file is a page, a recording of one or part of an app, even if it lies among tests or samples. */ function isClientCode(path) {
    return /\.har$|^app\/src\/main\//.test(path) || classifyPath(path, AROUND_CLIENT_CODE) === 'client';
}


/***/ }),

/***/ 85076:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hx: () => (/* binding */ joinLiterals),
/* harmony export */   O5: () => (/* binding */ reportGaps),
/* harmony export */   X8: () => (/* binding */ describeServer),
/* harmony export */   Xm: () => (/* binding */ locateInText),
/* harmony export */   ls: () => (/* binding */ UNKNOWN_SCHEMA),
/* harmony export */   q2: () => (/* binding */ describeAnalysedServer),
/* harmony export */   vs: () => (/* binding */ HOLE)
/* harmony export */ });
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96406);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60258);
// A server as its source declares it. The `mcp-source` auditor reads it, and `mcp-design` reviews it.


/** Stands for what the source does not show: part of a text or, in a definition, a value or a key. */ const HOLE = '\ufffc';
/** A schema of which nothing is known. */ const UNKNOWN_SCHEMA = {
    description: HOLE,
    type: HOLE,
    [HOLE]: HOLE
};
const joinLiterals = (literals)=>literals.map(({ text })=>text).join('');
/** Escapes make a literal's value differ from its source, so the place is found again by its first characters. */ function locateInText(literals, { start: offset, end: until }) {
    let start = 0;
    for (const { text, at: written } of literals){
        if (offset < start + text.length && written) {
            const { source, start: from, end } = written;
            const needle = /^[^\n\\'"`]{1,40}/.exec(text.slice(offset - start))?.[0] ?? '';
            const found = needle === '' ? -1 : source.text.slice(from, end).indexOf(needle, offset - start);
            const at = from + Math.max(0, found);
            const lineEnd = source.lineSpan(source.position(at).line).end;
            return source.span(at, Math.min(end, found < 0 ? end : at + until - offset, lineEnd));
        }
        start += text.length;
    }
    return undefined;
}
const describeGap = (project, { reason })=>`The MCP server ${project === '' ? '' : `in ${project} `}${reason}.`;
/** What the report says of a server whose source was analysed. */ function describeAnalysedServer(server) {
    const { project, tools, followed, gap, hasSkippedCode } = server;
    const reason = 'has code that was skipped, so it was analysed in part';
    return {
        ...describeServer(server, gap),
        ...!gap && hasSkippedCode && {
            notAnalysed: describeGap(project, {
                reason
            })
        },
        ...tools.length > 0 && {
            followed
        }
    };
}
/** What both auditors say of a server in the report. */ function describeServer({ project, language, tools }, gap) {
    return {
        project: project || '.',
        language,
        tools: tools.length,
        ...gap && {
            notAnalysed: describeGap(project, gap)
        }
    };
}
/** The `scan/not-checked` hits for these servers. Many are one finding, since each stands next to the verdict. */ function reportGaps(servers) {
    const hits = servers.flatMap(({ project, language, gap })=>{
        if (!gap) return [];
        const suggestion = 'Review it by other means. To grade its design, commit what `ci-guard mcp snapshot` writes.';
        const identity = [
            'mcp',
            project,
            language,
            gap.kind
        ];
        return [
            {
                at: gap.at,
                message: describeGap(project, gap),
                suggestion,
                identity,
                exposure: gap.tools
            }
        ];
    });
    return (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .groupWhenMany */ .v_)(hits, ()=>'MCP gaps', 'another such server').map((hit)=>{
        const message = (count)=>`${hit.message} ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(count - 1, 'more server')} went unanalysed, in whole or in part.`;
        return hit.subject ? {
            ...hit,
            group: {
                key: [
                    'mcp'
                ],
                message
            }
        } : hit;
    });
}


/***/ })

};
;