import { entriesAt, textAt } from '../../../syntax/document.js';
import { serverExample } from '../clients.js';
import { defineRule } from '../model.js';
import type { Server } from '../settings.js';
import { describeNamed } from '../values.js';

/** Such an entry may only switch on or off a server that the user's own settings define. */
function onlySwitches({ node }: Server): boolean {
  const isOnlySwitch = entriesAt(node).length === 1 && textAt(node, 'enabled') !== undefined;
  return isOnlySwitch || textAt(node, 'enabled') === 'false' || textAt(node, 'disabled') === 'true';
}

export const invalidConfig = defineRule({
  id: 'agent/invalid-config',
  severity: 'warn',
  summary: 'Invalid agent settings',
  why: 'A client drops what it cannot load, often in silence, and its `deny` rules go with it. No other rule can audit a file that does not parse.',
  remedy: 'Correct the syntax, give each server its own name, and give each a `command` or a `url`.',
  details: 'Comments, trailing commas, unknown keys and entries that only switch a server off stay quiet.',
  confidential: true,
  examples: {
    bad: serverExample({ args: ['tools/docs.js'] }),
    good: serverExample({ command: 'node', args: ['tools/docs.js'] }),
  },
  *check({ files }) {
    for (const { error, repeatedServers, servers } of files) {
      if (error) {
        const message = `The file does not parse, so its settings were not audited: ${error.message}.`;
        yield { at: error.at, message, identity: ['syntax'] };
      }
      for (const { name, at } of repeatedServers) {
        const message = `The ${describeNamed('server', name)} is defined again, which replaces the earlier definition.`;
        yield { at, message, identity: ['repeated', name] };
      }
      for (const server of servers) {
        if (server.hasCommandOrUrl || onlySwitches(server)) continue;
        const message = `The ${server.label} has neither a command nor a URL.`;
        yield { at: server.key, message, identity: ['empty', server.name] };
      }
    }
  },
});
