import { z } from 'zod';
import { MAX_DEMO_ADVANCE } from '../limits.ts';
import { SECOND } from '../time.ts';
import { endpoint } from './endpoint.ts';
import { address, done, instant, integer, namedUser } from './fields.ts';

const MAX_SECONDS = MAX_DEMO_ADVANCE / SECOND;

export const getSamplePeople = endpoint({
  method: 'GET',
  path: '/api/demo/people',
  summary: 'Demo only: sample people, with the keys to sign in as them',
  access: 'public',
  reply: z.object({
    data: z.array(
      z.object({
        role: z.enum(['builder', 'scout', 'organiser']),
        username: z.string(),
        nickname: z.string(),
        avatar: z.string(),
        address,
        private_key: z.string(),
      }),
    ),
    judge: namedUser.extend({ token: z.string() }).nullable(),
  }),
});

export const advanceTime = endpoint({
  method: 'POST',
  path: '/api/demo/advance',
  summary: 'Demo only: move server and chain time ahead',
  access: 'public',
  body: z.object({ seconds: integer(1, MAX_SECONDS) }),
  reply: z.object({ now: instant }),
});

export const resetDemo = endpoint({
  method: 'POST',
  path: '/api/demo/reset',
  summary: 'Demo only: erase everything and start a new contest; answers once it is ready',
  access: 'public',
  reply: done,
});
