import { plural } from '../../../core/wording.js';
import { pathRole } from '../../../knowledge/path-roles.js';
import type { DotenvEntry } from '../dotenv.js';
import { defineRule } from '../model.js';
import { isRealValue, remotePasswordOf } from '../real-value.js';

const SECRET_NAME = /(?:^|_)(?:SECRET|PASSWORD|TOKEN|KEY)(?:_|$)/i;
/** `TOKEN_HEADER` and `SECRET_NAME` hold a fact about a credential. */
const ABOUT_A_SECRET = /_(?:NAME|PREFIX|HEADER|TYPE|ALGORITHM|ISSUER|AUDIENCE|PATH|FILE)$/i;
const PUBLIC_KEY = /(?:PUBLIC|PUBLISHABLE|SITE)_KEY/i;

function holdsCredential({ name, value = '' }: DotenvEntry): boolean {
  if (PUBLIC_KEY.test(name) || ABOUT_A_SECRET.test(name)) return false;
  return (SECRET_NAME.test(name) && isRealValue(value)) || isRealValue(remotePasswordOf(value) ?? '');
}

export const committedFile = defineRule({
  id: 'env/committed-file',
  severity: 'warn',
  summary: 'A tracked env file holds what looks like a real credential',
  why: 'Everyone who can read the repository or its history has the value. Listing the file in `.gitignore` does not untrack it.',
  remedy:
    'Rotate the values, untrack the file with `git rm --cached`, list it in `.gitignore`, and commit a template in its place.',
  details:
    'Reported once for each file. A value counts when its key holds the word SECRET, PASSWORD, TOKEN or KEY, or when it is the password of a URL to another machine, and it has 12 or more characters that are no number, path, reference, placeholder or ciphertext. Plain words that say they are for development, such as `dev_cookie_key`, do not count. Templates, public keys and keys with a public prefix stay quiet. A file that is named or placed for tests or as an example, such as `.env.test`, is info.',
  confidential: true,
  tags: ['CWE-798'],
  examples: {
    bad: { '.env': 'SESSION_SECRET=purple-walrus-on-a-train\n' },
    good: { '.env': 'SESSION_SECRET=change-me-before-deploying\n' },
  },
  *check({ dotenvs, tools }) {
    for (const { kind, path, entries } of dotenvs) {
      if (kind !== 'env-file') continue;
      const severity = ['test', 'sample', 'copied'].includes(pathRole(path).role) ? 'info' : 'warn';
      for (const { name, at, value } of entries.filter(holdsCredential)) {
        if (tools.publicPrefixOf(name, path)) continue;
        const message = `This env file is committed, and ${name} holds what looks like a real credential.`;
        yield {
          at,
          severity,
          message,
          identity: [name],
          secret: remotePasswordOf(value ?? '') ?? value,
          privateIdentity: `${name}=${value ?? ''}`,
          group: { key: [path], message: (count) => `${message} It has ${plural(count - 1, 'other such key')}.` },
        };
      }
    }
  },
});
