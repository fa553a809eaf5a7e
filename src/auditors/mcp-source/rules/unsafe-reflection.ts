import { pythonTool, reportAll } from '../hits.js';
import { defineRule } from '../model.js';

const calling = (type: string) =>
  pythonTool(
    'from typing import Literal\nfrom wiki import Client',
    `run(action: ${type}) -> dict`,
    'return getattr(Client(), action)()',
  );

export const unsafeReflection = defineRule({
  id: 'mcp-source/unsafe-reflection',
  severity: 'warn',
  summary: 'Input chooses a member or a module',
  why: "When a tool's input names the attribute, method or module to use, the caller can reach those that the tool never meant to offer, such as a client's credentials or its methods that delete.",
  remedy: 'Check the name against a fixed set, or look it up in a table of the functions that are allowed.',
  details:
    "Covers `getattr`, `setattr` and a call of `object[name]` on a client, a module or an object with methods; Go's `MethodByName`; .NET's `GetMethod` and `Type.GetType`; and imports by name. `hasattr` does not help. A fixed prefix, a refusal of a leading underscore, and `isinstance` on the result are accepted.",
  tags: ['OWASP-A03', 'CWE-470'],
  examples: { bad: calling('str'), good: calling('Literal["pages", "spaces"]') },
  check: reportAll('reflection', {
    member: ['warn', (it) => `${it.input} names the member of an object to use, and nothing limits which one.`],
    module: ['warn', (it) => `${it.input} names the module or type that ${it.callee} loads.`],
  }),
});
