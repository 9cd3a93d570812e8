import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { IndexWeek } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { formatFixed, formatMoment, formatWait } from '#domain/text/display.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { WeekWorking } from '#src/actions/contest/build-index/week-working.tsx';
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
import { Advice } from './advice.tsx';

const indexResource = replyTo('GET /api/profile/staking/build-index/real-time', {});

/** The score at which the mean with the week under way overtakes that of the complete weeks. */
function toBeat(oldest: IndexWeek, weeks: IndexWeek[]): string {
  const complete = [oldest, ...weeks.slice(0, -1)];
  return formatFixed(complete.reduce((sum, { score }) => sum + score, 0) / complete.length, 2);
}

export function OwnIndex({ session: { store, user } }: { session: SignedIn }): ReactNode {
  const { value: own, error, retry } = useResource(indexResource, serverChanged$);
  const { busy, problem, run } = useTask();
  const nextAt = Date.parse(own?.next_refresh_at ?? '');
  const wait = useFromNow((now) => (now < nextAt ? formatWait(nextAt - now) : null));
  const week = own?.weeks.at(-1);
  const reading = busy || !!own?.is_refreshing;

  async function refresh(): Promise<void> {
    await api.call('POST /api/profile/staking/build-index/real-time/refresh', {});
    await indexResource.load(store, api);
  }

  const link = (
    <Link href={profilePath(user.username)} className="hover:text-text hover:underline">
      {t('See the working')}
    </Link>
  );
  return (
    <Panel title={t('My build index')} aside={link}>
      {own ? (
        <div className="grid grid-cols-1 gap-3">
          <div className="flex flex-wrap items-center justify-between gap-3">
            <dl className="flex flex-wrap gap-x-6 gap-y-3 sm:gap-x-10">
              <Stat label={t('Build index')}>
                <Figure className="text-stat" value={formatFixed(own.index, 2)} />
              </Stat>
              <Stat label={t('This week')}>
                <Figure className="text-stat" value={formatFixed(week?.score ?? 0, 2)} />
              </Stat>
              {own.contest && (
                <Stat label={t('Contest score')}>
                  <Figure className="text-stat" value={formatFixed(own.contest.score, 2)} />
                </Stat>
              )}
            </dl>
            <OnlineButton busy={reading} disabled={!reading && !!wait} onClick={() => run(refresh)}>
              {!reading && <RefreshCw />}
              {reading ? t('Reading…') : wait ? t('Refresh in {wait}', { wait }) : t('Refresh')}
            </OnlineButton>
          </div>
          {problem && <Note problem>{problem}</Note>}
          {own.note && <Note>{worded(own.note)}</Note>}
          {week && (
            <WeekWorking
              subject={{ of: 'users', id: user.id }}
              week={week}
              advice={(evidence) => <Advice week={evidence} />}
            />
          )}
          <p className="text-caption text-muted">
            {own.week_before &&
              `${t('Your index rises once this week passes {score}, the mean of the last eight.', { score: toBeat(own.week_before, own.weeks) })} `}
            {t('Your activity is read once a day.')}
            {own.read_at &&
              ` ${t('Last read {time}.', { time: formatMoment(Date.parse(own.read_at)) })}`}
          </p>
        </div>
      ) : (
        <Unloaded error={error} retry={retry} rows={2} />
      )}
    </Panel>
  );
}
