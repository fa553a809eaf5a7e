// The search for secrets and personal data, and the reports of what they find.
import { genericSecret, githubToken, randomText } from '../../__tests__/support/tokens.js';
import { fill, MIB, repeat } from './text.js';

const SIZE = 16 * MIB;
const LEAK = /secret\/github/;
const WORK = /secret/;
const base64 = (text) => Buffer.from(text).toString('base64');
const full = (path, make) => () => ({ [path]: fill(SIZE, make) });
const leaks = (count, gap) => repeat(count, (index) => `use("${githubToken(index)}");${gap}`);
const FILLER = ' call(one, two);'.repeat(100);
const ARMOUR = ['-----BEGIN', 'PRIVATE KEY-----'].join(' ');

const manyFindings = () => ({ 'a.js': leaks(9999, '\n') });

export const PROBES = [
  { name: 'file past 16 MiB', files: () => ({ 'a.js': 'a\n'.repeat(SIZE / 2 + 1) }), limit: /maxFileBytes/ },
  { name: 'empty lines', files: () => ({ 'a.txt': `${'\n'.repeat(SIZE - 50)}${githubToken()}` }), reports: LEAK },
  { name: 'prefixes of tokens', files: full('a.txt', () => 'ghp_ sk-AKIA xoxb-eyJ.'), limit: WORK },
  { name: 'names of passwords', files: full('a.yml', (index) => `password: a${index}\n`), limit: WORK },
  { name: 'one word of keywords', files: full('a.txt', () => 'secrettokenkey') },
  { name: 'addresses with logins', files: full('a.txt', (index) => `postgres://u:p${index}@`), limit: WORK },
  { name: 'heads of private keys', files: full('a.txt', () => `${ARMOUR}\n`), limit: WORK },
  {
    name: 'two layers of base64',
    files: full('a.txt', (index) => `${base64(base64(`password = "value ${index}" and more`))}\n`),
    limit: WORK,
  },
  {
    name: 'one run of base64',
    files: () => ({
      'a.txt': base64(base64(randomText('alnum', MIB)))
        .slice(0, MIB)
        .repeat(16),
    }),
  },
  { name: '9,999 tokens on one line', files: () => ({ 'a.js': leaks(9999, FILLER) }), reports: LEAK },
  { name: 'past 10,000 tokens', files: () => ({ 'a.js': leaks(11_000, '\n').repeat(30) }), limit: /10,000/ },
  {
    name: 'values whose use is sought',
    files: () => ({
      'src/keys.js': repeat(9000, (index) => `const apiKey${index} = "${genericSecret(index)}";\n`),
      'src/a.js': fill(SIZE, (index) => `send(apiKey${index % 9000});\n`),
    }),
    limit: /200/,
  },
  {
    name: 'constants with many mentions',
    files: () => ({
      'a.js':
        repeat(9000, (index) => `const apiKey${index} = "${genericSecret(index)}";\n`) +
        fill(15 * MIB, (index) => `send(apiKey${index % 9000});\n`),
    }),
    limit: /200/,
  },
  {
    name: 'constants with near misses of mentions',
    files: () => ({
      'a.js':
        repeat(200, (index) => `const apiKeyapiKey${index}apiKey = "${genericSecret(index)}";\n`) +
        fill(15 * MIB, () => 'apiKeapiKeapiKe;\n'),
    }),
    reports: /"secret\//,
  },
  {
    name: 'personal data',
    files: full('a.txt', (index) => `ann${index}@corp${index}.de 10.1.${index % 250}.7 /home/ann${index}/a\n`),
    flags: ['--privacy'],
    limit: /10,000/,
  },
  { name: 'near misses of personal data', files: full('a.txt', () => 'a.a@1.10.0a:0b:/home/ '), flags: ['--privacy'] },
  ...['text', 'html'].map((format) => ({
    name: `excerpts of one line, as ${format}`,
    files: () => ({ 'a.js': leaks(9999, FILLER) }),
    flags: ['--format', format, '--verbose'],
    reports: LEAK,
  })),
  ...['sarif', 'markdown', 'github'].map((format) => ({
    name: `9,999 findings, as ${format}`,
    files: manyFindings,
    flags: ['--format', format],
    reports: LEAK,
  })),
  {
    name: 'values of 4,096 characters',
    files: () => ({ '.env': repeat(250, (index) => `API_SECRET_${index}=${randomText('alnum', 4096, index)}\n`) }),
    reports: /"secret\//,
  },
  {
    name: 'tokens past 8,192 characters',
    files: full('a.txt', () => `${githubToken()}${'aB3'.repeat(2800)}\n`),
  },
  {
    name: 'likely passwords past 20,000',
    files: () => ({
      '.env.example': 'A=\n',
      'a.js': `use(process.env.B);\n${repeat(60_000, (index) => `run("tool --password word${index}!");\n`)}`,
    }),
    reports: /"env\//,
  },
];
