import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readCompose } from '../../src/auditors/env-drift/compose.js';
import { readDockerfile } from '../../src/auditors/env-drift/deployment.js';
import { parseDotenv } from '../../src/auditors/env-drift/dotenv.js';
import { createWordFinder } from '../../src/auditors/env-drift/mentions.js';
import { findSourceLanguage } from '../../src/auditors/env-drift/source/languages.js';
import { lex } from '../../src/auditors/env-drift/source/lexer.js';
import { readSource } from '../../src/auditors/env-drift/source/reads.js';
import { SourceFile } from '../../src/core/source-file.js';
import { expectLocationsInside, holds, jumbleFragments, mutateText } from '../support/mutations.js';
import { fuzzAuditor } from './auditor-fuzzer.js';

const FRAGMENTS = [
  ...'"\'`{}()[]<>/#$=:,.;?|*&',
  ...[
    '"""',
    '${',
    '#{',
    '{{',
    '}}',
    '/*',
    '*/',
    '//',
    '<%',
    '%>',
    '<?php ',
    '?>',
    '<<~A',
    '<<<A',
    '\nA\n',
    '%w(',
    'r#"',
    '"#',
  ],
  ...[
    'f"',
    '$@"',
    '<a>',
    '</a>',
    '\\\n',
    '- ',
    ': ',
    'export ',
    'ENV ',
    '<<<<<<< ',
    '&x ',
    '*x',
    'env',
    'KEY',
    '"KEY"',
  ],
];

const DOTENV =
  '# OLD=1\nexport A="x\ny" # note\nB: \'1\'\nC=${A}/b \\\n  more\nBARE\nA=2\nVITE_SECRET=purple-walrus-on-a-train\n';
const DOCKERFILE = 'FROM a\nARG A\nENV B="x y" \\\n  # note\n  C=\'1\'\nENV D some value\n';
const COMPOSE =
  'x: &x\n  environment: [A=1, "B"]\nservices:\n  a:\n    <<: *x\n    image: "${C:-$D} $$E ${F}"\n    env_file: [a.env, { path: b.env }]\n  b:\n    environment:\n      "G": |\n        $H\n';

const SCRIPT =
  'import { env as e } from "node:process";\nconst K = "A", { B = 1, "C": c } = process.env;\nf(e[K] ?? `${import.meta.env.D}`, /"/, (e) => e.X);\n';
const SOURCES = Object.entries({
  'next.config.js': `${SCRIPT}export default { env: { E: 1 }, "process.env.F": <a b="'">{Deno.env.get("G")}</a> };\n`,
  'a.ts': `${SCRIPT}const all: Env = process.env; <T>all.E;\n`,
  'a.vue': `<script>${SCRIPT}</script><a :b="process.env.E">{{ process.env.F }}</a><style>a{}</style>`,
  'a.svelte': `<script>import { E as e } from '$env/static/private';</script><!-- a -->{#if process.env.F}{/if}`,
  'a.astro': `---\n${SCRIPT}---\n<a>{import.meta.env.E}</a>`,
  'a.py':
    'from os import (environ as e,\n  getenv)\nK = "A"\ndef f(x):\n    """doc"""\n    return e[K] or f"{getenv(\'B\', 1)}" # c\n',
  'a.go': 'const K = "A"\nfunc f(x string) { os.Getenv(K); os.LookupEnv(`B`); _ = \'"\' } /* c */\n',
  'build.rs':
    'fn f<\'a>() { env::var("A").unwrap_or(r#"x"#); env!("B"); println!("cargo:rustc-env=C=1"); } /* /* c */ */\n',
  'a.rb': 'x = ENV.fetch("A") { %w(a (b)) }\nf(<<~A, <<~\'B\')\n  #{ENV["B"]}\nA\nb\nB\ny = /"/ =~ ENV.fetch "C", 1\n',
  'a.erb': '<%# c %><%= ENV["A"] # c %>',
  'a.yml': 'a: <%= ENV["A"] %> # <%= ENV["B"] %>\n',
  'A.java': 'class A { String a = System.getenv("A") + """\n x""" + System.getenv().getOrDefault("B", "c"); }\n',
  'a.kt': 'val a = System.getenv("A") ?: "${System.getenv()["B"]}" + """x"""\n',
  'A.cs': 'var a = $"{Environment.GetEnvironmentVariable("A")}" ?? @"x""y" + $$"""{{1}}""";\n',
  'a.php': '<?php $a = env("A", 1) ?: "{$_ENV[\'B\']}" . <<<A\n x\nA;\n// c ?> text',
  'a.blade.php': '{{-- c --}} {{ env("A") }} {!! getenv("B") !!}',
});

const textsLike = (sample) =>
  fc.oneof({ arbitrary: mutateText(sample, FRAGMENTS), weight: 3 }, jumbleFragments(FRAGMENTS));

function expectNamesAtTheirPlaces(named, file) {
  const textAt = ({ line, column, endColumn }) => file.line(line).slice(column - 1, endColumn - 1);
  expect(named.map(({ at }) => textAt(at))).toEqual(named.map(({ name }) => name));
}

function forTextsLike(path, sample, runs, check) {
  const property = fc.property(textsLike(sample), (text) => {
    const placed = check(new SourceFile(path, text));
    expectLocationsInside(
      placed.map(({ at }) => at),
      { [path]: text },
    );
  });
  expect(check(new SourceFile(path, sample))).not.toEqual([]);
  holds(property, runs);
}

test('each key of an env file is at its place', () => {
  forTextsLike('.env', DOTENV, 300, (file) => {
    const { entries, problems } = parseDotenv(file);
    expectNamesAtTheirPlaces(entries, file);
    return [...entries, ...problems];
  });
});

test('each setting of a Dockerfile is at its place', () => {
  forTextsLike('Dockerfile', DOCKERFILE, 300, (file) => {
    const settings = readDockerfile(file);
    expectNamesAtTheirPlaces(settings, file);
    return settings;
  });
});

test('all that a Compose file gives lies inside it', () => {
  forTextsLike('compose.yml', COMPOSE, 200, (file) => Object.values(readCompose(file)).flat());
});

test.each(SOURCES)('lexing %s moves nothing, and each read lies inside it', (path, sample) => {
  const language = findSourceLanguage(path);
  forTextsLike(path, sample, 80, (file) => {
    expect(lex(file.text, language.syntax).code).toHaveLength(file.text.length);
    return readSource(file, language)?.reads ?? [];
  });
});

test('a search for many words finds what a search for a few does', () => {
  const unit = fc.constantFrom('a', 'b', '_', '1', '.', '-', '[', ']');
  const word = fc.string({ unit, maxLength: 3 }).map((rest) => `key${rest}`);
  const text = fc.string({ unit: fc.oneof(unit, fc.constantFrom('key', 'KEY', ' ', 'é')), maxLength: 30, size: 'max' });
  const padding = Array.from({ length: 400 }, (_, index) => `unused${index}`);
  const property = fc.property(fc.array(word, { minLength: 1 }), text, (words, content) => {
    const found = (sought) => createWordFinder(sought)(Buffer.from(content)).sort();
    expect(found([...words, ...padding])).toEqual(found(words));
  });
  holds(property, 60);
});

const CONFIGS = Object.entries({
  '.env.example': DOTENV,
  '.env': DOTENV,
  Dockerfile: DOCKERFILE,
  'compose.yml': COMPOSE,
});
const anyFile = fc
  .tuple(fc.constantFrom('', 'a/', 'a/b/', 'c/'), fc.oneof(fc.constantFrom(...CONFIGS), fc.constantFrom(...SOURCES)))
  .chain(([folder, [name, sample]]) => fc.tuple(fc.constant(folder + name), textsLike(sample)));
const projects = fc
  .array(anyFile, { minLength: 3, maxLength: 8 })
  .map((files) => ({ files: Object.fromEntries(files) }));

fuzzAuditor('env-drift', [[projects, 60]], { percent: 75 });
