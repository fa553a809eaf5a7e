import type { Hit } from '../../../core/rule.js';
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
import { brief, defineRule, exampleJob } from '../define-rule.js';
import { entryNamed, type Job } from '../model/definitions.js';
import { DIGEST } from '../model/uses.js';
import { dottedName, listContainers, splitImage } from '../queries.js';

/** The values that a matrix gives one job, by key in lower case. */
type Combination = ReadonlyMap<string, DocumentNode>;

/** GitHub refuses a matrix that makes more jobs. */
const MAX_COMBINATIONS = 256;

function checkImage(at: ScalarNode, image: string, identity: (name: string) => string[]): Hit[] {
  if (!image || image.includes('${{') || DIGEST.test(image)) return [];
  const { name, tag } = splitImage(image);
  const subject = { key: `unpinned image ${name}:${tag ?? 'latest'}`, label: 'also used here' };
  const hit = { at, identity: identity(name), subject };
  return tag === undefined || tag === 'latest'
    ? [{ ...hit, message: `The image ${brief(image)} is whatever was pushed last.` }]
    : [{ ...hit, severity: 'info', message: `The image ${brief(image)} is named by a tag, which can be moved.` }];
}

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

/** Checks each image that the matrix can make of `written`, at the last value that goes into it. */
function checkMatrixImages(job: Job, written: ScalarNode): Hit[] {
  const holes = findInterpolations(written);
  const paths = holes.map(({ expression }) => dottedName(expression)?.split('.') ?? []);
  if (paths.some(([context]) => context !== 'matrix')) return [];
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
    return checkImage(at, image.trim(), (name) => [job.owner, name, 'matrix']);
  });
}

/** A container is its image's name, or a map that holds it. */
const findImage = (container: DocumentNode | undefined) => scalarAt(nodeAt(container, 'image') ?? container);

export const unpinnedImage = defineRule({
  id: 'workflow/unpinned-image',
  severity: 'warn',
  summary: 'Unpinned container image',
  why: 'The job’s steps and secrets live inside its container, and a service shares its network. Whoever can push the tag decides what runs there.',
  remedy: 'Name the image by its digest, as in `name:1.2@sha256:…`.',
  details:
    'No tag, or `latest`, is a warning, and any other tag is info. Each image is reported once, with its other uses as related places. An image that is made of the values of a written-out matrix is reported at those values. One that any other expression names is not checked.',
  examples: {
    bad: exampleJob('push', 'container: registry.example.com/builder:latest'),
    good: exampleJob('push', `container: registry.example.com/builder@sha256:${'0123456789abcdef'.repeat(4)}`),
  },
  zizmor: ['unpinned-images'],
  tags: ['CWE-829'],
  *check({ jobs, definitions }) {
    for (const job of jobs) {
      for (const image of listContainers(job).flatMap(({ node }) => findImage(node) ?? [])) {
        if (image.text.includes('${{')) yield* checkMatrixImages(job, image);
        else yield* checkImage(image, image.text, (name) => [job.owner, name]);
      }
    }
    for (const { root } of definitions) {
      const image = scalarAt(root, 'runs', 'image');
      if (image?.text.startsWith('docker://')) yield* checkImage(image, image.text, (name) => ['runs', name]);
    }
  },
});
