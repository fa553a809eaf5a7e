import type { Auditor } from '../../core/auditor.js';
import { baseName } from '../../core/paths.js';
import { FORMATS } from './formats/index.js';
import { MANIFESTS, splitManifestPath } from './manifests/index.js';
import { buildModel, type Facts } from './model/build.js';
import { standingOf } from './model/places.js';
import type { Model } from './model/types.js';
import { RULES } from './rules/index.js';

const MANIFEST_NAMES = new Set([...MANIFESTS.keys()].map(baseName));

export const auditor: Auditor<Facts, Model> = {
  rules: RULES,
  reads: 'project',
  wants(path) {
    const name = baseName(path);
    if (MANIFEST_NAMES.has(name)) return MANIFESTS.has(splitManifestPath(path).fileName);
    return FORMATS.get(name)?.load !== undefined && standingOf(path) !== 'copied';
  },
  // Parsing waits for `model`, which can load just the readers that this repository needs.
  read: ({ path, bytes }) => ({
    mentionsPlainHttp: !FORMATS.has(baseName(path)) && (bytes.includes('http://') || bytes.includes('git://')),
  }),
  model: buildModel,
  limitHits: (model) => model.gaps,
};
