import { describe, expect, test } from '@jest/globals';
import { namedPolicy } from '../../src/config/user-files.js';
import { brief, scanReport } from '../support/cli.js';
import { scanInMemory } from '../support/rule-tester.js';
import { scratchRepository } from '../support/scratch.js';
import { githubToken, privateKey, randomText } from '../support/tokens.js';

const AGENT = 'agent/plaintext-credential';
const password = `Winter-${randomText('smallLetters', 3)}`;
const server = (settings) => ({ '.mcp.json': JSON.stringify({ mcpServers: { db: settings } }) });
const withEnv = (env) => server({ command: 'node', args: ['db.js'], env });
const verdicts = (findings) => findings.map(({ ruleId, severity }) => `${severity} ${ruleId}`);
const found = async (files, options?) => verdicts((await scanInMemory(files, options)).findings);

describe('a credential in agent settings', () => {
  const same = withEnv({ GITHUB_TOKEN: githubToken() });
  const lowered = { rules: { 'secret/github': 'info' } };

  test('keeps its own finding when a policy locks its rule', async () => {
    const policy = namedPolicy(JSON.stringify({ locked: [AGENT] }), '.');
    expect(await found(same, { policy })).toEqual([`error ${AGENT}`, 'error secret/github']);
  });

  test('is reported beside a note about another value on its line', async () => {
    const files = withEnv({ DB_PASSWORD: password, OLD: `ghp_${randomText('alnum', 36)}` });
    expect(await found(files)).toEqual([`error ${AGENT}`, 'info secret/github']);
  });

  test('is reported beside a waived value on its line', async () => {
    const files = { ...withEnv({ DB_PASSWORD: password, OLD: githubToken() }), '.gitleaksignore': '.mcp.json:any:1' };
    expect(await found(files)).toEqual([`error ${AGENT}`]);
  });

  test('is reported beside another value in the same URL', async () => {
    const files = server({ url: `https://mcp.heron-shop.net/${githubToken()}?password=${password}` });
    expect(await found(files)).toEqual([`error ${AGENT}`, 'error secret/github']);
  });

  test('gives one finding with a secret rule, the worse', async () => {
    expect(await found(same)).toEqual(['error secret/github']);
    expect(await found(same, { config: lowered })).toEqual([`error ${AGENT}`]);
  });

  test('is waived by what waives either finding', async () => {
    const accepting = async (options) => {
      const [{ fingerprint }] = (await scanInMemory(same, options)).findings;
      return [{ fingerprint, reason: 'Revoked.' }];
    };
    expect(await found(same, { config: { ...lowered, accept: await accepting({}) } })).toEqual([]);
    expect(await found(same, { config: { accept: await accepting({ config: lowered }) } })).toEqual([]);
    expect(await found({ ...same, '.gitleaksignore': '.mcp.json:any:1' }, { config: lowered })).toEqual([]);
  });
});

describe('a .gitleaksignore entry with a commit', () => {
  const line = (seed) => `token = "${githubToken(seed)}"\n`;

  function waived(content, path = 'a.py') {
    const repository = scratchRepository({ [path]: content });
    repository.commit({ '.gitleaksignore': `${repository.git('rev-parse', 'HEAD')}:${path}:any-rule:1\n` });
    return repository;
  }

  test('covers the value that stood there, and no later one', async () => {
    const { root, commit } = waived(line(1));
    commit({ 'a.py': line(1).replace('token', 'renamed') });
    expect(await scanReport(root)).toMatchObject({ findings: [], ignored: [{ waiver: { by: '.gitleaksignore' } }] });
    const later = commit({ 'a.py': line(2) });
    expect(brief((await scanReport(root)).findings)).toEqual(['secret/github a.py:1']);
    expect(await scanReport(root, '--history')).toMatchObject({ findings: [{ commit: later }], ignored: [{}] });
  });

  test('tells two keys apart by more than their first line, in a scan of one folder too', async () => {
    const { root, write } = waived(privateKey(1), 'app/key.pem');
    expect(await scanReport(root, 'app')).toMatchObject({ findings: [], ignored: [{}] });
    write({ 'app/key.pem': privateKey(2) });
    expect(brief((await scanReport(root, 'app')).findings)).toEqual(['secret/private-key key.pem:1']);
  });

  test('goes by path and line once the commit is squashed away', async () => {
    const { root } = scratchRepository({ 'a.py': line(1), '.gitleaksignore': `${'c'.repeat(40)}:a.py:any-rule:1\n` });
    expect(await scanReport(root)).toMatchObject({ findings: [], ignored: [{}] });
  });
});
