import type { Auditor } from '../../core/auditor.js';
import { isCompose } from './files.js';
import { buildModel, type EnvModel, type EnvFacts, findReader } from './model.js';
import { committedFile } from './rules/committed-file.js';
import { invalidCompose } from './rules/invalid-compose.js';
import { missingEnvFile } from './rules/missing-env-file.js';
import { deadTemplate } from './rules/dead-template.js';
import { duplicateKey } from './rules/duplicate-key.js';
import { invalidTemplate } from './rules/invalid-template.js';
import { noTemplate } from './rules/no-template.js';
import { publicSecret } from './rules/public-secret.js';
import { undocumented } from './rules/undocumented.js';

export const auditor: Auditor<EnvFacts, EnvModel> = {
  rules: [
    undocumented,
    noTemplate,
    deadTemplate,
    duplicateKey,
    invalidTemplate,
    committedFile,
    publicSecret,
    invalidCompose,
    missingEnvFile,
  ],
  reads: 'project',
  wants: (path) => findReader(path) !== undefined || isCompose(path),
  read: (file) => findReader(file.path)?.(file),
  isPlainData: ({ kind }) => kind === 'source',
  model: buildModel,
};
