import { type ExampleFiles, type Hit, type Rule, ruleDefiner } from '../../core/rule.js';
import { compareSeverity, type Severity } from '../../core/severity.js';
import type { Place } from '../../core/source-file.js';
import { findIdentityIfRenamed } from './base-comparison.js';
import type { WorkflowModel } from './queries.js';

// What every file in rules/ is written with: `defineRule`, and builders for its documented examples.

export const EXAMPLE_COMMIT = '0123456789abcdef0123456789abcdef01234567';

const define = ruleDefiner<WorkflowModel>();

function placeKey(at: Place): string {
  return 'source' in at ? `${at.start}:${at.end}:${at.source.path}` : `${at.line}:${at.column}:${at.file}`;
}

function keepWorstPerPlace(hits: Iterable<Hit>, defaultSeverity: Severity): Iterable<Hit> {
  const worst = new Map<string, Hit>();
  for (const hit of hits) {
    const key = placeKey(hit.at);
    const other = worst.get(key);
    if (!other || compareSeverity(hit.severity ?? defaultSeverity, other.severity ?? defaultSeverity) < 0)
      worst.set(key, hit);
  }
  return worst.values();
}

/** One piece of text can be reached by several aliases, callers and triggers. It is reported once, at its worst. */
export function defineRule(rule: Parameters<typeof define>[0]): Rule<WorkflowModel> {
  return define({
    ...rule,
    *check(model, context) {
      for (const hit of keepWorstPerPlace(rule.check(model, context), rule.severity))
        yield { ...hit, identityIfRenamed: findIdentityIfRenamed(hit, model) };
    },
  });
}

export function exampleWorkflow(...lines: string[]): ExampleFiles {
  return { '.github/workflows/example.yml': `${lines.join('\n')}\n` };
}

/** A workflow with one job. `lines` are the job's keys, after `runs-on`. */
export function exampleJob(on: string, ...lines: string[]): ExampleFiles {
  const job = ['runs-on: ubuntu-latest', ...lines].map((line) => `    ${line}`);
  return exampleWorkflow(`on: ${on}`, 'jobs:', '  example:', ...job);
}

export function exampleSteps(on: string, ...lines: string[]): ExampleFiles {
  return exampleJob(on, 'steps:', ...lines.map((line) => `  ${line}`));
}

export function exampleUses(reference: string): ExampleFiles {
  return exampleSteps('push', `- uses: ${reference}`);
}

/** A Dependabot configuration with one entry. `lines` are more keys for that entry. */
export function exampleDependabot(...lines: string[]): ExampleFiles {
  const entry = ['  - package-ecosystem: pip', '    directory: /', '    schedule: { interval: weekly }', ...lines];
  return { '.github/dependabot.yml': `version: 2\nupdates:\n${entry.join('\n')}\n` };
}
