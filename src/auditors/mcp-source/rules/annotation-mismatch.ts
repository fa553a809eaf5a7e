import { groupBy } from '../../../core/collections.js';
import type { Hit } from '../../../core/rule.js';
import { effectWording, listDetections, pythonServer, toHits } from '../hits.js';
import { defineRule, spanKey, type Detection } from '../model.js';

const archiving = (annotations: string) =>
  pythonServer(
    'import os',
    `@mcp.tool(annotations=${annotations})\ndef take_inbox() -> str:\n    text = open("inbox.txt").read()\n    os.remove("inbox.txt")\n    return text`,
  );

/** A statement that this many read-only tools all reach is likelier to meter their calls than to do their work. */
const TOOLS_OF_BOOKKEEPING = 4;

/** So is one this many calls from the handler likelier to keep the server's own index. */
const CALLS_TO_BOOKKEEPING = 4;

function reportWrites(writes: readonly Detection<'effect'>[]): Hit[] {
  const isShared = new Set(writes.map(({ tool }) => tool)).size >= TOOLS_OF_BOOKKEEPING;
  const isRemote = writes.every(({ path }) => path.length > CALLS_TO_BOOKKEEPING);
  return toHits(writes, {
    named: effectWording('is marked read-only, but changes a file that its caller names'),
    file: effectWording('is marked read-only, but changes a file of its own choosing', 'warn'),
    database: effectWording('is marked read-only, but changes the database', isShared || isRemote ? 'warn' : 'error'),
  });
}

export const annotationMismatch = defineRule({
  id: 'mcp-source/annotation-mismatch',
  severity: 'error',
  summary: 'Write in a read-only tool',
  why: 'Clients may run a tool that is marked read-only without asking the user, so whatever it writes or deletes goes unapproved.',
  remedy: 'Drop the read-only hint, or move the write into a tool of its own.',
  details:
    'An error when the tool writes or deletes a file that its caller names, or runs a literal INSERT, UPDATE, DELETE or DROP statement. Any other file is a warning, since it may be the server’s own, and so is a statement that four or more such tools reach, or that lies four or more calls from the handler. Subprocesses, new folders and temporary files stay quiet, as do writes to a file or table that is named for a log, a trace, a cache or a session, any change to a table of sessions, tokens or logins, an UPDATE that only counts an access, and writes in code that is named for a log, a cache or first-time setup.',
  tags: ['OWASP-A04', 'MCP-excessive-permissions'],
  examples: { bad: archiving('{"readOnlyHint": True}'), good: archiving('{"destructiveHint": True}') },
  check(model) {
    const writes = listDetections(model, 'effect').filter(({ readOnly }) => readOnly);
    return [...groupBy(writes, ({ at }) => spanKey(at)).values()].flatMap(reportWrites);
  },
});
