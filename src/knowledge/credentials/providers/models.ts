// One row for each model API and service for those who use models.

import { named, near, prefixed, provider } from '../model.js';
import { UUID } from '../values.js';
import { BETTERLEAKS, CREDSWEEPER, HEX_40, PUBLIC_CODE, TITUS } from './shared.js';

const RUN_MODELS = 'run models at your expense';

export const MODEL_PROVIDERS = [
  provider('anthropic', 'Anthropic', {
    revoke: 'in the Claude Console under API keys',
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['sk-ant-'], /[a-z]{3,8}\d\d-([\w-]{40,})/y, { partial: /^api\d\d-.{0,80}$/ })],
  }),
  provider('openrouter', 'OpenRouter', {
    revoke: "in OpenRouter's settings under API Keys",
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['sk-or-v1-'], /[a-f\d]{64,}/y)],
  }),
  provider('deepseek', 'DeepSeek', {
    revoke: 'on the DeepSeek platform under API keys',
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [near('API key', ['deepseek'], /sk-([a-z\d]{32})(?![_-])/g)],
  }),
  provider('hackclub', 'Hack Club AI', {
    grants: RUN_MODELS,
    sources: [PUBLIC_CODE],
    formats: [prefixed('API key', ['sk-hc-v1-'], /[a-f\d]{64,}/y)],
  }),
  provider('openai', 'OpenAI', {
    revoke: 'on the OpenAI platform under API keys',
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [
      prefixed('API key', ['sk-'], /(?:proj-|svcacct-|admin-)?([\w-]{20,74}T3BlbkFJ[\w-]{20,})/y),
      // scikit-learn gives its diagrams ids made of `sk-` and a UUID.
      prefixed('API key', ['sk-'], /(?![a-f\d]{8}-[a-f\d]{4}-)(?:[a-z]{2,8}-){0,2}([\w-]{20,})/y, {
        grade: 'shared-prefix',
        loose: true,
      }),
    ],
  }),
  provider('mistral', 'Mistral', {
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    formats: [named('API key', ['mistral', 'mistralai', 'codestral'], /^[a-zA-Z\d]{32}$/)],
  }),
  provider('cohere', 'Cohere', {
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    formats: [
      named('API key', ['cohere', 'co api'], /^[a-zA-Z\d]{40}$/),
      near('API key', ['cohere.Client'], /(?<=cohere\.Client(?:V2)?\(\s{0,16}["'])[a-zA-Z\d]{40}/g, {
        grade: 'by-name',
      }),
    ],
  }),
  provider('groq', 'Groq', {
    revoke: 'in the GroqCloud console under API Keys',
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['gsk_'], /[a-zA-Z\d]{52,}/y)],
  }),
  provider('xai', 'xAI', {
    revoke: 'in the xAI console under API Keys',
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['xai-'], /[\w-]{70,}/y)],
  }),
  provider('perplexity', 'Perplexity', {
    revoke: "in Perplexity's API settings",
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['pplx-'], /[a-zA-Z\d]{48,}/y)],
  }),
  provider('huggingface', 'Hugging Face', {
    revoke: "in Hugging Face's settings under Access Tokens",
    grants: 'read private models and data sets, and perhaps replace public ones',
    sources: [BETTERLEAKS],
    original: [prefixed('access token', ['hf_', 'api_org_'], /[a-zA-Z\d]{34,}/y)],
  }),
  provider('replicate', 'Replicate', {
    revoke: "in Replicate's account settings under API tokens",
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [prefixed('API token', ['r8_'], /[a-zA-Z\d]{37,}/y)],
  }),
  provider('cerebras', 'Cerebras', {
    revoke: 'in the Cerebras Cloud console under API Keys',
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['csk-'], /[a-z\d]{48,}/y)],
  }),
  provider('together', 'Together AI', {
    revoke: "in Together AI's settings under API Keys",
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['tgp_v1_'], /[\w-]{43,}/y)],
  }),
  provider('fireworks', 'Fireworks AI', {
    grants: RUN_MODELS,
    sources: [TITUS],
    formats: [prefixed('API key', ['fw_'], /[a-zA-Z\d]{24}\b/y, { loose: true, grade: 'shared-prefix' })],
  }),
  provider('nvidia', 'NVIDIA', {
    revoke: "in your NVIDIA account's API key settings",
    grants: RUN_MODELS,
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['nvapi-'], /[\w-]{60,}/y)],
  }),
  provider('runpod', 'Runpod', {
    grants: 'rent GPUs at your expense',
    sources: [BETTERLEAKS],
    formats: [prefixed('API key', ['rpa_'], /([A-Z\d]{40})[a-zA-Z\d]{6}\b/y)],
  }),
  provider('elevenlabs', 'ElevenLabs', {
    revoke: "in ElevenLabs' developer settings under API Keys",
    grants: 'use your voices and spend your credits',
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['sk_'], /[a-f\d]{48}(?![a-zA-Z\d])/y)],
  }),
  provider('langsmith', 'LangSmith', {
    revoke: "in LangSmith's settings under API Keys",
    grants: 'read your traces, prompts and data sets',
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['lsv2_pt_', 'lsv2_sk_'], /[a-f\d]{32}_[a-f\d]{10,}/y)],
  }),
  provider('llamacloud', 'LlamaCloud', {
    grants: 'read your indexed documents and spend your credits',
    sources: [CREDSWEEPER],
    formats: [prefixed('API key', ['llx-'], /[\w-]{48}(?![\w-])/y)],
  }),
  provider('pinecone', 'Pinecone', {
    revoke: 'in the Pinecone console under API keys',
    grants: 'read and delete your indexes',
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['pcsk_'], /[a-zA-Z\d]{5,6}_[a-zA-Z\d]{63,}/y)],
    formats: [named('legacy API key', ['pinecone'], UUID)],
  }),
  provider('wandb', 'Weights & Biases', {
    revoke: 'in your Weights & Biases user settings under API keys',
    grants: 'read and change your runs and artifacts',
    sources: [BETTERLEAKS],
    original: [prefixed('API key', ['wandb_v1_'], /\w{77,}/y)],
    formats: [named('legacy API key', ['wandb'], HEX_40)],
  }),
  provider('tavily', 'Tavily', {
    grants: 'search at your expense',
    sources: [TITUS, CREDSWEEPER],
    formats: [prefixed('API key', ['tvly-'], /(?:[a-z]{3,4}-)?([a-zA-Z\d]{32,})/y)],
  }),
  provider('firecrawl', 'Firecrawl', {
    grants: 'crawl at your expense',
    sources: [TITUS],
    formats: [near('API key', ['firecrawl'], /fc-([a-f\d]{32})/g)],
  }),
];
