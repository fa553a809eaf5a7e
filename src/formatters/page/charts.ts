// The figures at the top of a page and in its sections: tiles, bars and a trend.
import type { TrendPoint } from '../../core/organisation-report.js';
import type { Counts } from '../../core/severity.js';
import { groupDigits } from '../../core/wording.js';
import type { Level } from './lists.js';
import { htmlTable, type Markup, markup } from './markup.js';

export interface Tile {
  readonly count: number;
  readonly label: string;
  /** The colour of a count above zero. */
  readonly tone?: Level | 'good';
  readonly note?: string | undefined;
  readonly section: string;
}

export interface Bar {
  readonly label: string;
  /** What a press on it sets the filter to. */
  readonly value: number;
  readonly counts: Counts;
}

const MAX_BARS = 12;
/** The width that one report has in a trend, in the picture's units. */
const SLOT = 20;
const SERIES = [
  ['exploitable', 'Exploitable'],
  ['error', 'Errors'],
  ['warn', 'Warnings'],
] as const;

export function renderTiles(tiles: readonly Tile[]): Markup {
  const links = tiles.map(({ count, label, tone, note, section }) => {
    return markup`<a href="#${section}"><b class="${count > 0 && tone}">${groupDigits(count)}</b> ${label} <small>${note}</small></a>`;
  });
  return markup`<div class="tiles">${links}</div>\n`;
}

/** The first few, as buttons that set a filter. */
export function renderBars(filter: 'part' | 'rule', all: readonly Bar[]): Markup {
  const bars = all.slice(0, MAX_BARS);
  const sum = ({ counts }: Bar) => counts.error + counts.warn + counts.info;
  const scale = Math.max(1, ...bars.map(sum));
  const buttons = bars.map((bar) => {
    let end = 0;
    const segments = Object.entries(bar.counts).map(([level, count]) => {
      end += count;
      return markup`<rect class="${level}" x="${end - count}" width="${count}" height="1"/>`;
    });
    const picture = markup`<svg viewBox="0 0 ${scale} 1" preserveAspectRatio="none" aria-hidden="true">${segments}</svg>`;
    return markup`<button class="bar" data-filter="${filter}" value="${bar.value}" aria-pressed="false"><span>${bar.label}</span>${picture}<span>${groupDigits(sum(bar))}</span></button>\n`;
  });
  const rest = all.length - bars.length;
  return markup`<div class="bars">${buttons}${rest > 0 && markup`<span class="bar soft">and ${groupDigits(rest)} more</span>`}</div>\n`;
}

const nameDate = (point: TrendPoint | undefined): string => point?.date ?? 'undated';

/** One chart for each count, each from zero and on its own scale, and the same figures as a table. */
export function renderTrend(trend: readonly TrendPoint[]): Markup {
  // A few columns would otherwise be very wide.
  const gap = Math.max(2, SLOT / 2 - trend.length);
  const figures = SERIES.map(([key, name]) => {
    const counts = trend.map((point) => point[key]);
    const most = counts.reduce((highest, count) => Math.max(highest, count), 1);
    const columns = trend.map((point, index) => {
      return markup`<rect x="${index * SLOT + gap}" y="${most - point[key]}" width="${SLOT - 2 * gap}" height="${point[key]}"><title>${nameDate(point)}: ${point[key]}</title></rect>`;
    });
    return markup`<figure><figcaption><b>${name}</b> <span class="soft">from ${groupDigits(counts[0] ?? 0)} to ${groupDigits(counts.at(-1) ?? 0)}</span></figcaption>
<svg class="${key}" viewBox="0 0 ${trend.length * SLOT} ${most}" preserveAspectRatio="none" aria-hidden="true">${columns}</svg>
<p class="soft"><span>${nameDate(trend[0])}</span> <span>${nameDate(trend.at(-1))}</span></p></figure>\n`;
  });
  const columns = ['Report', ...SERIES.map(([, name]) => name), 'Audited', 'Not audited'];
  const rows = trend.map((point) => {
    return [
      nameDate(point),
      ...[...SERIES.map(([key]) => point[key]), point.audited, point.unaudited].map(groupDigits),
    ];
  });
  return markup`<div class="charts">${figures}</div>
<details><summary>The trend as a table</summary>${htmlTable('Trend', columns, rows)}</details>\n`;
}
