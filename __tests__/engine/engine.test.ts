import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { LimitError } from '../../src/core/errors.js';
import { loadAuditor } from '../../src/engine/registry.js';
import { formatConsole } from '../../src/formatters/text.js';
import { scan } from '../../src/index.js';
import { brief } from '../support/cli.js';
import { scanInMemory } from '../support/rule-tester.js';
import { CI, HARMLESS, INJECTION, UNPINNED, workflow } from '../support/samples.js';
import { scratchRepository } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

const LEAK = `token = "${githubToken()}"\n`;

afterEach(() => {
  jest.restoreAllMocks();
});

describe('whatever throws is reported, and the rest is audited', () => {
  const files = { [CI]: workflow([UNPINNED, INJECTION]), 'a.py': LEAK };
  const rulesAfter = async (target, method, thrown) => {
    jest.spyOn(target, method).mockImplementation(() => {
      throw thrown;
    });
    const { findings } = await scanInMemory(files);
    expect(JSON.stringify(findings)).not.toContain(githubToken());
    return findings.map(({ ruleId }) => ruleId);
  };

  test('a rule, even with a secret in its error', async () => {
    const rule = (await loadAuditor('workflows')).rules.find(({ id }) => id === 'workflow/unpinned-action');
    expect(await rulesAfter(rule, 'check', new Error(LEAK))).toEqual([
      'scan/incomplete',
      'workflow/script-injection',
      'secret/github',
    ]);
  });

  test.each(['read', 'model'])("an auditor's %s, even with something that is no Error", async (method) => {
    expect(await rulesAfter(await loadAuditor('workflows'), method, 'odd')).toEqual([
      'scan/incomplete',
      'secret/github',
    ]);
  });

  test('a limit, as a skipped file', async () => {
    expect(await rulesAfter(await loadAuditor('workflows'), 'read', new LimitError('Too deep.'))).toEqual([
      'scan/skipped-file',
      'secret/github',
    ]);
  });
});

test('a step behind a lone CR in a comment is audited', async () => {
  const { findings } = await scanInMemory({ [CI]: workflow([`${HARMLESS} # note\r      - ${INJECTION}`]) });
  expect(brief(findings)).toEqual([`workflow/script-injection ${CI}:9`]);
});

test('a name that a message cuts short does not show most of a secret', async () => {
  const { findings } = await scanInMemory({ [CI]: workflow([`uses: acme/${'lint/'.repeat(8)}a@${githubToken()}`]) });
  expect(findings.map(({ ruleId }) => ruleId)).toContain('workflow/unpinned-action');
  expect(JSON.stringify(findings)).not.toContain(githubToken().slice(0, 16));
});

describe('fingerprints', () => {
  const fingerprintsOf = async (files) => (await scanInMemory(files)).findings.map(({ fingerprint }) => fingerprint);

  test('outlive moved lines and version bumps, and differ between files', async () => {
    const original = await fingerprintsOf({ [CI]: workflow([UNPINNED, INJECTION]) });
    expect(await fingerprintsOf({ [CI]: workflow([HARMLESS, UNPINNED.replace('v1', 'v2'), INJECTION]) })).toEqual(
      original,
    );
    expect(await fingerprintsOf({ '.github/workflows/b.yml': workflow([UNPINNED]) })).not.toContain(original[0]);
  });

  test('are those that users have stored', async () => {
    const files = {
      [CI]: workflow([UNPINNED, INJECTION]),
      '.env.example': '',
      'a.js': `process.env.SHOP_URL;\n${LEAK}`,
      'package.json': '[',
    };
    expect(await fingerprintsOf(files)).toEqual([
      '57d8bc536221d1d473bfda90882c9a39',
      '70c0191301f61cbcfe0695f7f1d12163',
      '9879384e62bc9cf7312749db200c583d',
      'd47d8a100e7c5d93823555bbbb3d09b1',
      '8336dfc82c2db8d8993d002c91fdf881',
    ]);
  });
});

describe('a comparison with a base', () => {
  test('shows a new instance under a rule that reports once, where the old one would have hidden it', async () => {
    const base = { '.env.example': '', 'a.js': 'process.env.SHOP_URL;\n' };
    const { findings, existing } = await scanInMemory({ ...base, 'b.js': 'process.env.SHOP_URL;\n' }, { base });
    expect([brief(findings), brief(existing)]).toEqual([['env/undocumented b.js:1'], ['env/undocumented a.js:1']]);
  });

  test('reads an unchanged file once', async () => {
    const { root, commit } = scratchRepository({ 'same.py': LEAK, 'edited.py': 'a\n' });
    commit({ 'edited.py': 'b\n' });
    const read = jest.spyOn(await loadAuditor('secrets'), 'read');
    expect((await scan({ root, base: 'HEAD~1' })).existing).toHaveLength(1);
    expect(read.mock.calls.filter(([{ path }]) => path === 'same.py')).toHaveLength(1);
  });
});

describe('code frames', () => {
  const textFor = async (files, options) =>
    formatConsole(await scanInMemory(files, { excerpts: true, ...options }), { failOn: 'warn' });

  test('leave out a line that holds a secret, even a waived one', async () => {
    const text = await textFor({ [CI]: workflow([`${INJECTION} ${githubToken()} # gitleaks${':'}allow`]) });
    expect(text).toContain('workflow/script-injection');
    expect(text).not.toContain('run: echo');
  });

  test('blank a secret when the secrets auditor is off', async () => {
    const text = await textFor({ [CI]: workflow([`${INJECTION} ${githubToken()}`]) }, { auditors: ['workflows'] });
    expect(text).toContain(`${INJECTION} ${'*'.repeat(40)}`);
  });

  test('show only the part of a long line that matters, marked in the right place', async () => {
    const padding = 'let a;\t'.repeat(500);
    const lines = (await textFor({ '.env.example': '', 'a.js': `${padding}process.env.SHOP_URL;${padding}` })).split(
      '\n',
    );
    const marks = lines.findIndex((line) => line.includes('^'));
    expect(lines[marks - 1].length).toBeLessThan(200);
    expect(lines[marks - 1].slice(lines[marks].indexOf('^'), lines[marks].length)).toContain('SHOP_URL');
  });

  test('are not in a report unless asked for', async () => {
    expect(JSON.stringify(await scanInMemory({ [CI]: workflow([INJECTION]) }))).not.toContain('run: echo');
  });
});
