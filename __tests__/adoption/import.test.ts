import { describe, expect, test } from '@jest/globals';
import { planAdoption } from '../../src/adoption/index.js';
import { exampleRelease } from '../../src/auditors/lockfile/define-rule.js';
import { namedPolicy } from '../../src/config/user-files.js';
import { scanFiles, scanFolder } from '../../src/engine/index.js';
import { fixedIn, osvFolder, osvRecord } from '../support/advisories.js';
import { brief } from '../support/cli.js';
import { CI, INJECTION, workflow } from '../support/samples.js';
import { scratchFolder, scratchRepository } from '../support/scratch.js';
import { genericSecret, githubToken, randomText } from '../support/tokens.js';

/** The new config, the findings that are left under it, and the lines of the settings that were not carried over. */
async function adopt(files, auditor, request = {}) {
  const root = scratchFolder(files);
  const { config, migrations } = await planAdoption({ root });
  const outcomes = migrations.flatMap((migration) => migration.outcomes);
  const places = (wanted) => outcomes.filter(({ fate }) => fate === wanted).map(({ at }) => `${at.file}:${at.line}`);
  const { findings } = auditor ? await scanFolder({ root, config, auditors: [auditor], ...request }) : {};
  return {
    config,
    migrations,
    findings,
    lost: places('lost').sort(),
    unneeded: places('unneeded'),
    narrowed: places('narrowed'),
  };
}

const lines = (...parts) => `${parts.join('\n')}\n`;

describe('gitleaks', () => {
  const TOML = '.gitleaks.toml';
  const config = (...parts) => lines('[extend]', 'useDefault = true', ...parts);
  const token = (seed, comment = '') => `token = "${githubToken(seed)}"${comment}`;
  const acme = (seed) => `acme_${randomText('hex', 24, seed)}`;

  test('keeps each kind of allow list as wide as it was', async () => {
    const { findings, lost } = await adopt(
      {
        [TOML]: config(
          '[[allowlists]]',
          "paths = ['''^gen/.*\\.py$''']",
          `StopWords = ["${githubToken(1).slice(6, 16).toUpperCase()}"]`,
          '[[allowlists]]',
          'condition = "AND"',
          'regexTarget = "line"',
          "regexes = ['# public$']",
          "paths = ['b\\.py']",
          '[[allowlists]]',
          'targetRules = ["generic-api-key"]',
          "paths = ['c\\.py']",
        ),
        'gen/a.py': lines(token(0)),
        'src/gen/a.py': lines(token(1), token(2, ' # public')),
        'b.py': lines(token(3, ' # public'), token(4)),
        'c.py': lines(`api_secret = "${genericSecret()}"`, token(5)),
      },
      'secrets',
    );
    expect(brief(findings)).toEqual(['secret/github b.py:2', 'secret/github c.py:2', 'secret/github src/gen/a.py:2']);
    expect(lost).toEqual([]);
  });

  test('carries rules over, through the file that a step names and the one that it extends', async () => {
    const { config, findings, lost } = await adopt(
      {
        [CI]: workflow(['run: gitleaks git --config=etc/leaks.toml']),
        [TOML]: "[allowlist]\npaths = ['.']\n",
        'etc/leaks.toml': lines(
          '[extend]',
          'path = "etc/base.toml"',
          'disabledRules = ["old"]',
          '[[rules]]',
          'id = "Acme Token"',
          'entropy = 2.5',
          '[rules.allowlist]',
          "paths = ['^b']",
          '[[rules]]',
          'id = "word"',
          "regex = 'opensesame'",
        ),
        'etc/base.toml': lines(
          '[extend]',
          'useDefault = true',
          'disabledRules = ["jwt"]',
          '[[rules]]',
          'id = "Acme Token"',
          "regex = 'acme_([0-9a-f]{24})'",
          'keywords = ["acme_"]',
          '[[rules]]',
          'id = "old"',
          "regex = 'x{9}'",
        ),
        'a.txt': lines(acme(0)),
        'b.txt': lines(acme(1)),
      },
      'secrets',
    );
    expect(config).toMatchObject({
      rules: { 'secret/jwt': 'off' },
      secretPatterns: [
        { id: 'acme-token', pattern: 'acme_([0-9a-f]{24})', minEntropy: 2.5, keywords: ['acme_'] },
        { id: 'word' },
      ],
    });
    expect(brief(findings)).toEqual(['secret/custom-acme-token a.txt:1']);
    expect(lost).toEqual([`${TOML}:1`]);
  });

  test.each([
    ['one format of a provider that is disabled', ['disabledRules = ["github-oauth"]']],
    [
      "an allow list of one of a provider's formats",
      ['[[rules]]', 'id = "github-pat"', '[[rules.allowlists]]', "paths = ['a']"],
    ],
    [
      'an AND list with a condition that cannot be kept',
      ['[allowlist]', 'condition = "and"', "paths = ['a']", 'commits = ["abc"]'],
    ],
    [
      'an AND list with two conditions on the secret',
      ['[allowlist]', 'condition = "AND"', "regexes = ['a']", "stopwords = ['b']"],
    ],
    ['an AND list with a list that is none', ['[allowlist]', 'condition = "AND"', "paths = ['a']", "regexes = 'b'"]],
    ['a pattern that is anchored in a match', ['[allowlist]', 'regexTarget = "match"', "regexes = ['^ghp']"]],
    ['a rule that needs another', ['[[rules]]', 'id = "a"', "regex = 'a+'", '[[rules.required]]', 'id = "b"']],
    ['a rule that is not RE2', ['[[rules]]', 'id = "a"', "regex = '(?<!b)a'"]],
    ['a key of an older release', ['[allowlist]', "files = ['a']"]],
    ['a file that does not parse', ['[allowlist']],
  ])('lists %s, and makes nothing of it', async (_, parts) => {
    const adoption = await adopt({ [TOML]: config(...parts) });
    expect(adoption.config).toEqual({});
    expect(adoption.lost).not.toEqual([]);
  });

  test('waives a commit in history alone, with paths from the top, and never a locked rule', async () => {
    const { root, commit } = scratchRepository({ 'app/a.py': lines(token(0)), 'app/b.py': lines(token(1)) });
    const first = commit({ 'app/c.py': lines(token(2)) });
    const secretAllow = [
      { reason: 'Old.', commits: [first] },
      { reason: 'Ours.', pathPatterns: ['^app/a'] },
    ];
    const scan = async (request) =>
      brief((await scanFolder({ root, config: { secretAllow }, auditors: ['secrets'], ...request })).findings);
    expect(await scan({ history: true })).toEqual(['secret/github app/b.py:1']);
    expect(await scan({ root: `${root}/app` })).toEqual(['secret/github b.py:1', 'secret/github c.py:1']);
    expect(await scan({ policy: namedPolicy('{ "locked": ["secret/*"] }', root) })).toHaveLength(3);
  });
});

describe('zizmor', () => {
  const YAML = '.github/zizmor.yml';
  const ACTIONS = [
    'acme/a@v1',
    'acme/cache@v1',
    'acme/cache/save@v1',
    'other/tools/lint@v1',
    'other/b@v1',
    'other/b@v2',
    'other/b/sub@v1',
    'docker://alpine:3',
  ];
  const flagged = async (settings, ruleId) => {
    const { findings } = await adopt(
      { [CI]: workflow(ACTIONS.map((name) => `uses: ${name}`)), [YAML]: `rules: ${settings}` },
      'workflows',
    );
    return findings
      .filter((one) => one.ruleId === ruleId)
      .map(({ line, severity }) => `${severity} ${ACTIONS[line - 8]}`);
  };

  test('gives each action the policy of its most specific pattern', async () => {
    const policies = '{ other/b@v1: any, acme/cache: hash-pin, acme/*: ref-pin, other/tools/*: ref-pin }';
    expect(
      await flagged(`{ unpinned-uses: { config: { policies: ${policies} } } }`, 'workflow/unpinned-action'),
    ).toEqual(['acme/cache@v1', 'other/b@v2', 'other/b/sub@v1', 'docker://alpine:3'].map((name) => `error ${name}`));
    expect(
      await flagged('{ unpinned-uses: { config: { policies: { "*": ref-pin } } } }', 'workflow/unpinned-action'),
    ).toEqual(['warn docker://alpine:3']);
  });

  test('forbids what it forbade', async () => {
    expect(
      await flagged('{ forbidden-uses: { config: { allow: [acme/cache, other/*] } } }', 'workflow/forbidden-action'),
    ).toEqual(['error acme/a@v1', 'error acme/cache/save@v1']);
  });

  test('waives the findings of the lines and files that it names, and no others', async () => {
    const body = 'run: echo "${{ github.event.issue.body }}"';
    const { findings, lost, unneeded } = await adopt(
      {
        [CI]: workflow(['name: a', `  ${INJECTION}`, body, body, 'run: echo "${{ github.event.comment.body }}"']),
        '.github/workflows/old.yml': workflow([INJECTION]),
        [YAML]: lines(
          'rules:',
          '  template-injection:',
          '    ignore:',
          ...['ci.yml:8', 'ci.yml:10', 'ci.yml:4', 'old.yml', 'gone.yml'].map((one) => `      - ${one}`),
        ),
      },
      'workflows',
    );
    expect(brief(findings.filter(({ severity }) => severity === 'error'))).toEqual(
      [10, 11].map((line) => `workflow/script-injection ${CI}:${line}`),
    );
    expect([lost, unneeded.sort()]).toEqual([[`${YAML}:5`], [`${YAML}:6`, `${YAML}:8`]]);
  });

  test('turns a rule off only if all of its audits are, and keeps options with their level', async () => {
    const { config, lost, unneeded } = await adopt({
      'zizmor.yaml': lines(
        'rules:',
        '  unsound-contains: { disable: true }',
        '  artipacked: { disable: true }',
        '  concurrency-limits: { disable: true }',
        '  dependabot-cooldown: { remap: { severity: medium }, config: { days: 3 } }',
        '  known-vulnerable-actions: { config: { allow: [GHSA-aaaa-bbbb-cccc] } }',
        '  newer-audit: { disable: true }',
      ),
    });
    expect(config.rules).toEqual({
      'workflow/token-in-artifact': 'off',
      'workflow/persisted-credentials': 'off',
      'workflow/dependabot-cooldown': ['warn', { days: '3' }],
      'workflow/vulnerable-action': ['warn', { allow: ['GHSA-aaaa-bbbb-cccc'] }],
    });
    expect([lost, unneeded]).toEqual([['zizmor.yaml:2', 'zizmor.yaml:7'], ['zizmor.yaml:4']]);
  });

  test('has options that its rules obey', async () => {
    const files = [
      { path: CI, content: workflow(['uses: tj-actions/verify-changed-files@v16']) },
      {
        path: '.github/dependabot.yml',
        content: 'updates:\n  - package-ecosystem: npm\n    cooldown: { default-days: 3 }\n',
      },
    ];
    const scan = async (rules) =>
      (await scanFiles({ files, auditors: ['workflows'], config: { allowActions: ['*'], rules } })).findings;
    const [cooldown, { message }] = await scan({});
    expect(cooldown.ruleId).toBe('workflow/dependabot-cooldown');
    expect(
      await scan({
        'workflow/dependabot-cooldown': ['info', { days: '3' }],
        'workflow/vulnerable-action': ['warn', { allow: message.match(/GHSA[\w-]+/g) }],
      }),
    ).toEqual([]);
  });
});

test("actionlint's ignore of every message turns off validity alone, and any other is listed", async () => {
  const broken = workflow([INJECTION, 'rnu: a']);
  const { findings, lost, unneeded } = await adopt(
    {
      [CI]: broken,
      '.github/workflows/made.lock.yml': broken,
      '.github/actionlint.yaml': lines(
        'config-variables: [A]',
        'paths:',
        '  "**/*.lock.{yml,yaml}": { ignore: [".*"] }',
        '  .github/workflows/ci.yml:',
        '    ignore:',
        '      - unexpected key',
        '      - "shellcheck reported .+"',
      ),
    },
    'workflows',
  );
  expect(findings.filter(({ file }) => file !== CI).map(({ ruleId }) => ruleId)).toEqual(['workflow/script-injection']);
  expect(brief(findings)).toContain(`workflow/unknown-key ${CI}:9`);
  expect([lost, unneeded]).toEqual([
    ['.github/actionlint.yaml:1', '.github/actionlint.yaml:6'],
    ['.github/actionlint.yaml:7'],
  ]);
});

describe('dependency-review', () => {
  const [MILD, GRAVE] = ['GHSA-aaaa-aaaa-aaaa', 'GHSA-bbbb-bbbb-bbbb'];
  const record = (id, severity) => osvRecord(id, 'left', fixedIn('2.0.0'), { database_specific: { severity } });
  const advisories = osvFolder(record(MILD, 'LOW'), record(GRAVE, 'HIGH'));
  const review = (inputs, files) =>
    adopt(
      {
        [CI]: workflow(['uses: actions/dependency-review-action@v4', `  with: { ${inputs} }`]),
        'package-lock.json': exampleRelease('left', '1.0.0'),
        ...files,
      },
      'lockfile',
      { advisories },
    );

  test.each([
    ['', 'error'],
    ['fail-on-severity: critical', 'info'],
    [`allow-ghsas: "${GRAVE}"`, 'error'],
    [`allow-ghsas: "${GRAVE}", fail-on-severity: moderate`, 'info'],
    [`allow-ghsas: "${GRAVE}, ${MILD}"`, undefined],
    ['fail-on-scopes: development', 'info'],
    ['warn-only: true, fail-on-severity: critical', 'warn'],
    ['vulnerability-check: false', undefined],
    ['fail-on-severity: "${{ vars.LEVEL }}"', 'warn'],
    ['config-file: acme/shared/review.yml@main', 'warn'],
  ])('with { %s } makes a vulnerable package %s', async (inputs, severity) => {
    const { findings } = await review(inputs);
    expect(findings.find(({ ruleId }) => ruleId === 'lockfile/vulnerable-package')?.severity).toBe(severity);
  });

  test("lays a step's inputs over its file, and keeps the step for licences", async () => {
    const { config, lost, migrations } = await review('config-file: ./review.yml, fail-on-severity: high', {
      'review.yml': lines(
        'fail_on_severity: low',
        'fail-on-scopes: [runtime, development]',
        'deny-licenses: [GPL-3.0]',
      ),
    });
    expect(config.rules['lockfile/vulnerable-package']).toEqual([
      'error',
      { minSeverity: 'high', scopes: ['runtime', 'development'] },
    ]);
    expect([lost, migrations[0].stillNeededFor]).toEqual([['review.yml:3'], ['licences']]);
  });
});

test('finds the steps and hooks that run a tool, and not those that install or name one', async () => {
  const { migrations } = await adopt({
    [CI]: workflow([
      'run: uvx zizmor@1.9.0 .',
      'run: pip install zizmor',
      'run: echo gitleaks',
      'run: make && ./actionlint -color',
      'uses: docker://rhysd/actionlint:1.7.7',
    ]),
    '.pre-commit-config.yaml': 'repos:\n  - hooks: [{ id: gitleaks }]\n',
  });
  expect(migrations.flatMap(({ uses }) => uses.map(({ tool, kind }) => `${tool} ${kind}`))).toEqual([
    'gitleaks hook',
    'zizmor step',
    'actionlint script',
    'actionlint step',
  ]);
});

test.each([
  [{ secretAllow: [{ reason: 'a' }] }, 'must have pathPatterns'],
  [{ secretAllow: [{ reason: 'a', valuePatterns: ['('] }] }, 'is not valid RE2'],
  [{ secretAllow: [{ reason: 'a', commits: ['abc'] }] }, 'a whole commit id'],
  [{ secretAllow: [{ reason: 'a', valuePatterns: ['a'], rules: ['secret/gthub'] }] }, 'Did you mean "secret/github"'],
  [{ rules: { 'lockfile/vulnerable-package': ['error', { minSeverity: 'moderate' }] } }, 'takes only "low"'],
])('refuses the config %j', async (config, message) => {
  await expect(scanFiles({ files: [], config })).rejects.toThrow(message);
});
