// One self-contained page, which loads nothing. Its findings are data that the lists draw a few at a time.
import { createHash } from 'node:crypto';
import { getOrCreate } from '../../core/collections.js';
import { compareText, type Location } from '../../core/location.js';
import type { MarkedFinding } from '../../core/organisation-report.js';
import type { IgnoredFinding, RuleDescription } from '../../core/report.js';
import {
  describeRelated,
  describeWaiver,
  type LinkOptions,
  morePlaces,
  otherInstances,
  relatedCommit,
  type RuleLinkOptions,
  shortCommit,
  toRuleUrl,
  toUrl,
} from '../view.js';
import { connectControls } from './controls.js';
import {
  createLists,
  type Fragment,
  type Level,
  type List,
  type PackedFinding,
  type PackedPlace,
  type PageData,
  type Part,
  type Row,
} from './lists.js';
import { badge, type Content, Markup, markup, toHtml, withCode } from './markup.js';
import { STYLE } from './style.js';

export interface PagePart {
  readonly name: string;
  readonly label?: Content;
  readonly isPublic?: boolean;
  readonly owners?: readonly string[];
}

interface PageFinding {
  readonly finding: MarkedFinding | (MarkedFinding & IgnoredFinding);
  readonly rule: RuleDescription;
  readonly links: LinkOptions;
  readonly inBaseline?: boolean;
}

interface ListOptions {
  readonly first: number;
  readonly whenEmpty: string;
}

export interface Section {
  readonly id: string;
  readonly title: string;
  /** The list whose rows the heading counts. */
  readonly counts?: number;
  readonly content: Content;
}

interface Frame {
  readonly title: string;
  readonly header: Content;
  readonly partName: 'repository' | 'file';
  readonly sections: readonly Section[];
}

const LEVEL_NAMES = { exploitable: 'Exploitable', error: 'Error', warn: 'Warning', info: 'Note' };

const ITEMS_PER_PIECE = 5000;

const SCRIPT = `(${connectControls.toString()})(document.body, ${createLists.toString()});`;

const hashSource = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** For an attribute in single quotes, which nothing in it can end. */
function toAttributeJson(value: unknown): string {
  return JSON.stringify(value).replace(/[&'<]/g, (found) => `\\u00${found.charCodeAt(0).toString(16)}`);
}

/** In pieces, so that a large organisation's data is never in memory twice. */
function* writeData({ fragments, findings, ...rest }: PageData): Generator<string> {
  yield toAttributeJson(rest).slice(0, -1);
  for (const [name, items] of Object.entries({ fragments, findings })) {
    yield `,"${name}":[`;
    for (let start = 0; start < items.length; start += ITEMS_PER_PIECE) {
      yield (start > 0 ? ',' : '') + toAttributeJson(items.slice(start, start + ITEMS_PER_PIECE)).slice(1, -1);
    }
    yield ']';
  }
  yield '}';
}

export const levelOf = ({ exploitable, severity }: MarkedFinding): Level => (exploitable ? 'exploitable' : severity);

function describeMarks({ finding, inBaseline = false }: PageFinding): Content {
  const isLowered = finding.exploitable && finding.severity !== 'error';
  return [
    finding.new && badge('new', 'warn'),
    inBaseline && badge('in a baseline', 'info'),
    isLowered && badge(`set to ${LEVEL_NAMES[finding.severity].toLowerCase()}`, 'info'),
  ];
}

function renderSelect(name: string, label: string, choices: readonly (readonly [Content, Content])[]): Markup {
  const options = choices.map(([value, text]) => markup`<option value="${value}">${text}</option>`);
  return markup`<select name="${name}" aria-label="Filter by ${label}"><option value="">Any ${label}</option>${options}</select>\n`;
}

/** Collects a page's rows, each piece of text once, and then writes the page. */
export class PageBuilder {
  readonly #fragments: string[] = [];
  /** The fragments by what they were made from, so that nothing is escaped twice. */
  readonly #known = {
    text: new Map<string, Fragment>(),
    prose: new Map<string, Fragment>(),
    html: new Map<string, Fragment>(),
  };
  readonly #parts: Part[] = [];
  readonly #partIndexes = new Map<string, number>();
  readonly #rules: PageData['rules'][number][] = [];
  readonly #ruleIndexes = new Map<string, number>();
  readonly #findings: PackedFinding[] = [];
  readonly #findingIndexes = new Map<string, Map<MarkedFinding, number>>();
  readonly #lists: List[] = [];
  readonly #links: RuleLinkOptions;

  constructor(links: RuleLinkOptions) {
    this.#links = links;
  }

  #add(content: Content): Fragment {
    return this.#fragments.push(toHtml(content)) - 1;
  }

  #pack(content: Content): Fragment {
    if (typeof content === 'string') return getOrCreate(this.#known.text, content, () => this.#add(content));
    return getOrCreate(this.#known.html, toHtml(content), () => this.#add(content));
  }

  #packProse(text: string): Fragment {
    return getOrCreate(this.#known.prose, text, () => this.#add(withCode(text)));
  }

  #packPlace(label: Fragment, at: Location, links: LinkOptions, commit: string | undefined): PackedPlace {
    const [, start = '', path = '', anchor = ''] =
      /^(.*?\/blob\/\w+\/)?([^#]*)(.*)/s.exec(toUrl(at, links, commit)) ?? [];
    return [label, this.#pack(at.file), at.line, this.#pack(start), this.#pack(path), this.#pack(anchor)];
  }

  #packFinding(entry: PageFinding, part: number): PackedFinding {
    const { finding, rule, links } = entry;
    const { commit, related } = finding;
    const origin = [
      ...(commit ? [`in commit ${shortCommit(commit)}`] : []),
      ...morePlaces(otherInstances(finding).length),
    ];
    const waiver = 'waiver' in finding && markup`<br><b>Waived by</b> ${describeWaiver(finding)}`;
    return [
      part,
      this.rule(finding.ruleId, rule),
      levelOf(finding),
      finding.new ? 1 : 0,
      (finding.owners ?? []).map((owner) => this.#pack(owner)),
      this.#pack(describeMarks(entry)),
      waiver ? this.#add([withCode(finding.message), waiver]) : this.#packProse(finding.message),
      this.#packProse(finding.suggestion),
      this.#add(finding.fingerprint),
      this.#packPlace(this.#pack(`${origin.map((words) => ` ${words}`).join('')}:`), finding, links, commit),
      related.map((at) => this.#packPlace(this.#packProse(describeRelated(at)), at, links, relatedCommit(at, finding))),
    ];
  }

  /** Its value in the filter of parts. */
  part({ name, label, isPublic = false, owners = [] }: PagePart): number {
    return getOrCreate(this.#partIndexes, name, () => {
      const packed = { name: this.#pack(name), label: this.#pack(label), owners: owners.map((one) => this.#pack(one)) };
      return this.#parts.push({ ...packed, isPublic }) - 1;
    });
  }

  /** Its value in the filter of rules. */
  rule(id: string, { summary, why }: RuleDescription): number {
    return getOrCreate(this.#ruleIndexes, id, () => {
      const url = toRuleUrl(id, this.#links);
      const reason = [withCode(why), url && markup` <a href="${url}">Details and examples</a>`];
      const rule = { id: this.#pack(id), summary: this.#packProse(summary), why: this.#pack(reason) };
      return this.#rules.push(rule) - 1;
    });
  }

  /** A finding that is in several lists is stored, and counted, once. */
  finding(entry: PageFinding, part: PagePart): number {
    const known = getOrCreate(this.#findingIndexes, part.name, () => new Map<MarkedFinding, number>());
    return getOrCreate(known, entry.finding, () => this.#findings.push(this.#packFinding(entry, this.part(part))) - 1);
  }

  group(heading: { level: Level; title: Content; extent: Content; introduction: Content }, members: number[]): Row {
    const { level, title, extent, introduction } = heading;
    return {
      level,
      title: this.#pack(title),
      extent: this.#pack(extent),
      introduction: this.#pack(introduction),
      members,
    };
  }

  /** A row of one or two cells that is not a finding. */
  row(part: PagePart | undefined, ...cells: Content[]): Row {
    return {
      part: part ? this.part(part) : null,
      content: this.#pack(cells.map((cell) => markup`<div>${cell} </div>`)),
    };
  }

  /** Returns the list's number, and its place in the page. The rows are drawn once all are known. */
  list(rows: readonly Row[], { first, whenEmpty }: ListOptions): { counts: number; content: Markup } {
    const index = this.#lists.push({ rows, first, whenEmpty: this.#pack(whenEmpty) }) - 1;
    return { counts: index, content: markup`<ul class="rows" data-list="${index}"></ul>\n` };
  }

  #renderFilters({ fragments, parts, rules, findings }: PageData, partName: string): Markup {
    const byName = (choices: readonly (readonly [number, Fragment])[]) =>
      choices
        .map(([value, name]) => [value, new Markup(fragments[name] ?? '')] as const)
        .sort(([, a], [, b]) => compareText(a.text, b.text));
    const levels = new Set<string>(findings.map(([, , level]) => level));
    const owners = new Set([...parts.flatMap((part) => part.owners), ...findings.flatMap(([, , , , own]) => own)]);
    const checkbox = (name: string, label: string) =>
      markup`<label><input type="checkbox" name="${name}"> ${label}</label>\n`;
    return markup`<form role="search" autocomplete="off"><input name="text" type="search" placeholder="Search" aria-label="Search the page">\n${[
      renderSelect(
        'level',
        'level',
        Object.entries(LEVEL_NAMES).filter(([level]) => levels.has(level)),
      ),
      renderSelect('rule', 'rule', byName(rules.map(({ id }, index) => [index, id]))),
      renderSelect('part', partName, byName(parts.map(({ name }, index) => [index, name]))),
      owners.size > 0 &&
        renderSelect('owner', 'owner', [['none', 'No owner'], ...byName([...owners].map((one) => [one, one]))]),
      parts.some(({ isPublic }) => isPublic) && checkbox('public', 'Public'),
      findings.some(([, , , isNew]) => isNew) && checkbox('new', 'New'),
    ]}<button type="reset">Clear</button><output class="soft"></output></form>`;
  }

  *write({ title, header, partName, sections }: Frame): Generator<string> {
    const data: PageData = {
      fragments: this.#fragments,
      levels: LEVEL_NAMES,
      parts: this.#parts,
      rules: this.#rules,
      findings: this.#findings,
      lists: this.#lists,
    };
    const lists = createLists(data);
    const links = sections.map(({ id, title: name }) => markup`<a href="#${id}">${name}</a>`);
    const body = sections.map(({ id, title: name, counts, content }) => {
      return markup`<section id="${id}"><h2>${name}${renderCount(counts)}</h2>\n${content}</section>\n`;
    });
    // Repository text cannot pass for one of these places, since its quotes and brackets are escaped.
    const drawn = toHtml(body).replace(/data-(list|count)="(\d+)">/g, (opening, kind: string, index: string) => {
      return opening + (kind === 'list' ? lists.draw(Number(index)) : lists.count(Number(index)));
    });
    // A second line of defence: even unescaped repository text could neither run a script nor load anything.
    const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${hashSource(STYLE)}; script-src ${hashSource(SCRIPT)}`;
    yield markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>${header}
<nav aria-label="Sections">${links}</nav></header>
<main>${this.#renderFilters(data, partName)}
<noscript><p class="caveats">Scripts are off, so each list shows only its first rows.</p></noscript>
${new Markup(drawn)}</main>
<div id="data" hidden data-json='`.text;
    yield* writeData(data);
    yield `'></div>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
  }
}

/** The number of a list's rows, which follows the filters. */
export const renderCount = (list: number | undefined): Content =>
  list !== undefined && markup` <span data-count="${list}"></span>`;
