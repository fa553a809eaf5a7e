import { describe, expect, test } from '@jest/globals';
import { locate, SourceFile } from '../../src/core/source-file.js';
import { scanFiles } from '../../src/engine/index.js';
import { findAuditor } from '../../src/engine/registry.js';

const formatRange = ({ file, line, column, endLine, endColumn }) => `${file}:${line}:${column}-${endLine}:${endColumn}`;

function unmark(path, marked) {
  const source = new SourceFile(path, marked.replace(/[⟦⟧]/g, ''));
  const places = [...marked.matchAll(/⟦([^⟧]*)⟧/g)].map((match, earlier) => {
    const start = match.index - 2 * earlier;
    return formatRange(locate(source.span(start, start + match[1].length)));
  });
  return { path, content: marked.replace(/[⟦⟧]/g, ''), places };
}

/** Runs the real engine on files held in memory, given as content by path. `options` are those of `scanFiles`. */
export function scanInMemory(files, options = {}) {
  const list = (tree) => Object.entries(tree).map(([path, content]) => ({ path, content }));
  const { base, untracked = [], ...rest } = options;
  return scanFiles({
    ...rest,
    files: list(files).map((file) => ({ ...file, tracked: !untracked.includes(file.path) })),
    ...(base && { baseFiles: list(base) }),
  });
}

/** The findings of one rule. Fails if any rule or reader threw. */
export async function findingsOf(rule, files, options = {}) {
  const config = { ...(rule.optIn && { rules: { [rule.id]: rule.severity } }), ...options.config };
  const { findings } = await scanInMemory(files, { auditors: [findAuditor(rule.id)], ...options, config });
  expect(findings.filter(({ ruleId }) => ruleId === 'scan/incomplete')).toEqual([]);
  return findings.filter(({ ruleId }) => ruleId === rule.id);
}

/** All that a user reads of a finding. The rule's own remedy is left to the snapshot of its documented example. */
function formatWording({ message, suggestion, related }, usualRemedy) {
  const labels = related.map(({ file, line, label }) => `  ${file}:${line} ${label}`);
  return [message, ...labels, ...(suggestion === usualRemedy ? [] : [`  Remedy: ${suggestion}`])].join('\n');
}

/** Compares the findings' messages, related places and remedies with the test's snapshot. */
export function expectWording(rule, findings) {
  if (findings.length > 0) expect(findings.map((one) => formatWording(one, rule.remedy)).join('\n')).toMatchSnapshot();
}

/**
 * Each row is `[behaviour, files, options?]`. `⟦…⟧` marks the exact span of each expected finding, so a row with no
 * marks must stay quiet. The wording is held in a snapshot, and a BOM and CRLF must change nothing.
 *
 * Options: `severity` and `message` (a pattern or a part) hold for every finding; `config`, `identifiers`,
 * `untracked` (paths) and `base` (files) are passed to the scan.
 */
export function testRule(rule, rows) {
  describe(rule.id, () => {
    for (const [behaviour, files, { severity, message, ...options } = {}] of rows) {
      test(behaviour, async () => {
        const unmarked = Object.entries(files).map(([path, marked]) => unmark(path, marked));
        const scan = (save) =>
          findingsOf(rule, Object.fromEntries(unmarked.map(({ path, content }) => [path, save(content)])), options);
        const findings = await scan((text) => text);
        expect(findings.map(formatRange).sort()).toEqual(unmarked.flatMap(({ places }) => places).sort());
        for (const finding of findings) {
          expect(finding.severity).toEqual(severity ?? rule.severity);
          if (message) expect(finding.message).toMatch(message);
        }
        expectWording(rule, findings);
        expect(await scan((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(findings);
      });
    }
  });
}

/** Runs each rule's documented examples. `fill` turns an example's stand-ins into values made at run time. */
export function testExamples(rules, { fill = (text) => text, ...options } = {}) {
  const filled = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [path, fill(text)]));
  describe('documented examples', () => {
    for (const rule of rules) {
      test(`${rule.id} fires on its bad example and not on its good one`, async () => {
        const { bad, good, base, config } = rule.examples;
        const findings = await findingsOf(rule, filled(bad), { ...options, base, config });
        expect(findings).not.toEqual([]);
        const shown = findings.map((one) => `${formatRange(one)} ${one.severity} ${one.ruleId}\n${formatWording(one)}`);
        expect(shown.join('\n')).toMatchSnapshot();
        expect(await findingsOf(rule, filled(good), { ...options, base, config })).toEqual([]);
      });
    }
  });
}
