// An inventory as a CycloneDX 1.6 bill of materials. It has no time or serial number, so one tree gives one file.

import { PackageURL } from 'packageurl-js';
import { groupBy } from '../core/collections.js';
import { GAP_REASONS, type InventoryAnswer } from '../core/inventory.js';
import { VERSION } from '../core/report.js';
import { listUses, type Use } from './inventory.js';
import { safeJson } from './safe-text.js';

const TYPES = { action: 'application', image: 'container', package: 'library', 'mcp-server': 'application' };
const WITHOUT_PURL = ['git', 'remote', 'local'];
const MAX_VERSION_LENGTH = 1024;

function toPurl({ ecosystem, name, version, pin }: Use): string | undefined {
  if (WITHOUT_PURL.includes(ecosystem) || !/^[\w@./:~+-]+$/.test(name)) return undefined;
  const parts = name.split(ecosystem === 'maven' ? ':' : '/');
  const subpath = ecosystem === 'github' ? parts.splice(2).join('/') : '';
  const registry =
    ecosystem === 'docker' && parts.length > 1 && /[.:]/.test(parts[0] ?? '') ? parts.shift() : undefined;
  const last = parts.pop() ?? '';
  const qualifiers = registry ? { repository_url: registry } : undefined;
  try {
    return new PackageURL(ecosystem, parts.join('/'), last, pin || version, qualifiers, subpath).toString();
  } catch {
    // A name that its ecosystem would refuse has no package URL.
    return undefined;
  }
}

const toProperties = (values: Readonly<Record<string, string>>) =>
  Object.entries(values).flatMap(([name, value]) => (value === '' ? [] : { name: `ci-guard:${name}`, value }));

function toComponent(uses: readonly [Use, ...Use[]], index: number) {
  const [first] = uses;
  const { kind, ecosystem, name, version, pin, range } = first;
  return {
    type: TYPES[kind],
    'bom-ref': `component-${index + 1}`,
    name,
    version: (version || pin).slice(0, MAX_VERSION_LENGTH) || undefined,
    purl: toPurl(first),
    properties: toProperties({ kind, ecosystem, pin, range }),
    evidence: {
      occurrences: uses.map(({ repository, file, line, alias, note }) => ({
        location: repository ? `${repository}/${file}` : file,
        line,
        symbol: alias || undefined,
        additionalContext: note || undefined,
      })),
    },
  };
}

export function formatCycloneDx(answer: InventoryAnswer): string {
  const byComponent = groupBy(listUses(answer), ({ kind, ecosystem, name, version, pin, range }) =>
    [kind, ecosystem, name, version, pin, range].join('\0'),
  );
  const gaps = answer.repositories.flatMap(({ repository, gaps }) =>
    gaps.map(({ file, reason }) => `${repository ? `${repository}/` : ''}${file}: ${GAP_REASONS[reason]}`),
  );
  const leftOut = [...answer.omissions, ...gaps];
  return safeJson({
    bomFormat: 'CycloneDX',
    specVersion: '1.6',
    version: 1,
    metadata: {
      tools: { components: [{ type: 'application', name: 'ci-guard', version: VERSION }] },
      component: { type: 'application', name: answer.subject },
      properties: leftOut.map((value) => ({ name: 'ci-guard:not-listed', value })),
    },
    components: Array.from(byComponent.values(), toComponent),
    compositions: [{ aggregate: leftOut.length > 0 ? 'incomplete' : 'unknown' }],
  });
}
