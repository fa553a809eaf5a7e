// One row for each code host, package registry, CI service, cloud, database and operations tool.

import { baseName } from '../../../core/paths.js';
import { type ByteRange, type Provider, Subject } from '../model.js';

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

const AWS_KEY_PAIR = {
  body: /[A-Z2-7]{16}(?![a-zA-Z\d])/y,
  isPublic: isInSignedRequest,
  companion: {
    what: 'secret access key',
    grade: 'key-secret',
    token: /(?:(?<![\w+/\\-])|(?<=\\[nt]))[a-zA-Z\d+/]{40}(?![+/=_-])/g,
  },
} as const;

/** Code hosts, package registries and CI services. */
export const CODE_PROVIDERS: readonly Provider[] = [
  {
    id: 'github',
    name: 'GitHub',
    revoke: "in GitHub's settings under Developer settings",
    grants: 'read or change the repositories that it covers',
    formats: [
      { what: 'personal access token', prefixes: ['ghp_'], body: /[a-zA-Z\d]{36,}/y, checksum: verifyChecksum },
      { what: 'fine-grained personal access token', prefixes: ['github_pat_'], body: /\w{82,}/y },
      {
        what: 'app installation token',
        grade: 'temporary',
        prefixes: ['ghs_'],
        body: /\d{1,12}_eyJ[\w=-]{8,256}\.[\w+/=-]{8,2048}\.([\w-]{20,})/y,
      },
      {
        what: 'OAuth or app token',
        prefixes: ['gho_', 'ghu_', 'ghr_'],
        body: /[a-zA-Z\d]{36,}/y,
        checksum: verifyChecksum,
      },
      {
        what: 'app installation token',
        grade: 'temporary',
        prefixes: ['ghs_'],
        body: /[a-zA-Z\d]{36,}/y,
        checksum: verifyChecksum,
      },
    ],
  },
  {
    id: 'gitlab',
    name: 'GitLab',
    revoke: "in GitLab under the user's, group's or project's access tokens",
    grants: 'read or change the projects that it covers',
    formats: [
      {
        what: 'token',
        prefixes: ['glpat-', 'gldt-', 'glrt-', 'glft-', 'glsoat-'],
        body: /([\w-]{20,})(?:\.(?:[a-z\d]{2}\.)?[a-z\d]{9}(?![a-zA-Z\d]))?/y,
      },
      { what: 'pipeline trigger token', prefixes: ['glptt-'], body: /[a-f\d]{40,}/y },
      { what: 'OAuth application secret', prefixes: ['gloas-'], body: /[\w-]{64,}/y },
      { what: 'agent token', prefixes: ['glagent-'], body: /[\w-]{50,}/y },
    ],
  },
  {
    id: 'npm',
    name: 'npm',
    revoke: 'with `npm token revoke`, or in your npm account under Access Tokens',
    grants: 'publish versions of your packages',
    formats: [{ what: 'access token', prefixes: ['npm_'], body: /[a-zA-Z\d]{36,}/y, checksum: verifyChecksum }],
  },
  {
    id: 'pypi',
    name: 'PyPI',
    revoke: 'in your PyPI account settings under API tokens',
    grants: 'publish versions of your packages',
    formats: [{ what: 'API token', prefixes: ['pypi-AgE'], body: /[\w-]{60,}/y }],
  },
  {
    id: 'rubygems',
    name: 'RubyGems',
    revoke: 'in your RubyGems settings under API keys',
    grants: 'publish versions of your packages',
    formats: [{ what: 'API key', prefixes: ['rubygems_'], body: /[a-f\d]{48,}/y }],
  },
  {
    id: 'crates',
    name: 'Cargo registry',
    revoke: "in the registry's account settings under API Tokens",
    grants: 'publish versions of your packages',
    formats: [{ what: 'API token', prefixes: ['cio'], body: /[a-zA-Z\d]{32}(?![a-zA-Z\d])/y }],
  },
  {
    id: 'docker',
    name: 'Docker',
    revoke: 'in your Docker account settings under access tokens',
    grants: 'pull your private images and push over your tags',
    formats: [
      { what: 'personal access token', prefixes: ['dckr_pat_'], body: /[\w-]{27,}/y },
      { what: 'organisation access token', prefixes: ['dckr_oat_'], body: /[\w-]{32,}/y },
    ],
  },
  {
    id: 'artifactory',
    name: 'Artifactory',
    revoke: 'in your JFrog profile or under Administration, Access Tokens',
    grants: 'read and replace your artifacts',
    formats: [
      { what: 'API key', prefixes: ['AKCp'], body: /[a-zA-Z\d]{68,70}(?![a-zA-Z\d])/y },
      { what: 'reference token', prefixes: ['cmVmd'], body: /[a-zA-Z\d]{59}(?![a-zA-Z\d])/y },
    ],
  },
  {
    id: 'circleci',
    name: 'CircleCI',
    revoke: "in CircleCI's user settings under Personal API Tokens",
    grants: 'run your pipelines and change their settings',
    formats: [{ what: 'personal API token', prefixes: ['CCIPAT_'], body: /([a-zA-Z\d]{22})_[a-z\d]{40,}/y }],
  },
  {
    id: 'buildkite',
    name: 'Buildkite',
    revoke: "in Buildkite's personal settings under API Access Tokens",
    grants: 'run your pipelines and read their logs',
    formats: [{ what: 'API access token', prefixes: ['bkua_'], body: /[a-z\d]{40,}/y }],
  },
];

/** Clouds, hosts and databases. */
export const CLOUD_PROVIDERS: readonly Provider[] = [
  {
    id: 'aws',
    name: 'AWS',
    revoke:
      "in the IAM console under the user's security credentials (for a temporary key, revoke the role's sessions)",
    grants: 'do whatever its IAM policies allow, at your expense',
    formats: [
      { what: 'access key id', grade: 'key-id', prefixes: ['AKIA', 'ABIA', 'ACCA'], ...AWS_KEY_PAIR },
      { what: 'temporary access key id', grade: 'temporary', prefixes: ['ASIA'], ...AWS_KEY_PAIR },
      {
        what: 'secret access key',
        grade: 'key-secret',
        name: /aws.{0,24}secret|secret.?access.?key/i,
        value: /^[a-zA-Z\d+/]{40}$/,
      },
      { what: 'Bedrock API key', prefixes: ['ABSK'], body: /[a-zA-Z\d+/]{109,}={0,2}/y },
    ],
  },
  {
    id: 'google',
    name: 'Google',
    revoke: 'in the Google Cloud console under APIs & Services, Credentials',
    grants: 'call Google APIs as your project, at your expense',
    formats: [
      { what: 'API key', prefixes: ['AIza'], body: /[\w-]{35,}/y, isPublic: isFirebaseClientKey, mayBePublic: true },
      { what: 'OAuth client secret', prefixes: ['GOCSPX-'], body: /[\w-]{28,}/y },
      { what: 'OAuth access token', grade: 'temporary', prefixes: ['ya29.'], body: /(?:[a-z]\.)?([\w-]{20,})/y },
      { what: 'Gemini API key', prefixes: ['AQ.Ab8RN6'], body: /[\w-]{44,}/y },
    ],
  },
  {
    id: 'azure',
    name: 'Azure',
    revoke: "in the Azure portal, under the resource's access keys or the app's Certificates & secrets",
    grants: 'read and change what the storage account, namespace or app can reach',
    formats: [
      {
        what: 'storage account key',
        prefixes: ['AccountKey='],
        body: /[a-zA-Z\d+/]{86}==/y,
        labelled: true,
      },
      { what: 'shared access key', prefixes: ['SharedAccessKey='], body: /[a-zA-Z\d+/]{32,}={0,2}/y, labelled: true },
      {
        what: 'Entra client secret',
        near: Array.from('0123456789', (digit) => `${digit}Q~`),
        token: /(?<![_~.-])[\w~.-]{3}\dQ~([\w~.-]{31,34})(?![_~-])/g,
      },
    ],
  },
  {
    id: 'cloudflare',
    name: 'Cloudflare',
    revoke: 'in the Cloudflare dashboard under API Tokens',
    grants: 'change your DNS records, workers and firewall rules',
    formats: [{ what: 'API token', prefixes: ['cfk_', 'cfut_', 'cfat_'], body: /[a-zA-Z\d]{48,}/y }],
  },
  {
    id: 'digitalocean',
    name: 'DigitalOcean',
    revoke: 'in the DigitalOcean control panel under API',
    grants: 'create and destroy your servers and databases',
    formats: [{ what: 'token', prefixes: ['dop_v1_', 'doo_v1_', 'dor_v1_'], body: /[a-f\d]{64,}/y }],
  },
  {
    id: 'alibaba',
    name: 'Alibaba Cloud',
    revoke: 'in the RAM console under AccessKey pairs',
    grants: 'act as its RAM user, given the secret that goes with it',
    formats: [{ what: 'access key id', prefixes: ['LTAI'], body: /[a-zA-Z\d]{17,21}(?![a-zA-Z\d])/y }],
  },
  {
    id: 'vercel',
    name: 'Vercel',
    revoke: "in Vercel's account settings under Tokens",
    grants: 'deploy to your projects and read their environment variables',
    formats: [{ what: 'token', prefixes: ['vcp_', 'vci_', 'vca_', 'vcr_', 'vck_'], body: /[\w-]{56,}/y }],
  },
  {
    id: 'netlify',
    name: 'Netlify',
    revoke: "in Netlify's user settings under Applications",
    grants: 'deploy to your sites and read their environment variables',
    formats: [{ what: 'personal access token', prefixes: ['nfp_'], body: /\w{36,}/y }],
  },
  {
    id: 'heroku',
    name: 'Heroku',
    revoke: "in Heroku's account settings under Applications",
    grants: 'deploy to your apps and read their config vars',
    formats: [{ what: 'API key', prefixes: ['HRKU-AA'], body: /[\w-]{58,}/y }],
  },
  {
    id: 'render',
    name: 'Render',
    revoke: "in Render's account settings under API Keys",
    grants: 'deploy to your services and read their environment variables',
    formats: [{ what: 'API key', prefixes: ['rnd_'], body: /[a-zA-Z\d]{28,}/y }],
  },
  {
    id: 'flyio',
    name: 'Fly.io',
    revoke: 'with `fly tokens revoke`',
    grants: 'deploy to your apps and run commands in them',
    formats: [{ what: 'token', prefixes: ['FlyV1 '], body: /[\w+/=,-]{100,}/y }],
  },
  {
    id: 'supabase',
    name: 'Supabase',
    revoke: "in the Supabase dashboard, under the project's API keys or the account's access tokens",
    grants: 'read and change your data past row-level security',
    formats: [
      { what: 'personal access token', prefixes: ['sbp_'], body: /[a-z\d]{40,}/y },
      { what: 'secret key', prefixes: ['sb_secret_'], body: /[\w-]{31,}/y },
      { what: 'service-role key', role: 'service_role' },
    ],
  },
  {
    id: 'neon',
    name: 'Neon',
    revoke: "in the Neon console's settings under API keys",
    grants: 'read and delete your databases',
    formats: [{ what: 'API key', prefixes: ['napi_'], body: /[a-zA-Z\d]{64,}/y }],
  },
  {
    id: 'planetscale',
    name: 'PlanetScale',
    revoke: "in PlanetScale's settings under Service tokens or Passwords",
    grants: 'read and change your databases',
    formats: [
      { what: 'credential', prefixes: ['pscale_tkn_', 'pscale_pw_', 'pscale_oauth_'], body: /[\w.=-]{31,}[\w=-]/y },
    ],
  },
  {
    id: 'databricks',
    name: 'Databricks',
    revoke: "in the workspace's user settings under Access tokens",
    grants: 'run jobs and read data in your workspace',
    formats: [{ what: 'personal access token', prefixes: ['dapi'], body: /[a-f\d]{32}(?:-\d)?(?![a-zA-Z\d])/y }],
  },
  {
    id: 'mongodb',
    name: 'MongoDB Atlas',
    revoke: "in Atlas under the organisation's service accounts",
    grants: 'manage your clusters and their users',
    formats: [{ what: 'service account secret', prefixes: ['mdb_sa_sk_'], body: /[\w-]{40,}/y }],
  },
  {
    id: 'tailscale',
    name: 'Tailscale',
    revoke: 'in the Tailscale admin console under Keys',
    grants: 'join or administer your private network',
    formats: [
      {
        what: 'key',
        prefixes: ['tskey-'],
        body: /(?:api|auth|client|scim|webhook)-([a-zA-Z\d]{8,40}-[a-zA-Z\d]{16,})/y,
      },
    ],
  },
];

/** Secret stores, provisioning and monitoring. */
export const OPERATIONS_PROVIDERS: readonly Provider[] = [
  {
    id: 'vault',
    name: 'HashiCorp Vault',
    revoke: 'with `vault token revoke` (for a batch token, revoke its parent)',
    grants: 'read every secret that its policies allow',
    formats: [
      { what: 'service token', prefixes: ['hvs.'], body: /[\w-]{90,}/y },
      { what: 'batch token', prefixes: ['hvb.'], body: /[\w-]{138,}/y },
    ],
  },
  {
    id: 'terraform',
    name: 'HCP Terraform',
    revoke: "in HCP Terraform's settings under Tokens",
    grants: 'read your state, secrets included, and start runs',
    formats: [{ what: 'API token', near: ['.atlasv1.'], token: /[a-zA-Z\d]{14}\.atlasv1\.([\w-]{60,})/g }],
  },
  {
    id: 'pulumi',
    name: 'Pulumi',
    revoke: 'in Pulumi Cloud under access tokens',
    grants: 'read your stacks and decrypt their secrets',
    formats: [{ what: 'access token', prefixes: ['pul-'], body: /[a-f\d]{40,}/y }],
  },
  {
    id: 'doppler',
    name: 'Doppler',
    revoke: 'in the Doppler dashboard under Tokens',
    grants: 'read every secret that its owner can',
    formats: [{ what: 'personal token', prefixes: ['dp.pt.'], body: /[a-zA-Z\d]{43,}/y }],
  },
  {
    id: '1password',
    name: '1Password',
    revoke: 'in 1Password under Developer, Service Accounts',
    grants: 'read the vaults shared with the service account',
    formats: [{ what: 'service account token', prefixes: ['ops_eyJ'], body: /[\w+/-]{250,}={0,2}/y }],
  },
  {
    id: 'age',
    name: 'age',
    revoke: 'by encrypting everything again to a new key and changing the secrets that the old one protected',
    grants: 'decrypt every file encrypted to it, in history too',
    formats: [
      { what: 'secret key', grade: 'self-made', prefixes: ['AGE-SECRET-KEY-1'], body: /[AC-HJ-NP-Z02-9]{58,}/y },
    ],
  },
  {
    id: 'grafana',
    name: 'Grafana',
    revoke: 'in Grafana under Service accounts or Cloud access policies',
    grants: 'read your dashboards and query their data sources',
    formats: [
      { what: 'service account token', prefixes: ['glsa_'], body: /([a-zA-Z\d]{32})_[a-fA-F\d]{8}/y },
      { what: 'Cloud access token', prefixes: ['glc_'], body: /[a-zA-Z\d+/]{40,}={0,2}/y },
    ],
  },
  {
    id: 'sentry',
    name: 'Sentry',
    revoke: "in Sentry's settings under the personal or organisation tokens",
    grants: 'read your error reports or change your releases',
    formats: [
      { what: 'personal token', prefixes: ['sntryu_'], body: /[a-f\d]{64,}/y },
      { what: 'organisation token', prefixes: ['sntrys_'], body: /eyJ[a-zA-Z\d+/=]{8,512}_([a-zA-Z\d+/]{43,})/y },
    ],
  },
  {
    id: 'posthog',
    name: 'PostHog',
    revoke: "in PostHog's settings under Personal API keys",
    grants: 'read your analytics and recordings',
    formats: [{ what: 'personal API key', prefixes: ['phx_'], body: /[\w-]{41,}/y }],
  },
];
