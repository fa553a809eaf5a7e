import { expect } from '@jest/globals';
import { auditor } from '../../../src/auditors/secrets/index.js';
import { scanInMemory, testRule } from '../../support/rule-tester.js';

export const ruleNamed = (id) => auditor.rules.find((rule) => rule.id === id);

/** Every finding of the auditor, as `rule:line`, with its severity when that is not `error`. */
export async function reported(files, options = {}) {
  const { findings } = await scanInMemory(files, { auditors: ['secrets'], ...options });
  return findings.map(({ ruleId, line, severity }) => `${ruleId}:${line}${severity === 'error' ? '' : ` ${severity}`}`);
}

/** Every place of every value, as `rule:line`, whatever its severity. */
export async function detected(files) {
  const { findings } = await scanInMemory(files, { auditors: ['secrets'], leakSearch: true });
  return findings.map(({ ruleId, line }) => `${ruleId}:${line}`);
}

/** `testRule` for what is found and where: each place of a value counts, at any severity unless a row names one. */
export function testDetection(id, rows) {
  const defaults = { leakSearch: true, severity: expect.any(String) };
  testRule(
    ruleNamed(id),
    rows.map(([behaviour, files, options]) => [behaviour, files, { ...defaults, ...options }]),
  );
}

export const base64 = (text) => Buffer.from(text).toString('base64');

/** Joins the parts of a login, which would be a finding in this repository if it stood whole. */
export const login = (scheme, user, password, host) => `${scheme}://${user}:${password}@${host}`;
