import { describe, expect, test } from '@jest/globals';
import { findAuditor } from '../../src/auditors/index.js';
import { locate, SourceFile } from '../../src/core/source-file.js';
import { scanFiles } from '../../src/engine/scan.js';

const placeOf = ({ file, line, column, endLine, endColumn }) => `${file}:${line}:${column}-${endLine}:${endColumn}`;

function unmark(path, marked) {
  const source = new SourceFile(path, marked.replace(/[⟦⟧]/g, ''));
  const places = [...marked.matchAll(/⟦([^⟧]*)⟧/g)].map((match, earlier) => {
    const start = match.index - 2 * earlier;
    return placeOf(locate(source.span(start, start + match[1].length)));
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

/**
 * Each row is `[behaviour, files, options?]`. `⟦…⟧` marks the exact span of each expected finding, so a row with no
 * marks must stay quiet. Every row runs again with a BOM and CRLF.
 *
 * Options: `severity` and `message` (a pattern or a part) hold for every finding; `config`, `identifiers`,
 * `untracked` (paths) and `base` (files) set the scene.
 */
export function testRule(rule, rows) {
  describe(rule.id, () => {
    for (const [behaviour, files, { severity, message, ...options } = {}] of rows) {
      test(behaviour, async () => {
        const unmarked = Object.entries(files).map(([path, marked]) => unmark(path, marked));
        for (const save of [(text) => text, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
          const saved = Object.fromEntries(unmarked.map(({ path, content }) => [path, save(content)]));
          const findings = await findingsOf(rule, saved, options);
          expect(findings.map(placeOf).sort()).toEqual(unmarked.flatMap(({ places }) => places).sort());
          for (const finding of findings) {
            expect(finding.severity).toEqual(severity ?? rule.severity);
            if (message) expect(finding.message).toMatch(message);
          }
        }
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
        const { bad, good, config } = rule.examples;
        expect(await findingsOf(rule, filled(bad), { ...options, config })).not.toEqual([]);
        expect(await findingsOf(rule, filled(good), { ...options, config })).toEqual([]);
      });
    }
  });
}
