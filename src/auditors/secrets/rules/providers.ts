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
  if ('prefixes' in format) {
    return `${format.lead ? 'holds' : format.labelled ? 'follows' : 'starts with'} ${anyOf(format.prefixes)}`;
  }
  if ('pairedWith' in format) return `stands near its id and ${anyOf(format.near)}`;
  if ('near' in format) return `has the vendor's shape, with ${anyOf(format.near)} in or near it`;
  if ('claims' in format) return `a JWT that is known by its ${anyOf(Object.keys(format.claims))} claim`;
  if ('phrases' in format) {
    const words = format.phrases.length > 0 ? ` that says ${anyOf(format.phrases)}` : '';
    return `has the vendor's shape, under a credential's name${words}`;
  }
  return 'has the right shape and is assigned to a name that says what it is';
}

const GRADES: Readonly<Record<TokenGrade, string>> = {
  'key-id': 'With its secret key beside it, it is an error anywhere. Alone, it is one only in a deployment or in code.',
  'key-secret': 'With its key id beside it, it is an error anywhere. Alone, it is one only in a deployment or in code.',
  'self-made': 'It is an error only in a deployment or in code.',
  'by-name': 'It is an error only in a deployment or in code.',
  dated: 'It expires, so it is an error only in a deployment or in code.',
  temporary: 'It expires within hours, so in tests and samples it is no error.',
  'test-mode': 'It is an error only in a deployment, or where server code uses it.',
  webhook: 'It is an error only in a deployment or in code.',
  'shared-prefix':
    "Other vendors use the prefix too, so it is an error only in a deployment, or in code that uses it or gives it a credential's name.",
};

function describeSeverity(format: TokenFormat): string {
  if (format.weakness) return `It is an error only in a deployment, or where code uses it: ${format.weakness}.`;
  if (format.grade) return GRADES[format.grade];
  return 'mayBePublic' in format
    ? "It is an error anywhere, except in a page, an app or a browser API's address, where it is a warning."
    : 'It is an error anywhere, in tests and manuals too.';
}

function describeProvider({ name, original = [], formats: added = [], sources }: Provider): string {
  const formats = [...original, ...added];
  const hasChecksum = formats.some((format) => 'checksum' in format);
  return [
    formats
      .map((format) => `- ${name} ${format.what}: ${describeFormat(format)}. ${describeSeverity(format)}`)
      .join('\n'),
    'A body of words or filler is an example, and is not reported. One that shows signs of being made up is at most a warning.' +
      (hasChecksum ? ' A token whose checksum is wrong was never issued, and is `info`.' : ''),
    `The formats were read in ${joinWords(sources, 'and')}, and were not tried against the service.`,
  ].join('\n\n');
}

function defineProviderRule(provider: Provider) {
  const { id, name, revoke = `in your ${name} account`, grants } = provider;
  const variable = `${id.replace(/^1/, 'one').toUpperCase()}_CREDENTIAL`;
  const rule = defineLeakRule({
    id: `secret/${id}`,
    summary: `${name} credential`,
    why: `Whoever has it can ${grants}. Every clone keeps it, even after a later commit removes it.`,
    remedy: `Revoke it first, ${revoke}. Then keep its replacement in a secret store and read it from the environment.`,
    examples: {
      bad: { 'deploy.sh': `export ${variable}="<a real ${id} credential>"\n` },
      good: { 'deploy.sh': `export ${variable}="$(cat /run/secrets/${id})"\n` },
    },
    tags: ['CWE-798'],
  });
  // Only a rule's page shows it, and every scan would pay to write two hundred.
  return Object.defineProperty(rule, 'details', { enumerable: true, get: () => describeProvider(provider) });
}

export const PROVIDER_RULES = PROVIDERS.map(defineProviderRule);
