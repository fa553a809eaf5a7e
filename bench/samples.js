import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const REGISTRY = 'https://registry.example.com';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const makeIntegrity = (name) => `sha512-${createHash('sha512').update(name).digest('base64')}`;

function workflow(index) {
  const job = (name) => `  ${name}:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: \${{ matrix.node }}
          cache: npm
      - run: npm ci
      - name: Run ${name}
        if: github.event_name == 'push' || !github.event.pull_request.draft
        env:
          TITLE: \${{ github.event.pull_request.title }}
        run: |
          echo "Checking $TITLE on \${{ github.ref_name }}"
          npm run ${name} -- --shard ${index} | tee ${name}.log
          echo "log=${name}.log" >> "$GITHUB_OUTPUT"
`;
  return `name: Check ${index}\non: [push, pull_request]\njobs:\n${['lint', 'test', 'build'].map(job).join('')}`;
}

/** About 4 kB, with the words that make the secret and environment rules look closer. */
function sourceFile(index) {
  const loader = (part) => `
/** Loads part ${part} of a record, from the cache when it is there. */
export async function load${part}(client: Client, token: string, id: number): Promise<Item> {
  const key = \`item:${index}:${part}:\${id}\`;
  const cached = await client.cache.get(key);
  if (cached) return JSON.parse(cached) as Item;
  return client.request({ path: \`/items/\${id}\`, headers: { authorization: token } });
}
`;
  const setting = index % 20 === 0 ? `const limit = Number(process.env.LIMIT_${index % 200});\n` : '';
  return `import type { Client, Item } from '../client.js';\n${setting}${times(10, loader).join('')}`;
}

/** Each package has a hash and three dependencies. */
function makePackages(count, stem) {
  const toName = (index) => `${stem}-${index % count}`;
  return times(count, (index) => ({ name: toName(index), needs: times(3, (step) => toName(index + step + 1)) }));
}

const toRanges = (names) => Object.fromEntries(names.map((name) => [name, '^1.0.0']));
const makeManifest = (stem) => ({ name: 'shop', version: '1.0.0', dependencies: toRanges([`${stem}-0`]) });

export function npmProject(count, stem = 'package') {
  const manifest = makeManifest(stem);
  const entries = makePackages(count, stem).map(({ name, needs }) => [
    `node_modules/${name}`,
    {
      version: '1.0.0',
      resolved: `${REGISTRY}/${name}/-/${name}-1.0.0.tgz`,
      integrity: makeIntegrity(name),
      license: 'MIT',
      dependencies: toRanges(needs),
    },
  ]);
  const lockfile = { name: 'shop', lockfileVersion: 3, packages: { '': manifest, ...Object.fromEntries(entries) } };
  return [
    ['.npmrc', `registry=${REGISTRY}\n`],
    ['package.json', JSON.stringify(manifest, null, 2)],
    ['package-lock.json', JSON.stringify(lockfile, null, 2)],
  ];
}

export function pnpmProject(count, stem = 'package') {
  const packages = makePackages(count, stem);
  const lines = [
    "lockfileVersion: '9.0'\n\nimporters:\n\n  .:\n    dependencies:",
    `      ${stem}-0:\n        specifier: ^1.0.0\n        version: 1.0.0\n\npackages:\n`,
    ...packages.map(({ name }) => `  ${name}@1.0.0:\n    resolution: {integrity: ${makeIntegrity(name)}}\n`),
    'snapshots:\n',
    ...packages.map(
      ({ name, needs }) =>
        `  ${name}@1.0.0:\n    dependencies:\n${needs.map((need) => `      ${need}: 1.0.0\n`).join('')}`,
    ),
  ];
  return [
    ['package.json', JSON.stringify(makeManifest(stem), null, 2)],
    ['pnpm-lock.yaml', lines.join('\n')],
  ];
}

/**
 * Projects with a lockfile of 5 MB each, and no package in common. The first `changed` of them have one more package.
 * Each lockfile lacks one hash, because a finding must not keep its file in memory.
 */
export function* largeProjects(count, changed = 0) {
  for (let index = 0; index < count; index++) {
    const extra = Number(index < changed);
    const stem = `library-${index}`;
    const files = index % 2 === 0 ? npmProject(11_700 + extra, stem) : pnpmProject(17_700 + extra, stem);
    for (const [name, text] of files) yield [`project-${index}/${name}`, text.replace('integrity', 'comment')];
  }
}

export const smallProject = () => [
  ['.github/workflows/check.yml', workflow(0)],
  ['package.json', JSON.stringify({ name: 'shop', version: '1.0.0' })],
  ['index.js', "console.log('Hello');\n"],
];

/** Ten workflows, a lockfile of 500 packages and an env template; the rest is source. */
export function* typicalProject(fileCount) {
  const fixed = [
    ...times(10, (index) => [`.github/workflows/check-${index}.yml`, workflow(index)]),
    ...npmProject(500),
    ['.env.example', times(9, (index) => `LIMIT_${index * 20}=10\n`).join('')],
  ];
  yield* fixed;
  for (let index = 0; index < fileCount - fixed.length; index++) {
    yield [`src/area-${Math.floor(index / 1000)}/part-${Math.floor(index / 25)}/item-${index}.ts`, sourceFile(index)];
  }
}

/** Adds a commit, if the repository is already there. */
export function makeRepository(root, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  const git = (...args) =>
    execFileSync('git', ['-c', 'gc.auto=0', '-c', 'commit.gpgSign=false', ...args], { cwd: root });
  git('init', '-q');
  git('add', '.');
  git('-c', 'user.name=bench', '-c', 'user.email=bench@example.com', 'commit', '-qm', 'Add the files');
  return root;
}
