import type { Site } from '../../model/scripts.js';
import type { Budget } from '../budget.js';
import type { StepRun } from '../step-run.js';
import { concat, constant, HOLE, isConstant, SAFE, textOf, union, type Value } from '../value.js';
import { RUNNER_PATHS } from '../workspace.js';

/** A stretch of output, and the command that printed it. */
export interface Chunk {
  readonly value: Value;
  readonly site: Site;
}

/** Chunks with no known line end among them. */
type Line = readonly Chunk[];

/** Part of a chunk's text. Its origins stay with whichever part has a hole. */
function partOf({ value, site }: Chunk, text: string): Chunk {
  if (text === textOf(value)) return { value, site };
  return { value: text.includes(HOLE) ? { known: text, origins: value.origins } : constant(text), site };
}

function linesOf(chunks: readonly Chunk[], budget: Budget): Line[] {
  const lines: Chunk[][] = [[]];
  for (const chunk of chunks) {
    for (const [index, text] of budget.spendOnEach(textOf(chunk.value).split('\n')).entries()) {
      if (index > 0) lines.push([]);
      if (text !== '') lines.at(-1)?.push(partOf(chunk, text));
    }
  }
  return lines;
}

const textOfLine = (line: Line) => line.map(({ value }) => textOf(value)).join('');
const valueOf = (line: Line, site: Site) =>
  concat(
    line.map(({ value }) => value),
    site,
  );
const siteOf = (chunks: readonly Chunk[]) => chunks.find(({ value }) => value.origins.length > 0)?.site;

/** What stands before and after the first match of `separator`. */
function split(line: Line, separator: RegExp): { before: Line; separator: string; after: Line } | undefined {
  for (const [index, chunk] of line.entries()) {
    const text = textOf(chunk.value);
    const match = separator.exec(text);
    if (!match) continue;
    const before = [...line.slice(0, index), partOf(chunk, text.slice(0, match.index))];
    const after = [partOf(chunk, text.slice(match.index + match[0].length)), ...line.slice(index + 1)];
    return { before, separator: match[0], after };
  }
  return undefined;
}

interface Entry {
  readonly name: Value;
  readonly value: Value;
  readonly site: Site;
  /** It stands between delimiters that its author cannot guess. */
  readonly contained: boolean;
}

/** Reads `name=value` and `name<<DELIMITER` entries, as the runner does. */
function* entriesOf(written: readonly Line[]): Generator<Entry> {
  const lines = written.values();
  for (const line of lines) {
    const start = siteOf(line) ?? line[0]?.site;
    if (!start) continue;
    const parts = split(line, /=|<</);
    if (!parts) {
      const whole = valueOf(line, start);
      if (!isConstant(whole)) yield { name: whole, value: whole, site: start, contained: false };
      continue;
    }
    const name = valueOf(parts.before, start);
    const rest = valueOf(parts.after, start);
    if (parts.separator === '=') {
      yield { name, value: rest, site: start, contained: false };
      continue;
    }
    const body: Line[] = [];
    const isDelimiter = (next: Line) => textOfLine(next) === textOf(rest) && !siteOf(next);
    for (let next = lines.next(); !next.done && !isDelimiter(next.value); next = lines.next()) body.push(next.value);
    const values = body.flatMap((next, index) => [constant(index === 0 ? '' : '\n'), valueOf(next, start)]);
    // Unless a line of it is known to be safe, an empty body means that the delimiter's hole was mistaken for one.
    const value = body.length > 0 ? concat(values, start) : SAFE;
    yield { name, value, site: siteOf(body.flat()) ?? start, contained: !isConstant(rest) };
  }
}

const nameOf = (name: Value) => (isConstant(name) ? textOf(name).trim() : undefined);

export function isCommandFile(path: string): boolean {
  return path === RUNNER_PATHS.env || path === RUNNER_PATHS.output || path === RUNNER_PATHS.path;
}

/** Acts on all that a script wrote to one of the runner's files. */
export function applyCommandFile(run: StepRun, path: string, chunks: readonly Chunk[]): void {
  if (path === RUNNER_PATHS.path) {
    for (const { value, site } of chunks) run.addToPath(value, site);
    return;
  }
  for (const { name, value, site, contained } of entriesOf(linesOf(chunks, run.budget))) {
    if (path === RUNNER_PATHS.env) run.exportVariable(name, value, site, contained);
    else run.setOutput(nameOf(name), isConstant(name) ? value : union([value, SAFE]), site);
  }
}

/** The `::set-output` command, which older workflows print and the runner still obeys. */
export function applyPrintedCommands(run: StepRun, chunks: readonly Chunk[]): void {
  if (!chunks.some(({ value }) => textOf(value).includes('::set-output'))) return;
  for (const line of linesOf(chunks, run.budget)) {
    const rest = split(line, /^::set-output name=/)?.after;
    const parts = rest && split(rest, /::/);
    const site = siteOf(line) ?? line[0]?.site;
    if (parts && site) run.setOutput(nameOf(valueOf(parts.before, site)), valueOf(parts.after, site), site);
  }
}
