import { unsafeReflection } from '../../../../src/auditors/mcp-source/rules/unsafe-reflection.js';
import { testRule } from '../../../support/rule-tester.js';
import { cs, go, py, ts } from '../servers.js';

const wiki = { around: 'import importlib, wiki\nclient = wiki.Client()' };

testRule(unsafeReflection, [
  ['reports getattr after hasattr', py('if hasattr(client, value):\n    ⟦getattr(client, value)⟧()', wiki)],
  ['accepts a prefix, and a table of constants', py('getattr(client, f"get_{value}")\ngetattr(logging, value)', wiki)],
  ['accepts public names only', py('if not value.startswith("_"):\n    getattr(client, value)', wiki)],
  ['accepts a test of the result', py('found = getattr(client, value)\nassert isinstance(found, wiki.Page)', wiki)],
  ['reports an import', py('⟦importlib.import_module(value)⟧', wiki)],
  [
    'reports a computed call, and not a table of handlers',
    ts('⟦client[value]⟧();\n({ a() {} })[value]();', {
      around: "import { Wiki } from 'wiki';\nconst client = new Wiki();",
    }),
  ],
  ['reports Go', go('⟦reflect.ValueOf(db).MethodByName(value)⟧', { imports: ['reflect'] })],
  ['reports C#', cs('⟦client.GetType().GetMethod(value)⟧.Invoke(client, null);')],
]);
