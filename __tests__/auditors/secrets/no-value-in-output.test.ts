import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatLeaks, toLeakReport } from '../../../src/cli/commands/leaks.js';
import { organisationReport } from '../../../src/core/organisation-report.js';
import { formatGitHub } from '../../../src/formatters/annotations.js';
import { formatHtml, formatOrganisationHtml } from '../../../src/formatters/html.js';
import { formatOrganisationSummary, formatOrganisationText } from '../../../src/formatters/organisation.js';
import { formatJson } from '../../../src/formatters/safe-text.js';
import { formatSarif } from '../../../src/formatters/sarif.js';
import { formatSummary } from '../../../src/formatters/summary.js';
import { formatConsole } from '../../../src/formatters/text.js';
import { OWN_MARKER } from '../../../src/syntax/ignore-comments.js';
import { scanInMemory } from '../../support/rule-tester.js';
import { genericSecret, jwt, privateKey, randomText, TOKEN_FORMATS } from '../../support/tokens.js';
import { base64, login } from './support.js';

const after = (context, token) => ({ context, token });
const FORMATS = [
  ...TOKEN_FORMATS,
  { label: 'private key', make: (seed) => after('', privateKey(seed).replaceAll('\n', '\\n')) },
  { label: 'JWT', make: (seed) => after('', jwt({}, seed)) },
  { label: 'connection string', make: (seed) => after('', login('redis', '', randomText('alnum', 24, seed), 'db')) },
  { label: 'named value', make: (seed) => after('API_KEY=', genericSecret(seed)) },
  { label: 'bearer token', make: (seed) => after('Bearer ', genericSecret(seed)) },
];

/** The value stands on lines that other rules flag, and in the names that their messages quote. */
const repositoryWith = (text, padding) => ({
  '.github/workflows/ci.yml': [
    'on: issues',
    'jobs:',
    '  build:',
    '    runs-on: ubuntu-latest',
    '    steps:',
    `      - name: '${padding} ${text}'`,
    `        run: echo "\${{ github.event.issue.title }}" ${padding} ${text}`,
    `      - uses: acme/tool@main # ${text}`,
  ].join('\n'),
  '.env.example': 'PORT=\n',
  'src/app.js': `connect(process.env.MISSING_SETTING, ' ${padding} ${text} ');\n`,
  'package.json': JSON.stringify({ dependencies: { tool: `http://example.com/tool.tgz?${padding} ${text}` } }),
  '.mcp.json': JSON.stringify({ mcpServers: { tool: { command: 'npx', args: ['-y', 'tool', `${padding} ${text}`] } } }),
  'waived.txt': `${text} # ${OWN_MARKER} secret/jwt -- it was ${text}\n`,
  'encoded.yml': `data: ${base64(text)}\n`,
});

function everyOutput(report) {
  const parts = { organisation: 'acme', listed: ['app'], missing: [] };
  const organisation = organisationReport(parts, [{ name: 'app', report }]);
  return [
    JSON.stringify(report),
    formatConsole(report, { verbose: true }),
    formatJson(report),
    formatSarif(report),
    formatGitHub(report),
    formatSummary(report),
    formatHtml(report),
    formatLeaks(toLeakReport(report), {}),
    formatLeaks(toLeakReport(report), { json: true }),
    formatOrganisationText(organisation),
    formatOrganisationSummary(organisation),
    ...formatOrganisationHtml(organisation),
  ].join('\n');
}

const STRETCH = 10;

/** Every stretch of the token that is its own, not its format's. A value cut short has leaked too. */
function stretchesOf(token, sibling) {
  const stretches = Array.from({ length: token.length - STRETCH + 1 }, (_, at) => token.slice(at, at + STRETCH));
  return stretches.filter(
    (stretch, at) => Array.from(stretch).filter((own, next) => own !== sibling[at + next]).length > 6,
  );
}

const scene = fc.record({
  seed: fc.nat(),
  padding: fc.nat(150).map((length) => 'and so on '.repeat(15).slice(0, length)),
  // With no secret finding to guard a line, only redaction stands between the value and a code frame.
  config: fc.constantFrom({}, { secretIgnore: ['*'] }),
});

test.each(FORMATS.map((format, index) => ({ ...format, index })))(
  'no part of $label reaches any output',
  async ({ make, index, provider }) => {
    const property = fc.asyncProperty(scene, async ({ seed, padding, config }) => {
      const { context, token } = make(seed);
      const report = await scanInMemory(repositoryWith(context + token, padding), {
        config,
        excerpts: true,
        leakSearch: true,
      });
      const output = everyOutput(report);
      const stretches = stretchesOf(token, make(seed + 1).token);

      expect(stretches).not.toEqual([]);
      expect(stretches.filter((stretch) => output.includes(stretch))).toEqual([]);
      expect(report.findings.some(({ ruleId }) => ruleId.startsWith('secret/'))).toBe(!config.secretIgnore);
      expect(report.findings.some(({ file, ruleId }) => file === 'src/app.js' && ruleId.startsWith('env/'))).toBe(true);
      if (config.secretIgnore) expect(output).toContain('connect(process.env.MISSING_SETTING');
    });
    // The providers' formats are many, and go through the same few detectors.
    await fc.assert(property, { seed: index, numRuns: provider ? 1 : 4, endOnFailure: true });
  },
  30_000,
);
