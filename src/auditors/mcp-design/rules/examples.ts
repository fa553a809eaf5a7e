import type { ExampleFiles, RuleMetadata } from '../../../core/rule.js';
import { CATALOG_FILE } from '../design-rule.js';

export const READ_ONLY = { annotations: { readOnlyHint: true } };

/** A definition for a rule's page. A name in `inputs` that ends in `!` is required. */
export function tool(name: string, description: string, inputs: Readonly<Record<string, object>> = {}, rest = {}) {
  const bare = (key: string) => key.replace('!', '');
  const properties = Object.fromEntries(Object.entries(inputs).map(([key, schema]) => [bare(key), schema]));
  const required = Object.keys(inputs).filter((key) => key.endsWith('!'));
  const inputSchema = {
    type: 'object',
    ...(Object.keys(inputs).length > 0 && { properties }),
    ...(required.length > 0 && { required: required.map(bare) }),
  };
  return { name, description, inputSchema, ...rest };
}

export const text = (description?: string) => ({ type: 'string', description });

/** Every scan loads the rules and few read their examples, so these are built on request. */
export function catalogs(bad: () => object[], good: () => object[]): NonNullable<RuleMetadata['examples']> {
  const fileOf = (tools: object[]): ExampleFiles => ({
    [CATALOG_FILE]: `${JSON.stringify({ tools }, undefined, 2)}\n`,
  });
  return {
    get bad() {
      return fileOf(bad());
    },
    get good() {
      return fileOf(good());
    },
  };
}
