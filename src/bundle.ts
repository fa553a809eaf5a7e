export * from './index.js';

/** For the thin entry files in dist/, which share one build. No part of the SDK. */
export const loaders = {
  action: () => import('./action/main.js'),
  cli: () => import('./cli/main.js'),
  worker: () => import('./engine/read/worker.js'),
};
