// What each client of a coding agent loads from a project, and what the keys of those files do. A test holds the table
// in docs/reference/agent-config.md to this one.

import type { ExampleFiles } from '../../core/rule.js';
import type { Severity } from '../../core/severity.js';

/** A value that turns off approval or the sandbox. */
export interface Switch {
  readonly key: string;
  readonly value: string;
  /** A severity or, if current clients ignore the switch in a project's file, the sentence that says so. */
  readonly level: Severity | { readonly ignored: string };
  readonly effect: string;
}

/** How a client reads one kind of file. A key is a path with dots, in which `*` is any entry or item and `\*` a star. */
export interface Format {
  /**
   * - `settings`: JSON with comments, TOML or YAML.
   * - `memory`: standing instructions. The keys are those of its front matter, as in a `task`.
   * - `task`: a skill, command or agent, which names the files to read and the scripts to run for one job.
   * - `program`: a script that the client runs by itself.
   */
  readonly kind: 'settings' | 'memory' | 'task' | 'program';
  /** Most such files say nothing about agents, and are parsed only if this matches. */
  readonly onlyIf?: RegExp;
  /** Commands that run at an event. */
  readonly hooks?: readonly string[];
  /** Other commands that the client runs by itself. */
  readonly commands?: readonly string[];
  /** An editor's tasks. Those that start when the folder opens count, with those that they depend on. */
  readonly tasks?: readonly string[];
  /** How a command is written in the text, for the client to run before the model reads it. */
  readonly inlineShell?: '!`…`' | '!{…}';
  /** Tables of MCP servers. The empty key is the top level, where a plugin may list them. */
  readonly servers?: readonly string[];
  /** Tables of variables for the client and all that it starts. */
  readonly variables?: readonly string[];
  /** Lists of tools that run without approval. */
  readonly allowedTools?: readonly string[];
  /** Lists of the starts of commands that run without approval. */
  readonly allowedCommands?: readonly string[];
  readonly switches?: readonly Switch[];
  /** Text that the model is given as instructions. */
  readonly prompts?: readonly string[];
  /** Paths, folders or globs of further files, with the format of those files. */
  readonly loads?: Readonly<Record<string, Format>>;
  /** A marketplace's entries, each of which is a manifest. */
  readonly plugins?: { readonly key: string; readonly format: Format };
  /** The file shows that its folder, or the one above its client's folder, is a plugin. */
  readonly marksPlugin?: boolean;
}

interface ClientFile extends Format {
  /** Globs, matched at any depth. One that starts with `PLUGIN/` is matched from a plugin's folder. */
  readonly paths: readonly string[];
}

const ALL_TOOLS = 'lets the agent use every tool without asking';
const ALL_COMMANDS = 'lets the agent run every shell command without asking';
const CLAUDE_IGNORES = { ignored: "Since 2.1.257, Claude Code ignores it in a project's settings." };
const EDITOR_IGNORES = { ignored: "Today's VS Code ignores it in a workspace's settings." };
const CODEX_IGNORES = { ignored: "Today's Codex ignores profiles in a project's settings." };

const setting = (key: string, value: string, level: Switch['level'], effect: string): Switch => ({
  key,
  value,
  level,
  effect,
});

/** By event, either directly or in groups that share a matcher. */
const EVENTS = ['hooks.*.*', 'hooks.*.*.hooks.*'];

export const MEMORY: Format = { kind: 'memory' };
const TASK: Format = { kind: 'task' };
const PROGRAM: Format = { kind: 'program' };
const HOOKS: Format = { kind: 'settings', hooks: EVENTS };
const SERVERS: Format = { kind: 'settings', servers: ['mcpServers', 'servers'] };
const PLUGIN_SERVERS: Format = { kind: 'settings', servers: ['mcpServers', 'servers', 'mcp_servers', ''] };
const COMMAND_LIST: Format = { kind: 'settings', commands: ['*'] };
const SKILL: Format = { kind: 'task', hooks: EVENTS, inlineShell: '!`…`', allowedTools: ['allowed-tools'] };
const AGENT: Format = { kind: 'task', hooks: EVENTS, servers: ['mcpServers', 'mcp-servers'] };
const GEMINI_COMMAND: Format = { kind: 'settings', prompts: ['prompt'], inlineShell: '!{…}' };

const MANIFEST: Format = {
  kind: 'settings',
  marksPlugin: true,
  hooks: [...EVENTS, ...EVENTS.map((key) => `hooks.${key}`)],
  commands: ['lspServers.*', 'experimental.monitors.*', 'source.command'],
  servers: ['mcpServers'],
  loads: {
    hooks: HOOKS,
    mcpServers: PLUGIN_SERVERS,
    lspServers: COMMAND_LIST,
    'experimental.monitors': COMMAND_LIST,
    commands: SKILL,
    agents: AGENT,
    rules: MEMORY,
    outputStyles: MEMORY,
  },
};

const CODEX_SWITCHES = [
  setting('sandbox_mode', 'danger-full-access', 'error', "runs the agent's commands with no sandbox"),
  setting('approval_policy', 'never', 'warn', 'keeps the agent from ever asking before a command'),
];

/** OpenCode allows these by default, so all that a project's setting does is overrule a user who chose to be asked. */
const OPENCODE_SWITCHES = [
  setting('permission', 'allow', 'warn', ALL_TOOLS),
  setting(String.raw`permission.\*`, 'allow', 'warn', ALL_TOOLS),
  setting('permission.bash', 'allow', 'warn', ALL_COMMANDS),
  setting(String.raw`permission.bash.\*`, 'allow', 'warn', ALL_COMMANDS),
];

/** The first row that fits a path gives its format. */
export const CLIENTS: Readonly<Record<string, readonly ClientFile[]>> = {
  'Claude Code': [
    {
      paths: ['.claude/settings.json', '.claude/settings.local.json'],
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
        'fileSuggestion',
      ],
      servers: ['mcpServers'],
      variables: ['env'],
      allowedTools: ['permissions.allow'],
      switches: [
        setting('permissions.defaultMode', 'bypassPermissions', CLAUDE_IGNORES, ALL_TOOLS),
        setting(
          'enableAllProjectMcpServers',
          'true',
          'warn',
          'starts any server that a later change adds to .mcp.json',
        ),
      ],
    },
    { paths: ['.mcp.json'], ...PLUGIN_SERVERS },
    { paths: ['.claude/commands/**'], ...SKILL },
    {
      paths: ['.claude/agents/**'],
      ...AGENT,
      switches: [setting('permissionMode', 'bypassPermissions', 'warn', ALL_TOOLS)],
    },
    { paths: ['CLAUDE.md', 'CLAUDE.local.md', '.claude/{rules,output-styles}/**'], ...MEMORY },
  ],
  Codex: [
    {
      paths: ['.codex/config.toml', '.codex/agents/*.toml'],
      kind: 'settings',
      hooks: EVENTS,
      servers: ['mcp_servers'],
      switches: [
        ...CODEX_SWITCHES,
        ...CODEX_SWITCHES.map((own) => ({ ...own, key: `profiles.*.${own.key}`, level: CODEX_IGNORES })),
      ],
      prompts: ['developer_instructions'],
      loads: { model_instructions_file: MEMORY },
    },
    { paths: ['.codex/hooks.json'], ...HOOKS },
  ],
  Cursor: [
    { paths: ['.cursor/mcp.json'], ...SERVERS },
    { paths: ['.cursor/hooks.json'], ...HOOKS },
    { paths: ['.cursor/cli.json'], kind: 'settings', allowedTools: ['permissions.allow'] },
    { paths: ['.cursor/{commands,agents}/**'], ...TASK },
    { paths: ['.cursorrules', '.cursor/rules/**'], ...MEMORY },
  ],
  'Copilot and VS Code': [
    { paths: ['.vscode/mcp.json', '.github/mcp.json'], ...SERVERS },
    {
      paths: ['.vscode/settings.json'],
      kind: 'settings',
      onlyIf: /chat\.tools\.|roo-cline\.|\\u00/,
      allowedCommands: ['roo-cline.allowedCommands'],
      switches: [
        setting('chat.tools.global.autoApprove', 'true', EDITOR_IGNORES, ALL_TOOLS),
        setting('chat.tools.autoApprove', 'true', EDITOR_IGNORES, ALL_TOOLS),
      ],
    },
    { paths: ['.vscode/tasks.json'], kind: 'settings', onlyIf: /folderOpen|\\u00/i, tasks: ['tasks.*'] },
    { paths: ['*.code-workspace'], kind: 'settings', onlyIf: /folderOpen|\\u00/i, tasks: ['tasks.tasks.*'] },
    { paths: ['.github/hooks/*.json'], ...HOOKS },
    { paths: ['.github/{agents,chatmodes}/**', '*.agent.md'], ...AGENT },
    { paths: ['.github/prompts/**', '*.prompt.md'], ...TASK },
    { paths: ['.github/copilot-instructions.md', '*.instructions.md'], ...MEMORY },
  ],
  'Gemini CLI': [
    {
      paths: ['.gemini/settings.json'],
      kind: 'settings',
      hooks: EVENTS,
      commands: ['tools.discoveryCommand', 'tools.callCommand', 'mcp.serverCommand'],
      servers: ['mcpServers'],
      allowedTools: ['tools.allowed'],
      loads: { 'context.fileName': MEMORY },
    },
    {
      paths: ['gemini-extension.json'],
      kind: 'settings',
      marksPlugin: true,
      servers: ['mcpServers'],
      loads: { contextFileName: MEMORY },
    },
    { paths: ['.gemini/commands/**.toml', 'PLUGIN/commands/**.toml'], ...GEMINI_COMMAND },
    { paths: ['.gemini/agents/**'], ...AGENT },
    { paths: ['GEMINI.md'], ...MEMORY },
  ],
  OpenCode: [
    {
      paths: ['opencode.json', 'opencode.jsonc'],
      kind: 'settings',
      commands: ['formatter.*', 'lsp.*'],
      inlineShell: '!`…`',
      servers: ['mcp'],
      switches: OPENCODE_SWITCHES,
      prompts: ['agent.*.prompt', 'command.*.template'],
      loads: { instructions: MEMORY, plugin: PROGRAM },
    },
    { paths: ['.opencode/{command,commands}/**'], kind: 'task', inlineShell: '!`…`' },
    { paths: ['.opencode/{agent,agents,mode,modes}/**'], ...TASK },
    { paths: ['.opencode/{plugin,plugins,tool,tools}/*.{js,ts}'], ...PROGRAM },
  ],
  'Roo Code': [
    { paths: ['.roo/mcp.json'], ...SERVERS },
    {
      paths: ['.roomodes'],
      kind: 'settings',
      prompts: ['customModes.*.roleDefinition', 'customModes.*.customInstructions', 'customModes.*.whenToUse'],
    },
    { paths: ['.roo/commands/**'], ...TASK },
    { paths: ['.roorules', '.roorules-*', '.roo/rules*/**', '.roo/system-prompt-*'], ...MEMORY },
  ],
  Kiro: [
    { paths: ['.kiro/settings/mcp.json'], ...SERVERS },
    { paths: ['.kiro/hooks/*.{json,hook}'], kind: 'settings', hooks: ['hooks.*.action', 'then'] },
    {
      paths: ['.kiro/agents/*.json'],
      kind: 'settings',
      hooks: ['hooks.*.*'],
      servers: ['mcpServers'],
      allowedTools: ['allowedTools'],
      prompts: ['prompt'],
      loads: { prompt: MEMORY, resources: MEMORY },
    },
    { paths: ['.kiro/agents/**'], ...AGENT },
    { paths: ['.kiro/steering/**'], ...MEMORY },
  ],
  Windsurf: [
    { paths: ['.windsurf/hooks.json'], ...HOOKS },
    { paths: ['.windsurf/workflows/**'], ...TASK },
    { paths: ['.windsurfrules', '.windsurf/rules/**'], ...MEMORY },
  ],
  Cline: [
    { paths: ['.clinerules/hooks/*'], ...PROGRAM },
    { paths: ['.clinerules', '.clinerules/**'], ...MEMORY },
  ],
  'Plugins and extensions': [
    {
      paths: ['.{claude,codex,cursor}-plugin/plugin.json', '.github/plugin/plugin.json', 'PLUGIN/plugin.json'],
      ...MANIFEST,
    },
    {
      paths: ['.{claude,cursor}-plugin/marketplace.json', '.github/plugin/marketplace.json'],
      kind: 'settings',
      plugins: { key: 'plugins.*', format: MANIFEST },
    },
    { paths: ['hooks/hooks.json', 'PLUGIN/hooks.json'], ...HOOKS, marksPlugin: true },
    { paths: ['PLUGIN/mcp.json'], ...PLUGIN_SERVERS },
    { paths: ['PLUGIN/.lsp.json', 'PLUGIN/monitors/monitors.json'], ...COMMAND_LIST },
    { paths: ['PLUGIN/settings.json'], kind: 'settings', commands: ['subagentStatusLine'] },
    { paths: ['PLUGIN/commands/**.md'], ...SKILL },
    { paths: ['PLUGIN/agents/**.md'], ...AGENT },
    { paths: ['PLUGIN/{rules,output-styles}/**.{md,mdc}'], ...MEMORY },
  ],
  'Many clients': [
    { paths: ['SKILL.md'], ...SKILL },
    { paths: ['AGENTS.md', 'AGENTS.override.md'], ...MEMORY },
  ],
};

/** The files of a folder that a client loads as text. Such folders also hold scripts and data. */
export const PROSE_NAME = String.raw`(?:[^]*\.(?:md|MD|mdc|markdown|txt)|(?:[^]*/)?[^./]+)`;

const GLOB_SYNTAX: Readonly<Record<string, string>> = {
  '**/': '(?:[^]*/)?',
  '**': '[^]*',
  '*': '[^/]*',
  '{': '(?:',
  ',': '|',
  '}': ')',
};

function globSource(glob: string): string {
  if (glob.endsWith('/**')) return globSource(glob.slice(0, -'**'.length)) + PROSE_NAME;
  return glob.replace(/\*\*\/?|[^\w/-]/g, (token) => GLOB_SYNTAX[token] ?? `\\${token}`);
}

/** One pattern turns down nearly every path, before the rows are tried in turn. */
function createMatcher(
  start: string,
  pick: (glob: string) => string | undefined,
): (path: string) => Format | undefined {
  const rows = Object.values(CLIENTS)
    .flat()
    .map((format) => ({ format, sources: format.paths.flatMap((glob) => pick(glob) ?? []).map(globSource) }))
    .filter(({ sources }) => sources.length > 0);
  const compile = (sources: readonly string[]) => new RegExp(`${start}(?:${sources.join('|')})$`);
  const any = compile(rows.flatMap(({ sources }) => sources));
  let patterns: RegExp[] | undefined;
  return (path) => {
    if (!any.test(path)) return undefined;
    patterns ??= rows.map(({ sources }) => compile(sources));
    return rows[patterns.findIndex((pattern) => pattern.test(path))]?.format;
  };
}

const IN_PLUGIN = 'PLUGIN/';

export const findFormat = createMatcher('(?:^|/)', (glob) => (glob.startsWith(IN_PLUGIN) ? undefined : glob));

/** Takes a path from the folder of a plugin. */
export const findPluginFormat = createMatcher('^', (glob) =>
  glob.startsWith(IN_PLUGIN) ? glob.slice(IN_PLUGIN.length) : undefined,
);

const CLIENT = String.raw`\.(?:claude|cursor|codex|gemini|vscode|agents|github|opencode|roo|kiro|windsurf|(?:claude|codex|cursor)-plugin)`;
const CLIENT_FOLDER = new RegExp(
  String.raw`(?:^|/)(?:${CLIENT}|(?:${CLIENT}/(?:skills|commands|agents|rules|hooks|prompts|plugins|steering)|\.clinerules)(?:/[^/]+)?)$`,
);
const FROM_CLIENT_FOLDER = new RegExp(
  String.raw`(?:^|/)(?:(?:${CLIENT}|\.clinerules)/[^]*|(?:hooks/(?=hooks\.json$))?[^/]*)$`,
);

/** A folder from which a client loads settings or instructions, or a part of one. */
export const isClientFolder = (folder: string): boolean => CLIENT_FOLDER.test(folder);

/** The project or plugin that a file belongs to: the folder that holds its client's folder, or else the file. */
export const findOwnerFolder = (path: string): string => path.replace(FROM_CLIENT_FOLDER, '');

// The files of the rules' documented examples.

const asJson = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;

export const serverExample = (server: object): ExampleFiles => ({
  '.mcp.json': asJson({ mcpServers: { docs: server } }),
});

export const claudeExample = (settings: object): ExampleFiles => ({ '.claude/settings.json': asJson(settings) });

export const skillExample = (name: string, content: string): ExampleFiles => ({
  'skills/report/SKILL.md': `Run \`scripts/${name}\` to write the report.\n`,
  [`skills/report/scripts/${name}`]: content,
});
