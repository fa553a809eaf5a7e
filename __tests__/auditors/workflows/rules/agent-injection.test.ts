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
