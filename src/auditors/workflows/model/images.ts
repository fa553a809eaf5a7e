import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  nodeAt,
  scalarAt,
  type ScalarNode,
  textAt,
} from '../../../syntax/document.js';
import { findInterpolations } from '../../../syntax/expression.js';
import { dottedName, listContainers } from '../queries.js';
import { entryNamed, type Job } from './definitions.js';

/** The images of a job's container and services. */

interface JobImage {
  readonly at: ScalarNode;
  readonly image: string;
  readonly isFromMatrix: boolean;
}

/** The values that a matrix gives one job, by key in lower case. */
type Combination = ReadonlyMap<string, DocumentNode>;

/** GitHub refuses a matrix that makes more jobs. */
const MAX_COMBINATIONS = 256;

/** The combinations that a job's matrix spells out for `keys`, with the rows of `include` and less those of `exclude`. */
function listCombinations({ node }: Job, keys: readonly string[]): Combination[] {
  const matrix = nodeAt(node, 'strategy', 'matrix');
  const listRows = (name: string): Combination[] =>
    itemsAt(matrix, name)
      .slice(0, MAX_COMBINATIONS)
      .map((row) => new Map(entriesAt(row).map((entry) => [entry.name.toLowerCase(), entry.value])));
  let product: Combination[] = [new Map()];
  for (const key of new Set(keys)) {
    const values = itemsAt(entryNamed(matrix, key)?.value).slice(0, MAX_COMBINATIONS / product.length);
    product = product.flatMap((partial) => values.map((value) => new Map([...partial, [key, value]])));
  }
  const excluded = listRows('exclude');
  const matches = (combination: Combination, row: Combination) =>
    [...row].every(([key, value]) => value.kind === 'scalar' && textAt(combination.get(key)) === value.text);
  return [...product.filter((one) => !excluded.some((row) => matches(one, row))), ...listRows('include')];
}

/** Each image that the matrix can make of `written`, at the last value that goes into it. */
function listMatrixImages(job: Job, written: ScalarNode): JobImage[] {
  const holes = findInterpolations(written);
  const paths = holes.map(({ expression }) => dottedName(expression)?.split('.') ?? []);
  if (paths.length === 0 || paths.some(([context]) => context !== 'matrix')) return [];
  const keys = paths.map(([, key = '']) => key);
  return listCombinations(job, keys).flatMap((combination) => {
    const values = paths.map(([, key = '', ...inner]) =>
      findImage(inner.reduce((value, name) => entryNamed(value, name)?.value, combination.get(key))),
    );
    const at = values.at(-1);
    if (!at || values.some((value) => !value || /^(?:null|~|false)$/.test(value.text))) return [];
    const pieces = holes.map(
      ({ start }, index) => written.text.slice(holes[index - 1]?.end, start) + (values[index]?.text ?? ''),
    );
    const image = pieces.join('') + written.text.slice(holes.at(-1)?.end);
    return { at, image: image.trim(), isFromMatrix: true };
  });
}

/** A container is its image's name, or a map that holds it. */
const findImage = (container: DocumentNode | undefined) => scalarAt(nodeAt(container, 'image') ?? container);

/** An image that a written-out matrix makes is listed once for each value. Any other expression stays as written. */
export function listJobImages(job: Job): JobImage[] {
  return listContainers(job).flatMap(({ node }) => {
    const at = findImage(node);
    if (!at?.text.trim()) return [];
    const made = listMatrixImages(job, at).filter(({ image }) => image !== '');
    return made.length > 0 ? made : { at, image: at.text, isFromMatrix: false };
  });
}
