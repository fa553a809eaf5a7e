/** How each registry orders its versions. */
import { type AffectedRange, meetsBound, type Registry } from '../core/advisories.js';
import { compareText } from '../core/location.js';

/** Compares as a sort function does. Undefined if either text is not a version of that registry. */
export type CompareVersions = (a: string, b: string) => number | undefined;

/** No registry accepts a longer version, and some libraries' patterns are slow on one. */
export const MAX_VERSION_LENGTH = 256;

function byParsing<Parsed>(
  parse: (text: string) => Parsed | null | undefined,
  compare: (a: Parsed, b: Parsed) => number,
): CompareVersions {
  return (a, b) => {
    const [left, right] = [a, b].map((text) => (text.length > MAX_VERSION_LENGTH ? undefined : parse(text)));
    return left && right ? compare(left, right) : undefined;
  };
}

function compareLists<Item>(
  a: readonly Item[],
  b: readonly Item[],
  compare: (a: Item | undefined, b: Item | undefined) => number,
): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const order = compare(a[index], b[index]);
    if (order !== 0) return order;
  }
  return 0;
}

const compareNumbers = (a: readonly number[], b: readonly number[]): number =>
  compareLists(a, b, (left = 0, right = 0) => left - right);

const toNumbers = (dotted: string): number[] => dotted.split('.').map(Number);

/** npm, Cargo and Go. An advisory may shorten a bound to `1.2`. */
async function loadSemver(): Promise<CompareVersions> {
  const { default: semver } = await import('semver');
  const parse = (text: string) => (/^v?\d+(?:\.\d+)?$/.test(text) ? semver.coerce(text) : semver.parse(text, true));
  return byParsing(parse, (a, b) => a.compare(b));
}

async function loadPep440(): Promise<CompareVersions> {
  const { compare, valid } = (await import('@renovatebot/pep440')).default;
  return byParsing(valid, compare);
}

async function loadRubyGems(): Promise<CompareVersions> {
  const { gt, lt, valid } = (await import('@renovatebot/ruby-semver')).default;
  return byParsing(valid, (a, b) => Number(gt(a, b)) - Number(lt(a, b)));
}

/** Semantic versions with up to four numbers, and with labels that ignore case. */
async function loadNuGet(): Promise<CompareVersions> {
  const { default: semver } = await import('semver');
  function parse(text: string) {
    const [, numbers, suffix = ''] = /^(\d+(?:\.\d+){0,3})([-+].+)?$/.exec(text.toLowerCase()) ?? [];
    const label = semver.parse(`0.0.0${suffix}`, true);
    return numbers && label ? { numbers: toNumbers(numbers), label } : undefined;
  }
  return byParsing(parse, (a, b) => compareNumbers(a.numbers, b.numbers) || a.label.compare(b.label));
}

const COMPOSER_VERSION = /^v?(\d+(?:\.\d+){0,3})(?:[._-]?([a-z]+)[.-]?(\d+(?:[.-]\d+){0,3})?)?(?:\+.+)?$/;
const COMPOSER_STABILITIES = [['dev'], ['alpha', 'a'], ['beta', 'b'], ['rc'], ['stable'], ['patch', 'pl', 'p']];

/** A branch, such as `dev-main` or `2.x-dev`, has no place in the order. */
function parseComposer(text: string): number[][] | undefined {
  const [, numbers, stability = 'stable', release = '0'] = COMPOSER_VERSION.exec(text.toLowerCase()) ?? [];
  const rank = COMPOSER_STABILITIES.findIndex((names) => names.includes(stability));
  return numbers && rank >= 0 ? [toNumbers(numbers), [rank, ...release.split(/[.-]/).map(Number)]] : undefined;
}

const compareComposer = byParsing(parseComposer, (a, b) =>
  compareLists(a, b, (left = [], right = []) => compareNumbers(left, right)),
);

/** A hyphen, or a change between digits and letters, starts a nested list. */
type MavenItem = number | string | MavenItem[];

/** In order. The empty one is a release, and any other qualifier sorts after these, as text. */
const MAVEN_QUALIFIERS = ['alpha', 'beta', 'milestone', 'rc', 'snapshot', '', 'sp'];
const MAVEN_SYNONYMS = new Map(Object.entries({ ga: '', final: '', release: '', cr: 'rc' }));
const MAVEN_INITIALS = new Map(Object.entries({ a: 'alpha', b: 'beta', m: 'milestone' }));

function parseMaven(text: string): MavenItem[] {
  const spelled = text.toLowerCase().replace(/(?<![a-z])[abm](?=\d)/g, (initial) => MAVEN_INITIALS.get(initial) ?? '');
  // Maven reads `1.0.rc1` as `1.0-rc-1`.
  const sections = spelled.replace(/\.(?=[a-z])/g, '-').split(/-|(?<=\d)(?=[^\d.-])|(?<=[^\d.-])(?=\d)/);
  return sections.reduceRight<MavenItem[]>((nested, section) => {
    const items = section
      .split('.')
      .map((part) => (/^\d*$/.test(part) ? Number(part) : (MAVEN_SYNONYMS.get(part) ?? part)));
    while (items.at(-1) === 0 || items.at(-1) === '') items.pop();
    return nested.length > 0 ? [...items, nested] : items;
  }, []);
}

function rankQualifier(qualifier: string): string {
  const rank = MAVEN_QUALIFIERS.indexOf(qualifier);
  return rank < 0 ? `${MAVEN_QUALIFIERS.length}${qualifier}` : String(rank);
}

/** Items of different kinds order as qualifier, list, number. A missing item counts as the other kind's empty one. */
function compareMavenItems(a: MavenItem | undefined, b: MavenItem | undefined): number {
  const empty = (like: MavenItem | undefined) => (Array.isArray(like) ? [] : typeof like === 'string' ? '' : 0);
  const [left, right] = [a ?? empty(b), b ?? empty(a)];
  if (typeof left === 'number' && typeof right === 'number') return left - right;
  if (typeof left === 'string' && typeof right === 'string')
    return compareText(rankQualifier(left), rankQualifier(right));
  if (Array.isArray(left) && Array.isArray(right)) return compareLists(left, right, compareMavenItems);
  const kinds = ['string', 'object', 'number'];
  return kinds.indexOf(typeof left) - kinds.indexOf(typeof right);
}

const ORDERS: Readonly<Record<Registry, () => CompareVersions | Promise<CompareVersions>>> = {
  npm: loadSemver,
  rust: loadSemver,
  go: loadSemver,
  pip: loadPep440,
  rubygems: loadRubyGems,
  nuget: loadNuGet,
  composer: () => compareComposer,
  maven: () => byParsing(parseMaven, compareMavenItems),
};

/** Loads only the library that this registry needs. */
export const loadVersionOrder = async (registry: Registry): Promise<CompareVersions> => ORDERS[registry]();

/** Undefined if the range or the version cannot be read. */
export function isInRange(version: string, { bounds }: AffectedRange, compare: CompareVersions): boolean | undefined {
  const results = bounds?.map((bound) => {
    // Advisories write `>= 0` for "from the start", which includes pre-releases of 0.0.0 such as Go's pseudo-versions.
    if (bound.operator === '>=' && bound.version === '0') return true;
    const order = version === bound.version ? 0 : compare(version, bound.version);
    if (order === undefined) return bound.operator === '=' ? false : undefined;
    return meetsBound(order, bound);
  });
  if (results?.includes(false)) return false;
  return results?.every(Boolean) || undefined;
}
