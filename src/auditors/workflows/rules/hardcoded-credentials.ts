import { scalarAt } from '../../../syntax/document.js';
import { brief, defineRule, exampleJob } from '../define-rule.js';
import { listContainers } from '../queries.js';

const example = (password: string) =>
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
  summary: 'Hard-coded registry password',
  why: 'Everyone who can read the repository, or any copy of its history, can sign in to the registry.',
  remedy: 'Change the password, store the new one as a secret, and write `${{ secrets.NAME }}` here.',
  details:
    'It covers `credentials.password` of a job’s container and of its services. A throwaway password in a service’s `env` is not reported.',
  examples: { bad: example('example'), good: example('${{ secrets.REGISTRY_PASSWORD }}') },
  confidential: true,
  zizmor: ['hardcoded-container-credentials'],
  tags: ['CWE-798'],
  // A password is published whether or not its job runs, so disabled jobs count too.
  *check({ workflows }) {
    for (const job of workflows.flatMap(({ jobs }) => jobs)) {
      for (const { name, node } of listContainers(job)) {
        const at = scalarAt(node, 'credentials', 'password');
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
