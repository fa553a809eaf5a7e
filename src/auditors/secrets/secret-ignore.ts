import { DEFAULT_CONFIG } from '../../core/config.js';
import type { Severity } from '../../core/severity.js';
import { pathMatcher, type PathMatcher } from '../../syntax/path-patterns.js';

/** Tests and vendored code are full of made-up passwords and keys. A provider's token or an owner's name is real anywhere. */
export const GENERIC_SECRETS = ['secret/private-key', 'secret/connection-string', 'secret/jwt', 'secret/high-entropy'];
const GENERIC_PRIVACY = ['privacy/email', 'privacy/private-ip', 'privacy/home-path', 'privacy/mac-address'];

/** Test code by other conventions than the default list knows. */
const TEST_LIKE_PATHS = [
  /(?:^|[/_.-])(?:[tT]est(?:s|ing|Fixtures)?|spec|unit|e2e|mocks?|fixtures?)(?:[/_.-]|$)/, // e2e/, test_keys.rs, .env.test
  /[a-z]Tests?[/.]/, // src/dockerTest/
  /[a-z](?<!la|con|at|pro|grea|fas|shor)tests?\//, // Go's httptest/
  /(?:^|\/)(?:t|evals|testbench|ci[-_]?config)\//,
  /(?:^|\/)(?:phpunit\.xml|pytest\.ini|tox\.ini|conftest\.py|settings\/ci\.py)/,
];

const matchers = new WeakMap<readonly string[], PathMatcher>();

function isDefault(patterns: readonly string[]): boolean {
  const defaults = DEFAULT_CONFIG.secretIgnore;
  return patterns.length === defaults.length && patterns.every((pattern, index) => pattern === defaults[index]);
}

/** Tells the worst that each rule may report on a path: undefined where `secretIgnore` silences it. */
export function ceilingsAt(path: string, secretIgnore: readonly string[]): (ruleId: string) => Severity | undefined {
  const isListed = matchers.get(secretIgnore) ?? pathMatcher(secretIgnore);
  matchers.set(secretIgnore, isListed);
  if (!isDefault(secretIgnore)) {
    const ceiling = isListed(path) ? undefined : 'error';
    return () => ceiling;
  }
  if (isListed(path)) {
    return (ruleId) => (GENERIC_SECRETS.includes(ruleId) || GENERIC_PRIVACY.includes(ruleId) ? undefined : 'error');
  }
  const isTestLike = TEST_LIKE_PATHS.some((pattern) => pattern.test(path));
  return (ruleId) => (isTestLike && GENERIC_SECRETS.includes(ruleId) ? 'warn' : 'error');
}
