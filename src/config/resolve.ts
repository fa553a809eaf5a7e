import { UsageError } from '../core/errors.js';
import { baseName, folderPrefix } from '../core/paths.js';
import { SourceFile } from '../core/source-file.js';
import type { PolicyReader } from '../sources/source.js';
import { findConfig, parseCallerConfig, parseConfigFile, parseOrganisationPolicy } from './load.js';
import { Policy, type RepositoryPolicy } from './policy.js';
import type { LoadCatalog } from './schema.js';
import type { NamedFile } from './user-files.js';
import { BASELINE_FILE, NO_WAIVERS, readWaivers, WAIVER_FILES } from './waiver-files.js';

/**
 * Decides whose config applies to a scan. A change under audit must not be able to suppress its own findings, so its
 * config, baseline and ignore files are validated and pointed out, but the base's are the ones that apply.
 */
export type PolicySource =
  /** The audited tree's own. `base` is set for a change, and supplies an organisation's policy kept in the repository. */
  | { readonly from: 'head'; readonly head: PolicyReader; readonly base?: PolicyReader }
  /** The target branch's. `mergeBase` shows which files the change itself edited. */
  | {
      readonly from: 'base';
      readonly head: PolicyReader;
      readonly base: PolicyReader;
      readonly mergeBase: PolicyReader;
    }
  /** For a change whose base is unavailable. */
  | { readonly from: 'defaults' };

export interface PolicyRequest {
  /** Laid over the repository's config. It is validated here, since SDK callers may pass anything. */
  readonly config?: unknown;
  /** In place of the repository's own config. */
  readonly configFile?: NamedFile | undefined;
  /** An organisation's policy. */
  readonly policy?: NamedFile | undefined;
  readonly ignoreBaseline?: boolean | undefined;
  /** A repository's own file that is not valid is left out and named in `faults`, and does not end the scan. */
  readonly skipInvalidFiles?: boolean | undefined;
}

/** The request, and the catalogue that rule names are checked against. */
type Inputs = PolicyRequest & { readonly loadCatalog: LoadCatalog };

export const NO_FILES: PolicyReader = { prefix: '', read: () => Promise.resolve(undefined) };

/** `stored` is an earlier commit's version of the config that the user named. */
async function readRepositoryPolicy(
  files: PolicyReader,
  inputs: Inputs,
  stored?: SourceFile,
): Promise<RepositoryPolicy> {
  const { loadCatalog } = inputs;
  const configFile = stored ?? inputs.configFile?.read();
  const config = await (configFile ? parseConfigFile(configFile, loadCatalog) : findConfig(files, loadCatalog));
  return { config, waivers: await readWaivers(files) };
}

function withoutBaseline(files: PolicyReader): PolicyReader {
  return { ...files, read: async (path) => (baseName(path) === BASELINE_FILE ? undefined : files.read(path)) };
}

/** An invalid file in an earlier commit must not stop the change that repairs it. */
function keepUsageError(error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  throw error;
}

/** A config that the user named is taken from the earlier commit too, if it is there. */
async function readEarlierPolicy(files: PolicyReader, inputs: Inputs): Promise<RepositoryPolicy> {
  const path = inputs.configFile?.pathInRepository;
  return readRepositoryPolicy(files, inputs, path === undefined ? undefined : await files.read(path));
}

/** The config and waiver files that the change edits, by their paths from the top of the repository. */
async function listEditedFiles(head: PolicyReader, mergeBase: PolicyReader, inputs: Inputs): Promise<string[]> {
  const proposed = (await readRepositoryPolicy(head, inputs)).config;
  const waiverFiles = WAIVER_FILES.map((name) => folderPrefix(head.prefix) + name);
  const organisationPath = inputs.policy?.pathInRepository;
  const edited: string[] = [];
  for (const path of organisationPath === undefined ? waiverFiles : [...waiverFiles, organisationPath]) {
    const before = await mergeBase.read(path).catch(keepUsageError);
    if (before instanceof UsageError || (await head.read(path))?.text !== before?.text) edited.push(path);
  }
  const earlier = await readEarlierPolicy(mergeBase, inputs).catch(keepUsageError);
  const inherited = earlier instanceof UsageError ? undefined : earlier.config;
  const configFile = proposed?.file ?? inherited?.file;
  if (configFile && JSON.stringify(proposed?.keys) !== JSON.stringify(inherited?.keys)) edited.push(configFile.path);
  return edited;
}

async function readValidFiles(files: PolicyReader, { loadCatalog }: Inputs) {
  const config = await findConfig(files, loadCatalog).catch(keepUsageError);
  const waivers = await readWaivers(files).catch(keepUsageError);
  const repository = {
    config: config instanceof UsageError ? undefined : config,
    waivers: waivers instanceof UsageError ? NO_WAIVERS : waivers,
  };
  return { repository, faults: [config, waivers].filter((read) => read instanceof UsageError) };
}

async function resolveRepositoryPolicy(
  source: PolicySource,
  inputs: Inputs,
): Promise<{ repository: RepositoryPolicy; editedFiles: string[]; notes: string[]; faults?: UsageError[] }> {
  if (source.from === 'head' && inputs.skipInvalidFiles) {
    return { ...(await readValidFiles(source.head, inputs)), editedFiles: [], notes: [] };
  }
  if (source.from !== 'base') {
    const files = source.from === 'head' ? source.head : NO_FILES;
    const repository = await readRepositoryPolicy(inputs.ignoreBaseline ? withoutBaseline(files) : files, inputs);
    return { repository, editedFiles: [], notes: [] };
  }
  const editedFiles = await listEditedFiles(source.head, source.mergeBase, inputs);
  const repository = await readEarlierPolicy(source.base, inputs).catch(keepUsageError);
  if (!(repository instanceof UsageError)) return { repository, editedFiles, notes: [] };
  const note = `The base's config is not valid, so the defaults apply. ${repository.message}`;
  return { repository: { config: undefined, waivers: NO_WAIVERS }, editedFiles, notes: [note] };
}

async function readOrganisationFile(source: PolicySource, policy: NamedFile): Promise<SourceFile> {
  const base = source.from === 'defaults' ? NO_FILES : source.base;
  const path = policy.pathInRepository;
  if (path === undefined || !base) return policy.read();
  const file = await base.read(path);
  if (file) return file;
  throw new UsageError(`The policy "${path}" is in the repository, so it must come from the base, and is not there.`, {
    hint: 'Merge the policy first, or keep it outside the repository.',
  });
}

export async function resolvePolicy(source: PolicySource, request: PolicyRequest, loadCatalog: LoadCatalog) {
  const {
    repository,
    editedFiles,
    notes,
    faults = [],
  } = await resolveRepositoryPolicy(source, { ...request, loadCatalog });
  const organisationFile = request.policy && (await readOrganisationFile(source, request.policy));
  const organisation = organisationFile ? await parseOrganisationPolicy(organisationFile, loadCatalog) : {};
  const caller = await parseCallerConfig(request.config, loadCatalog);
  return { policy: new Policy({ organisation, repository, caller }), editedFiles, notes, faults };
}
