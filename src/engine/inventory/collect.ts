/** Gathers a tree's inventory from the models that its scan has built. */
import type { Inventory, InventoryGap } from '../../core/inventory.js';
import { SourceFile } from '../../core/source-file.js';
import type { Models } from '../check/run-rules.js';
import type { Pass } from '../plan.js';
import type { FactStore } from '../read/facts.js';
import type { FileSet } from '../read/file-set.js';
import { INVENTORY_AUDITORS, loadAuditor } from '../registry.js';
import { listImages, mayNameImages } from './images.js';

/** It reads the source, not the `FileSet`, so that the audit's own findings and counts do not change. */
async function collectImages({ source, skipped, maxBytes }: FileSet): Promise<Inventory[]> {
  const parts: Inventory[] = [];
  for (const entry of source.entries) {
    const { path, kind } = entry;
    if (kind || !mayNameImages(path) || skipped.get(path) === 'generated') continue;
    const content = await source.read(entry, maxBytes);
    if (content.kind === 'text') parts.push({ components: listImages(new SourceFile(path, content.bytes)), gaps: [] });
    else if (content.kind !== 'skipped') parts.push({ components: [], gaps: [{ file: path, reason: 'unreadable' }] });
  }
  return parts;
}

export async function collectInventory(store: FactStore, pass: Pass, models: Models): Promise<Inventory> {
  const { files } = store;
  const parts = await collectImages(files);
  const gaps: InventoryGap[] = [];
  for (const name of INVENTORY_AUDITORS) {
    const auditor = await loadAuditor(name);
    const active = pass.auditors.find((one) => one.name === name);
    const built = models.get(name);
    if (active && built && auditor.inventory) {
      parts.push(
        await auditor.inventory(built.model, store.repositoryFor(active, { base: undefined, borrowed: undefined })),
      );
    }
    const failed = new Set(files.problems.map(({ at }) => at.file));
    for (const { path } of files.source.entries) {
      const skip = files.skipped.get(path);
      if (!auditor.wants(path) || skip === 'generated') continue;
      if (skip === 'ignored') gaps.push({ file: path, reason: 'ignored' });
      else if (!active) gaps.push({ file: path, reason: 'auditor' });
      else if (!built || failed.has(path)) gaps.push({ file: path, reason: 'unreadable' });
    }
  }
  return {
    components: parts.flatMap(({ components }) => components),
    gaps: [...gaps, ...parts.flatMap((part) => part.gaps)],
  };
}
