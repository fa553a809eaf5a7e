import { isCiphertext } from '../../knowledge/credentials/values.js';

const MIN_LENGTH = 12;

const STAND_INS = {
  number: /^[\d.,_-]+$/,
  rootedPath: /^(?:\.{1,2}|~|[A-Za-z]:|\/Users)[/\\]/,
  // Base64 holds slashes too, but never goes far without a capital.
  path: /^[a-z\d_.-]*\/[a-z\d_./-]*$|^[\w./-]+\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|txt)$/,
  reference: /\$[{(]|^\$[A-Za-z_]\w*$|\{\{|^%[\w.():]+%/,
  hint: /^<[^]*>$|^\[[^]*\]$/,
  placeholder: /change|example|your|replace|dummy|xxx|todo|placeholder/i,
  // `app_password` and `MySecretToken1!` say what belongs here rather than being it.
  description: /^(?=.*(?:password|secret|token|random))[a-z ._-]+\d{0,4}!?$/i,
  development:
    /^(?=(?:[a-z]+\d{0,4}[ ._-])+[a-z]*\d{0,8}!?$).*(?<![a-z])(?:dev|develop|development|local|localhost|test|testing|demo|sample|fake|mock|insecure|unsafe|default)(?![a-z])/i,
  vaultPointer: /^(?:vault|arn):/,
};

const URL_START = /^[a-z][a-z\d+.:-]*:\/\//i;
const LOCAL_HOST = /^(?:[^.]*|127\.[\d.]+|0\.0\.0\.0|host\.docker\.internal|.*\.localhost)$/i;

/** Whether a value could be a working credential, as opposed to a setting or a stand-in for one. */
export function isRealValue(value: string): boolean {
  if (value.length < MIN_LENGTH || URL_START.test(value) || isCiphertext(value)) return false;
  return !Object.values(STAND_INS).some((standIn) => standIn.test(value));
}

/** The password in a URL to another machine. `URL` is not used: it refuses lists of hosts and `${PORT}`. */
export function remotePasswordOf(value: string): string | undefined {
  const scheme = URL_START.exec(value)?.[0];
  if (!scheme) return undefined;
  const [authority = ''] = value.slice(scheme.length).split(/[/?]/, 1);
  const at = authority.lastIndexOf('@');
  const colon = authority.indexOf(':');
  const [host = ''] = authority.slice(at + 1).split(':', 1);
  return colon >= 0 && colon < at && !LOCAL_HOST.test(host) ? authority.slice(colon + 1, at) : undefined;
}
