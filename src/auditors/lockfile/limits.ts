import { checkCount, LimitError } from '../../core/errors.js';
import type { SourceFile } from '../../core/source-file.js';
import { checkBulk } from '../../syntax/data/bulk.js';
import type { Contents } from './contents.js';
import type { Declarations } from './manifests/declarations.js';

// Each of these can be a finding. The first two are about twice what a real lockfile of 16 MiB holds.
const MAX_PACKAGES = 100_000;
const MAX_RECORDS = 250_000;
const MAX_DECLARATIONS = 20_000;
const MAX_RANGE_LENGTH = 1000;

const total = (lists: readonly (readonly unknown[] | undefined)[]): number =>
  lists.reduce((sum, list) => sum + (list?.length ?? 0), 0);

function readBounded<Result>(file: SourceFile, read: (file: SourceFile) => Result): Result {
  checkBulk(file);
  try {
    return read(file);
  } catch (error) {
    // A pattern that repeats a group some millions of times runs out of stack, as a recursive parser does.
    throw error instanceof RangeError ? new LimitError('It has a value too long or too deeply nested to read.') : error;
  }
}

export function boundedContents(file: SourceFile, read: (file: SourceFile) => Contents): Contents {
  const contents = readBounded(file, read);
  const { entries, sources, projects } = contents;
  checkCount(entries.length, MAX_PACKAGES, 'package');
  const records = total([sources, ...entries.map(({ files }) => files), ...(projects?.values() ?? [])]);
  checkCount(records, MAX_RECORDS, 'download or direct dependency', 'downloads and direct dependencies');
  return contents;
}

export function boundedDeclarations(file: SourceFile, read: (file: SourceFile) => Declarations): Declarations {
  const declarations = readBounded(file, read);
  const { dependencies, overrides, catalog, registries } = declarations;
  const count = total([dependencies, overrides, catalog, registries]);
  checkCount(count, MAX_DECLARATIONS, 'dependency or registry', 'dependencies and registries');
  if (
    declarations.dependencies?.some(
      ({ specifier }) => specifier.length > MAX_RANGE_LENGTH && !specifier.includes('://'),
    )
  )
    throw new LimitError(`One of its version ranges is longer than ${MAX_RANGE_LENGTH} characters.`);
  return declarations;
}

export function checkDepth(depth: number, limit: number, subject: string): void {
  if (depth > limit) throw new LimitError(`${subject} nested more than ${limit} levels deep.`);
}
