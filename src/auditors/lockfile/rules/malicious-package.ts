import { HIJACKED_AS_OF } from '../../../knowledge/hijacked-releases.js';
import { defineLockfileRule, describeChain, exampleRelease, listIds, quotePackage } from '../define-rule.js';

export const maliciousPackage = defineLockfileRule({
  id: 'lockfile/malicious-package',
  severity: 'error',
  summary: 'Malicious package',
  why: 'This version holds malware, which runs with the secrets of every developer and job that installs or imports it.',
  remedy:
    'Lock a clean version. If this one was ever installed, treat those machines as compromised and rotate their credentials.',
  details:
    `It counts even when the base has it too. Offline, it knows hijacked releases of widely used packages up to ${HIJACKED_AS_OF}. ` +
    "[GitHub's advisories or an OSV export](../../guides/dependencies.md) add the rest. A record that marks every version of a " +
    'package is a warning: it is usually about a squatter, who may have taken the name of one of your private packages.',
  alwaysNew: true,
  tags: ['CWE-506'],
  examples: {
    bad: { 'package-lock.json': exampleRelease('event-stream', '3.3.6') },
    good: { 'package-lock.json': exampleRelease('event-stream', '3.3.4') },
  },
  *check({ advisories }) {
    for (const release of advisories.flagged) {
      const malware = release.matches.filter(({ isMalware }) => isMalware);
      if (malware.length === 0) continue;
      const certain = malware.filter(({ range }) => range === 'bounded');
      const { at, name, version } = release;
      const hit = { at, identity: [name, version] };
      const [subject, origin] = [quotePackage(release), describeChain(release)];
      if (certain.length > 0) yield { ...hit, message: `${subject} is known malware (${listIds(certain)}).${origin}` };
      else {
        yield {
          ...hit,
          severity: 'warn',
          message: `${subject} has the name of a package that is listed as malware, with no last version (${listIds(malware)}).${origin}`,
          suggestion:
            'If it is your own package, install it from a registry that is set for it alone. Otherwise remove it, and rotate the credentials of each machine that installed it.',
        };
      }
    }
  },
});
