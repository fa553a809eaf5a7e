import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startGitHub } from '../auditors/workflows/online/stand-in.js';
import { runCli } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { githubToken } from '../support/tokens.js';

/** A repository of acme as GitHub lists it. */
export function listed(name, root, extra = {}) {
  const addresses = { html_url: `https://github.example.com/acme/${name}`, clone_url: pathToFileURL(root).href };
  return { full_name: `acme/${name}`, archived: false, fork: false, private: true, ...addresses, ...extra };
}

/**
 * Serves `list` as acme's repositories, and `world` as the online rules' stand-in does. Both may be changed between
 * runs. `audit` gives the report, its results by short name in `of`, and the `file` that holds it.
 */
export async function startOrganisation(list, world = { repositories: {} }) {
  const alter = (path, reply) =>
    path === '/orgs/acme/repos' ? { status: 200, body: list } : world.fail?.(path, reply);
  const api = await startGitHub(Object.assign(world, { alter }));
  async function audit(flags = [], env = {}) {
    const file = join(scratchFolder(), 'report.json');
    const auditors = flags.includes('--auditor') ? [] : ['--auditor', 'workflows,secrets'];
    const { status, stderr } = await runCli(['org', 'acme', '--output', file, ...auditors, ...flags], {
      env: { GITHUB_API_URL: api.url, GITHUB_TOKEN: githubToken('app'), ...env },
    });
    const text = readFileSync(file, 'utf8');
    const report = JSON.parse(text);
    const of = Object.fromEntries(report.repositories.map((result) => [result.name.slice('acme/'.length), result]));
    return { status, stderr, file, text, report, of };
  }
  return { api, audit };
}

export const merge = async (...args) => (await runCli(['merge', ...args])).stdout;
