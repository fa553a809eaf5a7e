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
  upperHex: `${DIGITS}ABCDEF`,
  lowerBase32: `${LOWER}234567`,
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

const uuid = (seed) =>
  randomText('hex', 31, seed).replace(/(.{8})(.{4})(.{3})(.{4})/, (_, a, b, c, d) => `${a}-${b}-4${c}-${d}-`);

/** Fills each `<alphabet:length>` or `<uuid:36>` of a shape. */
function draw(shape, seed) {
  return shape.replace(/<(\w+):(\d+)>/g, (_, alphabet, length, at) =>
    alphabet === 'uuid'
      ? uuid(`${seed}:${shape}:${at}`)
      : randomText(alphabet, Number(length), `${seed}:${shape}:${at}`),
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

const base64 = (text) => Buffer.from(text).toString('base64');
/** Marks a shape that is no error in a test: it is not a long-lived key to live data, or not known to be one. */
const lesser = (shape) => ({ shape, isLesser: true });

/** By provider. What stands before `⟦` is the context that the format needs. */
const SHAPES = {
  github: [
    githubToken,
    ...['gho_', 'ghu_', 'ghr_'].map((prefix) => (seed) => checksummed(prefix, seed)),
    lesser((seed) => checksummed('ghs_', seed)),
    'github_pat_<alnum:22>_<alnum:59>',
    lesser((seed) => `ghs_${randomText('digits', 7, seed)}_${jwt({ ctx: randomText('alnum', 210, seed) }, seed)}`),
  ],
  gitlab: [
    ...each('glpat- gldt- glrt- glft- glsoat-', '<url:20>'),
    'glpat-<url:27>.<lower:9>',
    'glpat-<url:60>.01.<lower:9>',
    'glptt-<hex:40>',
    'gloas-<url:64>',
    'glagent-<url:50>',
    'glrtr-<url:40>',
    'glimt-<lower:25>',
    'glwt-<url:32>',
    'glffct-<url:20>',
    'GR1348941<url:20>',
    lesser('glcbt-64_<url:20>'),
    lesser('_gitlab_session=⟦<hex:32>'),
  ],
  bitbucket: ['ATBB<alnum:24><upperHex:8>', 'BBDC-<b64:44>'],
  npm: [npmToken],
  pypi: ['pypi-AgE<url:150>'],
  rubygems: ['rubygems_<hex:48>'],
  crates: ['cio<alnum:32>'],
  nuget: ['oy2<lower:43>'],
  clojars: ['CLOJARS_<hex:60>'],
  openvsx: ['ovsxat_<uuid:36>', 'ovsxat_<alnum:43>'],
  thunderstore: ['tss_<alnum:36>'],
  sidekiq: [lesser('BUNDLE_GEMS__CONTRIBSYS__COM=⟦<hex:8>:<hex:8>')],
  docker: [
    'dckr_pat_<url:27>',
    'dckr_oat_<url:32>',
    lesser('SWMTKN-1-<lower:50>-<lower:25>'),
    lesser('SWMKEY-1-<b64:43>'),
  ],
  artifactory: ['AKCp<alnum:69>', 'cmVmd<alnum:59>'],
  circleci: ['CCIPAT_<alnum:22>_<lower:40>', lesser('CIRCLE_TOKEN=⟦<hex:40>')],
  buildkite: [
    'bkua_<lower:40>',
    'bkua_<lower:53>',
    'bkar_<url:73>',
    'bkct_<url:73>',
    'bkpt_<url:199>',
    'bkpat_<url:54>',
    'bkps_<url:64>',
    lesser('bkaa_<url:75>'),
    lesser('bkaj_<url:333>'),
  ],
  bitrise: [lesser('BITRISE_TOKEN=⟦<url:86>')],
  octopus: [lesser('API-<upper:26>')],
  ionic: ['IONIC_TOKEN=⟦ion_<alnum:42>'],
  mergify: ['mergify_application_key_<url:64>'],
  sonar: [
    'squ_<hex:40>',
    'sqp_<hex:40>',
    'sqa_<hex:40>',
    'sqco_<alnum:59>',
    lesser('-Dsonar.login=⟦<hex:40>'),
    lesser('SONAR_TOKEN=⟦<hex:40>'),
  ],
  sourcegraph: ['sgp_<hex:40>', 'sgp_<hex:16>_<hex:40>', 'sgp_local_<hex:40>', 'slk_<hex:64>'],
  snyk: [lesser('SNYK_TOKEN=⟦<uuid:36>')],
  aikido: ['AIK_SECRET_<alnum:64>', 'AIK_CI_<alnum:32>'],
  guardsquare: ['gs_appsweep_<alnum:7>_<alnum:32>'],
  localstack: [lesser('LOCALSTACK_AUTH_TOKEN=⟦ls-<alnum:8>-<alnum:4>-<alnum:4>-<alnum:4>-<alnum:12>')],
  aws: [
    ...each('AKIA ASIA ABIA ACCA', '<base32:16>').map(lesser),
    lesser('aws_secret_access_key=⟦<b64:40>'),
    'ABSK<b64:128>',
    lesser('bedrock-api-key-<b64:400>'),
    lesser('da2-<lower:26>'),
  ],
  google: ['AIza<url:35>', 'GOCSPX-<url:28>', lesser('ya29.<url:120>'), 'AQ.Ab8RN6<url:44>', '1//0<url:99>'],
  firebase: [lesser('AAAA<url:7>:APA91b<url:134>')],
  azure: [
    'AccountKey=⟦<b64:86>==',
    'SharedAccessKey=⟦<b64:43>=',
    '<alnum:3>8Q~<url:34>',
    '<alnum:52>JQQJ99BCAC<alnum:6>AAAAAAALACOG<alnum:4>',
    '<alnum:52>JQQJ99AK<alnum:26>==',
    '<url:44>AzFu<url:5>Q==',
    '<b64:76>+ASt<b64:5>A==',
    '<b64:76>ACDb<b64:5>Q==',
    '<b64:76>+ABa<b64:5>g==',
    '<b64:76>+AMC<b64:5>w==',
    '<b64:76>APIM<b64:5>A==',
    '<b64:33>+ASbB<b64:5>=',
    '<b64:33>+AEhC<b64:5>=',
    '<b64:33>+ARmD<b64:5>=',
    '<b64:33>AIoTE<b64:5>=',
    '<b64:33>AZEGF<b64:5>=',
    '<b64:33>AzCaP<b64:5>=',
    '<b64:42>+ACRB<b64:5>',
    lesser('<alnum:42>AzSeC<alnum:5>'),
    lesser('https://files.example.com/a?sv=2024-11-04&sr=c&sp=rw&se=2036-01-01&sig=⟦<b64:43>='),
  ],
  microsoft: [
    lesser('https://acme.⟦webhook.office.com/webhookb2/<uuid:36>@<uuid:36>/IncomingWebhook/<hex:32>/<uuid:36>'),
    lesser('https://flows.example.com/invoke?sp=run&sv=1.0&sig=⟦<url:43>'),
  ],
  cloudflare: [
    ...each('cfk_ cfut_ cfat_', '<alnum:40><hex:8>'),
    'v1.0-<hex:24>-<hex:146>',
    lesser('CLOUDFLARE_API_TOKEN=⟦<url:40>'),
    lesser('CF_API_KEY=⟦<hex:37>'),
  ],
  digitalocean: each('dop_v1_ doo_v1_ dor_v1_', '<hex:64>'),
  alibaba: ['LTAI<alnum:17>', 'LTAI<alnum:20>', 'LTAI<alnum:12> ⟦<alnum:30>'],
  tencent: [lesser('AKID<alnum:32>')],
  baidu: ['bce-v3/ALTAK-<alnum:21>/<hex:40>'],
  volcengine: [lesser('AKLT<alnum:46>'), lesser('ARK_API_KEY=⟦<uuid:36>')],
  naver: ['ncp_iam_BPK<alnum:31>'],
  yandex: ['y0_AgAAAA<url:49>', 'AQVN<url:36>', lesser('YC_SECRET_KEY=⟦YC<url:38>')],
  ibm: [lesser('IBMCLOUD_API_KEY=⟦<url:44>')],
  akamai: [lesser('akab-<lower:16>-<lower:16>')],
  fastly: [lesser('FASTLY_API_TOKEN=⟦<url:32>')],
  vercel: [...each('vcp_ vci_ vca_ vcr_ vck_', '<url:56>'), lesser('VERCEL_TOKEN=⟦<alnum:24>')],
  netlify: ['nfp_<alnum:36>'],
  heroku: ['HRKU-AA<url:58>', 'HRKU-B<url:59>', 'HRKU-<uuid:36>', lesser('HEROKU_API_KEY=⟦<uuid:36>')],
  render: ['rnd_<alnum:28>'],
  flyio: ['FlyV1 fm2_<b64:120>,fm2_<b64:80>'],
  deno: ['ddp_<alnum:36>'],
  valtown: ['vtwn_<alnum:28>'],
  cfx: ['cfxk_<alnum:21>_<alnum:6>'],
  tailscale: each('tskey-api- tskey-auth- tskey-client- tskey-scim- tskey-webhook-', '<alnum:12>-<alnum:32>'),
  defined: ['dnkey-<base32:26>-<base32:52>'],
  meraki: [lesser('MERAKI_DASHBOARD_API_KEY=⟦<hex:40>')],
  supabase: ['sbp_<lower:40>', 'sb_secret_<url:31>', (seed) => jwt({ role: 'service_role' }, seed), 'sbp_v0_<hex:40>'],
  neon: ['napi_<alnum:64>', 'ep-a.neon.tech ⟦npg_<alnum:12>'],
  planetscale: each('pscale_tkn_ pscale_pw_ pscale_oauth_', '<url:43>'),
  databricks: ['dapi<hex:32>', 'dapi<hex:32>-2'],
  mongodb: ['mdb_sa_sk_<url:40>'],
  snowflake: [lesser((seed) => jwt({ iss: 'SF:1016', exp: 2e9 }, seed))],
  aiven: ['AVNS_<url:19>', lesser('AIVEN_TOKEN=⟦<b64:371>=')],
  cockroach: ['CCDB1_<alnum:22>_<alnum:40>'],
  datastax: ['AstraCS:<letters:24>:<hex:64>'],
  elastic: ['essu_<url:90>=='],
  tableau: ['TABLEAU_TOKEN=⟦<b64:22>==:<alnum:32>'],
  databento: ['databento ⟦db-<alnum:29>'],
  prefect: ['pnu_<alnum:36>'],
  temporal: [lesser((seed) => jwt({ iss: 'temporal.io', exp: 2e9 }, seed))],
  segment: ['sgp_<alnum:64>'],
  fullstory: ['na1.<b64:100>', 'eu1.<b64:100>'],
  coveo: [lesser('COVEO_API_KEY=⟦xx<uuid:36>')],
  maxmind: ['<alnum:6>_<alnum:29>_mmk'],
  mapbox: ['sk.eyJ<alnum:60>.<alnum:22>'],
  openweather: [lesser('OPENWEATHER_API_KEY=⟦<hex:32>')],
  weatherstack: [lesser('WEATHERSTACK_KEY=⟦<hex:32>')],
  apify: ['apify_api_<alnum:36>'],
  adafruit: ['aio_<alnum:28>'],
  samsara: ['samsara_api_<alnum:30>'],
  anthropic: each('sk-ant-api03- sk-ant-admin01- sk-ant-oat01-', '<url:93>AA'),
  openrouter: ['sk-or-v1-<hex:64>'],
  deepseek: ['deepseek ⟦sk-<lower:32>', 'deepseek ⟦sk-<hex:32>'],
  hackclub: ['sk-hc-v1-<hex:64>'],
  openai: [
    ...each('sk-proj- sk-svcacct-', '<url:74>T3BlbkFJ<url:74>'),
    'sk-admin-<url:58>T3BlbkFJ<url:58>',
    'sk-<alnum:20>T3BlbkFJ<alnum:20>',
    lesser('sk-<alnum:48>'),
    lesser('sk-<url:20>'),
  ],
  mistral: [lesser('MISTRAL_API_KEY=⟦<alnum:32>')],
  cohere: [lesser('COHERE_API_KEY=⟦<alnum:40>')],
  groq: ['gsk_<alnum:52>'],
  xai: ['xai-<alnum:80>'],
  perplexity: ['pplx-<alnum:48>'],
  huggingface: each('hf_ api_org_', '<letters:34>'),
  replicate: ['r8_<alnum:37>'],
  cerebras: ['csk-<lower:48>'],
  together: ['tgp_v1_<url:43>'],
  fireworks: [lesser('fw_<alnum:24>')],
  nvidia: ['nvapi-<url:64>'],
  runpod: ['rpa_<upper:40><lower:6>'],
  elevenlabs: ['sk_<hex:48>'],
  langsmith: each('lsv2_pt_ lsv2_sk_', '<hex:32>_<hex:10>'),
  llamacloud: ['llx-<alnum:48>'],
  pinecone: ['pcsk_<alnum:6>_<alnum:63>', lesser('PINECONE_API_KEY=⟦<uuid:36>')],
  wandb: ['wandb_v1_<alnum:27>_<alnum:49>', lesser('WANDB_API_KEY=⟦<hex:40>')],
  tavily: ['tvly-<alnum:32>', 'tvly-dev-<alnum:32>'],
  firecrawl: ['firecrawl ⟦fc-<hex:32>'],
  vault: ['hvs.<url:95>', 'hvb.<url:150>'],
  terraform: ['<alnum:14>.atlasv1.<url:67>'],
  scalr: [(seed) => jwt({ iss: 'user', jti: `at-${randomText('lower', 17, seed)}` }, seed)],
  pulumi: ['pul-<hex:40>'],
  doppler: [
    'dp.pt.<alnum:43>',
    'dp.st.prd.<alnum:43>',
    'dp.st.<alnum:40>',
    'dp.ct.<alnum:43>',
    'dp.sa.<alnum:43>',
    'dp.scim.<alnum:43>',
    'dp.audit.<alnum:43>',
    'dp.pt.<alnum:40>',
    lesser('dp.said.<alnum:43>'),
  ],
  '1password': ['ops_eyJ<b64:300>'],
  age: [lesser('AGE-SECRET-KEY-1<bech32:58>')],
  okta: [lesser('OKTA_API_TOKEN=⟦00<url:40>')],
  authress: ['sc_<alnum:22>.<alnum:4>.acc_<lower:12>.<b64:64>', 'ext_<alnum:22>.<alnum:4>.acc-<lower:12>.<b64:64>'],
  workos: ['sk_live_a2V5Xz<alnum:69>'],
  unkey: ['unkey_<alnum:24>'],
  pangea: ['pts_<lowerBase32:32>'],
  hcaptcha: ['hcaptcha ⟦ES_<hex:32>'],
  sslmate: [lesser('SSLMATE_API_KEY=⟦<alnum:36>')],
  zuplo: ['zpka_<hex:32>_<hex:8>'],
  wundergraph: ['cosmo_<hex:32>'],
  launchdarkly: ['launchdarkly ⟦api-<uuid:36>', 'LD_SDK_KEY=⟦sdk-<uuid:36>'],
  devcycle: ['dvc_server_<uuid:36>'],
  grafana: [
    'glsa_<alnum:32>_<hex:8>',
    'glc_<b64:100>',
    (seed) => base64(JSON.stringify({ k: randomText('alnum', 32, seed), n: 'deploy', id: 1 })),
  ],
  sentry: ['sntryu_<hex:64>', 'sntrys_eyJ<b64:120>=_<b64:43>', lesser('SENTRY_AUTH_TOKEN=⟦<hex:64>')],
  posthog: ['phx_<url:43>', 'phs_<alnum:47>', 'phr_<alnum:47>', lesser('pha_<alnum:47>')],
  datadog: ['ddapp_<alnum:34>', lesser('DD_API_KEY=⟦<hex:32>'), lesser('DD_APP_KEY=⟦<hex:40>')],
  newrelic: [
    'NRAK-<upper:27>',
    lesser('NRII-<url:32>'),
    'NRIQ-<url:32>',
    lesser('<hex:32>FFFFNRAL'),
    lesser('eu01xx<hex:30>NRAL'),
    lesser('NEW_RELIC_LICENSE_KEY=⟦<hex:40>'),
  ],
  dynatrace: ['dt0c01.<base32:24>.<base32:64>', 'dt0s01.<base32:24>.<base32:64>', 'dt0s02.<base32:24>.<base32:64>'],
  logicmonitor: ['lmb_<alnum:116>'],
  pagerduty: [
    lesser('pdus+_<upper:7>_<uuid:36>'),
    lesser('pdeu+_<upper:7>_<uuid:36>'),
    lesser('PAGERDUTY_TOKEN=⟦u+<alnum:18>'),
  ],
  rootly: ['rootly_<hex:64>'],
  redirectpizza: ['rpa_<alnum:30>'],
  stripe: [
    ...each('sk_live_ rk_live_', '<alnum:24>'),
    ...each('sk_test_ rk_test_', '<alnum:24>').map(lesser),
    'sk_live_<alnum:99>',
    lesser('whsec_<b64:32>'),
  ],
  shopify: [...each('shpat_ shpca_ shppa_ shpss_', '<hex:32>'), 'shptka_<hex:32>'],
  square: ['sq0atp-<url:22>', 'square ⟦EAAA<url:60>', 'sq0csp-<url:43>'],
  braintree: ['access_token$production$<lower:16>$<hex:32>'],
  checkout: [lesser('CHECKOUT_SECRET_KEY=⟦sk_<uuid:36>')],
  paddle: ['pdl_live_apikey_<lower:26>_<alnum:22>_<alnum:3>'],
  polar: ['polar_oat_<alnum:43>', 'polar_pat_<alnum:43>', 'polar_at_<alnum:43>', 'polar_rt_<alnum:43>'],
  gocardless: ['gocardless ⟦live_<url:40>'],
  flutterwave: ['FLWSECK-<hex:32>-X', lesser('FLWSECK_TEST-<hex:32>-X')],
  cashfree: ['cfsk_ma_prod_<hex:32>_<hex:8>'],
  midtrans: ['Mid-server-<url:24>'],
  asaas: ['$aact_prod_<alnum:155>', lesser('$aact_hmlg_<alnum:155>')],
  rainforest: [lesser('RAINFOREST_API_KEY=⟦apikey_<hex:64>')],
  mercury: ['mercury_production_wma_<alnum:44>_yrucrem'],
  ramp: ['ramp_sec_<alnum:48>'],
  plaid: [lesser('PLAID_SECRET=⟦<lower:30>')],
  finicity: [lesser('FINICITY_APP_KEY=⟦<hex:32>')],
  amazon: ['amzn1.oa2-cs.v1.<hex:64>', 'Atzr|<url:330>', lesser('amzn.mws.<uuid:36>')],
  ebay: ['ebay ⟦PRD-<hex:12>-<hex:4>-<hex:4>-<hex:4>-<hex:4>'],
  shopee: ['shpk<hex:60>'],
  lightspeed: ['lsxs_pt_<alnum:32>'],
  shippo: ['shippo_live_<hex:40>', lesser('shippo_test_<hex:40>')],
  easypost: ['EZAK<hex:32><alnum:22>', lesser('EZTK<hex:32><alnum:22>')],
  lob: [lesser('LOB_API_KEY=⟦live_<hex:35>')],
  duffel: ['duffel_live_<url:43>', lesser('duffel_test_<url:43>')],
  onfido: ['api_live.<url:32>', 'api_live_us.<url:32>', 'api_live_ca.<url:11>.<url:32>'],
  persona: ['persona_production_<uuid:36>'],
  proof: [lesser('PROOF_API_KEY=⟦prf_<alnum:36>')],
  slack: [
    ...each('xoxb- xoxa- xoxr- xoxs-', '<digits:12>-<digits:13>-<alnum:24>'),
    ...each('xoxp- xoxc-', '<digits:12>-<digits:12>-<digits:13>-<hex:32>'),
    'xoxe-1-<alnum:146>',
    'xapp-1-A<upper:10>-<digits:13>-<hex:64>',
    lesser('https://⟦hooks.slack.com/services/T<upper:10>/B<upper:10>/<alnum:24>'),
    lesser('https://⟦hooks.slack.com/workflows/T<upper:8>/A<upper:10>/<digits:18>/<alnum:24>'),
    lesser('https://⟦hooks.slack.com/triggers/T<upper:8>/<digits:13>/<hex:32>'),
    'xoxd-<b64:160>',
  ],
  discord: [
    ...each('https://⟦discord https://⟦discordapp', '.com/api/webhooks/<digits:19>/<url:68>').map(lesser),
    'MTA<alnum:23>.<url:6>.<url:38>',
    'MTE<alnum:23>.<url:6>.<url:38>',
    'MTI<alnum:23>.<url:6>.<url:38>',
    'MTM<alnum:23>.<url:6>.<url:38>',
    'MTQ<alnum:23>.<url:6>.<url:38>',
    'MTU<alnum:23>.<url:6>.<url:38>',
    'MTY<alnum:21>.<url:6>.<url:27>',
    'discord ⟦Nz<alnum:22>.<url:6>.<url:27>',
    'TOKEN=⟦OD<alnum:22>.<url:6>.<url:38>',
  ],
  telegram: [
    'telegram ⟦<digits:10>:<url:35>',
    'https://api.example.com/bot⟦<digits:9>:AA<url:33>',
    '<digits:10>:AA<url:33>',
  ],
  lark: [lesser('FEISHU_APP_SECRET=⟦<alnum:32>')],
  intercom: [(seed) => base64(`tok:${draw('<uuid:36>', seed).replaceAll('-', '_')}:1:0`)],
  sendgrid: ['SG.<url:22>.<url:43>'],
  brevo: ['xkeysib-<hex:64>-<alnum:16>', 'xsmtpsib-<hex:64>-<alnum:16>'],
  resend: ['re_<alnum:8>_<alnum:24>'],
  mailersend: ['mlsn.<hex:64>'],
  mailgun: ['mailgun ⟦key-<lower:32>', 'mailgun ⟦<hex:32>-<hex:8>-<hex:8>'],
  mailchimp: ['mailchimp ⟦<hex:32>-us14', lesser('<hex:32>-us14'), lesser('MANDRILL_API_KEY=⟦<alnum:22>')],
  twilio: [
    lesser('twilio ⟦SK<hex:32>'),
    'twilio AC<hex:32>:⟦<hex:32>',
    'twilio idSK<hex:32>:⟦<alnum:32>',
    lesser('TWILIO_AUTH_TOKEN=⟦<hex:32>'),
  ],
  telnyx: ['telnyx ⟦KEY<upperHex:32>_<alnum:22>'],
  plivo: [lesser('PLIVO_AUTH_TOKEN=⟦<alnum:40>')],
  messagebird: [lesser('MESSAGEBIRD_API_KEY=⟦<alnum:25>')],
  onesignal: ['os_v2_app_<lowerBase32:103>', 'os_v2_org_<lowerBase32:103>'],
  gcnotify: ['gcntfy-reminders-<uuid:36>-<uuid:36>'],
  beamer: [lesser('BEAMER_API_KEY=⟦b_<alnum:43>=')],
  facebook: [
    lesser('EAAG<alnum:60>ZA<alnum:60>ZB<alnum:60>'),
    lesser('IGQVJ<url:150>'),
    lesser('FACEBOOK_APP_SECRET=⟦<hex:32>'),
  ],
  twitter: [lesser('AAAAAAAAAAAAAAAAAAAAA<alnum:20>%2B<alnum:18>%3D<alnum:50>')],
  linkedin: ['WPL_AP1.<alnum:16>.<b64:6>=='],
  pinterest: ['pina_<upper:90>'],
  flickr: [lesser('FLICKR_API_KEY=⟦<hex:32>')],
  lichess: ['lip_<alnum:20>'],
  atlassian: [...each('ATATT ATCTT', '<url:178>=<upper:8>'), lesser('JIRA_TOKEN=⟦Nj<b64:42>')],
  notion: ['ntn_<digits:11><alnum:35>', lesser('NOTION_TOKEN=⟦secret_<alnum:43>')],
  linear: ['lin_api_<alnum:40>', 'lin_oauth_<hex:64>'],
  asana: ['ASANA_TOKEN=⟦2/<digits:16>/<digits:16>:<hex:32>'],
  figma: ['figd_<url:40>'],
  canva: ['cnvca<url:51>'],
  adobe: ['p8e-<url:32>'],
  frameio: ['fio-u-<url:64>'],
  airtable: ['pat<alnum:14>.<hex:64>'],
  dropbox: [lesser('sl.<url:140>'), lesser('sl.u.<url:900>'), 'ACCESS_TOKEN=⟦<alnum:11>AAAAAAAAAA<url:43>'],
  hubspot: ['pat-na1-<uuid:36>', 'pat-eu1-<uuid:36>', lesser('HUBSPOT_API_KEY=⟦<uuid:36>')],
  salesforce: [
    '5Aep861<alnum:30>.<alnum:49>',
    lesser('00D<alnum:12>!AQ<alnum:40>.<alnum:53>'),
    lesser('00D<alnum:12>!AR<alnum:94>'),
    lesser('SALESFORCE_CLIENT_SECRET=⟦<upperHex:64>'),
  ],
  contentful: ['CFPAT-<url:43>'],
  typeform: ['tfp_<alnum:44>_<alnum:14>'],
  postman: ['PMAK-<hex:24>-<hex:34>', lesser('PMAT-<upper:26>')],
  readme: ['rdme_<lower:70>'],
  workato: [(seed) => `wrkaus-${jwt({}, seed)}`],
  wakatime: ['waka_<uuid:36>'],
  blockprotocol: ['b10ck5.<alnum:32>.<alnum:36>'],
};

/** Every provider's every format. `make(seed)` gives the token and the `context` that must stand before it. */
export const TOKEN_FORMATS = Object.entries(SHAPES).flatMap(([provider, shapes]) =>
  shapes
    .map((entry) => (entry.isLesser ? entry : { shape: entry, isLesser: false }))
    .map(({ shape, isLesser }, index) => ({
      provider,
      isLesser,
      label: `${provider} ${typeof shape === 'string' ? shape.replace('⟦', '') : index}`,
      make(seed = 0) {
        const [token, context = ''] = (typeof shape === 'string' ? draw(shape, seed) : shape(seed))
          .split('⟦')
          .reverse();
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
