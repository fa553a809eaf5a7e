import type { GitHubFacts } from '../core/github-facts.js';

export const ONLINE_FLAG = {
  description: 'Also run the rules that ask GitHub, with GITHUB_TOKEN if it is set',
} as const;

export const tokenFromEnvironment = (): string | undefined => process.env.GITHUB_TOKEN || process.env.GH_TOKEN;

export async function gitHubFactsIf(online: boolean | undefined): Promise<GitHubFacts | undefined> {
  return online ? (await import('../github/facts.js')).createGitHubFacts({ token: tokenFromEnvironment() }) : undefined;
}
