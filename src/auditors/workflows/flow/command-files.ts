/** Reads what a script wrote to the runner's files, or printed as a command, as the runner would. */
import type { Site } from '../model/scripts.js';
import type { Budget } from './budget.js';
import type { StepRun } from './step-run.js';
import { concat, constant, HOLE, isConstant, knownText, newValue, SAFE, union, type Value } from './value.js';
import { RUNNER_PATHS } from './workspace.js';

/** A stretch of output, and the command that printed it. */
export interface Chunk {
  readonly value: Value;
  readonly site: Site;
}

/** The chunks of one line of output. */
type Line = readonly Chunk[];

interface Entry {
  readonly name: Value;
  readonly value: Value;
  readonly site: Site;
  /** It stands between delimiters that its author cannot guess. */
  readonly contained: boolean;
}

/** Part of a chunk's text. Its origins stay with whichever part has a hole. */
function sliceChunk({ value, site }: Chunk, text: string): Chunk {
  if (text === knownText(value)) return { value, site };
  return { value: text.includes(HOLE) ? newValue(text, value.origins) : constant(text), site };
}

function splitLines(chunks: readonly Chunk[], budget: Budget): Line[] {
  const lines: Chunk[][] = [[]];
  for (const chunk of chunks) {
    for (const [index, text] of budget.spendOnEach(knownText(chunk.value).split('\n')).entries()) {
      if (index > 0) lines.push([]);
      if (text !== '') lines.at(-1)?.push(sliceChunk(chunk, text));
    }
  }
  return lines;
}

const lineText = (line: Line) => line.map(({ value }) => knownText(value)).join('');

function joinLine(line: Line, site: Site): Value {
  const values = line.map(({ value }) => value);
  return concat(values, site);
}

const findTaintedSite = (chunks: readonly Chunk[]) => chunks.find(({ value }) => value.origins.length > 0)?.site;

/** What stands before and after the first match of `separator`. */
function splitLine(line: Line, separator: RegExp): { before: Line; separator: string; after: Line } | undefined {
  for (const [index, chunk] of line.entries()) {
    const text = knownText(chunk.value);
    const match = separator.exec(text);
    if (!match) continue;
    const before = [...line.slice(0, index), sliceChunk(chunk, text.slice(0, match.index))];
    const after = [sliceChunk(chunk, text.slice(match.index + match[0].length)), ...line.slice(index + 1)];
    return { before, separator: match[0], after };
  }
  return undefined;
}

/** Reads `name=value` and `name<<DELIMITER` entries, as the runner does. */
function* parseEntries(written: readonly Line[]): Generator<Entry> {
  const lines = written.values();
  for (const line of lines) {
    const start = findTaintedSite(line) ?? line[0]?.site;
    if (!start) continue;
    const parts = splitLine(line, /=|<</);
    if (!parts) {
      const whole = joinLine(line, start);
      if (!isConstant(whole)) yield { name: whole, value: whole, site: start, contained: false };
      continue;
    }
    const name = joinLine(parts.before, start);
    const rest = joinLine(parts.after, start);
    if (parts.separator === '=') {
      yield { name, value: rest, site: start, contained: false };
      continue;
    }
    const body: Line[] = [];
    const isDelimiter = (next: Line) => lineText(next) === knownText(rest) && !findTaintedSite(next);
    for (let next = lines.next(); !next.done && !isDelimiter(next.value); next = lines.next()) body.push(next.value);
    const values = body.flatMap((next, index) => [constant(index === 0 ? '' : '\n'), joinLine(next, start)]);
    // Unless a line of it is known to be safe, an empty body means that the delimiter's hole was mistaken for one.
    const value = body.length > 0 ? concat(values, start) : SAFE;
    yield { name, value, site: findTaintedSite(body.flat()) ?? start, contained: !isConstant(rest) };
  }
}

const entryName = (name: Value) => (isConstant(name) ? knownText(name).trim() : undefined);

export function isCommandFile(path: string): boolean {
  return path === RUNNER_PATHS.env || path === RUNNER_PATHS.output || path === RUNNER_PATHS.path;
}

/** Acts on all that a script wrote to one of the runner's files. */
export function applyCommandFile(run: StepRun, path: string, chunks: readonly Chunk[]): void {
  if (path === RUNNER_PATHS.path) {
    for (const { value, site } of chunks) run.addToPath(value, site);
    return;
  }
  for (const { name, value, site, contained } of parseEntries(splitLines(chunks, run.budget))) {
    if (path === RUNNER_PATHS.env) run.exportVariable(name, value, site, contained);
    else {
      run.setOutput(entryName(name), isConstant(name) ? value : union([value, SAFE]), site);
      const escaping = contained ? [] : value.origins.filter(({ multiline }) => multiline);
      run.exposeOutputs([...name.origins, ...escaping], site, 'GITHUB_OUTPUT');
    }
  }
}

/** The `::set-output` command, which older workflows print and the runner still obeys. */
export function applyPrintedCommands(run: StepRun, chunks: readonly Chunk[]): void {
  if (!chunks.some(({ value }) => knownText(value).includes('::set-output'))) return;
  for (const line of splitLines(chunks, run.budget)) {
    const rest = splitLine(line, /^::set-output name=/)?.after;
    const parts = rest && splitLine(rest, /::/);
    const site = findTaintedSite(line) ?? line[0]?.site;
    if (!site) continue;
    if (parts) run.setOutput(entryName(joinLine(parts.before, site)), joinLine(parts.after, site), site);
    const startsLine = lineText(line).startsWith(HOLE);
    const commands = joinLine(line, site).origins.filter(({ multiline, json }) => multiline || (startsLine && !json));
    run.exposeOutputs(commands, site, 'the log');
  }
}
