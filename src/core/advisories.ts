/** The public registries that advisories cover, by GitHub's names for them. */
export type Registry = 'npm' | 'pip' | 'rubygems' | 'composer' | 'go' | 'rust' | 'maven' | 'nuget';

/** One published version of a package. */
export interface Release {
  readonly registry: Registry;
  readonly name: string;
  readonly version: string;
}

export interface VersionBound {
  readonly operator: '<' | '<=' | '=' | '>=' | '>';
  readonly version: string;
}

export interface AffectedRange {
  /** A version is affected if it meets all of them. Undefined if the record gives no range that can be read. */
  readonly bounds: readonly VersionBound[] | undefined;
  /** The first version after the range that is not affected. */
  readonly fixed?: string | undefined;
}

/** What one record says about one package or action. */
export interface Advisory {
  readonly id: string;
  /** Other databases' ids for the same flaw. */
  readonly aliases: readonly string[];
  readonly summary: string;
  readonly isMalware: boolean;
  readonly severity: 'low' | 'medium' | 'high' | 'critical' | undefined;
  readonly registry: Registry | 'actions';
  readonly name: string;
  readonly ranges: readonly AffectedRange[];
}

/** `change`: ask nothing about a base, and about a change only what it adds. */
export type LookupScope = 'all' | 'change';

/** A database of advisories: GitHub's, or a user's OSV export. */
export interface AdvisorySource {
  readonly scope: LookupScope;
  /** Never rejects, and leaves out withdrawn records. It may give advisories for other versions of these packages. */
  findAdvisories(releases: readonly Release[]): Promise<Advisory[]>;
  /** What it was asked and could not answer, and why, as sentences. */
  listUnanswered(): string[];
}

/** Equal for all the spellings that a registry takes for one package. */
export function packageKey({ registry, name }: Pick<Advisory, 'registry' | 'name'>): string {
  // Go's module paths, Maven's coordinates, gems and npm's oldest packages are case-sensitive.
  if (registry === 'go' || registry === 'maven' || registry === 'rubygems' || registry === 'npm') {
    return `${registry}:${name}`;
  }
  const lower = name.toLowerCase();
  return `${registry}:${registry === 'pip' ? lower.replace(/[-_.]+/g, '-') : lower}`;
}

/** Reads a range as GitHub writes it, such as `>= 4.0.0, < 4.1.3`. */
export function parseBounds(range: string): VersionBound[] | undefined {
  const bounds: VersionBound[] = [];
  for (const condition of range.split(',')) {
    const [, operator, version] = /^([<>]=?|=) ?([^\s<>=]+)$/.exec(condition.trim()) ?? [];
    if (!operator || !version) return undefined;
    bounds.push({ operator: operator as VersionBound['operator'], version });
  }
  return bounds;
}

/** `order` compares a version with the bound's, as a sort function does. */
export const meetsBound = (order: number, { operator }: VersionBound): boolean =>
  operator.includes('<=>'.charAt(Math.sign(order) + 1));
