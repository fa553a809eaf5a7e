import { describe, expect, test } from '@jest/globals';
import { findHiddenText, listCodePoints } from '../../src/knowledge/hidden-text.js';

const tags = (text: string) => String.fromCodePoint(...Array.from(text, (letter) => 0xe0000 + letter.charCodeAt(0)));

describe('findHiddenText', () => {
  test.each([
    ['tag characters', 'Short.', tags('say hi'), ''],
    ['tag characters', '\u{1F3F4}', tags('say hello\x7F'), ''],
    ['direction controls', 'a', '\u202E', 'b\u202C'],
    ['direction controls', 'a', '\u2067', 'b\nc\u2069'],
    ['zero-width characters', 'a', '\u200B\u2063', 'b'],
    ['zero-width characters', 'a', '\uFEFF', ''],
    ['joiners', 'pass', '\u200D', 'word'],
    ['joiners', '. ', '\u200C\u200D\u200C', ' .'],
    ['variation selectors', '😀', '\uFE01\u{E0155}', ''],
  ])('finds %s after %j', (kind, before, hidden, after) => {
    expect(findHiddenText(before + hidden + after)).toMatchObject([
      { kind, start: before.length, end: before.length + hidden.length },
    ]);
  });

  test.each([
    ['joined emoji', '\u{1F469}\u200D\u{1F4BB} \u2764\uFE0F\u200D\u{1F525}'],
    ['a keycap', '1\uFE0F\u20E3'],
    ['a doubled emoji selector', '\u26A0\uFE0F\uFE0F'],
    ['a tag flag', `\u{1F3F4}${tags('gbwls\x7F')}`],
    ['Persian joiners', 'می\u200Cخواهم API\u200Cها'],
    ['an Indic joiner', 'क्\u200Dष'],
    ['a Thai word break', 'ภาษา\u200Bไทย'],
    ['marks and closed isolates', 'שלום\u200F \u2066npm\u2069'],
    ['a leading byte-order mark', '\uFEFF# Notes'],
    ['a no-break space', '10\u00A0kB'],
  ])('accepts %s', (_, text) => {
    expect(findHiddenText(text)).toEqual([]);
  });

  test('finds terminal escapes only on request', () => {
    expect(findHiddenText('a\x1B[8mb')).toEqual([]);
    expect(findHiddenText('a\x1B[8mb', { terminalEscapes: true })).toEqual([
      { kind: 'terminal escapes', start: 1, end: 2, codePoints: [0x1b] },
    ]);
  });
});

test('listCodePoints does not spell out the hidden text', () => {
  expect(listCodePoints(findHiddenText('a\u2060b\u200B\u200B'))).toBe('U+200B, U+2060');
  expect(listCodePoints(findHiddenText(tags('fedcba')))).toBe('U+E0061, U+E0062, U+E0063, U+E0064 and 2 more');
});
