import type { Suggestion } from '../core/fix.js';
import type { Report } from '../core/report.js';
import { code, fenced, prose } from './markdown/escape.js';
import { type PathOptions, repositoryPath } from './view.js';

/** The safe fixes, as the bodies of review comments. */
export function suggestionsFor({ fixes = [], findings }: Report, options: PathOptions): Suggestion[] {
  return fixes.flatMap(({ title, unsafe, fingerprints, file, replacement }) => {
    const finding = findings.find(({ fingerprint }) => fingerprints.includes(fingerprint));
    if (unsafe || !replacement || !finding) return [];
    const path = repositoryPath(file, options);
    const body = `${code(finding.ruleId)}: ${prose(finding.message)}\n\n${prose(title)}:\n\n${fenced(replacement.after.join('\n'), 'suggestion')}`;
    return {
      key: JSON.stringify([path, finding.fingerprint, replacement.before]),
      path,
      line: replacement.line,
      lines: replacement.before,
      body,
    };
  });
}
