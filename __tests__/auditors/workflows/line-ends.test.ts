import { expect, test } from '@jest/globals';
import { scanInMemory, testRule } from '../../support/rule-tester.js';
import { ruleNamed, steps } from './support.js';

const TITLE = '⟦${{ github.event.issue.title }}⟧';

testRule(
  ruleNamed('script-injection'),
  ['\u0085', '\u2028', '\u2029'].flatMap((end) => {
    const name = `U+${end.charCodeAt(0).toString(16)}`;
    const saved = (text) =>
      Object.fromEntries(
        Object.entries(steps('issues', text)).map(([path, yaml]) => [path, yaml.replaceAll('¶', end)]),
      );
    return [
      [`reads the step after ${name} in a comment`, saved(`- run: make\n# later¶    - run: echo "${TITLE}"`)],
      [
        `places a finding in a block whose lines end in ${name}`,
        saved(`- run: |¶        make¶        echo "${TITLE}"`),
      ],
    ];
  }),
);

test('a separator inside a script is a gap, since the shell does not end the line there', async () => {
  const { findings } = await scanInMemory(steps('issues', '- run: "curl a\\\n   b\u2028 | sh"'), {
    auditors: ['workflows'],
  });
  expect(findings.map(({ ruleId }) => ruleId)).toContain('scan/skipped-file');
});
