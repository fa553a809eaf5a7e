/**
 * An inventory in a report. An organisation's holds millions of packages, so each repository's is one compressed
 * string, which a merge passes on without opening it.
 */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { groupBy } from '../../core/collections.js';
import { UsageError } from '../../core/errors.js';
import {
  type Component,
  COMPONENT_KINDS,
  GAP_REASONS,
  type Inventory,
  type InventoryGap,
} from '../../core/inventory.js';
import { compareText } from '../../core/location.js';
import type { StoredInventory } from '../../core/report.js';
import type { Redactor } from '../result/redact.js';

const FORMAT = 1;
const TEXT_COLUMNS = ['kind', 'ecosystem', 'name', 'version', 'pin', 'range', 'alias', 'note', 'file'] as const;
/** The best that is still quick: higher ones take twenty times as long. */
const QUALITY = 9;
const MAX_UNPACKED_BYTES = 256 * 2 ** 20;

/** Like values compress best side by side, and a line as its distance from the one before. */
type Columns = Record<(typeof TEXT_COLUMNS)[number], string[]> & { lineSteps: number[]; gaps: InventoryGap[] };

function redactComponent(component: Component, redactor: Redactor): Component {
  // A package's name may look random, so only what is surely a credential is hidden in it.
  const hide = (text: string) => text && (component.kind === 'package' ? redactor.path(text) : redactor.text(text));
  const { name, version, range, alias, note, file } = component;
  const texts = { name: hide(name), version: hide(version), range: hide(range), alias: hide(alias), note: hide(note) };
  return { ...component, ...texts, file: redactor.path(file) };
}

export function storeInventory({ components, gaps }: Inventory, redactor: Redactor): StoredInventory {
  const distinct = new Map(components.map((one) => [Object.values(one).join('\0'), one]));
  const rows = Array.from(distinct.values(), (one) => redactComponent(one, redactor)).sort(
    (a, b) => compareText(a.file, b.file) || a.line - b.line,
  );
  const columns = {
    ...Object.fromEntries(TEXT_COLUMNS.map((column) => [column, rows.map((row) => row[column])])),
    lineSteps: rows.map(({ line }, index) => line - (rows[index - 1]?.line ?? 0)),
    gaps: Array.from(
      groupBy(gaps, ({ file }) => file),
      ([file, [{ reason }]]) => ({ file: redactor.path(file), reason }),
    ),
  };
  const packed = brotliCompressSync(JSON.stringify(columns), { params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY } });
  return { formatVersion: FORMAT, count: rows.length, data: packed.toString('base64') };
}

function unpack({ data, count }: StoredInventory): Columns | undefined {
  try {
    const text = brotliDecompressSync(Buffer.from(data, 'base64'), { maxOutputLength: MAX_UNPACKED_BYTES }).toString();
    const columns = JSON.parse(text) as Columns;
    const holds = (list: readonly unknown[], type: string) =>
      list.length === count && list.every((value) => typeof value === type);
    const isValid =
      TEXT_COLUMNS.every((column) => holds(columns[column], 'string')) &&
      holds(columns.lineSteps, 'number') &&
      columns.kind.every((kind) => (COMPONENT_KINDS as readonly string[]).includes(kind)) &&
      columns.gaps.every(({ file, reason }) => typeof file === 'string' && Object.hasOwn(GAP_REASONS, reason));
    return isValid ? columns : undefined;
  } catch {
    return undefined;
  }
}

/** `owner` names the report or the repository, for an error. */
export function openInventory(stored: StoredInventory, owner: string): Inventory {
  const columns = stored.formatVersion === FORMAT ? unpack(stored) : undefined;
  if (!columns) {
    const cause = stored.formatVersion > FORMAT ? 'a newer release wrote it' : 'it is damaged';
    throw new UsageError(`Cannot read the inventory of ${owner}: ${cause}.`);
  }
  const { kind, ecosystem, name, version, pin, range, alias, note, file, lineSteps, gaps } = columns;
  let line = 0;
  const components = lineSteps.map((step, at) => ({
    kind: kind[at],
    ecosystem: ecosystem[at],
    name: name[at],
    version: version[at],
    pin: pin[at],
    range: range[at],
    alias: alias[at],
    note: note[at],
    file: file[at],
    line: (line += step),
  }));
  return { components: components as Component[], gaps };
}
