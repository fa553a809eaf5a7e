// One row for each model API, payment service, messaging service and workplace tool.

import type { Provider } from '../model.js';

const RUN_MODELS = 'run models at your expense';

/** SecretsModel APIs and the services around them. */
export const AI_PROVIDERS: readonly Provider[] = [
  {
    id: 'anthropic',
    name: 'Anthropic',
    revoke: 'in the Claude Console under API keys',
    grants: RUN_MODELS,
    formats: [
      { what: 'API key', prefixes: ['sk-ant-'], body: /[a-z]{3,8}\d\d-([\w-]{40,})/y, partial: /^api\d\d-.{0,80}$/ },
    ],
  },
  {
    id: 'openrouter',
    name: 'OpenRouter',
    revoke: "in OpenRouter's settings under API Keys",
    grants: RUN_MODELS,
    formats: [{ what: 'API key', prefixes: ['sk-or-v1-'], body: /[a-f\d]{64,}/y }],
  },
  {
    id: 'deepseek',
    name: 'DeepSeek',
    revoke: 'on the DeepSeek platform under API keys',
    grants: RUN_MODELS,
    formats: [{ what: 'API key', near: ['deepseek'], token: /sk-([a-z\d]{32})(?![_-])/g }],
  },
  {
    id: 'openai',
    name: 'OpenAI',
    revoke: 'on the OpenAI platform under API keys',
    grants: RUN_MODELS,
    formats: [
      { what: 'API key', prefixes: ['sk-'], body: /(?:proj-|svcacct-|admin-)?([\w-]{20,74}T3BlbkFJ[\w-]{20,})/y },
      // scikit-learn gives its diagrams ids made of `sk-` and a UUID.
      {
        what: 'API key',
        grade: 'shared-prefix',
        prefixes: ['sk-'],
        body: /(?![a-f\d]{8}-[a-f\d]{4}-)(?:[a-z]{2,8}-){0,2}([\w-]{20,})/y,
        loose: true,
      },
    ],
  },
  {
    id: 'groq',
    name: 'Groq',
    revoke: 'in the GroqCloud console under API Keys',
    grants: RUN_MODELS,
    formats: [{ what: 'API key', prefixes: ['gsk_'], body: /[a-zA-Z\d]{52,}/y }],
  },
  {
    id: 'xai',
    name: 'xAI',
    revoke: 'in the xAI console under API Keys',
    grants: RUN_MODELS,
    formats: [{ what: 'API key', prefixes: ['xai-'], body: /[\w-]{70,}/y }],
  },
  {
    id: 'perplexity',
    name: 'Perplexity',
    revoke: "in Perplexity's API settings",
    grants: RUN_MODELS,
    formats: [{ what: 'API key', prefixes: ['pplx-'], body: /[a-zA-Z\d]{48,}/y }],
  },
  {
    id: 'huggingface',
    name: 'Hugging Face',
    revoke: "in Hugging Face's settings under Access Tokens",
    grants: 'read private models and data sets, and perhaps replace public ones',
    formats: [{ what: 'access token', prefixes: ['hf_', 'api_org_'], body: /[a-zA-Z\d]{34,}/y }],
  },
  {
    id: 'replicate',
    name: 'Replicate',
    revoke: "in Replicate's account settings under API tokens",
    grants: RUN_MODELS,
    formats: [{ what: 'API token', prefixes: ['r8_'], body: /[a-zA-Z\d]{37,}/y }],
  },
  {
    id: 'cerebras',
    name: 'Cerebras',
    revoke: 'in the Cerebras Cloud console under API Keys',
    grants: RUN_MODELS,
    formats: [{ what: 'API key', prefixes: ['csk-'], body: /[a-z\d]{48,}/y }],
  },
  {
    id: 'together',
    name: 'Together AI',
    revoke: "in Together AI's settings under API Keys",
    grants: RUN_MODELS,
    formats: [{ what: 'API key', prefixes: ['tgp_v1_'], body: /[\w-]{43,}/y }],
  },
  {
    id: 'nvidia',
    name: 'NVIDIA',
    revoke: "in your NVIDIA account's API key settings",
    grants: RUN_MODELS,
    formats: [{ what: 'API key', prefixes: ['nvapi-'], body: /[\w-]{60,}/y }],
  },
  {
    id: 'elevenlabs',
    name: 'ElevenLabs',
    revoke: "in ElevenLabs' developer settings under API Keys",
    grants: 'use your voices and spend your credits',
    formats: [{ what: 'API key', prefixes: ['sk_'], body: /[a-f\d]{48}(?![a-zA-Z\d])/y }],
  },
  {
    id: 'langsmith',
    name: 'LangSmith',
    revoke: "in LangSmith's settings under API Keys",
    grants: 'read your traces, prompts and data sets',
    formats: [{ what: 'API key', prefixes: ['lsv2_pt_', 'lsv2_sk_'], body: /[a-f\d]{32}_[a-f\d]{10,}/y }],
  },
  {
    id: 'pinecone',
    name: 'Pinecone',
    revoke: 'in the Pinecone console under API keys',
    grants: 'read and delete your indexes',
    formats: [{ what: 'API key', prefixes: ['pcsk_'], body: /[a-zA-Z\d]{5,6}_[a-zA-Z\d]{63,}/y }],
  },
  {
    id: 'wandb',
    name: 'Weights & Biases',
    revoke: 'in your Weights & Biases user settings under API keys',
    grants: 'read and change your runs and artifacts',
    formats: [{ what: 'API key', prefixes: ['wandb_v1_'], body: /\w{77,}/y }],
  },
];

/** Payments, messaging and workplace tools. */
export const BUSINESS_PROVIDERS: readonly Provider[] = [
  {
    id: 'stripe',
    name: 'Stripe',
    revoke: 'in the Stripe Dashboard under API keys or Webhooks',
    grants: "move money, read your customers' data or forge events",
    formats: [
      { what: 'live key', prefixes: ['sk_live_', 'rk_live_'], body: /[a-zA-Z\d]{24,}/y },
      { what: 'test-mode key', grade: 'test-mode', prefixes: ['sk_test_', 'rk_test_'], body: /[a-zA-Z\d]{24,}/y },
      {
        what: 'webhook signing secret',
        grade: 'shared-prefix',
        prefixes: ['whsec_'],
        body: /[a-zA-Z\d+/]{24,}={0,2}/y,
      },
    ],
  },
  {
    id: 'shopify',
    name: 'Shopify',
    revoke: "in the Shopify admin under the app's API credentials",
    grants: "read and change your shop's orders and customers",
    formats: [{ what: 'credential', prefixes: ['shpat_', 'shpca_', 'shppa_', 'shpss_'], body: /[a-fA-F\d]{32,}/y }],
  },
  {
    id: 'square',
    name: 'Square',
    revoke: "in the Square Developer Console under the application's credentials",
    grants: 'take payments and make refunds',
    formats: [
      { what: 'access token', prefixes: ['sq0atp-'], body: /[\w-]{22,}/y },
      { what: 'access token', near: ['square'], token: /(?<![+/])EAAA([\w-]{60})(?![+/_-])/g },
    ],
  },
  {
    id: 'slack',
    name: 'Slack',
    revoke: "in the Slack app's settings, under OAuth & Permissions or Incoming Webhooks",
    grants: 'post to your workspace, and with a token read it',
    formats: [
      {
        what: 'token',
        prefixes: ['xoxb-', 'xoxp-', 'xoxa-', 'xoxr-', 'xoxs-', 'xoxc-', 'xoxe-', 'xapp-'],
        body: /\d{1,16}-(?:[A-Z\d]{1,16}-){0,4}([a-zA-Z\d]{16,})/y,
        partial: /(?:^|-)\d{2,7}-/,
      },
      {
        what: 'webhook URL',
        grade: 'webhook',
        prefixes: ['hooks.slack.com/'],
        body: /(?:services|workflows|triggers)\/(?:[A-Z\d]{1,24}\/){1,3}([a-zA-Z\d]{20,})/y,
      },
    ],
  },
  {
    id: 'discord',
    name: 'Discord',
    revoke: "by deleting the webhook in the channel's settings under Integrations",
    grants: 'post to your channel',
    formats: [
      {
        what: 'webhook URL',
        grade: 'webhook',
        prefixes: ['discord.com/api/webhooks/', 'discordapp.com/api/webhooks/'],
        body: /\d{17,20}\/([\w-]{68,})/y,
      },
    ],
  },
  {
    id: 'telegram',
    name: 'Telegram',
    revoke: "with BotFather's `/revoke` command",
    grants: "read your bot's messages and write as it",
    formats: [{ what: 'bot token', near: ['telegram', 'bot', 'tg_'], token: /(?<!\d)\d{8,10}:([\w-]{35})(?![_-])/g }],
  },
  {
    id: 'sendgrid',
    name: 'SendGrid',
    revoke: "in SendGrid's settings under API Keys",
    grants: 'send mail in your name',
    formats: [{ what: 'API key', prefixes: ['SG.'], body: /[\w.-]{65}[\w-]+/y }],
  },
  {
    id: 'brevo',
    name: 'Brevo',
    revoke: "in Brevo's settings under SMTP & API",
    grants: 'send mail in your name',
    formats: [{ what: 'API key', prefixes: ['xkeysib-'], body: /([a-f\d]{64})-[a-zA-Z\d]{16,}/y }],
  },
  {
    id: 'twilio',
    name: 'Twilio',
    revoke: 'in the Twilio Console under API keys & tokens',
    grants: 'send messages and place calls at your expense, given the secret that goes with it',
    formats: [{ what: 'API key', grade: 'key-id', near: ['twilio'], token: /SK([a-fA-F\d]{32})/g }],
  },
  {
    id: 'mailgun',
    name: 'Mailgun',
    revoke: "in Mailgun's settings under API Security",
    grants: 'send mail in your name',
    formats: [{ what: 'API key', near: ['mailgun'], token: /key-([a-z\d]{32})/g }],
  },
  {
    id: 'mailchimp',
    name: 'Mailchimp',
    revoke: 'in your Mailchimp account under Extras, API keys',
    grants: 'export your audiences and send campaigns',
    formats: [{ what: 'API key', near: ['mailchimp'], token: /([a-f\d]{32})-us\d{1,2}/g }],
  },
  {
    id: 'atlassian',
    name: 'Atlassian',
    revoke: "in your Atlassian account's security settings under API tokens",
    grants: 'read and change Jira, Confluence and Bitbucket as its owner',
    formats: [{ what: 'API token', prefixes: ['ATATT', 'ATCTT'], body: /([\w-]{40,})(?:=[a-zA-Z\d]{8})?/y }],
  },
  {
    id: 'notion',
    name: 'Notion',
    revoke: "in the integration's settings in Notion",
    grants: 'read and change the pages shared with the integration',
    formats: [{ what: 'integration token', prefixes: ['ntn_'], body: /\d{11}([a-zA-Z\d]{35,})/y }],
  },
  {
    id: 'linear',
    name: 'Linear',
    revoke: "in Linear's settings under Security & access",
    grants: 'read and change your issues',
    formats: [{ what: 'API key', prefixes: ['lin_api_'], body: /[a-zA-Z\d]{40,}/y }],
  },
  {
    id: 'figma',
    name: 'Figma',
    revoke: "in Figma's account settings under Security",
    grants: 'read your design files',
    formats: [{ what: 'personal access token', prefixes: ['figd_'], body: /[\w-]{38,}/y }],
  },
  {
    id: 'airtable',
    name: 'Airtable',
    revoke: "in Airtable's builder hub under Personal access tokens",
    grants: 'read and change your bases',
    formats: [
      { what: 'personal access token', prefixes: ['pat'], body: /[a-zA-Z\d]{14}\.([a-f\d]{64})(?![a-zA-Z\d])/y },
    ],
  },
  {
    id: 'postman',
    name: 'Postman',
    revoke: "in Postman's settings under API keys",
    grants: 'read your collections and the secrets in their environments',
    formats: [{ what: 'API key', prefixes: ['PMAK-'], body: /[a-f\d]{24}-[a-f\d]{34,}/y }],
  },
];
