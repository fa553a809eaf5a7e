import { serverExample } from '../clients.js';
import { defineRule } from '../model.js';
import { areAllLocal, describeNamed, findLiteral, findSettingSlots, findUrlSlots } from '../values.js';

const withToken = (token: string) =>
  serverExample({ command: 'node', args: ['tools/docs.js'], env: { DOCS_TOKEN: token } });

export const plaintextCredential = defineRule({
  id: 'agent/plaintext-credential',
  severity: 'error',
  summary: 'Hard-coded credential in agent settings',
  why: 'Everyone who can read the repository or its history can use the credential, and so can any agent that reads the file.',
  remedy:
    'Revoke the credential, and refer to a variable in its place: `${NAME}`, `${env:NAME}` or `${input:name}`, whichever the client expands.',
  details:
    'A literal of 8 or more characters counts when it is the password of a URL, or the value of a variable, header, flag or URL parameter that is named like a key, token, secret, password or authorization. So does the fallback in `${NAME:-fallback}`. References, placeholders, well-known defaults, numbers, paths and keys that are public by design stay quiet. A header for a server on the same machine is a warning. Where a `secret/` rule reports the same value, only the worse finding is kept.',
  confidential: true,
  yieldsToSecrets: true,
  tags: ['CWE-798'],
  examples: { bad: withToken('plum-harbor-42'), good: withToken('${DOCS_TOKEN}') },
  *check({ files }) {
    for (const entry of files.flatMap(({ servers, hooks, session }) => [...servers, ...hooks, session])) {
      const values = new Set([...entry.urls, ...entry.settings.map(({ value }) => value)]);
      const isLocal = areAllLocal(entry.urls);
      for (const slot of [...findSettingSlots(entry.settings), ...[...values].flatMap(findUrlSlots)]) {
        const literal = findLiteral(slot);
        if (literal === undefined) continue;
        yield {
          at: slot.value,
          ...(isLocal && slot.kind === 'header' && { severity: 'warn' }),
          message: `The ${entry.label} is given a credential in plain text, in the ${describeNamed(slot.kind, slot.name)}.`,
          identity: [entry.name, slot.kind, slot.name],
          privateIdentity: literal,
          secret: literal,
        };
      }
    }
  },
});
