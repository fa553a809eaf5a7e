// Values that release 0.1.0 reported under one rule, and that now have a provider's. The files named `moved-*` beside
// this one hold hashes of them, so they must not change.
import { jwt, randomText } from '../support/tokens.js';

const alnum = (length, seed) => randomText('alnum', length, `moved ${seed}`);
const login = (password, host) => `postgres://shop:${password}@${host}/shop`;

export const resendKey = (seed) => `re_${alnum(8, `${seed} id`)}_${alnum(24, seed)}`;
export const neonLogin = (seed) => login(`npg_${alnum(12, seed)}`, 'ep-heron.neon.tech');

export const MOVED = {
  // A warning then, and an error now.
  'src/mail.py': `MAIL_KEY = "${resendKey('mail')}"\nMISTRAL_API_KEY = "${alnum(32, 'mistral')}"\n`,
  'src/copy.py': `MAIL_KEY = "${resendKey('mail')}"\n`,
  // The first password moves, and the fingerprint of the second rests on its being the second.
  '.env': `DATABASE_URL=${neonLogin('neon')}\nREPLICA_URL=${login(alnum(14, 'replica'), 'db.heron-shop.net')}\n`,
  'deploy/values.yaml': `smtp:\n  password: ${resendKey('smtp')}\nadmin:\n  password: ${alnum(24, 'admin')}\n`,
  'src/warehouse.py': `connect("${jwt({ iss: 'SF:1016', exp: 2e9 }, 'moved')}")\n`,
  'src/chat.py': `client = OpenAI(api_key="sk-hc-v1-${randomText('hex', 64, 'moved')}")\n`,
  'src/users.py': `API_KEY = "sk_live_a2V5Xz${alnum(69, 'workos')}"\n`,
  'deploy/settings.yaml': `blob: ${Buffer.from(`MAIL_TOKEN=${resendKey('encoded')}\n`).toString('base64')}\n`,
};
