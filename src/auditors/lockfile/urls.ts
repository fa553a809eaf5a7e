const PLAIN_HTTPS = /^https:\/\/([a-z][a-z\d.-]*)\//;
const TRANSPORT_PREFIX = /^(?:git|hg|svn|bzr|registry|sparse)\+/i;
const UNENCRYPTED = /^\s*(?:[a-z]+\+)?(?:http|git):(?!\/\/\$)/i;
const LOOPBACK = /^(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])(?::\d+)?$/;
const GIT = /^(?:git[+:@]|ssh:|(?:github|gitlab|bitbucket|gist):)|\.git(?:#|$)|#commit=|\/tar\.gz\/[\da-f]{40}/i;

/** In lower case, with any port but the default. Undefined for a path, or for an address that does not parse. */
export function hostOf(url: string): string | undefined {
  const plain = PLAIN_HTTPS.exec(url)?.[1];
  if (plain !== undefined) return plain;
  try {
    return new URL(url.trim().replace(TRANSPORT_PREFIX, '')).host.toLowerCase() || undefined;
  } catch {
    return undefined;
  }
}

/** The host that an address reaches without encryption, unless it is this machine or comes from a variable. */
export function unencryptedHost(url: string): string | undefined {
  if (!UNENCRYPTED.test(url)) return undefined;
  // Package managers accept `git://host:owner/repo`, which is no URL.
  const host = hostOf(url) ?? hostOf(url.replace(/:(?=[a-z][^/@]{0,100}\/)/i, '/'));
  return host === undefined || host.includes('$') || LOOPBACK.test(host) ? undefined : host;
}

/** Whether the address is a git repository, or a forge's archive of one commit. */
export function isGitUrl(url: string): boolean {
  return GIT.test(url);
}

export function withoutFragment(url: string): string {
  const hash = url.indexOf('#');
  return hash < 0 ? url : url.slice(0, hash);
}

/** Text that is not valid percent-encoding stays as it is. */
export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
