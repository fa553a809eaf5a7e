import { type Component, componentAt, type Inventory } from '../../core/inventory.js';
import { describeImage } from '../../knowledge/images.js';
import { scalarAt } from '../../syntax/document.js';
import { listJobImages } from './model/images.js';
import type { WorkflowProject } from './model/project.js';
import type { RemoteUses } from './model/uses.js';

function describeAction(uses: RemoteUses, { lock }: WorkflowProject): Component {
  const { at, name, ref, pinned, claim } = uses;
  const texts = pinned
    ? { version: claim, pin: ref.toLowerCase() }
    : { version: ref, pin: lock.pinned.get(uses)?.commit };
  return componentAt(at, 'action', { ecosystem: 'github', name, ...texts });
}

/** Disabled jobs and steps are listed too: they may have run before they were disabled. */
export function listWorkflowComponents(project: WorkflowProject): Inventory {
  const { references, workflows, definitions, lock, files } = project;
  const used = references.flatMap(({ uses }) => {
    if (uses.kind === 'local') return [];
    return uses.kind === 'remote'
      ? describeAction(uses, project)
      : componentAt(uses.at, 'image', describeImage(uses.image));
  });
  const indirect = lock.indirect.map(({ at, repository: name, ref: version, commit: pin }) =>
    componentAt(at, 'action', { ecosystem: 'github', name, version, pin, note: 'used by another action' }),
  );
  const containers = workflows.flatMap(({ jobs }) => jobs.flatMap(listJobImages));
  const actionImages = definitions.flatMap(({ root }) => {
    const at = scalarAt(root, 'runs', 'image');
    return at?.text.startsWith('docker://') ? { at, image: at.text } : [];
  });
  const images = [...containers, ...actionImages].map(({ at, image }) =>
    componentAt(at, 'image', describeImage(image)),
  );
  const unread = files.filter(
    ({ kind, root, problems }) => /workflow|action/.test(kind) && !root && problems.length > 0,
  );
  return {
    components: [...used, ...indirect, ...images],
    gaps: unread.map(({ file }) => ({ file: file.path, reason: 'unreadable' })),
  };
}
