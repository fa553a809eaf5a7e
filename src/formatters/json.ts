import type { Report } from '../core/report.js';
import { safeJson } from './safe-text.js';

/** The report as it is stored. It never holds source text. */
export function formatJson({ excerpts, fixes, ...report }: Report): string {
  return safeJson(report);
}
