import { expect } from '@jest/globals';
import fc from 'fast-check';
import { SourceFile } from '../../src/core/source-file.js';

/** The seed is fixed. `FUZZ_SEED` chooses another, and `FUZZ_SCALE` multiplies the number of runs. */
export function holds(property, runs) {
  const { FUZZ_SEED = 1, FUZZ_SCALE = 1 } = process.env;
  return fc.assert(property, { seed: Number(FUZZ_SEED), numRuns: runs * Number(FUZZ_SCALE) });
}

const AWKWARD = ['\n', '\r', '\r\n', '\t', ' ', '\\', '\0', '\u2028', '\ufeff', 'é', '😀', '__proto__', 'constructor'];

/** Any index is as likely as any other, where fast-check's own numbers lean towards the small. */
const index = fc.noBias(fc.nat(9999));

function applyEdit(text, { kind, at, from, length, fragment }) {
  const pieces = text.match(kind.endsWith('line') ? /[^\n]*\n|[^\n]+/g : /\w+|[^]/gu) ?? [];
  const position = at % (pieces.length + 1);
  const copied = pieces.slice(from % pieces.length, (from % pieces.length) + length);
  if (kind === 'cut') pieces.length = position;
  else if (kind.startsWith('delete')) pieces.splice(position, length);
  else if (kind.startsWith('copy')) pieces.splice(position, 0, ...copied);
  else pieces.splice(position, kind === 'replace' ? 1 : 0, fragment);
  return pieces.join('');
}

/** A valid sample with a few tokens or lines deleted, copied or replaced by fragments of its grammar. */
export function mutateText(sample, fragments, maxEdits = 4) {
  const edit = fc.record({
    kind: fc.constantFrom('insert', 'replace', 'replace', 'delete', 'copy', 'delete line', 'copy line', 'cut'),
    at: index,
    from: index,
    length: fc.integer({ min: 1, max: 4 }),
    fragment: fc.constantFrom(...fragments, ...AWKWARD),
  });
  return fc.array(edit, { maxLength: maxEdits }).map((edits) => edits.reduce(applyEdit, sample));
}

/** Fragments of a grammar in any order. */
export function jumbleFragments(fragments) {
  return fc.string({ unit: fc.constantFrom(...fragments, ...AWKWARD), maxLength: 40, size: 'max' });
}

function listMembers(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...listMembers(value[key])]);
}

/** Data that still parses, with a few of its values replaced by those given, or by others of its own. */
export function mutateData(sample, values) {
  const replacement = fc.oneof(fc.constantFrom(...values, null, true, 0, '', [], {}, [null], [[]]), index.map(BigInt));
  return fc.array(fc.tuple(index, replacement), { maxLength: 4 }).map((changes) => {
    const copy = (value) => JSON.parse(JSON.stringify(value));
    const data = copy(sample);
    for (const [at, value] of changes) {
      const places = listMembers(data);
      const [parent, key] = places[at % places.length];
      const [otherParent, otherKey] = typeof value === 'bigint' ? places[Number(value) % places.length] : [[value], 0];
      parent[key] = copy(otherParent[otherKey]);
    }
    return data;
  });
}

/** For offsets, which the engine would otherwise clamp to the file. */
export function expectSpansInside(spans) {
  const isInside = ({ source, start, end }) => start >= 0 && start <= end && end <= source.text.length;
  expect(spans.filter((span) => !isInside(span)).map(({ start, end }) => [start, end])).toEqual([]);
}

export function expectLocationsInside(locations, files) {
  const isInside = ({ file, line, column = 1, endLine = line, endColumn = column }) => {
    const source = new SourceFile(file, files[file]);
    const exists = (row, at) => row >= 1 && row <= source.lineCount && at >= 1 && at <= source.line(row).length + 1;
    return (
      exists(line, column) &&
      exists(endLine, endColumn) &&
      (endLine > line || (endLine === line && endColumn >= column))
    );
  };
  expect(locations.filter((location) => !isInside(location))).toEqual([]);
}
