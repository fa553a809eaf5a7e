import { expect, test } from '@jest/globals';
import { findingsOf, testRule } from '../../../support/rule-tester.js';
import { COMMIT, indent, job, ruleNamed, run, steps, uses, workflow } from '../support.js';

const PUBLISH = run('cargo publish');
const pipeline = (...build) =>
  workflow(
    'on: release',
    'jobs:',
    '  build:',
    '    steps:',
    indent(build.join('\n'), 4),
    '  ship:',
    '    needs: build',
    '    steps:',
    indent(`${uses('actions/download-artifact@v5')}\n${PUBLISH}`, 4),
  );

testRule(ruleNamed('cache-poisoning'), [
  [
    'reports a cache that is on by default',
    steps('release', uses('⟦actions/setup-go@v6⟧'), uses('goreleaser/goreleaser-action@v6')),
  ],
  ['accepts a version from before the default', steps('release', uses('actions/setup-go@v3'), PUBLISH)],
  ['reports that version when asked to cache', steps('release', uses('⟦actions/setup-go@v3⟧', 'cache: true'), PUBLISH)],
  ['accepts a version with no cache', steps('release', uses('actions/setup-node@v1', 'cache: npm'), PUBLISH)],
  ['gives save-if no credit', steps('push', uses('⟦Swatinem/rust-cache@v2⟧', 'save-if: false'), PUBLISH)],
  ['reports a job that feeds the release', pipeline(uses('⟦actions/cache@v5⟧'), uses('actions/upload-artifact@v5'))],
  ['accepts a job that only comes before it', pipeline(uses('actions/cache@v5'))],
  ['accepts a rehearsal', steps('push', uses('actions/cache@v5'), run('npm publish --dry-run'))],
  ['accepts cache-mode none', job('release', 'cache-mode: none', 'steps:', uses('actions/cache@v5'), PUBLISH)],
  [
    'accepts a cache that is off when it publishes',
    steps(
      'push',
      uses('astral-sh/setup-uv@v7', "enable-cache: ${{ github.ref_type != 'tag' }}"),
      run('uv publish', "if: startsWith(github.ref, 'refs/tags/v')"),
    ),
  ],
  ['reports a writable cache under a privileged trigger', job('issues', 'cache-mode: ⟦write⟧')],
  ['accepts it under another', job('push', 'cache-mode: write')],
]);

const CHECKOUT = uses('actions/checkout@v4');

testRule(ruleNamed('token-in-artifact'), [
  [
    'reports an old upload',
    steps('push', CHECKOUT, uses('⟦actions/upload-artifact@v4.3.0⟧', 'path: ${{ github.workspace }}/**')),
  ],
  ['accepts a new one', steps('push', CHECKOUT, uses('actions/upload-artifact@v4', 'path: .'))],
  ['accepts a new checkout', steps('push', uses('actions/checkout@v6'), uses('actions/upload-artifact@v3', 'path: .'))],
  ['accepts an exclusion', steps('push', CHECKOUT, uses('actions/upload-artifact@v3', 'path: |', '  .', '  !.git/**'))],
]);

testRule(ruleNamed('persisted-credentials'), [
  ['notes a file once', steps('push', uses('⟦actions/checkout@v4⟧'), CHECKOUT)],
  ['accepts a job that pushes', steps('push', CHECKOUT, run('git -C a push'))],
]);

const script = (text, ...keys) => steps('push', run(text, ...keys));

testRule(ruleNamed('remote-script'), [
  ['reports a pipe', script('⟦wget -qO- https://example.com/a⟧ | sudo -E bash -s -- -y')],
  ['reports substitutions', script('bash <(⟦curl https://example.com/a⟧)\nsh -c "$(⟦curl https://example.org/a⟧)"')],
  ['reports PowerShell', script('⟦irm https://example.com/a⟧ | iex', 'shell: pwsh')],
  ['names only the host', script('⟦curl https://example.com/a?key=b⟧ | sh'), { message: 'from example.com is' }],
  [
    'accepts data and commits',
    script(
      `curl https://example.com/a | python3 -m json.tool\ncurl https://example.com/a | tar x\ncurl https://example.com/${COMMIT}/a | sh`,
    ),
  ],
]);

testRule(ruleNamed('insecure-url'), [
  ['reports a file that is then run', script('⟦curl -fsSLo t http://example.com/a⟧\nchmod +x t')],
  ['reports a package that is then installed', script('⟦wget http://example.com/a.deb⟧\nsudo dpkg -i a.deb')],
  ['accepts data and loopback', script('curl -O http://example.com/a.json\ncurl http://127.0.0.1:80/a | sh')],
  [
    'reports a hook',
    { '.pre-commit-config.yaml': 'repos:\n- repo: ⟦git://example.com/a⟧\n- repo: https://example.com/b\n' },
  ],
]);

testRule(ruleNamed('unpinned-tool'), [
  [
    'reports installers',
    script('⟦npm i -g @a/b⟧\n⟦python -m pip install -U a b==1⟧\n⟦go install example.com/a@latest⟧\n⟦cargo install a⟧'),
  ],
  [
    'reports launchers',
    script(
      '⟦pnpx a⟧\n⟦npm exec -- b@latest⟧\n⟦uvx --from c run -c x⟧\n⟦pnpm --package=d dlx run⟧\n⟦uv tool install e⟧',
    ),
  ],
  [
    'accepts pinned launchers',
    script('uvx --from a==1 run\nuvx -c pins b\npnpm dlx --package=c@1 run\nnpx --offline d@latest'),
  ],
  ['reports latest', steps('push', uses('a/setup-b@v1', 'b-version: ⟦latest⟧'))],
  [
    'accepts lockfiles and versions',
    script('npm install\nnpm i @a/b@1.0.0\npip install -r a.in -e .\ngem install a -v 1\nnpx eslint\ngo install ./a'),
  ],
]);

test('a launcher is fingerprinted by the word that follows it', async () => {
  const fingerprint = async (line) => (await findingsOf(ruleNamed('unpinned-tool'), script(line)))[0].fingerprint;
  expect(await fingerprint('pnpm dlx --package=a run')).toBe(await fingerprint('npm i -g run'));
  expect(await fingerprint('pnpm dlx --package a --package b run')).toBe(await fingerprint('npm i -g a'));
});

const TOKEN = 'env: { NODE_AUTH_TOKEN: "${{ secrets.A }}" }';

testRule(ruleNamed('trusted-publishing'), [
  ['reports a token in an option', script('⟦cargo publish --token ${{ secrets.A }}⟧')],
  ['reports a stored token', script('⟦pnpm -r publish⟧', TOKEN)],
  ['reports an action', steps('push', uses('⟦pypa/gh-action-pypi-publish@release/v1⟧', 'password: ${{ secrets.A }}'))],
  [
    'accepts a private registry',
    steps(
      'push',
      uses('actions/setup-node@v6', 'registry-url: https://registry.example.com'),
      run('npm publish', TOKEN),
    ),
  ],
]);
