import type { Provider, TokenFormat } from '../model.js';
import { CLOUD_PROVIDERS } from './clouds.js';
import { CODE_PROVIDERS } from './code.js';
import { COMMERCE_PROVIDERS } from './commerce.js';
import { DATA_PROVIDERS } from './data.js';
import { MESSAGING_PROVIDERS } from './messaging.js';
import { MODEL_PROVIDERS } from './models.js';
import { OPERATIONS_PROVIDERS } from './operations.js';
import { WORKPLACE_PROVIDERS } from './workplace.js';

export const PROVIDERS_BY_KIND = {
  'Code, packages and CI': CODE_PROVIDERS,
  'Clouds and networks': CLOUD_PROVIDERS,
  'Databases and data': DATA_PROVIDERS,
  Models: MODEL_PROVIDERS,
  'Operations and security': OPERATIONS_PROVIDERS,
  'Payments and commerce': COMMERCE_PROVIDERS,
  'Messaging and social': MESSAGING_PROVIDERS,
  Workplace: WORKPLACE_PROVIDERS,
};

/**
 * Vendors lengthen their tokens, so after a distinctive prefix a length is a minimum. Of two rows that match the same
 * text the first wins, so WorkOS comes before Stripe.
 */
export const PROVIDERS = Object.values(PROVIDERS_BY_KIND).flat();

export interface ProviderFormat<Format = TokenFormat> {
  readonly provider: Provider;
  readonly format: Format;
  /** It is not among the provider's `original` formats. */
  readonly isAdded: boolean;
}

export const PROVIDER_FORMATS: readonly ProviderFormat[] = PROVIDERS.flatMap((provider) => [
  ...(provider.original ?? []).map((format) => ({ provider, format, isAdded: false })),
  ...(provider.formats ?? []).map((format) => ({ provider, format, isAdded: true })),
]);
