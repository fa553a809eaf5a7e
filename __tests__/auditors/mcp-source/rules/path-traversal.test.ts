import { pathTraversal } from '../../../../src/auditors/mcp-source/rules/path-traversal.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, go, INFO, py, ts, WARN } from '../servers.js';

const resolved = "const root = path.resolve('notes');\nconst full = path.resolve(root, value);";
const real = "const root = path.resolve('notes');\nconst full = fs.realpathSync(path.resolve(root, value));";

testRule(pathTraversal, [
  [
    'warns where an absolute path is accepted by design',
    py(
      'folder = Path(value) if os.path.isabs(value) else Path(BASE) / value\n⟦open(folder / "a.mp3", "wb")⟧\n⟦folder.mkdir()⟧',
    ),
    { ...WARN, message: 'by design' },
  ],
  [
    'reports a join after an absolute path is refused',
    py('if os.path.isabs(value):\n    return\n⟦open(Path(BASE) / value)⟧'),
  ],
  [
    'does not take the scheme of a file URI for a folder',
    go('uri := "file://" + filepath.Clean(value)\n⟦os.ReadFile(strings.TrimPrefix(uri, "file://"))⟧'),
    WARN,
  ],
  [
    'warns of a name that a given client looks up',
    ts(
      "(value.client || db).query('SELECT 1 FROM a WHERE id = $1', [value.id]);\n⟦fs.writeFileSync(path.join(ROOT, value.id), '')⟧;",
      { schema: 'z.any()' },
    ),
    WARN,
  ],
  [
    'warns of a name that must first match a row',
    ts(
      "if (!db.prepare('SELECT 1 FROM a WHERE id = ?').get(value)) return;\n⟦fs.writeFileSync(path.join(ROOT, value), '')⟧;",
    ),
    { ...WARN, message: 'looked up' },
  ],
  [
    'accepts a method that wraps one of the same name',
    ts("new Store().queryObjects('a.json', value);", {
      around: `class Store {
        queryObjects(file, filter) { fs.readFileSync('/data/' + file); return container.current.queryObjects(filter, 1); }
      }`,
    }),
  ],
  [
    'reports a join',
    ts("⟦fs.readFileSync(path.join('notes', value))⟧;"),
    { message: 'Parameter "value" of tool "act"' },
  ],
  ['warns when there is no folder', ts('⟦fs.promises.rm(value)⟧;'), WARN],
  [
    'warns when an absolute path is taken by design',
    ts("⟦fs.rmSync(path.isAbsolute(value) ? value : path.join('a', value))⟧;"),
    WARN,
  ],
  ['checks the destination of a copy', ts("⟦fs.copyFileSync('a', `out/${value}`)⟧;")],
  ['rejects a prefix with no separator', ts(`${resolved}\nif (!full.startsWith(root)) return;\n⟦fs.rmSync(full)⟧;`)],
  [
    'rejects a prefix test before normalising',
    ts("const full = `a/${value}`;\nif (!full.startsWith('a/')) return;\n⟦fs.rmSync(full)⟧;"),
  ],
  [
    'rejects a test that does not leave',
    ts(`${real}\nif (!full.startsWith(root + path.sep)) console.error('odd');\n⟦fs.rmSync(full)⟧;`),
  ],
  [
    'notes a join after refusing dots',
    ts("if (value.includes('..')) return;\n⟦fs.rmSync(path.join('a', value))⟧;"),
    INFO,
  ],
  [
    'knows that an absolute path wins resolve',
    ts("if (value.includes('..')) return;\n⟦fs.rmSync(path.resolve('a', value))⟧;"),
  ],
  [
    'accepts the pieces between dots',
    ts("const [a, b] = value.split('.');\nfs.rmSync(path.join('a', a, `${b}.txt`));"),
  ],
  ['rejects pieces that are joined again', ts("⟦fs.rmSync(path.join('a', value.split('.').join('.')))⟧;")],
  ['rejects a split that stops early', py('⟦open("a/" + value.split(".", 1)[1])⟧')],
  ['rejects a piece that can be absolute', py('⟦open(os.path.join("a", value.split(".")[0]))⟧')],
  ['accepts a piece after a prefix', py('open(os.path.join("a", "page_" + value.split(".")[0]))')],
  ['accepts the last segment', ts("fs.rmSync(path.join('a', value.split('/').pop()));")],
  [
    'rejects quote, which keeps slashes',
    py('⟦open("a/" + quote(value))⟧', { around: 'from urllib.parse import quote' }),
  ],
  [
    'reports simple-git',
    ts("⟦simpleGit({ baseDir: path.join('a', value) })⟧;", { around: "import { simpleGit } from 'simple-git';" }),
  ],
  ['reports where GitPython clones to', py('⟦git.Repo.clone_from(URL, f"a/{value}")⟧', { around: 'import git' })],
  ['reports go-git', go('⟦git.PlainOpen(filepath.Join("a", value))⟧', { imports: ['github.com/go-git/go-git/v5'] })],
  ['reports LibGit2Sharp', cs('using var repository = ⟦new Repository(Path.Combine("a", value))⟧;')],
  ['warns of a screenshot', ts('⟦page.screenshot({ path: value })⟧;'), WARN],
  ['rejects removing dots once', ts("⟦fs.rmSync(path.join('a', value.replaceAll('../', '')))⟧;")],
  [
    'notes unresolved links',
    ts(`${resolved}\nif (!full.startsWith(root + path.sep)) return;\n⟦fs.rmSync(full)⟧;`),
    INFO,
  ],
  [
    'accepts containment',
    ts(`${real}\nif (full !== root && !full.startsWith(root + path.sep)) return;\nfs.rmSync(full);`),
  ],
  [
    'accepts one of several roots',
    ts(`${real}\nif (!roots().some((each) => !path.relative(each, full).startsWith('..'))) return;\nfs.rmSync(full);`),
  ],
  [
    'accepts a special case for a root of "/"',
    ts(`${real}\nif (!inside(value.startsWith('~') ? path.join(home, value) : full)) return;\nfs.rmSync(full);`, {
      around:
        'function inside(p) { if (ROOT === path.sep) return p.startsWith(path.sep); return p.startsWith(ROOT + path.sep); }',
    }),
  ],
  [
    'accepts a test on the segments of a relative path',
    ts(`${real}\nif (path.relative(root, full).split(path.sep).includes('..')) return;\nfs.rmSync(full);`),
  ],
  ['accepts a base name', ts("fs.rmSync(path.join('a', path.basename(value)));")],
  [
    'accepts a pattern in the schema',
    ts("fs.rmSync(path.join('a', value));", { schema: 'z.string().regex(/^[\\w-]+$/)' }),
  ],
  [
    'accepts a refinement',
    ts("fs.rmSync(path.join('a', value));", { schema: "z.string().refine((name) => !name.includes('/'))" }),
  ],
  ['does not take contents for a path', ts("fs.writeFileSync('a.txt', value);")],
  ['reports a Python path', py('⟦(Path("notes") / value).read_text()⟧')],
  [
    'knows that an absolute path wins a Python join',
    py('if ".." in value:\n    return\n⟦open(os.path.join("notes", value))⟧'),
  ],
  [
    'rejects absolute()',
    py('path = (ROOT / value).absolute()\nif not path.is_relative_to(ROOT):\n    return\n⟦path.unlink()⟧'),
  ],
  [
    'accepts relative_to',
    py(
      'path = (ROOT / value).resolve()\ntry:\n    path.relative_to(ROOT)\nexcept ValueError:\n    return\npath.unlink()',
    ),
  ],
  [
    'accepts commonpath',
    py(
      'path = os.path.realpath(os.path.join(ROOT, value))\nif os.path.commonpath([ROOT, path]) != ROOT:\n    return\nopen(path)',
    ),
  ],
  [
    'accepts a test on the parents',
    py('path = (ROOT / value).resolve()\nif ROOT not in path.parents:\n    return\nopen(path)'),
  ],
  [
    'accepts a pattern whose dots stand alone',
    py('if not bool(re.fullmatch(r"\\d+\\.\\d+|[a-z]+/\\d+", value)):\n    return\nopen(ROOT / value)'),
  ],
  ['reports Path.Combine', cs('return ⟦File.ReadAllText(Path.Combine("notes", value))⟧;')],
  ['accepts GetFileName', cs('return File.ReadAllText(Path.Combine("notes", Path.GetFileName(value)));')],
  [
    'notes a path that is its own root',
    cs('return ⟦File.ReadAllText(Paths.Check(value, value))⟧;', {
      around: `static class Paths { public static string Check(string path, string root) {
        var full = Path.GetFullPath(path);
        if (!full.StartsWith(Path.GetFullPath(root) + Path.DirectorySeparatorChar)) throw new ArgumentException();
        return full; } }`,
    }),
    INFO,
  ],
  [
    "warns where a helper's test is lost among error results",
    go('full := filepath.Join("notes", value)\nif !under(full, "notes") {\nreturn nil, nil\n}\n⟦os.Remove(full)⟧', {
      around: `func real(path string) (string, error) {
        for {
          _, err := os.Lstat(path)
          if err == nil { return filepath.Clean(path), nil }
          if !os.IsNotExist(err) { return "", err }
          path = filepath.Dir(path)
        }
      }
      func under(path, folder string) bool {
        a, err := real(path)
        if err != nil { return false }
        b, err := real(folder)
        if err != nil { return false }
        return a == b || strings.HasPrefix(a, b+"/")
      }`,
    }),
    WARN,
  ],
  ['reports filepath.Join', go('⟦os.ReadFile(filepath.Join("notes", value))⟧')],
  [
    'accepts IsLocal',
    go('if !filepath.IsLocal(value) {\nreturn nil, nil\n}\nos.ReadFile(filepath.Join("notes", value))'),
  ],
  [
    'accepts a helper that returns an error',
    go('full, err := inside(value)\nif err != nil {\nreturn nil, err\n}\nos.Remove(full)', {
      around: `func inside(name string) (string, error) {
        full, err := filepath.EvalSymlinks(filepath.Join("notes", name))
        if err != nil { return "", err }
        rel, _ := filepath.Rel("notes", full)
        if strings.HasPrefix(rel, "..") { return "", fmt.Errorf("outside") }
        return full, nil
      }`,
    }),
  ],
]);
