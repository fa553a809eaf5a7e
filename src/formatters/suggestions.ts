import type { Report } from '../core/report.js';
import type { Suggestion } from '../core/rule.js';
import { code, fenced, prose } from './markdown/escape.js';
import { type PathOptions, repositoryPath } from './view.js';

/** The safe fixes, as the bodies of review comments. */
export function suggestionsFor({ fixes = [], findings }: Report, options: PathOptions): Suggestion[] {
  const copies = new Map<string, number>();
  return fixes.flatMap(({ title, unsafe, fingerprints, file, replacement }) => {
    const finding = findings.find(({ fingerprint }) => fingerprints.includes(fingerprint));
    if (unsafe || !replacement || !finding) return [];
    const path = repositoryPath(file, options);
    const body = `${code(finding.ruleId)}: ${prose(finding.message)}\n\n${prose(title)}:\n\n${fenced(replacement.after.join('\n'), 'suggestion')}`;
    // Not by fingerprint: one finding may have many places, and its fingerprint changes as they are fixed.
    const edit = JSON.stringify([path, replacement.before, replacement.after]);
    const copy = (copies.get(edit) ?? 0) + 1;
    copies.set(edit, copy);
    return {
      key: `${edit}${copy}`,
      path,
      line: replacement.line,
      lines: replacement.before,
      body,
    };
  });
}
