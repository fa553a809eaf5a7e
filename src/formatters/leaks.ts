import type { Finding, Report } from '../core/report.js';
import { plural } from '../core/wording.js';
import { logSafe, safeJson } from './safe-text.js';
import { createPalette } from './text.js';
import { shortCommit } from './view.js';

type LeakReport = ReturnType<typeof toLeakReport>;

function toLeak({ file, line, ruleId, properties, commit }: Finding) {
  const kind = ruleId === 'privacy/owner-identifier' ? 'identifier' : ruleId.startsWith('privacy/') ? 'pii' : 'secret';
  return {
    file,
    line,
    class: kind,
    pattern: ruleId,
    masked: properties?.masked ?? '********',
    ...(commit && { commit }),
  };
}

/** The shape that programs written for mcp-sanity-check read, plus the commit of a hit from a range. */
export function toLeakReport({ findings, filesScanned, scope }: Report) {
  const hits = findings
    .filter(({ ruleId, severity }) => !ruleId.startsWith('scan/') && severity !== 'info')
    .map(toLeak);
  return {
    ok: hits.length === 0,
    filesScanned,
    hitCount: hits.length,
    mode: scope.mode === 'all' ? 'full' : scope.mode,
    hits,
  };
}

export function formatLeaks(leaks: LeakReport, { json = false, quiet = false, color = false }): string {
  if (json) return safeJson(leaks);
  const palette = createPalette(color);
  const files = plural(leaks.filesScanned, 'file');
  if (leaks.ok) return `${palette.good('✓')} ci-guard leaks: clean (${files} scanned)\n`;
  const rows = leaks.hits.map((hit) => {
    const place = `${hit.file}:${hit.line}${hit.commit ? ` in ${shortCommit(hit.commit)}` : ''}`;
    return `  ${palette.warn(hit.class.toUpperCase().padEnd(10))} ${logSafe(`${place}  ${hit.pattern}  -> ${hit.masked}`)}`;
  });
  return [
    `${palette.error('✗')} ci-guard leaks: ${plural(leaks.hitCount, 'possible leak')}`,
    ...(quiet ? [] : rows),
    `BLOCKED: ${plural(leaks.hitCount, 'hit')} in ${files}. Revoke each credential first, then take the values out.\n`,
  ].join('\n');
}
