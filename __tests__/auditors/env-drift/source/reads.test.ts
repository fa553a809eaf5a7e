import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findSourceLanguage } from '../../../../src/auditors/env-drift/source/languages.js';
import { lex } from '../../../../src/auditors/env-drift/source/lexer.js';
import { readSource } from '../../../../src/auditors/env-drift/source/reads.js';
import { LimitError } from '../../../../src/core/errors.js';
import { SourceFile } from '../../../../src/core/source-file.js';

const readsOf = (path, text) => readSource(new SourceFile(path, text), findSourceLanguage(path))?.reads ?? [];

/** Each row is a behaviour, the source, and the names that it reads. A `?` marks a read with a fallback. */
function testReads(path, rows) {
  describe(path, () => {
    test.each(rows)('%s', (_, text, names) => {
      const found = readsOf(path, text).map(({ name, hasFallback }) => name + (hasFallback ? '?' : ''));
      expect(found.join(' ')).toBe(names);
    });
  });
}

testReads('app.ts', [
  ['members', 'f(process.env.A, process.env?.B, process?.env\n  .C, globalThis.process.env.D!)', 'A B C D'],
  ['brackets', 'f(process.env[\'A\'], process.env?.["B"], process.env[`C`])', 'A B C'],
  ['casts', '(process.env as any).A; (import.meta as any).env.B', 'A B'],
  ['other runtimes', 'f(import.meta.env.A, Bun.env["B"], Deno.env.get("C"), Deno.env.toObject())', 'A B C'],
  ["Vite's own flags", 'const { MODE } = import.meta.env; f(import.meta.env.DEV, process.env.BASE_URL)', 'BASE_URL'],
  ['fallbacks', 'f(process.env.A || 1, process.env["B"] ?? 2, process.env.C && 3)', 'A? B? C?'],
  [
    'destructuring',
    "const {\n  A,\n  B: b, // C,\n  D = f(1, E),\n  'F': f = {},\n  ...G\n} = process.env;",
    'A B D? F?',
  ],
  ['typed destructuring', 'const { A }: Env = process.env; const { B } = process.env as Env;', 'A B'],
  ['destructuring of a value', 'const { length } = process.env.A; const { x } = parse(process.env);', 'A'],
  ['a const alias', 'const e = process.env;\nconst { A } = e;\nf(e.B, e["C"], [...e.D], other.e.E);', 'A B C D'],
  ['an alias of import.meta.env', 'const env = import.meta.env;\nf(env.DEV, env.A);', 'A'],
  ['a const that holds a value', 'const mode = process.env.A;\nmode.length;', 'A'],
  ['env from node:process', "import process, { env as e, argv } from 'node:process';\ne.A; argv.B;", 'A'],
  ['env unpacked from process', "const { env } = process;\nconst { env: e } = require('process');\nenv.A; e.B;", 'A B'],
  ['env from another module', "import { env } from './env';\nenv.A;", ''],
  [
    'a parameter that hides an alias',
    'const env = process.env;\nfunction f(\n  request,\n  env: Bindings,\n) {\n  env.A;\n}\nrun((env) => env.B);\nenv.C;',
    'C',
  ],
  ['an alias in a condition', 'const env = process.env;\nif (env) {\n  env.A;\n}', 'A'],
  ['SvelteKit imports', "import { A, B as b } from '$env/static/private';\nimport { C } from './c';", 'A B'],
  ["SvelteKit's dynamic env", "import { env } from '$env/dynamic/private';\nenv.A;", 'A'],
  ['a constant', "const KEY = 'A' as const;\nprocess.env[KEY]; Deno.env.get(KEY);", 'A A'],
  ['a variable', "let key = 'A';\nprocess.env[key];", ''],
  ['a name bound twice', "const key = 'A';\nfor (const key of keys) process.env[key];", ''],
  ['a parameter that hides a constant', "const key = 'A';\nconst get = key => process.env[key];", ''],
  ['joined names', "const K = 'A' + n;\nf(process.env[K], process.env['B' + n], process.env[`C${n}`]);", ''],
  ['writes', "process.env.A = 1; process.env['B'] ??= 1; process.env.C ||= 1; delete process.env.D;", ''],
  ['comparisons', "process.env.A === '1' || process.env.B == 2", 'A? B?'],
  ['methods', "process.env.hasOwnProperty('A'); process.env.hasOwnProperty.call(x); process.env.get('B')", ''],
  ['other objects', 'env.A; config.env.B; subprocess.env.C; process.environment.D;', ''],
  ['comments', '// process.env.A\n/* process.env.B */ process.env./* c */C', 'C'],
  ['strings', 'f(\'process.env.A\', "it\'s \\" process.env.B", `process.env.C \\${process.env.D}`)', ''],
  ['substitutions', '`${process.env.A}=${f({ b: `${process.env.B}` })} process.env.C`', 'A B'],
  ['slashes in a string', "f('https://example.com', process.env.A, '/*', process.env.B)", 'A B'],
  [
    'regex literals',
    'x = /process.env.A/; y = s.replace(/[\'/`]/g, process.env.B); return /\\/"/.test(process.env.C)',
    'B C',
  ],
  ['division', 'a / process.env.A / (b) / process.env.B', 'A B'],
  ['a type assertion', 'const a = <string>process.env.A;', 'A'],
]);

testReads('page.tsx', [
  ['text', 'const a = <p title="process.env.A">Set <b>process.env.B</b></p>;\nprocess.env.C;', 'C'],
  ['expressions', "f(<a href={process.env.A}>Don't see http://example.com/* {process.env.B}</a>)", 'A B'],
  ['nested elements', 'f(<>{on && <Icon a="/>" />}<List<Row> x={1} /></>, process.env.A)', 'A'],
  [
    'type parameters',
    'const f = <T,>(x) => x;\ntype G = <T>(x: T) => T;\nconst h = <T extends U>() => 1;\nprocess.env.A;',
    'A',
  ],
]);

testReads('App.vue', [
  [
    'script, bindings and interpolation',
    '<template>\n<a :href="process.env.A" title="process.env.B">It\'s process.env.C {{ process.env.D }}</a>\n' +
      '<!-- {{ process.env.E }} -->\n</template>\n<script setup lang="ts">\nimport.meta.env.F // process.env.G\n</script>',
    'A D F',
  ],
]);

testReads('Page.svelte', [
  [
    'script and expressions',
    '<script>process.env.A</script>\n{#if import.meta.env.B}<p>process.env.C</p>{/if}<a href="{process.env.D}/">',
    'A B? D',
  ],
]);

testReads('index.astro', [
  [
    'front matter and expressions',
    "---\nconst a = import.meta.env.A;\n---\n<p>It's import.meta.env.B {import.meta.env.C}</p>\n---\nprocess.env.D",
    'A C',
  ],
]);

testReads('app.py', [
  ['accessors', 'os.environ["A"], os.environ.get(\n  \'B\',\n), os.getenv(key="C")', 'A B C'],
  ['fallbacks', 'os.getenv("A", "1"), os.environ.get("B") or 2', 'A? B?'],
  [
    'imported names',
    'from os import (\n  environ,\n  getenv as get,\n)\nenviron["A"], get("B"), x.environ["C"]',
    'A B',
  ],
  ['a star import', 'from os import *\ngetenv("A")', 'A'],
  ['names that were not imported', 'from os import path\nenviron["A"], getenv("B")', ''],
  ['a WSGI argument', 'from os import environ\ndef app(environ, start):\n\n    environ["A"]\nenviron["B"]', 'B'],
  ['writes', 'os.environ["A"] = "1"\ndel os.environ["B"]\nos.environ.setdefault("C", "1")\nos.environ.pop("D")', ''],
  ['a constant', 'KEY: Final[str] = "A"\nos.getenv(KEY)\ndef f(KEY):\n    os.getenv(KEY)', 'A'],
  ['joined names', 'K = "A_%s" % n\nos.getenv(K), os.getenv("B" + n), os.getenv(f"C{n}"), os.getenv("D".lower())', ''],
  ['comments and docstrings', '# os.getenv("A")\n"""\nos.getenv("B")\n"""\nr\'\'\'os.getenv("C")\'\'\'', ''],
  ['f-strings', 'f"{n:#x} {os.environ[\'A\']} {{os.getenv(\'B\')}}", f"{os.getenv("C")}", "{os.getenv(\'D\')}"', 'A C'],
  ['a hash in a string', 'f("#", os.getenv("A"))', 'A'],
]);

testReads('main.go', [
  ['accessors', 'f(os.Getenv("A"), os.LookupEnv(`B`))', 'A B'],
  ['writes', 'os.Setenv("A", os.Getenv("B")); os.Unsetenv("C")', 'B'],
  ['constants', 'const a = "A"\nconst (\n\tb string = "B" // why\n)\nf(os.Getenv(a), os.Getenv(b))', 'A B'],
  ['variables', 'const key = "A"\nfunc get(key string) string {\n\treturn os.Getenv(key)\n}', ''],
  ['comments and strings', '// os.Getenv("A")\nf(`\nos.Getenv("B")\\`, \'"\', os.Getenv("C"))', 'C'],
]);

testReads('main.rs', [
  [
    'accessors',
    'std::env::var("A"); env::var_os("B"); dotenvy::var("C"); env!("D", "why"); option_env!("E")',
    'A B C D E',
  ],
  ['fallbacks', 'env::var("A").unwrap_or_default(); env::var("B").unwrap()', 'A? B'],
  ['writes', 'env::set_var("A", "1"); env::remove_var("B")', ''],
  ['nested comments', '/* /* */ env::var("A") */ env::var("B")', 'B'],
  ['raw strings', 'f(r##"a "# env::var("A")"##, r"\\", env::var("B"))', 'B'],
  ['lifetimes and characters', "fn f<'a>(x: &'a str) { g('\"', env::var(\"A\")) }", 'A'],
]);

testReads('app.rb', [
  ['accessors', 'f(ENV["A"], ENV.fetch(\'B\'), ::ENV["C"] =~ /x/)', 'A B C'],
  ['fetch with no brackets', 'a = ENV.fetch "A"\nb = ENV.fetch "B", 1\nc = ENV.fetch "C" + n', 'A B?'],
  ['fallbacks', 'ENV.fetch("A", 1); ENV.fetch("B") { 2 }; ENV["C"] || 3', 'A? B? C?'],
  ['writes and look-alikes', 'ENV["A"] = "1"; ENV["B"] ||= "1"; ENV.delete("C"); MY_ENV["D"]; App::ENV["E"]', ''],
  ['comments', '# ENV["A"]\n=begin\nENV["B"]\n=end\nENV["C"]\n__END__\nENV["D"]', 'C'],
  ['interpolation', '"# #{ENV["A"]} ENV[\'B\']" + \'#{ENV["C"]}\'', 'A'],
  ['percent literals', '%q(a (b) ENV["A"]) + %W[it\'s #{ENV["B"]}] + n %(ENV)', 'B'],
  ['regex literals', 'x =~ /it\'s #{ENV["A"]}/; s.split /"/; n / ENV["B"].to_i / 2', 'A B'],
  [
    'heredocs',
    'f(<<~ONE, <<-\'TWO\', ENV["A"])\n  it\'s ENV["B"] #{ENV["C"]}\n  TWO\n  ONE\n#{ENV["D"]}\nTWO\nlist << ENV["E"]',
    'A C E',
  ],
]);

testReads('show.html.erb', [
  ['tags', 'It\'s ENV["A"] <%= ENV["B"] %> <%# ENV["C"] %> <%%= ENV["D"] %> <% f # x %> <%- ENV["E"] -%>', 'B E'],
]);

testReads('database.yml', [
  ['tags outside YAML comments', '# url: <%= ENV["A"] %>\npool: <%= ENV.fetch("B") { 5 } %>\nnote: ENV["C"]', 'B?'],
]);

testReads('App.java', [
  ['accessors', 'f(System.getenv("A"), System.getenv().get("B"), System.getenv().getOrDefault("C", ""))', 'A B C?'],
  ['properties', 'System.getProperty("A"); System.getenv().size()', ''],
  [
    'comments and text blocks',
    '/* System.getenv("A") */ f("""\n System.getenv("B")\n""", \'"\', System.getenv("C"))',
    'C',
  ],
]);

testReads('build.gradle.kts', [
  ['accessors', 'f(System.getenv("A") ?: "", System.getenv()["B"])', 'A? B'],
  ['templates', '"${System.getenv("A")}" + """\\${System.getenv("B")} System.getenv("C")"""', 'A B'],
  ['formatted names', 'System.getenv("A_$n"); System.getenv("B_${n}")', ''],
]);

const GET = 'Environment.GetEnvironmentVariable';
testReads('Program.cs', [
  ['accessors', `f(System.${GET}("A") ?? "", ${GET}(@"B", EnvironmentVariableTarget.User))`, 'A? B'],
  ['a failure in place of a fallback', `${GET}("A") ?? throw new Exception()`, 'A'],
  ['writes', `Environment.SetEnvironmentVariable("A", ${GET}("B"))`, 'B'],
  ['interpolation', `$"{${GET}("A")} {{${GET}(\\"B\\")}}" + $@"\\{${GET}("C")}"`, 'A C'],
  ['verbatim and raw strings', `f(@"${GET}(""A"")\\", """\n${GET}("B")\n""", ${GET}("C"))`, 'C'],
  ['raw interpolation', `$$"""{${GET}("A")} {{${GET}("B")}}"""`, 'B'],
]);

testReads('index.php', [
  ['accessors', '<?php f(getenv("A"), $_ENV[\'B\'], env(\'C\'), \\env("D"));', 'A B C D'],
  ['fallbacks', "<?php f(env('A', 1), getenv('B') ?: 2, $_ENV['C'] ?? 3, getenv('D', true));", 'A? B? C? D'],
  ['writes', "<?php $_ENV['A'] = 1; putenv('B=1'); unset($_ENV['C']); $map = [$_ENV['D'] => 1];", 'D'],
  ['look-alikes', "<?php $_SERVER['A']; $app->env('B'); App::env('C'); $env('D'); my_env('E');", ''],
  ['comments', "<?php # env('A')\n// env('B') ?> env('C') <?= env('D') ?>", 'D'],
  ['strings', "<?php \"env('A') {$_ENV['B']}\"; <<<SQL\n it's env('C')\n SQL; env('D');", 'B D'],
]);

testReads('home.blade.php', [['echoes', "env('A') {{ env('B') }} {{-- env('C') --}} @{{ env('D') }}", 'B']]);

describe('the lexer', () => {
  const pieces = [
    ...'"\'`\\/#{}()<>\n $a',
    '"""',
    '${',
    '#{',
    '/*',
    '*/',
    '<<~A',
    '\nA\n',
    '<?php ',
    '<%',
    '%w[',
    'f"',
    '---',
  ];
  const files = 'ts tsx vue svelte astro py go rs rb erb yml java kt cs php blade.php'.split(' ');

  test.each(files)('keeps every offset of any .%s file', (ending) => {
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));
    const { syntax } = findSourceLanguage(`a.${ending}`);
    fc.assert(
      fc.property(text, (source) => lex(source, syntax).code.length === source.length),
      { seed: 1, numRuns: 500 },
    );
  });

  test('follows nesting of any depth', () => {
    const depth = 50_000;
    expect(readsOf('a.js', `${'`${\n'.repeat(depth)}process.env.A${'}`'.repeat(depth)}`)).toHaveLength(1);
  });

  test('refuses a line of countless heredocs', () => {
    expect(() => readsOf('a.rb', `ENV; ${'<<~A '.repeat(100)}\n`)).toThrow(LimitError);
  });
});

test('a file with no keyword is never decoded', () => {
  const file = {
    bytes: Buffer.from('const environment = envelope();'),
    get text() {
      throw new Error('decoded');
    },
  };
  expect(readSource(file, findSourceLanguage('a.js'))).toBeUndefined();
});
