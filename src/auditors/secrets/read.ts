import { createHash } from 'node:crypto';
import { getOrCreate } from '../../core/collections.js';
import { DEFAULT_CONFIG, type Settings } from '../../core/config.js';
import type { Location } from '../../core/location.js';
import { baseName } from '../../core/paths.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { type Classification, classify, MADE_FOR_CLIENTS } from '../../knowledge/credentials/classify.js';
import { findCredentials } from '../../knowledge/credentials/find.js';
import type { Credential, Extent } from '../../knowledge/credentials/model.js';
import { isClientCode, isLive, type PlaceKind, placeRole } from '../../knowledge/path-roles.js';
import { findPersonalData, type PersonalDatum } from '../../knowledge/personal-data.js';
import { type RegionRole, rolesIn } from '../../knowledge/region-roles.js';
import { pathMatcher, type PathMatcher } from '../../syntax/gitignore.js';
import type { CredentialLeak, FileLeaks, Leak } from './model.js';
import {
  awaitsUse,
  describeCredential,
  type Evidence,
  mask,
  PERSONAL_DATA_MESSAGES,
  severityOfPersonalData,
} from './severity.js';
import { holderIn, opensService, ownerIn, type Usable, type Use, useInPlace, useOfHolder } from './use.js';

/** Turns byte offsets into locations in one pass over the file, so they must be asked for in order. */
export function locatorFor(file: SourceFile): (extent: Extent) => Location {
  let inBytes = 0;
  let inText = 0;

  function advanceTo(target: number): number {
    inText += file.bytes.toString('utf8', inBytes, target).replaceAll('\r\n', '\n').length;
    inBytes = target;
    return inText;
  }

  return ({ start, end }) => locate(file.span(advanceTo(start), advanceTo(end)));
}

/** The places that a list of one's own speaks for. Whoever writes one has said which of them do not matter. */
const LISTABLE: ReadonlySet<PlaceKind> = new Set(['copied', 'fixture', 'test', 'test-support', 'env-template']);

const matchers = new WeakMap<readonly string[], PathMatcher>();

function hasOwnList({ secretIgnore }: Settings): boolean {
  const defaults = DEFAULT_CONFIG.secretIgnore;
  return secretIgnore.length !== defaults.length || secretIgnore.some((pattern, index) => pattern !== defaults[index]);
}

export function isSilenced(path: string, settings: Settings): boolean {
  const { secretIgnore } = settings;
  return hasOwnList(settings) && getOrCreate(matchers, secretIgnore, () => pathMatcher(secretIgnore))(path);
}

/** The kinds of place that lower no finding under these settings. */
export function kindsNotLowered(settings: Settings): ReadonlySet<PlaceKind> | undefined {
  return hasOwnList(settings) ? LISTABLE : undefined;
}

export const MAX_LEAKS_PER_FILE = 10_000;
const IDENTIFIER_LIST = '.sanity-patterns.json';
/** Each costs a search of the file. The rest are left to the search of the whole repository. */
const MAX_HOLDERS = 100;
const KEY_FILE = /\.(?:key|pem|p8|json)$|(?:^|\/)[^./]{1,255}$/;

/** One value gives one finding: each sighting gives way to any earlier one in the list that it overlaps. */
function firstOnEachValue<Found extends Extent>(sightings: readonly Found[], size: number): Found[] {
  const taken = new Uint8Array(size);
  return sightings.filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end));
}

/** What a value's class and its place say together, before any use of it is sought. */
function evidenceAt(
  { kind, marked, grade }: Credential,
  value: Classification,
  region: RegionRole,
  path: string,
): Evidence {
  const isThrowaway = region.isDevelopmentStage && value.isSelfMade && isLive(region);
  const isShipped = value.mayBePublic && (region.role === 'client' || isClientCode(path));
  return {
    value: isShipped ? { ...value, doubt: value.doubt ?? MADE_FOR_CLIENTS } : value,
    isMarked: marked === true || grade !== undefined,
    isPrivateKey: kind === 'private-key',
    place: isThrowaway ? placeRole('development') : region,
  };
}

/** Turns what the detectors found in one file into leaks. They must come in order. */
class LeakReader {
  readonly #file: SourceFile;
  readonly #settings: Settings;
  readonly #locate: (extent: Extent) => Location;
  readonly #roleAt: (at: number) => RegionRole;
  readonly #counts = new Map<string, number>();
  readonly #uses = new Map<string, Use | undefined>();

  constructor(file: SourceFile, settings: Settings) {
    this.#file = file;
    this.#settings = settings;
    this.#locate = locatorFor(file);
    this.#roleAt = rolesIn(file, kindsNotLowered(settings));
  }

  personal(datum: PersonalDatum): Leak {
    const { kind, start, end } = datum;
    const value = this.#file.bytes.toString('utf8', start, end);
    const severity = kind === 'owner-identifier' ? 'error' : severityOfPersonalData(this.#roleAt(start));
    return { ...this.#leak(`privacy/${kind}`, datum, value, ''), message: PERSONAL_DATA_MESSAGES[kind], severity };
  }

  credential(credential: Credential, classification: Classification): CredentialLeak {
    const { kind, start, value, name = '', guessable, grade } = credential;
    const { bytes, path } = this.#file;
    const leak = this.#leak(`secret/${kind}`, credential, value, guessable ? name : undefined);
    const before = bytes.toString('latin1', Math.max(0, start - 200), start);
    const evidence = evidenceAt(credential, classification, this.#roleAt(start), path);
    const holder = holderIn(before.replace(/https?:\/\/$/, ''));
    const usable = {
      holder,
      countsHandover: evidence.place.role !== 'client' && (kind !== 'high-entropy' || opensService(name)),
    };
    // A webhook's address is all that a request needs.
    const use = grade === 'webhook' ? { how: 'itself the address of a request', at: leak.at } : undefined;
    return {
      ...leak,
      message: describeCredential(credential),
      secret: value,
      evidence: awaitsUse(evidence) ? { ...evidence, use: use ?? this.#useOf(leak.at, usable, before) } : evidence,
      usable,
      isKeyFile: evidence.isPrivateKey && classification.class === 'secret' && KEY_FILE.test(path),
    };
  }

  /** The use of the value where it stands, or else of the constant or the object that holds it. */
  #useOf(at: Location, usable: Usable, before: string): Use | undefined {
    const ofHolder = (holder: string | undefined) => {
      const key = JSON.stringify([holder, usable.countsHandover]);
      const isSought = this.#uses.size < MAX_HOLDERS || this.#uses.has(key);
      return isSought ? getOrCreate(this.#uses, key, () => useOfHolder(this.#file, { ...usable, holder })) : undefined;
    };
    return useInPlace(this.#file, at, usable) ?? ofHolder(usable.holder) ?? ofHolder(ownerIn(before));
  }

  /** `alias` is set for a guessable value, which its name and its order in the file identify in place of its hash. */
  #leak(ruleId: string, extent: Extent, value: string, alias: string | undefined): Omit<Leak, 'message'> {
    const { leakSearch } = this.#settings;
    const hash = createHash('sha256').update(value).digest('hex');
    const isGrouped = !leakSearch && ruleId.startsWith('secret/');
    const leak = {
      ruleId,
      at: this.#locate(extent),
      masked: leakSearch ? mask(value) : undefined,
      subject: isGrouped ? { key: `secret ${hash}`, label: 'the same value' } : undefined,
    };
    if (alias === undefined) return { ...leak, identity: [hash] };
    const order = (this.#counts.get(`${ruleId} ${alias}`) ?? 0) + 1;
    this.#counts.set(`${ruleId} ${alias}`, order);
    return { ...leak, identity: [alias, String(order)], privateIdentity: hash };
  }
}

export function readLeaks(file: SourceFile, settings: Settings): FileLeaks | undefined {
  const { path, bytes } = file;
  if (isSilenced(path, settings)) return undefined;
  const credentials = findCredentials(bytes, path);
  // The list's entries are the addresses and paths to look for, so no privacy rule reads it.
  const personalData = baseName(path) === IDENTIFIER_LIST ? [] : findPersonalData(bytes, settings);
  if (credentials.length + personalData.length === 0) return undefined;

  const reader = new LeakReader(file, settings);
  let index = 0;
  // A file can hold millions, so only those that are listed are described.
  const leaks = firstOnEachValue([...credentials, ...personalData], bytes.length)
    .sort((a, b) => a.start - b.start)
    .slice(0, MAX_LEAKS_PER_FILE + 1)
    .map((found) =>
      'what' in found ? reader.credential(found, classify(bytes, credentials, index++)) : reader.personal(found),
    );
  const cutAt = leaks.length > MAX_LEAKS_PER_FILE ? leaks.pop()?.at : undefined;
  // A name cut from the file's text would keep all of that text in memory; a clone shares nothing with it.
  return structuredClone({ leaks, cutAt });
}
