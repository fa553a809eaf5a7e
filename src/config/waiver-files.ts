import { prefixOf } from '../core/paths.js';
import type { Severity } from '../core/severity.js';
import type { SourceFile } from '../core/source-file.js';
import type { PolicyFiles } from './find-config.js';

export const BASELINE_FILE = '.ciguard-baseline.json';
export const SANITY_FILE = '.sanity-patterns.json';
const LINE_WAIVER_FILES = ['.gitleaksignore', '.betterleaksignore'];

/** The files in the scan root, other than the config, that change what is reported. */
export const WAIVER_FILES = [BASELINE_FILE, SANITY_FILE, ...LINE_WAIVER_FILES];

export interface BaselineEntry {
  readonly fingerprint: string;
  readonly severity: Severity;
  readonly count: number;
}

/** The text of a baseline. Each finding takes one line, so that a diff or a merge of it stays readable. */
export function baselineText(findings: readonly (BaselineEntry & { ruleId: string; file: string })[]): string {
  const lines = findings.map(({ file, ruleId, severity, count, fingerprint }) => {
    return `\n    ${JSON.stringify({ file, ruleId, severity, count, fingerprint })}`;
  });
  return `{\n  "formatVersion": 1,\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}

export interface SanityPatterns {
  readonly identifiers: readonly string[];
  readonly allow: readonly string[];
  readonly allowFiles: readonly string[];
}

export interface Waivers {
  readonly baseline: readonly BaselineEntry[];
  readonly sanity: SanityPatterns | undefined;
  /** The name of the file that waives each `path:line`. */
  readonly lines: ReadonlyMap<string, string>;
}

export const NO_WAIVERS: Waivers = { baseline: [], sanity: undefined, lines: new Map() };

async function loadValidator() {
  const [document, schemas] = await Promise.all([import('./document.js'), import('./schema.js')]);
  return { ...document, ...schemas };
}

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
  const { validate, generatedDocument, baselineSchema } = await loadValidator();
  return validate(generatedDocument(file), baselineSchema).findings;
}

/** Entries are `path:rule:line`, maybe after a commit. Rule names differ between scanners and squashing changes commits. */
function waivedLines(file: SourceFile, prefix: string): string[] {
  return file.text.split('\n').flatMap((written) => {
    const parts = written.trim().split(':');
    if (parts.length > 3 && /^[0-9a-f]{7,64}$/i.test(parts[0] ?? '')) parts.shift();
    const path = parts.slice(0, -2).join(':').replaceAll('\\', '/').replace(/^\.\//, '');
    const isEntry = !path.startsWith('#') && path !== '' && path.startsWith(prefix);
    return isEntry ? `${path.slice(prefix.length)}:${parts.at(-1) ?? ''}` : [];
  });
}

export async function readWaivers(files: PolicyFiles): Promise<Waivers> {
  const root = prefixOf(files.prefix);
  const lines = new Map<string, string>();
  for (const name of LINE_WAIVER_FILES) {
    // A scan of one folder also honours the repository's file, whose paths start at the top.
    for (const folder of new Set([root, ''])) {
      const file = await files.read(folder + name);
      for (const place of file ? waivedLines(file, root.slice(folder.length)) : []) lines.set(place, name);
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
