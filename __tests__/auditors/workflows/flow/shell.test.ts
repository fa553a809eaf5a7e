import { describe, expect, jest, test } from '@jest/globals';
import { Budget } from '../../../../src/auditors/workflows/flow/budget.js';
import { scanInMemory, testRule } from '../../../support/rule-tester.js';
import { composite, INFO, job, PATH, ruleNamed, run, steps, uses, WARN } from '../support.js';

const GIVEN = 'env: { T: "${{ github.event.issue.title }}", B: "${{ github.event.issue.body }}" }';
const given = (script) => steps('issues', run(script, GIVEN));
const calling = (command, script, others = {}) => ({ ...given(command), 'ci/a.sh': `${script}\n`, ...others });

const PASTED = '${{ steps.s.outputs.x }}';
const pasting = (on, script, paste) => steps(on, run(script, 'id: s', GIVEN), run(`echo ${paste}`));
const unsafeOutput = (script, on = 'issues') => pasting(on, script, `⟦${PASTED}⟧`);
const safeOutput = (script, on = 'issues') => pasting(on, script, PASTED);
const output = (value) => `echo "x=${value}" >> "$GITHUB_OUTPUT"`;
const FETCH = 'git fetch origin pull/${{ github.event.number }}/head:pr';

const scan = async (files, base) =>
  (await scanInMemory(files, { auditors: ['workflows'], base })).findings.filter(({ ruleId }) =>
    /injection|skipped/.test(ruleId),
  );

describe('a script file', () => {
  testRule(ruleNamed('script-injection'), [
    ['gets arguments', calling('./ci/a.sh safe "$T"', 'eval "$1"\n⟦eval "$2"⟧')],
    ['gets the environment', calling('bash -e ci/a.sh', '⟦eval "$T"⟧')],
    ['gets variables set for it', calling('X=$T env Y="$B" ci/a.sh', '⟦eval "$X"⟧\n⟦eval "$Y"⟧')],
    ['gets standard input', calling('echo "$T" | sh ci/a.sh', 'read -r line\n⟦eval "$line"⟧')],
    ['shifts its arguments', calling('ci/a.sh "$T" safe', 'shift\neval "$1"')],
    [
      'tells long options apart',
      calling(
        'ci/a.sh --count 1 --title "$T"',
        'while [ $# -gt 0 ]; do case $1 in --title) a=$2;; --count) n=$2;; esac; shift 2; done\n⟦eval "$a"⟧\neval "$n"',
      ),
    ],
    [
      'tells short options apart',
      calling(
        'ci/a.sh -t "$T" -n 1',
        'while getopts t:n: o; do case $o in t) a=$OPTARG;; n) n=$OPTARG;; esac; done\n⟦eval "$a"⟧\neval "$n"',
      ),
    ],
    [
      'calls the script beside it',
      calling('ci/a.sh safe "$T"', 'here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)\n"$here/b" "$@"', {
        'ci/b': '#!/usr/bin/env bash\neval "$1"\n⟦eval "$2"⟧\n',
      }),
    ],
    ['lends its functions when sourced', calling('. ci/a.sh\nact "$T"', 'act() { ⟦eval "$1"⟧; }')],
    ['keeps its variables when run', calling('ci/a.sh\neval "$X"', 'X=$T')],
    ['may call itself', calling('ci/a.sh', 'ci/a.sh\n⟦eval "$T"⟧')],
    ['is not read as shell if it is in another language', { ...given('ci/b'), 'ci/b': '#!/usr/bin/perl\neval "$T"' }],
    ['sets outputs', { ...unsafeOutput('ci/a.sh'), 'ci/a.sh': output('$T') }],
    ['prints what it was given', { ...unsafeOutput(output('$(ci/a.sh)')), 'ci/a.sh': 'echo "$T"' }],
    ['prints something else', { ...safeOutput(output('$(ci/a.sh "$T")')), 'ci/a.sh': 'echo fixed' }],
    [
      'reads the event by itself',
      { ...steps('issues', run('ci/a.sh')), 'ci/a.sh': '⟦eval "$(jq -r .issue.title "$GITHUB_EVENT_PATH")"⟧' },
    ],
    [
      'is found from the folder of an action',
      {
        ...steps('issues', `${uses('./tools/act')}\n  ${GIVEN}`),
        ...composite('tools/act', 'name: a', run('"$GITHUB_ACTION_PATH/../a.sh"', 'shell: bash')),
        'tools/a.sh': '⟦eval "$T"⟧',
      },
    ],
    [
      'is found in a checkout of this repository only',
      {
        ...steps(
          'issues',
          uses('actions/checkout@v7', 'path: own'),
          uses('actions/checkout@v7', 'path: other', 'repository: acme/other'),
          run('own/a.sh; other/b.sh', GIVEN),
        ),
        'a.sh': '⟦eval "$T"⟧',
        'b.sh': 'eval "$T"',
      },
    ],
    [
      'may check who is asking',
      calling('ci/a.sh', 'gh api "repos/a/b/collaborators/$GITHUB_ACTOR" || exit 1\n⟦eval "$T"⟧'),
      INFO,
    ],
  ]);

  test('has its finding in itself, with the path from the workflow', async () => {
    const [finding] = await scan(calling('ci/a.sh "$T"', 'x=$1\neval "$x"'));
    expect(finding).toMatchObject({ file: 'ci/a.sh', line: 2 });
    expect(finding.message).toContain('github.event.issue.title → env.T → ci/a.sh → $x');
    expect(finding.related.map(({ file }) => file)).toEqual([PATH, PATH, PATH, 'ci/a.sh']);
  });

  test('is new against a base when only it changes, or its job gains a secret', async () => {
    const unsafe = calling('ci/a.sh', 'eval "$T"');
    const withSecret = job('issues', 'env: { K: "${{ secrets.K }}" }', 'steps:', run('ci/a.sh', GIVEN));
    expect(await scan(unsafe, calling('ci/a.sh', 'echo "$T"'))).toHaveLength(1);
    expect(await scan(calling('ci/a.sh', '\neval "$T"'), unsafe)).toEqual([]);
    expect(await scan({ ...unsafe, [PATH]: unsafe[PATH].replace('  a:', '  b:') }, unsafe)).toEqual([]);
    expect(await scan({ ...unsafe, ...withSecret }, unsafe)).toHaveLength(1);
  });

  test('makes only the workflow that runs it run again', async () => {
    const countWork = async (files) => {
      const spend = jest.spyOn(Budget.prototype, 'spend');
      await scan(files);
      const count = spend.mock.calls.length;
      spend.mockRestore();
      return count;
    };
    const caller = calling('ci/a.sh', 'eval "$T"');
    const other = { '.github/workflows/other.yml': given('eval "$T"')[PATH] };
    expect(await countWork({ ...caller, ...other })).toBe((await countWork(caller)) + (await countWork(other)));
  });

  test('leaves the findings of an action that was followed before it was read', async () => {
    const files = {
      ...steps('pull_request', uses('./b', 'x: ${{ github.base_ref }}'), run('ci/a.sh ${{ github.head_ref }}')),
      ...composite('b', 'inputs: { x: {} }', run('echo ${{ github.event.pull_request.title }}')),
      'ci/a.sh': 'eval "$1"',
    };
    expect((await scan(files)).map(({ file }) => file)).toEqual([PATH, 'b/action.yml', 'ci/a.sh']);
  });

  test('is reported as too long only if an outsider can reach it', async () => {
    const script = { 'a.sh': '#'.repeat(250_001) };
    expect(await scan({ ...steps('push', run('./a.sh > "$GITHUB_OUTPUT"')), ...script })).toEqual([]);
    expect(await scan({ ...given('./a.sh'), ...script })).toMatchObject([{ ruleId: 'scan/skipped-file' }]);
  });

  test('is reported when it lies too deep in a chain', async () => {
    const chain = Object.fromEntries(Array.from({ length: 10 }, (_, at) => [`${at}.sh`, `./${at + 1}.sh`]));
    expect(await scan({ ...given('./0.sh'), ...chain })).toMatchObject([{ ruleId: 'scan/skipped-file', file: '7.sh' }]);
  });
});

describe('programs and options', () => {
  testRule(ruleNamed('script-injection'), [
    ...['sed -i "s/a/$T/" f', 'sed -e 1d -e "s/a/$T/" f', 'awk -F , "/$T/" f', 'git rebase --exec "echo $T" main'].map(
      (command) => [`reports ${command}`, given(`⟦${command}⟧`)],
    ),
    ...['tar cf a.tar $T', 'find $T', 'git fetch "$T" main'].map((command) => [
      `warns of ${command}`,
      given(`⟦${command}⟧`),
      WARN,
    ]),
    ['warns of sed after escaping', given(`E=$(echo "$T" | sed 's/[/&]/_/g')\n⟦sed "s/a/$E/" f⟧`), WARN],
    ...[
      "sed 's/a/$T/' f",
      'sed s/a/b/ "$T"',
      'sed --sandbox "s/a/$T/" f',
      'awk -v t="$T" "{ print t }" f',
      'tar cf a.tar -- $T',
      'tar -c -f "$T" src',
      'git fetch origin "$T"',
      'find "$T" -type f',
      'eval set -- "$(getopt -o a -- "$T")"',
      'cmd=(ls "$T"); "${cmd[@]}" > f',
      'cmd=(ls -l); if a; then cmd+=("$T"); fi; "${cmd[@]}" > f',
      'if a; then cmd="ls $T"; else cmd="du $T"; fi; $cmd > f',
      'sed "s/a/$GITHUB_REF/" f',
    ].map((command) => [`accepts ${command}`, given(command)]),
  ]);
});

describe('text from a pull request', () => {
  const on = 'pull_request_target';
  testRule(ruleNamed('script-injection'), [
    ...[
      'git diff --name-only HEAD...pr',
      'git log -1 --format=%s FETCH_HEAD',
      'git log ${{ github.event.pull_request.head.sha }}',
      'git show pr:VERSION',
      "gh pr view 1 --json files -q '.files[].path'",
      "gh api repos/a/b/pulls/1/commits -q '.[].commit.message'",
    ].map((command) => [`follows ${command}`, unsafeOutput(`${FETCH}\n${output(`$(${command})`)}`, on)]),
    ...[
      'git diff --name-only HEAD~1',
      'git log --format=%H pr',
      'git diff --shortstat pr',
      "gh api repos/a/b/pulls/1/files -q '.[].status'",
    ].map((command) => [`accepts ${command}`, safeOutput(`${FETCH}\n${output(`$(${command})`)}`, on)]),
  ]);
});

describe('checks', () => {
  const WORD = "'^[a-z]+$'";
  testRule(ruleNamed('script-injection'), [
    ...[
      `echo "$T" | grep -Eq ${WORD} || exit 1`,
      `if ! grep -qx '[a-z]*' <<< "$T"; then die bad; fi`,
      'if [[ ! $T =~ ^(a|b)$ ]]; then T=a; fi',
      'if [ -n "$T" ] && ! [[ $T =~ ^[0-9]+$ ]]; then T=; fi',
      '[[ -z $T ]] || [[ $T =~ ^[0-9]+$ ]] || exit 1',
      'if test -z "$T"; then :; elif [[ ! $T =~ ^[0-9]+$ ]]; then exit 1; fi',
      'if [[ ! -z $T ]]; then T=a; fi',
    ].map((check) => [`accepts ${check}`, given(`${check}\neval "$T"`)]),
    ...[
      `echo "$T" | grep -Eq ${WORD} || echo bad`,
      `if echo "$T" | grep -Eq ${WORD}; then exit 1; fi`,
      `echo "$T" | grep -Eqv ${WORD} || exit 1`,
      `echo "$T" | grep -Eq '^[a-z]+' || exit 1`,
      'if [[ ! $T =~ ^[a-z]+$ ]]; then echo bad >&2; fi',
      '[[ $T =~ ^a|b$ ]] || exit 1',
      '[ -n "$T" ] || exit 1',
      '[ -z "$T" ] && T=a',
      '[ -z "$T" -o -f a ] || exit 1',
      '[ -z "${T#a}" ] || exit 1',
    ].map((check) => [`reports ${check}`, given(`${check}\n⟦eval "$T"⟧`)]),
    [
      'warns when an unknown caller’s pull requests are left out',
      steps('workflow_call', run('echo ⟦${{ github.head_ref }}⟧', "if: github.event_name != 'pull_request'")),
      WARN,
    ],
    ...[
      'if [ -z "$T" ] | cat; then ⟦eval "$T"⟧; fi',
      'f() { [[ -f a && -n $T ]]; }\nf || ⟦eval "$T"⟧',
      'if [[ -z $T || -f a ]]; then ⟦eval "$T"⟧; fi',
    ].map((script) => [`does not take the text for empty in ${script.split('\n')[0]}`, given(script)]),
    ['trusts text only where it has passed', given('[[ $T =~ ^[a-z]+$ ]] && echo ok\n⟦eval "$T"⟧')],
    ['does not trust many lines for one', given(`echo "$B" | grep -Eq ${WORD} || exit 1\n⟦eval "$B"⟧`)],
    ...[
      String.raw`grep -oP '(?<=\()\d+(?=\))'`,
      String.raw`sed -n 's/.*#\([0-9]*\).*/\1/p'`,
      String.raw`sed -nE 's/^(.*) v([0-9.]+)$/\2/p'`,
    ].map((filter) => [`accepts ${filter}`, safeOutput(output(`$(echo "$B" | ${filter})`))]),
    ...[
      String.raw`grep -oP '(?<=a).+(?=b)'`,
      String.raw`sed 's/.*#\([0-9]*\).*/\1/'`,
      String.raw`sed -n 's/#\([0-9]*\).*/\1/p'`,
      String.raw`sed -nE 's/^(.*) v([0-9.]+)$/\1/p'`,
    ].map((filter) => [`reports ${filter}`, unsafeOutput(output(`$(echo "$B" | ${filter})`))]),
  ]);
});

describe('artifacts', () => {
  const DOWNLOAD = 'gh run download ${{ github.event.workflow_run.id }} -D /tmp/in';
  const after = (...lines) => steps('workflow_run', run(lines.join('\n')));
  const FROM_LIST = ['url=$(gh api ${{ github.event.workflow_run.artifacts_url }} -q .a)', 'curl -Lo a.zip "$url"'];
  testRule(ruleNamed('artifact-poisoning'), [
    ...['cp -r /tmp/in/* .', 'rsync -a /tmp/in/ "$GITHUB_WORKSPACE"'].map((copy) => [
      `follows ${copy}`,
      after(DOWNLOAD, copy, '⟦make⟧'),
    ]),
    ['follows a moved folder', after(DOWNLOAD, 'mv /tmp/in/bin .', 'make', '⟦bin/run⟧')],
    ['follows a moved archive', after(DOWNLOAD, 'mv /tmp/in/a.tgz .', 'tar xf a.tgz', '⟦make⟧')],
    ['accepts data copied beside a script', after(DOWNLOAD, 'cp /tmp/in/a.json ci', 'ci/run')],
    ['reports a sed program from it', after(DOWNLOAD, '⟦sed -f /tmp/in/edits f⟧')],
    ['follows an address from the list', after(...FROM_LIST, 'unzip a.zip', '⟦make⟧')],
    ['accepts an address from elsewhere', after(FROM_LIST[1], 'unzip a.zip', 'make')],
  ]);
});

describe('writes for later steps', () => {
  testRule(ruleNamed('env-injection'), [
    ['are followed in a script file', calling('ci/a.sh', '⟦echo "X=$B" >> "$GITHUB_ENV"⟧')],
    ['can replace an earlier output', given('{ echo ok=no; ⟦echo "x=$B"⟧; } >> "$GITHUB_OUTPUT"'), WARN],
    ['can replace a printed output', given('echo "::set-output name=ok::no"\n⟦echo "$T"⟧'), WARN],
    ['cannot replace a later output', given('{ echo "x=$B"; echo ok=no; } >> "$GITHUB_OUTPUT"')],
    ['cannot replace an output from one line', given('{ echo ok=no; echo "x=$T"; } >> "$GITHUB_OUTPUT"')],
  ]);
});
