import { afterAll } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const made = [];

afterAll(() => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** Writes content by path. `null` deletes a file. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const target = join(folder, path);
    mkdirSync(dirname(target), { recursive: true });
    if (content === null) rmSync(target);
    else writeFileSync(target, content);
  }
}

/** A new folder that goes when the test file ends. */
export function scratchFolder(files = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'ci-guard-test-')));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}

// Automatic maintenance would start another git after every commit and fetch.
const GIT_CONFIG = `[user]
name = Test
email = test@example.com
[init]
defaultBranch = main
[maintenance]
auto = false
`;

let home;

/** The environment of a child process, with nothing of the developer's git config or of the runner that runs the tests. */
export function cleanEnvironment(extra = {}) {
  home ??= scratchFolder({
    '.gitconfig': GIT_CONFIG,
  });
  const kept = Object.entries(process.env).filter(([name]) =>
    /^(PATH|PATHEXT|SYSTEMROOT|COMSPEC|TE?MP|TMPDIR)$/i.test(name),
  );
  return {
    ...Object.fromEntries(kept),
    HOME: home,
    USERPROFILE: home,
    GIT_CONFIG_NOSYSTEM: '1',
    // Nothing listens on this port, so a call that a test did not arrange for fails at once.
    GITHUB_API_URL: 'http://127.0.0.1:9',
    ...extra,
  };
}

/** Helpers for the git repository in `root`. */
export function openRepository(root) {
  const git = (...args) =>
    execFileSync('git', args, { cwd: root, env: cleanEnvironment(), encoding: 'utf8', stdio: 'pipe' }).trim();
  return {
    root,
    git,
    write: (files) => writeFiles(root, files),
    /** Writes the files, commits all that is in the working tree, and returns the commit's id. */
    commit(files = {}, message = 'Change files') {
      writeFiles(root, files);
      git('add', '--all', '--force');
      git('commit', '--quiet', '--allow-empty', '--no-verify', '--message', message);
      return git('rev-parse', 'HEAD');
    },
  };
}

/** A real git repository, with `files` as its first commit if they are given. */
export function scratchRepository(files) {
  const repository = openRepository(scratchFolder());
  repository.git('init', '--quiet');
  if (files) repository.commit(files, 'Add files');
  return repository;
}
