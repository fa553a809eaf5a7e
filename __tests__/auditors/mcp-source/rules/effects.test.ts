import { annotationMismatch, sideEffect } from '../../../../src/auditors/mcp-source/rules/effects.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, go, py, ts } from '../servers.js';

const readOnly = { settings: 'annotations: { readOnlyHint: true }' };

testRule(annotationMismatch, [
  [
    'reports a write in a helper',
    ts('save();', { ...readOnly, around: "function save() { ⟦fs.writeFileSync('a.json', '')⟧; }" }),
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
  ],
  [
    'tells a buffer from a file',
    py(
      'import io\nfrom PIL import Image\nimage = Image.new("RGB", (1, 1))\nout = io.BytesIO()\nimage.save(out)\n⟦image.save("a.png")⟧',
      {
        settings: 'annotations=ToolAnnotations(readOnlyHint=True)',
      },
    ),
  ],
  ['needs the hint', ts("fs.rmSync('a');")],
  [
    'reads the mode of open',
    py('open("a")\n⟦open("a", "w")⟧', { settings: 'annotations=ToolAnnotations(readOnlyHint=True)' }),
  ],
  ['reports a statement', go('⟦db.Exec("DELETE FROM notes")⟧', { settings: ', mcp.WithReadOnlyHintAnnotation(true)' })],
  ['reports C#', cs('⟦File.Delete("a")⟧;', { settings: ', ReadOnly = true' })],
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
