import { INFRASTRUCTURE_PROVIDERS } from './infrastructure.js';
import { SERVICE_PROVIDERS } from './services.js';

/** Vendors lengthen their tokens, so after a distinctive prefix a length is a minimum. */
export const PROVIDERS = [...INFRASTRUCTURE_PROVIDERS, ...SERVICE_PROVIDERS];

export const PROVIDER_FORMATS = PROVIDERS.flatMap((provider) =>
  provider.formats.map((format) => ({ provider, format })),
);
