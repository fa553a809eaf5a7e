import { defineRule } from '../model.js';
import { NameIndex } from '../scopes.js';

const SERVER_SECRET =
  /(?:SECRET|SECRET_KEY|SECRET_ACCESS_KEY|PRIVATE_KEY|PASSWORD|SERVICE_ROLE_KEY|DATABASE_URL|(?:OPENAI|ANTHROPIC)_API_KEY)$/;
const SWITCH = /_(?:ENABLED?|DISABLED?|SHOW|HIDE|ALLOW(?:ED)?|REQUIRED?|USE|HAS)_/;
/** Firebase's web SDK is given this address in the browser by design. */
const FIREBASE_DATABASE = /FIREBASE\w{0,40}_DATABASE_URL$/;

function hasSecretName({ name }: { readonly name: string }): boolean {
  return SERVER_SECRET.test(name) && !SWITCH.test(name) && !FIREBASE_DATABASE.test(name);
}

export const publicSecret = defineRule({
  id: 'env/public-secret',
  severity: 'warn',
  summary: 'Server secret with a public prefix',
  why: 'Bundlers write the value of a variable with a public prefix into the JavaScript that every visitor downloads.',
  remedy: 'Drop the prefix, read the variable in server code only, and rotate the value if it was ever deployed.',
  details:
    'The prefixes are `NEXT_PUBLIC_`, `VITE_`, `REACT_APP_`, `EXPO_PUBLIC_`, `NUXT_PUBLIC_`, `GATSBY_` and `VUE_APP_`, and `PUBLIC_` in a SvelteKit or Astro project. Reported once for each name and scope: at the first read, or at the key if nothing reads it. Anonymous, publishable and site keys stay quiet, as do switches such as `VITE_DISABLE_PASSWORD`.',
  confidential: true,
  tags: ['CWE-200'],
  examples: {
    bad: { 'src/pay.ts': 'createClient(process.env.NEXT_PUBLIC_STRIPE_SECRET_KEY);\n' },
    good: { 'src/pay.ts': 'createClient(process.env.STRIPE_SECRET_KEY);\n' },
  },
  *check({ reads, dotenvs, findScope, tools }) {
    const secretReads = reads.filter(hasSecretName);
    const read = new NameIndex();
    for (const { name, scope = '' } of secretReads) read.add(name, scope);
    const unreadKeys = dotenvs
      .flatMap(({ entries }) => entries.filter(hasSecretName))
      .filter(({ name, at }) => !read.hasInScope(name, findScope(at.file)));

    for (const { name, at } of [...secretReads, ...unreadKeys]) {
      const prefix = tools.findPublicPrefix(name, at.file);
      if (!prefix) continue;
      yield {
        at,
        message: `${name} is named like a server secret, but the prefix ${prefix} ships its value to every browser.`,
        identity: [name],
        group: { key: [findScope(at.file) ?? '', name] },
      };
    }
  },
});
