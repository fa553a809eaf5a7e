/** What the rules share: their definer, the quoting of names, and the files of their documented examples. */
import { createHash } from 'node:crypto';
import { detach } from '../../core/collections.js';
import { type Hit, type Rule, ruleDefiner } from '../../core/rule.js';
import type { Severity } from '../../core/severity.js';
import { joinSome, plural, quotable } from '../../core/wording.js';
import type { AdvisoryMatch, FlaggedRelease } from './model/advisories.js';
import type { FileError, LockfileModel, PackageId } from './types.js';

const define = ruleDefiner<LockfileModel>();

function lowerForTestData(hit: Hit, usual: Severity, { findRole }: LockfileModel): Hit {
  const role = findRole('source' in hit.at ? hit.at.source.path : hit.at.file);
  if (role === 'own') return hit;
  return { ...hit, severity: role === 'test' && (hit.severity ?? usual) === 'error' ? 'warn' : 'info' };
}

/** A hit outlives its lockfile, which any name that was cut out of the file's text would keep in memory. */
function detachText(hit: Hit): Hit {
  const { message, suggestion, identity, exposure, properties } = hit;
  const text = { ...hit, message: detach(message), identity: identity.map(detach) };
  return suggestion || exposure || properties ? { ...text, ...detach({ suggestion, exposure, properties }) } : text;
}

/**
 * A group whose message is `before`, the count, and `after`. A rule must not write that function itself, because a
 * closure would keep the rule's entries, and with them the whole lockfile, in memory.
 */
export function countedGroup(key: readonly string[], before: string, after: string): Hit['group'] {
  const text = { key: key.map(detach), before: detach(before), after: detach(after) };
  return { key: text.key, message: (count) => text.before + plural(count, text.after, text.after) };
}

/** A finding is one level milder below a test folder, and a note among fixtures. */
export function defineLockfileRule(rule: Parameters<typeof define>[0]): Rule<LockfileModel> {
  return define({
    ...rule,
    *check(model, context) {
      for (const hit of rule.check(model, context)) yield lowerForTestData(detachText(hit), rule.severity, model);
    },
  });
}

/** No other rule reads a file that does not parse, so any edit to it must count as a new finding. */
export const identifyUnreadFile = ({ at }: FileError) => ({
  identity: [],
  exposure: [createHash('sha256').update(at.source.text).digest('hex')],
});

/** A name or a request from the repository. It may be a URL, whose user info and query can hold a credential. */
export function quoteRequest(text: string): string {
  const slashes = text.indexOf('//');
  const at = text.lastIndexOf('@');
  const withoutUser = slashes >= 0 && at > slashes ? text.slice(0, slashes + 2) + text.slice(at + 1) : text;
  // The last `@` may lie in the query, and what follows it is then part of that.
  const isInQuery = slashes >= 0 && at > slashes && /^[^/?]*\/[^?]*\?/.test(text.slice(slashes + 2, at));
  const [safe = ''] = withoutUser.split('?', 1);
  return `"${isInQuery ? '…' : quotable(safe)}"`;
}

export function quotePackage({ name, version }: PackageId): string {
  return quoteRequest(version === undefined ? name : `${name}@${version}`);
}

const MAX_CHAIN_SHOWN = 5;

/** A sentence, after a space, on how a package comes to be installed. Empty if there is nothing to say. */
export function describeChain({ chain, isDev }: FlaggedRelease): string {
  const names = chain.map(quoteRequest);
  if (names.length > MAX_CHAIN_SHOWN) names.splice(2, names.length - MAX_CHAIN_SHOWN + 1, '…');
  if (names.length === 0) return isDev ? ' It is a development dependency.' : '';
  return ` It comes in through ${names.join(' → ')}${isDev ? ', for development only' : ''}.`;
}

export function listIds(matches: readonly AdvisoryMatch[], describe = ({ id }: AdvisoryMatch) => quotable(id)): string {
  return joinSome(matches.map(describe));
}

export const exampleJson = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;

export function exampleTarball(name: string, version: string, origin = 'https://registry.example.com'): string {
  return `${origin}/${name}/-/${name}-${version}.tgz`;
}

/** A `package-lock.json` that holds each package at 2.1.3, with the given fields changed. */
export function examplePackageLock(packages: Record<string, object>, root?: object): string {
  const entries = Object.entries(packages).map(([name, fields]): [string, object] => [
    `node_modules/${name}`,
    { version: '2.1.3', resolved: exampleTarball(name, '2.1.3'), integrity: 'sha512-…', ...fields },
  ]);
  return exampleJson({ lockfileVersion: 3, packages: { '': root, ...Object.fromEntries(entries) } });
}

export function exampleRelease(name: string, version: string): string {
  return examplePackageLock({ [name]: { version, resolved: exampleTarball(name, version) } });
}

export const EMPTY_PNPM_LOCK = "lockfileVersion: '9.0'\n";
