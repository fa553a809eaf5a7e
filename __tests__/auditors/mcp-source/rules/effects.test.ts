import { annotationMismatch } from '../../../../src/auditors/mcp-source/rules/annotation-mismatch.js';
import { sideEffect } from '../../../../src/auditors/mcp-source/rules/side-effect.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, go, py, ts, WARN } from '../servers.js';

const readOnly = { settings: 'annotations: { readOnlyHint: true }' };

testRule(annotationMismatch, [
  [
    'reports a write in a helper',
    ts('save();', { ...readOnly, around: "function save() { ⟦fs.writeFileSync('a.json', '')⟧; }" }),
    WARN,
  ],
  [
    'accepts log and temporary files',
    ts("fs.appendFileSync('server.log', '');\nfs.rmSync(path.join(os.tmpdir(), 'a'));\nexec('ls');", readOnly),
  ],
  [
    'accepts a branch that this tool cannot take',
    ts('run(false);', { ...readOnly, around: "function run(clear) { if (clear) fs.rmSync('a'); }" }),
  ],
  [
    'accepts first-time setup',
    ts('ensureStore();', { ...readOnly, around: "function ensureStore() { fs.writeFileSync('a.json', '{}'); }" }),
  ],
  [
    'accepts filling a cache, but not emptying it',
    ts("fs.writeFileSync(settings.cachePath, '');\n⟦fs.rmSync(settings.cachePath)⟧;", readOnly),
    WARN,
  ],
  [
    'tells a buffer from a file',
    py(
      'import io\nfrom PIL import Image\nimage = Image.new("RGB", (1, 1))\nout = io.BytesIO()\nimage.save(out)\n⟦image.save(value)⟧',
      {
        settings: 'annotations=ToolAnnotations(readOnlyHint=True)',
      },
    ),
  ],
  [
    'reports a file that the caller names',
    ts("⟦fs.writeFileSync(`notes/${value}`, '')⟧;", readOnly),
    { message: 'its caller names' },
  ],
  [
    'accepts a trace and a session',
    ts("fs.appendFileSync('trace.jsonl', value);\nfs.writeFileSync('session.json', '');", readOnly),
  ],
  [
    'accepts statements that only keep records',
    go(
      'db.Exec("INSERT INTO query_log (q) VALUES (?)", value)\ndb.Exec("UPDATE notes SET access_count = access_count + 1 WHERE id = ?", value)\n⟦db.Exec("UPDATE notes SET hits = 1, body = ?", value)⟧',
      { settings: ', mcp.WithReadOnlyHintAnnotation(true)' },
    ),
  ],
  [
    'warns of a statement far from the handler',
    py('a()', {
      settings: 'annotations={"readOnlyHint": True}',
      around:
        'def a(): b()\ndef b(): c()\ndef c(): d()\ndef d(): ⟦sqlite3.connect("a").execute("INSERT INTO terms VALUES (1)")⟧',
    }),
    WARN,
  ],
  [
    'warns of a statement that many tools reach',
    py('', {
      around: 'def meter():\n    ⟦sqlite3.connect("a").execute("INSERT INTO calls VALUES (1)")⟧',
      after: [...'abcd']
        .map((name) => `    pass\n@mcp.tool(annotations={"readOnlyHint": True})\ndef ${name}():\n    meter()`)
        .join('\n'),
    }),
    WARN,
  ],
  [
    'accepts changes to the server’s own sign-ins',
    go(
      'db.Exec("DELETE FROM login_flow_sessions WHERE id = ?", value)\ndb.Exec("INSERT INTO app_passwords VALUES (?)", value)',
      { settings: ', mcp.WithReadOnlyHintAnnotation(true)' },
    ),
  ],
  ['needs the hint', ts("fs.rmSync('a');")],
  [
    'reads the mode of open',
    py('open("a")\n⟦open(value, "w")⟧', { settings: 'annotations=ToolAnnotations(readOnlyHint=True)' }),
  ],
  ['reports a statement', go('⟦db.Exec("DELETE FROM notes")⟧', { settings: ', mcp.WithReadOnlyHintAnnotation(true)' })],
  ['reports C#', cs('⟦File.Delete(value)⟧;', { settings: ', ReadOnly = true' })],
]);

const allowing = (...allow) => ({ config: { rules: { [sideEffect.id]: ['error', { allow }] } } });

testRule(sideEffect, [
  [
    'reports processes, requests and writes',
    ts("⟦exec('ls')⟧;\n⟦fetch('https://example.com/')⟧;\n⟦fs.rmSync('a.log')⟧;"),
  ],
  ['ignores start-up code', ts('', { around: "fs.mkdirSync('data');" })],
  ['allows a tool', ts("exec('ls');"), allowing('act')],
  ['allows a folder', ts("exec('ls');"), allowing('src/')],
]);
