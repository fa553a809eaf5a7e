import type { LimitHit, Repository } from '../../core/auditor.js';
import { groupBy } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import { type Location, startOfFile } from '../../core/location.js';
import { ruleDefiner } from '../../core/rule.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import { findHiddenText, type HiddenText } from '../../knowledge/hidden-text.js';
import { findInstructions, type InstructionClass, MarkdownRegions } from '../../knowledge/instructions.js';
import { type AgentClient, findClient } from './clients.js';
import type { Server, SettingsFile } from './settings.js';

interface HiddenLine {
  /** From the first run on the line to the last. */
  readonly at: Location;
  readonly runs: readonly HiddenText[];
}

interface Injection {
  readonly at: Location;
  readonly class: InstructionClass;
  readonly words: string;
  readonly inComment: boolean;
}

export interface AgentFacts {
  readonly hiddenLines: readonly HiddenLine[];
  readonly injections: readonly Injection[];
  readonly limitHits: readonly LimitHit[];
  /** Left for `buildModel` to parse: it is async, so it can load the parsers on demand. */
  readonly settings?: { readonly file: SourceFile; readonly client: AgentClient };
}

export interface AgentModel {
  readonly hiddenLines: readonly HiddenLine[];
  readonly injections: readonly Injection[];
  readonly files: readonly SettingsFile[];
  readonly servers: readonly Server[];
  readonly limitHits: readonly LimitHit[];
}

/** Far more than any client loads. */
const MAX_FILE_LENGTH = 1_000_000;
/** The most hidden lines, and the most injected instructions, that one file may report. */
const MAX_LISTED = 1000;

function findHiddenLines(file: SourceFile): HiddenLine[] {
  const byLine = groupBy(findHiddenText(file.text), ({ start }) => file.position(start).line);
  return Array.from(byLine.values(), (runs) => ({ at: locate(file.span(runs[0].start, runs.at(-1)?.end)), runs }));
}

function findInjections(file: SourceFile): Injection[] {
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

/** Truncates `found` in place to the limit, and reports where it was cut. */
function truncateToLimit(found: { readonly at: Location }[], what: string): LimitHit[] {
  const [first] = found.splice(MAX_LISTED);
  const message = `The file has more than ${MAX_LISTED} ${what}; those from here on are not listed.`;
  return first ? [{ at: first.at, message }] : [];
}

export function readAgentFile(file: SourceFile): AgentFacts | undefined {
  if (file.text.length > MAX_FILE_LENGTH) {
    throw new LimitError(
      `This agent file was not audited. It is longer than the limit of ${MAX_FILE_LENGTH} characters.`,
    );
  }
  const client = findClient(file.path);
  const hiddenLines = findHiddenLines(file);
  const injections = client ? [] : findInjections(file);
  const limitHits = [
    ...truncateToLimit(hiddenLines, 'lines with hidden text'),
    ...truncateToLimit(injections, 'injected instructions'),
  ];
  const facts = { hiddenLines, injections, limitHits };
  // Most editor settings say nothing about agents.
  if (client && (client !== 'editor' || file.bytes.includes('chat.tools.'))) {
    return { ...facts, settings: { file, client } };
  }
  return hiddenLines.length + injections.length > 0 ? facts : undefined;
}

export async function buildModel(facts: ReadonlyMap<string, AgentFacts>, repository: Repository): Promise<AgentModel> {
  const all = [...facts.values()];
  const files: SettingsFile[] = [];
  const limitHits = all.flatMap((file) => file.limitHits);
  for (const { file, client } of all.flatMap(({ settings }) => settings ?? [])) {
    const { readSettings } = await import('./settings.js');
    try {
      files.push(await readSettings(file, client, repository));
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      limitHits.push({
        at: startOfFile(file.path),
        message: `These agent settings were not audited. ${error.message}`,
      });
    }
  }
  return {
    hiddenLines: all.flatMap(({ hiddenLines }) => hiddenLines),
    injections: all.flatMap(({ injections }) => injections),
    files,
    servers: files.flatMap(({ servers }) => servers),
    limitHits,
  };
}

export const defineRule = ruleDefiner<AgentModel>();
