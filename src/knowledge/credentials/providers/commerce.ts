// One row for each payment service, bank, marketplace, carrier and identity checker.

import { type ByteRange, marked, named, near, prefixed, provider, type Subject } from '../model.js';
import { BETTERLEAKS, CREDSWEEPER, HEX_32, mentions, PUBLIC_CODE, TRUFFLEHOG } from './shared.js';

/** A sandbox's key is a live one's with `SB-` in front. */
function judgeMidtransKey(subject: Subject, { start }: ByteRange) {
  return subject.before(start, 3) === 'SB-' ? { weakness: 'it reaches only test data' } : {};
}

export const COMMERCE_PROVIDERS = [
  provider('stripe', 'Stripe', {
    revoke: 'in the Stripe Dashboard under API keys or Webhooks',
    grants: "move money, read your customers' data or forge events",
    sources: [BETTERLEAKS, CREDSWEEPER],
    original: [
      prefixed('live key', ['sk_live_', 'rk_live_'], /[a-zA-Z\d]{24,}/y),
      prefixed('test-mode key', ['sk_test_', 'rk_test_'], /[a-zA-Z\d]{24,}/y, { grade: 'test-mode' }),
      prefixed('webhook signing secret', ['whsec_'], /[a-zA-Z\d+/]{24,}={0,2}/y, { grade: 'shared-prefix' }),
    ],
  }),
  provider('shopify', 'Shopify', {
    revoke: "in the Shopify admin under the app's API credentials",
    grants: "read and change your shop's orders and customers",
    sources: [BETTERLEAKS, CREDSWEEPER],
    original: [prefixed('credential', ['shpat_', 'shpca_', 'shppa_', 'shpss_'], /[a-fA-F\d]{32,}/y)],
    formats: [prefixed('access token', ['shptka_'], /[a-fA-F\d]{32,}/y)],
  }),
  provider('square', 'Square', {
    revoke: "in the Square Developer Console under the application's credentials",
    grants: 'take payments and make refunds',
    sources: [BETTERLEAKS, CREDSWEEPER],
    original: [
      prefixed('access token', ['sq0atp-'], /[\w-]{22,}/y),
      near('access token', ['square'], /(?<![+/])EAAA([\w-]{60})(?![+/_-])/g),
    ],
    formats: [prefixed('application secret', ['sq0csp-'], /[\w-]{43,}/y)],
  }),
  provider('braintree', 'Braintree', {
    grants: 'take payments and make refunds',
    sources: [CREDSWEEPER],
    formats: [marked('access token', /(?<=(access_token))/y, ['$production$'], /[a-z\d]{16}\$([a-f\d]{32})\b/y)],
  }),
  provider('checkout', 'Checkout.com', {
    grants: 'take payments and make refunds',
    sources: [TRUFFLEHOG],
    formats: [
      prefixed('legacy secret key', ['sk_'], /[a-f\d]{8}-[a-f\d-]{27}\b/y, {
        grade: 'by-name',
        applies: mentions(/checkout|cko_/i),
      }),
    ],
  }),
  provider('paddle', 'Paddle', {
    grants: "read your customers' data and make refunds",
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['pdl_live_apikey_'], /[a-z\d]{26}_([a-zA-Z\d]{22})_[a-zA-Z\d]{3}/y)],
  }),
  provider('polar', 'Polar', {
    grants: "read your customers' data and make refunds",
    sources: ["Polar's source", BETTERLEAKS],
    formats: [
      prefixed('token', ['polar_oat_', 'polar_pat_', 'polar_at_', 'polar_rt_'], /[\w-]{30,}/y, { loose: true }),
    ],
  }),
  provider('gocardless', 'GoCardless', {
    grants: 'collect payments and make refunds',
    sources: [TRUFFLEHOG],
    formats: [near('access token', ['gocardless'], /(?<![\w-])live_([\w-]{40})(?![\w-])/g)],
  }),
  provider('flutterwave', 'Flutterwave', {
    grants: 'take payments and make transfers',
    sources: [TRUFFLEHOG, BETTERLEAKS],
    formats: [
      prefixed('secret key', ['FLWSECK-'], /([a-z\d]{32})-X/y),
      prefixed('test-mode key', ['FLWSECK_TEST-'], /([a-z\d]{32})-X/y, { grade: 'test-mode' }),
    ],
  }),
  provider('cashfree', 'Cashfree', {
    grants: 'take payments and make refunds',
    sources: [PUBLIC_CODE],
    formats: [prefixed('secret key', ['cfsk_ma_prod_'], /[a-f\d]{32}_[a-f\d]{8}\b/y)],
  }),
  provider('midtrans', 'Midtrans', {
    grants: 'take payments and make refunds',
    sources: [PUBLIC_CODE],
    formats: [prefixed('server key', ['Mid-server-'], /[\w-]{24}(?![\w-])/y, { inspect: judgeMidtransKey })],
  }),
  provider('asaas', 'Asaas', {
    grants: 'charge your customers and make transfers',
    sources: [PUBLIC_CODE],
    formats: [
      prefixed('API key', ['$aact_prod_'], /[a-zA-Z\d+/]{100,}={0,2}/y),
      prefixed('test-mode key', ['$aact_hmlg_'], /[a-zA-Z\d+/]{100,}={0,2}/y, { grade: 'test-mode' }),
    ],
  }),
  provider('rainforest', 'Rainforest Pay', {
    grants: 'take payments and make refunds',
    sources: [BETTERLEAKS],
    formats: [named('API key', ['rainforest'], /^apikey_[a-f\d]{64}$/)],
  }),
  provider('mercury', 'Mercury', {
    grants: 'read your bank accounts, and perhaps send money',
    sources: [BETTERLEAKS],
    formats: [prefixed('API token', ['mercury_production_'], /[a-z]{3,6}_([a-zA-Z\d]{40,50})_yrucrem/y)],
  }),
  provider('ramp', 'Ramp', {
    grants: 'read your spending and manage your cards',
    sources: [TRUFFLEHOG],
    formats: [prefixed('client secret', ['ramp_sec_'], /[a-zA-Z\d]{48,}/y)],
  }),
  provider('plaid', 'Plaid', {
    grants: "read your users' bank accounts",
    sources: [BETTERLEAKS],
    formats: [named('secret', ['plaid secret'], /^[a-z\d]{30}$/)],
  }),
  provider('finicity', 'Finicity', {
    grants: "read your users' bank accounts",
    sources: [BETTERLEAKS],
    formats: [named('app key', ['finicity'], HEX_32)],
  }),
  provider('amazon', 'Amazon', {
    grants: 'act as your app, or for the seller or shopper who authorised it',
    sources: [PUBLIC_CODE, CREDSWEEPER],
    formats: [
      prefixed('OAuth client secret', ['amzn1.oa2-cs.v1.'], /[a-f\d]{64,}/y),
      prefixed('OAuth refresh token', ['Atzr|'], /[\w-]{100,}/y),
      prefixed('MWS auth token', ['amzn.mws.'], /[a-f\d-]{36}\b/y, { weakness: 'it is for a legacy API' }),
    ],
  }),
  provider('ebay', 'eBay', {
    grants: 'act as your app',
    sources: [BETTERLEAKS],
    formats: [near('client secret', ['ebay'], /(?<![\w-])PRD-([a-f\d]{8,12}(?:-[a-f\d]{4}){3}-[a-f\d]{4,12})/g)],
  }),
  provider('shopee', 'Shopee', {
    grants: "read and change your shops' orders",
    sources: [PUBLIC_CODE],
    formats: [prefixed('partner key', ['shpk'], /[a-f\d]{60}\b/y)],
  }),
  provider('lightspeed', 'Lightspeed', {
    grants: "read and change your shop's sales and customers",
    sources: [PUBLIC_CODE],
    formats: [prefixed('personal token', ['lsxs_pt_'], /[a-zA-Z\d]{32,}/y)],
  }),
  provider('shippo', 'Shippo', {
    grants: 'buy postage at your expense',
    sources: [BETTERLEAKS],
    formats: [
      prefixed('API token', ['shippo_live_'], /[a-fA-F\d]{40,}/y),
      prefixed('test-mode token', ['shippo_test_'], /[a-fA-F\d]{40,}/y, { grade: 'test-mode' }),
    ],
  }),
  provider('easypost', 'EasyPost', {
    grants: 'buy postage at your expense',
    sources: [BETTERLEAKS],
    formats: [
      prefixed('API key', ['EZAK'], /[a-zA-Z\d]{32}([a-zA-Z\d]{22})\b/y),
      prefixed('test-mode key', ['EZTK'], /[a-zA-Z\d]{32}([a-zA-Z\d]{22})\b/y, { grade: 'test-mode' }),
    ],
  }),
  provider('lob', 'Lob', {
    grants: 'send post at your expense',
    sources: [TRUFFLEHOG],
    formats: [named('API key', [], /^live_[a-f\d]{35}$/, { grade: 'shared-prefix' })],
  }),
  provider('duffel', 'Duffel', {
    grants: 'book travel at your expense',
    sources: [BETTERLEAKS],
    formats: [
      prefixed('access token', ['duffel_live_'], /[\w-]{43,}/y),
      prefixed('test-mode token', ['duffel_test_'], /[\w-]{43,}/y, { grade: 'test-mode' }),
    ],
  }),
  provider('onfido', 'Onfido', {
    grants: "read your applicants' identity documents",
    sources: [BETTERLEAKS],
    formats: [
      prefixed('API token', ['api_live.', 'api_live_us.', 'api_live_ca.'], /(?:[\w-]{11}\.)?([\w-]{20,})/y, {
        loose: true,
      }),
    ],
  }),
  provider('persona', 'Persona', {
    grants: "read your applicants' identity documents",
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['persona_production_'], /[a-zA-Z\d-]{30,}/y, { loose: true })],
  }),
  provider('proof', 'Proof', {
    grants: 'read and make notarised transactions',
    sources: [BETTERLEAKS],
    formats: [named('API key', ['proof'], /^prf_[\w-]{20,84}$/)],
  }),
];
