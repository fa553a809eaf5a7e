// One row for each language construct or library function that carries an input to a sink, or stops it on the way.

import { commandInjection } from '../../../src/auditors/mcp-source/rules/command-injection.js';
import { pathTraversal } from '../../../src/auditors/mcp-source/rules/path-traversal.js';
import { ssrf } from '../../../src/auditors/mcp-source/rules/ssrf.js';
import { testRule } from '../../support/rule-tester.js';
import { cs, go, INFO, py, ts, TS_HEADER } from './servers.js';

const inLanguage = (title, server, rows) =>
  rows.map(([behaviour, body, around, options]) => [`${title}: ${behaviour}`, server(body, { around }), options]);

testRule(commandInjection, [
  ...inLanguage('TypeScript', ts, [
    ['follows +=', "let line = 'ls ';\nline += value;\n⟦exec(line)⟧;"],
    ['follows a type assertion', '⟦exec(<string>value)⟧;'],
    ['follows a function that is declared later', 'run(value);\nfunction run(a) { ⟦exec(a)⟧; }'],
    ['goes on after a loop that is left early', 'while (busy()) { break; }\n⟦exec(value)⟧;'],
    ['forgets a counter that is changed', 'let n = 0;\nn++;\nif (n) ⟦exec(value)⟧;'],
    ['follows a promise', '⟦exec(await new Promise((resolve) => resolve(value)))⟧;'],
    ['follows a promise past catch', "⟦exec(await Promise.resolve(value).catch(() => 'ls'))⟧;"],
    ['follows Object.values', "⟦exec(Object.values({ value }).join(' '))⟧;"],
    ['follows flatMap', "⟦exec([value].flatMap((each) => ['-x', each]).join(' '))⟧;"],
    ['follows pop', '⟦exec([value].pop())⟧;'],
    ['follows a rest pattern', "const { a, ...rest } = { a: 'ls', value };\n⟦exec(rest.value)⟧;"],
    [
      'follows a parameter property through super',
      'new Child(value).run();',
      'class Base { constructor(private line) {} run() { ⟦exec(this.line)⟧; } }\nclass Child extends Base { constructor(a) { super(a); } }',
    ],
    ['accepts a test on every item', 'if ([value].every((each) => /^\\w+$/.test(each))) exec(`ls ${value}`);'],
    ['accepts indexOf in a fixed list', "if (['a', 'b'].indexOf(value) === -1) return;\nexec(value);"],
    ['accepts a test for a number', "if (typeof value === 'number') exec(`sleep ${value}`);"],
    [
      'accepts what safeParse passed',
      "const parsed = z.enum(['a']).safeParse(value);\nif (parsed.success) exec(parsed.data);",
    ],
    ['follows what safeParse passed as any text', '⟦exec(z.string().safeParse(value).data)⟧;'],
    ['accepts an enum as a schema', 'exec(z.nativeEnum(Mode).parse(value));', "enum Mode { Fast = 'fast' }"],
    [
      "follows an enum's member as the program",
      "⟦execFile(Shell.Bash, ['-c', value])⟧;",
      "enum Shell { Bash = 'bash' }",
    ],
    ['follows a set', "⟦exec([...new Set([value])].join(' '))⟧;"],
    ['follows an extension', '⟦exec(`ls *${path.extname(value)}`)⟧;'],
    [
      'follows a field whose type is an interface',
      'new App().disk.launch(value);',
      'interface Disk { launch(a: string): void }\nclass App { disk: Disk }\nclass Local implements Disk { launch(a) { ⟦exec(a)⟧; } }',
    ],
    ['follows reduce', "⟦exec([value].reduce((line, each) => `${line} ${each}`, 'ls'))⟧;"],
    ['follows a map made from pairs', "⟦exec(new Map([['line', value]]).get('line'))⟧;"],
    ["follows a map's forEach", "new Map([['a', value]]).forEach((line) => ⟦exec(line)⟧);"],
    ['follows a computed key and a method', "({ ['run'](a) { ⟦exec(a)⟧; } }).run(value);"],
    ['follows a renamed field', 'const { a: line } = { a: value };\n⟦exec(line)⟧;'],
    ['follows a default parameter', 'const run = (a = value) => ⟦exec(a)⟧;\nrun();'],
    ['follows call', 'const run = (a) => ⟦exec(a)⟧;\nrun.call(null, value);'],
    ['follows a static field', 'Job.line = value;\nnew Job().run();', 'class Job { run() { ⟦exec(Job.line)⟧; } }'],
    ['follows a tag that only joins', '⟦exec(String.raw`ls ${value}`)⟧;'],
    ['follows a replacement into a template', "⟦exec('ls DIR'.replace('DIR', value))⟧;"],
    [
      'follows a default case',
      "switch (value) {\ncase 'a':\ncase 'b':\nexec(value);\nbreak;\ndefault:\n⟦exec(value)⟧;\n}",
    ],
    [
      'follows a text with many optional parts',
      `⟦exec(\`ls ${"${on() ? '-a' : '-b'} ".repeat(4)}\${on() ? value : ''}\`)⟧;`,
    ],
    ['accepts a unary plus', 'exec(`sleep ${+value}`);'],
    ['accepts quotes that are escaped for a shell', "exec(`ls '${value.replaceAll(\"'\", \"'\\\\''\")}'`);"],
    ['accepts an input with no length', 'if (value.length > 0) return;\nexec(value);'],
    ['accepts a branch that constants rule out', "if (1 < -1 || 'ls'.startsWith('x')) exec(value);"],
    ["accepts a field of a schema's shape", 'exec(z.object({ n: z.number() }).shape.n.parse(value));'],
    ['follows a union that allows any text', '⟦exec(z.union([z.number(), z.string()]).parse(value))⟧;'],
  ]),
  ...inLanguage('Python', py, [
    ['follows adjacent strings', '⟦os.system("ls " f"{value}")⟧'],
    ['follows :=', 'if line := value.strip():\n    ⟦os.system(line)⟧'],
    ['follows % with names', '⟦os.system("ls %(folder)s" % {"folder": value})⟧'],
    ['follows **kwargs', 'run(line=value)', 'def run(**options):\n    ⟦os.system(options["line"])⟧'],
    ['follows a global', 'global line\nline = value\nrun()', 'line = "ls"\ndef run():\n    ⟦os.system(line)⟧'],
    ['follows the keys of a dict', '⟦os.system(" ".join({"a": 1, **json.loads(value)}.keys()))⟧', 'import json'],
    ['follows a dict that is spread into a call', 'run(**{"line": value})', 'def run(line):\n    ⟦os.system(line)⟧'],
    ['follows a data class', '⟦os.system(Job("ls", value).line)⟧', 'class Job:\n    name: str\n    line: str'],
    [
      'follows super',
      'Child().run(value)',
      'class Base:\n    def run(self, a):\n        ⟦os.system(a)⟧\nclass Child(Base):\n    def run(self, a):\n        super().run(a)',
    ],
    ['accepts a length', 'os.system(f"sleep {len(value)}")'],
    ['accepts a conversion to an enum', 'os.system(Mode(value))', 'class Mode(Enum):\n    FAST = "fast"'],
    [
      "accepts a pydantic model's number",
      'os.system(f"sleep {Job(n=value).n}")',
      'import pydantic\nclass Job(pydantic.BaseModel):\n    n: int',
    ],
    ['accepts isinstance of a number', 'if isinstance(value, int):\n    os.system(f"sleep {value}")'],
    ['accepts a match with a dotted name', 'match value:\n    case Mode.FAST:\n        os.system(value)'],
    ["accepts a library's validator", 'if checks.is_valid_name(value):\n    os.system(value)', 'import checks'],
    ['follows splitext', '⟦os.system("ls " + os.path.splitext(value)[1])⟧'],
    ['follows split', '⟦os.system("ls " + os.path.split(value)[1])⟧'],
    [
      'accepts a check that skips an iteration',
      'while more():\n    if not value.isalnum():\n        continue\n    os.system(value)',
    ],
    [
      'accepts a check that leaves a loop',
      'while more():\n    if not value.isdigit():\n        break\n    os.system(value)',
    ],
  ]),
  ...inLanguage('C#', cs, [
    ['follows ?:', '⟦Process.Start(Ready() ? value : "ls")⟧;'],
    ['follows as', '⟦Process.Start(value as string)⟧;'],
    ['follows an array', '⟦Process.Start(new[] { value }[0])⟧;'],
    ['follows a StringBuilder', 'var b = new StringBuilder();\nb.AppendLine(value);\n⟦Process.Start(b.ToString())⟧;'],
    ['follows Task.Run', '⟦Process.Start(await Task.Run(() => value))⟧;'],
    ['follows a loop', 'for (var line = value; More(); ) ⟦Process.Start(line)⟧;'],
    [
      'follows params',
      'Shell.Run(value);',
      'class Shell { static void Run(params string[] all) { ⟦Process.Start(all[0])⟧; } }',
    ],
    [
      'follows using static',
      'Run(value);',
      'using static Shell;\nclass Shell { static void Run(string a) { ⟦Process.Start(a)⟧; } }',
    ],
    ['follows an alias', '⟦P.Start(value)⟧;', 'using P = System.Diagnostics.Process;'],
    [
      'follows a getter',
      '⟦Process.Start(new Job(value).Line)⟧;',
      'class Job(string text) { public string Line { get { return text; } } }',
    ],
    ['follows a dictionary initialiser', '⟦Process.Start(new Dictionary<string, string> { { "a", value } }["a"])⟧;'],
    ['follows a range', '⟦Process.Start(value[1..])⟧;'],
    ['forgets a counter that is changed', 'var n = 0;\nn++;\nif (n is (> 0)) ⟦Process.Start(value)⟧;'],
    [
      'follows an extension method',
      'value.Launch();',
      'static class Shell { static void Launch(this string a) { ⟦Process.Start(a)⟧; } }',
    ],
    ['follows a delegate', 'Action<string> run = a => ⟦Process.Start(a)⟧;\nrun.Invoke(value);'],
    [
      'follows a partial class',
      'new Job().Go(value);',
      'partial class Job { void Go(string a) => Run(a); }\npartial class Job { void Run(string a) => ⟦Process.Start(a)⟧; }',
    ],
    ['accepts a test against constants', 'if (value == nameof(Act) || value == string.Empty) Process.Start(value);'],
    ['accepts a verbatim pattern', 'if (Regex.IsMatch(value, @"^\\w+$")) Process.Start("sh", "-c " + value);'],
    ['accepts a raw pattern', 'if (Regex.IsMatch(value, """^\\w+$""")) Process.Start("sh", "-c " + value);'],
    ['accepts a throw expression', '_ = value.Equals("ls") ? 0 : throw new Exception();\nProcess.Start(value);'],
    ['accepts an empty input', 'if (string.IsNullOrEmpty(value)) Process.Start(value);'],
  ]),
  ...inLanguage('Go', go, [
    ['follows var', 'var line = value\n⟦exec.Command(line)⟧'],
    ['follows a builder', 'var b strings.Builder\nb.WriteString(value)\n⟦exec.Command(b.String())⟧'],
    ['follows a type switch', 'switch v := value.(type) {\ncase string:\n⟦exec.Command(v)⟧\n}'],
    ['follows a local struct type', 'type job struct{ line string }\n⟦exec.Command(job{line: value}.line)⟧'],
    ['forgets a counter that is changed', 'n := 0\nn++\nif n > 0 {\n⟦exec.Command(value)⟧\n}'],
    ['follows += in a loop', 'var line string\nfor i := 0; i < 2; i++ {\nline += value\n}\n⟦exec.Command(line)⟧'],
    ['follows a map', 'var jobs map[string]string\njobs["a"] = value\n⟦exec.Command(jobs["a"])⟧'],
    [
      'follows a named result',
      '⟦exec.Command(pass(value))⟧',
      'func pass(a string) (line string) {\nline = a\nreturn line\n}',
    ],
    [
      'follows a default case',
      'switch value {\ncase "a", "b":\nexec.Command(value)\ndefault:\n⟦exec.Command(value)⟧\n}',
    ],
    [
      'follows an interface',
      'type deps struct{ r runner }\nvar d deps\nd.r.Launch(value)',
      'type runner interface{ Launch(string) }\ntype shell struct{}\nfunc (s shell) Launch(a string) { ⟦exec.Command(a)⟧ }',
    ],
    [
      'follows bound arguments, apart from numbers',
      'var in struct{ Line string; N int }\nreq.BindArguments(&in)\nexec.Command(in.N)\n⟦exec.Command(in.Line)⟧',
    ],
    [
      'accepts a key of a fixed map',
      'known := map[string]bool{"ls": true}\nif _, ok := known[value]; ok {\nexec.Command(value)\n}',
    ],
    ['accepts a number argument', 'exec.Command("sh", "-c", fmt.Sprint("sleep ", req.GetInt("n", 0)))'],
    ['accepts ContainsAny', 'if !strings.ContainsAny(value, ";&|$`") {\nexec.Command("sh", "-c", "ls "+value)\n}'],
  ]),
  [
    'Python: follows a submodule and import *',
    {
      ...py('shell.run(value)', { around: 'from app import shell' }),
      'app/__init__.py': '',
      'app/shell.py': 'from .impl import *\n',
      'app/impl.py': 'import os\ndef run(a):\n    ⟦os.system(a)⟧\n',
    },
  ],
  [
    'TypeScript: follows a handler that is given to a helper named for tools',
    {
      'a.ts': `${TS_HEADER}server.registerTool(name(), {}, load());
function defineTool(name, handler) {}
defineTool('list', (context, { folder }) => ⟦exec(folder)⟧);
`,
    },
  ],
]);

testRule(
  pathTraversal,
  inLanguage('Python', py, [
    [
      'accepts a common path that equals the folder',
      'full = os.path.realpath(os.path.join("notes", value))\nif os.path.commonpath(["notes", full]) == "notes":\n    open(full)',
    ],
    ['accepts an input that equals its base name', 'if os.path.basename(value) == value:\n    open("notes/" + value)'],
    ['accepts a path that is the folder itself', 'if os.path.relpath(value, "notes") == ".":\n    open(value)'],
    ['accepts the stem of a path', 'open("notes/" + Path(value).stem)'],
    ['sees a test on the parts of a path', 'if ".." not in Path(value).parts:\n    ⟦open("notes/" + value)⟧', '', INFO],
  ]),
);

testRule(ssrf, [
  ...inLanguage('TypeScript', ts, [
    ["follows a URL's href", '⟦fetch(new URL(value).href)⟧;'],
    ["accepts a URL's path on a fixed host", "fetch('https://example.com' + new URL(value).pathname);"],
    ['accepts a prefix that fixes the host', "if (value.startsWith('https://example.com/')) fetch(value);"],
    ["accepts a test on a URL's origin", "if (new URL(value).origin === 'https://example.com') fetch(value);"],
  ]),
  ...inLanguage('Python', py, [
    ['follows urljoin', '⟦requests.get(urljoin(BASE, value))⟧', 'import requests\nfrom urllib.parse import urljoin'],
  ]),
  ...inLanguage('C#', cs, [
    ['follows a Uri', 'await ⟦client.GetAsync(new Uri(value))⟧;'],
    ['follows TryCreate', 'if (Uri.TryCreate(value, UriKind.Absolute, out var uri)) await ⟦client.GetAsync(uri)⟧;'],
  ]),
  ...inLanguage('Go', go, [['follows JoinHostPort', '⟦http.Get("http://" + net.JoinHostPort(value, "80"))⟧']]),
]);

const resolvedPath = 'const full = fs.realpathSync(path.resolve(ROOT, value));';

testRule(pathTraversal, [
  ...inLanguage('TypeScript', ts, [
    ["follows a match's group", "⟦fs.rmSync('a/' + /^note:(.+)$/.exec(value)[1])⟧;"],
    ['accepts a group of digits', "fs.rmSync('a/' + value.match(/id=(\\d+)/)[1]);"],
    [
      'rejects a test for dots after a join',
      "const full = path.join('a', value);\nif (!full.includes('..')) ⟦fs.rmSync(full)⟧;",
    ],
    ['rejects a test before decoding', "if (!value.includes('/')) ⟦fs.rmSync('a/' + decodeURIComponent(value))⟧;"],
    ['sees parents dropped', "⟦fs.rmSync('a/' + path.normalize(value).replace(/^(\\.\\.\\/)+/, ''))⟧;", '', INFO],
    ['accepts indexOf', `${resolvedPath}\nif (full.indexOf(ROOT + path.sep) === 0) fs.rmSync(full);`],
    ['accepts an assertion', `${resolvedPath}\nassert(full.startsWith(ROOT + '/'));\nfs.rmSync(full);`],
    ['accepts a name that a list has', "if (notes().find(({ name }) => name === value)) fs.rmSync('a/' + value);"],
  ]),
  ...inLanguage('Python', py, [
    [
      'accepts a loop with else',
      'full = (ROOT / value).resolve()\nfor root in roots():\n    if full.is_relative_to(root):\n        break\nelse:\n    return\nopen(full)',
    ],
    [
      'accepts a test of each segment',
      'if not (os.path.isabs(value) or any(part == os.pardir for part in value.split("/"))):\n    open(ROOT / value)',
    ],
    ['accepts a test of each character', 'if all(c.isalnum() for c in value):\n    open(ROOT / value)'],
    [
      'reads a JSON Schema',
      'jsonschema.validate(value, {"type": "string"})\n⟦open(ROOT / value)⟧',
      'import jsonschema',
    ],
    ['takes only a path for what is saved', '⟦book.save(ROOT / value)⟧\nstore.save(value)'],
  ]),
  ...inLanguage('Go', go, [
    ['follows Cut', '_, name, _ := strings.Cut(value, "://")\n⟦os.Remove("a/" + name)⟧'],
    ['sees a path cleaned from the root', '⟦os.Remove(filepath.Join("a", filepath.Clean("/"+value)))⟧', '', INFO],
  ]),
]);
