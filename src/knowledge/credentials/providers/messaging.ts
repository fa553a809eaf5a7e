// One row for each chat, mail, telephone and notification service, and social network.

import { type ByteRange, marked, named, near, prefixed, provider, type Subject } from '../model.js';
import { BETTERLEAKS, CREDSWEEPER, HEX_32, OFTEN_SHIPPED, PUBLIC_CODE, TITUS, TRUFFLEHOG } from './shared.js';

/** Meta's tokens are strewn with `ZA` to `ZD`. Base64 of binary data can start the same way, but seldom is. */
function isMetaToken(subject: Subject, { start, end }: ByteRange): boolean {
  const token = subject.text.slice(start, end);
  return (token.match(/Z[A-D]/g)?.length ?? 0) >= 2 && !token.includes('AAAAAA');
}

export const MESSAGING_PROVIDERS = [
  provider('slack', 'Slack', {
    revoke: "in the Slack app's settings, under OAuth & Permissions or Incoming Webhooks",
    grants: 'post to your workspace, and with a token read it',
    sources: [BETTERLEAKS],
    original: [
      prefixed(
        'token',
        ['xoxb-', 'xoxp-', 'xoxa-', 'xoxr-', 'xoxs-', 'xoxc-', 'xoxe-', 'xapp-'],
        /\d{1,16}-(?:[A-Z\d]{1,16}-){0,4}([a-zA-Z\d]{16,})/y,
        { partial: /(?:^|-)\d{2,7}-/ },
      ),
      prefixed(
        'webhook URL',
        ['hooks.slack.com/'],
        /(?:services|workflows|triggers)\/(?:[A-Z\d]{1,24}\/){1,3}([a-zA-Z\d]{20,})/y,
        { grade: 'webhook' },
      ),
    ],
    formats: [prefixed('session cookie', ['xoxd-'], /[a-zA-Z\d+/]{100,}={0,2}/y)],
  }),
  provider('discord', 'Discord', {
    revoke: "by resetting the bot's token in the Developer Portal, or deleting the webhook in the channel's settings",
    grants: 'post to your channel, or act as your bot',
    sources: [CREDSWEEPER, TRUFFLEHOG],
    original: [
      prefixed(
        'webhook URL',
        ['discord.com/api/webhooks/', 'discordapp.com/api/webhooks/'],
        /\d{17,20}\/([\w-]{68,})/y,
        { grade: 'webhook' },
      ),
    ],
    formats: [
      prefixed(
        'bot token',
        ['MTA', 'MTE', 'MTI', 'MTM', 'MTQ', 'MTU', 'MTY'],
        /[a-zA-Z\d]{20,24}\.[\w-]{6}\.([\w-]{27,})/y,
      ),
      near(
        'bot token',
        // `nt.` ends `client.`, a word too common to search for.
        ['discord', 'bot.run(', 'bot.login(', 'nt.run(', 'nt.login('],
        /[MNO][DTjz][a-zA-Z\d]{21,24}\.[\w-]{6}\.([\w-]{27,38})(?![\w-])/g,
      ),
      named('bot token', [], /^[MNO][DTjz][a-zA-Z\d]{21,24}\.[\w-]{6}\.[\w-]{27,38}$/),
    ],
  }),
  provider('telegram', 'Telegram', {
    revoke: "with BotFather's `/revoke` command",
    grants: "read your bot's messages and write as it",
    sources: [CREDSWEEPER],
    original: [near('bot token', ['telegram', 'bot', 'tg_'], /(?<!\d)\d{8,10}:([\w-]{35})(?![_-])/g)],
    formats: [marked('bot token', /(?<=(?<!\d)(\d{8,10}))/y, [':AA'], /[\w-]{33}(?![\w-])/y)],
  }),
  provider('lark', 'Lark', {
    grants: 'act as your app in your workspace',
    sources: [BETTERLEAKS],
    formats: [named('app secret', ['lark secret', 'feishu secret'], /^[a-zA-Z\d]{32}$/)],
  }),
  provider('intercom', 'Intercom', {
    grants: "read your customers' conversations and write to them",
    sources: [PUBLIC_CODE],
    formats: [prefixed('access token', ['dG9rO'], /[a-zA-Z\d]{54}=/y)],
  }),
  provider('sendgrid', 'SendGrid', {
    revoke: "in SendGrid's settings under API Keys",
    grants: 'send mail in your name',
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['SG.'], /[\w.-]{65}[\w-]+/y)],
  }),
  provider('brevo', 'Brevo', {
    revoke: "in Brevo's settings under SMTP & API",
    grants: 'send mail in your name',
    sources: [BETTERLEAKS, PUBLIC_CODE],
    original: [prefixed('API key', ['xkeysib-'], /([a-f\d]{64})-[a-zA-Z\d]{16,}/y)],
    formats: [prefixed('SMTP key', ['xsmtpsib-'], /([a-f\d]{64})-[a-zA-Z\d]{16,}/y)],
  }),
  provider('resend', 'Resend', {
    grants: 'send mail in your name',
    sources: [TITUS, PUBLIC_CODE],
    formats: [prefixed('API key', ['re_'], /[a-zA-Z\d]{8}_([a-zA-Z\d]{24})\b/y, { loose: true })],
  }),
  provider('mailersend', 'MailerSend', {
    grants: 'send mail in your name',
    sources: [BETTERLEAKS],
    formats: [prefixed('API token', ['mlsn.'], /[a-zA-Z\d]{30,}/y)],
  }),
  provider('mailgun', 'Mailgun', {
    revoke: "in Mailgun's settings under API Security",
    grants: 'send mail in your name',
    sources: [BETTERLEAKS, TRUFFLEHOG],
    original: [near('API key', ['mailgun'], /key-([a-z\d]{32})/g)],
    formats: [near('API or signing key', ['mailgun'], /[a-f\d]{32}-[a-f\d]{8}-[a-f\d]{8}(?!-)/g)],
  }),
  provider('mailchimp', 'Mailchimp', {
    revoke: 'in your Mailchimp account under Extras, API keys',
    grants: 'export your audiences and send campaigns',
    sources: [BETTERLEAKS, TRUFFLEHOG],
    original: [near('API key', ['mailchimp'], /([a-f\d]{32})-us\d{1,2}/g)],
    formats: [
      marked('API key', /(?<=([a-f\d]{32}))/y, ['-us'], /\d{1,2}(?![\w-]|\.\w)/y, {
        loose: true,
        grade: 'shared-prefix',
      }),
      named('Mandrill key', ['mandrill'], /^(?:md-)?[\w-]{22}$/),
    ],
  }),
  provider('twilio', 'Twilio', {
    revoke: 'in the Twilio Console under API keys & tokens',
    grants: 'send messages and place calls at your expense',
    sources: [BETTERLEAKS, TRUFFLEHOG],
    original: [near('API key', ['twilio'], /SK([a-fA-F\d]{32})/g, { grade: 'key-id' })],
    formats: [
      near(
        'auth token',
        ['twilio', 'account_sid', 'accountSid'],
        /(?<=(?:token\W{1,8}|AC[a-f\d]{32}["']?[,:]\s{0,24}["']?))[a-f\d]{32}/gi,
        { pairedWith: /AC[a-f\d]{32}\b/ },
      ),
      near('API key secret', ['twilio'], /(?<=(?:secret\W{1,8}|SK[a-f\d]{32}["']?[,:]\s{0,24}["']?))[a-z\d]{32}/gi, {
        pairedWith: /SK[a-f\d]{32}\b/,
      }),
      named('auth token or API key secret', ['twilio token', 'twilio secret'], /^[a-zA-Z\d]{32}$/),
    ],
  }),
  provider('telnyx', 'Telnyx', {
    grants: 'send messages and place calls at your expense',
    sources: [TRUFFLEHOG],
    formats: [near('API key', ['telnyx'], /KEY[a-zA-Z\d]{32}_([a-zA-Z\d]{22})/g)],
  }),
  provider('plivo', 'Plivo', {
    grants: 'send messages and place calls at your expense',
    sources: [TRUFFLEHOG],
    formats: [named('auth token', ['plivo'], /^[\w-]{40}$/)],
  }),
  provider('messagebird', 'MessageBird', {
    grants: 'send messages at your expense',
    sources: [TRUFFLEHOG],
    formats: [named('API key', ['messagebird'], /^[\w-]{25}$/)],
  }),
  provider('onesignal', 'OneSignal', {
    grants: 'send notifications to your users',
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['os_v2_app_', 'os_v2_org_'], /[a-z2-7]{100,}/y)],
  }),
  provider('gcnotify', 'GC Notify', {
    grants: "send mail and texts in your service's name",
    sources: ["the Canadian Digital Service's source"],
    formats: [prefixed('API key', ['gcntfy-'], /[\w-]{1,128}?-[a-f\d]{8}-[a-f\d-]{27}-([a-f\d]{8}-[a-f\d-]{27})/y)],
  }),
  provider('beamer', 'Beamer', {
    grants: 'publish announcements to your users',
    sources: [BETTERLEAKS],
    formats: [named('API key', ['beamer'], /^b_[\w+/=-]{44}$/)],
  }),
  provider('facebook', 'Meta', {
    grants: 'act as your app, page or account on Facebook or Instagram',
    sources: [BETTERLEAKS, CREDSWEEPER],
    formats: [
      prefixed('access token', ['EAA'], /[a-zA-Z\d]{100,}/y, {
        loose: true,
        applies: isMetaToken,
        weakness: 'most such tokens expire within two months',
      }),
      prefixed('Instagram access token', ['IGQVJ'], /[\w-]{100,}/y, {
        weakness: 'most such tokens expire within two months',
      }),

      named('app secret', ['facebook secret', 'fb secret', 'instagram secret'], HEX_32),
    ],
  }),
  provider('twitter', 'X', {
    grants: 'read through the API as your app, and use up its quota',
    sources: [CREDSWEEPER],
    formats: [
      marked('bearer token', /(?<=(A{21}[a-zA-Z\d%]{30,60}))/y, ['%3D'], /([a-zA-Z\d]{50})\b/y, {
        weakness: "it only reads public posts, and X's own is in every copy of its site",
      }),
    ],
  }),
  provider('linkedin', 'LinkedIn', {
    grants: 'act as your app',
    sources: [PUBLIC_CODE],
    formats: [prefixed('client secret', ['WPL_AP1.'], /([a-zA-Z\d]{16})\.[a-zA-Z\d+/]{6}==/y)],
  }),
  provider('pinterest', 'Pinterest', {
    grants: 'read and change your boards and adverts',
    sources: [BETTERLEAKS],
    formats: [prefixed('access token', ['pina_'], /[a-zA-Z\d]{40,}/y)],
  }),
  provider('flickr', 'Flickr', {
    grants: 'call its API as your app',
    sources: [TRUFFLEHOG],
    formats: [named('API key', ['flickr'], HEX_32, { weakness: OFTEN_SHIPPED })],
  }),
  provider('lichess', 'Lichess', {
    grants: 'play and write as its owner',
    sources: [BETTERLEAKS],
    formats: [prefixed('personal access token', ['lip_'], /[a-zA-Z\d]{20}\b/y, { loose: true })],
  }),
];
