import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Holdings } from '#domain/points/staking.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { Form, VERBATIM } from '#src/actions/basic/forms/form.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useHoldings, useHoldingsStatus } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { type SignedIn, useUser } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { ownProjects } from '#src/store/projects/projects.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { Dialog, DialogSection } from '#src/ui/dialog.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { toast } from '#src/ui/toast.ts';

export function DeleteAccount(): ReactNode {
  const open = useSignedInDialog();
  const dialogs = useDialogs();
  const user = useUser();

  // A ban hides them from their author too, who therefore cannot delete them one by one.
  const deleteWritings = (username: string): void =>
    dialogs.open(ConfirmDialog, {
      title: 'Delete all your posts and comments?',
      description: 'They will not come back, even if the ban is lifted.',
      action: 'Delete',
      async onConfirm() {
        await api.call('DELETE /api/passport/user/posts/', {
          body: { username },
        });
        toast('success', 'Your posts and comments are deleted.');
      },
    });

  return (
    <Panel title="Delete account">
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="flex-1 basis-56 text-muted">Erases your personal data, for good.</p>
        {user?.is_banned && (
          <Button onClick={() => deleteWritings(user.username)}>Delete only my posts</Button>
        )}
        <Button className="text-danger" onClick={() => open(DeleteDialog, {})}>
          Delete my account
        </Button>
      </div>
    </Panel>
  );
}

function stakesWarning(holdings: Holdings | undefined, isUnreadable: boolean): string | null {
  if (holdings?.staked) return 'You still have stakes';
  if (holdings?.claimable) return 'You still have rewards to claim';
  return !holdings || isUnreadable ? 'You may still have stakes or rewards' : null;
}

function DeleteDialog({ session: { user, accounts } }: { session: SignedIn }): ReactNode {
  const { close } = useDialogs();
  const stakes = stakesWarning(useHoldings(), !!useHoldingsStatus().error);
  const isBuilder = useContest().has_joined_whitelist;
  const shared = useResource(ownProjects()).value?.filter(({ teammates }) => teammates.length > 0);

  async function erase(body: { username: string }): Promise<void> {
    await api.call('DELETE /api/passport/user/delete/', { body });
    await accounts.signOut();
    toast('success', 'Your account is deleted.');
  }

  return (
    <Dialog
      title="Delete your account?"
      description="Your profile, emails, connections, private details, posts, comments, likes, follows and projects are erased. This cannot be undone."
      onClose={close}
    >
      {user.wallet_address && (
        <DialogSection
          title="What stays"
          text="Nobody can erase the chain: your wallet’s points, stakes, attestations and transactions stay public. We keep what the faucet and missions paid to it, and the GitHub id behind any prize, so that nothing is paid twice, and your payout address. Settled results and the organiser’s log keep any mention of you."
        />
      )}
      {user.wallet_address && (
        <DialogSection
          title="You give up your prizes"
          text="The results list you as deleted, with no rank, and your prize credit is not paid. Only a share that has been settled already is still paid, at your payout address."
        />
      )}
      {isBuilder && (
        <DialogSection
          title="You leave the contest"
          text="Your pool and your projects’ pools close, and their backers can unstake. Claim your projects’ rewards first. You leave the rankings, and neither this wallet nor your GitHub account can compete again."
        />
      )}
      {!!shared?.length && (
        <DialogSection
          title="Your teammates lose these projects"
          text={`${shared.map(({ title }) => title).join(', ')}. To spare one, first hand it over on its page.`}
        />
      )}
      {user.wallet_address && stakes && (
        <DialogSection
          title={stakes}
          text="Deleting does not withdraw them. Only your wallet can, now or by signing in with it later."
        >
          <Link href={PAGE_PATHS.positions} onClick={close} className={buttonClass({})}>
            Unstake or claim first
          </Link>
        </DialogSection>
      )}
      <Form
        fields={{ username: { ...VERBATIM, label: `Type ${user.username} to confirm` } }}
        action="Delete for good"
        onSubmit={erase}
      >
        <Button variant="ghost" onClick={close}>
          Cancel
        </Button>
      </Form>
    </Dialog>
  );
}
