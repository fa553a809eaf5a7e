// One row for each tool for planning, design, files, sales and content.

import { marked, named, near, prefixed, provider } from '../model.js';
import { UUID } from '../values.js';
import { BETTERLEAKS, CREDSWEEPER, KINGFISHER, PUBLIC_CODE, TRUFFLEHOG } from './shared.js';

export const WORKPLACE_PROVIDERS = [
  provider('atlassian', 'Atlassian', {
    revoke: "in your Atlassian account's security settings under API tokens",
    grants: 'read and change Jira, Confluence and Bitbucket as its owner',
    sources: [CREDSWEEPER, BETTERLEAKS],
    original: [prefixed('API token', ['ATATT', 'ATCTT'], /([\w-]{40,})(?:=[a-zA-Z\d]{8})?/y)],
    formats: [named('Data Center access token', ['jira', 'confluence'], /^[MNO][DTjz][a-zA-Z\d+/]{42}$/)],
  }),
  provider('notion', 'Notion', {
    revoke: "in the integration's settings in Notion",
    grants: 'read and change the pages shared with the integration',
    sources: [BETTERLEAKS],
    original: [prefixed('integration token', ['ntn_'], /\d{11}([a-zA-Z\d]{35,})/y)],
    formats: [named('legacy integration token', ['notion'], /^secret_[a-zA-Z\d]{43}$/)],
  }),
  provider('linear', 'Linear', {
    revoke: "in Linear's settings under Security & access",
    grants: 'read and change your issues',
    sources: [BETTERLEAKS, PUBLIC_CODE],
    original: [prefixed('API key', ['lin_api_'], /[a-zA-Z\d]{40,}/y)],
    formats: [prefixed('OAuth access token', ['lin_oauth_'], /[a-zA-Z\d]{40,}/y)],
  }),
  provider('asana', 'Asana', {
    grants: 'read and change your tasks',
    sources: [TRUFFLEHOG],
    formats: [near('personal access token', ['asana'], /\d\/(?:\d{16}\/)?\d{16}:([a-zA-Z\d]{32})/g)],
  }),
  provider('figma', 'Figma', {
    revoke: "in Figma's account settings under Security",
    grants: 'read your design files',
    sources: [BETTERLEAKS],
    original: [prefixed('personal access token', ['figd_'], /[\w-]{38,}/y)],
  }),
  provider('canva', 'Canva', {
    grants: 'act as your integration',
    sources: [BETTERLEAKS],
    formats: [prefixed('client secret', ['cnvca'], /[\w-]{51,}/y)],
  }),
  provider('adobe', 'Adobe', {
    grants: "act as your project in Adobe's APIs",
    sources: [BETTERLEAKS],
    formats: [prefixed('client secret', ['p8e-'], /[\w-]{32}(?![\w-])/y)],
  }),
  provider('frameio', 'Frame.io', {
    grants: 'read and change your projects',
    sources: [TRUFFLEHOG],
    formats: [prefixed('developer token', ['fio-u-'], /[\w-]{64,}/y)],
  }),
  provider('airtable', 'Airtable', {
    revoke: "in Airtable's builder hub under Personal access tokens",
    grants: 'read and change your bases',
    sources: [BETTERLEAKS],
    original: [prefixed('personal access token', ['pat'], /[a-zA-Z\d]{14}\.([a-f\d]{64})(?![a-zA-Z\d])/y)],
  }),
  provider('dropbox', 'Dropbox', {
    grants: 'read and change your files',
    sources: [TRUFFLEHOG, BETTERLEAKS],
    formats: [
      prefixed('short-lived access token', ['sl.'], /(?:u\.)?([\w-]{130,})/y, { grade: 'temporary' }),
      named('long-lived access token', [], /^[\w-]{11}A{10}[\w-]{43}$/),
    ],
  }),
  provider('hubspot', 'HubSpot', {
    grants: 'read and change your contacts and deals',
    sources: [TRUFFLEHOG],
    formats: [
      prefixed('private app token', ['pat-na1-', 'pat-eu1-'], /[a-f\d]{8}-[a-f\d-]{27}/y),
      named('API key or client secret', ['hubspot', 'hapikey'], UUID),
    ],
  }),
  provider('salesforce', 'Salesforce', {
    grants: 'read and change your records as its user',
    sources: [TRUFFLEHOG, PUBLIC_CODE],
    formats: [
      prefixed('refresh token', ['5Aep861'], /[\w.]{79,}\w={0,2}/y),
      marked('access token', /(?<=(00D[a-zA-Z\d]{12}))/y, ['!AQ', '!AR'], /[\w.]{90,}\w/y, { grade: 'temporary' }),
      named('consumer secret', ['salesforce secret', 'sf secret', 'sfdc secret'], /^[A-F\d]{64}$/),
    ],
  }),
  provider('contentful', 'Contentful', {
    grants: 'change and publish your content',
    sources: [TRUFFLEHOG],
    formats: [prefixed('personal access token', ['CFPAT-'], /[\w-]{43,}/y)],
  }),
  provider('typeform', 'Typeform', {
    grants: "read your forms' responses",
    sources: [TRUFFLEHOG],
    formats: [prefixed('personal access token', ['tfp_'], /\w{40,}/y, { loose: true })],
  }),
  provider('postman', 'Postman', {
    revoke: "in Postman's settings under API keys",
    grants: 'read your collections and the secrets in their environments',
    sources: [BETTERLEAKS, CREDSWEEPER],
    original: [prefixed('API key', ['PMAK-'], /[a-f\d]{24}-[a-f\d]{34,}/y)],
    formats: [
      prefixed('collection access key', ['PMAT-'], /[A-Z\d]{26}\b/y, {
        weakness: 'it only reads one collection, and is made to be shared',
      }),
    ],
  }),
  provider('readme', 'ReadMe', {
    grants: 'change your documentation',
    sources: [TRUFFLEHOG],
    formats: [prefixed('API key', ['rdme_'], /[a-z\d]{70,}/y)],
  }),
  provider('workato', 'Workato', {
    grants: 'run and change your recipes',
    sources: [BETTERLEAKS],
    formats: [prefixed('API token', ['wrka'], /(?:[a-z]{2})?-eyJ[\w-]{8,512}\.[\w-]{16,2048}\.([\w-]{40,})/y)],
  }),
  provider('wakatime', 'WakaTime', {
    grants: 'read what you work on and when',
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['waka_'], /[a-z\d-]{36,}/y, { loose: true })],
  }),
  provider('blockprotocol', 'Block Protocol', {
    grants: 'publish blocks and call services on your account',
    sources: [KINGFISHER],
    formats: [prefixed('API key', ['b10ck5.'], /[a-zA-Z\d]{32}\.([a-zA-Z\d-]{36})/y)],
  }),
];
