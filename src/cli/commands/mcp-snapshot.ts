import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { readUserFile } from '../../config/user-files.js';
import { plural } from '../../core/wording.js';
import { logSafe } from '../../formatters/safe-text.js';
import { printToStderr } from '../../io/process.js';
import { writeFile } from '../../io/write-file.js';
import { CATALOG_FILE } from '../../mcp/catalog/catalog.js';
import { parseLimits } from '../../mcp/review/limits.js';
import { findDrift, formatSnapshot, readSnapshot } from '../../mcp/review/snapshot.js';
import { parseTargets } from '../../mcp/review/target.js';
import { defineCommand } from '../command.js';
import { reportStop, TARGET_FLAGS } from './mcp-review.js';

/** A file that cannot be read is not replaced: it may hold waivers, or be something else altogether. */
function loadEarlierSnapshot(path: string) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return undefined;
  return readSnapshot(readUserFile(path, 'the snapshot'), 'Correct or delete it, or name another file with --output.');
}

export const command = defineCommand({
  usage: 'mcp snapshot [flags] (-- COMMAND… | --url URL)',
  description:
    "Saves an MCP server's tool definitions, for `scan` to review and `mcp review` to compare. Calls no tool.",
  maxOperands: Infinity,
  flags: {
    output: {
      value: 'FILE',
      short: 'o',
      description: `Where to write; its waivers are kept (default ${CATALOG_FILE})`,
    },
    ...TARGET_FLAGS,
  },
  async run(values, operands) {
    const { output = CATALOG_FILE } = values;
    const { targets, mask } = parseTargets(values, operands);
    const earlier = loadEarlierSnapshot(output);
    const { withSession } = await import('../../mcp/review/connection.js');
    const live = await withSession(targets, parseLimits(values), async (session) => {
      const { cut, ...listing } = await session.A.listTools();
      if (cut) throw cut;
      return listing;
    }).catch((error: unknown) => {
      throw reportStop(error, mask);
    });

    const listing = mask.credentials(live);
    writeFile(output, formatSnapshot(listing, earlier?.waivers ?? []));
    const lines = [
      ...(earlier ? findDrift(earlier, live, mask) : []).map(({ message }) => mask.text(message)),
      ...(isDeepStrictEqual(listing, live)
        ? []
        : ['The definitions hold a credential, which is masked in the snapshot.']),
      `Wrote ${plural(listing.tools.length, 'tool')} to ${output}.`,
    ];
    printToStderr(`${lines.map(logSafe).join('\n')}\n`);
    return 0;
  },
});
