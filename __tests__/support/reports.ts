import { countBySeverity } from '../../src/core/severity.js';
import { scanInMemory } from './rule-tester.js';
import { CI, UNPINNED, workflow } from './samples.js';

/** A real report: an error that has a path through `env`, a warning, a note, and a binary file. */
export function sampleReport() {
  const steps = [UNPINNED, 'run: echo "${{ env.TITLE }}"', '  env:', '    TITLE: ${{ github.event.issue.title }}'];
  return scanInMemory({ [CI]: workflow(steps), 'src/db.js': 'process.env.SHOP_URL;\n', 'logo.png': '\0' });
}

/** The sample report with other findings, each made from one of its own and the given fields. */
export async function reportWith(changes) {
  const report = await sampleReport();
  const findings = changes.map((change, index) => ({ ...report.findings[index % report.findings.length], ...change }));
  return { ...report, findings, summary: countBySeverity(findings) };
}

/** `text` in every field that a repository can fill. */
export async function hostileReport(text) {
  const related = [{ file: text, line: 1, column: 1, endLine: 1, endColumn: 2, label: text }];
  const report = await reportWith([1, 2, 3].map(() => ({ file: text, message: text, suggestion: text, related })));
  const [finding] = report.findings;
  return {
    ...report,
    scope: { mode: 'new', base: 'b'.repeat(40), notes: [text] },
    existing: [finding],
    fixed: [finding],
    ignored: [{ ...finding, waiver: { by: 'comment', reason: text } }],
    notScanned: [{ reason: 'binary', count: 1, files: [text] }],
    tables: [{ title: text, columns: ['Tool'], rows: [[text]] }],
    excerpts: { [`${text}:${finding.line}:${finding.column}`]: { text, column: 1 } },
  };
}
