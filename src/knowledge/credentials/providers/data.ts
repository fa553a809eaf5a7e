// One row for each database, warehouse and source of data.

import { marked, named, near, prefixed, provider } from '../model.js';
import { BETTERLEAKS, CREDSWEEPER, HEX_32, mentions, OFTEN_SHIPPED, PUBLIC_CODE, TITUS, TRUFFLEHOG } from './shared.js';

export const DATA_PROVIDERS = [
  provider('supabase', 'Supabase', {
    revoke: "in the Supabase dashboard, under the project's API keys or the account's access tokens",
    grants: 'read and change your data past row-level security',
    sources: [BETTERLEAKS, CREDSWEEPER],
    original: [
      prefixed('personal access token', ['sbp_'], /[a-z\d]{40,}/y),
      prefixed('secret key', ['sb_secret_'], /[\w-]{31,}/y),
      { what: 'service-role key', claims: { role: /^service_role$/ } },
    ],
    formats: [prefixed('versioned access token', ['sbp_v0_'], /[a-f\d]{40,}/y)],
  }),
  provider('neon', 'Neon', {
    revoke: "in the Neon console's settings under API keys",
    grants: 'read and delete your databases',
    sources: [BETTERLEAKS, PUBLIC_CODE],
    original: [prefixed('API key', ['napi_'], /[a-zA-Z\d]{64,}/y)],
    formats: [
      prefixed('database password', ['npg_'], /[a-zA-Z\d]{12}\b/y, { loose: true, applies: mentions(/neon/i) }),
    ],
  }),
  provider('planetscale', 'PlanetScale', {
    revoke: "in PlanetScale's settings under Service tokens or Passwords",
    grants: 'read and change your databases',
    sources: [BETTERLEAKS],
    original: [prefixed('credential', ['pscale_tkn_', 'pscale_pw_', 'pscale_oauth_'], /[\w.=-]{31,}[\w=-]/y)],
  }),
  provider('databricks', 'Databricks', {
    revoke: "in the workspace's user settings under Access tokens",
    grants: 'run jobs and read data in your workspace',
    sources: [BETTERLEAKS],
    original: [prefixed('personal access token', ['dapi'], /[a-f\d]{32}(?:-\d)?(?![a-zA-Z\d])/y)],
  }),
  provider('mongodb', 'MongoDB Atlas', {
    revoke: "in Atlas under the organisation's service accounts",
    grants: 'manage your clusters and their users',
    sources: [BETTERLEAKS],
    original: [prefixed('service account secret', ['mdb_sa_sk_'], /[\w-]{40,}/y)],
  }),
  provider('snowflake', 'Snowflake', {
    revoke: 'with `ALTER USER … REMOVE PROGRAMMATIC ACCESS TOKEN`',
    grants: 'query and change your data as its user',
    sources: [PUBLIC_CODE],
    formats: [{ what: 'programmatic access token', grade: 'dated', claims: { iss: /^SF:\d/ } }],
  }),
  provider('aiven', 'Aiven', {
    revoke: "by changing the user's password, or deleting the token, in the console of the service's host",
    grants: 'read and change your databases',
    sources: [PUBLIC_CODE, TRUFFLEHOG],
    formats: [
      prefixed('service password', ['AVNS_'], /[\w-]{19}(?![\w-])/y),
      named('auth token', ['aiven'], /^[a-zA-Z\d+/=]{372}$/),
    ],
  }),
  provider('cockroach', 'CockroachDB Cloud', {
    grants: 'manage your clusters and their users',
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['CCDB1_'], /[a-zA-Z\d]{22}_[a-zA-Z\d]{40,}/y)],
  }),
  provider('datastax', 'DataStax Astra', {
    grants: 'read and change your databases',
    sources: [PUBLIC_CODE],
    formats: [prefixed('application token', ['AstraCS:'], /[a-zA-Z]{24}:([a-f\d]{64,})/y)],
  }),
  provider('elastic', 'Elastic Cloud', {
    grants: 'manage your deployments',
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['essu_'], /[\w+/-]{60,}={0,2}/y)],
  }),
  provider('tableau', 'Tableau', {
    grants: 'read and change your workbooks and data sources',
    sources: [TRUFFLEHOG],
    formats: [named('personal access token', [], /^[a-zA-Z\d+/]{22}==:[a-zA-Z\d]{32}$/)],
  }),
  provider('databento', 'Databento', {
    grants: 'buy market data at your expense',
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['db-'], /[a-zA-Z\d]{29}\b/y, { applies: mentions(/databento/i) })],
  }),
  provider('prefect', 'Prefect', {
    grants: 'run your flows and read their secrets',
    sources: [TRUFFLEHOG],
    formats: [prefixed('API key', ['pnu_'], /[a-zA-Z\d]{36}\b/y)],
  }),
  provider('temporal', 'Temporal Cloud', {
    grants: 'run your workflows and read their history',
    sources: [BETTERLEAKS],
    formats: [{ what: 'API key', grade: 'dated', claims: { iss: /^temporal\.io$/ } }],
  }),
  provider('segment', 'Segment', {
    grants: "change where your customers' data is sent",
    sources: [BETTERLEAKS],
    formats: [prefixed('API token', ['sgp_'], /[a-zA-Z\d]{64,}/y)],
  }),
  provider('fullstory', 'Fullstory', {
    grants: "read your users' recorded sessions",
    sources: [TRUFFLEHOG],
    formats: [prefixed('API key', ['na1.', 'eu1.'], /[a-zA-Z\d+/]{100,}={0,2}/y)],
  }),
  provider('coveo', 'Coveo', {
    grants: 'search, and perhaps change, your index',
    sources: [PUBLIC_CODE],
    formats: [near('API key', ['coveo'], /xx([a-f\d]{8}-[a-f\d-]{27})/g, { weakness: OFTEN_SHIPPED })],
  }),
  provider('maxmind', 'MaxMind', {
    grants: 'download databases and make queries on your account',
    sources: [TRUFFLEHOG],
    formats: [marked('licence key', /(?<=([a-zA-Z\d]{6}_[a-zA-Z\d]{29}))/y, ['_mmk'], /(?!\w)/y)],
  }),
  provider('mapbox', 'Mapbox', {
    grants: 'change your styles, data sets and tokens',
    sources: [TRUFFLEHOG],
    formats: [prefixed('secret token', ['sk.eyJ'], /[\w-]{20,512}\.([\w-]{22,})/y)],
  }),
  provider('openweather', 'OpenWeather', {
    grants: 'use up your quota',
    sources: [TRUFFLEHOG],
    formats: [
      named('API key', ['openweather', 'openweathermap', 'owm'], HEX_32, { weakness: OFTEN_SHIPPED }),
      near('API key', ['openweathermap.org/'], /(?<=[?&]appid=)[\da-f]{32}/gi, { weakness: OFTEN_SHIPPED }),
    ],
  }),
  provider('weatherstack', 'Weatherstack', {
    grants: 'use up your quota',
    sources: [TRUFFLEHOG],
    formats: [named('API key', ['weatherstack'], HEX_32, { weakness: OFTEN_SHIPPED })],
  }),
  provider('apify', 'Apify', {
    grants: 'run actors at your expense and read their data',
    sources: [TRUFFLEHOG],
    formats: [prefixed('API token', ['apify_api_'], /[a-zA-Z\d]{34,}/y)],
  }),
  provider('adafruit', 'Adafruit IO', {
    grants: 'read your feeds and control the devices that follow them',
    sources: [TITUS],
    formats: [prefixed('key', ['aio_'], /[a-zA-Z\d]{28}\b/y, { loose: true })],
  }),
  provider('samsara', 'Samsara', {
    grants: 'track and manage your fleet',
    sources: [BETTERLEAKS],
    formats: [prefixed('API token', ['samsara_api_'], /[a-zA-Z\d]{26,}/y)],
  }),
];
