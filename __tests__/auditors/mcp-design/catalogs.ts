export { READ_ONLY, text, tool } from '../../../src/auditors/mcp-design/design-rule.js';

/** Marks a tool's name as the place of a finding. */
export const flagged = (definition) => ({ ...definition, name: `⟦${definition.name}⟧` });

export const catalogWith = (rest, ...tools) => ({
  'mcp-tools.json': JSON.stringify({ ...rest, tools }, undefined, 2).replace(/"⟦(.*?)⟧"/g, '⟦"$1"⟧'),
});

export const catalog = (...tools) => catalogWith({}, ...tools);

/** Marks the first line as the place of a finding. */
export const wholly = (files) => ({ 'mcp-tools.json': `⟦⟧${files['mcp-tools.json']}` });
