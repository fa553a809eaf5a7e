// Reports with more than a format can show, previews of fixes, and `fix`.
import { fill, MIB, object, repeat } from './text.js';

const workflow = (steps) => `on: issues\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n${steps}`;
const injections = (count) =>
  workflow(repeat(count, (index) => `      - run: echo "${index} \${{ github.event.issue.title }}"\n`));
const workflows = (count, make) => object(count, (index) => [`.github/workflows/w${index}.yml`, make(index)]);
const unpinned = (file) => workflow(repeat(9000, (index) => `      - uses: a${file}/b${index}@v1\n`));
const FIX = ['fix', '--dry-run'];

export const PROBES = [
  ...Object.entries({ sarif: /worst 25000/, markdown: /more/, github: /more/, html: /unpinned-action/ }).map(
    ([format, reports]) => ({
      name: `27,000 findings in 3 files, as ${format}`,
      seconds: 15,
      files: () => workflows(3, unpinned),
      flags: ['--format', format],
      reports,
    }),
  ),
  {
    name: 'files not scanned, past 20',
    files: () => object(20_000, (index) => [`${index}.png`, Buffer.alloc(9)]),
    reports: /"count": ?20000/,
  },
  {
    name: 'previews past 100, in one large file',
    files: () =>
      workflows(1, () => injections(499) + fill(400_000, (index) => `      - run: make ${'a'.repeat(99)}${index}\n`)),
    flags: ['--format', 'markdown'],
    reports: /script-injection/,
  },
  {
    name: 'previews past 8 MiB of files',
    seconds: 15,
    files: () => workflows(20, () => `${injections(1)}# ${'a'.repeat(MIB / 2.1)}\n`),
    flags: ['--format', 'markdown'],
    reports: /script-injection/,
  },
  {
    name: 'fix of 500 injections',
    files: () => workflows(1, () => injections(500)),
    command: FIX,
    reports: /\+.*499 \$/,
  },
  { name: 'fix past 500 injections', files: () => workflows(1, () => injections(9000)), command: FIX, reports: /500/ },
];
