/**
 * AI agents that workflows start. An action's gate and defaults are those in its own source, and a command's options are
 * those in its manual. As of December 2026.
 */
import { findOpenInterpreter, splitCommandPrefix } from '../../../knowledge/commands.js';
import { LAUNCHERS } from '../../../knowledge/launchers.js';

/**
 * `broad` can run any command. `default` can too, unless a settings file forbids it. `narrow` can read or edit files,
 * or use the tools that are listed.
 */
export type AgentTools = 'none' | 'narrow' | 'default' | 'broad';

/** The text of an input or a variable, or `''`. Names are in lower case. */
type Inputs = (name: string) => string;

interface Agent {
  readonly name: string;
  /** Whether the action lets someone without write access start it. */
  isOpen(input: Inputs): boolean;
  tools(input: Inputs): AgentTools;
  readonly prompts: readonly string[];
  /** The outputs that hold the model's reply. */
  readonly replies: readonly string[];
}

const listsEveryone = (list: string) => list.split(',').some((name) => name.trim() === '*');

/** Commands that run whatever package or program is named next. Installing a package runs its scripts. */
const RUNNERS = [
  ...LAUNCHERS.flatMap(({ commands }) => commands),
  ...['npm install', 'pip install', 'pip3 install', 'uv run', 'poetry run', 'bundle exec', 'go run', 'env', 'xargs'],
];

/** Whether allowing every command that starts with `pattern` is as good as a shell. */
function allowsAnyCode(pattern: string): boolean {
  const words = splitCommandPrefix(pattern);
  const start = `${words.filter((word) => word !== '-y' && word !== '--yes').join(' ')} `;
  return findOpenInterpreter(words) !== undefined || RUNNERS.some((runner) => `${runner} `.startsWith(start));
}

/** Whether a list of tools holds a shell. `tool` finds each mention of the shell tool, and captures its pattern if it has one. */
function listsShell(tools: string, tool: RegExp): boolean {
  return [...tools.matchAll(tool)].some(([, pattern = '']) => allowsAnyCode(pattern));
}

/** Without a wildcard at its end, a pattern allows one exact command. */
const CLAUDE_SHELL = /(?<=^|[\s,"'=[])Bash(?:\(([^()]{0,200}\*)\))?(?=$|[\s,"'\]])/g;
const GEMINI_SHELL = /(?<=^|[\s,"'=])(?:run_shell_command|ShellTool)(?:\(([^()]{0,200})\))?(?=$|[\s,"'])/g;
const COPILOT_SHELL = /(?<=^|[\s,])shell(?:\(([^()]{0,200})\))?(?=$|[\s,])/g;

/** Matches any of the options among arguments that are joined by spaces. */
const anyOption = (...options: string[]) => new RegExp(`(?:^| )(?:${options.join('|')})(?:[ =]|$)`);

/** What follows each use of an option, up to the next option. */
const listAfter = (options: string, name: string) =>
  options
    .split(/(?:^| )--(?=\w)/)
    .flatMap((part) => (part.startsWith(name) ? part.slice(name.length + 1) : []))
    .join(' ');

/** Claude Code's options and settings name tools both to grant and to deny them. */
const removeDenyLists = (options: string) =>
  options.replace(
    /(?:--disallowed-?tools|"deny"\s{0,9}:)[= ]{0,9}(?:"[^"]{0,2000}"|'[^']{0,2000}'|\[[^\]]{0,2000}\]|\S+)/gi,
    '',
  );

function claudeTools(options: string): AgentTools {
  const granted = removeDenyLists(options);
  const skipsChecks = /--dangerously-skip-permissions|bypassPermissions/.test(granted);
  return skipsChecks || listsShell(granted, CLAUDE_SHELL) ? 'broad' : 'narrow';
}

function codexTools(options: string): AgentTools {
  return /danger-full-access|--dangerously-|--yolo/.test(options) ? 'broad' : 'narrow';
}

/** The action approves every call, so only a list of core tools holds the agent back. */
function geminiTools(settings: string): AgentTools {
  const core = /"(?:core|coreTools)"\s{0,9}:\s{0,9}\[([^\]]{0,9999})\]/.exec(settings)?.[1];
  if (core === undefined || listsShell(core, GEMINI_SHELL)) return 'broad';
  return core.trim() === '' && !settings.includes('mcpServers') ? 'none' : 'narrow';
}

const GEMINI_APPROVES_ALL = anyOption('-y', '--yolo', '--approval-mode[= ]yolo');

function geminiCommandTools(options: string): AgentTools {
  const hasShell = GEMINI_APPROVES_ALL.test(options) || listsShell(listAfter(options, 'allowed-tools'), GEMINI_SHELL);
  return hasShell ? 'broad' : 'narrow';
}

/** A denial wins over every grant, and a tool that is not available cannot be granted. */
function copilotTools(options: string, variable: Inputs): AgentTools {
  const isWithheld =
    /(?:^|[ ,])shell(?:$|[ ,])/.test(listAfter(options, 'deny-tool')) ||
    /\b(?:bash|shell)\b/.test(listAfter(options, 'excluded-tools')) ||
    (options.includes('--available-tools') && !/\b(?:bash|shell)\b/.test(listAfter(options, 'available-tools')));
  const isGranted =
    anyOption('--allow-all', '--allow-all-tools', '--yolo').test(options) ||
    variable('copilot_allow_all') === 'true' ||
    listsShell(listAfter(options, 'allow-tool'), COPILOT_SHELL);
  return isGranted && !isWithheld ? 'broad' : 'narrow';
}

/** Its options approve only what its rules do not deny, so none of them shows that it has a shell. */
function openCodeTools(_options: string, variable: Inputs): AgentTools {
  const rules = variable('opencode_permission') + variable('opencode_config_content');
  return /"(?:bash|\*)"\s{0,9}:\s{0,9}"deny"/.test(rules) ? 'narrow' : 'default';
}

/** The shell is in the `developer` extension, which the default profile loads. */
function gooseTools(options: string, variable: Inputs): AgentTools {
  const mode = variable('goose_mode');
  if (mode === 'chat') return 'none';
  if (mode.endsWith('approve')) return 'narrow';
  if (/\bdeveloper\b/.test(listAfter(options, 'with-builtin'))) return 'broad';
  return options.includes('--no-profile') ? 'narrow' : 'default';
}

function clineTools(options: string, variable: Inputs): AgentTools {
  if (variable('cline_command_permissions').includes('"allow"') || /--auto-?approve[= ]false/.test(options))
    return 'narrow';
  return anyOption('-y', '--yolo', '--auto-?approve').test(options) ? 'broad' : 'default';
}

/** For an agent that has a shell with one of these options, and `otherwise` without. */
function shellWith(options: readonly string[], otherwise: AgentTools = 'narrow'): (given: string) => AgentTools {
  const pattern = anyOption(...options);
  return (given) => (pattern.test(given) ? 'broad' : otherwise);
}

const admitsEveryone = (input: Inputs) =>
  (listsEveryone(input('allowed_non_write_users')) && input('github_token') !== '') ||
  listsEveryone(input('allowed_bots'));

/** The action refuses whoever lacks write access. */
const OPENCODE: Agent = {
  name: 'OpenCode',
  isOpen: () => false,
  tools: () => 'default',
  prompts: ['prompt'],
  replies: [],
};

const GEMINI_CLI: Agent = {
  name: 'Gemini CLI',
  isOpen: () => true,
  tools: (input) => geminiTools(input('settings')),
  prompts: ['prompt'],
  replies: ['summary'],
};

const CLAUDE_CODE = {
  name: 'Claude Code',
  tools: (input: Inputs) => claudeTools(['claude_args', 'allowed_tools', 'settings'].map(input).join('\n')),
  prompts: ['prompt', 'direct_prompt', 'override_prompt', 'custom_instructions', 'system_prompt'],
  replies: ['structured_output'],
};

export const AGENT_ACTIONS: ReadonlyMap<string, Agent> = new Map<string, Agent>([
  ['anthropics/claude-code-action', { ...CLAUDE_CODE, isOpen: admitsEveryone }],
  ['anthropics/claude-code-base-action', { ...CLAUDE_CODE, isOpen: () => true }],
  ['anthropics/claude-code-action/base-action', { ...CLAUDE_CODE, isOpen: () => true }],
  [
    'openai/codex-action',
    {
      name: 'Codex',
      isOpen: (input) => listsEveryone(input('allow-users')),
      tools: (input) =>
        input('safety-strategy') === 'unsafe' ? 'broad' : codexTools(`${input('sandbox')} ${input('codex-args')}`),
      prompts: ['prompt'],
      replies: ['final-message'],
    },
  ],
  ['google-github-actions/run-gemini-cli', GEMINI_CLI],
  ['qwenlm/qwen-code-action', { ...GEMINI_CLI, name: 'Qwen Code' }],
  ['anomalyco/opencode/github', OPENCODE],
  ['sst/opencode/github', OPENCODE],
  // The action always turns Droid's permission checks off, and writes the prompt itself.
  [
    'factory-ai/droid-action',
    { name: 'Droid', isOpen: admitsEveryone, tools: () => 'broad', prompts: [], replies: [] },
  ],
  [
    'actions/ai-inference',
    {
      name: 'the model',
      isOpen: () => true,
      tools: (input) => (input('enable-github-mcp') === 'true' ? 'narrow' : 'none'),
      prompts: ['prompt', 'system-prompt', 'input'],
      replies: ['response'],
    },
  ],
]);

export interface AgentProgram {
  readonly name: string;
  readonly commands: readonly string[];
  /** The packages that `npx` or `uvx` runs it from. */
  readonly packages: readonly string[];
  /** Matches the arguments with which it takes a task. It tells the agent from other programs of the same name. */
  readonly takesTask?: RegExp;
  /** Options whose value is a file that holds the prompt. */
  readonly promptFiles?: readonly string[];
  /** `options` are the arguments, joined by spaces. */
  tools(options: string, variable: Inputs): AgentTools;
}

export const AGENT_PROGRAMS: readonly AgentProgram[] = [
  { name: 'Claude Code', commands: ['claude'], packages: ['@anthropic-ai/claude-code'], tools: claudeTools },
  { name: 'Codex', commands: ['codex'], packages: ['@openai/codex'], tools: codexTools },
  { name: 'Gemini CLI', commands: ['gemini'], packages: ['@google/gemini-cli'], tools: geminiCommandTools },
  { name: 'Qwen Code', commands: ['qwen'], packages: ['@qwen-code/qwen-code'], tools: geminiCommandTools },
  {
    name: 'Copilot CLI',
    commands: ['copilot'],
    packages: ['@github/copilot'],
    // The deployment tool of this name always starts with a subcommand.
    takesTask: /^(?:-|$)/,
    tools: copilotTools,
  },
  {
    name: 'Cursor',
    commands: ['cursor-agent', 'agent'],
    packages: [],
    takesTask: anyOption('-p', '--print'),
    tools: shellWith(['-f', '--force', '--yolo']),
  },
  {
    name: 'OpenCode',
    commands: ['opencode'],
    packages: ['opencode-ai'],
    takesTask: anyOption('run(?<!github run)'),
    tools: openCodeTools,
  },
  {
    name: 'Aider',
    commands: ['aider'],
    packages: ['aider-chat'],
    promptFiles: ['-f', '--message-file'],
    // Even `--yes-always` declines the commands that the model suggests.
    tools: () => 'narrow',
  },
  {
    name: 'Goose',
    commands: ['goose'],
    packages: [],
    takesTask: /^run /,
    promptFiles: ['-i', '--instructions'],
    tools: gooseTools,
  },
  {
    name: 'Amp',
    commands: ['amp'],
    packages: ['@ampcode/cli', '@sourcegraph/amp'],
    takesTask: anyOption('-x', '--execute', '--dangerously-allow-all'),
    tools: shellWith(['--dangerously-allow-all'], 'default'),
  },
  {
    name: 'Droid',
    commands: ['droid'],
    packages: [],
    takesTask: /^exec\b/,
    promptFiles: ['-f', '--file'],
    // From `medium` on it may install packages.
    tools: shellWith(['--skip-permissions-unsafe', '--auto[= ](?:medium|high)']),
  },
  { name: 'Cline', commands: ['cline'], packages: ['cline'], tools: clineTools },
  { name: 'Kiro', commands: ['kiro-cli'], packages: [], takesTask: /^chat\b/, tools: shellWith(['--trust-all-tools']) },
];

/** Matches a script that may start one of them. */
export const MENTIONS_AGENT = new RegExp(
  String.raw`\b(?:${AGENT_PROGRAMS.flatMap(({ commands }) => commands).join('|')})\b|@ampcode/`,
);
