import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Call } from '#domain/points/transaction.ts';
import { OfferToBringBack } from '#src/actions/session/wallet/offer-to-bring-back.tsx';
import { useContest } from '#src/queries/contest.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { Button } from '#src/ui/button.tsx';
import { Note } from '#src/ui/states.tsx';
import { FaucetForm } from '../faucet/faucet-form.tsx';
import { describeFailure } from './messages.ts';
import type { Transaction } from './use-transaction.ts';

const PROGRESS: Partial<Record<Transaction['step'], string>> = {
  checking: t('Checking…'),
  switching: t('Switch network in your wallet…'),
  signing: t('Confirm in your wallet…'),
  pending: t('Waiting for the chain…'),
};

interface Props {
  session: SignedIn;
  transaction: Transaction;
  type: Call['type'];
  label: string;
  disabled?: boolean;
  variant?: 'primary' | 'ghost';
}

/** The end of a transaction's form: its submit button, its progress and what stopped it. */
export function TransactionFooter(props: Props): ReactNode {
  const { session, transaction, type, label, disabled, variant = 'primary' } = props;
  const { step, busy, failure, switchNetwork } = transaction;
  const { network } = useContest().stake_contract;
  const online = useOnline();
  const mustSwitch = failure?.reason === 'wrongNetwork';

  return (
    <>
      {failure && <Note problem>{describeFailure(failure, type, network)}</Note>}
      {failure?.reason === 'noGas' && <FaucetForm session={session} />}
      <OfferToBringBack failure={failure} />
      {!online && <Note>{t('This needs a connection.')}</Note>}
      <Button
        type="submit"
        variant={variant}
        size="large"
        busy={busy}
        disabled={!busy && (disabled || !online)}
        onClick={(event) => {
          if (!mustSwitch) return;
          event.preventDefault();
          switchNetwork();
        }}
      >
        <span aria-live="polite">
          {PROGRESS[step] ?? (mustSwitch ? t('Switch to {name}', { name: network.name }) : label)}
        </span>
      </Button>
      {step === 'pending' && <Note>{t('You can close this. You will be told how it ends.')}</Note>}
    </>
  );
}
