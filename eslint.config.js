import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import local from './scripts/eslint-layers.js';

const ASCII_TEMPLATES = {
  selector: String.raw`TaggedTemplateExpression > TemplateLiteral > TemplateElement[value.raw=/[^\0-~]/]`,
  message: 'The build escapes this character, and a tag would see the escape. Write the escape yourself.',
};

export default defineConfig(
  { ignores: ['dist/', 'build/', 'coverage/', 'site/.vitepress/*/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['__tests__/**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { local, regexp },
    rules: {
      'local/layers': 'error',
      'no-restricted-syntax': ['error', ASCII_TEMPLATES],
      // Every pattern runs on text that an attacker may have written.
      'regexp/no-super-linear-backtracking': 'error',
      'regexp/no-super-linear-move': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src/auditors/**/*.ts'],
    // These two cut a name for a fingerprint, which is never shown.
    ignores: ['src/auditors/workflows/define-rule.ts', 'src/auditors/mcp-source/hits.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ASCII_TEMPLATES,
        {
          selector: 'ImportSpecifier[imported.name="truncate"]',
          message: 'Half a secret cannot be redacted. Use `quotable`, and leave cutting to the engine.',
        },
      ],
    },
  },
);
