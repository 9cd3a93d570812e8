import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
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
      title: t('Delete all your posts and comments?'),
      description: t('They will not come back, even if the ban is lifted.'),
      action: t('Delete'),
      async onConfirm() {
        await api.call('DELETE /api/passport/user/posts/', {
          body: { username },
        });
        toast('success', t('Your posts and comments are deleted.'));
      },
    });

  return (
    <Panel title={t('Delete account')}>
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="flex-1 basis-56 text-muted">{t('Erases your personal data, for good.')}</p>
        {user?.is_banned && (
          <Button onClick={() => deleteWritings(user.username)}>{t('Delete only my posts')}</Button>
        )}
        <Button className="text-danger" onClick={() => open(DeleteDialog, {})}>
          {t('Delete my account')}
        </Button>
      </div>
    </Panel>
  );
}

function stakesWarning(holdings: Holdings | undefined, isUnreadable: boolean): string | null {
  if (holdings?.staked) return t('You still have stakes');
  if (holdings?.claimable) return t('You still have rewards to claim');
  return !holdings || isUnreadable ? t('You may still have stakes or rewards') : null;
}

function DeleteDialog({ session: { user, accounts } }: { session: SignedIn }): ReactNode {
  const { close } = useDialogs();
  const stakes = stakesWarning(useHoldings(), !!useHoldingsStatus().error);
  const isBuilder = useContest().has_joined_whitelist;
  const shared = useResource(ownProjects()).value?.filter(({ teammates }) => teammates.length > 0);

  async function erase(body: { username: string }): Promise<void> {
    await api.call('DELETE /api/passport/user/delete/', { body });
    await accounts.signOut();
    toast('success', t('Your account is deleted.'));
  }

  return (
    <Dialog
      title={t('Delete your account?')}
      description={t(
        'Your profile, emails, connections, private details, posts, comments, likes, follows and projects are erased. This cannot be undone.',
      )}
      onClose={close}
    >
      {user.wallet_address && (
        <DialogSection
          title={t('What stays')}
          text={t(
            'Nobody can erase the chain: your wallet’s points, stakes, attestations and transactions stay public. We keep what the faucet and missions paid to it, and the GitHub id behind any prize, so that nothing is paid twice, and your payout address. Settled results and the organiser’s log keep any mention of you.',
          )}
        />
      )}
      {user.wallet_address && (
        <DialogSection
          title={t('You give up your prizes')}
          text={t(
            'The results list you as deleted, with no rank, and your prize credit is not paid. Only a share that has been settled already is still paid, at your payout address.',
          )}
        />
      )}
      {isBuilder && (
        <DialogSection
          title={t('You leave the contest')}
          text={t(
            'Your pool and your projects’ pools close, and their backers can unstake. Claim your projects’ rewards first. You leave the rankings, and neither this wallet nor your GitHub account can compete again.',
          )}
        />
      )}
      {!!shared?.length && (
        <DialogSection
          title={t('Your teammates lose these projects')}
          text={t('{shared}. To spare one, first hand it over on its page.', {
            shared: shared.map(({ title }) => title).join(', '),
          })}
        />
      )}
      {user.wallet_address && stakes && (
        <DialogSection
          title={stakes}
          text={t(
            'Deleting does not withdraw them. Only your wallet can, now or by signing in with it later.',
          )}
        >
          <Link href={PAGE_PATHS.positions} onClick={close} className={buttonClass({})}>
            {t('Unstake or claim first')}
          </Link>
        </DialogSection>
      )}
      <Form
        fields={{
          username: {
            ...VERBATIM,
            label: t('Type {username} to confirm', { username: user.username }),
          },
        }}
        action={t('Delete for good')}
        onSubmit={erase}
      >
        <Button variant="ghost" onClick={close}>
          {t('Cancel')}
        </Button>
      </Form>
    </Dialog>
  );
}
