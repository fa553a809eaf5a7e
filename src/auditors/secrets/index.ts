import type { Auditor } from '../../core/auditor.js';
import { plural } from '../../core/wording.js';
import { MAX_SEARCHED_VALUES } from './cross-file.js';
import { buildSecretsModel, type SecretsModel } from './model.js';
import { type FileLeaks, isSilenced, MAX_LEAKS_PER_FILE, readKeyFileLeaks, readLeaks } from './read.js';
import { defineCustomRules } from './rules/custom.js';
import { GENERIC_RULES } from './rules/generic.js';
import { PRIVACY_RULES } from './rules/privacy.js';
import { PROVIDER_RULES } from './rules/providers.js';

/** A package manager's copies of published packages. They are most of such a repository, and every update changes them. */
const PACKAGE_CACHE =
  /(?:^|\/)(?:\.yarn\/(?:cache\/|install-state\.gz$)|vendor\/cache\/|[\w.-]{0,40}offline-(?:cache|mirror)\/)/;

export const auditor: Auditor<FileLeaks, SecretsModel> = {
  rules: [...PROVIDER_RULES, ...GENERIC_RULES, ...PRIVACY_RULES],
  customRules: defineCustomRules,
  reads: 'committed',
  wants: () => true,
  read: readLeaks,
  isPlainData: () => true,
  readKeyFile: readKeyFileLeaks,
  wantsArchive: (path, settings) => !PACKAGE_CACHE.test(path) && !isSilenced(path, settings),
  model: buildSecretsModel,
  limitHits: ({ cuts, stops, patternStops, unsearched }) =>
    [
      ...stops.map((at) => ({
        at,
        message:
          'So much of this file looks like a credential that the search for secrets stopped at its limit of work.',
      })),
      ...patternStops.map(({ at, id }) => ({
        at,
        message: `The search for secretPatterns reached its limit of steps in "${id}", so that pattern and later ones may have missed a secret. A pathPattern, keywords or a literal part make one cheaper.`,
      })),
      ...cuts.map((at) => ({
        at,
        message: `The file has more than ${plural(MAX_LEAKS_PER_FILE, 'secret or privacy finding')}; those from here on are not listed.`,
      })),
      ...unsearched.map((at) => ({
        at,
        message: `Uses are sought for at most ${plural(MAX_SEARCHED_VALUES, 'value')}, so a warning from here on may be an error.`,
      })),
    ].map((hit) => ({ ...hit, quotesNothing: true })),
};
