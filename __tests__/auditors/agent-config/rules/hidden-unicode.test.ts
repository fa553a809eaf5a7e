import { hiddenUnicode } from '../../../../src/auditors/agent-config/rules/hidden-unicode.js';
import { testRule } from '../../../support/rule-tester.js';

testRule(hiddenUnicode, [
  [
    'reports tag characters',
    { 'AGENTS.md': 'Be brief.⟦\u{E0068}\u{E0069}⟧\n' },
    { message: 'tag characters (U+E0068, U+E0069)' },
  ],
  ['reports a line once', { 'CLAUDE.md': 'a⟦\u200Bb\u202E⟧c\nd⟦\u2060⟧\n' }],
  ['reports text in a fence', { '.cursorrules': '```\nrm⟦\u200D⟧dir\n```\n' }],
  ['reports settings', { '.mcp.json': '{ "note": "a⟦\u200B⟧" }' }],
  ['reports settings that do not parse', { '.codex/config.toml': 'a = ⟦\u202E⟧' }],
  ['accepts emoji and Persian', { 'GEMINI.md': '\u{1F469}\u200D\u{1F4BB} می\u200Cخواهم\n' }],
  ['accepts other documents', { 'README.md': 'a\u200Bb\n' }],
]);
