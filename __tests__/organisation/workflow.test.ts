import { getOctokit } from '@actions/github';
import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { PROJECT } from '../support/cli.js';
import { startApi } from '../support/servers.js';

const { jobs } = parse(readFileSync(join(PROJECT, '.github/workflows/audit-organisation.yml'), 'utf8'));
const { script } = jobs.plan.steps.find(({ id }) => id === 'previous').with;
const AsyncFunction = (async () => undefined).constructor;

/** Runs the step as actions/github-script does. `runs` are the workflow's, newest first. */
async function findLastReport(runs, status = 200) {
  const intercept = ({ url }) => {
    const path = url.pathname.replace('/api/v3/repos/acme/audit/actions/', '');
    const bodies = {
      'runs/99': { workflow_id: 5, head_branch: 'main', repository: { id: 1 } },
      'workflows/5/runs': { workflow_runs: url.searchParams.get('branch') === 'main' ? runs : [] },
      ...Object.fromEntries(runs.map(({ id, artifacts }) => [`runs/${id}/artifacts`, { artifacts }])),
    };
    return { status, body: bodies[path] };
  };
  const github = getOctokit('stand-in', { baseUrl: (await startApi({ intercept })).url });
  const said = {};
  const core = {
    setOutput: (name, value) => (said[name] = value),
    notice: (text) => (said.notice = text),
    warning: (text) => (said.warning = text),
  };
  await new AsyncFunction('github', 'context', 'core', script)(
    github,
    { repo: { owner: 'acme', repo: 'audit' }, runId: 99 },
    core,
  );
  return said;
}

const run = (id, fields) => ({
  id,
  event: 'schedule',
  head_repository: { id: 1 },
  artifacts: [{ expired: false }],
  ...fields,
});

test("takes the newest report that is still kept, and never a pull request's", async () => {
  const unusable = [
    run(8, { event: 'pull_request' }),
    run(7, { event: 'workflow_run', head_repository: { id: 2 } }),
    run(6, { artifacts: [] }),
    run(5, { artifacts: [{ expired: true }] }),
  ];
  expect(await findLastReport([...unusable, run(4), run(3)])).toEqual({ run: 4 });
  expect(await findLastReport(unusable)).toEqual({ notice: expect.stringContaining('No earlier run') });
});

test('goes on for a caller that may not read runs, but not through an outage, which would end the trend', async () => {
  expect(await findLastReport([run(4)], 403)).toEqual({ warning: expect.stringContaining('actions: read') });
  await expect(findLastReport([run(4)], 502)).rejects.toMatchObject({ status: 502 });
});
