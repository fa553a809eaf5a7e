// Env files, Compose files, Dockerfiles, and the source that reads variables.
import { fill, MIB, repeat } from './text.js';

const FOUND = /"env\//;
const source = (path, make) => () => ({ '.env.example': 'A=\n', [path]: make() });
const READ = 'use(process.env.B);\n';
const compose = (make) => source('compose.yaml', () => `services:\n${make()}`);

export const PROBES = [
  { name: 'source, 1,000,000 lines', files: source('a.js', () => READ + 'a(b);\n'.repeat(999_000)), reports: FOUND },
  { name: 'source past 1,000,000 lines', files: source('a.js', () => READ + '\n'.repeat(MIB)), limit: /1,000,000/ },
  {
    name: 'source, 500,000 strings',
    files: source('a.py', () => `os.environ["B"]\n${'f"{a} b"\n'.repeat(249_000)}`),
    reports: FOUND,
  },
  {
    name: 'source past 500,000 strings',
    files: source('a.js', () => READ + '"";"";\n'.repeat(300_000)),
    limit: /500,000/,
  },
  {
    name: 'source, 2,000,000 brackets',
    files: source('a.js', () => '({'.repeat(490_000) + READ.repeat(9000) + '})'.repeat(490_000)),
    reports: FOUND,
  },
  {
    name: 'source, 16 heredocs a line',
    files: source('a.rb', () => `ENV.fetch("B")\n${repeat(20_000, (index) => `${`a <<~A${index} `.repeat(16)}\n`)}`),
    reports: FOUND,
  },
  {
    name: 'source, 10,000 reads on one line',
    files: source(
      'a.js',
      () => '\n'.repeat(60_000) + repeat(9990, (index) => `use(process.env.V${index});${' a(b);'.repeat(250)}`),
    ),
    reports: FOUND,
  },
  {
    name: 'source past 10,000 reads',
    files: source('a.js', () => fill(16 * MIB, (index) => `process.env.V${index};\n`)),
    limit: /10,000/,
  },
  {
    name: 'template of 10,000 like keys',
    files: () => ({
      '.env.example': repeat(9990, (index) => `${'LONG_NAME_'.repeat(9)}${index}_A=\n`),
      'a.js': repeat(9990, (index) => `use(process.env.${'LONG_NAME_'.repeat(9)}${index}_B);\n`),
    }),
    reports: FOUND,
  },
  {
    name: 'env file of open quotes',
    files: source('.env', () => repeat(4900, (index) => `K${index}="${'${A:-\\"'.repeat(28)}\n`)),
  },
  { name: 'env file past 1 MiB', files: source('.env', () => '#'.repeat(MIB + 1)), limit: /1,048,576|1 MiB/ },
  {
    name: 'Compose, 9,000 services',
    files: compose(() =>
      repeat(9000, (index) => `  s${index}:\n    image: a\n    environment:\n      K: \${V${index}}\n`),
    ),
    limit: /10,000/,
  },
  {
    name: 'Compose of nested defaults',
    files: compose(() => `  a:\n    image: ${'${A:-'.repeat(9000)}${'a'.repeat(900_000)}${'}'.repeat(9000)}\n`),
  },
  {
    name: 'Compose past 1,000 env files',
    files: compose(() => `  a:\n    env_file:\n${repeat(1001, (index) => `      - e${index}.env\n`)}`),
    limit: /1,000/,
  },
  {
    name: 'Compose, 1,000 env files and a large .gitignore',
    files: () => ({
      ...compose(() => `  a:\n    env_file:\n${repeat(999, (index) => `      - e${index}.env\n`)}`)(),
      '.gitignore': fill(MIB, (index) => `d${index}\n`),
    }),
    reports: FOUND,
  },
  { name: 'Dockerfile of 1 MiB', files: source('Dockerfile', () => `FROM a\nENV ${fill(MIB - 20, () => 'a \\\n')}`) },
];
