// Inputs just under and just over each limit on YAML, workflows, shell scripts, `github-script` and expressions.

const WORKFLOW = '.github/workflows/probe.yml';
const TITLE = '${{ github.event.issue.title }}';
const YAML_LENGTH = 2_000_000;
const WORKFLOW_LENGTH = 512_000;
const WORKFLOW_NODES = 50_000;
const EXPRESSIONS = 9_990;
const SHELL_LENGTH = 250_000;
const JAVASCRIPT_LENGTH = 500_000;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const indent = (text, width) => text.replace(/^/gm, ' '.repeat(width));

/** As many pieces as fit in `length` characters, less some room for what stands round them. */
function fill(length, piece, count = Infinity) {
  let text = '';
  for (let index = 0; ; index++) {
    const next = typeof piece === 'string' ? piece : piece(index);
    if (index >= count || text.length + next.length > length - 1000) return text;
    text += next;
  }
}

const job = (steps, name = 'a') => `  ${name}:\n    runs-on: ubuntu-latest\n    steps:\n${steps}`;
const workflow = (jobs, top = '') => ({ [WORKFLOW]: `on: issues\nenv:\n  T: ${TITLE}\n${top}jobs:\n${jobs}` });
const steps = (text) => workflow(job(text));
const runStep = (script, shell = 'bash') =>
  `    - shell: ${shell}\n      run: |\n${indent(`eval "$T"\n${script}`, 7)}\n`;
const run = (script, shell) => steps(runStep(script, shell));
const scriptStep = (script) =>
  `    - uses: actions/github-script@v8\n      with:\n       script: |\n${indent(`let t = context.payload.issue.title;\n${script}\nreturn t;`, 8)}\n`;
const githubScript = (script) => steps(scriptStep(script));
const expression = (text) => steps(`    - run: echo \${{ ${text} }}\n`);
const withTop = (text) => workflow(job('    - run: make\n'), text);

/** As many pieces of `nodes` nodes each as a workflow may hold. */
const fillNodes = (nodes, piece) => fill(WORKFLOW_LENGTH, piece, (WORKFLOW_NODES - 50) / nodes);

/** A lockfile has only the limits of all YAML. */
const lockfile = (text) => ({ 'package.json': '{}', 'pnpm-lock.yaml': `lockfileVersion: '9.0'\n${text}` });

/** Scripts that each run the next. */
const scriptChain = (count, body = '') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`s${index}.sh`, `${body}eval "$1"\nbash s${index + 1}.sh "$1"\n`]),
  );

/** Actions that each call the next, `calls` times. */
const actionChain = (count, calls) => ({
  ...steps(`    - uses: ./a0\n      with: { t: "${TITLE}" }\n`),
  ...Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const call = `  - uses: ./a${index + 1}\n    with: { t: "\${{ inputs.t }}" }\n`;
      const body = index + 1 < count ? call.repeat(calls) : '  - run: echo ${{ inputs.t }}\n    shell: bash\n';
      return [`a${index}/action.yml`, `inputs: { t: {} }\nruns:\n  using: composite\n  steps:\n${body}`];
    }),
  ),
});

/** `limit` is the refusal that must be given, if any. */
function probe(name, files, limit) {
  return { name, files, limit, flags: ['--auditor', name.startsWith('YAML') ? 'lockfile' : 'workflows'] };
}

/** One probe at a limit, and one a little past it. The first may still meet another limit. */
const around = (name, size, files, limit, otherLimit) => [
  probe(`${name}, under the limit`, () => files(size), otherLimit),
  probe(`${name}, over the limit`, () => files(Math.ceil(size * 1.02) + 2), limit),
];

const FANNING_FUNCTIONS = `${times(30, (i) => `function f${i}(a){return f${i + 1}(a)+f${i + 1}([a])}\n`)}t=f0(t);`;

const STEPS = /limit of 300000 steps/;
const FINDINGS = /limit of 10,000 findings/;
const PASSES = /limit of 16 passes/;

/** Text that makes a shell parser search far ahead, as one script of the greatest length. */
const OPENERS = ['$((', '((', '$[', '`', '{a,', 'a[', '@(', '[[ ', 'cat <<a\n', 'a=('];
const COSTLY_OPENERS = ['$(', '"$(', '<(', '${a:-', '${a/'];

export const PROBES = [
  ...around('YAML nesting', 98, (depth) => lockfile(`x: ${'['.repeat(depth)}${']'.repeat(depth)}\n`), /100 levels/),
  ...around(
    'YAML nodes',
    1_190_000,
    (nodes) => lockfile(`x:\n${times(nodes / 2, (i) => ` ${i.toString(36)}: 1\n`)}`),
    /1200000 nodes/,
  ),
  ...around(
    'YAML aliases',
    99_000,
    (nodes) => lockfile(`x: &a [${'a,'.repeat(9)}]\ny: [${'*a,'.repeat(nodes / 10)}]\n`),
    /100000 nodes/,
  ),
  ...around(
    'YAML length',
    YAML_LENGTH,
    (length) => ({ ...lockfile(''), 'pnpm-workspace.yaml': fill(length, (i) => `k${i}: 1\n`) }),
    /2000000 characters/,
  ),
  ...around(
    'a workflow in characters',
    WORKFLOW_LENGTH,
    (length) => withTop(`name: ${fill(length, 'a ')}\n`),
    /512,000 characters/,
  ),
  ...around(
    'a workflow in nodes',
    WORKFLOW_NODES - 50,
    (nodes) => steps('    - run: a\n'.repeat(nodes / 3)),
    /50,000 YAML nodes/,
  ),
  probe('a workflow that repeats one key', () => withTop(`x:\n${fillNodes(2, ' k: 1\n')}`)),
  ...around('uncommon YAML', 298_000, (tokens) => withTop(`x: !t\n${' #\n'.repeat(tokens / 3)}`), /300000 tokens/),
  probe('uncommon YAML that is invalid', () => withTop(`x: !t [${'a,'.repeat(95_000)}\n`)),
  probe('uncommon YAML in one long text', () => withTop(`x: !t "${fill(WORKFLOW_LENGTH, 'a\\n\n ')}"\n`)),
  ...around(
    'aliases of a step',
    EXPRESSIONS,
    (count) => steps(`    - &s { run: "echo ${TITLE}" }\n${'    - *s\n'.repeat(count)}`),
    /10,000 expressions/,
  ),
  ...around(
    'aliases of a script',
    3,
    (count) =>
      steps(
        `    - run: &s |\n${indent(fill(SHELL_LENGTH, 'eval "$T" "$T" "$T" "$T" "$T" "$T" "$T"\n'), 7)}\n${'    - run: *s\n'.repeat(count)}`,
      ),
    /1,000,000 characters/,
    STEPS,
  ),
  probe('a workflow of empty steps', () => workflow(`  a:\n    steps: [${fillNodes(1, '{},')}]\n`), FINDINGS),
  probe('a workflow of unpinned actions', () => steps(fillNodes(3, (i) => `    - uses: a${i}/b@v1\n`)), FINDINGS),
  ...around(
    'a workflow of injections',
    EXPRESSIONS,
    (count) => steps(times(count, (i) => `    - run: a${i} \${{ env.T }}\n`)),
    /10,000 expressions/,
  ),
  probe('a workflow of unknown keys', () => withTop(fillNodes(2, (i) => `key${i}: 1\n`)), FINDINGS),
  probe('a workflow of jobs in a chain', () =>
    workflow(fillNodes(11, (i) => `${job('    - run: a\n', `j${i + 1}`)}    needs: j${i}\n`)),
  ),
  probe(
    'a workflow of exported variables',
    () => steps(fillNodes(3, (i) => `    - run: echo "V${i}=$T" >> $GITHUB_ENV\n`)),
    STEPS,
  ),
  probe('a workflow of variables and steps', () =>
    workflow(`${job(fillNodes(6, '    - run: ./a.sh $A $B\n'))}    env:\n${fillNodes(4, (i) => `      V${i}: a\n`)}`),
  ),
  probe('a workflow with a large matrix', () =>
    workflow(
      `${job('    - run: ${{ matrix.a }}\n')}    strategy: { matrix: { a: [${fillNodes(1, (i) => `${i},`)}] } }\n`,
    ),
  ),
  ...around(
    'checkout folders',
    256,
    (count) => steps(times(count, (i) => `    - uses: actions/checkout@v5\n      with: { path: p${i} }\n`)),
    /256 folders/,
  ),
  ...around('nested actions', 20, (count) => actionChain(count, 1), /20 nested calls/),
  probe(
    'actions that call each other',
    () => ({ ...actionChain(2, 1), 'a1/action.yml': 'runs: { using: composite, steps: [uses: ./a0] }' }),
    /cycle/,
  ),
  probe('steps of analysis, in calls that fan out', () => actionChain(19, 3), STEPS),
  {
    ...probe(
      'steps of analysis for a repository',
      () => {
        const { [WORKFLOW]: caller, ...actions } = actionChain(19, 3);
        const callers = Array.from({ length: 40 }, (_, index) => [`.github/workflows/${index}.yml`, caller]);
        return { ...actions, ...Object.fromEntries(callers) };
      },
      /3000000 steps for a repository/,
    ),
    seconds: 15,
  },

  ...around('a shell script of commands', SHELL_LENGTH, (length) => run(fill(length, 'a "$T";')), /250000 characters/),
  probe('a shell script of sinks', () => run(fill(SHELL_LENGTH, 'eval $T;')), STEPS),
  probe('a shell script of branches', () => run(fill(SHELL_LENGTH, (i) => `a && v${i}=$T;`)), STEPS),
  probe('a shell script of one pipeline', () => run(`${fill(SHELL_LENGTH, 'a|')}a`)),
  probe('a shell script of downloads', () => run(fill(SHELL_LENGTH, 'curl http://a|sh;')), FINDINGS),
  probe('a shell script of expressions', () => run('a ${{env.T}};'.repeat(EXPRESSIONS))),
  probe('a command of many arguments', () => run(`git ${fill(SHELL_LENGTH, '-a $T ')}`)),
  probe('a long program for jq', () => run(`echo "$T" | jq '${fill(SHELL_LENGTH, '.a[]|')}.a' >> $GITHUB_ENV`)),
  probe('a long program for sed', () => run(`echo "$T" | sed 's/${fill(SHELL_LENGTH, '\\(a[')}' >> $GITHUB_ENV`)),
  probe('a shell script of one word', () => run(`gh api ${fill(SHELL_LENGTH, 'a')}`)),
  probe('a shell script of one path', () => run(`curl ${fill(SHELL_LENGTH, '/a.')} | sh`)),
  probe('a shell script of blanks', () => run(`npm ${fill(SHELL_LENGTH, ' ')}publish`)),
  probe('a PowerShell script', () => run(fill(SHELL_LENGTH, 'iex "$(a $env:T)";'), 'pwsh'), FINDINGS),
  probe('a workflow of the longest scripts', () => steps(times(2, (i) => runStep(fill(SHELL_LENGTH, `a${i};`))))),
  probe(
    'a workflow of the longest scripts, all sinks',
    () => steps(times(2, (i) => runStep(fill(SHELL_LENGTH, `eval $T${i % 2 ? '' : ' '};`)))),
    STEPS,
  ),
  ...around(
    'shell nesting',
    62,
    (depth) => run(`${'{ '.repeat(depth)}${fill(240_000, 'a;')}${' };'.repeat(depth)}`),
    /64 levels/,
  ),
  ...around(
    'nested substitutions',
    8,
    (depth) => run(`${'a "$('.repeat(depth)}a${')"'.repeat(depth)};${fill(240_000, 'a;')}`),
    /8 substitutions/,
  ),
  ...around(
    'nested functions',
    8,
    (depth) => run(`${times(depth, (i) => `f${i}() { ${`f${i + 1} "$1";`.repeat(9)} }\n`)}f0 "$T"`),
    /8 nested function calls/,
    STEPS,
  ),
  ...[...OPENERS, ...COSTLY_OPENERS].flatMap((opener) => {
    const limit = COSTLY_OPENERS.includes(opener) ? PASSES : undefined;
    return [
      probe(`unclosed ${JSON.stringify(opener)}, throughout`, () => run(fill(SHELL_LENGTH / 2, opener)), limit),
      probe(
        `unclosed ${JSON.stringify(opener)}, before a long script`,
        () => run(`${opener.repeat(60)}${fill(SHELL_LENGTH, 'a;')}`),
        limit,
      ),
    ];
  }),
  probe(
    'a workflow of long unclosed scripts',
    () => steps(times(2, (i) => runStep(`${'$('.repeat(60)}${fill(SHELL_LENGTH, `a${i};`)}`))),
    PASSES,
  ),
  probe(
    'a workflow of short unclosed scripts',
    () => steps(fillNodes(3, (i) => `    - run: eval ${'$('.repeat(20)}${i}\n`)),
    PASSES,
  ),
  probe('unclosed "$(", after as many ")"', () => run(`# ${')'.repeat(80_000)}\n${'$('.repeat(80_000)}`), PASSES),
  ...around(
    'script files that call each other',
    8,
    (count) => ({
      ...run('bash s0.sh "$T"'),
      ...scriptChain(count, fill(20_000, 'a "$1";')),
    }),
    /8 scripts/,
  ),

  ...around(
    'a github-script',
    JAVASCRIPT_LENGTH,
    (length) => githubScript(fill(length, 't=t+t;')),
    /500000 characters/,
    STEPS,
  ),
  probe('a github-script of branches', () => githubScript(fill(JAVASCRIPT_LENGTH, (i) => `if(t){var v${i}=t}`))),
  probe('a github-script of declarations', () =>
    githubScript(`let ${fill(JAVASCRIPT_LENGTH, (i) => `$${i.toString(36)},`)}z;`),
  ),
  probe('a github-script of expressions', () => githubScript('t=${{env.T}};'.repeat(EXPRESSIONS))),
  probe('a github-script of arrays', () => githubScript(fill(JAVASCRIPT_LENGTH, 't=[t,1];')), STEPS),
  ...around(
    'github-script nesting',
    62,
    (depth) => githubScript(`${'while(t){'.repeat(depth)}t=t+t${'}'.repeat(depth)}`),
    /64 levels/,
  ),
  ...around(
    'github-script operations',
    490,
    (count) => githubScript(`t=t${'.a'.repeat(count)}`),
    /500 nested operations/,
  ),
  probe(
    'a short github-script whose calls fan out',
    () => githubScript(FANNING_FUNCTIONS),
    /takes more than the limit of \d+ steps/,
  ),
  probe(
    'github-script steps, in calls that fan out',
    () => githubScript(`${FANNING_FUNCTIONS}//${fill(490_000, 'a')}`),
    STEPS,
  ),

  ...around('expression nesting', 48, (depth) => expression(`${'('.repeat(depth)}env.T${')'.repeat(depth)}`)),
  ...around('an expression', 21_000, (length) => expression(`${fill(length, 'env.T||')}env.T`)),
  probe(
    'an expression as long as a file',
    () => expression(`${fill(WORKFLOW_LENGTH, 'env.T||')}env.T`),
    /250000 characters/,
  ),
  probe('a workflow of the longest expressions', () =>
    steps(fill(WORKFLOW_LENGTH, (i) => `    - run: echo \${{ ${fill(21_000, (k) => `env.T&&'${k}'||`)}${i} }}\n`)),
  ),
  probe('a workflow of invalid expressions', () => steps(`    - name: a${times(EXPRESSIONS, (i) => `\${{(${i}}}`)}\n`)),
  probe('a workflow of unclosed expressions', () =>
    steps(`    - name: a${`\${{'${'a'.repeat(45)}`.repeat(EXPRESSIONS)}\n`),
  ),
];
