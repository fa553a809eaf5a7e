import { ruleDefiner } from '../../../core/rule.js';
import type { Model } from '../model/types.js';

export const defineRule = ruleDefiner<Model>();
