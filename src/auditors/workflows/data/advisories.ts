/** Releases of actions that are known to be vulnerable, or that attackers took over. */

type Advisory = readonly [repository: string, introduced: string, fixed: string, id: string, flaw: string];

/** The day up to which BUNDLED_ADVISORIES follows the whole database. Later entries were added one by one. */
export const ADVISORIES_AS_OF = '2026-03-30';

/**
 * The GitHub Advisory Database's entries for actions (CC BY 4.0). Left out are those for repositories that are no
 * action, and the takeovers that INCIDENTS lists by commit and tag. `npm run tables` rewrites the date and the rows.
 */
// prettier-ignore
export const BUNDLED_ADVISORIES: readonly Advisory[] = [
  ['actions/download-artifact', '4.0.0', '4.1.3', 'GHSA-cxww-7g56-2vh6', 'arbitrary file writes'],
  ['anthropics/claude-code-action', '0', '1.0.74', 'GHSA-8q5r-mmjf-575q', 'code execution'],
  ['aquasecurity/trivy-action', '0.31.0', '0.34.0', 'GHSA-9p44-j4g5-cfx5', 'code injection'],
  ['atlassian/gajira-create', '0', '2.0.1', 'GHSA-4xqx-pqpj-9fqw', 'code injection'],
  ['azure/setup-kubectl', '0', '3', 'GHSA-p756-rfxh-x63h', 'privilege escalation'],
  ['boldestdungeon/steam-workshop-deploy', '0', '2.0.0', 'GHSA-x6gv-2rvh-qmp6', 'exposure of the git folder'],
  ['buildalon/setup-steamcmd', '0', '1.1.0', 'GHSA-mj96-mh85-r574', 'a token leak'],
  ['bullfrogsec/bullfrog', '0', '0.8.4', 'GHSA-m32f-fjw2-37v3', 'a bypass of its egress policy'],
  ['canonical/get-workflow-version-action', '0', '1.0.1', 'GHSA-26wh-cc3r-w6pj', 'a token leak'],
  ['check-spelling/check-spelling', '0', '0.0.19', 'GHSA-g86g-chm8-7r2p', 'a token leak'],
  ['dawidd6/action-download-artifact', '0', '6', 'GHSA-5xr6-xhww-33m4', 'artifact poisoning'],
  ['embano1/wip', '0', '2', 'GHSA-rg3q-prf8-qxmp', 'code injection'],
  ['fish-shop/syntax-check', '0', '1.6.12', 'GHSA-xj87-mqvh-88w2', 'code injection'],
  ['github/codeql-action', '2.26.11', '3', 'GHSA-vqf5-2xx6-9wfm', 'a token leak'],
  ['github/codeql-action', '3.26.11', '3.28.3', 'GHSA-vqf5-2xx6-9wfm', 'a token leak'],
  ['google-github-actions/run-gemini-cli', '0', '0.1.22', 'GHSA-wpqr-6v78-jr5g', 'code execution'],
  ['gradle/gradle-build-action', '0', '2.4.2', 'GHSA-h3qr-39j9-4r5v', 'secrets in its cache'],
  ['hashicorp/vault-action', '0', '2.2.0', 'GHSA-4mgv-m5cm-f9h7', 'unmasked secrets'],
  ['j178/prek-action', '0', '1.0.6', 'GHSA-pwf7-47c3-mfhx', 'code injection'],
  ['kartverket/github-workflows', '0', '2.7.5', 'GHSA-f9qj-7gh3-mhj4', 'code execution'],
  ['lycheeverse/lychee-action', '0', '2.0.2', 'GHSA-65rg-554r-9j5x', 'code injection'],
  ['m00nl1ght-dev/steam-workshop-deploy', '0', '4', 'GHSA-x6gv-2rvh-qmp6', 'exposure of the git folder'],
  ['ozi-project/publish', '1.13.2', '1.13.6', 'GHSA-2487-9f55-2vg9', 'code injection'],
  ['psf/black', '0', '26.3.0', 'GHSA-v53h-f6m7-xcgm', 'code execution'],
  ['pypa/gh-action-pypi-publish', '0', '1.13.0', 'GHSA-vxmw-7h4f-hqxh', 'code injection'],
  ['rageagainstthepixel/setup-steamcmd', '0', '1.3.0', 'GHSA-c5qx-p38x-qf5w', 'a token leak'],
  ['rlespinasse/github-slug-action', '0', '1.1.1', 'GHSA-7f32-hm4h-w77q', 'environment injection'],
  ['rlespinasse/github-slug-action', '2.0.0', '2.1.1', 'GHSA-7f32-hm4h-w77q', 'environment injection'],
  ['rlespinasse/github-slug-action', '4.0.0', '4.4.1', 'GHSA-6q4m-7476-932w', 'code injection'],
  ['shivammathur/setup-php', '2.25.0', '2.37.1', 'GHSA-pqwm-q9pv-ph8r', 'code injection'],
  ['some-natalie/ghas-to-csv', '0', '1', 'GHSA-634p-93h9-92vh', 'formula injection'],
  ['sonarsource/sonarqube-scan-action', '4.0.0', '5.3.1', 'GHSA-f79p-9c5r-xg88', 'code injection'],
  ['sonarsource/sonarqube-scan-action', '4.0.0', '6.0.0', 'GHSA-5xq9-5g24-4g6f', 'argument injection'],
  ['step-security/harden-runner', '0', '2.10.2', 'GHSA-g85v-wf27-67xc', 'code injection'],
  ['step-security/harden-runner', '0', '2.14.2', 'GHSA-cpmj-h4f6-r6pq', 'a bypass of its logging'],
  ['step-security/harden-runner', '0', '2.16.0', 'GHSA-46g3-37rh-v698', 'a bypass of its egress policy'],
  ['step-security/harden-runner', '0', '2.16.0', 'GHSA-g699-3x6g-wm3g', 'a bypass of its egress policy'],
  ['step-security/harden-runner', '0.12.0', '2.12.0', 'GHSA-mxr3-8whj-j74r', 'a bypass of its sudo policy'],
  ['super-linter/super-linter', '6.0.0', '8.3.1', 'GHSA-r79c-pqj3-577x', 'code injection'],
  ['tj-actions/branch-names', '0', '7.0.7', 'GHSA-8v8w-v8xg-79rf', 'code injection'],
  ['tj-actions/branch-names', '0', '9.0.0', 'GHSA-gq52-6phf-x2r6', 'code injection'],
  ['tj-actions/changed-files', '0', '41', 'GHSA-mcph-m25j-8j63', 'code injection'],
  ['tj-actions/verify-changed-files', '0', '17', 'GHSA-ghm2-rq8q-wrhc', 'code injection'],
  ['ultralytics/actions', '0', '0.0.3', 'GHSA-7x29-qqmq-v6qc', 'code injection'],
  ['xygeni/xygeni-action', '5', '6.4.0', 'GHSA-f8q5-h5qh-33mh', 'a backdoored tag'],
];

export interface Incident {
  readonly repository: string;
  readonly when: string;
  /** The advisory that describes it, where there is one. */
  readonly advisory?: string;
  readonly commits?: readonly string[];
  /** The tags that were moved and not put back: those that match and, with `before`, name an earlier version. */
  readonly tags?: { readonly matching: RegExp; readonly before?: string };
}

const EVERY_TAG = { matching: /^v?\d/ };

/** References to actions that attackers took over. As of November 2026. */
export const INCIDENTS: readonly Incident[] = [
  {
    repository: 'tj-actions/changed-files',
    when: 'March 2025',
    advisory: 'GHSA-mrrh-fwg8-r2c3',
    commits: ['0e58ed8671d6b60d0890c21b07f8835ace038e67'],
  },
  {
    repository: 'reviewdog/action-setup',
    when: 'March 2025',
    advisory: 'GHSA-qmg3-hpqr-gqvc',
    commits: ['f0d342d24037bb11d26b9bd8496e0808ba32e9ec'],
  },
  {
    repository: 'aquasecurity/trivy-action',
    when: 'March 2026',
    advisory: 'GHSA-69fq-xp46-6x23',
    commits: ['ddb9da4475c1cef7d5389062bdfdfbdbd1394648'],
    // The clean releases were tagged again with a `v`.
    tags: { matching: /^\d/, before: '0.35.0' },
  },
  {
    repository: 'aquasecurity/setup-trivy',
    when: 'March 2026',
    advisory: 'GHSA-69fq-xp46-6x23',
    tags: { ...EVERY_TAG, before: '0.2.6' },
  },
  { repository: 'actions-cool/issues-helper', when: 'May 2026', tags: EVERY_TAG },
  { repository: 'actions-cool/maintain-one-comment', when: 'May 2026', tags: EVERY_TAG },
  {
    repository: 'codfish/semantic-release-action',
    when: 'June 2026',
    commits: [
      '5792aba0e2180b9b80b77644370a6889d5817456',
      '6b9501e1889cc45c91726729610cf69c2442b8c5',
      'bcb6b1d409144318e8fad2171d6fe06d02299d1a',
    ],
    tags: { matching: /^v(?:[2-5]|2\.2\.1|3\.[0-5]\.[01]|4\.0\.[01]|5\.0\.0)$/ },
  },
  { repository: 'simonecorsi/mawesome', when: 'June 2026', commits: ['e339407b8e34dc1540290d1d310bccafbc6028ca'] },
];
