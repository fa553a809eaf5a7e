// One row for each secret store, identity service, provisioning tool and monitor.

import { type ByteRange, marked, named, near, prefixed, provider, type Subject } from '../model.js';
import { looksRandom, STRICTNESS } from '../randomness.js';
import { BETTERLEAKS, CREDSWEEPER, HEX_32, HEX_40, KINGFISHER, PUBLIC_CODE, TRUFFLEHOG } from './shared.js';

/** The key is JSON in base64, as is much else that starts the same way. */
function holdsGrafanaKey(subject: Subject, { start, end }: ByteRange): boolean {
  const json = Buffer.from(subject.text.slice(start, end), 'base64').toString();
  const key = /^\{"k":"([a-zA-Z\d]{32,})","n":/.exec(json)?.[1];
  return key !== undefined && looksRandom(key, STRICTNESS.low);
}

const ONLY_SENDS = { weakness: 'it can only send data' };

export const OPERATIONS_PROVIDERS = [
  provider('vault', 'HashiCorp Vault', {
    revoke: 'with `vault token revoke` (for a batch token, revoke its parent)',
    grants: 'read every secret that its policies allow',
    sources: [BETTERLEAKS],
    original: [prefixed('service token', ['hvs.'], /[\w-]{90,}/y), prefixed('batch token', ['hvb.'], /[\w-]{138,}/y)],
  }),
  provider('terraform', 'HCP Terraform', {
    revoke: "in HCP Terraform's settings under Tokens",
    grants: 'read your state, secrets included, and start runs',
    sources: [BETTERLEAKS],
    original: [near('API token', ['.atlasv1.'], /[a-zA-Z\d]{14}\.atlasv1\.([\w-]{60,})/g)],
  }),
  provider('scalr', 'Scalr', {
    grants: 'read your state, secrets included, and start runs',
    sources: [BETTERLEAKS],
    formats: [{ what: 'API token', claims: { iss: /^user$/, jti: /^at-[a-z\d]{15,20}$/ } }],
  }),
  provider('pulumi', 'Pulumi', {
    revoke: 'in Pulumi Cloud under access tokens',
    grants: 'read your stacks and decrypt their secrets',
    sources: [BETTERLEAKS],
    original: [prefixed('access token', ['pul-'], /[a-f\d]{40,}/y)],
  }),
  provider('doppler', 'Doppler', {
    revoke: 'in the Doppler dashboard under Tokens',
    grants: 'read every secret that its owner can',
    sources: ["Doppler's documentation"],
    original: [prefixed('personal token', ['dp.pt.'], /[a-zA-Z\d]{43,}/y)],
    formats: [
      prefixed('service token', ['dp.st.'], /(?:[a-z\d_-]{2,35}\.)?([a-zA-Z\d]{40,})/y),
      prefixed('token', ['dp.ct.', 'dp.sa.', 'dp.scim.', 'dp.audit.', 'dp.pt.'], /[a-zA-Z\d]{40,}/y),
      prefixed('identity token', ['dp.said.'], /[a-zA-Z\d]{40,}/y, { grade: 'temporary' }),
    ],
  }),
  provider('1password', '1Password', {
    revoke: 'in 1Password under Developer, Service Accounts',
    grants: 'read the vaults shared with the service account',
    sources: [BETTERLEAKS],
    original: [prefixed('service account token', ['ops_eyJ'], /[\w+/-]{250,}={0,2}/y)],
  }),
  provider('age', 'age', {
    revoke: 'by encrypting everything again to a new key and changing the secrets that the old one protected',
    grants: 'decrypt every file encrypted to it, in history too',
    sources: [BETTERLEAKS],
    original: [prefixed('secret key', ['AGE-SECRET-KEY-1'], /[AC-HJ-NP-Z02-9]{58,}/y, { grade: 'self-made' })],
  }),
  provider('okta', 'Okta', {
    grants: 'manage your users and their access',
    sources: [BETTERLEAKS],
    formats: [named('API token', ['okta'], /^00[\w-]{40}$/)],
  }),
  provider('authress', 'Authress', {
    grants: 'change who may do what in your applications',
    sources: [BETTERLEAKS],
    formats: [
      marked(
        'service client key',
        /(?<=((?:sc|ext|scauth|authress)_[a-zA-Z\d]{5,30}\.[a-zA-Z\d]{4,6}))/y,
        ['.acc_', '.acc-'],
        /[a-zA-Z\d-]{10,32}\.([\w+/-]{30,})={0,2}/y,
      ),
    ],
  }),
  provider('workos', 'WorkOS', {
    grants: 'manage your users and their sign-in',
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['sk_live_a2V5Xz'], /[a-zA-Z\d+/]{30}([a-zA-Z\d+/]{39,})={0,2}/y)],
  }),
  provider('unkey', 'Unkey', {
    grants: "make and revoke your customers' API keys",
    sources: [BETTERLEAKS],
    formats: [prefixed('root key', ['unkey_'], /[a-zA-Z\d]{20,}/y, { loose: true })],
  }),
  provider('pangea', 'Pangea', {
    grants: 'call its security services as your project',
    sources: [KINGFISHER],
    formats: [prefixed('service token', ['pts_'], /[a-z2-7]{32}\b/y, { loose: true })],
  }),
  provider('hcaptcha', 'hCaptcha', {
    grants: 'verify challenges as your site',
    sources: [KINGFISHER],
    formats: [near('secret key', ['hcaptcha'], /ES_([a-f\d]{32})/g)],
  }),
  provider('sslmate', 'SSLMate', {
    grants: 'buy and revoke your certificates',
    sources: [TRUFFLEHOG],
    formats: [named('API key', ['sslmate'], /^[a-zA-Z\d]{36}$/)],
  }),
  provider('zuplo', 'Zuplo', {
    grants: "call the API as the key's consumer",
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['zpka_'], /([a-z\d]{32})_[a-f\d]{8}\b/y)],
  }),
  provider('wundergraph', 'WunderGraph Cosmo', {
    grants: 'publish and change your graphs',
    sources: [CREDSWEEPER],
    formats: [prefixed('API key', ['cosmo_'], /[a-f\d]{32}\b/y)],
  }),
  provider('launchdarkly', 'LaunchDarkly', {
    grants: 'read your flags and their targets, and with an access token change them',
    sources: [TRUFFLEHOG],
    formats: [
      near(
        'access token or SDK key',
        ['launchdarkly', 'ldclient', 'ld_sdk', 'ld_api', 'ld_access'],
        /(?<![\w-])(?:api|sdk)-([a-f\d]{8}-[a-f\d]{4}-4[a-f\d-]{21})/g,
      ),
    ],
  }),
  provider('devcycle', 'DevCycle', {
    grants: 'read your flags and their targets',
    sources: ["DevCycle's SDKs"],
    formats: [prefixed('server SDK key', ['dvc_server_'], /([a-f\d]{8}-[a-f\d-]{27})(?:_[a-f\d]{7})?/y)],
  }),
  provider('grafana', 'Grafana', {
    revoke: 'in Grafana under Service accounts or Cloud access policies',
    grants: 'read your dashboards and query their data sources',
    sources: [BETTERLEAKS],
    original: [
      prefixed('service account token', ['glsa_'], /([a-zA-Z\d]{32})_[a-fA-F\d]{8}/y),
      prefixed('Cloud access token', ['glc_'], /[a-zA-Z\d+/]{40,}={0,2}/y),
    ],
    formats: [prefixed('legacy API key', ['eyJrIjoi'], /[a-zA-Z\d+/]{60,}={0,2}/y, { applies: holdsGrafanaKey })],
  }),
  provider('sentry', 'Sentry', {
    revoke: "in Sentry's settings under the personal or organisation tokens",
    grants: 'read your error reports or change your releases',
    sources: [BETTERLEAKS],
    original: [
      prefixed('personal token', ['sntryu_'], /[a-f\d]{64,}/y),
      prefixed('organisation token', ['sntrys_'], /eyJ[a-zA-Z\d+/=]{8,512}_([a-zA-Z\d+/]{43,})/y),
    ],
    formats: [named('legacy auth token', ['sentry token'], /^[a-f\d]{64}$/)],
  }),
  provider('posthog', 'PostHog', {
    revoke: "in PostHog's settings under Personal API keys",
    grants: 'read your analytics and recordings',
    sources: [BETTERLEAKS, CREDSWEEPER],
    original: [prefixed('personal API key', ['phx_'], /[\w-]{41,}/y)],
    formats: [
      prefixed('secret key or refresh token', ['phs_', 'phr_'], /[a-zA-Z\d]{40,}/y),
      prefixed('OAuth access token', ['pha_'], /[a-zA-Z\d]{40,}/y, { grade: 'temporary' }),
    ],
  }),
  provider('datadog', 'Datadog', {
    grants: 'send false data, and with an application key read your logs and metrics',
    sources: [TRUFFLEHOG, PUBLIC_CODE],
    formats: [
      prefixed('application key', ['ddapp_'], /[a-zA-Z\d]{34,}/y),
      named('API key', ['datadog', 'dd api'], HEX_32),
      named('legacy application key', ['datadog', 'dd app', 'dd application'], HEX_40),
    ],
  }),
  provider('newrelic', 'New Relic', {
    grants: 'send false data, and with a user or query key read yours',
    sources: [TRUFFLEHOG, CREDSWEEPER],
    formats: [
      prefixed('user key', ['NRAK-'], /[A-Z\d]{27}\b/y),
      prefixed('query key', ['NRIQ-'], /[\w-]{25,}/y),
      prefixed('insert key', ['NRII-'], /[\w-]{25,}/y, ONLY_SENDS),
      marked('licence key', /(?<=([a-z\d]{6}([a-f\d]{26})(?:[a-f\d]{4}|FFFF)))/y, ['NRAL'], /(?!\w)/y, ONLY_SENDS),
      named('legacy licence key', ['newrelic license'], HEX_40, ONLY_SENDS),
    ],
  }),
  provider('dynatrace', 'Dynatrace', {
    grants: 'read your monitoring data and change its settings',
    sources: [CREDSWEEPER],
    formats: [prefixed('token', ['dt0c01.', 'dt0s01.', 'dt0s02.'], /[A-Z\d]{24}\.([A-Z\d]{64,})/y)],
  }),
  provider('logicmonitor', 'LogicMonitor', {
    grants: 'read your monitoring data and change its settings',
    sources: [PUBLIC_CODE],
    formats: [prefixed('bearer token', ['lmb_'], /[a-zA-Z\d+/]{100,}={0,2}/y)],
  }),
  provider('pagerduty', 'PagerDuty', {
    grants: 'read, raise and silence your incidents',
    sources: [PUBLIC_CODE, TRUFFLEHOG],
    formats: [
      prefixed('OAuth token', ['pdus+_', 'pdeu+_'], /[A-Z\d]{7}_([a-f\d-]{36})/y, { weakness: 'such tokens expire' }),
      named('API key', ['pagerduty', 'pd'], /^u\+[\w+-]{18}$/),
    ],
  }),
  provider('rootly', 'Rootly', {
    grants: 'read and change your incidents',
    sources: [TRUFFLEHOG],
    formats: [prefixed('API key', ['rootly_'], /[a-f\d]{64,}/y)],
  }),
  provider('redirectpizza', 'redirect.pizza', {
    grants: 'change where your domains redirect',
    sources: [BETTERLEAKS],
    formats: [prefixed('API token', ['rpa_'], /[a-zA-Z\d]{30}\b/y, { loose: true })],
  }),
];
