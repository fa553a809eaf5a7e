// Credentials for tests, made at run time so that none is committed. The same seed gives the same value.
// The shapes are written out here on purpose: deriving them from the detector's table would only test it against itself.
import { createHash, createPrivateKey } from 'node:crypto';
import { crc32 } from 'node:zlib';

const DIGITS = '0123456789';
const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LOWER = UPPER.toLowerCase();
const ALNUM = DIGITS + UPPER + LOWER;

export const ALPHABETS = {
  alnum: ALNUM,
  letters: UPPER + LOWER,
  smallLetters: LOWER,
  lower: DIGITS + LOWER,
  upper: DIGITS + UPPER,
  digits: DIGITS,
  hex: `${DIGITS}abcdef`,
  base32: `${UPPER}234567`,
  bech32: 'QPZRY9X8GF2TVDW0S3JN54KHCE6MUA7L',
  b64: `${ALNUM}+/`,
  url: `${ALNUM}-_`,
  symbols: `${ALNUM}!#$%&()*+,-.:;<=>?@[]^_{|}~`,
};

/** `length` characters from one of `ALPHABETS`. */
export function randomText(alphabet, length, seed = 0) {
  const characters = ALPHABETS[alphabet];
  const bytes = createHash('shake256', { outputLength: 2 * length })
    .update(`${alphabet}:${seed}`)
    .digest();
  return Array.from({ length }, (_, at) => characters[bytes.readUInt16BE(2 * at) % characters.length]).join('');
}

/** Fills each `<alphabet:length>` of a shape. */
function draw(shape, seed) {
  return shape.replace(/<(\w+):(\d+)>/g, (_, alphabet, length, at) =>
    randomText(alphabet, Number(length), `${seed}:${shape}:${at}`),
  );
}

function checksummed(prefix, seed) {
  const body = randomText('alnum', 30, `${prefix}${seed}`);
  const digits = [5, 4, 3, 2, 1, 0].map((place) => ALNUM[Math.floor(crc32(body) / 62 ** place) % 62]);
  return prefix + body + digits.join('');
}

export const githubToken = (seed = 0) => checksummed('ghp_', seed);
export const npmToken = (seed = 0) => checksummed('npm_', seed);
export const awsKeyId = (seed = 0) => draw('AKIA<base32:16>', seed);
export const stripeKey = (seed = 0) => draw('sk_live_<alnum:32>', seed);
/** A value with no prefix, which counts only under a credential's name. */
export const genericSecret = (seed = 0) => randomText('alnum', 40, seed);

export function jwt(payload = {}, seed = 0) {
  const parts = [
    { alg: 'HS256', typ: 'JWT' },
    { jti: randomText('hex', 16, seed), ...payload },
  ];
  const encoded = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'));
  return [...encoded, randomText('url', 43, seed)].join('.');
}

/** A real Ed25519 key, as PEM with no final line end. */
export function privateKey(seed = 0) {
  const key = Buffer.from(`302e020100300506032b657004220420${randomText('hex', 64, seed)}`, 'hex');
  return createPrivateKey({ key, format: 'der', type: 'pkcs8' })
    .export({ type: 'pkcs8', format: 'pem' })
    .toString()
    .trim();
}

const each = (prefixes, body) => prefixes.split(' ').map((prefix) => prefix + body);

/** By provider. What stands before `⟦` is the context that the format needs. */
const SHAPES = {
  github: [
    githubToken,
    ...['gho_', 'ghu_', 'ghs_', 'ghr_'].map((prefix) => (seed) => checksummed(prefix, seed)),
    'github_pat_<alnum:22>_<alnum:59>',
    (seed) => `ghs_${randomText('digits', 7, seed)}_${jwt({ ctx: randomText('alnum', 210, seed) }, seed)}`,
  ],
  gitlab: [
    ...each('glpat- gldt- glrt- glft- glsoat-', '<url:20>'),
    'glpat-<url:27>.<lower:9>',
    'glpat-<url:60>.01.<lower:9>',
    'glptt-<hex:40>',
    'gloas-<url:64>',
    'glagent-<url:50>',
  ],
  npm: [npmToken],
  pypi: ['pypi-AgE<url:150>'],
  rubygems: ['rubygems_<hex:48>'],
  crates: ['cio<alnum:32>'],
  docker: ['dckr_pat_<url:27>', 'dckr_oat_<url:32>'],
  artifactory: ['AKCp<alnum:69>', 'cmVmd<alnum:59>'],
  circleci: ['CCIPAT_<alnum:22>_<lower:40>'],
  buildkite: ['bkua_<lower:40>', 'bkua_<lower:53>'],
  aws: [...each('AKIA ASIA ABIA ACCA', '<base32:16>'), 'aws_secret_access_key=⟦<b64:40>', 'ABSK<b64:128>'],
  google: ['AIza<url:35>', 'GOCSPX-<url:28>', 'ya29.<url:120>', 'AQ.Ab8RN6<url:44>'],
  azure: ['AccountKey=⟦<b64:86>==', 'SharedAccessKey=⟦<b64:43>=', '<alnum:3>8Q~<url:34>'],
  cloudflare: each('cfk_ cfut_ cfat_', '<alnum:40><hex:8>'),
  digitalocean: each('dop_v1_ doo_v1_ dor_v1_', '<hex:64>'),
  alibaba: ['LTAI<alnum:17>', 'LTAI<alnum:20>'],
  vercel: each('vcp_ vci_ vca_ vcr_ vck_', '<url:56>'),
  netlify: ['nfp_<alnum:36>'],
  heroku: ['HRKU-AA<url:58>'],
  render: ['rnd_<alnum:28>'],
  flyio: ['FlyV1 fm2_<b64:120>,fm2_<b64:80>'],
  supabase: ['sbp_<lower:40>', 'sb_secret_<url:31>', (seed) => jwt({ role: 'service_role' }, seed)],
  neon: ['napi_<alnum:64>'],
  planetscale: each('pscale_tkn_ pscale_pw_ pscale_oauth_', '<url:43>'),
  databricks: ['dapi<hex:32>', 'dapi<hex:32>-2'],
  mongodb: ['mdb_sa_sk_<url:40>'],
  tailscale: each('tskey-api- tskey-auth- tskey-client- tskey-scim- tskey-webhook-', '<alnum:12>-<alnum:32>'),
  anthropic: each('sk-ant-api03- sk-ant-admin01- sk-ant-oat01-', '<url:93>AA'),
  openrouter: ['sk-or-v1-<hex:64>'],
  deepseek: ['deepseek ⟦sk-<lower:32>', 'deepseek ⟦sk-<hex:32>'],
  openai: [
    ...each('sk-proj- sk-svcacct-', '<url:74>T3BlbkFJ<url:74>'),
    'sk-admin-<url:58>T3BlbkFJ<url:58>',
    'sk-<alnum:20>T3BlbkFJ<alnum:20>',
    'sk-<alnum:48>',
    'sk-<url:20>',
  ],
  groq: ['gsk_<alnum:52>'],
  xai: ['xai-<alnum:80>'],
  perplexity: ['pplx-<alnum:48>'],
  huggingface: each('hf_ api_org_', '<letters:34>'),
  replicate: ['r8_<alnum:37>'],
  cerebras: ['csk-<lower:48>'],
  together: ['tgp_v1_<url:43>'],
  nvidia: ['nvapi-<url:64>'],
  elevenlabs: ['sk_<hex:48>'],
  langsmith: each('lsv2_pt_ lsv2_sk_', '<hex:32>_<hex:10>'),
  pinecone: ['pcsk_<alnum:6>_<alnum:63>'],
  wandb: ['wandb_v1_<alnum:27>_<alnum:49>'],
  vault: ['hvs.<url:95>', 'hvb.<url:150>'],
  terraform: ['<alnum:14>.atlasv1.<url:67>'],
  pulumi: ['pul-<hex:40>'],
  doppler: ['dp.pt.<alnum:43>'],
  '1password': ['ops_eyJ<b64:300>'],
  age: ['AGE-SECRET-KEY-1<bech32:58>'],
  grafana: ['glsa_<alnum:32>_<hex:8>', 'glc_<b64:100>'],
  sentry: ['sntryu_<hex:64>', 'sntrys_eyJ<b64:120>=_<b64:43>'],
  posthog: ['phx_<url:43>'],
  stripe: [...each('sk_live_ rk_live_ sk_test_ rk_test_', '<alnum:24>'), 'sk_live_<alnum:99>', 'whsec_<b64:32>'],
  shopify: each('shpat_ shpca_ shppa_ shpss_', '<hex:32>'),
  square: ['sq0atp-<url:22>', 'square ⟦EAAA<url:60>'],
  slack: [
    ...each('xoxb- xoxa- xoxr- xoxs-', '<digits:12>-<digits:13>-<alnum:24>'),
    ...each('xoxp- xoxc-', '<digits:12>-<digits:12>-<digits:13>-<hex:32>'),
    'xoxe-1-<alnum:146>',
    'xapp-1-A<upper:10>-<digits:13>-<hex:64>',
    'https://⟦hooks.slack.com/services/T<upper:10>/B<upper:10>/<alnum:24>',
    'https://⟦hooks.slack.com/workflows/T<upper:8>/A<upper:10>/<digits:18>/<alnum:24>',
    'https://⟦hooks.slack.com/triggers/T<upper:8>/<digits:13>/<hex:32>',
  ],
  discord: each('https://⟦discord https://⟦discordapp', '.com/api/webhooks/<digits:19>/<url:68>'),
  telegram: ['telegram ⟦<digits:10>:<url:35>', 'https://api.example.com/bot⟦<digits:9>:AA<url:33>'],
  sendgrid: ['SG.<url:22>.<url:43>'],
  brevo: ['xkeysib-<hex:64>-<alnum:16>'],
  twilio: ['twilio ⟦SK<hex:32>'],
  mailgun: ['mailgun ⟦key-<lower:32>'],
  mailchimp: ['mailchimp ⟦<hex:32>-us14'],
  atlassian: each('ATATT ATCTT', '<url:178>=<upper:8>'),
  notion: ['ntn_<digits:11><alnum:35>'],
  linear: ['lin_api_<alnum:40>'],
  figma: ['figd_<url:40>'],
  airtable: ['pat<alnum:14>.<hex:64>'],
  postman: ['PMAK-<hex:24>-<hex:34>'],
};

/** Every provider's every format. `make(seed)` gives the token and the `context` that must stand before it. */
export const TOKEN_FORMATS = Object.entries(SHAPES).flatMap(([provider, shapes]) =>
  shapes.map((shape, index) => ({
    provider,
    label: `${provider} ${typeof shape === 'string' ? shape.replace('⟦', '') : index}`,
    make(seed = 0) {
      const [token, context = ''] = (typeof shape === 'string' ? draw(shape, seed) : shape(seed)).split('⟦').reverse();
      return { token, context };
    },
  })),
);

/** Text that the provider's rule reports: a token of its first format, after any context that it needs. */
export function providerToken(provider, seed = 0) {
  const { context, token } = TOKEN_FORMATS.find((format) => format.provider === provider).make(seed);
  return context + token;
}

const STAND_INS = {
  'private key': privateKey(),
  password: randomText('alnum', 24),
  JWT: jwt(),
  secret: genericSecret(),
  'email address': 'r.lindqvist@heron-post.net',
  'private address': '192.168.14.27',
  'user name': 'rlindqvist',
  'MAC address': '3c:7a:91:5e:b2:08',
  'host name': 'heron-nas',
};

/** Puts real values in place of the stand-ins of a documented example, such as `<a real github credential>`. */
export const fillStandIns = (text) =>
  text
    .replace(/<a real (\w+) credential>/g, (_, provider) => providerToken(provider))
    .replace(/<a (?:real|listed) ([\w ]+)>/g, (_, name) => STAND_INS[name]);
