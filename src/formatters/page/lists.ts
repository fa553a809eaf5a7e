// Filters and draws a page's lists. It runs twice: here for the first rows, and in the browser for all others.

/** An index into `PageData.fragments`. */
export type Fragment = number;

/** Its address is in pieces, each of which many places share. */
export type PackedPlace = readonly [
  label: Fragment,
  file: Fragment,
  line: number,
  start: Fragment,
  path: Fragment,
  anchor: Fragment,
];

/** A tuple, since a page may hold 100,000. */
export type PackedFinding = readonly [
  part: number,
  rule: number,
  level: Level,
  isNew: 0 | 1,
  owners: readonly Fragment[],
  marks: Fragment,
  message: Fragment,
  suggestion: Fragment,
  fingerprint: Fragment,
  own: PackedPlace,
  related: readonly PackedPlace[],
];

export type Level = 'exploitable' | 'error' | 'warn' | 'info';

/** A repository on an organisation's page, and a file on a repository's. */
export interface Part {
  readonly name: Fragment;
  /** What names it in a finding's row. */
  readonly label: Fragment;
  readonly isPublic: boolean;
  readonly owners: readonly Fragment[];
}

export interface Group {
  readonly level: Level;
  readonly title: Fragment;
  readonly extent: Fragment;
  readonly introduction: Fragment;
  readonly members: readonly number[];
}

/** A row that is not a finding. It is filtered as its part is. */
interface PlainRow {
  readonly part: number | null;
  readonly content: Fragment;
}

/** A number is an index into `PageData.findings`. */
export type Row = number | Group | PlainRow;

export interface List {
  readonly rows: readonly Row[];
  /** How many rows it shows at first. */
  readonly first: number;
  readonly whenEmpty: Fragment;
}

export interface PageData {
  /** Each distinct piece of HTML, once. All are escaped already, so the lists only join them. */
  readonly fragments: readonly string[];
  readonly levels: Readonly<Record<Level, string>>;
  readonly parts: readonly Part[];
  readonly rules: readonly { readonly id: Fragment; readonly summary: Fragment; readonly why: Fragment }[];
  readonly findings: readonly PackedFinding[];
  readonly lists: readonly List[];
}

/** The form's fields. `part`, `rule` and `owner` are indexes, and one that is not set is empty or absent. */
export type Filters = Partial<Record<'text' | 'level' | 'rule' | 'part' | 'owner' | 'public' | 'new', string>>;

export interface Lists {
  /** Returns how many findings match. */
  filter(filters: Filters): number;
  /** The number of matching rows in a list, in words. */
  count(list: number): string;
  /** The matching rows from `start` on, as list items. With `group`, the members of that row. */
  draw(list: number, start?: number, group?: number): string;
}

/** Its source text goes into the page, so it may use nothing from outside itself but types. */
export function createLists({ fragments, levels, parts, rules, findings, lists }: PageData): Lists {
  const [FIRST_MEMBERS, MORE] = [5, 100];
  const html = (fragment: Fragment | undefined) => fragments[fragment ?? -1] ?? '';
  const digits = (count: number) => count.toLocaleString('en');

  let plainTexts: string[] | undefined;
  let matching: readonly boolean[] | undefined;
  let showsPlainRow: (row: PlainRow) => boolean = () => true;

  function toPlainText(fragment: string): string {
    const decode = (_: string, code: string) => String.fromCharCode(Number(code));
    return fragment
      .replace(/<[^<>]*>/g, '')
      .replace(/&#(\d+);/g, decode)
      .toLowerCase();
  }

  /** Every word must be in one of a row's fragments. Those hold no line numbers, so `a.yml:7` stands for its file. */
  function createSearch(text: string): (list: () => readonly (Fragment | undefined)[]) => boolean {
    const words = text
      .toLowerCase()
      .split(/(?::\d+)?(?:\s|$)/)
      .filter(Boolean);
    if (words.length === 0) return () => true;
    const texts = (plainTexts ??= fragments.map(toPlainText));
    const holders = words.map((word) => texts.map((plain) => plain.includes(word)));
    return (list) => {
      const own = list();
      return holders.every((holds) => own.some((fragment) => holds[fragment ?? -1]));
    };
  }

  function listSearchable(finding: PackedFinding) {
    const [part, rule, , , owners, marks, message, , fingerprint, own, related] = finding;
    const files = [own, ...related].map(([, file]) => file);
    return [parts[part]?.name, rules[rule]?.id, rules[rule]?.summary, marks, message, fingerprint, ...owners, ...files];
  }

  function filter(filters: Filters): number {
    const { text = '', level, rule, part, owner } = filters;
    const search = createSearch(text);
    const fitsPart = (index: number) =>
      (!part || index === Number(part)) && (!filters.public || parts[index]?.isPublic === true);
    const fitsOwners = (owners: readonly Fragment[]) =>
      !owner || (owner === 'none' ? owners.length === 0 : owners.includes(Number(owner)));
    const partsWithMatch = new Set<number | null>();
    matching = findings.map((finding) => {
      const [ownPart, ownRule, ownLevel, isNew, owners] = finding;
      const fitsKind =
        (!level || level === ownLevel) && (!rule || Number(rule) === ownRule) && (!filters.new || isNew === 1);
      const fits = fitsKind && fitsPart(ownPart) && fitsOwners(owners) && search(() => listSearchable(finding));
      if (fits) partsWithMatch.add(ownPart);
      return fits;
    });
    const asksForFindings = [level, rule, filters.new].some(Boolean);
    showsPlainRow = ({ part: index, content }) => {
      if (partsWithMatch.has(index)) return true;
      const fits = !asksForFindings && fitsPart(index ?? -1) && fitsOwners(parts[index ?? -1]?.owners ?? []);
      return fits && search(() => [content]);
    };
    return matching.filter(Boolean).length;
  }

  function isShown(row: Row): boolean {
    if (typeof row === 'number') return matching?.[row] ?? true;
    return 'members' in row ? row.members.some(isShown) : showsPlainRow(row);
  }

  const drawLevel = (level: Level) => `<span class="level ${level}">${levels[level]}</span>`;

  const drawLink = ([, file, line, ...address]: PackedPlace) =>
    `<a class="place" href="${address.map(html).join('')}">${html(file)}:${line}</a>`;

  function drawFinding(finding: PackedFinding): string {
    const [part, ruleIndex, level, , owners, marks, message, suggestion, fingerprint, own, related] = finding;
    const rule = rules[ruleIndex];
    const places = related.map((place) => `<li>${html(place[0])} ${drawLink(place)}</li>`).join('');
    const ownedBy = owners.length > 0 ? ` <span class="soft">${owners.map(html).join(' ')}</span>` : '';
    return `<li class="finding">${drawLevel(level)}<div>
<p><b>${html(rule?.summary)}</b>${html(parts[part]?.label)}${html(marks)}${ownedBy}</p>
<p>${drawLink(own)}${html(own[0])} ${html(message)}</p>
<details><summary>Fix and details</summary><p><b>Fix:</b> ${html(suggestion)}</p><p>${html(rule?.why)}</p>${places && `<ol>${places}</ol>`}
<p class="soft"><code>${html(rule?.id)}</code>, fingerprint <code>${html(fingerprint)}</code></p></details></div></li>`;
  }

  function drawGroup({ level, title, extent, introduction, members }: Group, drawnMembers: string): string {
    const { length } = members.filter(isShown);
    const share = length < members.length ? `; ${digits(length)} of its ${digits(members.length)} findings match` : '';
    return `<li class="group"><details><summary>${drawLevel(level)}<span>${html(title)} <span class="soft">${html(extent)}${share}</span></span></summary>
<div class="members">${html(introduction)}<ul class="rows">${drawnMembers}</ul></div></details></li>`;
  }

  function draw(list: number, start = 0, group?: number): string {
    const { rows = [], first = 0, whenEmpty } = lists[list] ?? {};
    const parent = rows[group ?? -1];
    const all: readonly Row[] = typeof parent === 'object' && 'members' in parent ? parent.members : rows;
    const shown = all.map((_, index) => index).filter((index) => isShown(all[index] ?? -1));
    if (shown.length === 0)
      return `<li class="soft">${all.length > 0 ? 'Nothing here matches.' : html(whenEmpty)}</li>`;
    const end = start > 0 ? start + MORE : group === undefined ? first : FIRST_MEMBERS;
    const items = shown.slice(start, end).map((index) => {
      const row = all[index] ?? -1;
      if (typeof row === 'number') return findings[row] ? drawFinding(findings[row]) : '';
      return 'members' in row ? drawGroup(row, draw(list, 0, index)) : `<li class="plain">${html(row.content)}</li>`;
    });
    const address = JSON.stringify(group === undefined ? [list, end] : [list, end, group]);
    const more = `<li class="more"><button type="button" data-more="${address}">Show more (${digits(shown.length - end)} left)</button></li>`;
    return items.join('\n') + (shown.length > end ? more : '');
  }

  function count(list: number): string {
    const { rows = [] } = lists[list] ?? {};
    const { length } = rows.filter(isShown);
    return length < rows.length ? `${digits(length)} of ${digits(rows.length)}` : digits(length);
  }

  return { filter, count, draw };
}
