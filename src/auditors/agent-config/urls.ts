import { withFallbacks } from './references.js';

export interface Address {
  /** In lower case, as is `host`. */
  readonly scheme: string;
  readonly host: string;
  readonly password: string | undefined;
  readonly query: URLSearchParams;
}

const SCHEME = /^(?<scheme>[a-z][a-z\d+.:-]{0,30}):\/\//i;
const HOST = /^(?:\[[^\]]*\]|[^:]*)/;
const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){1,3}|\[::1\]|host\.docker\.internal)$/;

/** `URL` is not used, since it refuses a port or host that is a reference. */
export function addressOf(written: string): Address | undefined {
  const text = withFallbacks(written).trim();
  const scheme = SCHEME.exec(text)?.groups?.scheme;
  if (!scheme) return undefined;
  const [authority = ''] = text.slice(scheme.length + '://'.length).split(/[/\\?#]/, 1);
  const at = authority.lastIndexOf('@');
  const colon = authority.indexOf(':');
  const [beforeFragment = ''] = text.split('#', 1);
  return {
    scheme: scheme.toLowerCase(),
    host: (HOST.exec(authority.slice(at + 1))?.[0] ?? '').toLowerCase(),
    password: colon >= 0 && colon < at ? authority.slice(colon + 1, at) : undefined,
    query: new URLSearchParams(beforeFragment.includes('?') ? beforeFragment.slice(text.indexOf('?')) : ''),
  };
}

export function isLoopback({ host }: Address): boolean {
  return LOOPBACK.test(host);
}

/** Whether the host is written out, and is another machine. */
export function isRemote(address: Address): boolean {
  return /^[^$%{<]+$/.test(address.host) && !isLoopback(address);
}
