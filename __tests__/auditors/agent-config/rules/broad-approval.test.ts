import { broadApproval } from '../../../../src/auditors/agent-config/rules/broad-approval.js';
import { testRule } from '../../../support/rule-tester.js';
import { claude, codex, json, server } from '../files.js';

const allowing = (rule, lists = {}) => claude({ permissions: { allow: [rule], ...lists } });
const editor = (settings) => ({ '.vscode/settings.json': json(settings) });
const warn = { severity: 'warn' };
const ignored = { severity: 'info', message: 'ignores' };

testRule(broadApproval, [
  ...['Bash', 'Bash(*)', 'Bash(:*)', 'PowerShell(*)'].map((rule) => [
    `reports ${rule}`,
    allowing(`⟦${rule}⟧`),
    { message: 'every shell command' },
  ]),
  ...[
    'bash:*',
    'sh -c *',
    'python3:*',
    'python*',
    '.venv/bin/python:*',
    "node -e ' *",
    'pwsh.exe:*',
    'sudo:*',
    'sudo bash *',
  ].map((pattern) => [`reports ${pattern}`, allowing(`⟦Bash(${pattern})⟧`), { ...warn, message: 'any code' }]),
  ...[
    'npm run test:*',
    'python -m pytest:*',
    'node tools/*',
    'node --version',
    'node',
    'shellcheck:*',
    'sudo systemctl status:*',
  ].map((pattern) => [`accepts ${pattern}`, allowing(`Bash(${pattern})`)]),
  ['accepts another tool', allowing('Read(*)')],
  ['accepts wildcards under deny and ask', claude({ permissions: { deny: ['Bash(sudo:*)'], ask: ['Bash'] } })],
  ['accepts a rule that deny overrules', allowing('Bash(sudo:*)', { deny: ['Bash(sudo:*)'] })],
  [
    'notes bypassPermissions',
    claude({ permissions: { defaultMode: '⟦bypassPermissions⟧' } }, 'app/.claude/settings.local.json'),
    ignored,
  ],
  ['accepts other modes', claude({ permissions: { defaultMode: 'acceptEdits' }, enableAllProjectMcpServers: false })],
  ['warns of all project servers', claude({ enableAllProjectMcpServers: '⟦true⟧' }), warn],
  ['reports no sandbox', codex('sandbox_mode = ⟦"danger-full-access"⟧')],
  ['notes a profile', codex('profile = "a"', '[profiles.a]', 'sandbox_mode = ⟦"danger-full-access"⟧'), ignored],
  ['warns of never asking', codex('approval_policy = ⟦"never"⟧', 'sandbox_mode = "workspace-write"'), warn],
  [
    'notes the editor’s switches',
    editor({ 'chat.tools.global.autoApprove': '⟦true⟧', 'chat.tools.autoApprove': '⟦true⟧' }),
    ignored,
  ],
  [
    'accepts the editor’s narrow grants',
    editor({ 'chat.tools.autoApprove': false, 'chat.tools.terminal.autoApprove': { ls: true } }),
  ],
  ['warns of a trusted server', server({ command: 'node', trust: '⟦true⟧' }, '.gemini/settings.json'), warn],
  ['warns of a wildcard over tools', server({ command: 'node', alwaysAllow: ['search', '⟦*⟧'] }), warn],
  ['accepts named tools', server({ command: 'node', autoApprove: ['search'], trust: false })],
]);
