import { testLimits } from '../../support/limits.js';

const FILE = 'mcp-tools.json';
const withTool = (tool, rest) => JSON.stringify({ tools: [{ name: 'a', inputSchema: {}, ...tool }], ...rest });
const zeros = (length) => new Array(length).fill(0);

testLimits('mcp-design', [
  ['a file of countless values', FILE, () => withTool({}, { other: zeros(1_000_000) }), '1,000,000 lines or values'],
  ['a huge enum', FILE, () => withTool({ inputSchema: { enum: zeros(250_000) } }), '250,000 values'],
  ['a huge description', FILE, () => withTool({ description: 'a'.repeat(8_000_000) }), '8,000,000 bytes'],
  [
    'too many required names',
    FILE,
    () => withTool({ inputSchema: { required: Object.keys(zeros(501)) } }),
    '500 inputs',
  ],
  [
    'too many inputs',
    FILE,
    () => JSON.stringify(zeros(61).fill({ inputSchema: { properties: { ...zeros(500) } } })),
    '30,000 inputs',
  ],
  ['too many waivers', FILE, () => withTool({}, { waivers: zeros(5001) }), '5,000 waivers'],
]);
