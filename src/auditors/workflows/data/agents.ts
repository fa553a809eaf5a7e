/**
 * AI agents that workflows start. The gates and defaults of the Claude Code, Codex and Gemini CLI actions are those in
 * each one's action.yml. As of December 2026.
 */

/** `broad` can run any command. `narrow` can read files, or use the tools that are listed. */
export type AgentTools = 'none' | 'narrow' | 'broad';

/** An input's text, or `''`. */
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

/** Claude Code's options and settings name tools both to grant and to deny them. */
const removeDenyLists = (options: string) =>
  options.replace(
    /(?:--disallowed-?tools|"deny"\s{0,9}:)[= ]{0,9}(?:"[^"]{0,2000}"|'[^']{0,2000}'|\[[^\]]{0,2000}\]|\S+)/gi,
    '',
  );

function claudeTools(options: string): AgentTools {
  const anyCommand =
    /(?:^|[\s,"'=[])Bash(?:\(:?\*(?::\*)?\))?(?=$|[\s,"'\]])|--dangerously-skip-permissions|bypassPermissions/;
  return anyCommand.test(removeDenyLists(options)) ? 'broad' : 'narrow';
}

function codexTools(options: string): AgentTools {
  return /danger-full-access|--dangerously-|--yolo/.test(options) ? 'broad' : 'narrow';
}

/** The action approves every call, so only a list of core tools holds the agent back. */
function geminiTools(settings: string): AgentTools {
  const core = /"(?:core|coreTools)"\s{0,9}:\s{0,9}\[([^\]]{0,9999})\]/.exec(settings)?.[1];
  if (core === undefined || /"(?:run_shell_command|ShellTool)"/.test(core)) return 'broad';
  return core.trim() === '' && !settings.includes('mcpServers') ? 'none' : 'narrow';
}

const CLAUDE_CODE = {
  name: 'Claude Code',
  tools: (input: Inputs) => claudeTools(['claude_args', 'allowed_tools', 'settings'].map(input).join('\n')),
  prompts: ['prompt', 'direct_prompt', 'override_prompt', 'custom_instructions', 'system_prompt'],
  replies: ['structured_output'],
};

export const AGENT_ACTIONS: ReadonlyMap<string, Agent> = new Map<string, Agent>([
  [
    'anthropics/claude-code-action',
    {
      ...CLAUDE_CODE,
      isOpen: (input) =>
        (listsEveryone(input('allowed_non_write_users')) && input('github_token') !== '') ||
        listsEveryone(input('allowed_bots')),
    },
  ],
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
  [
    'google-github-actions/run-gemini-cli',
    {
      name: 'Gemini CLI',
      isOpen: () => true,
      tools: (input) => geminiTools(input('settings')),
      prompts: ['prompt'],
      replies: ['summary'],
    },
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
  /** The package that `npx` runs it from. */
  readonly package: string;
  /** `options` are the arguments, joined by spaces. */
  tools(options: string): AgentTools;
}

export const AGENT_PROGRAMS: ReadonlyMap<string, AgentProgram> = new Map<string, AgentProgram>([
  ['claude', { name: 'Claude Code', package: '@anthropic-ai/claude-code', tools: claudeTools }],
  ['codex', { name: 'Codex', package: '@openai/codex', tools: codexTools }],
  [
    'gemini',
    {
      name: 'Gemini CLI',
      package: '@google/gemini-cli',
      tools: (options) => (/(?:^| )(?:-y|--yolo|--approval-mode[= ]yolo)(?: |$)/.test(options) ? 'broad' : 'narrow'),
    },
  ],
]);
