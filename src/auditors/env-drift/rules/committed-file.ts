import { plural } from '../../../core/wording.js';
import { isCredentialEnvKey } from '../../../knowledge/credentials/names.js';
import { isCiphertext } from '../../../knowledge/credentials/values.js';
import { classifyHost, isThisMachine } from '../../../knowledge/hosts.js';
import { isOutsideProduct, pathRole } from '../../../knowledge/path-roles.js';
import type { DotenvEntry } from '../dotenv.js';
import { defineRule } from '../model.js';

const MIN_LENGTH = 12;

const NOT_A_CREDENTIAL = {
  number: /^[\d.,_-]+$/,
  rootedPath: /^(?:\.{1,2}|~|[A-Za-z]:|\/Users)[/\\]/,
  // Base64 holds slashes too, but never goes far without a capital.
  path: /^[a-z\d_.-]*\/[a-z\d_./-]*$|^[\w./-]+\.(?:pem|key|crt|pub|p8|p12|pfx|jks|json|txt)$/,
  reference: /\$[{(]|^\$[A-Za-z_]\w*$|\{\{|^%[\w.():]+%/,
  hint: /^<[^]*>$|^\[[^]*\]$/,
  placeholder: /change|example|your|replace|dummy|xxx|todo|placeholder/i,
  // `app_password` and `MySecretToken1!` describe a credential and are not one.
  description: /^(?=.*(?:password|secret|token|random))[a-z ._-]+\d{0,4}!?$/i,
  development:
    /^(?=(?:[a-z]+\d{0,4}[ ._-])+[a-z]*\d{0,8}!?$).*(?<![a-z])(?:dev|develop|development|local|localhost|test|testing|demo|sample|fake|mock|insecure|unsafe|default)(?![a-z])/i,
  vaultPointer: /^(?:vault|arn):/,
};

const URL_START = /^[a-z][a-z\d+.:-]*:\/\//i;

/** Whether a value could be a working credential, as opposed to a setting or a placeholder. */
function isRealValue(value: string): boolean {
  if (value.length < MIN_LENGTH || URL_START.test(value) || isCiphertext(value)) return false;
  return !Object.values(NOT_A_CREDENTIAL).some((pattern) => pattern.test(value));
}

/** The password in a URL to another machine. `URL` is not used: it refuses lists of hosts and `${PORT}`. */
function findRemotePassword(value: string): string | undefined {
  const scheme = URL_START.exec(value)?.[0];
  if (!scheme) return undefined;
  const [authority = ''] = value.slice(scheme.length).split(/[/?]/, 1);
  const at = authority.lastIndexOf('@');
  const colon = authority.indexOf(':');
  const isLocal = isThisMachine(authority) || classifyHost(authority) === 'single-label';
  return colon >= 0 && colon < at && !isLocal ? authority.slice(colon + 1, at) : undefined;
}

function holdsCredential({ name, value = '' }: DotenvEntry): boolean {
  return (isCredentialEnvKey(name) && isRealValue(value)) || isRealValue(findRemotePassword(value) ?? '');
}

export const committedFile = defineRule({
  id: 'env/committed-file',
  severity: 'warn',
  summary: 'Credential in a committed env file',
  why: 'Everyone who can read the repository or its history has the value. Listing the file in `.gitignore` does not untrack it.',
  remedy:
    'Rotate the values, untrack the file with `git rm --cached`, list it in `.gitignore`, and commit a template in its place.',
  details:
    'Reported once for each file. A value counts when its key holds the word SECRET, PASSWORD, TOKEN or KEY or ends like a credential’s name (`DB_PASS`), or when it is the password of a URL to another machine, and it has 12 or more characters that are no number, path, reference, placeholder or ciphertext. Plain words that say they are for development, such as `dev_cookie_key`, do not count. Templates, public keys and keys with a public prefix stay quiet. A file that is named or placed for tests or as an example, such as `.env.test`, is info.',
  confidential: true,
  tags: ['CWE-798'],
  examples: {
    bad: { '.env': 'SESSION_SECRET=purple-walrus-on-a-train\n' },
    good: { '.env': 'SESSION_SECRET=change-me-before-deploying\n' },
  },
  *check({ dotenvs, tools }) {
    for (const { kind, path, entries } of dotenvs) {
      if (kind !== 'env-file') continue;
      const severity = isOutsideProduct(pathRole(path)) ? 'info' : 'warn';
      for (const { name, at, value } of entries.filter(holdsCredential)) {
        if (tools.findPublicPrefix(name, path)) continue;
        const message = `This env file is committed, and ${name} holds what looks like a real credential.`;
        yield {
          at,
          severity,
          message,
          identity: [name],
          secret: findRemotePassword(value ?? '') ?? value,
          privateIdentity: `${name}=${value ?? ''}`,
          group: { key: [path], message: (count) => `${message} It has ${plural(count - 1, 'other such key')}.` },
        };
      }
    }
  },
});
