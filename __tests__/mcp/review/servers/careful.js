// The same depot, designed around what its users ask for.
import { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';

const PARCELS = [{ number: 'P-100', sender: 'Test Sender One', status: 'in transit', owner: 'token-of-user-a' }];
const pickups = new Map();

const READ = { readOnlyHint: true };
const limit = z.int().min(1).max(20).default(10).describe('Page size, 1 to 20.');
const json = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });

export function serverFor(token) {
  const server = new McpServer({ name: 'careful-depot', version: '1.0.0' });
  const own = PARCELS.filter(({ owner }) => owner === token).map(({ number, sender, status }) => ({
    number,
    sender,
    status,
  }));

  server.registerTool(
    'get_parcel',
    {
      description: 'Use this to see where one of your parcels is. It does not cover pickups.',
      inputSchema: z.object({ number: z.string().describe('As printed on the label, such as P-100.') }),
      annotations: READ,
    },
    ({ number }) => {
      const parcel = own.find((one) => one.number === number);
      return parcel ? json(parcel) : { ...json('Parcel not found. Check the number on the label.'), isError: true };
    },
  );
  server.registerTool(
    'list_pickups',
    {
      description: 'Use this to see booked pickups. For a parcel on its way, use get_parcel.',
      inputSchema: z.object({ limit }),
      annotations: READ,
    },
    ({ limit }) => json({ pickups: [...pickups.values()].slice(0, limit), total: pickups.size }),
  );
  server.registerTool(
    'create_pickup',
    {
      description: 'Use this to book a pickup. It only shows the price until you confirm.',
      inputSchema: z.object({
        label: z.string().describe('What the driver should collect, such as "two boxes".'),
        confirm: z.boolean().optional(),
        idempotency_key: z.string().describe('Any unique text. Send it again on a retry.'),
      }),
      annotations: { readOnlyHint: false, destructiveHint: false },
    },
    ({ label, confirm, idempotency_key }) => {
      if (confirm) pickups.set(idempotency_key, { label });
      return json({ price: 9, booked: confirm === true });
    },
  );
  return server;
}
