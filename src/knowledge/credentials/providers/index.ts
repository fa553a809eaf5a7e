import type { Provider } from '../format.js';
import { AI_PROVIDERS } from './ai.js';
import { BUSINESS_PROVIDERS } from './business.js';
import { CLOUD_PROVIDERS } from './cloud.js';
import { CODE_PROVIDERS } from './code.js';
import { OPERATIONS_PROVIDERS } from './operations.js';

/** Vendors lengthen their tokens, so after a distinctive prefix a length is a minimum. */
export const PROVIDERS: readonly Provider[] = [
  ...CODE_PROVIDERS,
  ...CLOUD_PROVIDERS,
  ...AI_PROVIDERS,
  ...OPERATIONS_PROVIDERS,
  ...BUSINESS_PROVIDERS,
];

export const FORMATS = PROVIDERS.flatMap((provider) => provider.formats.map((format) => ({ provider, format })));
