import type { Hit } from '../../../core/rule.js';
import { splitImage } from '../../../knowledge/images.js';
import { scalarAt, type ScalarNode } from '../../../syntax/document.js';
import { brief, defineRule, exampleJob } from '../define-rule.js';
import { listJobImages } from '../model/images.js';
import { DIGEST } from '../model/uses.js';

function checkImage(at: ScalarNode, image: string, identity: (name: string) => string[]): Hit[] {
  if (!image || image.includes('${{') || DIGEST.test(image)) return [];
  const { name, tag } = splitImage(image);
  const subject = { key: `unpinned image ${name}:${tag ?? 'latest'}`, label: 'also used here' };
  const hit = { at, identity: identity(name), subject };
  return tag === undefined || tag === 'latest'
    ? [{ ...hit, message: `The image ${brief(image)} is whatever was pushed last.` }]
    : [{ ...hit, severity: 'info', message: `The image ${brief(image)} is named by a tag, which can be moved.` }];
}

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
      for (const { at, image, isFromMatrix } of listJobImages(job)) {
        yield* checkImage(at, image, (name) => [job.owner, name, ...(isFromMatrix ? ['matrix'] : [])]);
      }
    }
    for (const { root } of definitions) {
      const image = scalarAt(root, 'runs', 'image');
      if (image?.text.startsWith('docker://')) yield* checkImage(image, image.text, (name) => ['runs', name]);
    }
  },
});
