import { isWithin } from '../../../core/paths.js';
import { effectWording, listDetections, pythonTool, toHits } from '../hits.js';
import { defineRule, type Detection } from '../model.js';

export const sideEffect = defineRule({
  id: 'mcp-source/side-effect',
  severity: 'error',
  summary: 'Side effect in a read-only server',
  why: 'A server that can only read gives a hijacked model nothing to act with. One call that writes, starts a process or uses the network ends that guarantee.',
  remedy: 'Remove the call, or list its tool, function or file in `allow`.',
  details: 'For projects whose policy is that no tool has side effects. Log and temporary files count too.',
  optIn: true,
  options: {
    allow: { type: 'strings', description: 'Exceptions: names of tools or functions, and paths of files or folders.' },
  },
  tags: ['OWASP-A04', 'MCP-excessive-permissions'],
  examples: {
    bad: pythonTool('from pathlib import Path', 'clear() -> None', 'Path("notes.txt").write_text("")'),
    good: pythonTool('from pathlib import Path', 'show() -> str', 'return Path("notes.txt").read_text()'),
  },
  check(model, { options: { allow = [] } }) {
    const isAllowed = ({ tool, within, at }: Detection<'effect'>) =>
      [allow]
        .flat()
        .some(
          (entry) =>
            entry === tool || entry === within || (entry !== '' && isWithin(entry.replace(/\/$/, ''), at.source.path)),
        );
    return toHits(
      listDetections(model, 'effect').filter((detection) => !isAllowed(detection)),
      {
        named: effectWording('changes a file'),
        file: effectWording('changes a file'),
        own: effectWording("changes the server's own files or tables"),
        database: effectWording('changes the database'),
        process: effectWording('starts a process'),
        network: effectWording('uses the network'),
      },
    );
  },
});
