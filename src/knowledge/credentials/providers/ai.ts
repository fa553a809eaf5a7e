import type { Provider } from '../format.js';

const RUN_MODELS = 'run models at your expense';

/** Model APIs and the services around them. */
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
