import type { Hit } from '../../../core/rule.js';
import type { Severity } from '../../../core/severity.js';
import { findOpenInterpreter, splitCommandPrefix } from '../../../knowledge/commands.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  itemTextsAt,
  nodeAt,
  scalarAt,
  scalarsAt,
} from '../../../syntax/document.js';
import { type AgentClient, claudeExample } from '../clients.js';
import { defineRule } from '../model.js';
import type { Server } from '../settings.js';

/** A severity or, if current clients ignore the switch in a project's file, the sentence that says so. */
type Level = Severity | { readonly ignored: string };
type Switch = readonly [client: AgentClient, path: readonly string[], value: string, level: Level, effect: string];

const ALL_TOOLS = 'lets the agent use every tool without asking';

const CLAUDE_IGNORES = { ignored: "Since 2.1.257, Claude Code ignores it in a project's settings." };
const EDITOR_IGNORES = { ignored: "Today's VS Code ignores it in a workspace's settings." };
const CODEX_IGNORES = { ignored: "Today's Codex ignores profiles in a project's settings." };

const SWITCHES: readonly Switch[] = [
  ['claude', ['permissions', 'defaultMode'], 'bypassPermissions', CLAUDE_IGNORES, ALL_TOOLS],
  ['claude', ['enableAllProjectMcpServers'], 'true', 'warn', 'starts any server that a later change adds to .mcp.json'],
  ['codex', ['sandbox_mode'], 'danger-full-access', 'error', "runs the agent's commands with no sandbox"],
  ['codex', ['approval_policy'], 'never', 'warn', 'keeps the agent from ever asking before a command'],
  ['editor', ['chat.tools.global.autoApprove'], 'true', EDITOR_IGNORES, ALL_TOOLS],
  ['editor', ['chat.tools.autoApprove'], 'true', EDITOR_IGNORES, ALL_TOOLS],
];

const SHELL_RULE = /^(?:Bash|PowerShell)(?:\((?<pattern>[^]*)\))?$/;

/** What a permission rule lets through, if that amounts to any code: `every` command, or a program's name. */
function findOpenProgram(rule: string): string | undefined {
  const match = SHELL_RULE.exec(rule.trim());
  if (!match) return undefined;
  const pattern = match.groups?.pattern?.trim() ?? '*';
  return pattern.endsWith('*') ? findOpenInterpreter(splitCommandPrefix(pattern)) : undefined;
}

function* checkShellRules(permissions: DocumentNode | undefined): Generator<Hit> {
  // `deny` and `ask` are consulted before `allow`.
  const overruling = new Set(['deny', 'ask'].flatMap((list) => itemTextsAt(permissions, list)));
  if (overruling.has('Bash') || overruling.has('Bash(*)')) return;
  for (const rule of itemsAt(permissions, 'allow').flatMap((item) => scalarAt(item) ?? [])) {
    const program = overruling.has(rule.text) ? undefined : findOpenProgram(rule.text);
    if (program === undefined) continue;
    yield {
      at: rule,
      severity: program === 'every' ? 'error' : 'warn',
      message:
        program === 'every'
          ? 'This rule lets the agent run every shell command without asking.'
          : `This wildcard on ${program} lets the agent run any code without asking.`,
      suggestion: 'Allow the commands that the project needs by name, as in `Bash(npm run test:*)`.',
      identity: ['allow', rule.text],
    };
  }
}

/** `table` is the file's root, or the Codex profile that `profile` names. */
function* checkSwitches(table: DocumentNode | undefined, client: AgentClient, profile?: string): Generator<Hit> {
  for (const [owner, path, value, ownLevel, effect] of SWITCHES) {
    const node = scalarAt(table, ...path);
    if (owner !== client || node?.text !== value) continue;
    const name = path.at(-1) ?? '';
    const level = profile === undefined ? ownLevel : CODEX_IGNORES;
    const message = `Setting ${name} to ${value} ${effect}`;
    yield {
      at: node,
      ...(typeof level === 'string'
        ? { severity: level, message: `${message}.` }
        : { severity: 'info', message: `${message}, where a client obeys it. ${level.ignored}` }),
      identity: [profile ?? '', name],
    };
  }
}

function* checkTrustedTools({ node, name, label }: Server): Generator<Hit> {
  const wildcards = ['autoApprove', 'alwaysAllow'].flatMap((key) => scalarsAt(node, key));
  const trust = scalarAt(node, 'trust');
  const grants = [...wildcards.filter(({ text }) => text === '*'), ...(trust?.text === 'true' ? [trust] : [])];
  for (const grant of grants) {
    yield {
      at: grant,
      severity: 'warn',
      message: `Every tool of the ${label} runs without asking, those that it adds later too.`,
      suggestion: 'Approve the tools by name.',
      identity: ['server', name],
      subject: { key: `trusted servers in ${grant.source.path}`, label: 'this server is trusted too' },
    };
  }
}

export const broadApproval = defineRule({
  id: 'agent/broad-approval',
  severity: 'error',
  summary: 'Blanket approval of commands or tools',
  why: 'The prompt before a command is what stands between injected text, in an issue or a web page, and code running on the machine of whoever opens the repository.',
  remedy: 'Remove the setting. Anyone who wants it can turn it on in their own user settings.',
  details:
    'Errors: `Bash` or `Bash(*)` under `allow`, and `sandbox_mode = "danger-full-access"`. Warnings: a wildcard on a shell, an interpreter or `sudo` under `allow`, `enableAllProjectMcpServers`, `trust: true`, `approval_policy = "never"`, and `*` in `autoApprove` or `alwaysAllow`. Info, since today’s clients ignore them in a project’s file: `defaultMode: bypassPermissions`, `chat.tools.global.autoApprove`, `chat.tools.autoApprove`, and anything in a Codex profile. A wildcard after a fixed script or module, as in `Bash(python -m pytest:*)`, stays quiet, as does anything under `deny` or `ask`.',
  tags: ['CWE-250'],
  examples: {
    bad: claudeExample({ permissions: { allow: ['Bash(*)'] } }),
    good: claudeExample({ permissions: { allow: ['Bash(npm run test:*)'] } }),
  },
  *check({ files }) {
    for (const { client, root, servers } of files) {
      yield* checkSwitches(root, client);
      for (const profile of client === 'codex' ? entriesAt(root, 'profiles') : []) {
        yield* checkSwitches(profile.value, client, profile.name);
      }
      if (client === 'claude') yield* checkShellRules(nodeAt(root, 'permissions'));
      for (const server of servers) yield* checkTrustedTools(server);
    }
  },
});
