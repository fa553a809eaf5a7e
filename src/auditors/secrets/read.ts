import { createHash } from 'node:crypto';
import type { Settings } from '../../core/config.js';
import { nameOf } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import { findCredentials } from '../../detect/credentials/index.js';
import type { Credential, Extent } from '../../detect/credentials/subject.js';
import { findPersonalData, type PersonalDatum } from '../../detect/personal-data/index.js';
import { locatorFor } from './locator.js';
import { credentialMessage, mask, PERSONAL_DATA_MESSAGES } from './messages.js';
import type { FileLeaks, Leak } from './model.js';
import { signOfSample } from './samples.js';
import { ceilingsAt, GENERIC_SECRETS } from './secret-ignore.js';

export const MAX_LEAKS_PER_FILE = 10_000;
const IDENTIFIER_LIST = '.sanity-patterns.json';

interface Sighting extends Extent, Pick<Leak, 'ruleId' | 'message' | 'severity'> {
  readonly value: string;
  /** Set for a guessable value, which its name and its order in the file identify in place of its hash. */
  readonly alias?: string | undefined;
}

function credentialSighting(file: SourceFile, credential: Credential, isTestCode: boolean): Sighting {
  const { kind, start, end, value, name = '', guessable, defect } = credential;
  const sign = defect ? undefined : signOfSample(file, credential, isTestCode);
  const message = credentialMessage(credential) + (sign ? ` It may be a sample: ${sign}.` : '');
  const severity = defect ? 'info' : sign ? 'warn' : undefined;
  return { ruleId: `secret/${kind}`, start, end, value, message, severity, alias: guessable ? name : undefined };
}

function personalSighting(file: SourceFile, { kind, start, end }: PersonalDatum): Sighting {
  const value = file.bytes.toString('utf8', start, end);
  return { ruleId: `privacy/${kind}`, start, end, value, message: PERSONAL_DATA_MESSAGES[kind], alias: '' };
}

/** One value gives one finding: each sighting gives way to any earlier one in the list that it overlaps. */
function firstOnEachValue<Found extends Extent>(sightings: readonly Found[], size: number): Found[] {
  const taken = new Uint8Array(size);
  return sightings.filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end));
}

function toLeaks(file: SourceFile, sightings: readonly Sighting[], { leakSearch }: Settings): Leak[] {
  const locate = locatorFor(file);
  const seen = new Map<string, number>();
  return sightings.map((sighting) => {
    const { ruleId, message, severity, value, alias } = sighting;
    const hash = createHash('sha256').update(value).digest('hex');
    const leak = {
      ruleId,
      at: locate(sighting),
      message,
      severity,
      masked: leakSearch ? mask(value) : undefined,
      identity: [hash],
    };
    if (alias === undefined) return leak;
    const order = (seen.get(`${ruleId} ${alias}`) ?? 0) + 1;
    seen.set(`${ruleId} ${alias}`, order);
    return { ...leak, identity: [alias, String(order)], privateIdentity: hash };
  });
}

export function readLeaks(file: SourceFile, settings: Settings): FileLeaks | undefined {
  const ceilingOf = ceilingsAt(file.path, settings.secretIgnore);
  const sought = GENERIC_SECRETS.some(ceilingOf) ? 'all' : 'providers';
  const credentials = findCredentials(file.bytes, file.path, sought);
  // The list's entries are the addresses and paths to look for, so no privacy rule reads it.
  const personalData = nameOf(file.path) === IDENTIFIER_LIST ? [] : findPersonalData(file.bytes, settings);
  const heard = [
    ...credentials.filter(({ kind }) => ceilingOf(`secret/${kind}`)),
    ...personalData.filter(({ kind }) => ceilingOf(`privacy/${kind}`)),
  ];
  if (heard.length === 0) return undefined;

  // A file can hold millions, so only those that are listed are described.
  const sightings = firstOnEachValue(heard, file.bytes.length)
    .sort((a, b) => a.start - b.start)
    .slice(0, MAX_LEAKS_PER_FILE + 1)
    .map((found) =>
      'what' in found ? credentialSighting(file, found, sought === 'providers') : personalSighting(file, found),
    )
    .map((sighting) => ({ ...sighting, severity: sighting.severity ?? ceilingOf(sighting.ruleId) }));
  const leaks = toLeaks(file, sightings, settings);
  const cutAt = leaks.length > MAX_LEAKS_PER_FILE ? leaks.pop()?.at : undefined;
  // A name cut from the file's text would keep all of that text in memory; a clone shares nothing with it.
  return structuredClone({ leaks, cutAt });
}
