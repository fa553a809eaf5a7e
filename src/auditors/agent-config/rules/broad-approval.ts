import { groupWhenMany, type Hit } from '../../../core/rule.js';
import { findOpenInterpreter, splitCommandPrefix } from '../../../knowledge/commands.js';
import { type LocatedText, scalarAt, scalarsAt } from '../../../syntax/document.js';
import { claudeExample } from '../clients.js';
import { defineRule } from '../model.js';
import type { Server, SettingsFile } from '../settings.js';

/** Claude Code's pattern needs a star to match more than itself. Cursor's and Gemini's is the start of a command. */
const SHELL_RULE =
  /^(?:(?<exact>Bash|PowerShell)|Shell|ShellTool|run_shell_command|execute_bash|shell)(?:\((?<pattern>[^]*)\))?$/;

/** What a permission rule lets through, if that amounts to any code: `every` command, or a program's name. */
function findOpenProgram(rule: string): string | undefined {
  const match = SHELL_RULE.exec(rule.trim());
  if (!match) return undefined;
  const pattern = match.groups?.pattern?.trim() ?? '*';
  return pattern.endsWith('*') || !match.groups?.exact ? findOpenInterpreter(splitCommandPrefix(pattern)) : undefined;
}

function* checkShellRules({ format, allowedTools, allowedCommands }: SettingsFile): Generator<Hit> {
  const grants: (readonly [LocatedText, string | undefined])[] = [
    ...allowedTools.map((rule) => [rule, findOpenProgram(rule.text)] as const),
    ...allowedCommands
      .filter(({ text }) => text !== '')
      .map((rule) => [rule, findOpenInterpreter(splitCommandPrefix(rule.text))] as const),
  ];
  // A skill's grant ends with the turn that uses it.
  const [worst, lesser, when] =
    format.kind === 'task'
      ? (['warn', 'info', ' while this file is in use'] as const)
      : (['error', 'warn', ''] as const);
  for (const [rule, program] of grants) {
    if (program === undefined) continue;
    yield {
      at: rule,
      severity: program === 'every' ? worst : lesser,
      message:
        program === 'every'
          ? `This rule lets the agent run every shell command without asking${when}.`
          : `This wildcard on ${program} lets the agent run any code without asking${when}.`,
      suggestion: 'Allow the commands that the project needs by name, as in `Bash(npm run test:*)`.',
      identity: ['allow', rule.text],
    };
  }
}

function* checkSwitches({ switches }: SettingsFile): Generator<Hit> {
  for (const {
    switch: { value, level, effect },
    at,
    names,
  } of switches) {
    const message = `Setting ${names.last} to ${value} ${effect}`;
    yield {
      at,
      ...(typeof level === 'string'
        ? { severity: level, message: `${message}.` }
        : { severity: 'info', message: `${message}, where a client obeys it. ${level.ignored}` }),
      identity: [names.wildcard ?? '', names.last],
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
    'Errors: `Bash`, `Bash(*)` or another client’s form of it in a list of allowed tools, and `sandbox_mode = "danger-full-access"`. Warnings: a wildcard on a shell, an interpreter or `sudo` under `allow`, `enableAllProjectMcpServers`, `trust: true`, `approval_policy = "never"`, `*` in `autoApprove` or `alwaysAllow`, a subagent’s `bypassPermissions`, and OpenCode’s `allow` for every command. The `allowed-tools` of a skill or a command lasts for one turn, so it is one level lower. Info, since today’s clients ignore them in a project’s file: `defaultMode: bypassPermissions`, `chat.tools.global.autoApprove`, `chat.tools.autoApprove`, and anything in a Codex profile. A wildcard after a fixed script or module, as in `Bash(python -m pytest:*)`, stays quiet, as does anything under `deny` or `ask`.',
  tags: ['CWE-250'],
  examples: {
    bad: claudeExample({ permissions: { allow: ['Bash(*)'] } }),
    good: claudeExample({ permissions: { allow: ['Bash(npm run test:*)'] } }),
  },
  *check({ files }) {
    for (const file of files) {
      yield* checkSwitches(file);
      if (file.format.kind !== 'task') yield* checkShellRules(file);
      for (const server of file.servers) yield* checkTrustedTools(server);
    }
    const inSkills = files.filter(({ format }) => format.kind === 'task').flatMap((file) => [...checkShellRules(file)]);
    yield* groupWhenMany(inSkills, ({ severity }) => `allowed-tools ${severity ?? ''}`, 'also granted here');
  },
});
