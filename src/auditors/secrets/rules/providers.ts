import { joinWords } from '../../../core/wording.js';
import type { Provider, TokenFormat, TokenGrade } from '../../../knowledge/credentials/model.js';
import { PROVIDERS } from '../../../knowledge/credentials/providers/index.js';
import { defineLeakRule } from '../model.js';

function describeFormat(format: TokenFormat): string {
  const anyOf = (texts: readonly string[]) =>
    joinWords(
      texts.map((text) => `\`${text.trim()}\``),
      'or',
    );
  if ('prefixes' in format) return `${format.labelled ? 'follows' : 'starts with'} ${anyOf(format.prefixes)}`;
  if ('near' in format) return `has the vendor's shape, with ${anyOf(format.near)} in or near it`;
  if ('role' in format) return `a JWT whose role is \`${format.role}\``;
  return 'has the right shape and is assigned to a name that says what it is';
}

const GRADES: Readonly<Record<TokenGrade, string>> = {
  'key-id': 'With its secret key beside it, it is an error anywhere. Alone, it is one only in a deployment or in code.',
  'key-secret': 'With its key id beside it, it is an error anywhere. Alone, it is one only in a deployment or in code.',
  'self-made': 'It is an error only in a deployment or in code.',
  temporary: 'It expires within hours, so in tests and samples it is no error.',
  'test-mode': 'It is an error only in a deployment, or where server code uses it.',
  webhook: 'It is an error only in a deployment or in code.',
  'shared-prefix':
    "Other vendors use the prefix too, so it is an error only in a deployment, or in code that uses it or gives it a credential's name.",
};

function describeSeverity(format: TokenFormat): string {
  if (format.grade) return GRADES[format.grade];
  return 'mayBePublic' in format
    ? "It is an error anywhere, except in a page, an app or a browser API's address, where it is a warning."
    : 'It is an error anywhere, in tests and manuals too.';
}

function describeProvider({ name, formats }: Provider): string {
  const hasChecksum = formats.some((format) => 'checksum' in format);
  return [
    formats
      .map((format) => `- ${name} ${format.what}: ${describeFormat(format)}. ${describeSeverity(format)}`)
      .join('\n'),
    'A body of words or filler is an example, and is not reported. One that shows signs of being made up is at most a warning.' +
      (hasChecksum ? ' A token whose checksum is wrong was never issued, and is `info`.' : ''),
  ].join('\n\n');
}

function defineProviderRule(provider: Provider) {
  const { id, name, revoke, grants } = provider;
  const variable = `${id.replace(/^1/, 'one').toUpperCase()}_CREDENTIAL`;
  return defineLeakRule({
    id: `secret/${id}`,
    summary: `${name} credential`,
    why: `Whoever has it can ${grants}. Every clone keeps it, even after a later commit removes it.`,
    remedy: `Revoke it first, ${revoke}. Then keep its replacement in a secret store and read it from the environment.`,
    details: describeProvider(provider),
    examples: {
      bad: { 'deploy.sh': `export ${variable}="<a real ${id} credential>"\n` },
      good: { 'deploy.sh': `export ${variable}="$(cat /run/secrets/${id})"\n` },
    },
    tags: ['CWE-798'],
  });
}

export const PROVIDER_RULES = PROVIDERS.map(defineProviderRule);
