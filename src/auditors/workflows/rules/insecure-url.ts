import { isThisMachine } from '../../../knowledge/hosts.js';
import { itemsAt, scalarAt } from '../../../syntax/document.js';
import { defineRule, describeHost, exampleSteps } from '../define-rule.js';
import { toSpan } from '../model/scripts.js';
import { findDownloads } from '../queries.js';

function isUnencrypted(url: string): boolean {
  return /^(?:http|git):\/\//i.test(url) && !isThisMachine(describeHost(url));
}

export const insecureUrl = defineRule({
  id: 'workflow/insecure-url',
  severity: 'warn',
  summary: 'Code fetched without encryption',
  why: 'Anyone on the network path can replace what comes over `http://` or `git://`.',
  remedy: 'Use `https://`.',
  details:
    'It covers downloads that a script then runs or installs, and `repo:` in `.pre-commit-config.yaml`. Loopback addresses and a container’s host, such as `host.docker.internal`, are accepted.',
  examples: {
    bad: exampleSteps('push', '- run: curl http://example.com/install.sh | sh'),
    good: exampleSteps('push', '- run: curl https://example.com/install.sh | sh'),
  },
  zizmor: ['insecure-url-scheme'],
  tags: ['CWE-319'],
  *check(model) {
    for (const { owner, site, url } of findDownloads(model)) {
      if (isUnencrypted(url))
        yield {
          at: toSpan(site),
          message: `Code from ${describeHost(url)} is fetched without encryption and then run.`,
          identity: [owner, describeHost(url)],
        };
    }
    const hooks = model.files.flatMap(({ kind, root }) => (kind === 'pre-commit' ? itemsAt(root, 'repos') : []));
    for (const hook of hooks) {
      const at = scalarAt(hook, 'repo');
      if (at && isUnencrypted(at.text))
        yield {
          at,
          message: `Hooks from ${describeHost(at.text)} are fetched without encryption.`,
          identity: [describeHost(at.text)],
        };
    }
  },
});
