// Reads one file: finds its credentials and personal data, and gathers the evidence that the file alone can give.

import { createHash } from 'node:crypto';
import { getOrCreate, memoize } from '../../core/collections.js';
import { type CustomFormat, DEFAULT_CONFIG, type PatternBudget, type Settings } from '../../core/config.js';
import { type Location, startOfFile } from '../../core/location.js';
import { baseName } from '../../core/paths.js';
import type { Hit } from '../../core/rule.js';
import { locate, SourceFile } from '../../core/source-file.js';
import { type Classification, classifyCredential, MADE_FOR_CLIENTS } from '../../knowledge/credentials/classify.js';
import { findCredentials } from '../../knowledge/credentials/find.js';
import { readKeyFile } from '../../knowledge/credentials/key-files.js';
import { type ByteRange, type Credential, MAX_WORK, WORK } from '../../knowledge/credentials/model.js';
import { isClientCode, isLive, type PlaceKind, placeRole } from '../../knowledge/path-roles.js';
import { findPersonalData, type PersonalDataMatch } from '../../knowledge/personal-data.js';
import { createRoleFinder, type RegionRole } from '../../knowledge/region-roles.js';
import { pathMatcher } from '../../syntax/gitignore.js';
import { findStoreCaveat } from './cross-file.js';
import { findCustomCredentials } from './custom-formats.js';
import {
  decidePersonalDataSeverity,
  dependsOnUse,
  describeCredential,
  type LeakEvidence,
  mask,
  PERSONAL_DATA_MESSAGES,
  withArticle,
} from './severity.js';
import {
  type CredentialUse,
  findDirectUse,
  findHolder,
  findHolderUse,
  findOwner,
  isServiceKeyName,
  type UseQuery,
} from './use.js';

/** One value that should not be in the repository. */
export interface Leak extends Hit {
  readonly ruleId: string;
  readonly at: Location;
}

/** A credential with no severity yet, since other files may add evidence. So far its message says only what it is. */
export interface CredentialLeak extends Leak {
  readonly evidence: LeakEvidence;
  readonly query: UseQuery;
  /** Its file holds nothing else, so code refers to it by the file's name. */
  readonly isKeyFile: boolean;
}

export interface FileLeaks {
  readonly leaks: readonly (Leak | CredentialLeak)[];
  /** Where the list stops, in a file with more leaks than are kept. */
  readonly cutAt?: Location | undefined;
  /** The start of a file whose search reached the limit of work. */
  readonly stoppedAt?: Location | undefined;
  /** Where `secretPatterns` reached their limit of steps, and the id of the one that was running. */
  readonly outOfSteps?: { readonly at: Location; readonly id: string } | undefined;
}

export const MAX_LEAKS_PER_FILE = 10_000;
const IDENTIFIER_LIST = '.sanity-patterns.json';
/** Each variable costs a look at its mentions. Those past this limit are left to the search across files. */
const MAX_HOLDERS = 100;
const KEY_FILE = /\.(?:key|pem|p8|json)$|(?:^|\/)[^./]{1,255}$/;

/** Turns byte offsets into locations in one pass over the file, so they must be asked for in order. */
function createLocator(file: SourceFile): (range: ByteRange) => Location {
  let inBytes = 0;
  let inText = 0;

  function advanceTo(target: number): number {
    inText += file.bytes.toString('utf8', inBytes, target).replaceAll('\r\n', '\n').length;
    inBytes = target;
    return inText;
  }

  return ({ start, end }) => locate(file.span(advanceTo(start), advanceTo(end)));
}

/** A custom `secretIgnore` says which of these places do not matter, so the rest of them no longer lower a severity. */
const COVERED_BY_OWN_LIST: ReadonlySet<PlaceKind> = new Set([
  'copied',
  'fixture',
  'test',
  'test-support',
  'env-template',
]);

const compileIgnoreList = memoize(pathMatcher);

const hasOwnList = memoize(({ secretIgnore }: Settings): boolean => {
  const defaults = DEFAULT_CONFIG.secretIgnore;
  return secretIgnore.length !== defaults.length || secretIgnore.some((pattern, index) => pattern !== defaults[index]);
});

export const isSilenced = (path: string, settings: Settings): boolean =>
  hasOwnList(settings) && compileIgnoreList(settings.secretIgnore)(path);

/** One value gives one finding, so a match is dropped if it overlaps an earlier one in the list. */
function dropOverlapping<Found extends ByteRange>(matches: readonly Found[], size: number): Found[] {
  const taken = new Uint8Array(size);
  return matches.filter(({ start, end }) => !taken.subarray(start, end).includes(1) && taken.fill(1, start, end));
}

const REPORTS_USAGE = /(?:^|\/)(?:analytics|telemetry)[^/]{0,40}$|(?:^|\/)telemetry\//i;

/** Why a value may be harmless in this place, though it would not be in another. */
function findPlaceCaveat(
  value: Classification,
  { role, kind, isSideStack }: RegionRole,
  path: string,
): string | undefined {
  if (value.mayBePublic && (role === 'client' || isClientCode(path))) return MADE_FOR_CLIENTS;
  if (value.class === 'ambiguous' && role !== 'deployment' && REPORTS_USAGE.test(path))
    return 'a key that reports usage is in every copy of a program';
  if (isSideStack && value.isSelfMade) return 'nothing shows that these containers are deployed';
  // A recording holds what a real service was sent.
  return kind === 'test' || kind === 'documentation' ? value.specimenCaveat : undefined;
}

/** The evidence from a value's class and place, before any search for its use. */
function createEvidence(
  { kind, hasProviderFormat, grade }: Credential,
  value: Classification,
  region: RegionRole,
  path: string,
): LeakEvidence {
  const isThrowaway = region.isDevelopmentStage && value.isSelfMade && isLive(region);
  return {
    value: { ...value, caveat: value.caveat ?? findPlaceCaveat(value, region, path) },
    hasProviderFormat: hasProviderFormat === true || grade !== undefined,
    isPrivateKey: kind === 'private-key',
    place: isThrowaway ? placeRole('development') : region,
  };
}

const chooseAlias = ({ isGuessable, series, name = '' }: Omit<Credential, keyof ByteRange>): string | undefined =>
  isGuessable ? (series ?? name) : undefined;

const hashValue = (value: string): string => createHash('sha256').update(value).digest('hex');

/** Turns what the detectors found in one file into leaks. They must come in order. */
class LeakReader {
  readonly #file: SourceFile;
  readonly #settings: Settings;
  readonly #locate: (range: ByteRange) => Location;
  readonly #roleAt: (at: number) => RegionRole;
  readonly #counts = new Map<string, number>();
  readonly #formerHits = new Map<object, Hit['formerly']>();
  readonly #uses = new Map<string, CredentialUse | undefined>();

  constructor(file: SourceFile, settings: Settings) {
    this.#file = file;
    this.#settings = settings;
    this.#locate = createLocator(file);
    this.#roleAt = createRoleFinder(file, hasOwnList(settings) ? COVERED_BY_OWN_LIST : undefined);
  }

  readPersonalData(match: PersonalDataMatch): Leak {
    const { kind, start, end } = match;
    const value = this.#file.bytes.toString('utf8', start, end);
    const severity = kind === 'owner-identifier' ? 'error' : decidePersonalDataSeverity(this.#roleAt(start));
    return {
      ...this.#createLeak(`privacy/${kind}`, match, value, ''),
      message: PERSONAL_DATA_MESSAGES[kind],
      severity,
    };
  }

  readCredential(credential: Credential, classification: Classification): CredentialLeak {
    const { kind, start, value, name = '', grade, formerly } = credential;
    const { bytes, path } = this.#file;
    const leak = this.#createLeak(`secret/${kind}`, credential, value, chooseAlias(credential));
    const before = bytes.toString('latin1', Math.max(0, start - 200), start);
    const evidence = createEvidence(credential, classification, this.#roleAt(start), path);
    const holder = findHolder(before.replace(/https?:\/\/$/, ''));
    const query = {
      holder,
      countsLibraryUse: evidence.place.role !== 'client' && (kind !== 'high-entropy' || isServiceKeyName(name)),
    };
    // A webhook's address is all that a request needs.
    const use = grade === 'webhook' ? { how: 'itself the address of a request', at: leak.at } : undefined;
    return {
      ...leak,
      message: describeCredential(credential),
      secret: value,
      formerly: formerly && this.#identifyFormer(formerly),
      evidence: dependsOnUse(evidence) ? { ...evidence, use: use ?? this.#findUse(leak.at, query, before) } : evidence,
      query,
      isKeyFile: evidence.isPrivateKey && classification.class === 'secret' && KEY_FILE.test(path),
    };
  }

  /** The use of the value where it stands, or else of the constant or the object that holds it. */
  #findUse(at: Location, query: UseQuery, before: string): CredentialUse | undefined {
    const findCachedUse = (holder: string | undefined) => {
      const key = JSON.stringify([holder, query.countsLibraryUse]);
      const isSought = this.#uses.size < MAX_HOLDERS || this.#uses.has(key);
      return isSought ? getOrCreate(this.#uses, key, () => findHolderUse(this.#file, { ...query, holder })) : undefined;
    };
    return findDirectUse(this.#file, at, query) ?? findCachedUse(query.holder) ?? findCachedUse(findOwner(before));
  }

  /** Two tokens may stand where one value was found, which then counts once in the order of its file. */
  #identifyFormer(former: NonNullable<Credential['formerly']>): Hit['formerly'] {
    const { kind, value } = former;
    const ruleId = `secret/${kind}`;
    return getOrCreate(this.#formerHits, former, () => ({
      ruleId,
      secret: value,
      ...this.#identify(ruleId, hashValue(value), chooseAlias(former)),
    }));
  }

  #createLeak(ruleId: string, range: ByteRange, value: string, alias: string | undefined): Omit<Leak, 'message'> {
    const { leakSearch } = this.#settings;
    const hash = hashValue(value);
    const isGrouped = !leakSearch && ruleId.startsWith('secret/');
    return {
      ruleId,
      at: this.#locate(range),
      masked: leakSearch ? mask(value) : undefined,
      subject: isGrouped ? { key: `secret ${hash}`, label: 'the same value' } : undefined,
      ...this.#identify(ruleId, hash, alias),
    };
  }

  /** A guessable value has an `alias`: its fingerprint rests on that and its order in the file, not on its hash. */
  #identify(ruleId: string, hash: string, alias: string | undefined): Pick<Hit, 'identity' | 'privateIdentity'> {
    if (alias === undefined) return { identity: [hash] };
    const order = (this.#counts.get(`${ruleId} ${alias}`) ?? 0) + 1;
    this.#counts.set(`${ruleId} ${alias}`, order);
    return { identity: [alias, String(order)], privateIdentity: hash };
  }
}

function readBuiltInLeaks(file: SourceFile, settings: Settings): FileLeaks | undefined {
  const { path, bytes } = file;
  const { credentials, isCut } = findCredentials(bytes, path, settings.sharedBudget);
  // The list's entries are the addresses and paths to look for, so no privacy rule reads it.
  const personalData = baseName(path) === IDENTIFIER_LIST ? [] : findPersonalData(bytes, settings);
  if (credentials.length + personalData.length === 0 && !isCut) return undefined;

  const reader = new LeakReader(file, settings);
  let index = 0;
  // A file can hold millions, so only those that are listed are described.
  const leaks = dropOverlapping([...credentials, ...personalData], bytes.length)
    .sort((a, b) => a.start - b.start)
    .slice(0, MAX_LEAKS_PER_FILE + 1)
    .map((found) =>
      'what' in found
        ? reader.readCredential(found, classifyCredential(bytes, credentials, index++))
        : reader.readPersonalData(found),
    );
  const cutAt = leaks.length > MAX_LEAKS_PER_FILE ? leaks.pop()?.at : undefined;
  // A name cut from the file's text would keep all of that text in memory; a clone shares nothing with it.
  return structuredClone({ leaks, cutAt, stoppedAt: isCut ? startOfFile(path) : undefined });
}

/** Each pattern is read apart from the rest, so that it can hide no other rule's finding. The engine drops duplicates. */
function readCustomLeaks(
  original: SourceFile,
  settings: Settings,
  format: CustomFormat,
  budget: PatternBudget,
): FileLeaks | undefined {
  const found = findCustomCredentials(original, format, budget);
  if (!found) return undefined;
  const { file, credentials, cutAt, outOfStepsAt: at } = found;
  const reader = new LeakReader(file, settings);
  const leaks = credentials.map((one, index) =>
    reader.readCredential(one, classifyCredential(file.bytes, credentials, index)),
  );
  return structuredClone({ leaks, cutAt, outOfSteps: at && { at, id: format.id } });
}

const isPassedOver = (path: string, settings: Settings): boolean =>
  isSilenced(path, settings) || (settings.sharedBudget?.work ?? 0) > MAX_WORK;

export function readLeaks(file: SourceFile, settings: Settings): FileLeaks | undefined {
  const { sharedBudget: shared } = settings;
  if (isPassedOver(file.path, settings)) return undefined;
  const found = readAllLeaks(file, settings);
  if (found && shared) shared.work += found.outOfSteps ? Infinity : found.leaks.length * WORK.finding;
  return found;
}

function readAllLeaks(file: SourceFile, settings: Settings): FileLeaks | undefined {
  let all = readBuiltInLeaks(file, settings);
  const budget = settings.sharedBudget ?? { steps: 0 };
  for (const format of settings.customFormats) {
    const more = readCustomLeaks(file, settings, format, budget);
    if (more) all = { ...all, leaks: [...(all?.leaks ?? []), ...more.leaks], cutAt: all?.cutAt ?? more.cutAt };
    if (all && all.leaks.length > MAX_LEAKS_PER_FILE) return { ...all, cutAt: all.cutAt ?? all.leaks.at(-1)?.at };
    if (more?.outOfSteps) return { leaks: [], ...all, outOfSteps: more.outOfSteps };
  }
  return all;
}

/** A binary file that is itself the credential. It has no text, so its path alone gives its place. */
export function readKeyFileLeaks(path: string, bytes: Buffer, settings: Settings): FileLeaks | undefined {
  const found = isPassedOver(path, settings) ? undefined : readKeyFile(bytes);
  if (!found) return undefined;
  // Its whole content is the value, and the search for what loads it may add a finding.
  if (settings.sharedBudget) settings.sharedBudget.work += 2 * WORK.finding + bytes.length * WORK.character;
  const file = new SourceFile(path, '');
  const credential = { ...found.credential, start: 0, end: 0 };
  const classification = classifyCredential(file.bytes, [credential], 0);
  const caveat = findStoreCaveat(found);
  const leak = new LeakReader(file, settings).readCredential(credential, { ...classification, caveat });
  const evidence = { ...leak.evidence, isBinary: true };
  return { leaks: [{ ...leak, evidence, message: `This file is ${withArticle(credential.what)}`, isKeyFile: true }] };
}
