import type { Hit } from '../../../core/rule.js';
import { type Expression, subexpressions } from '../../../syntax/expression.js';
import { yamlAt, yamlScalar } from '../../../syntax/yaml/tree.js';
import { toSpan } from '../model/scripts.js';
import { defineRule } from './support/define.js';
import { exampleJob, exampleSteps, exampleWorkflow } from './support/examples.js';
import { brief } from './support/paths.js';
import { containersOf, dottedName, expressionsOf } from './support/queries.js';

const isCallOf = (name: string, expression: Expression) =>
  expression.kind === 'call' && expression.name === name ? dottedName(expression.operands[0]) : undefined;

function exposureOf(expression: Expression): Pick<Hit, 'message' | 'severity' | 'suggestion' | 'identity'> | undefined {
  if (/^secrets(?:\.\*)?$/.test(isCallOf('tojson', expression) ?? '')) {
    return {
      message: 'toJSON(secrets) hands every secret of the repository and its organisation to this job.',
      identity: ['all'],
    };
  }
  if (expression.kind !== 'member') return undefined;
  const parsed = isCallOf('fromjson', expression.of);
  if (parsed?.startsWith('secrets.')) {
    const message = `Logs mask ${brief(parsed)} only as a whole, not this field of it.`;
    return { message, suggestion: 'Store each field as a secret of its own.', identity: [parsed, expression.key] };
  }
  if (!expression.computed || dottedName(expression.of) !== 'secrets') return undefined;
  return {
    severity: 'info',
    message: 'The secret’s name is computed, so the runner is sent every secret.',
    identity: ['computed'],
  };
}

export const secretsExposure = defineRule({
  id: 'workflow/secrets-exposure',
  severity: 'warn',
  summary: 'An expression exposes more of the secrets than it needs',
  why: 'A runner is sent only the secrets that its job names, and masks only their exact values. Reading them all, or taking one apart, loses that protection.',
  remedy: 'Name each secret that the step needs, as `secrets.NAME`.',
  details: '`toJSON(secrets)` and a field of `fromJSON(secrets.NAME)` are warnings. `secrets[expression]` is info.',
  examples: {
    bad: exampleSteps('push', '- run: ./deploy.sh', '  env:', '    SETTINGS: ${{ toJSON(secrets) }}'),
    good: exampleSteps('push', '- run: ./deploy.sh', '  env:', '    DEPLOY_KEY: ${{ secrets.DEPLOY_KEY }}'),
  },
  zizmor: ['overprovisioned-secrets', 'unredacted-secrets'],
  tags: ['CWE-200'],
  *check(model) {
    for (const { owner, interpolation } of expressionsOf(model, /json\s{0,9}\([\s(]{0,99}secrets|secrets\s{0,9}\[/i)) {
      for (const exposure of subexpressions(interpolation.expression).map(exposureOf)) {
        if (exposure) yield { ...exposure, at: toSpan(interpolation), identity: [owner, ...exposure.identity] };
      }
    }
  },
});

const calling = (...secrets: string[]) =>
  exampleWorkflow(
    'on: push',
    'jobs:',
    '  ship:',
    '    uses: example/pipelines/.github/workflows/ship.yml@v2',
    ...secrets,
  );

export const secretsInherit = defineRule({
  id: 'workflow/secrets-inherit',
  severity: 'warn',
  summary: 'A called workflow receives every secret',
  why: 'Whoever can change the called workflow can read all of your secrets, including those that it has no use for.',
  remedy: 'Pass the secrets that it needs by name.',
  details:
    'Reported once for each repository that is called. It is info when the called workflow is in this repository.',
  examples: {
    bad: calling('    secrets: inherit'),
    good: calling('    secrets:', '      deploy-key: ${{ secrets.DEPLOY_KEY }}'),
  },
  zizmor: ['secrets-inherit'],
  tags: ['CWE-250'],
  *check({ jobs }) {
    for (const { node, owner, uses } of jobs) {
      const at = yamlScalar(yamlAt(node, 'secrets'));
      if (at?.text !== 'inherit' || !uses) continue;
      const isRemote = uses.kind === 'remote';
      yield {
        at,
        severity: isRemote ? 'warn' : 'info',
        message: `Job "${brief(owner)}" passes every secret to ${isRemote ? `a workflow in ${brief(uses.repository)}` : brief(uses.at.text)}.`,
        related: [{ at: uses.at, label: 'this workflow receives them' }],
        identity: [owner, isRemote ? uses.repository : ''],
        subject: isRemote ? { key: `secrets for ${uses.repository}`, label: 'also passes every secret' } : undefined,
      };
    }
  },
});

const signingIn = (password: string) =>
  exampleJob(
    'push',
    'container:',
    '  image: registry.example.com/builder:3',
    '  credentials:',
    '    username: builder',
    `    password: ${password}`,
  );

export const hardcodedCredentials = defineRule({
  id: 'workflow/hardcoded-credentials',
  severity: 'error',
  summary: 'A registry password is written in the workflow',
  why: 'Everyone who can read the repository, or any copy of its history, can sign in to the registry.',
  remedy: 'Change the password, store the new one as a secret, and write `${{ secrets.NAME }}` here.',
  details:
    'It covers `credentials.password` of a job’s container and of its services. A throwaway password in a service’s `env` is not reported.',
  examples: { bad: signingIn('example'), good: signingIn('${{ secrets.REGISTRY_PASSWORD }}') },
  confidential: true,
  zizmor: ['hardcoded-container-credentials'],
  tags: ['CWE-798'],
  // A password is published whether or not its job runs, so disabled jobs count too.
  *check({ workflows }) {
    for (const job of workflows.flatMap(({ jobs }) => jobs)) {
      for (const { name, node } of containersOf(job)) {
        const at = yamlScalar(yamlAt(node, 'credentials', 'password'));
        if (!at?.text || at.text.includes('${{')) continue;
        const message = `The registry password for the ${brief(name)} of job "${brief(job.owner)}" is written in the file.`;
        yield {
          at,
          message,
          identity: [job.owner, name],
          privateIdentity: `${job.owner} ${name} ${at.text}`,
          secret: at.text,
        };
      }
    }
  },
});
