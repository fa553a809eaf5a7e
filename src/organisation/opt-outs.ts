// The settings that keep findings out of a report, and which findings each of them would keep out.

import { settingLevel } from '../config/policy.js';
import { getOrCreate, groupBy } from '../core/collections.js';
import { type Config, DEFAULT_CONFIG, type RuleSetting } from '../core/config.js';
import type { OptOut } from '../core/organisation-report.js';
import type { Finding } from '../core/report.js';
import { matchesRule } from '../core/rule.js';
import { pathMatcher } from '../syntax/gitignore.js';

type Test = (finding: Finding) => boolean;

const LISTS = ['ignore', 'secretIgnore', 'disabledRules', 'allowActions', 'ignoreEnv', 'allowedHosts'] as const;

/** These lists hold names, which a finding of those rules quotes in its message. */
const RULES_BY_NAME_LIST = new Map([
  ['allowActions', 'workflow/unpinned-action'],
  ['ignoreEnv', 'env/*'],
  ['allowedHosts', 'lockfile/*'],
]);

function listLevels(key: string, rules: Readonly<Record<string, RuleSetting>>): OptOut[] {
  const byLevel = groupBy(Object.entries(rules), ([, setting]) => settingLevel(setting));
  return (['off', 'info', 'warn'] as const).flatMap((level) => {
    const values = byLevel.get(level)?.map(([name]) => name);
    return values ? { key, values, level } : [];
  });
}

/** The options of rules that list exceptions. */
const EXCEPTIONS = ['allow', 'sharedTables'];

function listExceptions(rules: Readonly<Record<string, RuleSetting>>): OptOut[] {
  return Object.entries(rules).flatMap(([rule, setting]) => {
    const options = typeof setting === 'object' ? setting[1] : {};
    return EXCEPTIONS.flatMap((key) => {
      const values = [options[key] ?? []].flat();
      return values.length > 0 ? { key, values, rule } : [];
    });
  });
}

/** Every level below `error` is listed, since any of them may lower some finding. */
export function listOptOuts(keys: Partial<Config>): OptOut[] {
  const { rules = {}, overrides = [], maxFileBytes = DEFAULT_CONFIG.maxFileBytes } = keys;
  const lists = LISTS.flatMap((key) => {
    const values = keys[key] ?? [];
    return values.length > 0 && values.join() !== DEFAULT_CONFIG[key].join() ? { key, values } : [];
  });
  return [
    ...lists,
    ...listLevels('rules', rules),
    ...listExceptions(rules),
    ...overrides.flatMap((one) =>
      listLevels('overrides', one.rules).map((optOut) => ({ ...optOut, paths: one.paths })),
    ),
    ...(maxFileBytes < DEFAULT_CONFIG.maxFileBytes ? [{ key: 'maxFileBytes', values: [String(maxFileBytes)] }] : []),
  ];
}

const listWords = (message: string) => message.match(/\w[\w./-]*\w/g) ?? [];

function compile({ key, values, level = 'off', paths, rule }: OptOut): Test {
  if (rule !== undefined) {
    // An exception is an advisory, a name or a path. `workflow/forbidden-action` has globs, in any letter case.
    const matches = pathMatcher(values.map((value) => value.toLowerCase()));
    return ({ ruleId, file, message }) =>
      ruleId === rule && [file, ...listWords(message)].some((text) => matches(text.toLowerCase()));
  }
  const matches = pathMatcher(paths ?? values);
  const namingRules = RULES_BY_NAME_LIST.get(key);
  if (namingRules) {
    return ({ ruleId, message }) => matchesRule(namingRules, ruleId) && listWords(message).some(matches);
  }
  if (key === 'ignore') return ({ file }) => matches(file);
  if (key === 'secretIgnore') return ({ ruleId, file }) => /^(?:secret|privacy)\//.test(ruleId) && matches(file);
  return ({ ruleId, file }) =>
    level === 'off' && values.some((pattern) => matchesRule(pattern, ruleId)) && (!paths || matches(file));
}

/** Whether one of these settings would keep a finding out of a report. */
export function createOptOutTest(optOuts: readonly OptOut[]): Test {
  const inOverrides = optOuts.filter(({ paths }) => paths).map(compile);
  const others = optOuts.filter(({ paths }) => !paths).map(compile);
  // A config may have thousands of overrides, which say the same of all of a rule's findings in a file.
  const overridden = new Map<string, boolean>();
  return (finding) =>
    others.some((test) => test(finding)) ||
    getOrCreate(overridden, `${finding.ruleId} ${finding.file}`, () => inOverrides.some((test) => test(finding)));
}
