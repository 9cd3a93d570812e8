import { lazy, type ReactNode } from 'react';
import { SELF_FOLLOW } from '#domain/text/messages.ts';
import { record } from '#src/actions/session/outbox/record.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import GateDialog from '#src/actions/session/sign-in/gate-dialog.tsx';
import { type NextAction, takeNextAction } from '#src/actions/session/sign-in/next-action.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { messageOf } from '#src/api/errors.ts';
import { api, serverNow } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { outdated$ } from '#src/signals.ts';
import { setLiked } from '#src/store/feed/feed-actions.ts';
import { setFollowing } from '#src/store/people/follows.ts';
import { setMemberLiked } from '#src/store/people/member-likes.ts';
import { setQuery } from '#src/ui/navigation.ts';
import { toast } from '#src/ui/toast.ts';
import { useOpenFaucet } from './faucet/use-open-faucet.ts';

const JourneyDialog = lazy(() => import('./journey/journey-dialog.tsx'));
const StakeDialog = lazy(() => import('./stake/stake-dialog.tsx'));

/** Finishes a sign-in with GitHub, and then does what it interrupted. */
export default function BackFromGithub(): ReactNode {
  const open = useSignedInDialog();
  const openWithWallet = useSignedInDialog('wallet');
  const linkWallet = useGate('wallet');
  const openFaucet = useOpenFaucet();

  async function run({ user, store }: SignedIn, nextAction: NextAction): Promise<unknown> {
    switch (nextAction.kind) {
      case 'follow':
        if (nextAction.card.user_id === user.id) return toast('info', SELF_FOLLOW);
        return record(setFollowing(store, nextAction.card, true, serverNow()));
      case 'like':
        return record(setLiked(store, nextAction.post, true, serverNow()));
      case 'likeMember':
        return record(setMemberLiked(store, nextAction.event, nextAction.card, true, serverNow()));
      case 'joinCommunity':
        await api.call('POST /api/event/events-published/{id}/join/', {
          params: { id: nextAction.id },
          body: { code: nextAction.code },
        });
        return outdated$.next();
      case 'stake':
        return openWithWallet(StakeDialog, { pool: nextAction.pool, startAs: 'stake' });
      case 'journey':
        return open(JourneyDialog, { start: nextAction.start });
      case 'faucet':
        return openFaucet();
      case 'linkWallet':
        return linkWallet();
      case 'post':
        return setQuery({ open_post_modal: 'true', text: nextAction.text });
      default:
        return nextAction satisfies never;
    }
  }

  function carryOn(session: SignedIn): void {
    const nextAction = takeNextAction();
    if (nextAction) run(session, nextAction).catch((error) => toast('error', messageOf(error)));
  }

  return <GateDialog isBackFromGithub action={carryOn} />;
}
