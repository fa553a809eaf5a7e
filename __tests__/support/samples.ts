export const CI = '.github/workflows/ci.yml';

/** A workflow with no finding of its own. Its first step is on line 8. */
export function workflow(steps, on = 'issues') {
  const lines = steps.map((step) => `      ${/^[#\s]/.test(step) ? '' : '- '}${step}\n`);
  return `on: ${on}\npermissions:\n  contents: read\njobs:\n  build:\n    runs-on: ubuntu-latest\n    steps:\n${lines.join('')}`;
}

/** An error under the `issues` trigger. */
export const INJECTION = 'run: echo "${{ github.event.issue.title }}"';
/** A warning. */
export const UNPINNED = 'uses: acme/lint@v1';
export const HARMLESS = 'run: echo hello';

export const notAdvice = (findings) => findings.filter(({ severity }) => severity !== 'info');
