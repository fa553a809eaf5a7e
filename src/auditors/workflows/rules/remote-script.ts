import { isThisMachine } from '../../../knowledge/hosts.js';
import { defineRule, describeHost, exampleSteps } from '../define-rule.js';
import { toSpan } from '../model/scripts.js';
import { findDownloads } from '../queries.js';

/** A commit id or a digest in an address fixes what is downloaded. */
const CONTENT_HASH = /\b(?:[\da-f]{40}|[\da-f]{64})\b/i;

export const remoteScript = defineRule({
  id: 'workflow/remote-script',
  severity: 'info',
  summary: 'Unverified remote script',
  why: 'Whoever controls that address decides what runs in the job, on every run, and no review sees it.',
  remedy: 'Download it to a file and check its hash first, or use an address that holds a commit id.',
  examples: {
    bad: exampleSteps('push', '- run: curl -fsSL https://example.com/install.sh | sh'),
    good: exampleSteps(
      'push',
      '- run: curl -fsSLO https://example.com/install.sh && sha256sum -c install.sum && sh install.sh',
    ),
  },
  tags: ['CWE-494'],
  *check(model) {
    for (const { owner, site, url, isPiped } of findDownloads(model)) {
      const host = describeHost(url);
      if (!isPiped || isThisMachine(host) || CONTENT_HASH.test(url)) continue;
      yield {
        at: toSpan(site),
        message: `A download${host ? ` from ${host}` : ''} is run without being checked.`,
        identity: [owner, host],
      };
    }
  },
});
