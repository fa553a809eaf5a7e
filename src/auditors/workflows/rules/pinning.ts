import type { Hit } from '../../../core/rule.js';
import { yamlAt, type YamlScalar, yamlScalar } from '../../../syntax/yaml.js';
import { pinToCommit } from '../fixes/pin.js';
import { DIGEST, isMovable } from '../model/uses.js';
import { defineRule } from './support/define.js';
import { EXAMPLE_COMMIT, exampleJob, exampleSteps } from './support/examples.js';
import { brief } from './support/paths.js';
import { usesMatcher } from './support/patterns.js';
import { containersOf } from './support/queries.js';

function splitImage(image: string): { name: string; tag: string | undefined } {
  const [reference = ''] = image.replace('docker://', '').split('@');
  const colon = reference.lastIndexOf(':');
  // A colon before the last slash belongs to the registry's port.
  return colon > reference.lastIndexOf('/')
    ? { name: reference.slice(0, colon), tag: reference.slice(colon + 1) }
    : { name: reference, tag: undefined };
}

export const unpinnedAction = defineRule({
  id: 'workflow/unpinned-action',
  severity: 'warn',
  summary: 'An action is used by a name that can be moved',
  why: 'Whoever controls the action’s repository can point a tag or a branch at new code, which then runs in your job. That is how the takeover of tj-actions/changed-files reached its users.',
  remedy: 'Use the full commit id, with the version in a comment. Dependabot and Renovate keep both up to date.',
  details:
    'It covers actions, reusable workflows and `docker://` images. A short commit id does not count as a pin. References that match `allowActions` in the configuration are accepted.',
  fixes:
    'With `--online`, it replaces the tag or branch with the commit that it names now, and puts that commit’s most specific tag in a comment. It declines a ref that is both a tag and a branch, and the few actions whose ref selects what they do or must be a tag. Images are not pinned.',
  examples: {
    bad: exampleSteps('push', '- uses: example/setup-tool@v2'),
    good: exampleSteps('push', `- uses: example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`),
  },
  zizmor: ['unpinned-uses'],
  tags: ['CWE-829'],
  *check({ references, online }, { settings }) {
    const isAllowed = usesMatcher(settings.allowActions);
    for (const { owner, uses } of references) {
      if (uses.kind === 'local' || !isMovable(uses) || isAllowed(uses)) continue;
      const { at } = uses;
      yield uses.kind === 'remote'
        ? {
            at,
            message: `${brief(at.text)} is not pinned to a full commit id, so the code that runs can change.`,
            identity: [owner, uses.name],
            fix: () => pinToCommit(uses, online),
          }
        : {
            at,
            message: `${brief(at.text)} is not pinned to a digest, so the image that runs can change.`,
            suggestion: 'Add `@sha256:` and the image’s digest.',
            identity: [owner, splitImage(uses.image).name],
          };
    }
  },
});

function imageHit(at: YamlScalar | undefined, owner: string): Hit[] {
  if (!at?.text || at.text.includes('${{') || DIGEST.test(at.text)) return [];
  const { name, tag } = splitImage(at.text);
  const identity = [owner, name];
  return tag === undefined || tag === 'latest'
    ? [{ at, identity, message: `The image ${brief(at.text)} is whatever was pushed last.` }]
    : [
        {
          at,
          identity,
          severity: 'info',
          message: `The image ${brief(at.text)} is named by a tag, which can be moved.`,
        },
      ];
}

export const unpinnedImage = defineRule({
  id: 'workflow/unpinned-image',
  severity: 'warn',
  summary: 'A container image is not pinned',
  why: 'The job’s steps and secrets live inside its container, and a service shares its network. Whoever can push the tag decides what runs there.',
  remedy: 'Name the image by its digest, as in `name:1.2@sha256:…`.',
  details:
    'No tag, or `latest`, is a warning, and any other tag is info. An image that an expression names is not judged.',
  examples: {
    bad: exampleJob('push', 'container: registry.example.com/builder:latest'),
    good: exampleJob('push', `container: registry.example.com/builder@sha256:${'0123456789abcdef'.repeat(4)}`),
  },
  zizmor: ['unpinned-images'],
  tags: ['CWE-829'],
  *check({ jobs, definitions }) {
    for (const job of jobs) {
      for (const { node } of containersOf(job)) yield* imageHit(yamlScalar(yamlAt(node, 'image') ?? node), job.owner);
    }
    for (const { root } of definitions) {
      const image = yamlScalar(yamlAt(root, 'runs', 'image'));
      if (image?.text.startsWith('docker://')) yield* imageHit(image, 'runs');
    }
  },
});
