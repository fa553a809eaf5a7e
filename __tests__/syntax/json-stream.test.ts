import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseJsonStream } from '../../src/syntax/json-stream.js';
import { holds } from '../support/mutations.js';

const text = fc.string({ unit: fc.constantFrom(...'"\\[]{}:, a', '\ufeff', '\ud800', '"items":') });
const object = fc.dictionary(text, fc.oneof(text, fc.array(fc.dictionary(fc.constant('items'), fc.array(text)))));

test('gives what JSON.parse gives, wherever the chunks end', () =>
  holds(
    fc.property(fc.array(object), object, fc.integer({ min: 1, max: 40 }), fc.nat(2), (items, rest, size, indent) => {
      const json = JSON.stringify({ before: [rest], items, ...rest }, undefined, indent);
      const chunks = Array.from({ length: Math.ceil(json.length / size) }, (_, at) => json.substr(at * size, size));
      const visited = [];
      const outline = parseJsonStream(chunks, 'items', (item) => visited.push(item));
      expect(outline.items).toEqual(items.map(() => null));
      expect({ ...outline, items: visited }).toEqual(JSON.parse(json));
    }),
    30,
  ));

test.each([
  ['{ "items": [{}, {', /JSON/],
  ['{ "items": [{} {}] }', /JSON/],
  ['{ "items": [{]] }', /JSON/],
  ['['.repeat(65), /nested past the limit of 64/],
])('refuses %s', (json, cause) => {
  expect(() => parseJsonStream([json], 'items', () => undefined)).toThrow(cause);
});
