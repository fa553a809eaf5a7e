import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fenced, prose } from '../../src/formatters/markdown.js';
import { formatOrganisationSummary, formatOrganisationText } from '../../src/formatters/organisation.js';
import { rulePage } from '../../src/formatters/rule-page.js';
import { visible } from '../../src/formatters/safe-text.js';
import { formatSummary } from '../../src/formatters/summary.js';
import { HOSTILE, render } from '../support/markdown.js';
import { hostileReport, reportWith } from '../support/reports.js';

const links = { repositoryUrl: 'https://github.example.com/acme/shop', commit: 'c'.repeat(40) };
const tagsOf = (html) => html.match(/<\/?[a-z]\w*/g);

test('stays under 1 MiB with 20,000 findings, and says how many it left out', async () => {
  const report = await reportWith(
    Array.from({ length: 20_000 }, (_, index) => ({ file: `${'é'.repeat(80)}/${index}.yml` })),
  );
  const summary = formatSummary(report, links);
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
  expect(summary).toMatch(/6,667 errors.*and [\d,]+ more.*Not checked/s);
});

test('keeps the verdict when not even one finding of each rule fits', async () => {
  const report = await reportWith(Array.from({ length: 300 }, (_, index) => ({ ruleId: `secret/provider-${index}` })));
  const summary = formatSummary(report, { maxBytes: 20_000 });
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(20_000);
  expect(summary).toMatch(/^## ❌.*The rest did not fit/s);
});

test('repository text adds no element, link or mention', async () => {
  const [hostile, tame] = await Promise.all(
    [HOSTILE, 'tame'].map(async (text) => render(formatSummary(await hostileReport(text), links))),
  );
  const structureOf = (html) => tagsOf(html).filter((tag) => !tag.endsWith('code'));
  // This renderer, unlike GitHub's, finds addresses after it decodes entities, and inside <code> too.
  expect(structureOf(hostile.replaceAll(/<a href="http:\/\/www\.evil\.example">(.*?)<\/a>/g, '$1'))).toEqual(
    structureOf(tame),
  );
  expect(hostile.replaceAll(/<code.*?<\/code>|<[^>]*>/gs, '')).not.toMatch(/@octocat|#12\b|www\./);
});

test('any text without backticks renders as itself', () => {
  const entities = { '&lt;': '<', '&gt;': '>', '&amp;': '&', '&quot;': '"' };
  const unit = fc.constantFrom(...'ab1 _*[]()<>&#;!|\\~$@:/-+="\n');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const html = render(`x ${prose(text)} x`).replace(/<\/?(?:p|code)>|<a href="[^"]*">|<\/a>/g, '');
      expect(html.replace(/&\w+;/g, (entity) => entities[entity])).toBe(`x ${visible(text)} x\n`);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('fences code with more backticks than it holds', () => {
  expect(fenced('a ```` b', 'diff')).toBe('`````diff\na ```` b\n`````');
});

test('counts the changes to waivers that do not fit', async () => {
  const report = await reportWith(Array(100).fill({ ruleId: 'scan/new-ignore', severity: 'info' }));
  expect(formatSummary(report, { maxBytes: 3000 })).toMatch(/^… and \d+ more\./m);
});

test("says what an organisation's audit left out", () => {
  const report = {
    summary: { error: 0, warn: 0, info: 0 },
    version: '1',
    listed: ['shop'],
    missing: [],
    repositories: [{ name: 'shop', error: 'No access.' }],
  };
  expect(formatOrganisationText(report)).toMatch(/^! .*shop.*No access/m);
  expect(formatOrganisationSummary(report)).toMatch(/This audit is not complete[^]*- ⚠️ .*shop.*No access/);
});

test("lists a rule's options, and the files that its good example drops", () => {
  const options = { allow: { type: 'strings', description: 'Exceptions.' } };
  const page = rulePage({ id: 'a/b', options, examples: { bad: { '.env': 'A=1' }, good: {} } }, 'a');
  expect(page).toContain('- `allow` (list): Exceptions.');
  expect(page).toContain('## Not reported\n\nWithout `.env`.');
});
