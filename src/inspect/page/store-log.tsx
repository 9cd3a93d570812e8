import { useLiveQuery } from 'dexie-react-hooks';
import type { ReactNode } from 'react';
import type { Accounts } from '#src/store/database/accounts.ts';
import type { Logged } from '#src/store/log/events.ts';
import { redact } from '../redact.ts';
import { EventList } from './event-list.tsx';

const MAX_EVENTS = 100;

export function StoreLog({ accounts }: { accounts: Accounts }): ReactNode {
  // Dexie follows reads across `await` only when the function it is given is itself async.
  const log = useLiveQuery(async () => readLog(accounts).catch(() => null), [accounts]);
  return (
    <EventList
      title="Event log"
      aside={log === null ? 'Storage is unavailable' : log && `${log.total} stored`}
      rows={(log?.latest ?? []).map(({ seq, at, type, v: _, ...data }) => ({
        at,
        source: `#${seq}`,
        text: type,
        data: redact(data),
      }))}
    />
  );
}

async function readLog(accounts: Accounts): Promise<{ total: number; latest: Logged[] }> {
  const { events } = accounts.storeOf(await accounts.viewer());
  const [total, latest] = await Promise.all([
    events.count(),
    events.reverse().limit(MAX_EVENTS).toArray(),
  ]);
  return { total, latest };
}
