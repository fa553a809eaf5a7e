import type { Hit } from '../../../core/rule.js';
import { optionValues } from '../../../knowledge/commands.js';
import { TOKEN_PUBLISHERS } from '../data/programs.js';
import { defineRule, exampleJob, exampleSteps } from '../define-rule.js';
import type { StepVisit } from '../flow/facts.js';
import { knownText, type Value } from '../flow/value.js';
import { listPublishingCommands, type Site, toSpan } from '../model/scripts.js';
import { actionName } from '../model/uses.js';

const PYPI_PUBLISH = 'pypa/gh-action-pypi-publish';
const REGISTRY_OPTIONS = ['--registry', '--repository-url', '--repository', '--publish-url', '--index', '--host'];
const TOKEN_OPTIONS = ['--token', '--password', '-p'];

const isStoredSecret = (value: Value | undefined) =>
  value?.field?.startsWith('secrets.') === true && value.field !== 'secrets.github_token';
const isPrivateRegistry = (registry: string) =>
  registry !== '' && !/(?:^|[/.])(?:npmjs|(?:test)?pypi|rubygems)\b/.test(registry);

function toHit(site: Site, { step }: StepVisit, registry: string): Hit {
  return {
    at: toSpan(site),
    message: `${registry} supports trusted publishing, but this step publishes with a stored token.`,
    identity: [step.owner, registry],
  };
}

/** `npmRegistry` is the address that an earlier step set up. */
function* checkStep(visit: StepVisit, npmRegistry: string): Generator<Hit> {
  const { step } = visit;
  if (step.uses && actionName(step) === PYPI_PUBLISH && isStoredSecret(visit.input('password'))) {
    if (!isPrivateRegistry(knownText(visit.input('repository-url') ?? visit.input('repository_url'))))
      yield toHit(step.uses.at, visit, 'PyPI');
  }
  for (const { line, args, site } of listPublishingCommands(step)) {
    const publisher = TOKEN_PUBLISHERS.find(({ command }) => command.test(line));
    if (!publisher) continue;
    const configured = publisher.registry === 'npm' ? npmRegistry : knownText(visit.variable('twine_repository_url'));
    const isGivenToken =
      optionValues(args, ...TOKEN_OPTIONS).length > 0 &&
      /\bsecrets\./.test(site.scalar.text.slice(site.start, site.end));
    const hasToken = isGivenToken || publisher.variables.some((name) => isStoredSecret(visit.variable(name)));
    const [named] = optionValues(args, ...REGISTRY_OPTIONS, ...(publisher.registry === 'PyPI' ? ['-r'] : []));
    if (hasToken && !isPrivateRegistry(named?.text ?? configured)) yield toHit(site, visit, publisher.registry);
  }
}

export const trustedPublishing = defineRule({
  id: 'workflow/trusted-publishing',
  severity: 'info',
  summary: 'Publishing with a long-lived token',
  why: 'A stored token works from anywhere until it is revoked. With trusted publishing the registry accepts only this workflow, for minutes, and there is nothing to steal.',
  remedy: 'Register the workflow as a trusted publisher, give the job `id-token: write`, and delete the token.',
  details: 'It covers the public registries for JavaScript, Python, Rust and Ruby. A private registry is not reported.',
  examples: {
    bad: exampleSteps('release', '- run: npm publish', '  env:', '    NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}'),
    good: exampleJob('release', 'permissions:', '  id-token: write', 'steps:', '  - run: npm publish'),
  },
  zizmor: ['use-trusted-publishing'],
  *check({ facts }) {
    for (const { steps } of facts.jobs) {
      let npmSetup: StepVisit | undefined;
      for (const visit of steps) {
        const { step } = visit;
        if (actionName(step) === 'actions/setup-node') npmSetup = visit;
        if (actionName(step) === PYPI_PUBLISH || (step.run && listPublishingCommands(step).length > 0))
          yield* checkStep(visit, knownText(npmSetup?.input('registry-url')));
      }
    }
  },
});
