import { UsageError } from '../core/errors.js';
import { folderPrefix } from '../core/paths.js';
import type { Severity } from '../core/severity.js';
import type { SourceFile } from '../core/source-file.js';
import type { PolicyReader } from '../sources/source.js';
import { loadValidator } from './load.js';

export const BASELINE_FILE = '.ciguard-baseline.json';
export const SANITY_FILE = '.sanity-patterns.json';
const LINE_WAIVER_FILES = ['.gitleaksignore', '.betterleaksignore'];

/** The files in the scan root, other than the config, that change what is reported. */
export const WAIVER_FILES = [BASELINE_FILE, SANITY_FILE, ...LINE_WAIVER_FILES];

const BASELINE_FORMAT = 2;

export interface BaselineEntryV2 {
  readonly file: string;
  readonly ruleId: string;
  readonly severity: Severity;
  readonly count: number;
  readonly fingerprint: string;
  /** Identifies the finding in any file. For a guessable value it is a checksum too short to reveal the value. */
  readonly fault: string;
  /** Identifies the finding in any file and under any job name. */
  readonly job?: string | undefined;
}

/** An entry of either format. Version 1 has only the three required fields. */
export type BaselineEntry = Pick<BaselineEntryV2, 'fingerprint' | 'severity' | 'count'> & Partial<BaselineEntryV2>;

/** The text of a baseline. Each finding takes one line, so that a diff or a merge of it stays readable. */
export function formatBaseline(findings: readonly BaselineEntryV2[]): string {
  const lines = findings.map((entry) => `\n    ${JSON.stringify(entry)}`);
  return `{\n  "formatVersion": ${BASELINE_FORMAT},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}

interface SanityPatterns {
  readonly identifiers: readonly string[];
  readonly allow: readonly string[];
  readonly allowFiles: readonly string[];
}

interface LineWaiver {
  /** The name of the file that lists it. */
  readonly by: string;
  readonly commit: string | undefined;
}

export interface Waivers {
  readonly baseline: readonly BaselineEntry[];
  readonly sanity: SanityPatterns | undefined;
  /** By `path:line`. */
  readonly lines: ReadonlyMap<string, readonly LineWaiver[]>;
}

export const NO_WAIVERS: Waivers = { baseline: [], sanity: undefined, lines: new Map() };

/** An empty string is in every line and path, so it would match everything. */
const withoutBlanks = (list: readonly string[] = []) => list.filter((item) => item.trim() !== '');

export async function parseIdentifiers(file: SourceFile): Promise<string[]> {
  const { validate, jsonDocument, identifiersSchema } = await loadValidator();
  return withoutBlanks(validate(jsonDocument(file), identifiersSchema).identifiers);
}

async function parseSanity(file: SourceFile): Promise<SanityPatterns> {
  const { validate, jsonDocument, sanitySchema } = await loadValidator();
  const { identifiers, allow, allowFiles } = validate(jsonDocument(file), sanitySchema);
  return {
    identifiers: withoutBlanks(identifiers),
    allow: withoutBlanks(allow),
    allowFiles: withoutBlanks(allowFiles),
  };
}

async function parseBaseline(file: SourceFile): Promise<BaselineEntry[]> {
  const { validate, generatedDocument, baselineHeadSchema, baselineSchemas } = await loadValidator();
  const document = generatedDocument(file);
  const { formatVersion } = validate(document, baselineHeadSchema);
  if (formatVersion === BASELINE_FORMAT) return validate(document, baselineSchemas[2]).findings;
  if (formatVersion === 1) {
    const { findings } = validate(document, baselineSchemas[1]);
    return findings.map(({ fingerprint, severity, count }) => ({ fingerprint, severity, count }));
  }
  const problem = `this baseline has format version ${formatVersion}, and this ci-guard reads up to ${BASELINE_FORMAT}.`;
  throw new UsageError(`${document.formatPlace(['formatVersion'])}: ${problem}`, {
    hint: 'Upgrade ci-guard, or run `ci-guard baseline` to write the file again.',
  });
}

/** Entries are `[commit:]path:rule:line`. The rule is ignored, since each scanner has its own names. */
function* parseLineWaivers(file: SourceFile, prefix: string): Generator<{ place: string; commit: string | undefined }> {
  for (const written of file.text.split('\n')) {
    const entry = written.trim();
    const lineAt = entry.lastIndexOf(':');
    const ruleAt = entry.lastIndexOf(':', lineAt - 1);
    if (ruleAt <= 0) continue;
    const head = entry.slice(0, ruleAt);
    const commit = /^[0-9a-f]{7,64}(?=:)/i.exec(head)?.[0];
    const path = (commit ? head.slice(commit.length + 1) : head).replaceAll('\\', '/').replace(/^\.\//, '');
    const isEntry = !path.startsWith('#') && path !== '' && path.startsWith(prefix);
    if (isEntry) yield { place: path.slice(prefix.length) + entry.slice(lineAt), commit };
  }
}

export async function readWaivers(files: PolicyReader): Promise<Waivers> {
  const root = folderPrefix(files.prefix);
  const lines = new Map<string, LineWaiver[]>();
  for (const name of LINE_WAIVER_FILES) {
    // A scan of one folder also honours the repository's file, whose paths start at the top.
    for (const folder of new Set([root, ''])) {
      const file = await files.read(folder + name);
      for (const { place, commit } of file ? parseLineWaivers(file, root.slice(folder.length)) : []) {
        // An array that starts empty takes room for 16 items at its first.
        const waiver = { by: name, commit };
        if (!lines.get(place)?.push(waiver)) lines.set(place, [waiver]);
      }
    }
  }
  const baseline = await files.read(root + BASELINE_FILE);
  const sanity = await files.read(root + SANITY_FILE);
  return {
    baseline: baseline ? await parseBaseline(baseline) : [],
    sanity: sanity && (await parseSanity(sanity)),
    lines,
  };
}
