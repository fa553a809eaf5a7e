/** Reads a repository's history, and copies the dependency files of its commits into a small scratch repository. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

/** These lists are the replay's own, since the product's idea of a dependency file is under trial. */
const LOCKFILES = Object.entries({
  npm: /^(?:package-lock|npm-shrinkwrap)\.json$/,
  pnpm: /^pnpm-lock\.yaml$/,
  Yarn: /^yarn\.lock$/,
  Bun: /^bun\.lockb?$/,
  Cargo: /^Cargo\.lock$/,
  uv: /^uv\.lock$/,
  Poetry: /^poetry\.lock$/,
  Pipenv: /^Pipfile\.lock$/,
  pylock: /^pylock\.(?:.+\.)?toml$/,
  pip: /requirements.*\.txt$/,
  Composer: /^composer\.lock$/,
  Bundler: /^(?:Gemfile\.lock|gems\.locked)$|\.gemfile\.lock$/,
  Go: /^go\.(?:work\.)?sum$/,
  NuGet: /^packages\.(?:.+\.)?lock\.json$/,
  Gradle: /gradle\.lockfile$|^verification-metadata\.xml$/,
  'Gradle wrapper': /^gradle-wrapper\.(?:properties|jar)$/,
});
const OTHER_DEPENDENCY_FILES = [
  /(?:^|\/)(?:package\.json|pnpm-workspace\.yaml|\.npmrc|\.yarnrc(?:\.yml)?|bunfig\.toml|\.pnpmfile\.[cm]js)$/,
  /(?:^|\/)(?:Cargo\.toml|\.cargo\/config(?:\.toml)?|go\.mod|go\.work|composer\.json|Gemfile|gems\.rb)$|\.gem(?:spec|file)$/,
  /(?:^|\/)(?:pyproject\.toml|uv\.toml|poetry\.toml|Pipfile|pip\.(?:conf|ini))$|(?:requirements|constraints).*\.(?:in|txt)$/,
  /\.(?:(?:cs|fs|vb)proj|props|targets|gradle|gradle\.kts|versions\.toml)$|(?:^|\/)nuget\.config$/i,
];
/** An update often comes with a changelog entry or a regenerated file. */
const MAX_OTHER_FILES = 3;
const COMMITS_PER_PAGE = 500;

export const findEcosystem = (path) => LOCKFILES.find(([, pattern]) => pattern.test(basename(path)))?.[0];

const isDependencyFile = (path) => findEcosystem(path) || OTHER_DEPENDENCY_FILES.some((pattern) => pattern.test(path));

function git(folder, args, input) {
  const identity = ['-c', 'user.name=replay', '-c', 'user.email=replay@example.com', '-c', 'commit.gpgSign=false'];
  return execFileSync('git', ['-C', folder, ...identity, ...args], { input, encoding: 'utf8', maxBuffer: 2 ** 30 });
}

/** The commits that change a lockfile and little else, newest first. */
export function* listUpdates(source) {
  for (let skip = 0; ; skip += COMMITS_PER_PAGE) {
    const page = [`--skip=${skip}`, `--max-count=${COMMITS_PER_PAGE}`, '--min-parents=1', '--max-parents=1'];
    const log = git(source, ['log', ...page, '--no-renames', '--name-only', '--format=%x00%H %s']);
    if (log === '') return;
    for (const record of log.split('\0').slice(1)) {
      const [header, ...paths] = record.split('\n').filter(Boolean);
      const [commit] = header.split(' ', 1);
      const ecosystems = [...new Set(paths.flatMap((path) => findEcosystem(path) ?? []))];
      if (ecosystems.length === 0 || paths.filter((path) => !isDependencyFile(path)).length > MAX_OTHER_FILES) continue;
      yield { commit, subject: header.slice(commit.length + 1), ecosystems };
    }
  }
}

/** A repository that borrows another's objects, and whose commits hold only dependency files. */
export class ScratchRepository {
  constructor(source, root) {
    this.source = source;
    this.root = root;
    mkdirSync(root);
    git(root, ['init', '-q']);
    const objects = resolve(source, git(source, ['rev-parse', '--git-path', 'objects']).trim());
    writeFileSync(join(root, '.git/objects/info/alternates'), `${objects}\n`);
  }

  /** Commits the dependency files of a revision. Undefined if the source lacks one of their blobs. */
  copy(revision, parent) {
    const entries = git(this.source, ['ls-tree', '-r', '-z', '--full-tree', revision])
      .split('\0')
      .filter((entry) => entry.includes(' blob ') && isDependencyFile(entry.slice(entry.indexOf('\t') + 1)));
    const blobs = entries.map((entry) => `${entry.split(/[ \t]/)[2]}\n`).join('');
    if (git(this.root, ['cat-file', '--batch-check'], blobs).includes(' missing')) return undefined;
    git(this.root, ['read-tree', '--empty']);
    git(this.root, ['update-index', '-z', '--index-info'], entries.map((entry) => `${entry}\0`).join(''));
    const tree = git(this.root, ['write-tree']).trim();
    return git(this.root, ['commit-tree', tree, '-m', revision, ...(parent ? ['-p', parent] : [])]).trim();
  }

  checkOut(commit) {
    git(this.root, ['reset', '-q', '--hard', commit]);
    git(this.root, ['clean', '-qfdx']);
  }

  /** Links are left out, since an edit through one could land outside the repository. */
  listRegularFiles() {
    const entries = git(this.root, ['ls-files', '--stage', '-z']).split('\0');
    return entries.filter((entry) => entry.startsWith('100')).map((entry) => entry.slice(entry.indexOf('\t') + 1));
  }
}
