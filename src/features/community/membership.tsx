import { PartyPopper } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Subject } from 'rxjs';
import { Link } from 'wouter';
import type { UserScore } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { CONTEST_ENDED } from '#domain/text/messages.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { ClashChoice } from '#src/actions/basic/forms/clash-choice.tsx';
import { useEdits } from '#src/actions/basic/forms/use-edits.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { JoinCommunityForm } from '#src/actions/contest/join/join-community-form.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { type SignedIn, useSession } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { tx } from '#src/ui/tx.tsx';

/** The viewer joined, or changed their entry. */
export const membership$ = new Subject<void>();

export function Membership(): ReactNode {
  const session = useSession();
  const { organization_id: org_id, stage } = useContest();
  const events = replyTo('GET /api/event/events-published/', { query: { org_id } });
  const { value, loading } = useResource(events, membership$);
  const score = value?.data[0]?.user_score;
  // A visitor's form stays up while they sign in, so that it can finish what they began.
  const [wasVisitor, setWasVisitor] = useState(false);
  if (session && !session.user && !wasVisitor) setWasVisitor(true);

  if (score && session?.user) {
    const signedIn = { ...session, user: session.user };
    return (
      <>
        {!loading && <WelcomeCard key={score.id} session={signedIn} score={score} />}
        <LookingFor key={`note ${score.id}`} score={score} />
      </>
    );
  }
  if (!value && !wasVisitor) return null;
  if (stage === 'ended') return <Note>{CONTEST_ENDED}</Note>;
  return <JoinCommunityForm onJoined={() => membership$.next()} />;
}

interface Props {
  session: SignedIn;
  score: UserScore;
}

/** The server is told as soon as it shows, so it never shows again, on any device. */
function WelcomeCard({ session: { user }, score }: Props): ReactNode {
  const { id, welcome_card_shown } = score;
  const [isOpen, setOpen] = useState(!welcome_card_shown);
  useEffect(() => {
    if (welcome_card_shown) return;
    const input = { params: { id } };
    api.call('POST /api/event/user-scores/{id}/welcome-card-shown/', input).then(
      () => membership$.next(),
      () => undefined,
    );
  }, [id, welcome_card_shown]);
  if (!isOpen) return null;
  return (
    <section
      aria-label={t('Welcome')}
      className="grid grid-cols-1 gap-2 rounded-xl bg-accent-soft p-4"
    >
      <h2 className="wrap-anywhere flex items-center gap-2 text-heading">
        <PartyPopper className="text-accent-text" />
        <span>{tx('Welcome, {name}', { name: <bdi>{user.nickname}</bdi> })}</span>
      </h2>
      <p className="text-muted">
        {t(
          'You are in the directory. List your skills and say what you are looking for, so that people can find you.',
        )}
      </p>
      <div className="mt-1 flex flex-wrap gap-2">
        <Link href={profilePath(user.username)} className={buttonClass({ variant: 'primary' })}>
          {t('Fill in your profile')}
        </Link>
        <Button variant="ghost" onClick={() => setOpen(false)}>
          {t('Not now')}
        </Button>
      </div>
    </section>
  );
}

function LookingFor({ score }: Pick<Props, 'score'>): ReactNode {
  const edits = useEdits(score, undefined, {
    key: 'looking for',
    title: t('What you are looking for'),
  });
  const { busy, error, errors, problem, save } = useSave(['looking_for']);
  const { value: looking_for, onChange } = edits.bind('looking_for');

  async function send(): Promise<void> {
    const input = { params: { id: score.id }, body: { looking_for, base: edits.base } };
    if ('looking_for' in edits.changes)
      await api.call('PATCH /api/event/user-scores/{id}/profile/', input);
    edits.settle();
    toast('success', t('Your entry is saved.'));
    membership$.next();
  }

  return (
    <form className="grid grid-cols-1 gap-3" onSubmit={handleSubmit(() => save(send))}>
      <Field
        label={t('What are you looking for?')}
        placeholder={t('A designer, testers, a team')}
        dir="auto"
        value={looking_for}
        error={errors.looking_for ?? problem}
        onChange={onChange}
        action={
          <OnlineButton type="submit" className="h-10!" busy={busy}>
            {t('Save')}
          </OnlineButton>
        }
      />
      <ClashChoice open={edits.clashes(error, () => t('Looking for'))} />
    </form>
  );
}
