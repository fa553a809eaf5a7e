// Where a host name or address leads. Every rule that asks whether a host is local, private or an example asks here.

/**
 * - `loopback`: `localhost` and the names under it (RFC 6761), 127.0.0.0/8 and `::1`.
 * - `unspecified`: `0.0.0.0` and `::`. A server that binds to one listens on every interface; a client reaches itself.
 * - `container-host`: the name by which a Docker or Podman container reaches the machine that it runs on.
 * - `single-label`: a name with no dot, such as a Compose service's.
 * - `private`: an address of RFC 1918, or a name under `.internal` or `.local`.
 * - `example`: a name that is reserved for documentation and tests (RFC 2606), or is used like one.
 */
type HostKind = 'loopback' | 'unspecified' | 'container-host' | 'single-label' | 'private' | 'example' | 'public';

/** The first row that fits gives the kind. */
const HOST_KINDS: readonly (readonly [HostKind, RegExp])[] = [
  ['loopback', /(?:^|\.)localhost$|^127(?:\.\d{1,3}){1,3}$|^\[::1\]$/],
  ['unspecified', /^(?:0\.0\.0\.0|\[::\])$/],
  ['container-host', /^(?:host|gateway)\.(?:docker|containers)\.internal$/],
  ['single-label', /^[^.[]*$/],
  ['private', /^(?:10\.\d{1,3}|172\.(?:1[6-9]|2\d|3[01])|192\.168)\.\d{1,3}\.\d{1,3}$|\.(?:internal|local)$/],
  ['example', /(?:^|\.)example(?:\.[a-z]{2,3}){0,2}$|\.(?:test|invalid|localdomain)$/],
];

const HOST = /^(?:\[[^\]]*\]|[^:]*)/;
/** Not reserved, but what manuals write in a sample URL. */
const SAMPLE_DOMAIN = /\.tld$|^(?:host|proxy|server|domain)\.com$/;

/** Takes a host, or a URL's whole authority with its login and port. An IPv6 address must be in brackets. */
export function classifyHost(authority: string): HostKind {
  const [written = ''] = HOST.exec(authority.slice(authority.lastIndexOf('@') + 1)) ?? [];
  const host = written.toLowerCase();
  return HOST_KINDS.find(([, pattern]) => pattern.test(host))?.[0] ?? 'public';
}

/** Whether a connection to the host stays on the machine that makes it, so that it needs no encryption. */
export function isThisMachine(authority: string): boolean {
  return ['loopback', 'unspecified', 'container-host'].includes(classifyHost(authority));
}

/** Whether a host is written out in full, and names another machine that could exist. */
export function isRemoteHost(host: string): boolean {
  const isWrittenOut = /^[\w-]+(?:\.[\w-]+)+$/.test(host) && !SAMPLE_DOMAIN.test(host.toLowerCase());
  return isWrittenOut && ['private', 'public'].includes(classifyHost(host));
}

const IP_ADDRESS = /^\d{1,3}(?:\.\d{1,3}){3}$/;
/** A country's two letters count too, unless they more often end a file's or a field's name. */
const TOP_LEVEL_DOMAIN =
  /^[a-z\d][\w.-]{0,250}\.(?:com|net|org|edu|gov|biz|xyz|cloud|dev|app|tech|online|site|top|internal|local|lan|corp|(?!js|ts|py|sh|md|db|id|ip|rs|go|tf|rb|gz|xz|bz|pw|cs|kt|so|ps)[a-z]{2})$/;

/** Whether a word in lower case, which might as well be a file's name or an expression, reads as a host. */
export function looksLikeHost(word: string): boolean {
  return IP_ADDRESS.test(word) || TOP_LEVEL_DOMAIN.test(word) || isThisMachine(word);
}
