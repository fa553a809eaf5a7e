// One row for each code host, package registry, CI service, cloud, database and operations tool.

import { baseName } from '../../../core/paths.js';
import { type ByteRange, near, prefixed, provider, type Subject } from '../model.js';

const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const RANDOM_LENGTH = 30;
const CHECKSUM_LENGTH = 6;

/** `node:zlib` has one too, but every scan would pay to load that module, and few find a token to check. */
function crc32(text: string): number {
  let crc = ~0;
  for (let at = 0; at < text.length; at++) {
    crc ^= text.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/**
 * GitHub's scheme, which npm shares: 30 random characters, then their CRC32 in base 62. Undefined for a longer body,
 * which is a newer format.
 */
function verifyChecksum(body: string): boolean | undefined {
  if (body.length !== RANDOM_LENGTH + CHECKSUM_LENGTH) return undefined;
  const stated = Array.from(body.slice(RANDOM_LENGTH)).reduce((sum, digit) => sum * 62 + BASE62.indexOf(digit), 0);
  return stated === crc32(body.slice(0, RANDOM_LENGTH));
}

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

export const INFRASTRUCTURE_PROVIDERS = [
  // Code hosts, package registries and CI services.
  provider('github', 'GitHub', {
    revoke: "in GitHub's settings under Developer settings",
    grants: 'read or change the repositories that it covers',
    formats: [
      prefixed('personal access token', ['ghp_'], /[a-zA-Z\d]{36,}/y, { checksum: verifyChecksum }),
      prefixed('fine-grained personal access token', ['github_pat_'], /\w{82,}/y),
      prefixed('app installation token', ['ghs_'], /\d{1,12}_eyJ[\w=-]{8,256}\.[\w+/=-]{8,2048}\.([\w-]{20,})/y, {
        grade: 'temporary',
      }),
      prefixed('OAuth or app token', ['gho_', 'ghu_', 'ghr_'], /[a-zA-Z\d]{36,}/y, { checksum: verifyChecksum }),
      prefixed('app installation token', ['ghs_'], /[a-zA-Z\d]{36,}/y, {
        grade: 'temporary',
        checksum: verifyChecksum,
      }),
    ],
  }),
  provider('gitlab', 'GitLab', {
    revoke: "in GitLab under the user's, group's or project's access tokens",
    grants: 'read or change the projects that it covers',
    formats: [
      prefixed(
        'token',
        ['glpat-', 'gldt-', 'glrt-', 'glft-', 'glsoat-'],
        /([\w-]{20,})(?:\.(?:[a-z\d]{2}\.)?[a-z\d]{9}(?![a-zA-Z\d]))?/y,
      ),
      prefixed('pipeline trigger token', ['glptt-'], /[a-f\d]{40,}/y),
      prefixed('OAuth application secret', ['gloas-'], /[\w-]{64,}/y),
      prefixed('agent token', ['glagent-'], /[\w-]{50,}/y),
    ],
  }),
  provider('npm', 'npm', {
    revoke: 'with `npm token revoke`, or in your npm account under Access Tokens',
    grants: 'publish versions of your packages',
    formats: [prefixed('access token', ['npm_'], /[a-zA-Z\d]{36,}/y, { checksum: verifyChecksum })],
  }),
  provider('pypi', 'PyPI', {
    revoke: 'in your PyPI account settings under API tokens',
    grants: 'publish versions of your packages',
    formats: [prefixed('API token', ['pypi-AgE'], /[\w-]{60,}/y)],
  }),
  provider('rubygems', 'RubyGems', {
    revoke: 'in your RubyGems settings under API keys',
    grants: 'publish versions of your packages',
    formats: [prefixed('API key', ['rubygems_'], /[a-f\d]{48,}/y)],
  }),
  provider('crates', 'Cargo registry', {
    revoke: "in the registry's account settings under API Tokens",
    grants: 'publish versions of your packages',
    formats: [prefixed('API token', ['cio'], /[a-zA-Z\d]{32}(?![a-zA-Z\d])/y)],
  }),
  provider('docker', 'Docker', {
    revoke: 'in your Docker account settings under access tokens',
    grants: 'pull your private images and push over your tags',
    formats: [
      prefixed('personal access token', ['dckr_pat_'], /[\w-]{27,}/y),
      prefixed('organisation access token', ['dckr_oat_'], /[\w-]{32,}/y),
    ],
  }),
  provider('artifactory', 'Artifactory', {
    revoke: 'in your JFrog profile or under Administration, Access Tokens',
    grants: 'read and replace your artifacts',
    formats: [
      prefixed('API key', ['AKCp'], /[a-zA-Z\d]{68,70}(?![a-zA-Z\d])/y),
      prefixed('reference token', ['cmVmd'], /[a-zA-Z\d]{59}(?![a-zA-Z\d])/y),
    ],
  }),
  provider('circleci', 'CircleCI', {
    revoke: "in CircleCI's user settings under Personal API Tokens",
    grants: 'run your pipelines and change their settings',
    formats: [prefixed('personal API token', ['CCIPAT_'], /([a-zA-Z\d]{22})_[a-z\d]{40,}/y)],
  }),
  provider('buildkite', 'Buildkite', {
    revoke: "in Buildkite's personal settings under API Access Tokens",
    grants: 'run your pipelines and read their logs',
    formats: [prefixed('API access token', ['bkua_'], /[a-z\d]{40,}/y)],
  }),

  // Clouds, hosts and databases.
  provider('aws', 'AWS', {
    revoke:
      "in the IAM console under the user's security credentials (for a temporary key, revoke the role's sessions)",
    grants: 'do whatever its IAM policies allow, at your expense',
    formats: [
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
  }),
  provider('google', 'Google', {
    revoke: 'in the Google Cloud console under APIs & Services, Credentials',
    grants: 'call Google APIs as your project, at your expense',
    formats: [
      prefixed('API key', ['AIza'], /[\w-]{35,}/y, { isPublic: isFirebaseClientKey, mayBePublic: true }),
      prefixed('OAuth client secret', ['GOCSPX-'], /[\w-]{28,}/y),
      prefixed('OAuth access token', ['ya29.'], /(?:[a-z]\.)?([\w-]{20,})/y, { grade: 'temporary' }),
      prefixed('Gemini API key', ['AQ.Ab8RN6'], /[\w-]{44,}/y),
    ],
  }),
  provider('azure', 'Azure', {
    revoke: "in the Azure portal, under the resource's access keys or the app's Certificates & secrets",
    grants: 'read and change what the storage account, namespace or app can reach',
    formats: [
      prefixed('storage account key', ['AccountKey='], /[a-zA-Z\d+/]{86}==/y, { labelled: true }),
      prefixed('shared access key', ['SharedAccessKey='], /[a-zA-Z\d+/]{32,}={0,2}/y, { labelled: true }),
      near('Entra client secret', ENTRA_MARKS, /(?<![_~.-])[\w~.-]{3}\dQ~([\w~.-]{31,34})(?![_~-])/g),
    ],
  }),
  provider('cloudflare', 'Cloudflare', {
    revoke: 'in the Cloudflare dashboard under API Tokens',
    grants: 'change your DNS records, workers and firewall rules',
    formats: [prefixed('API token', ['cfk_', 'cfut_', 'cfat_'], /[a-zA-Z\d]{48,}/y)],
  }),
  provider('digitalocean', 'DigitalOcean', {
    revoke: 'in the DigitalOcean control panel under API',
    grants: 'create and destroy your servers and databases',
    formats: [prefixed('token', ['dop_v1_', 'doo_v1_', 'dor_v1_'], /[a-f\d]{64,}/y)],
  }),
  provider('alibaba', 'Alibaba Cloud', {
    revoke: 'in the RAM console under AccessKey pairs',
    grants: 'act as its RAM user, given the secret that goes with it',
    formats: [prefixed('access key id', ['LTAI'], /[a-zA-Z\d]{17,21}(?![a-zA-Z\d])/y)],
  }),
  provider('vercel', 'Vercel', {
    revoke: "in Vercel's account settings under Tokens",
    grants: 'deploy to your projects and read their environment variables',
    formats: [prefixed('token', ['vcp_', 'vci_', 'vca_', 'vcr_', 'vck_'], /[\w-]{56,}/y)],
  }),
  provider('netlify', 'Netlify', {
    revoke: "in Netlify's user settings under Applications",
    grants: 'deploy to your sites and read their environment variables',
    formats: [prefixed('personal access token', ['nfp_'], /\w{36,}/y)],
  }),
  provider('heroku', 'Heroku', {
    revoke: "in Heroku's account settings under Applications",
    grants: 'deploy to your apps and read their config vars',
    formats: [prefixed('API key', ['HRKU-AA'], /[\w-]{58,}/y)],
  }),
  provider('render', 'Render', {
    revoke: "in Render's account settings under API Keys",
    grants: 'deploy to your services and read their environment variables',
    formats: [prefixed('API key', ['rnd_'], /[a-zA-Z\d]{28,}/y)],
  }),
  provider('flyio', 'Fly.io', {
    revoke: 'with `fly tokens revoke`',
    grants: 'deploy to your apps and run commands in them',
    formats: [prefixed('token', ['FlyV1 '], /[\w+/=,-]{100,}/y)],
  }),
  provider('supabase', 'Supabase', {
    revoke: "in the Supabase dashboard, under the project's API keys or the account's access tokens",
    grants: 'read and change your data past row-level security',
    formats: [
      prefixed('personal access token', ['sbp_'], /[a-z\d]{40,}/y),
      prefixed('secret key', ['sb_secret_'], /[\w-]{31,}/y),
      { what: 'service-role key', role: 'service_role' },
    ],
  }),
  provider('neon', 'Neon', {
    revoke: "in the Neon console's settings under API keys",
    grants: 'read and delete your databases',
    formats: [prefixed('API key', ['napi_'], /[a-zA-Z\d]{64,}/y)],
  }),
  provider('planetscale', 'PlanetScale', {
    revoke: "in PlanetScale's settings under Service tokens or Passwords",
    grants: 'read and change your databases',
    formats: [prefixed('credential', ['pscale_tkn_', 'pscale_pw_', 'pscale_oauth_'], /[\w.=-]{31,}[\w=-]/y)],
  }),
  provider('databricks', 'Databricks', {
    revoke: "in the workspace's user settings under Access tokens",
    grants: 'run jobs and read data in your workspace',
    formats: [prefixed('personal access token', ['dapi'], /[a-f\d]{32}(?:-\d)?(?![a-zA-Z\d])/y)],
  }),
  provider('mongodb', 'MongoDB Atlas', {
    revoke: "in Atlas under the organisation's service accounts",
    grants: 'manage your clusters and their users',
    formats: [prefixed('service account secret', ['mdb_sa_sk_'], /[\w-]{40,}/y)],
  }),
  provider('tailscale', 'Tailscale', {
    revoke: 'in the Tailscale admin console under Keys',
    grants: 'join or administer your private network',
    formats: [prefixed('key', ['tskey-'], /(?:api|auth|client|scim|webhook)-([a-zA-Z\d]{8,40}-[a-zA-Z\d]{16,})/y)],
  }),

  // Secret stores, provisioning and monitoring.
  provider('vault', 'HashiCorp Vault', {
    revoke: 'with `vault token revoke` (for a batch token, revoke its parent)',
    grants: 'read every secret that its policies allow',
    formats: [prefixed('service token', ['hvs.'], /[\w-]{90,}/y), prefixed('batch token', ['hvb.'], /[\w-]{138,}/y)],
  }),
  provider('terraform', 'HCP Terraform', {
    revoke: "in HCP Terraform's settings under Tokens",
    grants: 'read your state, secrets included, and start runs',
    formats: [near('API token', ['.atlasv1.'], /[a-zA-Z\d]{14}\.atlasv1\.([\w-]{60,})/g)],
  }),
  provider('pulumi', 'Pulumi', {
    revoke: 'in Pulumi Cloud under access tokens',
    grants: 'read your stacks and decrypt their secrets',
    formats: [prefixed('access token', ['pul-'], /[a-f\d]{40,}/y)],
  }),
  provider('doppler', 'Doppler', {
    revoke: 'in the Doppler dashboard under Tokens',
    grants: 'read every secret that its owner can',
    formats: [prefixed('personal token', ['dp.pt.'], /[a-zA-Z\d]{43,}/y)],
  }),
  provider('1password', '1Password', {
    revoke: 'in 1Password under Developer, Service Accounts',
    grants: 'read the vaults shared with the service account',
    formats: [prefixed('service account token', ['ops_eyJ'], /[\w+/-]{250,}={0,2}/y)],
  }),
  provider('age', 'age', {
    revoke: 'by encrypting everything again to a new key and changing the secrets that the old one protected',
    grants: 'decrypt every file encrypted to it, in history too',
    formats: [prefixed('secret key', ['AGE-SECRET-KEY-1'], /[AC-HJ-NP-Z02-9]{58,}/y, { grade: 'self-made' })],
  }),
  provider('grafana', 'Grafana', {
    revoke: 'in Grafana under Service accounts or Cloud access policies',
    grants: 'read your dashboards and query their data sources',
    formats: [
      prefixed('service account token', ['glsa_'], /([a-zA-Z\d]{32})_[a-fA-F\d]{8}/y),
      prefixed('Cloud access token', ['glc_'], /[a-zA-Z\d+/]{40,}={0,2}/y),
    ],
  }),
  provider('sentry', 'Sentry', {
    revoke: "in Sentry's settings under the personal or organisation tokens",
    grants: 'read your error reports or change your releases',
    formats: [
      prefixed('personal token', ['sntryu_'], /[a-f\d]{64,}/y),
      prefixed('organisation token', ['sntrys_'], /eyJ[a-zA-Z\d+/=]{8,512}_([a-zA-Z\d+/]{43,})/y),
    ],
  }),
  provider('posthog', 'PostHog', {
    revoke: "in PostHog's settings under Personal API keys",
    grants: 'read your analytics and recordings',
    formats: [prefixed('personal API key', ['phx_'], /[\w-]{41,}/y)],
  }),
];
