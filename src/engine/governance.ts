import { posix } from 'node:path';
import type { PolicyFiles } from '../config/load.js';
import {
  NO_REPOSITORY_POLICY,
  parseCallerConfig,
  parseOrganisationPolicy,
  Policy,
  readRepositoryPolicy,
  type RepositoryPolicy,
} from '../config/policy.js';
import { BASELINE_FILE, WAIVER_FILES } from '../config/waiver-files.js';
import { UsageError } from '../core/errors.js';
import { startOfFile } from '../core/location.js';
import { baseName, folderPrefix } from '../core/paths.js';
import { type LocatedHit, locateHit } from './check/hit.js';
import type { Base, Target } from './plan.js';
import type { ScanRequest } from './request.js';
import { loadCatalog, policyChange } from './rules.js';

/** A target, and whose rules it is judged by. */
export interface GovernedTarget extends Target {
  readonly repositoryPolicy: RepositoryPolicy;
  /** Set when a change is under audit, whose own copy of an organisation's policy cannot be trusted. */
  readonly baseFiles?: PolicyFiles;
}

export const NO_FILES: PolicyFiles = { prefix: '', read: () => Promise.resolve(undefined) };

type Request = Pick<ScanRequest, 'configFile' | 'config' | 'policy' | 'ignoreBaseline'>;

export async function governedByHead(target: Target, request: Request): Promise<GovernedTarget> {
  const { policy } = target.head;
  const isHidden = (path: string) => request.ignoreBaseline && baseName(path) === BASELINE_FILE;
  const files = { ...policy, read: async (path: string) => (isHidden(path) ? undefined : policy.read(path)) };
  return { ...target, repositoryPolicy: await readRepositoryPolicy(files, loadCatalog, request.configFile?.read()) };
}

/** For a change whose base cannot be had: nothing in the change may speak for it. */
export async function governedByDefaults(target: Target, { configFile }: Request): Promise<GovernedTarget> {
  const repositoryPolicy = await readRepositoryPolicy(NO_FILES, loadCatalog, configFile?.read());
  return { ...target, repositoryPolicy, baseFiles: NO_FILES };
}

/** A fault in an earlier commit's files must not stop the change that repairs it. */
function asResult(error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  throw error;
}

/** The policy of an earlier commit. A config that the user named is taken from that commit too, if it is there. */
async function earlierPolicy(files: PolicyFiles, { configFile }: Request): Promise<RepositoryPolicy> {
  const stored = configFile?.pathInRepository === undefined ? undefined : await files.read(configFile.pathInRepository);
  return readRepositoryPolicy(files, loadCatalog, stored ?? configFile?.read());
}

async function editedPolicyFiles(head: PolicyFiles, base: PolicyFiles, { policy }: Request): Promise<string[]> {
  const root = folderPrefix(head.prefix);
  const named = policy?.pathInRepository === undefined ? [] : [policy.pathInRepository];
  const edited: string[] = [];
  for (const path of [...WAIVER_FILES.map((name) => root + name), ...named]) {
    const before = await base.read(path).catch(asResult);
    if (before instanceof UsageError || (await head.read(path))?.text !== before?.text) edited.push(path);
  }
  return edited;
}

function policyFinding(path: string, prefix: string, message: string): LocatedHit {
  const file = posix.relative(`/${prefix}`, `/${path}`);
  return locateHit(policyChange, { at: startOfFile(file), message, identity: [] });
}

/** A change is judged by the base's policy. What it proposes is checked, and pointed out, but not used. */
export async function governedByBase(target: Target & { base: Base }, request: Request): Promise<GovernedTarget> {
  const { policy: headFiles } = target.head;
  const { policy: baseFiles, source: forkPoint } = target.base;
  const proposed = await readRepositoryPolicy(headFiles, loadCatalog, request.configFile?.read());
  const standing = await earlierPolicy(baseFiles, request).catch(asResult);
  const isBroken = standing instanceof UsageError;
  const repositoryPolicy = isBroken ? NO_REPOSITORY_POLICY : standing;

  const edited = await editedPolicyFiles(headFiles, forkPoint.policy, request);
  const inherited = await earlierPolicy(forkPoint.policy, request).catch(asResult);
  const [now, before] = [proposed.config, inherited instanceof UsageError ? undefined : inherited.config];
  const configFile = now?.file ?? before?.file;
  if (configFile && JSON.stringify(now?.keys) !== JSON.stringify(before?.keys)) edited.push(configFile.path);
  const findings = edited.map((path) =>
    policyFinding(path, headFiles.prefix, `The change edits ${path}. The edit applies only once it is merged.`),
  );
  const brokenNote = isBroken ? [`The base's config is not valid, so the defaults apply. ${standing.message}`] : [];
  return {
    ...target,
    scope: { ...target.scope, mode: 'new', notes: [...target.scope.notes, ...brokenNote] },
    findings,
    repositoryPolicy,
    baseFiles,
  };
}

async function organisationFile({ baseFiles }: GovernedTarget, { policy }: Request) {
  const path = policy?.pathInRepository;
  if (path === undefined || !baseFiles) return policy?.read();
  const file = await baseFiles.read(path);
  if (file) return file;
  throw new UsageError(`The policy "${path}" is in the repository, so it must come from the base, and is not there.`, {
    hint: 'Merge the policy first, or keep it outside the repository.',
  });
}

export async function policyOf(target: GovernedTarget, request: Request): Promise<Policy> {
  const file = await organisationFile(target, request);
  return new Policy({
    organisation: file ? await parseOrganisationPolicy(file, loadCatalog) : {},
    repository: target.repositoryPolicy,
    caller: await parseCallerConfig(request.config, loadCatalog),
  });
}
