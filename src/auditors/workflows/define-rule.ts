import { groupBy } from '../../core/collections.js';
import { type ExampleFiles, type Hit, type Rule, ruleDefiner } from '../../core/rule.js';
import { compareSeverity } from '../../core/severity.js';
import type { Place } from '../../core/source-file.js';
import { quotable, truncate } from '../../core/wording.js';
import type { TriggeredHit } from './attacks.js';
import { findIdentityIfRenamed } from './base-comparison.js';
import { findRemoteFile, moveToCalls } from './model/remote.js';
import type { WorkflowModel } from './queries.js';

// What every file in rules/ is written with: `defineRule`, ways to quote the repository, and example builders.

export const EXAMPLE_COMMIT = '0123456789abcdef0123456789abcdef01234567';

const define = ruleDefiner<WorkflowModel>();

function placeKey(at: Place): string {
  if (!('source' in at)) return `${at.line}:${at.column}:${at.file}`;
  const call = findRemoteFile(at)?.caller.uses.at;
  return `${at.start}:${at.end}:${at.source.path}${call ? `\0${placeKey(call)}` : ''}`;
}

/** In a remote file only an attack that a trigger here lets in is this repository's concern. */
function concernsRepository(hit: Hit & Partial<Pick<TriggeredHit, 'trigger'>>): boolean {
  return !findRemoteFile(hit.at) || (hit.trigger !== undefined && hit.severity !== 'info');
}

/** One piece of text can be reached by several aliases, callers and triggers. It is reported once, at its worst. */
export function defineRule(rule: Parameters<typeof define>[0]): Rule<WorkflowModel> {
  return define({
    ...rule,
    *check(model, context) {
      const bySeverity = (a: Hit, b: Hit) => compareSeverity(a.severity ?? rule.severity, b.severity ?? rule.severity);
      for (const hits of groupBy(rule.check(model, context), ({ at }) => placeKey(at)).values()) {
        const [worst] = hits.sort(bySeverity);
        if (!concernsRepository(worst)) continue;
        const hit = moveToCalls(worst);
        yield { identityIfRenamed: findIdentityIfRenamed(hit, model), ...hit };
      }
    },
  });
}

/** Repository text, fit to stand in a sentence. */
export const brief = (text: string): string => quotable(text).replace(/\s+/g, ' ').trim();

/** Repository text in an identity. Stored fingerprints depend on where it is cut, so that may not change. */
export const identityPart = (text: string): string => truncate(text.slice(0, 320).replace(/\s+/g, ' ').trim(), 80);

export const abbreviateCommit = (commit: string): string => commit.slice(0, 12);

/** The host alone, since the user, password, path or query may be a secret. */
export function describeHost(url: string): string {
  const authority = /^[a-z]+:\/\/([^/?#]*)/i.exec(url)?.[1] ?? '';
  return brief(authority.slice(authority.lastIndexOf('@') + 1).replace(/:\d{1,5}$/, ''));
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
