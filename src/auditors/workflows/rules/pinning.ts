import type { Hit } from '../../../core/rule.js';
import { yamlAt, type YamlScalar, yamlScalar } from '../../../syntax/yaml/tree.js';
import { pinToCommit } from '../fixes/pin.js';
import { DIGEST, isMovable, type RemoteUses } from '../model/uses.js';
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

/** GitHub already runs the job, so trusting its release tags adds no new party. */
const isGitHubRelease = ({ repository, ref }: RemoteUses): boolean =>
  /^(?:actions|github)\//.test(repository) && /^v\d+(?:\.\d+){0,2}$/.test(ref);

const usesOf = (what: string): Hit['subject'] => ({ key: `unpinned ${what}`, label: 'also used here' });

export const unpinnedAction = defineRule({
  id: 'workflow/unpinned-action',
  severity: 'warn',
  summary: 'An action is used by a name that can be moved',
  why: 'Whoever controls the action’s repository can point a tag or a branch at new code, which then runs in your job. That is how the takeover of tj-actions/changed-files reached its users.',
  remedy: 'Use the full commit id, with the version in a comment. Dependabot and Renovate keep both up to date.',
  details:
    'It covers actions, reusable workflows and `docker://` images. Each is reported once, with its other uses as related places. GitHub’s own actions (`actions/*`, `github/*`) on a release tag are info, unless a config or a policy gives this rule a level. A short commit id does not count as a pin. References that match `allowActions` in the configuration are accepted.',
  fixes:
    'With `--online`, it replaces the tag or branch with the commit that it names now, and puts that commit’s most specific tag in a comment. It declines a ref that is both a tag and a branch, and the few actions whose ref selects what they do or must be a tag. Images are not pinned.',
  examples: {
    bad: exampleSteps('push', '- uses: example/setup-tool@v2'),
    good: exampleSteps('push', `- uses: example/setup-tool@${EXAMPLE_COMMIT} # v2.1.0`),
  },
  levelCoversAll: true,
  zizmor: ['unpinned-uses'],
  tags: ['CWE-829'],
  *check({ references, online }, { settings }) {
    const isAllowed = usesMatcher(settings.allowActions);
    for (const { owner, uses } of references) {
      if (uses.kind === 'local' || !isMovable(uses) || isAllowed(uses)) continue;
      const { at } = uses;
      if (uses.kind === 'remote') {
        const severity = isGitHubRelease(uses) ? 'info' : 'warn';
        yield {
          at,
          severity,
          message: `${brief(at.text)} is not pinned to a full commit id, so the code that runs can change.`,
          identity: [owner, uses.name],
          subject: usesOf(`action ${severity} ${uses.name}`),
          fix: () => pinToCommit(uses, online),
        };
      } else {
        const { name } = splitImage(uses.image);
        yield {
          at,
          message: `${brief(at.text)} is not pinned to a digest, so the image that runs can change.`,
          suggestion: 'Add `@sha256:` and the image’s digest.',
          identity: [owner, name],
          subject: usesOf(`container action ${name}`),
        };
      }
    }
  },
});

function imageHit(at: YamlScalar | undefined, owner: string): Hit[] {
  if (!at?.text || at.text.includes('${{') || DIGEST.test(at.text)) return [];
  const { name, tag } = splitImage(at.text);
  const hit = { at, identity: [owner, name], subject: usesOf(`image ${name}:${tag ?? 'latest'}`) };
  return tag === undefined || tag === 'latest'
    ? [{ ...hit, message: `The image ${brief(at.text)} is whatever was pushed last.` }]
    : [{ ...hit, severity: 'info', message: `The image ${brief(at.text)} is named by a tag, which can be moved.` }];
}

export const unpinnedImage = defineRule({
  id: 'workflow/unpinned-image',
  severity: 'warn',
  summary: 'A container image is not pinned',
  why: 'The job’s steps and secrets live inside its container, and a service shares its network. Whoever can push the tag decides what runs there.',
  remedy: 'Name the image by its digest, as in `name:1.2@sha256:…`.',
  details:
    'No tag, or `latest`, is a warning, and any other tag is info. Each image is reported once, with its other uses as related places. An image that an expression names is not judged.',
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
