import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { address, instant, wei } from './fields.ts';

const faucetHistory = z
  .object({
    unlock_time: instant.nullable().meta({ description: 'Null until a send counts.' }),
    status: z
      .enum(['none', 'pending', 'paid', 'failed'])
      .meta({ description: 'Of the last send.' }),
    place: z.int().optional().meta({ description: 'In the queue, from 1, while it is pending.' }),
    is_gas_only: z.boolean().optional().meta({
      description: 'BP are locked, but the wallet cannot pay for a stake, so it may draw gas.',
    }),
  })
  .meta({ id: 'FaucetHistory' });

export const getFaucetConfig = endpoint({
  method: 'GET',
  path: '/api/faucet/config',
  summary: 'What one send pays',
  access: 'public',
  reply: z.object({ send_dev_amount: wei }),
});

export const getFaucetHistory = endpoint({
  method: 'GET',
  path: '/api/faucet/history',
  summary: 'When the faucet unlocks for the signed-in user',
  access: 'user',
  reply: faucetHistory,
});

export const drawFromFaucet = endpoint({
  method: 'POST',
  path: '/api/faucet/history',
  summary: "Send BP and a little gas to the user's linked wallet",
  access: 'user',
  body: z.object({ address }),
  reply: faucetHistory,
});
