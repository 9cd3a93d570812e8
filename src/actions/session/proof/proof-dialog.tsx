import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { PROOF_LIFETIME } from '#domain/people/account.ts';
import { MINUTE } from '#domain/time.ts';
import { useSession } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { closeOnBack } from '#src/ui/navigation.ts';
import { ProofWays } from './proof-ways.tsx';

export default function ProofDialog({ end }: { end(isProved: boolean): void }): ReactNode {
  const session = useSession();
  const user = session?.user;
  const [asked] = useState(() => ({ id: user?.id, at: document.activeElement as HTMLElement }));
  const isGone = !user || user.id !== asked.id;
  const giveUp = useEffectEvent(() => end(false));
  useEffect(() => (isGone ? giveUp() : closeOnBack(() => giveUp())), [isGone]);
  useEffect(() => () => asked.at?.focus({ preventScroll: true }), [asked]);

  if (!session || !user || isGone) return null;
  return (
    <Dialog
      title={t('Confirm that it is you')}
      description={t(
        'This change could cost you your account, so it needs a fresh sign-in. One is good for {proofLifetime} minutes.',
        { proofLifetime: PROOF_LIFETIME / MINUTE },
      )}
      onClose={() => end(false)}
    >
      <ProofWays session={{ ...session, user }} onProved={() => end(true)} />
    </Dialog>
  );
}
