import type { Hit } from '../../../core/rule.js';
import { brief, defineRule, exampleJob, identityPart } from '../define-rule.js';
import type { ParsedFile } from '../model/definitions.js';
import { isUnusedFixture } from '../validity/names.js';

function* checkFile({ file, root, problems }: ParsedFile): Generator<Hit> {
  for (const { kind, at, message } of problems) {
    const key = kind === 'duplicate-key' ? file.text.slice(at.start, at.end) : '';
    const unaudited = kind === 'syntax' ? ' Nothing else in it was audited.' : '';
    yield {
      at,
      message: `GitHub cannot read this file: ${key ? `the key ${brief(key)} is repeated` : message}.${unaudited}`,
      identity: [kind, identityPart(key)],
      exposure: kind === 'syntax' ? [file.text] : undefined,
    };
  }
  if (problems.length > 0 || root?.kind === 'map') return;
  yield root
    ? {
        at: file.span(root.start, Math.min(root.end, file.lineSpan(file.position(root.start).line).end)),
        message: 'GitHub cannot read this file: it must be a map of keys.',
        identity: ['shape'],
      }
    : {
        at: file.span(0),
        severity: 'warn',
        message: 'This file holds no keys, so GitHub reports it as invalid.',
        suggestion: 'Delete it, or give it another extension.',
        identity: ['shape'],
      };
}

export const invalidYaml = defineRule({
  id: 'workflow/invalid-yaml',
  severity: 'error',
  summary: 'Invalid YAML',
  why: 'GitHub cannot use a workflow, an action or a Dependabot configuration that does not parse, so the checks in it stop without failing. It cannot be audited either.',
  remedy: 'Correct the YAML at this place.',
  details:
    'It reports syntax errors, repeated keys, unknown aliases, the merge key `<<`, a second document, and a file that is not a map. A file that is empty or all comments is a warning. So is an action among test fixtures that nothing uses. Quotes and brackets whose later lines are indented less than strict YAML wants are accepted.',
  examples: {
    bad: exampleJob('push', 'runs-on: windows-latest', 'steps:', '  - run: make'),
    good: exampleJob('push', 'steps:', '  - run: make'),
  },
  *check(model) {
    for (const parsed of model.files) {
      for (const hit of parsed.kind === 'pre-commit' ? [] : checkFile(parsed)) {
        yield isUnusedFixture(model, parsed.file.path) ? { ...hit, severity: 'warn' } : hit;
      }
    }
  },
});
