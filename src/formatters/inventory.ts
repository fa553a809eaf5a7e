// The answer of `ci-guard inventory`, as text, JSON and CSV.

import { groupBy } from '../core/collections.js';
import { type Component, COMPONENT_KINDS, GAP_REASONS, type InventoryAnswer } from '../core/inventory.js';
import { compareText } from '../core/location.js';
import { VERSION } from '../core/report.js';
import { joinSome, plural } from '../core/wording.js';
import { logLines, logSafe, safeJson } from './safe-text.js';

export type Use = Component & { readonly repository: string };

const INVENTORY_FORMAT = 1;
const CSV_COLUMNS = [
  'kind',
  'ecosystem',
  'name',
  'version',
  'pin',
  'range',
  'alias',
  'note',
  'repository',
  'file',
  'line',
] as const;
/** One long name should not push every other row's columns off the screen. */
const MAX_PADDED = 50;
const PIN_DIGITS = 12;
const GAPS_NAMED = 3;

/** By component. The sort is stable, so each one's uses stay in the order of their places. */
export function listUses({ repositories }: InventoryAnswer): Use[] {
  const uses = repositories.flatMap(({ repository, components }) => components.map((one) => ({ ...one, repository })));
  return uses.sort(
    (a, b) =>
      COMPONENT_KINDS.indexOf(a.kind) - COMPONENT_KINDS.indexOf(b.kind) ||
      compareText(a.ecosystem, b.ecosystem) ||
      compareText(a.name, b.name) ||
      compareText(a.version + a.range, b.version + b.range) ||
      compareText(a.pin, b.pin),
  );
}

const listGaps = ({ repositories }: InventoryAnswer) =>
  repositories.flatMap(({ repository, gaps }) => gaps.map((gap) => ({ repository, ...gap })));

/** What the answer leaves out, and then its totals. */
export function summariseInventory(answer: InventoryAnswer): string[] {
  const { repositories, searched, otherVersions } = answer;
  const gaps = Array.from(
    groupBy(listGaps(answer), ({ reason }) => reason),
    ([reason, files]) => {
      const names = files.map(({ repository, file }) => (repository ? `${repository}: ${file}` : file));
      return `! Not listed: ${plural(files.length, 'file')} ${GAP_REASONS[reason]} (${joinSome(names, GAPS_NAMED)}).`;
    },
  );
  const users = repositories.filter(({ components }) => components.length > 0);
  const uses = users.reduce((sum, { components }) => sum + components.length, 0);
  const ofAll = plural(searched ?? 0, 'repository', 'repositories');
  const where =
    searched === undefined ? '' : uses > 0 ? ` in ${plural(users.length, 'of', 'of')} ${ofAll}` : ` in ${ofAll}`;
  const others =
    otherVersions > 0
      ? ` Also ${plural(otherVersions, 'use')} with another version, a moving tag or a range: leave out the version to list them.`
      : '';
  return [...gaps, `${uses > 0 ? plural(uses, 'use') : 'No uses'}${where}.${others}`];
}

function toCells({ kind, ecosystem, name, version, pin, range, alias, note, repository, file, line }: Use): string[] {
  const shortPin = pin.slice(0, pin.indexOf(':') + 1 + PIN_DIGITS);
  return [
    kind === 'package' || kind === 'mcp-server' ? `${kind} (${ecosystem})` : kind,
    name,
    [version || range, shortPin].filter(Boolean).join(' '),
    repository,
    `${file}:${line}`,
    [alias && `as ${alias}`, range && 'not locked', note].filter(Boolean).join(', '),
  ].map(logSafe);
}

export function formatInventoryText(answer: InventoryAnswer): string {
  const rows = listUses(answer).map(toCells);
  const columns = ['Kind', 'Name', 'Version', 'Repository', 'Place', 'Note'].flatMap((title, at) => {
    const width = rows.reduce((widest, cells) => Math.max(widest, cells[at]?.length ?? 0), 0);
    return width > 0 ? { title, at, width: Math.min(Math.max(width, title.length), MAX_PADDED) } : [];
  });
  const toLine = (cells?: readonly string[]) =>
    columns
      .map(({ title, at, width }) => (cells?.[at] ?? title).padEnd(width))
      .join('  ')
      .trimEnd();
  const table = rows.length > 0 ? `${[toLine(), ...rows.map(toLine)].join('\n')}\n\n` : '';
  return table + logLines(summariseInventory(answer));
}

export function formatInventoryJson(answer: InventoryAnswer): string {
  const { searched, otherVersions, omissions } = answer;
  const withoutEmpty = (item: object) => Object.fromEntries(Object.entries(item).filter(([, value]) => value !== ''));
  return safeJson({
    version: VERSION,
    formatVersion: INVENTORY_FORMAT,
    repositoriesSearched: searched,
    uses: listUses(answer).map(withoutEmpty),
    otherVersions,
    notListed: listGaps(answer).map(withoutEmpty),
    omissions,
  });
}

/** A spreadsheet runs a cell that starts with one of these as a formula, in quotes too, unless an apostrophe leads. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

function toCsvCell(value: string | number): string {
  const text = logSafe(String(value));
  // Where lists are separated by semicolons, a spreadsheet starts a new cell at each, whatever the quotes say.
  const inert = text
    .split(';')
    .map((part) => (FORMULA.test(part.replaceAll('"', '')) ? `'${part}` : part))
    .join(';');
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function formatInventoryCsv(answer: InventoryAnswer): string {
  const rows = listUses(answer).map((use) => CSV_COLUMNS.map((column) => toCsvCell(use[column])));
  return [CSV_COLUMNS, ...rows].map((cells) => `${cells.join(',')}\r\n`).join('');
}
