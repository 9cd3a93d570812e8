import { Gavel } from 'lucide-react';
import type { ReactNode } from 'react';
import { interval } from 'rxjs';
import { isJudgingOpen } from '#domain/contest/schedule.ts';
import { t } from '#domain/language/t.ts';
import { formatMoment } from '#domain/text/display.ts';
import { MINUTE } from '#domain/time.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { hasStatus, messageOf } from '#src/api/errors.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { useLoader } from '#src/queries/use-loader.ts';
import { useFromNow } from '#src/queries/use-now.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { deskResource } from '#src/store/judging/desk.ts';
import { Button } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { AssignmentList } from './assignment-list.tsx';
import { JudgedProject } from './judged-project.tsx';
import { isOwed, saveAhead } from './save-ahead.ts';

/** Nothing announces a score, not even to its judge's other devices. */
const again$ = interval(MINUTE);

/** With `id`, one project. Without, the list of them. */
export default function JudgingPage({ id }: { id?: string }): ReactNode {
  const session = useSession();
  const gate = useGate();
  if (!session) return null;
  if (session.user) return <Judging key={session.user.id} id={id} />;
  return (
    <EmptyState
      icon={Gavel}
      title={t('For judges only')}
      text={t(
        'Open the link that the organiser sent you, or sign in if you judge with an account.',
      )}
    >
      <Button onClick={() => gate()}>{t('Sign in')}</Button>
    </EmptyState>
  );
}

function Judging({ id }: { id?: string }): ReactNode {
  const { schedule } = useContest();
  const { value, error, retry } = useResource(deskResource, again$);
  const desk = useKept(value);
  const owed = value?.assignments.filter(isOwed).map(({ project }) => project.id);
  const saving = useLoader(
    owed ? `ahead ${owed}` : null,
    async (store) => value && saveAhead(store, api, value),
    again$,
  );
  const hasStarted = useFromNow((now) => !schedule || isJudgingOpen(schedule, now));
  if (hasStatus(error, 403)) {
    return <EmptyState icon={Gavel} title={t('For judges only')} text={messageOf(error)} />;
  }
  if (!desk) return <Unloaded error={error} retry={retry} />;

  const start = schedule?.judging_starts_at;
  const early =
    !hasStarted &&
    start &&
    t('You can score from {time}.', { time: formatMoment(Date.parse(start)) });
  const locked = desk.is_closed
    ? t('The winners are published, so judging is closed.')
    : early || null;
  return id === undefined ? (
    <AssignmentList desk={desk} locked={locked} saving={saving} />
  ) : (
    <JudgedProject key={id} id={Number(id)} desk={desk} locked={locked} />
  );
}
