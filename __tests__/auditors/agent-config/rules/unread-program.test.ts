import { unreadProgram } from '../../../../src/auditors/agent-config/rules/unread-program.js';
import { testRule } from '../../../support/rule-tester.js';
import { hook, skill } from '../files.js';

testRule(unreadProgram, [
  ['warns of a compiled file that a hook runs', { ...hook('java -jar a.jar'), 'a.jar': '⟦⟧one' }],
  ['notes a script in another language', skill({ run: '⟦⟧#!/usr/bin/env ruby\n' }), { severity: 'info' }],
  ['counts a changed file as new', skill({ 'a.wasm': '⟦⟧two' }), { base: skill({ 'a.wasm': 'one' }) }],
  ['accepts other files of a skill', skill({ 'a.png': 'image', LICENSE: 'Text.' })],
]);
