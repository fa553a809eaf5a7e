// One row for each cloud, host and network service.

import { baseName } from '../../../core/paths.js';
import { type ByteRange, judgeLifetime, marked, named, near, prefixed, provider, type Subject } from '../model.js';
import { UUID } from '../values.js';
import { BETTERLEAKS, CREDSWEEPER, HEX_40, KINGFISHER, OFTEN_SHIPPED, PUBLIC_CODE, TRUFFLEHOG } from './shared.js';

const FIREBASE_FILES = new Set(['google-services.json', 'GoogleService-Info.plist']);
const FIREBASE_FIELD =
  /auth_?domain|google_app_id|messaging_?sender_?id|mobilesdk_app_id|gcm_sender_id|\.firebaseapp\.com/i;
const OTHER_GOOGLE_SERVICE = /gemini|gen_?ai|maps|places|geocod|youtube|translat|vision|server/i;

function isFirebaseClientKey(subject: Subject, token: ByteRange): boolean {
  if (FIREBASE_FILES.has(baseName(subject.path))) return true;
  if (OTHER_GOOGLE_SERVICE.test(subject.lineBefore(token.start, 32))) return false;
  return FIREBASE_FIELD.test(subject.around(token));
}

const PRESIGNED_FIELD =
  /(?:x-amz-credential["']?(?:[=:] ?["']?|%3D)|(?:[?&;]|u0026)(?:AWSAccessKey|Subscription)Id=)$/i;
const CREDENTIAL_SCOPE = /(?:\/|%2F)\d{8}(?:\/|%2F)/iy;

/** A signed request names the key that signed it, as does a link from Amazon's product API, and gives nothing away. */
function isInSignedRequest(subject: Subject, { start, end }: ByteRange): boolean {
  return PRESIGNED_FIELD.test(subject.before(start, 24)) || subject.matches(CREDENTIAL_SCOPE, end);
}

const AWS_KEY_ID = /[A-Z2-7]{16}(?![a-zA-Z\d])/y;
const AWS_KEY_PAIR = {
  isPublic: isInSignedRequest,
  companion: {
    what: 'secret access key',
    grade: 'key-secret',
    token: /(?:(?<![\w+/\\-])|(?<=\\[nt]))[a-zA-Z\d+/]{40}(?![+/=_-])/g,
  },
} as const;

/** What the fourth to sixth characters of an Entra client secret can be. */
const ENTRA_MARKS = Array.from('0123456789', (digit) => `${digit}Q~`);

/** A field of the query that holds a shared access signature. */
function readField(subject: Subject, { start, end }: ByteRange, field: string): string | undefined {
  const query = `${
    subject
      .before(start, 400)
      .split(/[\s"'`<>]/)
      .at(-1) ?? ''
  }${subject.after(end, 400).split(/[\s"'`<>]/)[0] ?? ''}`;
  return new RegExp(`(?:^|[?&;=])${field}=([^&;]*)`).exec(query)?.[1];
}

/** A signature that only reads one file or folder is a link, and is made to be shared. `ss` marks a whole account's. */
function isMoreThanLink(subject: Subject, token: ByteRange): boolean {
  const [version = '', permissions = '', services] = ['sv', 'sp', 'ss'].map((field) =>
    readField(subject, token, field),
  );
  return /^\d{4}-\d\d-\d\d$/.test(version) && (/[acdw]/.test(permissions) || services !== undefined);
}

function judgeSignature(subject: Subject, token: ByteRange) {
  const [start, expiry, keyStart] = ['st', 'se', 'skt'].map(
    (field) => Date.parse(readField(subject, token, field)?.slice(0, 10) ?? '') / 1000 || undefined,
  );
  return judgeLifetime(start ?? keyStart, expiry);
}

export const CLOUD_PROVIDERS = [
  provider('aws', 'AWS', {
    revoke:
      "in the IAM console under the user's security credentials (for a temporary key, revoke the role's sessions)",
    grants: 'do whatever its IAM policies allow, at your expense',
    sources: [BETTERLEAKS],
    original: [
      prefixed('access key id', ['AKIA', 'ABIA', 'ACCA'], AWS_KEY_ID, { grade: 'key-id', ...AWS_KEY_PAIR }),
      prefixed('temporary access key id', ['ASIA'], AWS_KEY_ID, { grade: 'temporary', ...AWS_KEY_PAIR }),
      {
        what: 'secret access key',
        grade: 'key-secret',
        name: /aws.{0,24}secret|secret.?access.?key/i,
        value: /^[a-zA-Z\d+/]{40}$/,
      },
      prefixed('Bedrock API key', ['ABSK'], /[a-zA-Z\d+/]{109,}={0,2}/y),
    ],
    formats: [
      prefixed('short-term Bedrock API key', ['bedrock-api-key-'], /[a-zA-Z\d+/]{100,}={0,2}/y, { grade: 'temporary' }),
      prefixed('AppSync API key', ['da2-'], /[a-z\d]{26}(?![\w-])/y, { loose: true, weakness: OFTEN_SHIPPED }),
    ],
  }),
  provider('google', 'Google', {
    revoke: 'in the Google Cloud console under APIs & Services, Credentials',
    grants: 'call Google APIs as your project, at your expense',
    sources: [BETTERLEAKS, CREDSWEEPER],
    original: [
      prefixed('API key', ['AIza'], /[\w-]{35,}/y, { isPublic: isFirebaseClientKey, mayBePublic: true }),
      prefixed('OAuth client secret', ['GOCSPX-'], /[\w-]{28,}/y),
      prefixed('OAuth access token', ['ya29.'], /(?:[a-z]\.)?([\w-]{20,})/y, { grade: 'temporary' }),
      prefixed('Gemini API key', ['AQ.Ab8RN6'], /[\w-]{44,}/y),
    ],
    formats: [prefixed('OAuth refresh token', ['1//0'], /[\w-]{80,}/y)],
  }),
  provider('firebase', 'Firebase', {
    revoke: 'in the Firebase console under Cloud Messaging',
    grants: 'send notifications to your users, wherever the legacy API still answers',
    sources: [PUBLIC_CODE],
    formats: [
      marked('Cloud Messaging server key', /(?<=(AAAA[\w-]{7}))/y, [':APA91b'], /[\w-]{134,}/y, {
        weakness: 'it is for a legacy API',
      }),
    ],
  }),
  provider('azure', 'Azure', {
    revoke: "in the Azure portal, under the resource's access keys or the app's Certificates & secrets",
    grants: 'read and change what the storage account, namespace or app can reach',
    sources: ["Microsoft's security-utilities", "Azure's API reference", BETTERLEAKS],
    original: [
      prefixed('storage account key', ['AccountKey='], /[a-zA-Z\d+/]{86}==/y, { labelled: true }),
      prefixed('shared access key', ['SharedAccessKey='], /[a-zA-Z\d+/]{32,}={0,2}/y, { labelled: true }),
      near('Entra client secret', ENTRA_MARKS, /(?<![_~.-])[\w~.-]{3}\dQ~([\w~.-]{31,34})(?![_~-])/g),
    ],
    formats: [
      marked('key', /(?<=([a-zA-Z\d]{52}))/y, ['JQQJ9'], /[9DH][a-zA-Z\d]{26,}(?:==)?/y),
      marked('function key', /(?<=([\w-]{44}))/y, ['AzFu'], /[\w-]{6}==/y),
      marked('account key', /(?<=([a-zA-Z\d+/]{76}))/y, ['+ASt', 'ACDb', '+ABa', '+AMC', 'APIM'], /[a-zA-Z\d+/]{6}==/y),
      marked(
        'messaging or cache key',
        /(?<=([a-zA-Z\d+/]{33}))/y,
        ['+ASb', '+AEh', '+ARm', 'AIoT', 'AZEG', 'AzCa'],
        /[A-P][a-zA-Z\d+/]{5}=/y,
      ),
      marked('container registry key', /(?<=([a-zA-Z\d+/]{42}))/y, ['+ACR'], /[A-D][a-zA-Z\d+/]{5}(?![\w+/])/y),
      marked('search key', /(?<=([a-zA-Z\d]{42}))/y, ['AzSe'], /[A-D][a-zA-Z\d]{5}\b/y, {
        weakness: 'a query key, which pages may hold, has the same shape',
      }),
      prefixed('shared access signature', ['sig='], /[a-zA-Z\d+/]{43}=/y, {
        labelled: true,
        grade: 'dated',
        applies: isMoreThanLink,
        inspect: judgeSignature,
      }),
    ],
  }),
  provider('microsoft', 'Microsoft', {
    revoke: "by making the webhook or the flow's trigger again",
    grants: 'post to your channel or start your flow',
    sources: [BETTERLEAKS, PUBLIC_CODE],
    formats: [
      prefixed(
        'Teams webhook URL',
        ['webhook.office.com/webhookb2/'],
        /[a-f\d@-]{73}\/IncomingWebhook\/([a-f\d]{32})\/[a-f\d-]{36}(?:\/[\w-]{20,})?/y,
        { grade: 'webhook' },
      ),
      prefixed('Power Automate or Logic Apps signature', ['sv=1.0&sig='], /[\w-]{43}(?![\w-])/y, {
        labelled: true,
        grade: 'webhook',
      }),
    ],
  }),
  provider('cloudflare', 'Cloudflare', {
    revoke: 'in the Cloudflare dashboard under API Tokens',
    grants: 'change your DNS records, workers and firewall rules',
    sources: [CREDSWEEPER, BETTERLEAKS],
    original: [prefixed('API token', ['cfk_', 'cfut_', 'cfat_'], /[a-zA-Z\d]{48,}/y)],
    formats: [
      prefixed('origin CA key', ['v1.0-'], /[a-f\d]{24}-[a-f\d]{146}\b/y),
      named('legacy API token or key', ['cloudflare', 'cf api'], /^(?:[\w-]{40}|[a-f\d]{37})$/),
    ],
  }),
  provider('digitalocean', 'DigitalOcean', {
    revoke: 'in the DigitalOcean control panel under API',
    grants: 'create and destroy your servers and databases',
    sources: [BETTERLEAKS],
    original: [prefixed('token', ['dop_v1_', 'doo_v1_', 'dor_v1_'], /[a-f\d]{64,}/y)],
  }),
  provider('alibaba', 'Alibaba Cloud', {
    revoke: 'in the RAM console under AccessKey pairs',
    grants: 'act as its RAM user, given the secret that goes with it',
    sources: [BETTERLEAKS, CREDSWEEPER],
    original: [prefixed('access key id', ['LTAI'], /[a-zA-Z\d]{17,21}(?![a-zA-Z\d])/y)],
    formats: [
      near('access key secret', ['LTAI'], /(?<![\w+/-])[a-zA-Z\d]{30}(?![\w+/=-])/g, {
        pairedWith: /LTAI[a-zA-Z\d]{12,21}\b/,
      }),
    ],
  }),
  provider('tencent', 'Tencent Cloud', {
    grants: 'act as its user, at your expense',
    sources: [KINGFISHER],
    formats: [
      prefixed('secret id', ['AKID'], /[a-zA-Z\d]{32}\b/y, {
        grade: 'key-id',
        companion: { what: 'secret key', grade: 'key-secret', token: /(?<![\w+/-])[a-zA-Z\d]{32}(?![\w+/=-])/g },
      }),
    ],
  }),
  provider('baidu', 'Baidu Cloud', {
    grants: 'call its APIs at your expense',
    sources: [PUBLIC_CODE],
    formats: [prefixed('API key', ['bce-v3/ALTAK-'], /([a-zA-Z\d]{21})\/[a-f\d]{40}\b/y)],
  }),
  provider('volcengine', 'Volcengine', {
    grants: 'act as its user, at your expense',
    sources: [KINGFISHER],
    formats: [
      prefixed('access key id', ['AKLT'], /[a-zA-Z\d]{43,48}\b/y, { grade: 'key-id' }),
      named('Ark API key', ['volcengine', 'doubao', 'ark api'], UUID),
    ],
  }),
  provider('naver', 'Naver Cloud', {
    grants: 'act as its user, at your expense',
    sources: [PUBLIC_CODE],
    formats: [prefixed('secret key', ['ncp_iam_BPK'], /[a-zA-Z\d]{31,}/y)],
  }),
  provider('yandex', 'Yandex', {
    grants: "act as its account in Yandex's services",
    sources: [BETTERLEAKS, PUBLIC_CODE],
    formats: [
      prefixed('OAuth token', ['y0_Ag'], /[\w-]{12}([\w-]{38,})/y),
      prefixed('Cloud API key', ['AQVN'], /[\w-]{35,38}(?![\w+/=-])/y, { loose: true }),
      named('Cloud access key secret', ['yandex', 'yc', 'secret access key'], /^YC[\w-]{38}$/),
    ],
  }),
  provider('ibm', 'IBM Cloud', {
    grants: 'act as its user, at your expense',
    sources: [TRUFFLEHOG],
    formats: [named('API key', ['ibm', 'ibmcloud', 'watsonx'], /^[\w-]{44}$/)],
  }),
  provider('akamai', 'Akamai', {
    grants: 'change your delivery and security settings, given the secret that goes with it',
    sources: [CREDSWEEPER],
    formats: [
      prefixed('client or access token', ['akab-'], /([a-z\d]{16})-[a-z\d]{16}\b(?!\.[a-z])/y, { grade: 'key-id' }),
    ],
  }),
  provider('fastly', 'Fastly', {
    grants: 'change and purge your services',
    sources: [TRUFFLEHOG],
    formats: [named('API token', ['fastly'], /^[\w-]{32}$/)],
  }),
  provider('vercel', 'Vercel', {
    revoke: "in Vercel's account settings under Tokens",
    grants: 'deploy to your projects and read their environment variables',
    sources: [BETTERLEAKS],
    original: [prefixed('token', ['vcp_', 'vci_', 'vca_', 'vcr_', 'vck_'], /[\w-]{56,}/y)],
    formats: [named('legacy token', ['vercel'], /^[a-zA-Z\d]{24}$/)],
  }),
  provider('netlify', 'Netlify', {
    revoke: "in Netlify's user settings under Applications",
    grants: 'deploy to your sites and read their environment variables',
    sources: [CREDSWEEPER],
    original: [prefixed('personal access token', ['nfp_'], /\w{36,}/y)],
  }),
  provider('heroku', 'Heroku', {
    revoke: "in Heroku's account settings under Applications",
    grants: 'deploy to your apps and read their config vars',
    sources: [BETTERLEAKS, CREDSWEEPER],
    original: [prefixed('API key', ['HRKU-AA'], /[\w-]{58,}/y)],
    formats: [
      prefixed('OAuth token', ['HRKU-'], /(?!AA)[\w-]{60,}|[a-f\d-]{36}(?![\w-])/y),
      named('legacy API key', ['heroku'], UUID),
    ],
  }),
  provider('render', 'Render', {
    revoke: "in Render's account settings under API Keys",
    grants: 'deploy to your services and read their environment variables',
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['rnd_'], /[a-zA-Z\d]{28,}/y)],
  }),
  provider('flyio', 'Fly.io', {
    revoke: 'with `fly tokens revoke`',
    grants: 'deploy to your apps and run commands in them',
    sources: [BETTERLEAKS],
    original: [prefixed('token', ['FlyV1 '], /[\w+/=,-]{100,}/y)],
  }),
  provider('deno', 'Deno Deploy', {
    grants: 'deploy to your projects',
    sources: [BETTERLEAKS],
    formats: [prefixed('access token', ['ddp_'], /[a-zA-Z\d]{36}\b/y, { loose: true })],
  }),
  provider('valtown', 'Val Town', {
    grants: 'change your vals and read their data',
    sources: [BETTERLEAKS],
    formats: [prefixed('API token', ['vtwn_'], /[a-zA-Z\d]{20,}/y)],
  }),
  provider('cfx', 'Cfx.re', {
    grants: 'run a game server under your licence',
    sources: [KINGFISHER, PUBLIC_CODE],
    formats: [prefixed('server key', ['cfxk_'], /([a-zA-Z\d]{18,})_[a-zA-Z\d]{4,}/y)],
  }),
  provider('tailscale', 'Tailscale', {
    revoke: 'in the Tailscale admin console under Keys',
    grants: 'join or administer your private network',
    sources: [BETTERLEAKS],
    original: [prefixed('key', ['tskey-'], /(?:api|auth|client|scim|webhook)-([a-zA-Z\d]{8,40}-[a-zA-Z\d]{16,})/y)],
  }),
  provider('defined', 'Defined Networking', {
    grants: 'add hosts to your private network',
    sources: [CREDSWEEPER],
    formats: [prefixed('API key', ['dnkey-'], /[A-Z2-7]{26}-([A-Z2-7]{52,})/y)],
  }),
  provider('meraki', 'Meraki', {
    grants: 'change your networks and their devices',
    sources: [TRUFFLEHOG],
    formats: [named('API key', ['meraki'], HEX_40)],
  }),
];
