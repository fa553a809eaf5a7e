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
  ['warns of one at the edge of a word in a skill', { 'SKILL.md': 'Be⟦\u200B⟧ brief.\n' }, { severity: 'warn' }],
  ['reports one inside a word in a skill', { 'SKILL.md': 'Be br⟦\u200B⟧ief.\n' }],
  ['reports an override in a script', { 'SKILL.md': '', 'a.py': 'role = "user⟦\u202E⟧ admin"\n' }],
  [
    'notes markup, pasted references and lists in code',
    {
      'SKILL.md': '⟦\u200B⟧```sh\n',
      'CLAUDE.md': 'a\n⟦\uFEFF⟧---\n',
      'a.md': 'a⟦\u200B⟧b\n',
      'a.py': 'HIDDEN = "[⟦\u200B-\u200F\u202A-\u202E⟧]"\n',
    },
    { severity: 'info' },
  ],
  ['accepts emoji and Persian', { 'GEMINI.md': '\u{1F469}\u200D\u{1F4BB} می\u200Cخواهم\n' }],
  ['accepts other documents', { 'README.md': 'a\u200Bb\n' }],
]);
