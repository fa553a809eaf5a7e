import type { Registry } from '../../core/advisories.js';
import type { Repository } from '../../core/auditor.js';
import { folderPrefix, foldersUpFrom, parentFolder } from '../../core/paths.js';
import { loadVersionOrder } from '../../knowledge/versions.js';
import type { Detection } from './model.js';

// Which releases of the SDKs check the Host header by default, and which release a project depends on.

interface SdkDefault {
  readonly registry: Registry;
  readonly name: string;
  /** The first release that checks by default, and the first after it that does not. */
  readonly since: string;
  readonly until?: string;
}

const GO_SDK = 'github.com/modelcontextprotocol/go-sdk';

/** Each is from the SDK's source at its release tags. TypeScript's transports do not check in any release. */
const SDK_DEFAULTS = {
  mcp: { registry: 'pip', name: 'mcp', since: '1.23.0' },
  fastmcp: { registry: 'pip', name: 'fastmcp', since: '3.4.3', until: '3.4.4' },
  'go-sdk': { registry: 'go', name: GO_SDK, since: 'v1.4.0' },
  'go-sdk sse': { registry: 'go', name: GO_SDK, since: 'v1.6.0' },
  'mcp-go': { registry: 'go', name: 'github.com/mark3labs/mcp-go', since: 'v0.56.0' },
} satisfies Record<string, SdkDefault>;

/** ASP.NET Core leaves the check to its `AllowedHosts` setting. */
export type Sdk = keyof typeof SDK_DEFAULTS | 'aspnet';

const VERSION = String.raw`(\d[\w.+-]{0,80})`;

/** The files that may fix a package's version, each with the pattern that finds it. A lockfile comes first. */
function listVersionSources({ registry, name }: SdkDefault): (readonly [string, RegExp])[] {
  if (registry === 'go') return [['go.mod', new RegExp(`${name.replaceAll('.', '\\.')}[ \\t]{1,40}(v\\d\\S{0,80})`)]];
  const locked = new RegExp(`^name = "${name}"\\r?\\nversion = "${VERSION}"`, 'm');
  // A range with no upper end installs the newest release.
  const capped = new RegExp(
    `(?:^|["'])${name}(?:\\[[\\w, -]{0,80}\\])? ?(?:>=?[\\d. ]{1,20}, ?)?(==|<=?|~=(?= ?\\d+\\.\\d+\\.)) ?${VERSION}`,
    'm',
  );
  return [
    ...['uv.lock', 'poetry.lock', 'pdm.lock'].map((file) => [file, locked] as const),
    ...['requirements.txt', 'pyproject.toml', 'setup.py'].map((file) => [file, capped] as const),
  ];
}

interface Release {
  readonly version: string;
  /** The project takes only releases before this one. */
  readonly isBelow: boolean;
}

async function findRelease(sdk: SdkDefault, from: string, repository: Repository): Promise<Release | undefined> {
  for (const folder of foldersUpFrom(parentFolder(from))) {
    for (const [file, pattern] of listVersionSources(sdk)) {
      const source = await repository.read(folderPrefix(folder) + file);
      const match = source && pattern.exec(source.text);
      if (match) return { version: match.at(-1) ?? '', isBelow: match[1] === '<' };
    }
  }
  return undefined;
}

async function allowsEveryHost(from: string, repository: Repository): Promise<boolean> {
  for (const folder of foldersUpFrom(parentFolder(from))) {
    const source = await repository.read(`${folderPrefix(folder)}appsettings.json`);
    if (source) return !/"AllowedHosts"\s{0,40}:\s{0,40}"(?![*"])/i.test(source.text);
  }
  return true;
}

/** Why the SDK does not check for this server. Undefined if it does. */
async function explainDefault(id: Sdk, from: string, repository: Repository): Promise<string | undefined> {
  if (id === 'aspnet') return (await allowsEveryHost(from, repository)) ? '"AllowedHosts" names no hosts' : undefined;
  const sdk: SdkDefault = SDK_DEFAULTS[id];
  const { name, since, until } = sdk;
  const release = await findRelease(sdk, from, repository);
  const compare = await loadVersionOrder(sdk.registry);
  const isBefore = (bound: string) =>
    release !== undefined && (compare(release.version, bound) ?? 1) < Number(release.isBelow);
  if (until !== undefined)
    return isBefore(until) && !isBefore(since) ? undefined : `${name} checks only if it is told to`;
  const used = `${release?.isBelow ? 'a release before ' : ''}${release?.version ?? ''}`;
  return isBefore(since)
    ? `the project uses ${used} of ${name}, which checks by default only from ${since}`
    : undefined;
}

/** Drops each listener that its SDK protects by default, and says of the others why it does not. */
export async function applySdkDefaults(detections: readonly Detection[], repository: Repository): Promise<Detection[]> {
  const kept: Detection[] = [];
  for (const detection of detections) {
    const isLeftToSdk = detection.kind === 'rebinding' && detection.variant === 'default';
    const why = isLeftToSdk && (await explainDefault(detection.detail as Sdk, detection.at.source.path, repository));
    if (why !== undefined) kept.push(why ? { ...detection, detail: why } : detection);
  }
  return kept;
}
