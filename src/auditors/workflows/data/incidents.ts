/** References to actions that attackers took over. As of December 2026. */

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
];
