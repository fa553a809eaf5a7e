import { UsageError } from '../../core/errors.js';
import { defineCommand } from '../command.js';

export const command = defineCommand({
  usage: 'mcp',
  description: 'Not available yet.',
  maxOperands: 0,
  flags: {},
  run: () => Promise.reject(new UsageError('This command is not available yet.')),
});
