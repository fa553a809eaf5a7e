import { argumentInjection } from '../../../../src/auditors/mcp-source/rules/argument-injection.js';
import { codeEval } from '../../../../src/auditors/mcp-source/rules/code-eval.js';
import { commandInjection } from '../../../../src/auditors/mcp-source/rules/command-injection.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, go, py, ts, WARN } from '../servers.js';

testRule(commandInjection, [
  [
    'pairs the branches of two tests for a line break',
    ts(
      "const text = prepare(value);\nif (value.includes('\\n')) ⟦exec(`say '(${text})'`)⟧;\nelse exec(`say '${text}'`);",
      {
        around: String.raw`function prepare(text) {
        if (text.includes('\n')) return text.split('\n')[0];
        return text.replace(/'/g, "'\\''");
      }`,
      },
    ),
  ],
  [
    'reports text that lost its line break between two tests',
    ts("if (!value.includes('\\n')) return;\nif (!value.trim().includes('\\n')) ⟦exec(`say ${value}`)⟧;"),
  ],
  [
    'does not spread the line that is built for another platform',
    py(
      'words = f"cd a && ls {value}" if sys.platform == "win32" else ["ls", value]\nasyncio.create_subprocess_exec(*words)',
      {
        around: 'import asyncio',
      },
    ),
  ],
  ['reports a template in quotes', ts('⟦execSync(`ls "${value}"`)⟧;')],
  ['reports the shell option', ts("⟦spawn('ls', [value], { shell: true })⟧;")],
  ['reports the program', ts('⟦spawn(value, [])⟧;'), { message: 'names the program' }],
  [
    'warns of a parameter that says where a program is installed',
    ts('⟦spawn(value.ffmpegPath, [])⟧;', { schema: 'z.object({ ffmpegPath: z.string() })' }),
    { severity: 'warn' },
  ],
  [
    "reports a file's path as the program",
    ts('⟦spawn(value.filePath, [])⟧;', { schema: 'z.object({ filePath: z.string() })' }),
  ],
  [
    'notes a server in a folder that is named for tests',
    { 'llm-tests/index.ts': ts('⟦exec(`ls ${value}`)⟧;')['src/index.ts'] },
    { severity: 'info' },
  ],
  ['reports a joined array', ts("const words = ['ls'];\nwords.push(value);\n⟦exec(words.join(' '))⟧;")],
  ['rejects escaping only quotes', ts('⟦exec(`ls "${value.replace(/"/g, \'\\\\"\')}"`)⟧;')],
  ['rejects an unanchored pattern', ts('if (!/\\w+/.test(value)) return;\n⟦exec(`ls ${value}`)⟧;')],
  ['rejects an allowlist of first words', ts("if (!['ls'].includes(value.split(' ')[0])) return;\n⟦exec(value)⟧;")],
  ['accepts an anchored pattern', ts('if (!/^[\\w.-]+$/.test(value)) return;\nexec(`ls ${value}`);')],
  ['accepts refusing metacharacters', ts('if (/[;&|`$]/.test(value)) return;\nexec(`ls ${value}`);')],
  ['accepts removing them', ts("exec(`ls ${value.replace(/[^a-z0-9]/g, '')}`);")],
  ['accepts a number', ts('exec(`kill ${value}`);', { schema: 'z.number().int()' })],
  ['accepts an enum', ts('exec(`ls ${value}`);', { schema: "z.enum(['a', 'b']).optional()" })],
  ['accepts a lookup in a table', ts("exec(`ls ${{ long: '-l', all: '-a' }[value]}`);")],
  ['accepts an array with no shell', ts("execFile('ls', [value]); /x/.exec(value); db.exec(value);")],
  [
    'trusts the name of a library validator',
    ts('exec(`ls ${escapeShell(value)}`);', { around: "import { escapeShell } from 'shells';" }),
  ],
  [
    'reads the body of a local one',
    ts('⟦exec(`ls ${escapeShell(value)}`)⟧;', { around: 'const escapeShell = (text) => text.trim();' }),
  ],
  [
    'warns of a tool that runs any command',
    py('pass', { after: '@mcp.tool()\ndef run(command: str):\n    ⟦os.system(command)⟧' }),
    WARN,
  ],
  [
    'reports a command that is only an argument',
    py('pass', { after: '@mcp.tool()\ndef run(command: str):\n    ⟦os.system(f"man {command}")⟧' }),
  ],
  [
    'accepts a line that must start with a program',
    py('if not value.startswith("cal "):\n    value = f"cal {value}"\nsubprocess.run(shlex.split(value))'),
  ],
  ['reports such a line in a shell', py('if value.startswith("cal "):\n    ⟦os.system(value)⟧')],
  [
    'rejects a prefix that another program can have',
    py('if value.startswith("cal"):\n    ⟦subprocess.run(shlex.split(value))⟧'),
  ],
  ["warns of a device's shell", ts("⟦execFile('adb', ['shell', 'input', 'text', value])⟧;"), WARN],
  ["warns of a container's shell", go('⟦exec.Command("docker", "exec", "app", "sh", "-c", "cat "+value)⟧'), WARN],
  ['accepts quoting by split and join', ts(`exec("ls '" + value.split("'").join("'\\\\''") + "'");`)],
  ['accepts a test for a number', ts('if (!isNaN(Number(value))) exec(`kill ${value}`);')],
  [
    'accepts refusing the characters of a text',
    py('if not any(c in value for c in ";&|`$"):\n    os.system(f"ls {value}")'),
  ],
  ['accepts an address', py('ipaddress.ip_address(value)\nos.system(f"ping {value}")', { around: 'import ipaddress' })],
  ['does not trust checkout', ts('repository.checkout(value);\n⟦exec(value)⟧;')],
  ['reports shell=True', py('⟦subprocess.run("ls %s" % value, shell=True)⟧')],
  ['reports format', py('⟦os.system("ls {name}".format(name=value))⟧')],
  ['accepts shlex.quote', py('os.system(f"ls {shlex.quote(value)}")')],
  ['accepts Literal', py('os.system(f"ls {value}")', { type: 'Literal["a", "b"] | None' })],
  ['accepts a Field pattern', py('os.system(f"ls {value}")', { type: 'Annotated[str, Field(pattern=r"^\\w+$")]' })],
  [
    'accepts a verbose pattern',
    py('if NAME.match(value):\n    os.system(f"ls {value}")', {
      around: 'NAME = re.compile(r"""\n^[a-z]+  # a name; no more.\n$""", re.VERBOSE)',
    }),
  ],
  [
    'accepts a list whose program is checked',
    py('words = shlex.split(value)\nif words[0] != "aws":\n    return\nsubprocess.run(words)'),
  ],
  ['reports cmd /c', cs('⟦Process.Start("cmd.exe", $"/c dir {value}")⟧;')],
  [
    'reports start info',
    cs(
      'var info = new ProcessStartInfo { FileName = "/bin/sh", Arguments = $"-c \\"ls {value}\\"" };\n⟦Process.Start(info)⟧;',
    ),
  ],
  [
    'reports a process object',
    cs(
      'var p = new Process();\np.StartInfo.FileName = "pwsh";\np.StartInfo.Arguments = "-Command " + value;\n⟦p.Start()⟧;',
    ),
  ],
  [
    'accepts ArgumentList',
    cs('var info = new ProcessStartInfo("ls");\ninfo.ArgumentList.Add(value);\nProcess.Start(info);'),
  ],
  ['reports sh -c', go('⟦exec.Command("sh", "-c", "ls "+value)⟧.Run()')],
  ["accepts a script's own argument", go('exec.Command("sh", "-c", `ls "$1"`, "sh", value).Run()')],
]);

testRule(argumentInjection, [
  ['reports an argument of git', ts("⟦execFile('git', ['log', '--oneline', value])⟧;"), { message: 'of git' }],
  [
    'reports a line that is split',
    ts("const [program, ...words] = `kubectl get -n ${value}`.split(' ');\n⟦spawn(program, words)⟧;"),
  ],
  ['accepts what follows --', ts("execFile('git', ['log', '--', value]);")],
  ["accepts an option's value", ts("execFile('git', ['commit', '-m', value, `--author=${value}`]);")],
  [
    'accepts refusing a dash',
    ts("if (value && value.startsWith('-')) throw new Error();\nexecFile('git', ['show', value]);"),
  ],
  [
    'reports a search pattern',
    ts("⟦spawn(rgPath, ['-n', value, '.'])⟧;", { around: "import { rgPath } from '@vscode/ripgrep';" }),
  ],
  ['accepts a pattern after its flag', ts("spawn('rg', ['-e', value, '.']);")],
  ['accepts a test of the first character', ts("if (value[0] !== '-') execFile('git', ['show', value]);")],
  ['accepts an absolute path', ts("execFile('git', ['add', path.resolve(value)]);")],
  [
    'accepts a check that skips what is no text',
    ts(
      "for (const word of [value]) {\nif (typeof word !== 'string') continue;\nif (word.startsWith('-')) return;\n}\nexecFile('git', ['show', value]);",
    ),
  ],
  ['ignores other programs', ts("execFile('echo', [value]);")],
  ['reports GitPython', py('⟦git.Repo(".").git.diff(value)⟧', { around: 'import git' })],
  [
    'accepts a check of each item',
    py(
      'for item in value:\n    if item.startswith("-"):\n        raise ValueError()\nsubprocess.run(["git", "add", *value])',
      { type: 'list[str]' },
    ),
  ],
  [
    'reports an appended argument',
    go(
      'words := []string{"log"}\nif value != "" {\nwords = append(words, value)\n}\n⟦exec.Command("git", words...)⟧.Run()',
    ),
  ],
  ['reports an argument line', cs('⟦Process.Start("git", $"log {value}")⟧;')],
]);

testRule(codeEval, [
  ['reports Function', ts('⟦new Function(`return ${value}`)⟧();')],
  ["reports an interpreter's script", ts("⟦execFile('python3', ['-c', `import ${value}`])⟧;")],
  ['accepts arithmetic', ts('eval(value.replace(/[^0-9+\\-*/().\\s]/g, ""));')],
  ['reports signs that can spell a name', ts('⟦eval(value.replace(/[^0-9+!()[\\]]/g, ""))⟧;')],
  ['accepts JSON', ts('JSON.parse(value);')],
  [
    'reports pickle',
    py('⟦pickle.loads(base64.b64decode(value))⟧', { around: 'import base64, pickle' }),
    { message: 'deserialised' },
  ],
  [
    'accepts a safe loader',
    py('yaml.load(value, Loader=yaml.SafeLoader)\nyaml.safe_load(value)', { around: 'import yaml' }),
  ],
  ['accepts a literal in a script', ts("execFile('node', ['-e', `show(${JSON.stringify(value)})`]);")],
  [
    'warns of a tool that runs any code',
    py('pass', { after: '@mcp.tool()\ndef run(code: str):\n    ⟦exec(code)⟧' }),
    WARN,
  ],
  ["reports a data frame's query", py('⟦pandas.read_csv("a.csv").query(value)⟧', { around: 'import pandas' })],
  [
    "warns of input built into a page's script",
    ts('⟦page.evaluate(`find("${value}")`)⟧;\npage.evaluate(value);'),
    WARN,
  ],
  [
    "reports a template's source",
    py('⟦jinja2.Environment().from_string(f"Hello {value}")⟧', { around: 'import jinja2' }),
  ],
  ["accepts a template's data", py('jinja2.Template("{{ a }}").render(a=value)', { around: 'import jinja2' })],
  [
    'accepts a sandbox',
    py('SandboxedEnvironment().from_string(value)', { around: 'from jinja2.sandbox import SandboxedEnvironment' }),
  ],
  ['reports EJS', ts('⟦ejs.render(value, {})⟧;', { around: "import ejs from 'ejs';" })],
  ['reports Razor', cs('return await ⟦engine.CompileRenderStringAsync("key", value, model)⟧;')],
  ['warns of a Go template', go('⟦template.New("a").Parse(value)⟧', { imports: ['text/template'] }), WARN],
  ['accepts repr', py('exec(f"a = {value!r}")')],
  ['reports a script that is piped', py(`⟦subprocess.run(["osascript"], input=f'say "{value}"')⟧`)],
  [
    'warns of a script that is written and run',
    ts("fs.writeFileSync('a.py', `print('${value}')`);\n⟦execFile('python3', ['a.py'])⟧;"),
    WARN,
  ],
  ['reports CSharpScript', cs('return await ⟦CSharpScript.EvaluateAsync<string>(value)⟧;')],
]);
