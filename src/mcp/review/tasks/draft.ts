import type { Catalog, Tool } from '../../../auditors/mcp-design/catalog.js';
import { isCapped, isList } from '../../../auditors/mcp-design/cues.js';
import { reads } from '../../../auditors/mcp-design/verbs.js';
import { serial } from '../evidence.js';
import type { Environment } from '../files/run.js';
import { classOf, isFilterInput } from '../gates.js';
import { PLACEHOLDER, TASKS_FORMAT } from './task-file.js';

const MAX_TASKS = 20;

/** Only such names are copied, so that nothing from the server needs quoting or can add a line. */
const isPlain = (name: string): boolean => /^[a-z_][\w.-]{0,127}$/i.test(name);

function taskLines(tool: Tool, index: number): string[] {
  const required = tool.inputs.filter(({ isRequired }) => isRequired);
  const needsFilter = isList(tool) && !isCapped(tool) && !required.some(isFilterInput);
  const inputs = [...required, ...(needsFilter ? tool.inputs.filter(isFilterInput).slice(0, 1) : [])];
  const values = inputs
    .filter(({ name }) => isPlain(name))
    .map(({ name, schema }) => `${name}: ${schema.type === 'array' ? `[${PLACEHOLDER}]` : PLACEHOLDER}`);
  return [
    `  - id: ${serial('TASK', index)}`,
    `    request: ${PLACEHOLDER}`,
    '    calls:',
    `      - tool: ${tool.name}`,
    ...(values.length > 0 ? [`        arguments: { ${values.join(', ')} }`] : []),
  ];
}

/** A task for each tool that reads. None of them runs until the user has written its request. */
export function draftTasks({ tools }: Catalog, environment: Environment = 'test'): string {
  const readers = tools.filter((tool) => isPlain(tool.name) && classOf(tool, [tool.name]) === 'read');
  const unhinted = readers.filter((tool) => reads(tool.verb) && classOf(tool, []) !== 'read').map(({ name }) => name);
  return [
    `# Replace each ${PLACEHOLDER}, and delete the tasks that you do not want. A task with a ${PLACEHOLDER} is skipped.`,
    '# Add `needs: [field, …]` to a call to learn whether its records carry much more than that.',
    `schema_version: ${TASKS_FORMAT}`,
    `environment: ${environment}`,
    ...(unhinted.length > 0
      ? [
          '',
          '# These have no readOnlyHint. Keep only those that you know to change nothing.',
          `# read_tools: [${unhinted.join(', ')}]`,
        ]
      : []),
    '',
    'tasks:',
    ...readers.slice(0, MAX_TASKS).flatMap(taskLines),
    '',
    '# One narrow read, and text in its result that only identity A may see. For a single user: `isolation: none`.',
    '# isolation:',
    '#   - { tool: get_record, arguments: { number: R-1 }, only_a_sees: Test Owner One }',
    '',
    '# A write that makes a record, and a read that lists such records.',
    '# writes:',
    '#   - tool: create_record',
    '#     arguments: { title: Review test }',
    '#     count_with: { tool: search_records, arguments: { title: Review test } }',
    '',
  ].join('\n');
}
