import type { ExampleFiles } from '../../../../core/rule.js';

export const EXAMPLE_COMMIT = '0123456789abcdef0123456789abcdef01234567';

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
