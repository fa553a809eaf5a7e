import { testRule } from '../../../support/rule-tester.js';
import { INFO, job, ruleNamed, run, steps, uses, WARN } from '../support.js';

const CLAUDE = 'anthropics/claude-code-action@v1';
const OPEN = ["allowed_non_write_users: '*'", 'github_token: ${{ github.token }}'];
const PASTED = 'prompt: Read ${{ github.event.issue.body }}';
const GEMINI = 'google-github-actions/run-gemini-cli@v0';
const agent = (action, ...inputs) => steps('issues', uses(`⟦${action}⟧`, ...inputs));

testRule(ruleNamed('agent-injection'), [
  ['reports a shell for everyone', agent(CLAUDE, ...OPEN, 'claude_args: --allowedTools "Read,Bash(*)"')],
  ['reports every bot', agent(CLAUDE, "allowed_bots: '*'", 'claude_args: --dangerously-skip-permissions')],
  [
    'warns of narrow tools',
    agent(CLAUDE, ...OPEN, 'claude_args: --allowedTools "Bash(gh issue:*)" --disallowedTools Bash'),
    WARN,
  ],
  [
    'notes narrow tools with a read-only token',
    job('issues', 'permissions: read-all', 'steps:', uses(`⟦${CLAUDE}⟧`, ...OPEN)),
    INFO,
  ],
  ['notes pasted text behind the gate', agent(CLAUDE, PASTED, 'claude_args: --allowedTools Bash'), INFO],
  ['needs a token to open the gate', steps('issues', uses(CLAUDE, OPEN[0], 'claude_args: --allowedTools Bash'))],
  [
    'reports Codex without its sandbox',
    agent('openai/codex-action@v1', "allow-users: '*'", 'sandbox: danger-full-access', PASTED),
  ],
  ['reports Gemini, which has no gate', agent(GEMINI, 'prompt: Label the issue')],
  [
    'warns of Gemini with listed tools',
    agent(GEMINI, `settings: '{"tools": {"core": ["run_shell_command(echo)"]}}'`),
    WARN,
  ],
  [
    'sees a variable that the prompt names',
    job(
      'issues',
      'env: { TEXT: "${{ github.event.issue.body }}" }',
      'steps:',
      uses(`⟦${GEMINI}⟧`, 'prompt: Sum up $TEXT'),
    ),
    { message: 'env.TEXT' },
  ],
  [
    'reports a command',
    steps(
      'issues',
      run('⟦npx -y @google/gemini-cli@1 --yolo -p "$T"⟧', 'env: { T: "${{ github.event.issue.title }}" }'),
    ),
  ],
  ['reports any launcher', steps('issues', run('⟦pnpm dlx @google/gemini-cli --yolo -p "Triage this issue"⟧'))],
  ['reports the claude command', steps('issues', run('⟦claude -p "Triage this issue" --allowedTools Bash⟧'))],
  ['takes no tool from the prompt', steps('issues', run('⟦claude -p "Use Bash to triage this issue"⟧')), WARN],
  [
    'reports the base action, which has no gate',
    agent('anthropics/claude-code-base-action@beta', 'allowed_tools: Bash'),
  ],
  ['reports it inside the main action', agent('anthropics/claude-code-action/base-action@v1', 'allowed_tools: Bash')],
  ['accepts Gemini with no tools', steps('issues', uses(GEMINI, `settings: '{"tools": {"core": []}}'`))],
  ['accepts a command that starts no agent', steps('issues', run('claude --version'))],
  ['accepts a guard', job('issues', "if: github.event.issue.author_association == 'OWNER'", 'steps:', uses(GEMINI))],
  ['accepts a schedule', steps('schedule', uses(GEMINI))],
  ['accepts a model without tools', steps('issues', uses('actions/ai-inference@v2', PASTED))],
]);

const TEXT = 'T: "${{ github.event.issue.body }}"';
const command = (line, ...variables) => steps('issues', run(line, `env: { ${[TEXT, ...variables].join(', ')} }`));
const allowing = (tools) => agent(CLAUDE, ...OPEN, `claude_args: --allowedTools "Read,${tools}"`);

testRule(ruleNamed('agent-injection'), [
  ...['Bash(python3:*)', 'Bash(node -e *)', 'Bash(npx:*)', 'Bash(npm:*)', 'Bash(uv run:*)'].map((tools) => [
    `takes ${tools} for a shell`,
    allowing(tools),
  ]),
  ['takes no fixed script for a shell', allowing('Bash(python -m pytest:*),Bash(npx eslint:*),Bash(node)'), WARN],
  [
    'takes an interpreter of Gemini for a shell',
    agent(GEMINI, `settings: '{"coreTools": ["run_shell_command(node)"]}'`),
  ],
  ['reports the Qwen Code action', agent('QwenLM/qwen-code-action@v1', PASTED)],
  ['reports the Droid action', agent('Factory-AI/droid-action@v3', ...OPEN)],
  ['notes text behind the gate of the OpenCode action', agent('anomalyco/opencode/github@latest', PASTED), INFO],
  ...[
    'claude -p "$T" --allowedTools Read "Bash(python3 *)"',
    'copilot --allow-all-tools --deny-tool "shell(git push)" -p "Fix $T"',
    'npx @github/copilot -p "$T" --allow-tool="write, shell(python:*)"',
    'agent -p --force "$T"',
    'qwen --allowed-tools run_shell_command -p "$T"',
    'goose run --with-builtin developer -t "$T"',
    'amp --dangerously-allow-all -x "$T"',
    'droid exec --auto high "$T"',
    'cline -y "$T"',
    'kiro-cli chat --no-interactive --trust-all-tools "$T"',
  ].map((line) => [`reports ${line}`, command(`⟦${line}⟧`)]),
  ['reads a grant in a variable', command('⟦copilot -p "$T"⟧', 'COPILOT_ALLOW_ALL: true')],
  [
    'reads a prompt in a file',
    command('echo "$T" > task.md\n⟦droid exec --auto medium -f task.md⟧'),
    { message: 'issue.body' },
  ],
  ...['opencode run "$T"', 'goose run -t "$T"', 'amp -x "$T"', 'cline "$T"'].map((line) => [
    `warns of the default shell of ${line}`,
    command(`⟦${line}⟧`),
    { ...WARN, message: 'unless its settings' },
  ]),
  ...[
    ['copilot --allow-all-tools --deny-tool shell -p "$T"'],
    ['copilot --yolo --available-tools view -p "$T"'],
    ['copilot --allow-tool "shell(git:*)" -p "$T"'],
    ['cursor-agent -p "$T"'],
    ['uvx --from aider-chat==0.86.1 aider --yes-always -m "$T"'],
    ['droid exec --auto low "$T"'],
    ['goose run --no-profile -t "$T"'],
    ['opencode run "Sort $T"', `OPENCODE_PERMISSION: '{"bash": "deny"}'`],
    ['cline -y "Sort $T"', `CLINE_COMMAND_PERMISSIONS: '{"allow": ["gh *"]}'`],
  ].map(([line, ...variables]) => [
    `finds no shell in ${line}`,
    command(`⟦${line}⟧`, ...variables),
    { ...WARN, message: 'has tools' },
  ]),
  [
    'says when a merge must come first',
    job('pull_request_target', 'if: github.event.pull_request.merged', 'steps:', run('⟦copilot -p "Review the diff"⟧')),
    { ...WARN, message: 'is merged' },
  ],
  ['accepts Goose with no tools', command('goose run -t "$T"', 'GOOSE_MODE: chat')],
  ['accepts other programs of the same names', command('copilot svc deploy -n "$T"\ngoose up "$T"\nagent start "$T"')],
]);

const FORM = { '.github/ISSUE_TEMPLATE/bug.yml': 'name: Bug\nlabels: [Needs triage]\n' };
const LABELED = '{ issues: { types: [labeled] } }';
const NAMES = 'github.event.issue.labels.*.name';
const gated = (on, condition, templates = FORM) => ({
  ...job(on, `if: ${condition}`, 'steps:', uses(`⟦${GEMINI}⟧`, PASTED)),
  ...templates,
});

testRule(ruleNamed('agent-injection'), [
  ['sees through the label of a form', gated('issues', `contains(${NAMES}, 'needs triage')`)],
  ['sees through a part of it in joined names', gated('issues', `contains(join(${NAMES}), 'triage')`)],
  ['sees through it in JSON', gated('issues', "contains(toJSON(github.event.issue.labels), 'triage')")],
  ['sees through the event that a form causes', gated(LABELED, "github.event.action == 'labeled'")],
  ['sees through the name in that event', gated(LABELED, "github.event.label.name == 'needs triage'")],
  ['sees through the start of that name', gated(LABELED, "startsWith(github.event.label.name, 'needs')")],
  [
    'sees through the label of a Markdown template',
    gated('issues', `contains(${NAMES}, 'b')`, { '.github/ISSUE_TEMPLATE/a.md': '---\nlabels: a, b\n---\n: [\n' }),
  ],
  ['keeps a label that is only a part of the form’s', gated('issues', `contains(${NAMES}, 'triage')`), INFO],
  ['keeps the event of another label', gated(LABELED, "github.event.label.name == 'approved'"), INFO],
  ['keeps the event when no form has labels', gated(LABELED, 'true', {}), INFO],
  [
    'keeps the label of a discussion form for issues',
    gated('[issues]', `contains(${NAMES}, 'a')`, { '.github/DISCUSSION_TEMPLATE/a.yml': 'labels: [a]\n' }),
    INFO,
  ],
]);
