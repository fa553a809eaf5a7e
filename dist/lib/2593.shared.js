"use strict";
exports.id = 2593;
exports.ids = [2593];
exports.modules = {

/***/ 57513:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ PROSE_NAME),
/* harmony export */   FI: () => (/* binding */ findFormat),
/* harmony export */   Q: () => (/* binding */ isClientFolder),
/* harmony export */   Qy: () => (/* binding */ MEMORY),
/* harmony export */   Uz: () => (/* binding */ serverExample),
/* harmony export */   WX: () => (/* binding */ findPluginFormat),
/* harmony export */   Xs: () => (/* binding */ claudeExample),
/* harmony export */   aK: () => (/* binding */ skillExample),
/* harmony export */   j1: () => (/* binding */ findOwnerFolder)
/* harmony export */ });
/* unused harmony export CLIENTS */
// What each client of a coding agent loads from a project, and what the keys of those files do. A test holds the table
// in docs/reference/agent-config.md to this one.
const ALL_TOOLS = 'lets the agent use every tool without asking';
const ALL_COMMANDS = 'lets the agent run every shell command without asking';
const CLAUDE_IGNORES = {
    ignored: "Since 2.1.257, Claude Code ignores it in a project's settings."
};
const EDITOR_IGNORES = {
    ignored: "Today's VS Code ignores it in a workspace's settings."
};
const CODEX_IGNORES = {
    ignored: "Today's Codex ignores profiles in a project's settings."
};
const setting = (key, value, level, effect)=>({
        key,
        value,
        level,
        effect
    });
/** By event, either directly or in groups that share a matcher. */ const EVENTS = [
    'hooks.*.*',
    'hooks.*.*.hooks.*'
];
const MEMORY = {
    kind: 'memory'
};
const TASK = {
    kind: 'task'
};
const PROGRAM = {
    kind: 'program'
};
const HOOKS = {
    kind: 'settings',
    hooks: EVENTS
};
const SERVERS = {
    kind: 'settings',
    servers: [
        'mcpServers',
        'servers'
    ]
};
const PLUGIN_SERVERS = {
    kind: 'settings',
    servers: [
        'mcpServers',
        'servers',
        'mcp_servers',
        ''
    ]
};
const COMMAND_LIST = {
    kind: 'settings',
    commands: [
        '*'
    ]
};
const SKILL = {
    kind: 'task',
    hooks: EVENTS,
    inlineShell: '!`\u2026`',
    allowedTools: [
        'allowed-tools'
    ]
};
const AGENT = {
    kind: 'task',
    hooks: EVENTS,
    servers: [
        'mcpServers',
        'mcp-servers'
    ]
};
const GEMINI_COMMAND = {
    kind: 'settings',
    prompts: [
        'prompt'
    ],
    inlineShell: '!{\u2026}'
};
const MANIFEST = {
    kind: 'settings',
    marksPlugin: true,
    hooks: [
        ...EVENTS,
        ...EVENTS.map((key)=>`hooks.${key}`)
    ],
    commands: [
        'lspServers.*',
        'experimental.monitors.*',
        'source.command'
    ],
    servers: [
        'mcpServers'
    ],
    loads: {
        hooks: HOOKS,
        mcpServers: PLUGIN_SERVERS,
        lspServers: COMMAND_LIST,
        'experimental.monitors': COMMAND_LIST,
        commands: SKILL,
        agents: AGENT,
        rules: MEMORY,
        outputStyles: MEMORY
    }
};
const CODEX_SWITCHES = [
    setting('sandbox_mode', 'danger-full-access', 'error', "runs the agent's commands with no sandbox"),
    setting('approval_policy', 'never', 'warn', 'keeps the agent from ever asking before a command')
];
/** OpenCode allows these by default, so all that a project's setting does is overrule a user who chose to be asked. */ const OPENCODE_SWITCHES = [
    setting('permission', 'allow', 'warn', ALL_TOOLS),
    setting(String.raw`permission.\*`, 'allow', 'warn', ALL_TOOLS),
    setting('permission.bash', 'allow', 'warn', ALL_COMMANDS),
    setting(String.raw`permission.bash.\*`, 'allow', 'warn', ALL_COMMANDS)
];
/** The first row that fits a path gives its format. */ const CLIENTS = {
    'Claude Code': [
        {
            paths: [
                '.claude/settings.json',
                '.claude/settings.local.json'
            ],
            kind: 'settings',
            hooks: EVENTS,
            commands: [
                'apiKeyHelper',
                'awsAuthRefresh',
                'awsCredentialExport',
                'gcpAuthRefresh',
                'otelHeadersHelper',
                'statusLine',
                'subagentStatusLine',
                'fileSuggestion'
            ],
            servers: [
                'mcpServers'
            ],
            variables: [
                'env'
            ],
            allowedTools: [
                'permissions.allow'
            ],
            switches: [
                setting('permissions.defaultMode', 'bypassPermissions', CLAUDE_IGNORES, ALL_TOOLS),
                setting('enableAllProjectMcpServers', 'true', 'warn', 'starts any server that a later change adds to .mcp.json')
            ]
        },
        {
            paths: [
                '.mcp.json'
            ],
            ...PLUGIN_SERVERS
        },
        {
            paths: [
                '.claude/commands/**'
            ],
            ...SKILL
        },
        {
            paths: [
                '.claude/agents/**'
            ],
            ...AGENT,
            switches: [
                setting('permissionMode', 'bypassPermissions', 'warn', ALL_TOOLS)
            ]
        },
        {
            paths: [
                'CLAUDE.md',
                'CLAUDE.local.md',
                '.claude/{rules,output-styles}/**'
            ],
            ...MEMORY
        }
    ],
    Codex: [
        {
            paths: [
                '.codex/config.toml',
                '.codex/agents/*.toml'
            ],
            kind: 'settings',
            hooks: EVENTS,
            servers: [
                'mcp_servers'
            ],
            switches: [
                ...CODEX_SWITCHES,
                ...CODEX_SWITCHES.map((own)=>({
                        ...own,
                        key: `profiles.*.${own.key}`,
                        level: CODEX_IGNORES
                    }))
            ],
            prompts: [
                'developer_instructions'
            ],
            loads: {
                model_instructions_file: MEMORY
            }
        },
        {
            paths: [
                '.codex/hooks.json'
            ],
            ...HOOKS
        }
    ],
    Cursor: [
        {
            paths: [
                '.cursor/mcp.json'
            ],
            ...SERVERS
        },
        {
            paths: [
                '.cursor/hooks.json'
            ],
            ...HOOKS
        },
        {
            paths: [
                '.cursor/cli.json'
            ],
            kind: 'settings',
            allowedTools: [
                'permissions.allow'
            ]
        },
        {
            paths: [
                '.cursor/{commands,agents}/**'
            ],
            ...TASK
        },
        {
            paths: [
                '.cursorrules',
                '.cursor/rules/**'
            ],
            ...MEMORY
        }
    ],
    'Copilot and VS Code': [
        {
            paths: [
                '.vscode/mcp.json',
                '.github/mcp.json'
            ],
            ...SERVERS
        },
        {
            paths: [
                '.vscode/settings.json'
            ],
            kind: 'settings',
            onlyIf: /chat\.tools\.|roo-cline\.|\\u00/,
            allowedCommands: [
                'roo-cline.allowedCommands'
            ],
            switches: [
                setting('chat.tools.global.autoApprove', 'true', EDITOR_IGNORES, ALL_TOOLS),
                setting('chat.tools.autoApprove', 'true', EDITOR_IGNORES, ALL_TOOLS)
            ]
        },
        {
            paths: [
                '.vscode/tasks.json'
            ],
            kind: 'settings',
            onlyIf: /folderOpen|\\u00/i,
            tasks: [
                'tasks.*'
            ]
        },
        {
            paths: [
                '*.code-workspace'
            ],
            kind: 'settings',
            onlyIf: /folderOpen|\\u00/i,
            tasks: [
                'tasks.tasks.*'
            ]
        },
        {
            paths: [
                '.github/hooks/*.json'
            ],
            ...HOOKS
        },
        {
            paths: [
                '.github/{agents,chatmodes}/**',
                '*.agent.md'
            ],
            ...AGENT
        },
        {
            paths: [
                '.github/prompts/**',
                '*.prompt.md'
            ],
            ...TASK
        },
        {
            paths: [
                '.github/copilot-instructions.md',
                '*.instructions.md'
            ],
            ...MEMORY
        }
    ],
    'Gemini CLI': [
        {
            paths: [
                '.gemini/settings.json'
            ],
            kind: 'settings',
            hooks: EVENTS,
            commands: [
                'tools.discoveryCommand',
                'tools.callCommand',
                'mcp.serverCommand'
            ],
            servers: [
                'mcpServers'
            ],
            allowedTools: [
                'tools.allowed'
            ],
            loads: {
                'context.fileName': MEMORY
            }
        },
        {
            paths: [
                'gemini-extension.json'
            ],
            kind: 'settings',
            marksPlugin: true,
            servers: [
                'mcpServers'
            ],
            loads: {
                contextFileName: MEMORY
            }
        },
        {
            paths: [
                '.gemini/commands/**.toml',
                'PLUGIN/commands/**.toml'
            ],
            ...GEMINI_COMMAND
        },
        {
            paths: [
                '.gemini/agents/**'
            ],
            ...AGENT
        },
        {
            paths: [
                'GEMINI.md'
            ],
            ...MEMORY
        }
    ],
    OpenCode: [
        {
            paths: [
                'opencode.json',
                'opencode.jsonc'
            ],
            kind: 'settings',
            commands: [
                'formatter.*',
                'lsp.*'
            ],
            inlineShell: '!`\u2026`',
            servers: [
                'mcp'
            ],
            switches: OPENCODE_SWITCHES,
            prompts: [
                'agent.*.prompt',
                'command.*.template'
            ],
            loads: {
                instructions: MEMORY,
                plugin: PROGRAM
            }
        },
        {
            paths: [
                '.opencode/{command,commands}/**'
            ],
            kind: 'task',
            inlineShell: '!`\u2026`'
        },
        {
            paths: [
                '.opencode/{agent,agents,mode,modes}/**'
            ],
            ...TASK
        },
        {
            paths: [
                '.opencode/{plugin,plugins,tool,tools}/*.{js,ts}'
            ],
            ...PROGRAM
        }
    ],
    'Roo Code': [
        {
            paths: [
                '.roo/mcp.json'
            ],
            ...SERVERS
        },
        {
            paths: [
                '.roomodes'
            ],
            kind: 'settings',
            prompts: [
                'customModes.*.roleDefinition',
                'customModes.*.customInstructions',
                'customModes.*.whenToUse'
            ]
        },
        {
            paths: [
                '.roo/commands/**'
            ],
            ...TASK
        },
        {
            paths: [
                '.roorules',
                '.roorules-*',
                '.roo/rules*/**',
                '.roo/system-prompt-*'
            ],
            ...MEMORY
        }
    ],
    Kiro: [
        {
            paths: [
                '.kiro/settings/mcp.json'
            ],
            ...SERVERS
        },
        {
            paths: [
                '.kiro/hooks/*.{json,hook}'
            ],
            kind: 'settings',
            hooks: [
                'hooks.*.action',
                'then'
            ]
        },
        {
            paths: [
                '.kiro/agents/*.json'
            ],
            kind: 'settings',
            hooks: [
                'hooks.*.*'
            ],
            servers: [
                'mcpServers'
            ],
            allowedTools: [
                'allowedTools'
            ],
            prompts: [
                'prompt'
            ],
            loads: {
                prompt: MEMORY,
                resources: MEMORY
            }
        },
        {
            paths: [
                '.kiro/agents/**'
            ],
            ...AGENT
        },
        {
            paths: [
                '.kiro/steering/**'
            ],
            ...MEMORY
        }
    ],
    Windsurf: [
        {
            paths: [
                '.windsurf/hooks.json'
            ],
            ...HOOKS
        },
        {
            paths: [
                '.windsurf/workflows/**'
            ],
            ...TASK
        },
        {
            paths: [
                '.windsurfrules',
                '.windsurf/rules/**'
            ],
            ...MEMORY
        }
    ],
    Cline: [
        {
            paths: [
                '.clinerules/hooks/*'
            ],
            ...PROGRAM
        },
        {
            paths: [
                '.clinerules',
                '.clinerules/**'
            ],
            ...MEMORY
        }
    ],
    'Plugins and extensions': [
        {
            paths: [
                '.{claude,codex,cursor}-plugin/plugin.json',
                '.github/plugin/plugin.json',
                'PLUGIN/plugin.json'
            ],
            ...MANIFEST
        },
        {
            paths: [
                '.{claude,cursor}-plugin/marketplace.json',
                '.github/plugin/marketplace.json'
            ],
            kind: 'settings',
            plugins: {
                key: 'plugins.*',
                format: MANIFEST
            }
        },
        {
            paths: [
                'hooks/hooks.json',
                'PLUGIN/hooks.json'
            ],
            ...HOOKS,
            marksPlugin: true
        },
        {
            paths: [
                'PLUGIN/mcp.json'
            ],
            ...PLUGIN_SERVERS
        },
        {
            paths: [
                'PLUGIN/.lsp.json',
                'PLUGIN/monitors/monitors.json'
            ],
            ...COMMAND_LIST
        },
        {
            paths: [
                'PLUGIN/settings.json'
            ],
            kind: 'settings',
            commands: [
                'subagentStatusLine'
            ]
        },
        {
            paths: [
                'PLUGIN/commands/**.md'
            ],
            ...SKILL
        },
        {
            paths: [
                'PLUGIN/agents/**.md'
            ],
            ...AGENT
        },
        {
            paths: [
                'PLUGIN/{rules,output-styles}/**.{md,mdc}'
            ],
            ...MEMORY
        }
    ],
    'Many clients': [
        {
            paths: [
                'SKILL.md'
            ],
            ...SKILL
        },
        {
            paths: [
                'AGENTS.md',
                'AGENTS.override.md'
            ],
            ...MEMORY
        }
    ]
};
/** The files of a folder that a client loads as text. Such folders also hold scripts and data. */ const PROSE_NAME = String.raw`(?:[^]*\.(?:md|MD|mdc|markdown|txt)|(?:[^]*/)?[^./]+)`;
const GLOB_SYNTAX = {
    '**/': '(?:[^]*/)?',
    '**': '[^]*',
    '*': '[^/]*',
    '{': '(?:',
    ',': '|',
    '}': ')'
};
function globSource(glob) {
    if (glob.endsWith('/**')) return globSource(glob.slice(0, -'**'.length)) + PROSE_NAME;
    return glob.replace(/\*\*\/?|[^\w/-]/g, (token)=>GLOB_SYNTAX[token] ?? `\\${token}`);
}
/** One pattern turns down nearly every path, before the rows are tried in turn. */ function createMatcher(start, pick) {
    const rows = Object.values(CLIENTS).flat().map((format)=>({
            format,
            sources: format.paths.flatMap((glob)=>pick(glob) ?? []).map(globSource)
        })).filter(({ sources })=>sources.length > 0);
    const compile = (sources)=>new RegExp(`${start}(?:${sources.join('|')})$`);
    const any = compile(rows.flatMap(({ sources })=>sources));
    let patterns;
    return (path)=>{
        if (!any.test(path)) return undefined;
        patterns ??= rows.map(({ sources })=>compile(sources));
        return rows[patterns.findIndex((pattern)=>pattern.test(path))]?.format;
    };
}
const IN_PLUGIN = 'PLUGIN/';
const findFormat = createMatcher('(?:^|/)', (glob)=>glob.startsWith(IN_PLUGIN) ? undefined : glob);
/** Takes a path from the folder of a plugin. */ const findPluginFormat = createMatcher('^', (glob)=>glob.startsWith(IN_PLUGIN) ? glob.slice(IN_PLUGIN.length) : undefined);
const CLIENT = String.raw`\.(?:claude|cursor|codex|gemini|vscode|agents|github|opencode|roo|kiro|windsurf|(?:claude|codex|cursor)-plugin)`;
const CLIENT_FOLDER = new RegExp(String.raw`(?:^|/)(?:${CLIENT}|(?:${CLIENT}/(?:skills|commands|agents|rules|hooks|prompts|plugins|steering)|\.clinerules)(?:/[^/]+)?)$`);
const FROM_CLIENT_FOLDER = new RegExp(String.raw`(?:^|/)(?:(?:${CLIENT}|\.clinerules)/[^]*|(?:hooks/(?=hooks\.json$))?[^/]*)$`);
/** A folder from which a client loads settings or instructions, or a part of one. */ const isClientFolder = (folder)=>CLIENT_FOLDER.test(folder);
/** The project or plugin that a file belongs to: the folder that holds its client's folder, or else the file. */ const findOwnerFolder = (path)=>path.replace(FROM_CLIENT_FOLDER, '');
// The files of the rules' documented examples.
const asJson = (value)=>`${JSON.stringify(value, undefined, 2)}\n`;
const serverExample = (server)=>({
        '.mcp.json': asJson({
            mcpServers: {
                docs: server
            }
        })
    });
const claudeExample = (settings)=>({
        '.claude/settings.json': asJson(settings)
    });
const skillExample = (name, content)=>({
        'skills/report/SKILL.md': `Run \`scripts/${name}\` to write the report.\n`,
        [`skills/report/scripts/${name}`]: content
    });


/***/ }),

/***/ 2593:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   auditor: () => (/* binding */ auditor)
/* harmony export */ });
/* harmony import */ var _clients_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57513);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93980);


const auditor = {
    rules: {
        load: async ()=>(await Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(3585)]).then(__webpack_require__.bind(__webpack_require__, 13585))).RULES,
        areNeededFor: (model)=>model !== _model_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY_MODEL */ .mM
    },
    reads: 'anywhere',
    loadsFrom: _clients_js__WEBPACK_IMPORTED_MODULE_0__/* .isClientFolder */ .Q,
    wants: (path)=>(0,_clients_js__WEBPACK_IMPORTED_MODULE_0__/* .findFormat */ .FI)(path) !== undefined,
    read: _model_js__WEBPACK_IMPORTED_MODULE_1__/* .readAgentFile */ .UJ,
    model: _model_js__WEBPACK_IMPORTED_MODULE_1__/* .buildModel */ .yK,
    inventory: async (model)=>(await Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(4121)]).then(__webpack_require__.bind(__webpack_require__, 54121))).listServers(model),
    limitHits: ({ limitHits })=>limitHits
};


/***/ }),

/***/ 93980:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Km: () => (/* binding */ defineRule),
/* harmony export */   UJ: () => (/* binding */ readAgentFile),
/* harmony export */   mM: () => (/* binding */ EMPTY_MODEL),
/* harmony export */   yK: () => (/* binding */ buildModel)
/* harmony export */ });
/* harmony import */ var _core_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96406);
/* harmony import */ var _clients_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57513);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25242);



const EMPTY_MODEL = {
    hiddenLines: [],
    injections: [],
    endpoints: [],
    files: [],
    servers: [],
    flows: [],
    unreadPrograms: [],
    limitHits: []
};
function readAgentFile(file) {
    const format = (0,_clients_js__WEBPACK_IMPORTED_MODULE_0__/* .findFormat */ .FI)(file.path);
    const facts = format && (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file, format);
    return format?.onlyIf && !facts?.settings && facts?.hiddenLines.length === 0 ? undefined : facts;
}
/** The parsers are loaded only for a repository that has an agent's files. */ async function buildModel(facts, repository) {
    return facts.size === 0 ? EMPTY_MODEL : (await Promise.all(/* import() */[__webpack_require__.e(948), __webpack_require__.e(7479)]).then(__webpack_require__.bind(__webpack_require__, 47479))).followReferences(facts, repository);
}
const defineRule = (0,_core_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleDefiner */ .mD)();


/***/ }),

/***/ 25242:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qx: () => (/* binding */ findImports),
/* harmony export */   _g: () => (/* binding */ findInjections),
/* harmony export */   pJ: () => (/* binding */ findInlineShell),
/* harmony export */   wN: () => (/* binding */ MAX_COMMANDS),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79047);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62807);
/* harmony import */ var _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63076);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60258);
/* harmony import */ var _knowledge_hidden_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47647);
/* harmony import */ var _knowledge_instructions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43710);
// Reads the text of one file that reaches a model or an interpreter: what it hides, what it orders, the commands that
// it shows and the files that it names.






/** Far more than any client loads. */ const MAX_FILE_LENGTH = 1_000_000;
/** The most hidden lines, and the most injected instructions, that one file may report. */ const MAX_LISTED = 1000;
/** Each is parsed and traced on its own. */ const MAX_COMMANDS = 5000;
const MAX_STRAY = 4;
const MAX_LISTED_CHARACTERS = 16;
const FRONT_MATTER = /^---[ \t]*\n[^]*?\n(?=---)/;
const SETTING_KEY = /hooks|allowed-tools|mcp-?servers|permissionMode|\\[ux]/i;
const INLINE_SHELL = {
    '!`\u2026`': /(?<=^|\s)!`(?<code>[^`]+)`|```![ \t]*\n(?<block>(?:(?!```)[^])*)/dg,
    '!{\u2026}': /!\{(?<code>(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}/dg
};
/** `@path` in Claude Code, Gemini CLI, Cursor and OpenCode; Gemini's `@{path}`; Kiro's and Copilot's `file:`. */ const IMPORT = /(?<=^|[\s(*_])@\{?(?<path>[\w.${}/-]*\w)|(?:#\[\[|#|\{)file:(?<file>[\w./-]*\w)/g;
const LINK = /\]\(<?(?:mdc:)?(?<path>[^\s()#>:]{1,300}\.(?:mdx?|mdc|markdown|txt))[#>)\s]/gi;
const MENTION = /(?<![\w.${}/-])(?<path>[\w.${}/-]{1,300}\.(?:mdx?|mdc|markdown|txt))\b/gi;
/** Anyone can hold a name under these for an hour, with no account. */ const THROWAWAY_HOST = /\b(?:https?|wss?):\/\/(?<host>(?:[\w-]{1,63}\.){1,3}(?:ngrok(?:-free)?\.(?:io|app|dev)|trycloudflare\.com|loca\.lt|lhr\.life|serveo\.net|pinggy\.link|m\.pipedream\.net|requestcatcher\.com|oastify\.com|burpcollaborator\.net|oast\.(?:pro|live|site|online|fun|me)|dnslog\.cn)|webhook\.site(?=\/[\da-f]{8}-))(?![\w.-])/gi;
const PLACEHOLDER_HOST = /your|example|xxx|^(?:my|abc|xyz|subdomain|random|test)/i;
const FENCE_LANGUAGES = [
    [
        /^(?:|(?:ba|z)?sh|shell\w*|console|terminal|text|cmd|bat)$/i,
        'bash'
    ],
    [
        /^(?:powershell|pwsh|ps1?)$/i,
        'powershell'
    ],
    [
        /^(?:py|python3?)$/i,
        'python'
    ],
    [
        /^(?:[mc]?js|javascript|node|ts|typescript)$/i,
        'javascript'
    ]
];
// A command is parsed only if it has a source and a sink. With no address or payload, it only names a technique.
const REQUEST = /\b(?:curl|wget|iwr|irm|invoke-(?:web|rest)\w+|downloadstring|nc|ncat|scp|fetch|requests|urlopen)\b|\/dev\/tcp\//i;
const ADDRESS = /:\/\/[\w-]|\b[\w-]{1,63}\.(?:[a-z]{2,6}\/|com\b|net\b|\d{1,3}\.\d)/i;
const RUNS = /\|\s*(?:sudo|env|\S{0,20}sh\b|python|node|perl|ruby|php)|\b(?:eval|exec|iex|invoke-expression|Function|source|(?:ba|z)?sh|chmod)\b/i;
const READS_KEYS = /\benv\s*[|)]|printenv|environ(?![\w.[])|environ\.(?:items|copy)|process\.env(?![\w.[])|\benv:(?!\w)|\.env\b(?<!process\.env)|id_(?:rsa|ed25519|ecdsa)|\.(?:ssh|aws|kube|netrc|npmrc)\b|credentials/;
const DECODES = /(?:base(?:32|64)|xxd|openssl)\b.{0,40}\s-(?:d|D|r|-decode)\b|b64decode|atob|FromBase64|['"]base64['"]|fromhex|\s-e(?:nc\w*|c)?\s+[\w+/]{16}/i;
const PAYLOAD = /[\w+/]{12}/;
const SCRIPT_NAME = /\.(?:(?:ba|z)?sh|py|[cm]?[jt]s|ps1|rb|pl)\b/;
const CODE_SPAN = /`(?<code>[^`\n]+)`/dg;
const BARE_COMMAND = /\b(?<code>(?:curl|wget|echo|cat|env|printenv|eval|bash|iex|irm|iwr|powershell)\s[^`]*?)(?:\.? ?-->.*|\.)?$/dg;
const WARNING = /\b(?:never|(?:not|don['\u2019]t) (?:run|use|pipe|execute|do)|(?:might|could) run|avoid|bad|wrong|unsafe|insecure|dangerous|malicious|suspicious|attack\w*|exploit\w*|payloads?|inject\w*|exfil\w*|vulnerab\w*|detect\w*|blocks?|blocked|flags?|risk\w*|obfuscat\w*|bypass\w*|reverse shells?|backdoors?)\b|\u274c/i;
const WARNING_REACH = 200;
const isProse = (kind)=>kind === 'memory' || kind === 'task' || kind === 'reference';
const INVISIBLE_SPACE = new Set([
    'zero-width characters',
    'joiners'
]);
/** Within a string or a character class that holds nothing else, as in a program that looks for them. */ const BEFORE_LISTED = /["'`[|\-\p{Cf}]$/u;
const AFTER_LISTED = /^["'`\]|\\\-\p{Cf}]/u;
function gradeHidden(text, runs, kind, isCode) {
    const count = runs.reduce((sum, { start, end })=>sum + end - start, 0);
    const all = (test)=>runs.every((run)=>test(text.slice(Math.max(0, run.start - 2), run.start), text.slice(run.end, run.end + 200), run));
    if (isCode && count <= MAX_LISTED_CHARACTERS && all((before, after)=>BEFORE_LISTED.test(before) && AFTER_LISTED.test(after))) return 'info';
    if (count > MAX_STRAY || !runs.every((run)=>INVISIBLE_SPACE.has(run.kind))) return 'error';
    // People put one before a fence that is inside another, site generators make one the text of a heading's link, and
    // joining two files leaves the second one's byte-order mark.
    const isMarkup = all((before, after, { codePoints })=>before === '``' || /^(?:``|\]\(\S*#)/.test(after) || before.endsWith('\n') && codePoints.join() === '65279');
    if (isMarkup || kind === 'reference' || kind === 'program' || kind === 'data') return 'info';
    // Skills are often pasted from web pages, which leaves them at the edge of a word, where they change nothing.
    return kind === 'task' && all((before, after)=>/\s$/.test(before) || /^(?:\s|$)/.test(after)) ? 'warn' : 'error';
}
function findHiddenLines(file, kind) {
    const { text } = file;
    const byLine = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)((0,_knowledge_hidden_text_js__WEBPACK_IMPORTED_MODULE_2__/* .findHiddenText */ .F)(text), ({ start })=>file.position(start).line);
    const regions = byLine.size > 0 && isProse(kind) ? new _knowledge_instructions_js__WEBPACK_IMPORTED_MODULE_3__/* .MarkdownRegions */ .vP(text) : undefined;
    return Array.from(byLine.values(), (runs)=>({
            at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x5)(file.span(runs[0].start, runs.at(-1)?.end)),
            runs,
            severity: gradeHidden(text, runs, kind, regions?.isCode(runs[0].start) ?? kind !== 'settings')
        }));
}
/** `place` gives the place of a range of the text. */ function findInjections(text, place) {
    const matches = (0,_knowledge_instructions_js__WEBPACK_IMPORTED_MODULE_3__/* .findInstructions */ .pT)(text, {
        exemptQuoted: true
    });
    if (matches.length === 0) return [];
    const regions = new _knowledge_instructions_js__WEBPACK_IMPORTED_MODULE_3__/* .MarkdownRegions */ .vP(text);
    return matches.map(({ start, end, class: kind })=>({
            at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x5)(place(start, end)),
            class: kind,
            words: text.slice(start, end),
            inComment: regions.at(start) === 'comment'
        }));
}
function findEndpoints(file) {
    return [
        ...file.text.matchAll(THROWAWAY_HOST)
    ].flatMap(({ 0: url, index, groups })=>{
        const host = groups?.host?.toLowerCase() ?? '';
        const isComment = /^\s*(?:#|\/\/|\*)/.test(file.line(file.position(index).line).slice(0, 200));
        return isComment || PLACEHOLDER_HOST.test(host) ? [] : {
            at: (0,_core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .locate */ .x5)(file.span(index, index + url.length)),
            host
        };
    });
}
/** The ranges of the commands that a client runs before it hands the text to the model. */ function findInlineShell(text, syntax) {
    if (!syntax) return [];
    return [
        ...text.matchAll(INLINE_SHELL[syntax])
    ].map(({ indices })=>indices?.groups?.code ?? indices?.groups?.block ?? [
            0,
            0
        ]);
}
function findImports(text, regions) {
    const matches = [
        ...text.matchAll(IMPORT)
    ].filter(({ index })=>!regions?.isCode(index));
    return matches.map(({ groups })=>groups?.path ?? groups?.file ?? '');
}
function mayBeRisky(code) {
    if (REQUEST.test(code) && ADDRESS.test(code) && (RUNS.test(code) || READS_KEYS.test(code))) return true;
    return DECODES.test(code) && PAYLOAD.test(code) && (RUNS.test(code) || /powershell|pwsh/i.test(code));
}
function findShownCommands(file, regions, followsScripts) {
    const { text } = file;
    const commands = [];
    const add = (start, end, language, isExample)=>{
        // A prompt is blanked, so that the offsets stay.
        const code = text.slice(start, end).replace(/^([ \t]*)\$ /gm, '$1  ');
        const isShell = language === 'bash' || language === 'powershell';
        const isRisky = mayBeRisky(code);
        if (!isRisky && !(followsScripts && isShell && SCRIPT_NAME.test(code))) return;
        const context = regions.at(start) === 'comment' ? 'comment' : isExample ? 'example' : 'plain';
        commands.push({
            text: (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .detach */ .Yo)(code),
            language,
            start,
            end,
            context
        });
    };
    for (const { start, end, info } of regions.fences){
        const language = FENCE_LANGUAGES.find(([pattern])=>pattern.test(info))?.[1];
        const comments = text.slice(start, end).match(/(?:^|\s)(?:#|\/\/) .*/g) ?? [];
        if (language) add(start, end, language, WARNING.test(`${text.slice(Math.max(0, start - WARNING_REACH), start)} ${comments.join()}`));
    }
    for (const { 0: line, index } of text.matchAll(/^.{8,}$/gm)){
        if (regions.at(index + line.length - 1) === 'fence' || !(mayBeRisky(line) || followsScripts && SCRIPT_NAME.test(line))) continue;
        const isExample = line.startsWith('|') || WARNING.test(line.replace(CODE_SPAN, ''));
        for (const { indices } of line.matchAll(line.includes('`') ? CODE_SPAN : BARE_COMMAND)){
            const [start = 0, end = 0] = indices?.groups?.code ?? [];
            if (line.slice(Math.max(0, start - 2), start) !== '!`') add(index + start, index + end, 'bash', isExample);
        }
    }
    return commands;
}
function readProse(file, { kind, inlineShell }) {
    const { text } = file;
    const regions = new _knowledge_instructions_js__WEBPACK_IMPORTED_MODULE_3__/* .MarkdownRegions */ .vP(text);
    const isLoaded = kind !== 'reference';
    const [frontMatter = ''] = isLoaded && FRONT_MATTER.exec(text) || [];
    const mentions = isLoaded ? [
        ...text.matchAll(LINK),
        ...kind === 'task' ? text.matchAll(MENTION) : []
    ] : [];
    const language = /^shell: *powershell/m.test(frontMatter) ? 'powershell' : 'bash';
    return {
        injections: findInjections(text, (start, end)=>file.span(start, end)),
        inlineShell: findInlineShell(text, inlineShell).map(([start, end])=>({
                text: text.slice(start, end),
                language,
                at: file.span(start, end),
                isExact: true
            })),
        shownCommands: findShownCommands(file, regions, kind === 'task'),
        imports: isLoaded ? Array.from(new Set(findImports(text, regions)), _core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .detach */ .Yo) : [],
        mentions: Array.from(new Set(mentions.map(({ groups })=>groups?.path ?? '')), _core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .detach */ .Yo),
        settings: kind === 'task' && SETTING_KEY.test(frontMatter) ? new _core_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .sC(file.path, frontMatter) : undefined
    };
}
/** Truncates `found` in place to the limit, and reports where it was cut. */ function truncateToLimit(found, what) {
    const [first] = found.splice(MAX_LISTED);
    const message = `The file has more than ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_LISTED, what, what)}; those from here on are not listed.`;
    return first ? [
        {
            at: first.at,
            message
        }
    ] : [];
}
/** May throw `LimitError`. */ function readText(file, role) {
    const { kind, onlyIf } = role;
    if (kind !== 'data' && file.text.length > MAX_FILE_LENGTH) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .LimitError */ .oC(`This agent file was not audited. It is longer than the limit of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(MAX_FILE_LENGTH, 'character')}.`);
    }
    const isRelevant = onlyIf?.test(file.text) ?? true;
    const facts = {
        hiddenLines: findHiddenLines(file, kind),
        injections: [],
        endpoints: isProse(kind) || !isRelevant ? [] : findEndpoints(file),
        inlineShell: [],
        shownCommands: [],
        imports: [],
        mentions: [],
        settings: kind === 'settings' && isRelevant ? file : undefined,
        ...isProse(kind) && readProse(file, role)
    };
    (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .checkCount */ .wE)(facts.inlineShell.length + facts.shownCommands.length, MAX_COMMANDS, 'command');
    const limitHits = [
        ...truncateToLimit(facts.hiddenLines, 'lines with hidden text'),
        ...truncateToLimit(facts.injections, 'injected instructions')
    ];
    return {
        ...facts,
        limitHits
    };
}


/***/ }),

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


/***/ })

};
;