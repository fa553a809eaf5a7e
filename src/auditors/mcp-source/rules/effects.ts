import { groupBy } from '../../../core/collections.js';
import { isWithin } from '../../../core/paths.js';
import type { Hit } from '../../../core/rule.js';
import type { Severity } from '../../../core/severity.js';
import { defineRule } from '../model.js';
import { pythonServer, pythonTool } from './examples.js';
import {
  capitalise,
  describeTool,
  listDetections,
  placeKey,
  toHits,
  type ToolDetection,
  type Wording,
} from './hits.js';

const archiving = (annotations: string) =>
  pythonServer(
    'import os',
    `@mcp.tool(annotations=${annotations})\ndef take_inbox() -> str:\n    text = open("inbox.txt").read()\n    os.remove("inbox.txt")\n    return text`,
  );

const effectWording = (clause: string, action: string, severity: Severity = 'error'): Wording<'effect'> => [
  severity,
  (it) => `${capitalise(describeTool(it))} ${clause}${action} with ${it.callee}.`,
];

/** A statement that this many read-only tools all reach is likelier to meter their calls than to do their work. */
const TOOLS_OF_BOOKKEEPING = 4;

const MISMATCH = 'is marked read-only, but ';

function reportWrites(writes: readonly ToolDetection<'effect'>[]): Hit[] {
  const isShared = new Set(writes.map(({ tool }) => tool)).size >= TOOLS_OF_BOOKKEEPING;
  return toHits(writes, {
    named: effectWording(MISMATCH, 'changes a file that its caller names'),
    file: effectWording(MISMATCH, 'changes a file of its own choosing', 'warn'),
    database: effectWording(MISMATCH, 'changes the database', isShared ? 'warn' : 'error'),
  });
}

export const annotationMismatch = defineRule({
  id: 'mcp-source/annotation-mismatch',
  severity: 'error',
  summary: 'A tool that is marked read-only writes or deletes',
  why: 'Clients may run a read-only tool without asking the user.',
  remedy: 'Drop the read-only hint, or move the write into a tool of its own.',
  details:
    'An error when the tool writes or deletes a file that its caller names, or runs a literal INSERT, UPDATE, DELETE or DROP statement. Any other file is a warning, since it may be the server’s own, and so is a statement that four or more such tools reach. Subprocesses, new folders and temporary files stay quiet, as do writes to a file or table that is named for a log, a trace, a cache or a session, any change to a table of sessions, tokens or logins, an UPDATE that only counts an access, and writes in code that is named for a log, a cache or first-time setup.',
  tags: ['OWASP-A04', 'MCP-excessive-permissions'],
  examples: { bad: archiving('{"readOnlyHint": True}'), good: archiving('{"destructiveHint": True}') },
  check(model) {
    const writes = listDetections(model, 'effect').filter(({ readOnly }) => readOnly);
    return [...groupBy(writes, placeKey).values()].flatMap(reportWrites);
  },
});

export const sideEffect = defineRule({
  id: 'mcp-source/side-effect',
  severity: 'error',
  summary: 'A tool of a read-only server writes, starts a process or uses the network',
  why: 'A server that can only read gives a hijacked model nothing to act with. One new call ends that guarantee.',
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
    const isAllowed = ({ tool, within, at }: ToolDetection<'effect'>) =>
      [allow]
        .flat()
        .some(
          (entry) =>
            entry === tool || entry === within || (entry !== '' && isWithin(entry.replace(/\/$/, ''), at.source.path)),
        );
    return toHits(
      listDetections(model, 'effect').filter((detection) => !isAllowed(detection)),
      {
        named: effectWording('', 'changes a file'),
        file: effectWording('', 'changes a file'),
        own: effectWording('', "changes the server's own files or tables"),
        database: effectWording('', 'changes the database'),
        process: effectWording('', 'starts a process'),
        network: effectWording('', 'uses the network'),
      },
    );
  },
});
