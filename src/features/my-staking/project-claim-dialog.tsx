import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { formatAmount } from '#domain/text/display.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { TransactionFooter } from '#src/actions/contest/transaction/transaction-footer.tsx';
import { useTransaction } from '#src/actions/contest/transaction/use-transaction.ts';
import { sendGasCall } from '#src/chain/plain-calls.ts';
import { useWalletHoldings } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Figure } from '#src/ui/figure.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

interface Props {
  session: SignedIn;
  pool: Pool;
}

/** Claims with a project's own wallet, to which the faucet sends no gas. */
export default function ProjectClaimDialog({ session, pool }: Props): ReactNode {
  const { close } = useDialogs();
  const { network } = useContest().stake_contract;
  const claimable = useWalletHoldings(pool.address)?.claimable ?? 0n;
  const claim = useTransaction(session, { from: pool.address });
  const gas = useTransaction(session, { onConfirmed: claim.edit });
  const { problem, run } = useTask();
  const needsGas = claim.failure?.reason === 'noGas' && gas.step !== 'confirmed';

  return (
    <Dialog
      title={t('Claim the rewards of {name}', { name: pool.name })}
      description={t('They go to the project’s wallet, {address}, which has to sign.', {
        address: shortAddress(pool.address),
      })}
      onClose={close}
    >
      <form
        className="grid grid-cols-1 gap-3"
        onSubmit={handleSubmit(() => {
          if (needsGas) run(async () => gas.submit(await sendGasCall(network, pool.address)));
          else claim.submit({ type: 'claim' });
        })}
      >
        <Figure
          className="text-success text-title"
          value={`+${formatAmount(claimable)}`}
          unit="BP"
        />
        {needsGas && (
          <Note>
            {t('That wallet has no {currency_symbol} to pay for gas.', {
              currency_symbol: network.currency_symbol,
            })}
          </Note>
        )}
        {problem && <Note problem>{problem}</Note>}
        <TransactionFooter
          session={session}
          transaction={needsGas ? gas : claim}
          type={needsGas ? 'sendGas' : 'claim'}
          label={needsGas ? t('Send it gas from my wallet') : t('Claim')}
        />
      </form>
    </Dialog>
  );
}
