import { auditor } from '../../../src/auditors/secrets/index.js';
import { scanInMemory } from '../../support/rule-tester.js';

export const ruleNamed = (id) => auditor.rules.find((rule) => rule.id === id);

/** Every finding of the auditor, as `rule:line`, with its severity when that is not `error`. */
export async function reported(files, options = {}) {
  const { findings } = await scanInMemory(files, { auditors: ['secrets'], ...options });
  return findings.map(({ ruleId, line, severity }) => `${ruleId}:${line}${severity === 'error' ? '' : ` ${severity}`}`);
}

export const base64 = (text) => Buffer.from(text).toString('base64');

/** Joins the parts of a login, which would be a finding in this repository if it stood whole. */
export const login = (scheme, user, password, host) => `${scheme}://${user}:${password}@${host}`;
