/**
 * Reads a folder or zip of OSV records (https://ossf.github.io/osv-schema/). npm's export has over 200,000, so they are
 * streamed once to note which package each is about, and read again only when that package is asked for.
 */
import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';
import * as z from 'zod';
import {
  type Advisory,
  type AdvisorySource,
  type AffectedRange,
  packageKey,
  parseBounds,
  type Registry,
  type Release,
  type VersionBound,
} from '../core/advisories.js';
import { getOrCreate, groupBy } from '../core/collections.js';
import { toUtf8 } from '../core/encoding.js';
import { describeError, UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';
import { joinWords, mebibytes, plural } from '../core/wording.js';
import { type CompareVersions, loadVersionOrder } from '../knowledge/versions.js';
import { longList } from '../syntax/long-list.js';

const MAX_RECORD_BYTES = 32 * 1024 * 1024;
/** Of packages in the registries that are checked. Each is parsed, sorted and compared with every locked version. */
const MAX_RECORD_VERSIONS = 50_000;
const MAX_NAMED_RECORDS = 3;
const ZIP_STORED = 0;

/** By OSV's name for the ecosystem, up to any dot: Rust's is named for its site. */
const REGISTRIES = new Map<string, Registry>([
  ['npm', 'npm'],
  ['PyPI', 'pip'],
  ['RubyGems', 'rubygems'],
  ['Packagist', 'composer'],
  ['Go', 'go'],
  ['crates', 'rust'],
  ['Maven', 'maven'],
  ['NuGet', 'nuget'],
]);

/** GitHub's records carry these labels. Other databases give only a CVSS vector, or nothing. */
const SEVERITIES = new Map<unknown, Advisory['severity']>([
  ['LOW', 'low'],
  ['MODERATE', 'medium'],
  ['MEDIUM', 'medium'],
  ['HIGH', 'high'],
  ['CRITICAL', 'critical'],
]);

const EVENT = z
  .object({ introduced: z.string(), fixed: z.string(), last_affected: z.string(), limit: z.string() })
  .partial();

const AFFECTED = z.object({
  package: z.object({ ecosystem: z.string(), name: z.string() }).nullish(),
  ranges: longList(z.object({ type: z.string(), events: longList(EVENT) })).nullish(),
  versions: longList(z.string()).nullish(),
  database_specific: z.object({ last_known_affected_version_range: z.unknown().optional() }).nullish(),
});

const RECORD = z.object({
  id: z.string(),
  aliases: longList(z.string()).nullish(),
  summary: z.string().nullish(),
  withdrawn: z.string().nullish(),
  affected: longList(AFFECTED).nullish(),
  database_specific: z.object({ severity: z.unknown().optional() }).nullish(),
});

type OsvRecord = z.infer<typeof RECORD>;
type OsvEvent = z.infer<typeof EVENT>;

interface RecordFile {
  readonly name: string;
  readonly size: number;
  read(): Buffer;
}

const isRecordFile = (name: string): boolean => /(?:^|\/)[^./][^/]*\.json$/i.test(name);

function readRange(path: string, position: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  const descriptor = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
  } finally {
    closeSync(descriptor);
  }
}

/** The library's own reader sends each of its small reads through the thread pool, which takes several times as long. */
class SynchronousReader extends yauzl.RandomAccessReader {
  readonly #descriptor: number;

  constructor(descriptor: number) {
    super();
    this.#descriptor = descriptor;
  }

  override read(
    target: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, count?: number) => void,
  ) {
    try {
      process.nextTick(done, null, readSync(this.#descriptor, target, offset, length, position));
    } catch (error) {
      process.nextTick(done, error);
    }
  }
}

function zippedFile(zipPath: string, name: string, start: number, entry: yauzl.Entry): RecordFile {
  const { compressedSize, uncompressedSize, compressionMethod } = entry;
  function read(): Buffer {
    const stored = readRange(zipPath, start, compressedSize);
    return compressionMethod === ZIP_STORED ? stored : inflateRawSync(stored, { maxOutputLength: MAX_RECORD_BYTES });
  }
  return { name, size: Math.max(compressedSize, uncompressedSize), read };
}

async function* listZip(path: string, prefix: string): AsyncGenerator<RecordFile> {
  const descriptor = openSync(path, 'r');
  try {
    const zip = await yauzl.fromRandomAccessReaderPromise(new SynchronousReader(descriptor), statSync(path).size);
    for await (const entry of zip.eachEntry()) {
      if (!isRecordFile(entry.fileName)) continue;
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      yield zippedFile(path, prefix + entry.fileName, fileDataStart, entry);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A folder may hold zips too, since OSV publishes one for each ecosystem. */
async function* listFolder(folder: string, prefix: string): AsyncGenerator<RecordFile> {
  for (const child of readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name))) {
    const [path, name] = [join(folder, child.name), prefix + child.name];
    if (child.name.startsWith('.')) continue;
    if (child.isDirectory()) yield* listFolder(path, `${name}/`);
    else if (/\.zip$/i.test(name)) yield* listZip(path, `${name}/`);
    else if (isRecordFile(name)) yield { name, size: statSync(path).size, read: () => readFileSync(path) };
  }
}

const listRecordFiles = (path: string) => (statSync(path).isDirectory() ? listFolder(path, '') : listZip(path, ''));

function countVersions(record: OsvRecord): number {
  const lists = listAffected(record).flatMap(({ versions, ranges }) => [
    versions,
    ...(ranges ?? []).map(({ events }) => events),
  ]);
  return lists.reduce((sum, list) => sum + (list?.length ?? 0), 0);
}

/** The record, or why it is not one. The reason quotes none of the file. */
function parseRecord(file: RecordFile): OsvRecord | string {
  if (file.size > MAX_RECORD_BYTES) return `it is over the limit of ${mebibytes(MAX_RECORD_BYTES)}`;
  try {
    const { data, error } = RECORD.safeParse(JSON.parse(toUtf8(file.read()).toString()));
    if (!data) return `its ${error.issues[0]?.path.join('.') || 'top level'} does not follow the OSV schema`;
    const isTooLong = countVersions(data) > MAX_RECORD_VERSIONS;
    return isTooLong ? `it names more than the limit of ${plural(MAX_RECORD_VERSIONS, 'version')}` : data;
  } catch (error) {
    return (error as Error).name === 'SyntaxError' ? 'it is not valid JSON' : describeError(error);
  }
}

/** Turns a timeline of events, which need not be sorted, into intervals. */
function toIntervals(events: readonly OsvEvent[], compare: CompareVersions): AffectedRange[] {
  const eventVersion = (event: OsvEvent) => event.introduced ?? event.fixed ?? event.last_affected ?? '';
  const timeline = events.filter(({ limit }) => limit === undefined);
  if (timeline.some((event) => compare(eventVersion(event), eventVersion(event)) === undefined))
    return [{ bounds: undefined }];
  // At one version, a fix ends the last interval before the next starts, and `last_affected` ends the one that starts.
  const rank = ({ fixed, introduced }: OsvEvent) => (fixed ? 0 : introduced ? 1 : 2);
  const isStart = ({ introduced }: OsvEvent) => Number(introduced === '0');
  timeline.sort((a, b) => isStart(b) - isStart(a) || compare(eventVersion(a), eventVersion(b)) || rank(a) - rank(b));

  const intervals: { bounds: VersionBound[]; fixed?: string | undefined }[] = [];
  let open: (typeof intervals)[number] | undefined;
  for (const event of timeline) {
    if (event.introduced === undefined) {
      open?.bounds.push({ operator: event.fixed ? '<' : '<=', version: eventVersion(event) });
      if (open) open.fixed = event.fixed;
      open = undefined;
    } else if (!open) intervals.push((open = { bounds: [{ operator: '>=', version: event.introduced }] }));
  }
  const limits = events.flatMap(({ limit }) => limit ?? []);
  if (limits.length === 0 || limits.some((limit) => limit.includes('*'))) return intervals;
  // A version is affected if it is below any limit.
  const version = limits.reduce((highest, limit) => ((compare(highest, limit) ?? 0) < 0 ? limit : highest));
  return intervals.map(({ bounds, fixed }) => ({ bounds: [...bounds, { operator: '<', version } as const], fixed }));
}

async function toRanges(affected: z.infer<typeof AFFECTED>, registry: Registry): Promise<AffectedRange[]> {
  const compare = await loadVersionOrder(registry);
  // GitHub's export puts here an upper bound that no release has fixed.
  const lastKnown = affected.database_specific?.last_known_affected_version_range;
  const ceiling = (typeof lastKnown === 'string' && parseBounds(lastKnown)) || [];
  const intervals = (affected.ranges ?? [])
    .filter(({ type }) => type !== 'GIT')
    .flatMap(({ events }) => toIntervals(events, compare))
    .map(({ bounds, fixed }) => ({ bounds: bounds && (fixed ? bounds : [...bounds, ...ceiling]), fixed }));
  const listed = (affected.versions ?? []).map((version) => ({ bounds: [{ operator: '=', version } as const] }));
  // A list of versions says all that an unreadable range would.
  if (listed.length > 0) return [...intervals.filter(({ bounds }) => bounds), ...listed];
  return intervals.length > 0 ? intervals : [{ bounds: undefined }];
}

/** The packages of a record that come from a registry which ci-guard knows. */
function listAffected({ withdrawn, affected }: OsvRecord) {
  return (withdrawn ? [] : (affected ?? [])).flatMap((one) => {
    const registry = REGISTRIES.get(one.package?.ecosystem.split('.')[0] ?? '');
    return registry && one.package ? { ...one, registry, name: one.package.name } : [];
  });
}

async function toAdvisories(record: OsvRecord, keys: ReadonlySet<string>): Promise<Advisory[]> {
  const { id } = record;
  const aliases = record.aliases ?? [];
  const common = {
    id,
    aliases,
    summary: record.summary ?? '',
    isMalware: [id, ...aliases].some((one) => one.startsWith('MAL-')),
    severity: SEVERITIES.get(record.database_specific?.severity),
  };
  const advisories: Advisory[] = [];
  for (const affected of listAffected(record).filter((one) => keys.has(packageKey(one)))) {
    const { registry, name } = affected;
    advisories.push({ ...common, registry, name, ranges: await toRanges(affected, registry) });
  }
  return advisories;
}

class OsvExport implements AdvisorySource {
  readonly scope = 'all';
  readonly #path: string;
  /** The cause, by the name of the record. */
  readonly #unreadable = new Map<string, string>();
  #index: Promise<ReadonlyMap<string, readonly RecordFile[]>> | undefined;
  #failure: string | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  async findAdvisories(releases: readonly Release[]): Promise<Advisory[]> {
    const index = await (this.#index ??= this.#buildIndex());
    const keys = new Set(releases.map(packageKey));
    // One record may name thousands of these packages, and is read once for all.
    const byFile = new Map<RecordFile, ReadonlyMap<string, Advisory[]>>();
    for (const file of new Set([...keys].flatMap((key) => index.get(key) ?? []))) {
      const record = this.#read(file);
      if (record) byFile.set(file, groupBy(await toAdvisories(record, keys), packageKey));
    }
    return [...keys].flatMap((key) => (index.get(key) ?? []).flatMap((file) => byFile.get(file)?.get(key) ?? []));
  }

  listUnanswered(): string[] {
    const failure = this.#failure === undefined ? [] : [`The OSV export was not read to its end: ${this.#failure}.`];
    if (this.#unreadable.size === 0) return failure;
    const named = [...this.#unreadable].slice(0, MAX_NAMED_RECORDS).map(([name, cause]) => `${name} (${cause})`);
    const count = plural(this.#unreadable.size, 'OSV record');
    const lead = this.#unreadable.size > named.length ? ', such as' : ':';
    return [...failure, `${count} could not be read${lead} ${joinWords(named, 'and')}.`];
  }

  #read(file: RecordFile): OsvRecord | undefined {
    const record = parseRecord(file);
    if (typeof record !== 'string') return record;
    this.#unreadable.set(file.name, record);
    return undefined;
  }

  async #buildIndex(): Promise<Map<string, RecordFile[]>> {
    const index = new Map<string, RecordFile[]>();
    try {
      for await (const file of listRecordFiles(this.#path)) {
        const record = this.#read(file);
        for (const key of new Set(record && listAffected(record).map(packageKey))) {
          getOrCreate(index, key, () => []).push(file);
        }
      }
    } catch (error) {
      this.#failure = describeError(error);
    }
    return index;
  }
}

/** Fails at once for a path that holds no record, which would otherwise pass every package. */
export async function openOsvExport(path: string): Promise<AdvisorySource> {
  const absolute = resolve(path);
  try {
    for await (const file of listRecordFiles(absolute)) {
      if (typeof parseRecord(file) !== 'string') return new OsvExport(absolute);
    }
    throw new Error('it holds no OSV record in JSON');
  } catch (error) {
    throw new UsageError(`Cannot read the advisories "${path}": ${describeError(error).replace(/\.$/, '')}.`, {
      hint: 'Give a zip or a folder of OSV records.',
    });
  }
}
