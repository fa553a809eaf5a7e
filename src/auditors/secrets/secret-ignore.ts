import { DEFAULT_CONFIG } from '../../core/config.js';
import { pathMatcher, type PathMatcher } from '../../syntax/path-patterns.js';

/** Tests and vendored code are full of made-up passwords and keys. A provider's token or an owner's name is real anywhere. */
const SILENT_BY_DEFAULT = new Set([
  'secret/private-key',
  'secret/connection-string',
  'secret/jwt',
  'secret/high-entropy',
  'privacy/email',
  'privacy/private-ip',
  'privacy/home-path',
  'privacy/mac-address',
]);

const matchers = new WeakMap<readonly string[], PathMatcher>();

function isDefault(patterns: readonly string[]): boolean {
  const defaults = DEFAULT_CONFIG.secretIgnore;
  return patterns.length === defaults.length && patterns.every((pattern, index) => pattern === defaults[index]);
}

/** Tells which rules may report on a path. */
export function rulesHeardAt(path: string, secretIgnore: readonly string[]): (ruleId: string) => boolean {
  const isListed = matchers.get(secretIgnore) ?? pathMatcher(secretIgnore);
  matchers.set(secretIgnore, isListed);
  if (!isListed(path)) return () => true;
  return isDefault(secretIgnore) ? (ruleId) => !SILENT_BY_DEFAULT.has(ruleId) : () => false;
}
