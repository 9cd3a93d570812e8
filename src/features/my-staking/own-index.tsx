import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { formatMoment, formatWait } from '#domain/text/display.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useFromNow } from '#src/queries/use-now.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Figure, Stat } from '#src/ui/figure.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

const indexResource = replyTo('GET /api/profile/staking/build-index/real-time', {});

export function OwnIndex({ session: { store, user } }: { session: SignedIn }): ReactNode {
  const { value: own, error, retry } = useResource(indexResource, serverChanged$);
  const { busy, problem, run } = useTask();
  const nextAt = Date.parse(own?.next_refresh_at ?? '');
  const wait = useFromNow((now) => (now < nextAt ? formatWait(nextAt - now) : null));
  const reading = busy || !!own?.is_refreshing;

  async function refresh(): Promise<void> {
    await api.call('POST /api/profile/staking/build-index/real-time/refresh', {});
    await indexResource.load(store, api);
  }

  const link = (
    <Link href={profilePath(user.username)} className="hover:text-text hover:underline">
      See the working
    </Link>
  );
  return (
    <Panel title="My build index" aside={link}>
      {own ? (
        <div className="grid grid-cols-1 gap-3">
          <div className="flex flex-wrap items-center justify-between gap-3">
            <dl className="flex gap-10">
              <Stat label="Build index">
                <Figure className="text-stat" value={own.index.toFixed(2)} />
              </Stat>
              <Stat label="This week">
                <Figure className="text-stat" value={(own.weeks.at(-1)?.score ?? 0).toFixed(2)} />
              </Stat>
            </dl>
            <OnlineButton busy={reading} disabled={!reading && !!wait} onClick={() => run(refresh)}>
              {!reading && <RefreshCw />}
              {reading ? 'Reading…' : wait ? `Refresh in ${wait}` : 'Refresh'}
            </OnlineButton>
          </div>
          {problem && <Note problem>{problem}</Note>}
          {own.note && <Note>{own.note}</Note>}
          <p className="text-caption text-muted">
            Your activity is read once a day.
            {own.read_at && ` Last read ${formatMoment(Date.parse(own.read_at))}.`}
          </p>
        </div>
      ) : (
        <Unloaded error={error} retry={retry} rows={2} />
      )}
    </Panel>
  );
}
