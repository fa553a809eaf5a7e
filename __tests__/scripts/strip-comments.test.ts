import { describe, expect, test } from '@jest/globals';
import { stripComments } from '../../scripts/strip-comments.js';

describe('stripping the bundle of comments', () => {
  test.each([
    ['a comment on lines of its own', 'a();\n  /**\n   * Why.\n   */\n  // More.\nb();\n', 'a();\nb();\n'],
    ['a mark before a statement', '/* harmony import */ var a = 1;\n', 'var a = 1;\n'],
    ['a mark in brackets', 'f(/* binding */ a, /* @__PURE__ */ g());\n', 'f(a, g());\n'],
  ])('removes %s', (_, code, expected) => {
    expect(stripComments(code)).toBe(expected);
  });

  test.each([
    ['a licence', '/*! Copyright the authors */\na();\n'],
    ['the name of a source file', '// CONCATENATED MODULE: ./a.js\na();\n'],
    ['the real name of an export', 'a.Io /* .distance */ (b);\n'],
    ['a mark that alone parts two words', 'typeof/* binding */ a;\n'],
    ['text that only looks like a comment', 'const a = `\n// kept\n/* binding */ `;\n'],
  ])('keeps %s', (_, code) => {
    expect(stripComments(code)).toBe(code);
  });
});
