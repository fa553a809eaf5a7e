import { startOfFile } from '../../../core/location.js';
import { skillExample } from '../clients.js';
import { defineRule } from '../model.js';

export const unreadProgram = defineRule({
  id: 'agent/unread-program',
  severity: 'warn',
  summary: "Agent's program that cannot be audited",
  why: 'A compiled file that a hook runs or a skill ships can do anything, and neither a reviewer nor this audit can see what.',
  remedy: 'Ship the source instead. If the file must stay, review it by other means and accept the finding.',
  details:
    'A program or library in compiled form, known by its extension, is a warning. A script in a language other than shell, PowerShell, Python, JavaScript and TypeScript is a note, and is checked for hidden characters only. Against a base, each change to the file counts as new.',
  tags: ['CWE-506'],
  confidential: true,
  examples: { bad: skillExample('report.pyc', 'compiled\n'), good: skillExample('report.py', 'print("done")\n') },
  *check({ unreadPrograms }) {
    for (const { path, trigger, isCompiled, contentId } of unreadPrograms) {
      const what = isCompiled ? 'a compiled or binary file' : 'a script in a language that is not analysed';
      yield {
        at: startOfFile(path),
        severity: isCompiled ? 'warn' : 'info',
        message: `The ${trigger.label} ${trigger.isAutomatic ? 'runs' : 'uses'} ${what}, so what it does was not audited.`,
        related: [{ at: trigger.at, label: 'it is used from here' }],
        identity: [],
        privateIdentity: contentId,
      };
    }
  },
});
