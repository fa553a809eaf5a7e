// Works out, for each finding that a report shows in full, which waiver would really silence it.
import { groupBy } from '../../core/collections.js';
import { LimitError } from '../../core/errors.js';
import { baseName } from '../../core/paths.js';
import { offerKey, REASON_PLACEHOLDER, type WaiverOffer, type WaiverOffers } from '../../core/report.js';
import { compareSeverity } from '../../core/severity.js';
import { SourceFile, YAML_FILE } from '../../core/source-file.js';
import type { DocumentNode } from '../../syntax/document.js';
import { ignoreComments, OWN_MARKER } from '../../syntax/ignore-comments.js';
import type { LocatedHit } from '../check/hit.js';
import { commentApplies } from '../filter/suppressions.js';
import type { Plan } from '../plan.js';
import type { FileSet } from '../read/file-set.js';
import { findAuditor } from '../registry.js';
import type { GroupedHits } from './build.js';
import type { Redactor } from './redact.js';

/** The first line of what holds a place, if a comment above that line leaves the file's meaning as it is. */
type LineFinder = (line: number, column: number) => number | undefined;

/** Each comment is tried on a copy of its file. */
const MAX_COMMENTS = 200;
const MAX_FILE_BYTES = 256 * 1024;
const MAX_INDENT = 80;

/** Not JSX, markup or a template, where a comment's form depends on what is round it. */
const OPENERS: readonly (readonly [RegExp, string])[] = [
  [/\.(?:ya?ml|toml|pyi?|rb|sh|bash|zsh|ps1|tf|tfvars|env|npmrc)$/i, '#'],
  [/(?:^|\/)(?:\.env\.[^/]+|Dockerfile|requirements[\w-]*\.txt)$/, '#'],
  [/\.(?:[cm]?[jt]s|go|rs|java|kts?|cs|swift|scala|dart|gradle|php|jsonc)$/i, '//'],
];

/** A tool writes these, and would drop the comment. */
const GENERATED = /[.-]lock\.ya?ml$|\.min\.js$/;

const LONG_STRING_QUOTES = [/"""/g, /'''/g, /`/g];
const HEREDOC = /<<[<~-]?[ \t]?["']?([A-Z_]+)["']?/g;

/** It errs towards yes: an `accept` entry is offered in any case. */
function mayBeInsideString(above: string): boolean {
  const isOpen = (quote: RegExp) => (above.match(quote)?.length ?? 0) % 2 === 1;
  const heredoc = [...above.matchAll(HEREDOC)].at(-1);
  const isInHeredoc = heredoc && !above.includes(heredoc[1] ?? '', heredoc.index + heredoc[0].length);
  return isInHeredoc === true || LONG_STRING_QUOTES.some(isOpen);
}

function sourceLineFinder(file: SourceFile): LineFinder {
  return (line) => {
    const above = file.text.slice(0, file.lineSpan(line).start);
    const mustStayFirst = /^(?:#!|<\?)/.test(file.line(line));
    const unescaped = line > 1 ? file.line(line - 1).replace(/\\./g, '') : '';
    const leavesQuoteOpen = unescaped.split('"').length % 2 === 0;
    return mustStayFirst || above.endsWith('\\\n') || leavesQuoteOpen || mayBeInsideString(above) ? undefined : line;
  };
}

/** The scalar that holds an offset. */
function findScalar(node: DocumentNode, offset: number): DocumentNode | undefined {
  if (offset < node.start || offset >= node.end) return undefined;
  if (node.kind === 'scalar') return node;
  const children = node.kind === 'map' ? node.entries.map(({ value }) => value) : node.items;
  const child = children.find(({ start, end }) => start <= offset && offset < end);
  return child && child !== node ? findScalar(child, offset) : undefined;
}

/** Inside a script or any other scalar of several lines, a comment would be part of the text. */
async function yamlLineFinder(file: SourceFile): Promise<LineFinder> {
  const { parseYaml } = await import('../../syntax/yaml/parse.js');
  try {
    const { roots, error } = parseYaml(file);
    const scalarLine = (offset: number) => {
      const [scalar] = roots.flatMap((root) => findScalar(root, offset) ?? []);
      return file.position(scalar?.start ?? offset).line;
    };
    return (line, column) => (error ? undefined : scalarLine(file.lineSpan(line).start + column - 1));
  } catch (error) {
    if (error instanceof LimitError) return () => undefined;
    throw error;
  }
}

function placeComment(file: SourceFile, { rule, at }: LocatedHit, opener: string, findLine: LineFinder) {
  const line = findLine(at.line, at.column);
  if (line === undefined) return undefined;
  const [indent = ''] = /^[ \t]*/.exec(file.line(line)) ?? [];
  const text = `${indent}${opener} ${OWN_MARKER} ${rule.id} -- ${REASON_PLACEHOLDER}`;
  const { start } = file.lineSpan(line);
  const edited = new SourceFile(file.path, `${file.text.slice(0, start)}${text}\n${file.text.slice(start)}`);
  const covers = ignoreComments(edited).some(({ firstLine, lastLine }) => firstLine === line && at.line < lastLine);
  return covers && indent.length <= MAX_INDENT ? { line, text } : undefined;
}

/** One comment cannot cover several places or an earlier commit, and the config or a fork may rule comments out. */
function takesComment({ lead, others }: GroupedHits, { policy, fromFork, base }: Plan): boolean {
  if (others.length > 0 || lead.commit || !findAuditor(lead.rule.id)) return false;
  const comment = { at: lead.at, directive: OWN_MARKER, reason: undefined };
  return commentApplies({ ...lead, comment }, { policy, fromFork, hasBase: base !== undefined });
}

async function placeComments(hits: readonly LocatedHit[], files: FileSet) {
  const comments = new Map<LocatedHit, WaiverOffer['comment']>();
  for (const [path, inFile] of groupBy(hits, ({ at }) => at.file)) {
    const [, opener] = OPENERS.find(([pattern]) => pattern.test(path)) ?? [];
    const file = opener && !GENERATED.test(path) && (await files.read(path));
    if (!file || file.bytes.length > MAX_FILE_BYTES) continue;
    const findLine = YAML_FILE.test(path) ? await yamlLineFinder(file) : sourceLineFinder(file);
    for (const hit of inFile) comments.set(hit, placeComment(file, hit, opener, findLine));
  }
  return comments;
}

export async function offerWaivers(
  findings: readonly GroupedHits[],
  files: FileSet,
  plan: Plan,
  redactor: Redactor,
): Promise<WaiverOffers> {
  const shown = findings
    .filter(({ lead }) => lead.severity !== 'info')
    .sort((a, b) => compareSeverity(a.lead.severity, b.lead.severity));
  const commentable = shown.filter((members) => takesComment(members, plan)).map(({ lead }) => lead);
  const comments = await placeComments(commentable.slice(0, MAX_COMMENTS), files);
  const offers = shown.map(({ lead }): [string, WaiverOffer] => {
    const comment = comments.get(lead);
    const offer: WaiverOffer = {
      ...(comment && { comment }),
      ...(lead.reusesFingerprint && { noEntry: true }),
    };
    return [offerKey(lead.rule.id, { ...lead.at, file: redactor.path(lead.at.file) }), offer];
  });
  const { configFile } = plan.policy;
  return {
    ...(configFile && { configName: baseName(configFile.path) }),
    online: plan.github !== undefined,
    byFinding: Object.fromEntries(offers),
  };
}
