import type { Provider } from '../format.js';
import { isFirebaseClientKey, isInSignedRequest } from '../public-keys.js';

const AWS_KEY_PAIR = {
  body: /[A-Z2-7]{16}(?![a-zA-Z\d])/y,
  isPublic: isInSignedRequest,
  companion: {
    what: 'secret access key',
    grade: 'key-secret',
    token: /(?:(?<![\w+/\\-])|(?<=\\[nt]))[a-zA-Z\d+/]{40}(?![+/=_-])/g,
  },
} as const;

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
