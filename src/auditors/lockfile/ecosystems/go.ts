import { getOrCreate } from '../../../core/collections.js';
import { foldersUpFrom } from '../../../core/paths.js';
import type { SourceFile } from '../../../core/source-file.js';
import { InvalidFile, locateInLine, splitLines, textReader } from '../readers.js';
import type {
  Dependency,
  Ecosystem,
  FileIndex,
  LinkedGroup,
  LockfileContents,
  ManifestContents,
  PackageLanguage,
} from '../types.js';

/** A line that is neither blank nor `module version algorithm:hash`. */
const MALFORMED = /^(?![ \t]*(?:\S+[ \t]+\S+[ \t]+\w+:\S+[ \t]*)?$).+/m;

function readSums(file: SourceFile): LockfileContents {
  const malformed = MALFORMED.exec(file.text);
  if (malformed) {
    const at = file.span(malformed.index, malformed.index + malformed[0].length);
    throw new InvalidFile(at, 'expected a module, a version and a hash');
  }
  const summed = new Map<string, Set<string>>();
  for (const [, name = '', version = ''] of file.text.matchAll(/^[ \t]*(\S+)[ \t]+([^\s/]+)/gm)) {
    getOrCreate(summed, name, () => new Set()).add(version);
  }
  return { entries: [], find: ({ name, specifier }) => (summed.get(name)?.has(specifier) ? {} : undefined) };
}

/** Reads `go.mod` or `go.work`, where a directive stands on one line or heads a block in parentheses. */
function readDirectives(file: SourceFile): ManifestContents {
  let name: string | undefined;
  const dependencies: Dependency[] = [];
  const exempt: string[] = [];
  let block: string | undefined;
  for (const line of splitLines(file)) {
    const [code = ''] = line.text.split('//', 1);
    const words = code.match(/[^\s"`()]+/g) ?? [];
    const [directive, module, version] = block === undefined ? words : [block, ...words];
    if (code.includes(')')) block = undefined;
    else if (code.includes('(')) block = directive;
    if (module === undefined) continue;
    if (directive === 'module') name = module;
    else if (directive === 'replace' || directive === 'exclude') exempt.push(module);
    else if (directive === 'require' && version !== undefined) {
      const uncommented = { ...line, text: code };
      const [key, value] = [locateInLine(uncommented, module), locateInLine(uncommented, version)];
      dependencies.push({ name: module, specifier: version, section: directive, key, value });
    }
  }
  return { name, dependencies, exempt };
}

/** A `go.work` links the modules below it, and a sum in any of their files serves them all. */
function findLinkedGroup(moduleFolder: string, index: FileIndex): LinkedGroup | undefined {
  const folder = [...foldersUpFrom(moduleFolder)].find((above) => index.has(above, 'go.work'));
  if (folder === undefined) return undefined;
  const settings = index.manifestsIn(folder, GO).filter(({ format }) => format.fileName === 'go.work');
  return { folder, lockfiles: index.lockfilesWithin(folder, GO), settings };
}

const GO: PackageLanguage = { name: 'Go', registry: 'go', findLinkedGroup };

export const goModules: Ecosystem = {
  manager: 'go',
  language: GO,
  lockfiles: [
    { fileName: 'go.sum', manifest: 'go.mod', refresh: 'go mod tidy', load: textReader(readSums) },
    {
      fileName: 'go.work.sum',
      manifest: 'go.work',
      refresh: 'go work sync',
      load: textReader(readSums),
      isSupplement: true,
    },
  ],
  manifests: ['go.mod', 'go.work'].map((fileName) => ({ fileName, load: textReader(readDirectives) })),
};
