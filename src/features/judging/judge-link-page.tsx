import { Gavel } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { ReplyOf } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { enter } from '#src/actions/session/sign-in/enter.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { useSignOut } from '#src/actions/session/sign-in/use-sign-out.ts';
import { messageOf } from '#src/api/errors.ts';
import { usePageTexts } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { type Session, useSession } from '#src/queries/session.tsx';
import { useLoader } from '#src/queries/use-loader.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { EmptyState, Note, SkeletonRows } from '#src/ui/states.tsx';
import { tx } from '#src/ui/tx.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { useTitle } from '#src/ui/use-title.ts';

type Found = ReplyOf<'POST /api/judging/link/find'>;

export default function JudgeLinkPage(): ReactNode {
  const session = useSession();
  const token = useLocationProperty(() => location.hash.slice(1, 200));
  useTitle(t('Judging'));
  return session && <Invitation key={token} session={session} token={token} />;
}

function wordsFor({ holder }: Found, username: string | undefined): string {
  if (holder === 'you') return t('Your projects are waiting.');
  if (holder === 'account')
    return t('This link is tied to an account. Sign in to that one to judge.');
  if (username) {
    return t(
      'Continue only if this is you. You will judge as @{username}, and the link will then work for that account alone.',
      { username },
    );
  }
  return t(
    'You need no account. If you have one here, sign in first, so that you are not dealt a project that you work or stake on.',
  );
}

/** Opening the link changes nothing, as a mail scanner may do that first. */
function Invitation({ session, token }: { session: Session; token: string }): ReactNode {
  const { title } = usePageTexts();
  const [, navigate] = useLocation();
  const [gate, signOut] = [useGate(), useSignOut()];
  const [found, setFound] = useState<Found>();
  const { loading, error, retry } = useLoader(token, async () =>
    setFound((await api.call('POST /api/judging/link/find', { body: { token } })).data),
  );
  const { busy, problem, run } = useTask();
  const { user } = session;

  async function accept(): Promise<void> {
    await enter(session, () => api.call('POST /api/judging/link/accept', { body: { token } }));
    navigate(PAGE_PATHS.judging, { replace: true });
  }

  if (error) {
    return (
      <EmptyState icon={Gavel} title={t('Could not open this link')} text={messageOf(error)}>
        {user?.is_judge ? (
          <Link href={PAGE_PATHS.judging} className={buttonClass({ variant: 'primary' })}>
            {t('Go to your projects')}
          </Link>
        ) : (
          <Button onClick={retry}>{t('Retry')}</Button>
        )}
      </EmptyState>
    );
  }
  return (
    <div className="narrow-page max-w-md! pt-12">
      {found && (!loading || busy) ? (
        <div className="card wrap-anywhere grid grid-cols-1 gap-3 p-6">
          <h1 className="text-heading">
            {tx('{name}, you are invited to judge {title}', {
              name: <bdi>{found.name}</bdi>,
              title,
            })}
          </h1>
          <p className="text-muted">{wordsFor(found, user?.username)}</p>
          {problem && <Note problem>{problem}</Note>}
          {found.holder !== 'account' && (
            <OnlineButton variant="primary" size="large" busy={busy} onClick={() => run(accept)}>
              {t('Start judging')}
            </OnlineButton>
          )}
          {found.holder !== 'you' && (
            <Button size="large" onClick={() => (user ? signOut() : gate())}>
              {user ? t('Sign out first') : t('Sign in first')}
            </Button>
          )}
        </div>
      ) : (
        <SkeletonRows count={3} />
      )}
    </div>
  );
}
