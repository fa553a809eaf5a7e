import type { Repository } from '../../core/auditor.js';
import { checkCount } from '../../core/errors.js';
import type { Location } from '../../core/location.js';
import { baseName, parentFolder, resolveFrom } from '../../core/paths.js';
import { locate, type SourceFile } from '../../core/source-file.js';
import {
  type DocumentNode,
  entriesAt,
  itemsAt,
  nodeAt,
  scalarAt,
  type ScalarNode,
  scalarsAt,
  textAt,
} from '../../syntax/document.js';
import { scalarSpan } from '../../syntax/yaml/offsets.js';
import { parseYaml, type YamlDocument } from '../../syntax/yaml/parse.js';
import type { DeploymentSetting } from './deployment.js';
import { checkSettingsSize, checkVariableCount, isFixture, listTemplatedStems, mayHoldReads, toStem } from './files.js';
import type { EnvRead } from './source/reads.js';

interface ComposeProblem {
  readonly at: Location;
  /** A lower-case phrase that quotes none of the file. */
  readonly message: string;
}

interface EnvFileReference {
  /** As written, so relative to the Compose file. */
  readonly path: string;
  readonly at: Location;
}

interface Compose {
  readonly problems: readonly ComposeProblem[];
  readonly reads: readonly EnvRead[];
  readonly settings: readonly DeploymentSetting[];
  /** Only those that Compose will not start without. */
  readonly envFiles: readonly EnvFileReference[];
}

/** All the Compose files of a repository together. */
export interface ComposeFiles extends Omit<Compose, 'envFiles'> {
  readonly missingEnvFiles: readonly EnvFileReference[];
}

const MAX_ENV_FILES = 1000;
const EMPTY: Compose = { problems: [], reads: [], settings: [], envFiles: [] };

/** Jinja, ERB or Go template tags in place of a key or a value: the file is YAML only once it has been rendered. */
const GENERATOR_TAG = /^[ \t]*(?:- +)?(?:[\w.-]+: +)?(?:\{[{%#]|<%)/m;
const ANSIBLE_FOLDER = /(?:^|\/)(?:tasks|handlers|playbooks?|ansible)\//;
const INTERPOLATION = /\$\$|\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)(:?[-+])?|\}/g;

/** A path that is interpolated, in a home folder or on a drive depends on the machine that runs Compose. */
const NOT_A_REPOSITORY_PATH = /\$|\{\{|^~|^[a-z]:/i;
/** Portainer writes this file from the variables that are typed into it. */
const SUPPLIED_BY_HOST = 'stack.env';

/** An Ansible file that installs Compose is often named `docker-compose.yml` too. Its top level is a list. */
function isAnsible(file: SourceFile, root: DocumentNode | undefined): boolean {
  if (root?.kind !== 'list') return false;
  return ANSIBLE_FOLDER.test(file.path) || root.items.some((play) => nodeAt(play, 'hosts'));
}

function findProblems({ root, problems }: YamlDocument): ComposeProblem[] {
  // Compose merges the documents of one file.
  const errors = problems.filter(({ kind }) => kind !== 'extra-document');
  if (errors.length > 0) return errors.map(({ at, message }) => ({ at: locate(at), message }));
  const isWrongShape = root && (root.kind === 'list' || scalarAt(root));
  return isWrongShape ? [{ at: locate(root), message: 'its top level is not a mapping' }] : [];
}

/** Every value once, however many aliases lead to it. */
function listScalars(root: DocumentNode | undefined): ScalarNode[] {
  const nodes = new Set(root && [root]);
  for (const node of nodes) {
    for (const item of itemsAt(node)) nodes.add(item);
    for (const { value } of entriesAt(node)) nodes.add(value);
  }
  return [...nodes].filter((node) => node.kind === 'scalar');
}

/** The variables that a value needs. `${A:-$B}` needs neither: A has a default, and B is only that default. */
function* findInterpolations({ source, start, end, text }: ScalarNode): Generator<EnvRead> {
  if (!text.includes('$')) return;
  let defaultDepth = 0;
  const written = source.text.slice(start, end);
  for (const { 0: token, 1: bare, 2: braced, 3: operator, index } of written.matchAll(INTERPOLATION)) {
    const name = bare ?? braced;
    if (token === '}') defaultDepth = Math.max(0, defaultDepth - 1);
    else if (braced && (operator || defaultDepth > 0)) defaultDepth++;
    else if (name && defaultDepth === 0) {
      const nameEnd = start + index + token.length;
      yield { name, at: locate(source.span(nameEnd - name.length, nameEnd)), hasFallback: false };
    }
  }
}

function readEnvironment(environment: DocumentNode | undefined): DeploymentSetting[] {
  const names = environment?.kind === 'map' ? environment.entries.map(({ key }) => key) : scalarsAt(environment);
  return names.map((scalar) => {
    const [name = ''] = scalar.text.split('=', 1);
    return { name, at: locate(scalarSpan(scalar, 0, name.length)) };
  });
}

function listRequiredEnvFiles(envFile: DocumentNode | undefined): ScalarNode[] {
  return (envFile?.kind === 'list' ? envFile.items : [envFile]).flatMap((item) => {
    if (item?.kind !== 'map') return scalarsAt(item);
    const isRequired = /^(?:true|yes|y|on)$/i.test(textAt(item, 'required') ?? 'true');
    return isRequired ? scalarsAt(item, 'path') : [];
  });
}

function toCompose(file: SourceFile, document: YamlDocument): Compose {
  const { root } = document;
  const problems = findProblems(document);
  if (problems.length > 0 && (isAnsible(file, root) || GENERATOR_TAG.test(file.text))) return EMPTY;
  const services = entriesAt(root, 'services').map(({ value }) => value);
  const envFiles = new Set(services.flatMap((service) => listRequiredEnvFiles(nodeAt(service, 'env_file'))));
  const environments = new Set(services.map((service) => nodeAt(service, 'environment')));
  return {
    problems,
    reads: listScalars(root).flatMap((value) => [...findInterpolations(value)]),
    settings: [...environments].flatMap(readEnvironment),
    envFiles: Array.from(envFiles, (scalar) => ({ path: scalar.text, at: locate(scalar) })),
  };
}

export function readCompose(file: SourceFile): Compose {
  checkSettingsSize(file);
  const compose = toCompose(file, parseYaml(file, { merge: true, unicodeBreaks: true }));
  const { problems, reads, settings, envFiles } = compose;
  checkVariableCount(problems.length + reads.length + settings.length);
  checkCount(envFiles.length, MAX_ENV_FILES, 'env file');
  return compose;
}

function findTemplatedFiles({ files }: Repository): Set<string> {
  return new Set(
    files.flatMap(({ path }) => listTemplatedStems(baseName(path)).map((stem) => `${parentFolder(path)}/${stem}`)),
  );
}

/** An absent file is not missing if it is git-ignored or has a template, since each user is meant to create it. */
async function findMissingEnvFiles(
  references: readonly EnvFileReference[],
  repository: Repository,
): Promise<EnvFileReference[]> {
  const missing: EnvFileReference[] = [];
  let templated: Set<string> | undefined;
  for (const reference of references) {
    if (NOT_A_REPOSITORY_PATH.test(reference.path) || baseName(reference.path) === SUPPLIED_BY_HOST) continue;
    const path = resolveFrom(parentFolder(reference.at.file), reference.path.replaceAll('\\', '/'));
    if (!path || repository.has(path) || (await repository.isGitIgnored(path))) continue;
    templated ??= findTemplatedFiles(repository);
    if (!templated.has(`${parentFolder(path)}/${toStem(baseName(path))}`)) missing.push(reference);
  }
  return missing;
}

export async function readComposeFiles(paths: readonly string[], repository: Repository): Promise<ComposeFiles> {
  const files: Compose[] = [];
  for (const path of paths) {
    const compose = await repository.derive(path, 'compose', readCompose);
    if (!compose) continue;
    const { reads, settings } = compose;
    files.push({ ...compose, reads: mayHoldReads(path) ? reads : [], settings: isFixture(path) ? [] : settings });
  }
  const envFiles = files.flatMap((file) => file.envFiles);
  return {
    problems: files.flatMap((file) => file.problems),
    reads: files.flatMap((file) => file.reads),
    settings: files.flatMap((file) => file.settings),
    missingEnvFiles: await findMissingEnvFiles(envFiles, repository),
  };
}
