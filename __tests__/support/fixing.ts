import { planRepairs } from '../../src/engine/fix/repair.js';
import { scratchFolder } from './scratch.js';

/** What `ci-guard fix` would make of some files: each one's new bytes and text, and the reasons for what is left. */
export async function fixed(files, { unsafe = false } = {}) {
  const repairs = await planRepairs({ root: scratchFolder(files), auditors: ['workflows', 'env-drift'] }, { unsafe });
  const bytes = { ...files, ...Object.fromEntries(repairs.files.map(({ path, after }) => [path, after])) };
  const text = Object.fromEntries(Object.entries(bytes).map(([path, content]) => [path, content.toString()]));
  return { bytes, text, count: repairs.fixed.length, reasons: repairs.left.map(({ reason }) => reason).join('\n') };
}
