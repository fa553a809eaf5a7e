import { expect, test } from '@jest/globals';
import { describeToken } from '../../../src/knowledge/credentials/detectors/tokens.js';
import { findCredentials } from '../../../src/knowledge/credentials/find.js';
import { PROVIDER_FORMATS } from '../../../src/knowledge/credentials/providers/index.js';
import { TOKEN_FORMATS } from '../../support/tokens.js';

const found = (text) => findCredentials(Buffer.from(text), 'notes.txt').credentials;
const summary = (text) => found(text).map(({ kind, value, defect }) => ({ kind, value, defect }));

test.each(TOKEN_FORMATS)('finds $label whole, under any name or none', ({ provider, make }) => {
  const places = [
    (text) => text,
    (text) => `It is ${text}.`,
    (text) => `connect('${text}')`,
    (text) => `"output": "done\\n${text}\\n"`,
    (text) => `API_TOKEN="${text}"`,
  ];
  for (let seed = 0; seed < 10; seed++) {
    const { context, token } = make(seed);
    const text = places[seed % places.length](context + token);
    expect(summary(text)).toEqual([{ kind: provider, value: token, defect: undefined }]);
  }
});

test('the generators cover every format and prefix', () => {
  const tokens = TOKEN_FORMATS.map(({ make }) => make()).map(({ context, token }) => context + token);
  const seen = new Set(tokens.flatMap(found).map(({ what }) => what));
  expect(
    PROVIDER_FORMATS.map(({ provider, format }) => describeToken(provider, format).what).filter(
      (what) => !seen.has(what),
    ),
  ).toEqual([]);
  const prefixes = PROVIDER_FORMATS.flatMap(({ format }) => format.prefixes ?? []);
  expect(prefixes.filter((prefix) => !tokens.some((token) => token.includes(prefix)))).toEqual([]);
});

test('no format is reported with filler for a body', () => {
  const blanked = TOKEN_FORMATS.map(({ make }) => {
    const [one, other] = [make(1), make(2)];
    const start = Array.from(one.token).findIndex((character, at) => character !== other.token[at]);
    const body = one.token.slice(start).replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').replace(/\d/g, '0');
    return one.context + one.token.slice(0, start) + body.replace(/[a-z\d]{8,}/gi, (run) => 'a'.repeat(run.length));
  });
  expect(blanked.filter((text) => found(text).length > 0)).toEqual([]);
});
