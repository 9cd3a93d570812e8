import { lazy } from 'react';
import type { GithubOutcome } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { TO_MOVE_GITHUB } from '#domain/text/messages.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { Step } from '#src/actions/basic/journey-steps.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useSession } from '#src/queries/session.tsx';
import { toast } from '#src/ui/toast.ts';
import { useLinkFlag } from '#src/ui/use-link-flag.ts';
import { useGate } from '../../session/sign-in/gate.tsx';
import { useOpenFaucet } from '../faucet/use-open-faucet.ts';

const JourneyDialog = lazy(() => import('./journey-dialog.tsx'));
const BackFromGithub = lazy(() => import('../back-from-github.tsx'));

const FROM_GITHUB: Record<Exclude<GithubOutcome, 'signed_in'>, string> = {
  linked: t('GitHub has confirmed your account.'),
  not_admin: t(
    'GitHub does not show you as an admin of every repository. Commit the file with your code to prove the rest.',
  ),
  proved: t('GitHub has confirmed that it is you. You can close this tab.'),
  denied: t('You cancelled on GitHub. Nothing has changed.'),
  expired: t('The visit to GitHub took too long. Please try again.'),
  signed_out: t('Your login ended while you were on GitHub. Sign in and try again.'),
  taken: `${t('That GitHub account is linked to another account.')} ${TO_MOVE_GITHUB}`,
  other_account: t('That is not the GitHub account that you have linked.'),
  unavailable: t('GitHub is not answering. Please try again later.'),
};

export function useJourney(): (start: Step) => void {
  const open = useSignedInDialog();
  return (start) => open(JourneyDialog, { start }, { kind: 'journey', start });
}

/** The links that open a step on any page, and the word that a visit to GitHub comes back with. */
export function useJourneyLinks(): void {
  const begin = useJourney();
  const dialogs = useDialogs();
  const ready = useSession() !== null;
  const gate = useGate();
  const openFaucet = useOpenFaucet();
  useLinkFlag(ready ? ['sign_in'] : null, () => gate());
  useLinkFlag(ready ? ['open_faucet_modal'] : null, openFaucet);
  useLinkFlag(ready ? ['open_submit_modal'] : null, (value) => {
    if (value === 'true') begin({ name: 'submit' });
  });
  useLinkFlag(ready ? ['open_join_modal'] : null, (value) => {
    if (value === 'true') begin({ name: 'join' });
  });
  useLinkFlag(ready ? ['claim_nft', 'contract_id'] : null, (value) => {
    if (value === 'true') begin({ name: 'attest', kind: 'builder' });
  });
  useLinkFlag(ready ? ['github'] : null, (outcome) => {
    if (outcome === 'signed_in') dialogs.open(BackFromGithub, {});
    if (outcome === 'proved') {
      import('#src/actions/session/proof/github-tab.ts').then(
        (tab) => tab.closeGithubTab(),
        console.warn,
      );
    }
    if (!Object.hasOwn(FROM_GITHUB, outcome)) return;
    toast(
      outcome === 'linked' || outcome === 'proved' ? 'success' : 'error',
      FROM_GITHUB[outcome as keyof typeof FROM_GITHUB],
    );
  });
}
