// Evidence about a credential from other files: code that uses its variable, code that loads its key file, and the
// certificate that goes with a private key.

import { createPrivateKey, type KeyObject, X509Certificate } from 'node:crypto';
import type { Repository } from '../../core/auditor.js';
import { getOrCreate, groupBy } from '../../core/collections.js';
import type { Location } from '../../core/location.js';
import { baseName, parentFolder } from '../../core/paths.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import type { KeyFile } from '../../knowledge/credentials/key-files.js';
import { isRemoteHost, isThisMachine } from '../../knowledge/hosts.js';
import { KeywordMatcher } from '../../knowledge/keywords.js';
import { isLive, isSettingsFile, namesDevelopmentStage, pathRole, placeRole } from '../../knowledge/path-roles.js';
import type { CredentialLeak } from './read.js';
import { dependsOnUse, type LeakEvidence } from './severity.js';
import { type CredentialUse, findHolderUse } from './use.js';

/** Each value costs a search of every file of code and settings. */
export const MAX_SEARCHED_VALUES = 200;
const MAY_REFER =
  /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kts?|scala|cs|php|swift|dart|c|cc|cpp|exs?|sh|ps1|ya?ml|toml|json|conf|ini|properties|tf|gradle|env)$|(?:^|\/)(?:Dockerfile|Makefile|\.env)[^/]{0,40}$/;
const PROGRAM = /(?:^|\/)(?:src|app|lib|server)\/[^]{0,400}\.(?:[cm]?[jt]s|py|rb|go|java|kt|cs|php)$/;

/** Where one file uses or loads the searched values, by their index in the list. */
interface References {
  readonly uses: Map<number, CredentialUse>;
  readonly loads: Map<number, Location>;
}

const detectLanguage = (path: string): string =>
  path
    .slice(path.lastIndexOf('.') + 1)
    .replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js')
    .replace(/^kts?$/, 'java');
const fileStem = (path: string): string => baseName(path).replace(/\.\w{1,8}$/, '');

/** The word in any reference to the value. Key files have common names, so a test's key needs its whole path. */
function chooseSearchWord({ at, evidence, isKeyFile, query }: CredentialLeak): string | undefined {
  if (!isKeyFile) return dependsOnUse(evidence) ? query.holder : undefined;
  return isLive(evidence.place) ? baseName(at.file) : evidence.place.role === 'test' ? at.file : undefined;
}

/** A constant of another file is reached through that file's name or folder, or from within its package. */
function canReach(file: SourceFile, path: string): boolean {
  if (!isSettingsFile(path) && detectLanguage(path) !== detectLanguage(file.path)) return false;
  const folder = parentFolder(path);
  const stem =
    /^(?:index|__init__|mod)$/.test(fileStem(path)) || path.endsWith('.go') ? baseName(folder) : fileStem(path);
  return file.text.includes(stem) || (folder === parentFolder(file.path) && /\.(?:go|kt|swift)$/.test(path));
}

/** The matcher compares each mention with every word that starts alike, so in a long file each word is looked up. */
const MAX_MATCHED_BYTES = 256 * 1024;

/** The indexes of the words that a file may hold. */
function listMentioned(
  { bytes }: SourceFile,
  searched: readonly CredentialLeak[],
  matcher: KeywordMatcher,
): Iterable<number> {
  if (bytes.length > MAX_MATCHED_BYTES)
    return searched.flatMap((leak, index) =>
      !leak.isKeyFile || bytes.includes(chooseSearchWord(leak) ?? '') ? index : [],
    );
  const mentioned = new Set<number>();
  matcher.scan(bytes, (index) => mentioned.add(index));
  return mentioned;
}

function findReferences(
  file: SourceFile,
  searched: readonly CredentialLeak[],
  mentioned: Iterable<number>,
): References {
  const found: References = { uses: new Map(), loads: new Map() };
  const reachable = new Map<string, boolean>();
  const reaches = (path: string) => getOrCreate(reachable, path, () => canReach(file, path));
  for (const index of mentioned) {
    const { at, isKeyFile, query } = searched[index] as CredentialLeak;
    const isOwn = at.file === file.path;
    if (isKeyFile && !isOwn) found.loads.set(index, locate(file.span(file.text.indexOf(baseName(at.file)))));
    const use = !isKeyFile && findHolderUse(file, query);
    // Any program has a variable of such a name, and a word such as `action` or `config`.
    const isVague = use && /^(?:key|token)$/.test(query.holder ?? '') && isSettingsFile(at.file);
    if (use && (isOwn || (isVague ? file.text.includes(baseName(at.file)) : reaches(at.file))))
      found.uses.set(index, use);
  }
  return found;
}

/** A key file takes its role from the files that load it. */
function applyLoaders(evidence: LeakEvidence, loads: readonly Location[]): LeakEvidence {
  const loaders = loads.map((at) => ({ at, place: pathRole(at.file) }));
  const live = loaders.find(({ at, place }) => isLive(place) && !namesDevelopmentStage(at.file));
  if (isLive(evidence.place)) {
    if (live) return { ...evidence, use: { how: 'loaded', at: live.at } };
    const other = loaders.find(({ place }) => place.kind !== 'documentation');
    const where = `loaded only by tests, examples or development settings, such as ${other?.at.file ?? ''}`;
    return other ? { ...evidence, place: { ...placeRole('development'), where } } : evidence;
  }
  // Build scripts and CI jobs name test keys too, to run the tests.
  const product = loaders.find(
    ({ at, place }) => place.kind === 'source' && !namesDevelopmentStage(at.file) && PROGRAM.test(at.file),
  );
  return product
    ? { ...evidence, place: { ...evidence.place, role: 'server' }, use: { how: 'loaded', at: product.at } }
    : evidence;
}

/** The values that other files could say more about. The few that could be errors come before the many test keys. */
function listSearchable(leaks: readonly CredentialLeak[]): CredentialLeak[] {
  return leaks
    .filter(chooseSearchWord)
    .toSorted((a, b) => Number(isLive(b.evidence.place)) - Number(isLive(a.evidence.place)));
}

/** What the rest of the repository adds to the evidence of each value: a use of its holder, or who loads its file. */
async function followReferences(
  leaks: readonly CredentialLeak[],
  repository: Repository,
): Promise<Map<CredentialLeak, LeakEvidence>> {
  const searched = listSearchable(leaks).slice(0, MAX_SEARCHED_VALUES);
  const completed = new Map<CredentialLeak, LeakEvidence>();
  if (searched.length === 0) return completed;

  const words = searched.map((leak) => chooseSearchWord(leak) ?? '');
  const matcher = new KeywordMatcher(words);
  const cacheKey = JSON.stringify(searched.map(({ at, query }, index) => [at.file, query, words[index]]));
  const loads = searched.map((): Location[] => []);
  const mayRefer = searched.some(({ evidence }) => isLive(evidence.place)) ? MAY_REFER : PROGRAM;
  for (const { path } of repository.files.filter((file) => mayRefer.test(file.path))) {
    const found = await repository.derive(path, cacheKey, (file) =>
      findReferences(file, searched, listMentioned(file, searched, matcher)),
    );
    for (const [index, at] of found?.loads ?? []) loads[index]?.push(at);
    for (const [index, use] of found?.uses.size && isLive(pathRole(path)) ? found.uses : []) {
      const leak = searched[index] as CredentialLeak;
      if (!completed.has(leak)) completed.set(leak, { ...leak.evidence, use });
    }
  }

  for (const [index, leak] of searched.entries()) {
    if (leak.isKeyFile) completed.set(leak, applyLoaders(leak.evidence, loads[index] ?? []));
  }
  return completed;
}

/** Past these limits, a key's certificate is not looked for. */
const MAX = { keys: 100, files: 16, certificates: 16 };
const CERTIFICATE_FILE = /\.(?:crt|cert?|pem)$/;
const CERTIFICATE = /-----BEGIN CERTIFICATE-----([^-]{1,16384})/g;
const HOST = /(?:cn=|dns:|address:)(?:\*\.)?([^\n,]{1,255})/g;
/** The last is the organisation that OpenSSL fills in when none is given. */
const MADE_UP = /localhost|\b(?:test|example|demo|internet widgits)\b/;

/** Node tells whether something parses only by throwing. */
function tryParse<Result>(parse: () => Result): Result[] {
  try {
    return [parse()];
  } catch {
    return [];
  }
}

function parsePrivateKey(material: string): KeyObject | undefined {
  const key = Buffer.from(material, 'base64');
  const types = ['pkcs8', 'pkcs1', 'sec1'] as const;
  return types.flatMap((type) => tryParse(() => createPrivateKey({ key, format: 'der', type })))[0];
}

function readCertificates({ text }: SourceFile): X509Certificate[] {
  return Array.from(text.matchAll(CERTIFICATE), ([, body = '']) => body)
    .slice(0, MAX.certificates)
    .flatMap((body) => tryParse(() => new X509Certificate(Buffer.from(body.replaceAll('\\n', ''), 'base64'))));
}

function isForMadeUpHost({ subject, subjectAltName = '' }: X509Certificate): boolean {
  const names = `${subject},${subjectAltName}`.toLowerCase();
  // mkcert says so in every certificate, and only its maker's machine trusts one.
  if (names.includes('o=mkcert development')) return true;
  const hosts = Array.from(names.matchAll(HOST), ([, host = '']) => host);
  return (MADE_UP.test(names) || hosts.some(isThisMachine)) && !hosts.some(isRemoteHost);
}

const MADE_UP_HOST = 'its certificate is for a local or made-up host';
const THROWAWAY_ALIAS = /(?<![a-z])(?:self-?signed|localhost|test|dev|development|debug|demo|example|sample)(?![a-z])/i;

/** Why the keys of a store may be throwaways, from what it leaves readable. */
export function findStoreCaveat({ certificates, aliases }: KeyFile): string | undefined {
  const isMadeUp = (bytes: Buffer) => tryParse(() => new X509Certificate(bytes)).some(isForMadeUpHost);
  if (certificates.length > 0 && certificates.length <= MAX.certificates && certificates.every(isMadeUp))
    return MADE_UP_HOST;
  const isThrowaway = aliases.length > 0 && aliases.every((alias) => THROWAWAY_ALIAS.test(alias));
  return isThrowaway ? 'its alias says that it is self-signed or for development' : undefined;
}

/** The private keys whose certificate, in the same file or folder, is for no host but a local or made-up one. */
async function findThrowawayKeys(
  keys: readonly CredentialLeak[],
  repository: Repository,
): Promise<Set<CredentialLeak>> {
  const paths = repository.files.map(({ path }) => path).filter((path) => CERTIFICATE_FILE.test(path));
  const byFolder = groupBy(paths, parentFolder);
  const found = new Set<CredentialLeak>();
  for (const leak of keys.slice(0, MAX.keys)) {
    const key = parsePrivateKey(leak.secret ?? '');
    if (!key) continue;
    for (const path of [leak.at.file, ...(byFolder.get(parentFolder(leak.at.file)) ?? []).slice(0, MAX.files)]) {
      const certificates = (await repository.derive(path, 'certificates', readCertificates)) ?? [];
      if (certificates.some((one) => one.checkPrivateKey(key) && isForMadeUpHost(one))) found.add(leak);
    }
  }
  return found;
}

/** The updated evidence of each credential that other files say something about. */
export async function gatherEvidence(
  credentials: readonly CredentialLeak[],
  repository: Repository,
): Promise<Map<CredentialLeak, LeakEvidence>> {
  const evidence = await followReferences(credentials, repository);
  const keys = credentials.filter((leak) => leak.evidence.isPrivateKey && isLive(leak.evidence.place));
  for (const leak of keys.length > 0 ? await findThrowawayKeys(keys, repository) : []) {
    const known = evidence.get(leak) ?? leak.evidence;
    evidence.set(leak, { ...known, value: { ...known.value, caveat: MADE_UP_HOST } });
  }
  return evidence;
}

/** The values past the limit that a use would have made errors. */
export function listUnsearched(leaks: readonly CredentialLeak[]): CredentialLeak[] {
  return listSearchable(leaks)
    .slice(MAX_SEARCHED_VALUES)
    .filter(({ evidence }) => dependsOnUse(evidence));
}
