// Finds the owner's listed identifiers, email addresses, private IP addresses, home folders and MAC addresses.

import { getOrCreate, memoize, wordSet } from '../core/collections.js';
import type { Settings } from '../core/config.js';
import type { Range } from '../core/source-file.js';
import { classifyHost } from './hosts.js';

type FormatKind = 'email' | 'private-ip' | 'home-path' | 'mac-address';

export type Privacy = Pick<Settings, 'privacy' | 'identifiers'>;

/** Offsets are in bytes. */
export interface PersonalDataMatch extends Range {
  readonly kind: FormatKind | 'owner-identifier';
}

interface DataFormat {
  readonly kind: FormatKind;
  /**
   * Global. It opens with the rarest literal of the format, which the regular expression engine finds fast, and looks
   * back from there; its `head` group is the part of the value that it looked back over.
   */
  readonly pattern: RegExp;
  readonly isPersonal: (value: string) => boolean;
}

/** Not reserved, but what manuals write in a sample address. */
const SAMPLE_DOMAIN = /^(?:your|my)?-?(?:domain|company)\.(?:com|tld)$/;
const NO_REPLY = /no[_.-]?reply|do[_.-]?not[_.-]?reply/;
/** OpenSSH names its algorithms as mailboxes at these domains. */
const ALGORITHM_DOMAINS = wordSet('openssh.com libssh.org');
const FILE_EXTENSIONS = wordSet(`
  png jpg jpeg gif svg webp avif ico pdf js mjs cjs ts tsx jsx css scss json yml yaml html txt xml patch tgz gz
  service socket timer target
`);

function isMailbox(address: string): boolean {
  const [mailbox = '', domain = ''] = address.toLowerCase().split('@');
  if (mailbox === 'git' || NO_REPLY.test(mailbox) || NO_REPLY.test(domain)) return false;
  if (['example', 'loopback'].includes(classifyHost(domain)) || SAMPLE_DOMAIN.test(domain)) return false;
  return !ALGORITHM_DOMAINS.has(domain) && !FILE_EXTENSIONS.has(domain.slice(domain.lastIndexOf('.') + 1));
}

const STOCK_ADDRESSES = wordSet('192.168.0.1 192.168.1.1 10.0.0.1');

function isHostAddress(address: string): boolean {
  const octets = address.split('.');
  const isWellFormed = octets.every((octet) => Number(octet) <= 255 && String(Number(octet)) === octet);
  if (!isWellFormed || classifyHost(address) !== 'private') return false;
  return !STOCK_ADDRESSES.has(address) && !/\.0\.0$|\.255\.255$/.test(address);
}

const STOCK_USERS = wordSet(`
  user users username user_name user-name you yourname your_name your-name youruser yourusername your_username
  your-username me myuser myname name example foo test someone someuser runner runneradmin node ubuntu shared public default
  all guest admin administrator root app appuser vscode vagrant linuxbrew circleci travis jenkins ec2-user
`);

function isPersonalHome(path: string): boolean {
  return !STOCK_USERS.has(path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).toLowerCase());
}

const STOCK_MACS = wordSet('aa:bb:cc:dd:ee:ff 00:11:22:33:44:55 11:22:33:44:55:66 01:23:45:67:89:ab 01:02:03:04:05:06');

function isDeviceAddress(address: string): boolean {
  const folded = address.toLowerCase();
  return new Set(folded.split(':')).size > 1 && !STOCK_MACS.has(folded);
}

const DATA_FORMATS: readonly DataFormat[] = [
  {
    kind: 'email',
    // Not a URL's user part, and not `host:path` as scp and git write it.
    pattern:
      /@(?<=(?:^|\\[nrt]|[^\w.+%\\-])(?<head>[a-z\d][\w.+%-]{0,63})@)(?<!:\/\/[^\s/"'<>,]{1,256}@)(?:[a-z\d][a-z\d-]{0,62}\.){1,8}[a-z]{2,24}(?![\w(-]|\.[a-z\d]|:[\w~/])/gi,
    isPersonal: isMailbox,
  },
  {
    kind: 'private-ip',
    // An address with a prefix length is a range when it ends in zero, and a host on that range otherwise.
    pattern:
      /(?:10|172|192)\.\d{1,3}(?<=(?:^|\\[nrt]|[^\w.])(?:10|172|192)\.\d{1,3})(?<![vV]ersion\W{1,4}[\d.]{4,7})\.\d{1,3}\.(?!0\\?\/\d)\d{1,3}(?!\w|\.\d)/g,
    isPersonal: isHostAddress,
  },
  {
    kind: 'home-path',
    pattern:
      /\/(?:Users|home)\/(?<=(?:^|\\[nrt]|file:\/\/|\/mnt\/[a-z]|[\s"'`=:(,;>[|]|\s-[IL])\/\w{4,5}\/)\w(?:[\w.-]{0,62}\w)?/g,
    isPersonal: isPersonalHome,
  },
  {
    kind: 'home-path',
    pattern: /:(?<=(?:\\[nrt]|\b)(?<head>[a-z]):)\\{1,4}Users\\{1,4}\w(?:[\w.-]{0,62}\w)?/gi,
    isPersonal: isPersonalHome,
  },
  {
    kind: 'mac-address',
    pattern:
      /:(?<=(?:\\[nrt]|\b)(?<!\b[\da-f]{1,4}:|::)(?<head>[\da-f]{2}):)(?:[\da-f]{2}:){4}[\da-f]{2}(?!\w|:[\da-f:])/gi,
    isPersonal: isDeviceAddress,
  },
];

function escapeBytes(text: string): string {
  return Buffer.from(text).toString('hex').replace(/../g, '\\x$&');
}

/** A character in each of its cases and Unicode forms, as UTF-8. */
function matchAnySpelling(character: string): string {
  const upper = character.toUpperCase();
  const lower = upper.toLowerCase();
  // Sigma alone has two small forms.
  const cases = [character, character.toLowerCase(), upper, lower, ...(upper === 'Σ' ? ['ς'] : [])];
  const spellings = new Set(cases.flatMap((spelling) => [spelling, spelling.normalize('NFD')]));
  return `(?:${[...spellings].map(escapeBytes).join('|')})`;
}

/** A regular expression tries its choices in turn, so a longer list goes into a trie. */
const MAX_CHOICES = 200;
const ASCII = /^[ -~]*$/;

/** By `toEdge`, the next node. The root is 0. */
interface Trie {
  readonly edges: ReadonlyMap<number, number>;
  readonly ends: ReadonlySet<number>;
}

const toEdge = (node: number, byte: number): number => node * 256 + (byte >= 0x41 && byte <= 0x5a ? byte | 0x20 : byte);

function buildTrie(words: readonly string[]): Trie {
  const edges = new Map<number, number>();
  const follow = (node: number, byte: number) => getOrCreate(edges, toEdge(node, byte), () => edges.size + 1);
  return { edges, ends: new Set(words.map((word) => Buffer.from(word).reduce(follow, 0))) };
}

/** The longest word at each offset, without overlaps. */
function* searchTrie({ edges, ends }: Trie, bytes: Buffer): Generator<Range> {
  for (let start = 0; edges.size > 0 && start < bytes.length; start++) {
    let end = start;
    for (let at = start, node: number | undefined = 0; node !== undefined && at < bytes.length;) {
      node = edges.get(toEdge(node, bytes[at++] as number));
      if (node !== undefined && ends.has(node)) end = at;
    }
    if (end === start) continue;
    yield { start, end };
    start = end - 1;
  }
}

/** `pattern` matches any of those that the trie lacks, the longest first, in text of one character a byte. */
const compileIdentifiers = memoize((identifiers: readonly string[]) => {
  const listed = identifiers.filter((identifier) => identifier.trim() !== '');
  const isInTrie = (identifier: string) => listed.length > MAX_CHOICES && ASCII.test(identifier);
  const sources = listed
    .filter((identifier) => !isInTrie(identifier))
    .sort((a, b) => b.length - a.length)
    .map((identifier) => Array.from(identifier.normalize(), matchAnySpelling).join(''));
  const pattern = sources.length > 0 ? new RegExp(sources.join('|'), 'g') : undefined;
  return { pattern, trie: buildTrie(listed.filter(isInTrie)) };
});

/** Owner identifiers first, then each format's matches. Data of different kinds may overlap. */
export function findPersonalData(bytes: Buffer, { privacy, identifiers }: Privacy): PersonalDataMatch[] {
  const listed = identifiers.length > 0 ? compileIdentifiers(identifiers) : undefined;
  if (!privacy && !listed) return [];
  const text = bytes.toString('latin1');
  const found: PersonalDataMatch[] = [];
  for (const match of listed?.pattern ? text.matchAll(listed.pattern) : []) {
    found.push({ kind: 'owner-identifier', start: match.index, end: match.index + match[0].length });
  }
  for (const range of listed ? searchTrie(listed.trie, bytes) : []) found.push({ kind: 'owner-identifier', ...range });
  for (const { kind, pattern, isPersonal } of privacy ? DATA_FORMATS : []) {
    for (const match of text.matchAll(pattern)) {
      const start = match.index - (match.groups?.head?.length ?? 0);
      const end = match.index + match[0].length;
      if (isPersonal(text.slice(start, end))) found.push({ kind, start, end });
    }
  }
  return found;
}
