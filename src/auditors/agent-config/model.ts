import type { LimitHit, Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import { type Location, startOfFile } from '../../core/location.js';
import { ruleDefiner } from '../../core/rule.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { findHiddenText, type HiddenText } from '../../knowledge/hidden-text.js';
import { findInstructions, type InstructionClass, MarkdownRegions } from '../../knowledge/instructions.js';
import { type Client, clientOf } from './clients.js';
import type { Server, SettingsFile } from './settings.js';

/** Far more than any client loads. */
const MAX_FILE_LENGTH = 1_000_000;
/** Of hidden lines, and of injected instructions, in one file. */
const MAX_LISTED = 1000;

export interface HiddenLine {
  /** From the first run on the line to the last. */
  readonly at: Location;
  readonly runs: readonly HiddenText[];
}

export interface Injection {
  readonly at: Location;
  readonly class: InstructionClass;
  readonly words: string;
  readonly inComment: boolean;
}

export interface Facts {
  readonly hiddenLines: readonly HiddenLine[];
  readonly injections: readonly Injection[];
  readonly gaps: readonly LimitHit[];
  /** Parsed with the model, which can load the parsers on demand. */
  readonly settings?: { readonly file: SourceFile; readonly client: Client };
}

function hiddenLinesOf(file: SourceFile): HiddenLine[] {
  const byLine = groupBy(findHiddenText(file.text), ({ start }) => file.position(start).line);
  return Array.from(byLine.values(), (runs) => ({ at: locate(file.span(runs[0].start, runs.at(-1)?.end)), runs }));
}

function injectionsOf(file: SourceFile): Injection[] {
  const matches = findInstructions(file.text, { exemptQuoted: true });
  if (matches.length === 0) return [];
  const regions = new MarkdownRegions(file.text);
  return matches.map(({ start, end, class: kind }) => ({
    at: locate(file.span(start, end)),
    class: kind,
    words: file.text.slice(start, end),
    inComment: regions.at(start) === 'comment',
  }));
}

/** Drops what is past the limit from `found`, and says where. */
function cutShort(found: { readonly at: Location }[], what: string): LimitHit[] {
  const [first] = found.splice(MAX_LISTED);
  const message = `The file has more than ${MAX_LISTED} ${what}; those from here on are not listed.`;
  return first ? [{ at: first.at, message }] : [];
}

export function readFacts(file: SourceFile): Facts | undefined {
  if (file.text.length > MAX_FILE_LENGTH) {
    throw new LimitError(
      `This agent file was not audited. It is longer than the limit of ${MAX_FILE_LENGTH} characters.`,
    );
  }
  const client = clientOf(file.path);
  const hiddenLines = hiddenLinesOf(file);
  const injections = client ? [] : injectionsOf(file);
  const gaps = [...cutShort(hiddenLines, 'lines with hidden text'), ...cutShort(injections, 'injected instructions')];
  const facts = { hiddenLines, injections, gaps };
  // Most editor settings say nothing about agents.
  if (client && (client !== 'editor' || file.bytes.includes('chat.tools.')))
    return { ...facts, settings: { file, client } };
  return hiddenLines.length + injections.length > 0 ? facts : undefined;
}

export interface AgentModel {
  readonly hiddenLines: readonly HiddenLine[];
  readonly injections: readonly Injection[];
  readonly files: readonly SettingsFile[];
  readonly servers: readonly Server[];
  readonly gaps: readonly LimitHit[];
}

export const defineRule = ruleDefiner<AgentModel>();

export async function buildModel(facts: ReadonlyMap<string, Facts>, repository: Repository): Promise<AgentModel> {
  const all = [...facts.values()];
  const files: SettingsFile[] = [];
  const gaps = all.flatMap((file) => file.gaps);
  for (const { file, client } of all.flatMap(({ settings }) => settings ?? [])) {
    const { readSettings } = await import('./settings.js');
    try {
      files.push(await readSettings(file, client, repository));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      gaps.push({ at: startOfFile(file.path), message: `These agent settings were not audited. ${error.message}` });
    }
  }
  return {
    hiddenLines: all.flatMap(({ hiddenLines }) => hiddenLines),
    injections: all.flatMap(({ injections }) => injections),
    files,
    servers: files.flatMap(({ servers }) => servers),
    gaps,
  };
}
