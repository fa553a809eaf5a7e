import type { Tool } from './catalog.js';

export const BYTES_PER_TOKEN = 4;

export const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

export const estimatedTokens = (bytes: number): number => Math.ceil(bytes / BYTES_PER_TOKEN);

/** The parts of a definition that count towards a catalog's size, named as `run.json` names them. */
export function measuredDefinition({ name, description, definition }: Tool) {
  return {
    name,
    description,
    input_schema: definition.inputSchema ?? null,
    output_schema: definition.outputSchema ?? null,
    annotations: definition.annotations ?? null,
  };
}
