import type { Provider } from '../format.js';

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
