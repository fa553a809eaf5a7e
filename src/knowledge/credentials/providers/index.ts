import { CLOUD_PROVIDERS, CODE_PROVIDERS, OPERATIONS_PROVIDERS } from './infrastructure.js';
import { AI_PROVIDERS, BUSINESS_PROVIDERS } from './services.js';

/** Vendors lengthen their tokens, so after a distinctive prefix a length is a minimum. */
export const PROVIDERS = [
  ...CODE_PROVIDERS,
  ...CLOUD_PROVIDERS,
  ...AI_PROVIDERS,
  ...OPERATIONS_PROVIDERS,
  ...BUSINESS_PROVIDERS,
];

export const PROVIDER_FORMATS = PROVIDERS.flatMap((provider) =>
  provider.formats.map((format) => ({ provider, format })),
);
