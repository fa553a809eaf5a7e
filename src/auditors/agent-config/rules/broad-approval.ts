import type { Hit } from '../../../core/rule.js';
import type { Severity } from '../../../core/severity.js';
import { type DataNode, hasText, textsOf } from '../../../syntax/data/node.js';
import { claudeExample } from '../examples.js';
import type { Client } from '../file-kinds.js';
import { defineRule } from '../model.js';
import type { Server } from '../settings/types.js';
import { named } from '../wording.js';

type Switch = readonly [client: Client, path: readonly string[], value: string, severity: Severity, effect: string];

const ALL_TOOLS = 'lets the agent use every tool without asking';

const SWITCHES: readonly Switch[] = [
  ['claude', ['permissions', 'defaultMode'], 'bypassPermissions', 'error', ALL_TOOLS],
  ['claude', ['enableAllProjectMcpServers'], 'true', 'warn', 'starts any server that a later change adds to .mcp.json'],
  ['codex', ['sandbox_mode'], 'danger-full-access', 'error', "runs the agent's commands with no sandbox"],
  ['codex', ['approval_policy'], 'never', 'warn', 'keeps the agent from ever asking before a command'],
  ['editor', ['chat.tools.global.autoApprove'], 'true', 'error', ALL_TOOLS],
  ['editor', ['chat.tools.autoApprove'], 'true', 'error', ALL_TOOLS],
];

const SHELL_RULE = /^(?:Bash|PowerShell)(?:\((?<pattern>[^]*)\))?$/;
const RUNS_ANYTHING =
  /^(?:(?:ba|z|da|k|fi)?sh|pwsh|powershell|cmd|eval|sudo|python[\d.]{0,5}|py|node|deno|ruby|perl|php|osascript)$/;
/** Options after which the wildcard still stands for the code to run. */
const LEAVES_CODE_OPEN = /^(?:-[a-z]?[cer]|-[mp]?|--eval|-command|-noprofile|\/{1,2}c|eval|["']|)$/i;

/** What a permission rule lets through, if that amounts to any code: `every` command, or a program's name. */
function openProgramOf(rule: string): string | undefined {
  const match = SHELL_RULE.exec(rule.trim());
  if (!match) return undefined;
  const pattern = match.groups?.pattern?.trim() ?? '*';
  if (!pattern.endsWith('*')) return undefined;
  const words = pattern
    .replace(/[:*]{1,3}$/, '')
    .trim()
    .split(/\s+/);
  const [path = '', ...options] = words[0] === 'sudo' && words.length > 1 ? words.slice(1) : words;
  if (path === '') return 'every';
  const program = (path.split(/[/\\]/).at(-1) ?? '').replace(/\.exe"?$/, '');
  return RUNS_ANYTHING.test(program) && options.every((option) => LEAVES_CODE_OPEN.test(option)) ? program : undefined;
}

function* openShellRules(permissions: DataNode): Generator<Hit> {
  // `deny` and `ask` are consulted before `allow`.
  const overruling = new Set(['deny', 'ask'].flatMap((list) => textsOf(permissions.get(list))));
  if (overruling.has('Bash') || overruling.has('Bash(*)')) return;
  for (const rule of permissions.get('allow').items().filter(hasText)) {
    const program = overruling.has(rule.text) ? undefined : openProgramOf(rule.text);
    if (program === undefined) continue;
    yield {
      at: rule.span,
      message:
        program === 'every'
          ? 'This rule lets the agent run every shell command without asking.'
          : `This wildcard on ${program} lets the agent run any code without asking.`,
      suggestion: 'Allow the commands that the project needs by name, as in `Bash(npm run test:*)`.',
      identity: ['allow', rule.text],
    };
  }
}

function* switchesIn(table: DataNode, client: Client, dormantProfile?: string): Generator<Hit> {
  for (const [owner, path, value, severity, effect] of SWITCHES) {
    const node = path.reduce((parent, key) => parent.get(key), table);
    if (owner !== client || node.text !== value) continue;
    const where = dormantProfile === undefined ? '' : `, for whoever selects the ${named('profile', dormantProfile)}`;
    yield {
      at: node.span,
      severity: dormantProfile === undefined ? severity : 'warn',
      message: `Setting ${node.name} to ${value} ${effect}${where}.`,
      identity: [table.name, node.name],
    };
  }
}

function* trustedTools({ node, name, label }: Server): Generator<Hit> {
  const wildcards = ['autoApprove', 'alwaysAllow'].flatMap((key) => [node.get(key), ...node.get(key).items()]);
  const grants = [
    ...wildcards.filter(({ text }) => text === '*'),
    ...[node.get('trust')].filter(({ text }) => text === 'true'),
  ];
  for (const grant of grants) {
    yield {
      at: grant.span,
      severity: 'warn',
      message: `Every tool of the ${label} runs without asking, those that it adds later too.`,
      suggestion: 'Approve the tools by name.',
      identity: ['server', name],
    };
  }
}

export const broadApproval = defineRule({
  id: 'agent/broad-approval',
  severity: 'error',
  summary: 'Agent settings approve commands or tools wholesale',
  why: 'The prompt before a command is what stands between injected text, in an issue or a web page, and code running on the machine of whoever opens the repository.',
  remedy: 'Remove the setting. Anyone who wants it can turn it on in their own user settings.',
  details:
    'Errors: `defaultMode: bypassPermissions`; `Bash`, `Bash(*)` or a wildcard on a shell, an interpreter or `sudo` under `allow`; `sandbox_mode = "danger-full-access"`; and `chat.tools.global.autoApprove` or `chat.tools.autoApprove`. Warnings: `enableAllProjectMcpServers`, `trust: true`, `approval_policy = "never"`, `*` in `autoApprove` or `alwaysAllow`, and a Codex profile that the file does not select. A wildcard after a fixed script or module, as in `Bash(python -m pytest:*)`, stays quiet, as does anything under `deny` or `ask`.',
  tags: ['CWE-250'],
  examples: {
    bad: claudeExample({ permissions: { allow: ['Bash(*)'] } }),
    good: claudeExample({ permissions: { allow: ['Bash(npm run test:*)'] } }),
  },
  *check({ files }) {
    for (const { client, root, servers } of files) {
      yield* switchesIn(root, client);
      for (const profile of client === 'codex' ? root.get('profiles').members() : []) {
        yield* switchesIn(profile, client, profile.name === root.get('profile').text ? undefined : profile.name);
      }
      if (client === 'claude') yield* openShellRules(root.get('permissions'));
      for (const server of servers) yield* trustedTools(server);
    }
  },
});
