import type { Request } from './contents.js';
import { isGitUrl } from './urls.js';

/** A request to a registry. An alias is one under another name. */
export interface RegistryRequest {
  readonly name: string;
  /** A semver range, or a dist-tag. */
  readonly selector: string;
}

const RANGE = /^\s*(?:$|[\d^~<>=*]|v\d|x(?:$|\.))/i;
const NOT_A_SELECTOR = /[:/\\{%]|^\.|^\$|\.(?:tgz|tar|tar\.gz)$/;
const FORGE_SHORTHAND = /^\w[\w.-]*\/[\w.-]+(?<!\.tgz|\.tar|\.tar\.gz)(?:#|$)/;
const FORGE_PAGE = /^https?:\/\/(?:[^/@]+@)?(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/#]+\/?(?:#|$)/;

export function isRange(selector: string): boolean {
  return RANGE.test(selector) && !NOT_A_SELECTOR.test(selector);
}

/** Splits `name@rest`, where the name may start with a scope. */
export function splitDescriptor(descriptor: string): Request {
  const at = descriptor.indexOf('@', 1);
  return at < 0
    ? { name: descriptor, specifier: '' }
    : { name: descriptor.slice(0, at), specifier: descriptor.slice(at + 1) };
}

/** Undefined for git, a URL, a path, or a protocol such as `workspace:`. */
export function registryRequest({ name, specifier }: Request): RegistryRequest | undefined {
  if (!specifier.startsWith('npm:')) return NOT_A_SELECTOR.test(specifier) ? undefined : { name, selector: specifier };
  const target = specifier.slice('npm:'.length);
  // Yarn also writes the protocol before a bare range.
  if (isRange(target) && !target.includes('@')) return { name, selector: target };
  const real = splitDescriptor(target);
  return { name: real.name, selector: real.specifier };
}

export function isGitRequest(specifier: string): boolean {
  if (/^(?:file|link|portal|patch|workspace):|^[./~]/.test(specifier)) return false;
  return isGitUrl(specifier) || FORGE_SHORTHAND.test(specifier) || FORGE_PAGE.test(specifier);
}

export function isRemoteRequest(specifier: string): boolean {
  return /^https?:/i.test(specifier) || isGitRequest(specifier);
}

export function scopeOf(name: string): string | undefined {
  return name.startsWith('@') ? name.split('/', 1)[0] : undefined;
}

/** Python treats case, `-`, `_` and `.` as alike. */
export function pythonName(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}
