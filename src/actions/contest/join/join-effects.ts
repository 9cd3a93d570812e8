import { fromPromise } from 'xstate';
import { joinMachine } from '#machines/join.ts';
import type { Api } from '#src/api/client.ts';
import { messageOf } from '#src/api/errors.ts';
import { outdated$ } from '#src/signals.ts';
import type { Store } from '#src/store/database/database.ts';
import { endFlow, saveFlow } from '#src/store/log/flows.ts';
import { toast } from '#src/ui/toast.ts';

export function provideJoin(store: Store, api: Api, contest_name: string): typeof joinMachine {
  return joinMachine.provide({
    actors: {
      ask: fromPromise(async () => {
        const { data } = await api.call('GET /api/submissions/status', { query: { contest_name } });
        return { eligible: data.is_eligibility_passed, joined: data.has_joined_whitelist };
      }),
      join: fromPromise(async () => {
        await api.call('POST /api/whitelist', { body: { contest_name } });
      }),
    },
    actions: {
      remember: () => void saveFlow(store, { kind: 'join' }).catch(console.warn),
      forget() {
        endFlow(store, { kind: 'join' }).catch(console.warn);
        outdated$.next();
      },
      announceFailure: (_, { error }) => toast('error', messageOf(error)),
    },
  });
}
