/** What common programs do with the files around them. */

import { wordSet } from '../../../core/collections.js';

/** They run nothing from the files that they are given, nor from the folder that they are in. */
export const READERS = wordSet(`
  : [ [[ alias awk base64 basename break cat cd chmod chown cmp column comm continue cp curl cut date declare df diff dirname
  du echo egrep exit export false fgrep file find fold gh git grep gunzip gzip head hostname id join jq kill ln local
  ls mapfile md5sum mkdir mktemp mv nl nproc paste popd printenv printf pushd pwd read readarray readlink readonly
  realpath return rev rg rm rmdir rsync sed seq set sha1sum sha256sum sha512sum shasum shift shopt sleep sort stat tac
  tail tar tee test touch tr trap tree true type umask uname uniq unset unzip wait wc wget which whoami yes yq zip
  apt apt-get command free ifconfig lscpu nvidia-smi openssl ps
  add-content copy-item else elseif foreach get-childitem get-content if new-item remove-item select-string test-path
  write-error write-host write-output write-warning
`);

/** They run the project in the working folder: its scripts, its plug-ins or a configuration file that is code. */
export const PROJECT_TOOLS = wordSet(`
  ant bazel bazelisk bun bundle cargo cmake composer deno dotnet eslint flutter go gradle gulp hatch jest just make maven
  meson mix mkdocs msbuild mvn ninja nox npm npx pdm pipenv pnpm pnpx poetry pre-commit prettier pytest rake sbt sphinx-build
  swift task terraform tox turbo uv vite vitest webpack yarn
`);

/** What they print has a fixed alphabet, whatever they are given. */
export const FIXED_OUTPUT = wordSet(`
  [ [[ cksum date du expr id md5 md5sum nproc openssl seq sha1sum sha224sum sha256sum sha384sum sha512sum shasum stat test
  uname uuidgen wc
`);

/** They print a service's reply, which need not repeat their arguments. */
export const CLIENTS = wordSet(
  'aws az curl docker gcloud gh git helm invoke-restmethod invoke-webrequest kubectl npm wget',
);

interface FileReader {
  /** Its first operand is a pattern or a program, not a file. */
  readonly hasScript: boolean;
  /** Its options that take a value. */
  readonly valued: readonly string[];
}

/** They print some of the files that they are given, or of their input when they are given none. */
export const FILE_READERS: ReadonlyMap<string, FileReader> = new Map([
  ...['cat', 'get-content', 'tac', 'rev', 'uniq', 'base64', 'ls', 'find'].map((name): [string, FileReader] => [
    name,
    { hasScript: false, valued: [] },
  ]),
  ['head', { hasScript: false, valued: ['-n', '-c'] }],
  ['tail', { hasScript: false, valued: ['-n', '-c'] }],
  ['cut', { hasScript: false, valued: ['-d', '-f', '-c', '-b'] }],
  ['sort', { hasScript: false, valued: ['-k', '-t'] }],
  ['grep', { hasScript: true, valued: ['-m', '-A', '-B', '-C'] }],
  ['egrep', { hasScript: true, valued: ['-m', '-A', '-B', '-C'] }],
  ['sed', { hasScript: true, valued: [] }],
  ['awk', { hasScript: true, valued: ['-F', '-v'] }],
  ['yq', { hasScript: true, valued: [] }],
]);
