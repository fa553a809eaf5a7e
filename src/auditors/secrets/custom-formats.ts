// Turns the matches of a user's own pattern into credentials, so that they are judged as any other is.

import type { CustomFormat, PatternBudget } from '../../core/config.js';
import type { Location } from '../../core/location.js';
import { locate, type Range, SourceFile } from '../../core/source-file.js';
import type { Credential } from '../../knowledge/credentials/model.js';
import { isFiller, looksRandom, STRICTNESS } from '../../knowledge/credentials/randomness.js';

/** A shorter value could be guessed from its hash, and may fit a pattern by chance. */
const MIN_ISSUED = 16;

interface CustomCredentials {
  /** The file's `text` as bytes, which is what the credentials' offsets count. */
  readonly file: SourceFile;
  readonly credentials: readonly Credential[];
  readonly cutAt: Location | undefined;
  readonly outOfStepsAt: Location | undefined;
}

/** In the config or policy that defines a pattern, the definition is no leak. */
function dropDefinition(ranges: readonly Range[], text: string, { ownStrings }: CustomFormat): readonly Range[] {
  if (ranges.length === 0 || !text.includes('"secretPatterns"')) return ranges;
  const isOwn = new Uint8Array(text.length);
  for (const own of ownStrings) {
    for (let at = text.indexOf(own); at >= 0; at = text.indexOf(own, at + own.length))
      isOwn.fill(1, at, at + own.length);
  }
  return ranges.filter(({ start }) => !isOwn[start]);
}

export function findCustomCredentials(
  file: SourceFile,
  format: CustomFormat,
  budget: PatternBudget,
): CustomCredentials | undefined {
  const { text, path } = file;
  const { ranges: matches, cutAt, isOutOfSteps } = format.search(text, path, budget);
  const ranges = dropDefinition(matches, text, format);
  if (ranges.length === 0 && cutAt === undefined) return undefined;
  let [inText, inBytes] = [0, 0];
  const credentials = ranges.map((range): Credential => {
    const value = text.slice(range.start, range.end);
    const start = inBytes + Buffer.byteLength(text.slice(inText, range.start));
    [inText, inBytes] = [range.end, start + Buffer.byteLength(value)];
    return {
      kind: `custom-${format.id}`,
      what: format.description?.replace(/^an? |\.$/gi, '') ?? `secret in the format ${format.id}`,
      value,
      start,
      end: inBytes,
      isCustom: true,
      hasProviderFormat: true,
      isGuessable: value.length < MIN_ISSUED || !looksRandom(value, STRICTNESS.medium),
      defect: value.length >= MIN_ISSUED && isFiller(value) ? 'its body is filler' : undefined,
    };
  });
  const end = cutAt === undefined ? undefined : locate(file.span(cutAt));
  return {
    file: new SourceFile(path, text),
    credentials,
    cutAt: isOutOfSteps ? undefined : end,
    outOfStepsAt: isOutOfSteps ? end : undefined,
  };
}
