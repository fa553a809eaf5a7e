// A finding's source lines with marks under them, as a compiler shows them. The terminal and the summary share it.
import type { Location } from '../core/location.js';
import { type Excerpt, excerptKey, type Finding, type RelatedLocation, type Report } from '../core/report.js';
import { logSafe } from './safe-text.js';
import { describeRelated, type PathOptions, repositoryPath } from './view.js';

type Paint = (text: string) => string;

interface FrameOptions extends PathOptions {
  /** How many related places to show. A value's path is always shown whole. */
  readonly most: number;
  readonly paint?: Readonly<Record<'gutter' | 'own' | 'related', Paint>>;
}

interface Evidence {
  /** Safe for a log. Empty if the report holds none of the lines. */
  readonly frame: readonly string[];
  /** The related places that are not in the frame. */
  readonly places: readonly RelatedLocation[];
  /** How many more were left out. */
  readonly omitted: number;
}

interface Mark {
  readonly at: Location;
  readonly excerpt: Excerpt;
  /** Undefined for the finding's own place. An empty one gets no marks. */
  readonly label: string | undefined;
}

const plain: Paint = (text) => text;
const toDisplayText = (text: string): string => logSafe(text.replaceAll('\t', '  '));

function isSameLine(a: Mark, b: Mark | undefined): boolean {
  return a.at.file === b?.at.file && a.at.line === b.at.line && a.excerpt.column === b.excerpt.column;
}

function underline({ at, excerpt }: Mark, character: string): { indent: number; marks: string } {
  const start = at.column - excerpt.column;
  const end = at.endLine === at.line ? at.endColumn - excerpt.column : excerpt.text.trimEnd().length;
  return {
    indent: (excerpt.column > 1 ? 1 : 0) + toDisplayText(excerpt.text.slice(0, start)).length,
    marks: character.repeat(Math.max(1, toDisplayText(excerpt.text.slice(start, end)).length)),
  };
}

function drawFrame(marks: readonly Mark[], file: string, options: FrameOptions): string[] {
  const { paint = { gutter: plain, own: plain, related: plain } } = options;
  const width = marks.reduce((widest, { at }) => Math.max(widest, String(at.line).length), 0);
  const gutter = (number: number | '') => paint.gutter(`${String(number).padStart(width)} |`);
  const toText = ({ excerpt }: Mark) => `${excerpt.column > 1 ? '…' : ''}${toDisplayText(excerpt.text)}`;
  const shared = marks.reduce((least, mark) => Math.min(least, toText(mark).search(/[^ ]|$/)), Infinity);
  const leavesFile = marks.some(({ at }) => at.file !== file);
  return marks.flatMap((mark, index) => {
    const { at, label } = mark;
    const previous = marks[index - 1];
    const { indent, marks: line } = underline(mark, label === undefined ? '^' : '-');
    const painted = label === undefined ? paint.own(line) : paint.related(`${line} ${label}`);
    const entersFile = leavesFile && at.file !== previous?.at.file;
    return [
      ...(entersFile ? [paint.gutter(`${' '.repeat(width)} > ${logSafe(repositoryPath(at.file, options))}`)] : []),
      ...(isSameLine(mark, previous) ? [] : [`${gutter(at.line)} ${toText(mark).slice(shared)}`]),
      ...(label === '' ? [] : [`${gutter('')} ${' '.repeat(Math.max(0, indent - shared))}${painted}`]),
    ];
  });
}

/** A value's path is drawn from its source down to the finding. A step that the message names shows only its line. */
export function showEvidence(finding: Finding, { excerpts = {} }: Report, options: FrameOptions): Evidence {
  const { flow, related, message } = finding;
  const isStep = ({ instance }: RelatedLocation) => flow === true && !instance;
  const others = related.filter((at) => !isStep(at));
  const shown = [...related.filter(isStep), ...others.slice(0, options.most)];
  const toMark = (at: Location, label?: string): Mark[] => {
    const excerpt = excerpts[excerptKey(at)];
    return excerpt ? [{ at, excerpt, label }] : [];
  };
  const isFramed = (at: RelatedLocation) => !at.instance && toMark(at).length > 0;
  const toLabel = (at: RelatedLocation) => (flow && message.includes(at.label) ? '' : logSafe(describeRelated(at)));
  const around = shown.filter(isFramed).flatMap((at) => toMark(at, toLabel(at)));
  const marks = flow ? [...around, ...toMark(finding)] : [...toMark(finding), ...around];
  return {
    frame: drawFrame(marks, finding.file, options),
    places: shown.filter((at) => !isFramed(at)),
    omitted: related.length - shown.length,
  };
}
