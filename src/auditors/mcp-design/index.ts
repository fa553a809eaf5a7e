import type { Auditor } from '../../core/auditor.js';

export const auditor: Auditor<undefined, undefined> = {
  rules: [],
  reach: 'project',
  wants: () => false,
  read: () => undefined,
  model: () => undefined,
};
