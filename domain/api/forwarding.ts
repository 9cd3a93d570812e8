import { z } from 'zod';
import { endpoint } from './endpoint.ts';

export const getForwarding = endpoint({
  method: 'GET',
  path: '/api/forwarding',
  summary: 'Whether the proxies passed on the caller’s own address, which rate limits count by',
  access: 'public',
  reply: z.object({
    fault: z.enum(['unnamed', 'untrusted', 'relayed']).nullable().meta({
      description:
        'No proxy named a client; the nearest proxy is not trusted; or the client that it named is another proxy.',
    }),
  }),
});
