import { CHECKOUT_COMMITS, CHECKOUT_REFUSES_FORKS_FROM } from '../data/actions.js';
import type { RemoteUses } from './uses.js';
import { isBefore, type Version } from './version.js';

const COMMIT_PREFIX = 12;
const NEWEST: Version = [Infinity];

/** The version of actions/checkout that a reference stands for, when that can be told. */
function versionOf({ ref, version }: RemoteUses): Version | undefined {
  if (ref === 'main') return NEWEST;
  return CHECKOUT_COMMITS.get(ref.slice(0, COMMIT_PREFIX).toLowerCase()) ?? version;
}

export function refusesForkCode(uses: RemoteUses): boolean {
  const version = versionOf(uses);
  return version !== undefined && !isBefore(version, CHECKOUT_REFUSES_FORKS_FROM.get(version[0] ?? 0) ?? '7');
}

/** From version 6 on, the token is kept in a file outside the workspace. */
export function keepsTokenInGitFolder(uses: RemoteUses): boolean {
  const version = versionOf(uses);
  return version === undefined || isBefore(version, '6');
}
