import type { SourceFile } from '../core/source-file.js';
import { findCredentials } from './credentials/index.js';
import type { Extent } from './credentials/subject.js';
import { findPersonalData, type Privacy } from './personal-data/index.js';

/** Each costs a pass over the file. */
const MAX_ECHOED_VALUES = 100;
/** A shorter value may well be a word that the file uses for something else. */
const MIN_ECHOED_LENGTH = 8;

function blank(text: string): string {
  return text.replace(/[^\n]+/g, (line) => '*'.repeat(line.length));
}

function blankExtents(bytes: Buffer, extents: Extent[]): string {
  let text = '';
  let done = 0;
  for (const { start, end } of extents.sort((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    text += bytes.toString('utf8', done, from) + blank(bytes.toString('utf8', from, end));
    done = end;
  }
  return text + bytes.toString('utf8', done);
}

function hide(text: string, path: string, privacy: Privacy): string {
  const bytes = Buffer.from(text);
  const credentials = findCredentials(bytes, path);
  const extents = [...credentials, ...findPersonalData(bytes, privacy)];
  if (extents.length === 0) return text;
  // A value that is known by its name in one place is the same secret where it stands alone.
  const values = new Set(credentials.map(({ value }) => value).filter(({ length }) => length >= MIN_ECHOED_LENGTH));
  return [...values]
    .slice(0, MAX_ECHOED_VALUES)
    .reduce((rest, value) => rest.replaceAll(value, blank), blankExtents(bytes, extents));
}

/** `text` with every secret hidden, and personal data too when those rules are on. */
export function redact(text: string, privacy: Privacy): string {
  return hide(text, '', privacy);
}

/** A file's `text` with the same values turned into asterisks, keeping every line and column in place. */
export function blankSecrets(file: SourceFile, privacy: Privacy): string {
  return hide(file.text, file.path, privacy);
}
