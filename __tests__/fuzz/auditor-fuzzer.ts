import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { loadAuditor, loadRules } from '../../src/engine/registry.js';
import { expectLocationsInside, holds, mutateText } from '../support/mutations.js';
import { scanInMemory } from '../support/rule-tester.js';

/** Runs for each documented example. The long search is made only if the short one did not make its rule fire. */
const SHORT_SEARCH = 4;
const LONG_SEARCH = 40;
const PUNCTUATION = [...'{}[](),:="\'#$'];

/** A rule's bad example with one file changed. The example as written is left out, since it is sure to fire. */
function mutateExample(files) {
  const variants = Object.entries(files).map(([path, text]) =>
    mutateText(text, PUNCTUATION, 2)
      .filter((changed) => changed !== text)
      .map((changed) => ({ ...files, [path]: changed })),
  );
  return fc.oneof(...variants);
}

/** Audits each input and returns the ids of the rules that fired. Nothing may throw, and every place must exist. */
async function search(inputs, runs, sharedOptions) {
  const fired = [];
  const property = fc.asyncProperty(inputs, async ({ files, ...options }) => {
    const { findings } = await scanInMemory(files, { excerpts: true, ...sharedOptions, ...options });
    expect(findings.filter(({ ruleId }) => ruleId === 'scan/incomplete')).toEqual([]);
    expectLocationsInside(
      findings.flatMap((finding) => [finding, ...finding.related]),
      files,
    );
    fired.push(...findings.map(({ ruleId }) => ruleId));
  });
  await holds(property, runs);
  return fired;
}

/**
 * Fuzzes an auditor through the engine, with its opt-in rules on, and checks how many of its rules the search reaches.
 *
 * `generators` lists `[arbitrary of { files, base? }, runs]`. Together they must make `percent` of the rules fire.
 * Mutations of each rule's documented bad example must reach every rule, so a new rule is fuzzed with no change here.
 * The ids in `unreachable` count in neither. `fill` is as for `testExamples`; the other options are those of `scanInMemory`.
 */
export function fuzzAuditor(name, generators, { percent, unreachable = [], fill = (text) => text, ...options }) {
  describe(`the ${name} auditor survives`, () => {
    let rules;
    let optIns;
    const scanOptions = (config) => ({
      ...options,
      auditors: [name],
      config: { rules: optIns, ...options.config, ...config },
    });

    beforeAll(async () => {
      rules = (await loadRules(await loadAuditor(name), [])).filter(({ id }) => !unreachable.includes(id));
      optIns = Object.fromEntries(rules.filter(({ optIn }) => optIn).map(({ id, severity }) => [id, severity]));
    });

    test(`generated files, which reach at least ${percent}% of its rules`, async () => {
      const fired = [];
      for (const [inputs, runs] of generators) fired.push(...(await search(inputs, runs, scanOptions())));
      const missed = rules.map(({ id }) => id).filter((id) => !fired.includes(id));
      expect(100 * (rules.length - missed.length)).toBeGreaterThanOrEqual(percent * rules.length);
    });

    test('mutations of its documented examples, which reach every rule', async () => {
      const missed = [];
      for (const { id, examples } of rules) {
        const bad = Object.fromEntries(Object.entries(examples.bad).map(([path, text]) => [path, fill(text)]));
        const inputs = fc.record({ files: mutateExample(bad), base: fc.constant(examples.base) });
        const reaches = async (runs) => (await search(inputs, runs, scanOptions(examples.config))).includes(id);
        if (!(await reaches(SHORT_SEARCH)) && !(await reaches(LONG_SEARCH))) missed.push(id);
      }
      expect(missed).toEqual([]);
    });
  });
}
