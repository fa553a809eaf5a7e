import { testRule } from '../../../support/rule-tester.js';
import { COMMIT, INFO, job, ruleNamed, steps, uses } from '../support.js';

const using = (...references) => steps('push', ...references.map((reference) => uses(reference)));

testRule(ruleNamed('unpinned-action'), [
  [
    'reports tags, branches, short ids and images',
    using('⟦a/b@v1⟧', '⟦a/b/c@main⟧', '⟦a/d@ab12ab1⟧', '⟦docker://a:1⟧'),
  ],
  ['notes GitHub’s own on a release tag', using('⟦actions/cache@v4⟧', '⟦github/codeql-action/init@v3.1.0⟧'), INFO],
  ['reports GitHub’s own on a branch, and a lookalike', using('⟦actions/cache@main⟧', '⟦actions-rs/cargo@v1⟧')],
  [
    'holds GitHub’s own to a configured level',
    using('⟦actions/cache@v4⟧'),
    { config: { rules: { 'workflow/unpinned-action': 'warn' } } },
  ],
  ['reports an action once', using('⟦a/b@v1⟧', 'A/b@v2')],
  [
    'reports the use that an ignore comment leaves',
    using('a/b@v1 # ci-guard:ignore workflow/unpinned-action -- ours', '⟦a/b@v1⟧'),
  ],
  ['accepts a SHA-256 commit id', using(`a/b@${'ab12'.repeat(16)}`)],
  ['reports a disabled step', steps('push', '- { if: false, uses: ⟦a/b@v1⟧ }')],
  ['reports a reusable workflow', job('push', 'uses: ⟦a/b/.github/workflows/c.yml@v1⟧')],
  ['accepts pins and local paths', using(`a/b@${COMMIT}`, `docker://a@sha256:${'a'.repeat(64)}`, './a', '$/a')],
  [
    'accepts allowActions',
    using('Actions/cache/restore@v4', '⟦other/cache@v4⟧'),
    { config: { allowActions: ['actions/*'] } },
  ],
]);

testRule(ruleNamed('unpinned-image'), [
  [
    'reports no tag and latest',
    job('push', 'container: ⟦example.com:5000/a⟧', 'services:', '  b:', '    image: ⟦b:latest⟧'),
  ],
  ['notes another tag', job('push', 'container: { image: ⟦"a:1"⟧ }'), INFO],
  ['reports the image of an action', { 'action.yml': 'runs: { using: docker, image: ⟦"docker://a"⟧ }\n' }],
  ['accepts an expression', job('push', 'container: ${{ matrix.image }}')],
  [
    'reports the images of a matrix',
    job(
      'push',
      'container: ${{ matrix.Image }}',
      'strategy:',
      '  matrix:',
      `    image: [⟦a:latest⟧, b, '', null, { image: ⟦c⟧ }, 'd@sha256:${'ab'.repeat(32)}']`,
      '    exclude: [{ image: b }, { image: a:latest, os: x }]',
      '    include: [{ image: ⟦e⟧ }, { os: y }]',
    ),
  ],
  [
    'joins the values of a matrix',
    job(
      'push',
      'services: { db: { image: "${{ matrix.db.name }}:${{ matrix.version }}-slim" } }',
      'strategy: { matrix: { db: [{ name: a }], version: [⟦1⟧, ⟦2⟧] } }',
    ),
    INFO,
  ],
  [
    'accepts a matrix value beside an unknown one',
    job('push', 'container: ${{ matrix.a }}${{ vars.DIGEST }}', 'strategy: { matrix: { a: [a] } }'),
  ],
]);

testRule(ruleNamed('compromised-action'), [
  [
    'reports a commit, whole or short',
    using('⟦reviewdog/action-setup@f0d342d24037bb11d26b9bd8496e0808ba32e9ec⟧', '⟦TJ-Actions/changed-files@0e58ed8⟧'),
  ],
  [
    'reports moved tags',
    using('⟦aquasecurity/trivy-action@0.34.2⟧', '⟦aquasecurity/setup-trivy@v0.2.5⟧', '⟦actions-cool/issues-helper@v3⟧'),
  ],
  [
    'tells the moved tags of an action from those that stayed',
    using(
      ...['⟦@v2⟧', '@v2.0.0', '⟦@v3.4.1⟧', '@v1', '@v5.0.1'].map((ref) =>
        ref.replace('@', 'codfish/semantic-release-action@'),
      ),
    ),
  ],
  [
    'accepts clean ones',
    using(
      'aquasecurity/trivy-action@v0.34.2',
      'aquasecurity/trivy-action@0.35.0',
      'tj-actions/changed-files@v45',
      `actions-cool/issues-helper@${COMMIT} # v3`,
    ),
  ],
  [
    'counts against a base that has it',
    using('⟦actions-cool/issues-helper@v3⟧'),
    { base: using('actions-cool/issues-helper@v3') },
  ],
]);

testRule(ruleNamed('vulnerable-action'), [
  [
    'reports a tag and a commented pin',
    using('⟦tj-actions/changed-files@v40⟧', `⟦actions/download-artifact@${COMMIT}⟧ # v4.1.0`),
  ],
  [
    'accepts fixed, earlier and floating versions',
    using(
      'tj-actions/changed-files@v41.0.0',
      'actions/download-artifact@v3',
      'actions/download-artifact@v4',
      'pypa/gh-action-pypi-publish@release/v1',
    ),
  ],
  [
    'reads each range of an advisory',
    using(
      '⟦github/codeql-action/init@v2⟧',
      'github/codeql-action/init@v3.26.10',
      '⟦github/codeql-action/init@v3.28.2⟧',
      'github/codeql-action/init@v3',
    ),
  ],
  ['accepts a pin with no version', using(`tj-actions/changed-files@${COMMIT} # reviewed 3 times`)],
]);

testRule(ruleNamed('typosquat-action'), [
  ['reports an edit and a swap', using('⟦actons/checkout@v4⟧', '⟦dokcer/login-action@v3⟧')],
  [
    'accepts case, other names and other owners',
    using('Actions/Checkout@v4', 'actions/chekout@v4', 'example/checkout@v4'),
  ],
]);

const listing = (options) => ({ config: { rules: { 'workflow/forbidden-action': ['error', options] } } });

testRule(ruleNamed('forbidden-action'), [
  ['reports what is not allowed', using('a/b@v1', '⟦c/d@v1⟧', './e'), listing({ allow: ['a/*'] })],
  ['lets deny win', using('⟦a/b@v1⟧', 'a/b@v2'), listing({ allow: ['a/*'], deny: ['a/b@v1'] })],
  ['reports an image', using('⟦docker://a:1⟧', 'docker://b:1'), listing({ deny: ['docker://a:*'] })],
  ['is quiet with no lists', using('a/b@v1')],
]);

testRule(ruleNamed('obfuscation'), [
  ['reports a detour in a path', using('⟦a/b//c@v1⟧', '⟦a/b/./c@v1⟧')],
  ['reports a round trip', job('push', 'name: ⟦${{ fromJSON(toJSON(github.ref)) }}⟧')],
  ['accepts local paths and plain JSON', job('push', 'name: ${{ toJSON(fromJSON(vars.A)) }}', 'uses: ./a/../b')],
]);
