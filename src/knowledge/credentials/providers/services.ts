// One row for each model API, payment service, messaging service and workplace tool.

import { near, prefixed, provider } from '../model.js';

const RUN_MODELS = 'run models at your expense';

export const SERVICE_PROVIDERS = [
  // Model APIs and the services around them.
  provider('anthropic', 'Anthropic', {
    revoke: 'in the Claude Console under API keys',
    grants: RUN_MODELS,
    formats: [prefixed('API key', ['sk-ant-'], /[a-z]{3,8}\d\d-([\w-]{40,})/y, { partial: /^api\d\d-.{0,80}$/ })],
  }),
  provider('openrouter', 'OpenRouter', {
    revoke: "in OpenRouter's settings under API Keys",
    grants: RUN_MODELS,
    formats: [prefixed('API key', ['sk-or-v1-'], /[a-f\d]{64,}/y)],
  }),
  provider('deepseek', 'DeepSeek', {
    revoke: 'on the DeepSeek platform under API keys',
    grants: RUN_MODELS,
    formats: [near('API key', ['deepseek'], /sk-([a-z\d]{32})(?![_-])/g)],
  }),
  provider('openai', 'OpenAI', {
    revoke: 'on the OpenAI platform under API keys',
    grants: RUN_MODELS,
    formats: [
      prefixed('API key', ['sk-'], /(?:proj-|svcacct-|admin-)?([\w-]{20,74}T3BlbkFJ[\w-]{20,})/y),
      // scikit-learn gives its diagrams ids made of `sk-` and a UUID.
      prefixed('API key', ['sk-'], /(?![a-f\d]{8}-[a-f\d]{4}-)(?:[a-z]{2,8}-){0,2}([\w-]{20,})/y, {
        grade: 'shared-prefix',
        loose: true,
      }),
    ],
  }),
  provider('groq', 'Groq', {
    revoke: 'in the GroqCloud console under API Keys',
    grants: RUN_MODELS,
    formats: [prefixed('API key', ['gsk_'], /[a-zA-Z\d]{52,}/y)],
  }),
  provider('xai', 'xAI', {
    revoke: 'in the xAI console under API Keys',
    grants: RUN_MODELS,
    formats: [prefixed('API key', ['xai-'], /[\w-]{70,}/y)],
  }),
  provider('perplexity', 'Perplexity', {
    revoke: "in Perplexity's API settings",
    grants: RUN_MODELS,
    formats: [prefixed('API key', ['pplx-'], /[a-zA-Z\d]{48,}/y)],
  }),
  provider('huggingface', 'Hugging Face', {
    revoke: "in Hugging Face's settings under Access Tokens",
    grants: 'read private models and data sets, and perhaps replace public ones',
    formats: [prefixed('access token', ['hf_', 'api_org_'], /[a-zA-Z\d]{34,}/y)],
  }),
  provider('replicate', 'Replicate', {
    revoke: "in Replicate's account settings under API tokens",
    grants: RUN_MODELS,
    formats: [prefixed('API token', ['r8_'], /[a-zA-Z\d]{37,}/y)],
  }),
  provider('cerebras', 'Cerebras', {
    revoke: 'in the Cerebras Cloud console under API Keys',
    grants: RUN_MODELS,
    formats: [prefixed('API key', ['csk-'], /[a-z\d]{48,}/y)],
  }),
  provider('together', 'Together AI', {
    revoke: "in Together AI's settings under API Keys",
    grants: RUN_MODELS,
    formats: [prefixed('API key', ['tgp_v1_'], /[\w-]{43,}/y)],
  }),
  provider('nvidia', 'NVIDIA', {
    revoke: "in your NVIDIA account's API key settings",
    grants: RUN_MODELS,
    formats: [prefixed('API key', ['nvapi-'], /[\w-]{60,}/y)],
  }),
  provider('elevenlabs', 'ElevenLabs', {
    revoke: "in ElevenLabs' developer settings under API Keys",
    grants: 'use your voices and spend your credits',
    formats: [prefixed('API key', ['sk_'], /[a-f\d]{48}(?![a-zA-Z\d])/y)],
  }),
  provider('langsmith', 'LangSmith', {
    revoke: "in LangSmith's settings under API Keys",
    grants: 'read your traces, prompts and data sets',
    formats: [prefixed('API key', ['lsv2_pt_', 'lsv2_sk_'], /[a-f\d]{32}_[a-f\d]{10,}/y)],
  }),
  provider('pinecone', 'Pinecone', {
    revoke: 'in the Pinecone console under API keys',
    grants: 'read and delete your indexes',
    formats: [prefixed('API key', ['pcsk_'], /[a-zA-Z\d]{5,6}_[a-zA-Z\d]{63,}/y)],
  }),
  provider('wandb', 'Weights & Biases', {
    revoke: 'in your Weights & Biases user settings under API keys',
    grants: 'read and change your runs and artifacts',
    formats: [prefixed('API key', ['wandb_v1_'], /\w{77,}/y)],
  }),

  // Payments, messaging and workplace tools.
  provider('stripe', 'Stripe', {
    revoke: 'in the Stripe Dashboard under API keys or Webhooks',
    grants: "move money, read your customers' data or forge events",
    formats: [
      prefixed('live key', ['sk_live_', 'rk_live_'], /[a-zA-Z\d]{24,}/y),
      prefixed('test-mode key', ['sk_test_', 'rk_test_'], /[a-zA-Z\d]{24,}/y, { grade: 'test-mode' }),
      prefixed('webhook signing secret', ['whsec_'], /[a-zA-Z\d+/]{24,}={0,2}/y, { grade: 'shared-prefix' }),
    ],
  }),
  provider('shopify', 'Shopify', {
    revoke: "in the Shopify admin under the app's API credentials",
    grants: "read and change your shop's orders and customers",
    formats: [prefixed('credential', ['shpat_', 'shpca_', 'shppa_', 'shpss_'], /[a-fA-F\d]{32,}/y)],
  }),
  provider('square', 'Square', {
    revoke: "in the Square Developer Console under the application's credentials",
    grants: 'take payments and make refunds',
    formats: [
      prefixed('access token', ['sq0atp-'], /[\w-]{22,}/y),
      near('access token', ['square'], /(?<![+/])EAAA([\w-]{60})(?![+/_-])/g),
    ],
  }),
  provider('slack', 'Slack', {
    revoke: "in the Slack app's settings, under OAuth & Permissions or Incoming Webhooks",
    grants: 'post to your workspace, and with a token read it',
    formats: [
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
  }),
  provider('discord', 'Discord', {
    revoke: "by deleting the webhook in the channel's settings under Integrations",
    grants: 'post to your channel',
    formats: [
      prefixed(
        'webhook URL',
        ['discord.com/api/webhooks/', 'discordapp.com/api/webhooks/'],
        /\d{17,20}\/([\w-]{68,})/y,
        { grade: 'webhook' },
      ),
    ],
  }),
  provider('telegram', 'Telegram', {
    revoke: "with BotFather's `/revoke` command",
    grants: "read your bot's messages and write as it",
    formats: [near('bot token', ['telegram', 'bot', 'tg_'], /(?<!\d)\d{8,10}:([\w-]{35})(?![_-])/g)],
  }),
  provider('sendgrid', 'SendGrid', {
    revoke: "in SendGrid's settings under API Keys",
    grants: 'send mail in your name',
    formats: [prefixed('API key', ['SG.'], /[\w.-]{65}[\w-]+/y)],
  }),
  provider('brevo', 'Brevo', {
    revoke: "in Brevo's settings under SMTP & API",
    grants: 'send mail in your name',
    formats: [prefixed('API key', ['xkeysib-'], /([a-f\d]{64})-[a-zA-Z\d]{16,}/y)],
  }),
  provider('twilio', 'Twilio', {
    revoke: 'in the Twilio Console under API keys & tokens',
    grants: 'send messages and place calls at your expense, given the secret that goes with it',
    formats: [near('API key', ['twilio'], /SK([a-fA-F\d]{32})/g, { grade: 'key-id' })],
  }),
  provider('mailgun', 'Mailgun', {
    revoke: "in Mailgun's settings under API Security",
    grants: 'send mail in your name',
    formats: [near('API key', ['mailgun'], /key-([a-z\d]{32})/g)],
  }),
  provider('mailchimp', 'Mailchimp', {
    revoke: 'in your Mailchimp account under Extras, API keys',
    grants: 'export your audiences and send campaigns',
    formats: [near('API key', ['mailchimp'], /([a-f\d]{32})-us\d{1,2}/g)],
  }),
  provider('atlassian', 'Atlassian', {
    revoke: "in your Atlassian account's security settings under API tokens",
    grants: 'read and change Jira, Confluence and Bitbucket as its owner',
    formats: [prefixed('API token', ['ATATT', 'ATCTT'], /([\w-]{40,})(?:=[a-zA-Z\d]{8})?/y)],
  }),
  provider('notion', 'Notion', {
    revoke: "in the integration's settings in Notion",
    grants: 'read and change the pages shared with the integration',
    formats: [prefixed('integration token', ['ntn_'], /\d{11}([a-zA-Z\d]{35,})/y)],
  }),
  provider('linear', 'Linear', {
    revoke: "in Linear's settings under Security & access",
    grants: 'read and change your issues',
    formats: [prefixed('API key', ['lin_api_'], /[a-zA-Z\d]{40,}/y)],
  }),
  provider('figma', 'Figma', {
    revoke: "in Figma's account settings under Security",
    grants: 'read your design files',
    formats: [prefixed('personal access token', ['figd_'], /[\w-]{38,}/y)],
  }),
  provider('airtable', 'Airtable', {
    revoke: "in Airtable's builder hub under Personal access tokens",
    grants: 'read and change your bases',
    formats: [prefixed('personal access token', ['pat'], /[a-zA-Z\d]{14}\.([a-f\d]{64})(?![a-zA-Z\d])/y)],
  }),
  provider('postman', 'Postman', {
    revoke: "in Postman's settings under API keys",
    grants: 'read your collections and the secrets in their environments',
    formats: [prefixed('API key', ['PMAK-'], /[a-f\d]{24}-[a-f\d]{34,}/y)],
  }),
];
