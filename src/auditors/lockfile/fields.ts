import { type DataNode, hasText, type LocatedText } from '../../syntax/data/node.js';
import type { Dependency, HashStrength, Request, SpecifierTest } from './contents.js';

export const INSTALLED_SECTIONS = ['dependencies', 'devDependencies', 'optionalDependencies'];
export const ALL_SECTIONS = [...INSTALLED_SECTIONS, 'peerDependencies'];

/** Undefined for a field that is absent or empty. */
export function filled(node: DataNode): LocatedText | undefined {
  return hasText(node) && node.text !== '' ? node : undefined;
}

export function allFilled(nodes: readonly DataNode[]): LocatedText[] {
  return nodes.flatMap((node) => filled(node) ?? []);
}

/** For text that is derived from a field and reported at it. */
export function rewritten(field: LocatedText | DataNode, text: string): LocatedText {
  return {
    text,
    get span() {
      return field.span;
    },
  };
}

/** The strongest hash in a list of `ALGORITHM-DIGEST` or `ALGORITHM:DIGEST`. */
export function strengthOf(hashes: string | undefined): HashStrength {
  if (hashes === undefined) return 'missing';
  if (/(?:^|\s)(?:sha(?:224|256|384|512|3_\d{3})|blake2[bs])[-:=]\S/.test(hashes)) return 'strong';
  return /(?:^|\s)(?:sha1|md5)[-:=]\S/.test(hashes) ? 'weak' : 'missing';
}

/** Any one of a package's files may be the one installed, so the worst counts. */
export function weakestOf(hashes: readonly (string | undefined)[]): HashStrength {
  const strengths = hashes.map(strengthOf);
  if (strengths.length === 0 || strengths.includes('missing')) return 'missing';
  return strengths.includes('weak') ? 'weak' : 'strong';
}

/** The `name: specifier` pairs in the given sections of a manifest, or of a lockfile's copy of one. */
export function dependenciesIn(project: DataNode, sections: readonly string[]): Dependency[] {
  return sections.flatMap((section) =>
    project
      .get(section)
      .members()
      .filter(hasText)
      .map((node) => ({ name: node.name, specifier: node.text, section, key: node.key, value: node })),
  );
}

export function requestsIn(
  packages: Iterable<DataNode>,
  sections: readonly string[],
  wanted: SpecifierTest,
): Request[] {
  const requests: Request[] = [];
  for (const node of packages) {
    for (const section of sections) {
      for (const { name, text = '' } of node.get(section).members()) {
        if (wanted(text)) requests.push({ name, specifier: text });
      }
    }
  }
  return requests;
}
