import { baseName } from '../../core/paths.js';
import type { SourceFile } from '../../core/source-file.js';
import type { DeploymentSetting } from './deployment.js';
import { readDockerfile } from './dockerfile.js';
import { type Dotenv, parseDotenv } from './dotenv.js';
import { type DotenvKind, dotenvKindOf, isDockerfile, mayHoldReads } from './file-kinds.js';
import { languageOf } from './source/languages/index.js';
import { readSource, type SourceFacts } from './source/reads.js';

export interface DotenvFacts extends Dotenv {
  readonly kind: DotenvKind;
  readonly path: string;
}

interface DockerfileFacts {
  readonly kind: 'dockerfile';
  readonly settings: readonly DeploymentSetting[];
}

export type Facts = DotenvFacts | DockerfileFacts | SourceFacts;

type Reader = (file: SourceFile) => Facts | undefined;

/** A Helm chart keeps its helpers in files such as `_env.tpl`. */
const HELM_HELPER = /\{\{-?\s*define\s/;

/** Compose files are not read here but with the model, which loads the YAML parser only if there is one. */
export function readerOf(path: string): Reader | undefined {
  const name = baseName(path);
  const kind = dotenvKindOf(name);
  if (kind) return (file) => (HELM_HELPER.test(file.text) ? undefined : { kind, path, ...parseDotenv(file) });
  const language = languageOf(name);
  if (language) return mayHoldReads(path) ? (file) => readSource(file, language) : undefined;
  return isDockerfile(name) ? (file) => ({ kind: 'dockerfile', settings: readDockerfile(file) }) : undefined;
}
