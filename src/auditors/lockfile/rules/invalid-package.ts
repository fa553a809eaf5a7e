import { defineLockfileRule, exampleJson, identifyUnreadFile } from '../define-rule.js';
import { PACKAGE_JSON } from '../languages/javascript.js';

export const invalidPackage = defineLockfileRule({
  id: 'lockfile/invalid-package',
  severity: 'error',
  summary: 'Invalid package.json',
  why: 'If `package.json` is not a JSON object, npm cannot install the package, and Node.js cannot load the code beside it.',
  remedy: 'Correct the syntax. JSON allows no comments and no comma before a closing bracket.',
  details: 'A file that holds `{{` or `<%` is taken for a scaffolding template, and is not reported.',
  examples: {
    bad: { 'package.json': '{\n  "name": "shop",\n}\n' },
    good: { 'package.json': exampleJson({ name: 'shop' }) },
  },
  *check({ manifests }) {
    for (const { format, error } of manifests) {
      if (format !== PACKAGE_JSON || !error) continue;
      yield { at: error.at, message: `package.json is not valid: ${error.message}.`, ...identifyUnreadFile(error) };
    }
  },
});
