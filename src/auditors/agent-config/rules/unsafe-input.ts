import { skillExample } from '../clients.js';
import { defineRule } from '../model.js';
import { describeFlow, isInputFlow } from '../scripts/hits.js';

export const unsafeInput = defineRule({
  id: 'agent/unsafe-input',
  severity: 'warn',
  summary: "Agent's script that runs its input",
  why: 'The model chooses what a script is given, and injected text can steer the model. A script that evaluates its input turns approval of that one script into approval of any code or query.',
  remedy: 'Parse the input, as with `ast.literal_eval` or `JSON.parse`, and bind values in SQL.',
  details:
    'Reads the Python and JavaScript of skills, hooks and servers. Input is the arguments, the standard input, and the parameters of a public function that no script calls. It is reported where it reaches `eval`, `exec`, `Function` or `vm`, or stands as a value in the text of an SQL statement. Numbers, and the names of tables and columns, stay quiet. Checks on the input are not recognised.',
  confidential: true,
  tags: ['CWE-95', 'CWE-89'],
  examples: {
    bad: skillExample('report.py', 'import sys\nprint(eval(sys.argv[1]))\n'),
    good: skillExample('report.py', 'import ast, sys\nprint(ast.literal_eval(sys.argv[1]))\n'),
  },
  *check({ flows }) {
    for (const flow of flows) {
      if (isInputFlow(flow) && (flow.where === 'script' || flow.where === 'command')) yield describeFlow(flow, 'warn');
    }
  },
});
