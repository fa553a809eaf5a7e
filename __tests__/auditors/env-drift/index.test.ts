import { auditor } from '../../../src/auditors/env-drift/index.js';
import { testExamples } from '../../support/rule-tester.js';

testExamples(auditor.rules);
