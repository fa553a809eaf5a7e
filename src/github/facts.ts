import type { GitHubFacts } from '../core/github-facts.js';

/** Without a token the questions are anonymous. */
export function createGitHubFacts({ token }: { token: string | undefined }): GitHubFacts {
  return { notes: () => (token ? [] : ['No token was given.']) };
}
