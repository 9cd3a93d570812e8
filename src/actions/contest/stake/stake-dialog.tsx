import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { stakeOn } from '#domain/points/staking.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { useHoldings, useHoldingsStatus, useMarket } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useCurrentPool, usePoolNews } from '#src/queries/pool-news.tsx';
import { useRecalled } from '#src/queries/recall.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { Segmented } from '#src/ui/controls.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note, SkeletonRows } from '#src/ui/states.tsx';
import { FaucetForm } from '../faucet/faucet-form.tsx';
import { TransactionFooter } from '../transaction/transaction-footer.tsx';
import { useTransaction } from '../transaction/use-transaction.ts';
import { AmountField, readAmount } from './amount-field.tsx';
import { PoolForm } from './pool-figures.tsx';
import { RewardsStart } from './rewards-start.tsx';
import { StakePreview } from './stake-preview.tsx';
import { whyClosed } from './why-closed.ts';

export type Mode = 'stake' | 'unstake';

const MODES = {
  stake: { value: 'stake', label: t('Stake'), held: 'available' },
  unstake: { value: 'unstake', label: t('Unstake'), held: 'staked' },
} as const;

interface Props {
  session: SignedIn;
  pool: Pool;
  startAs: Mode;
}

export default function StakeDialog({ session, pool: opened, startAs }: Props): ReactNode {
  usePoolNews([opened]);
  const pool = useCurrentPool(opened);
  const { close } = useDialogs();
  const holdings = useHoldings();
  const transaction = useTransaction(session);
  const closedBecause = whyClosed(useContest(), useMarket(), pool, holdings);
  const [mode, setMode] = useState(startAs);
  const [text = '', setText, forget] = useRecalled(`${mode} ${pool.kind} ${pool.address}`);
  const [tried, setTried] = useState(false);

  const words = MODES[mode];
  const position = stakeOn(holdings, pool);
  const limit = holdings && (mode === 'stake' ? holdings.available : position);
  // While a call is in flight the balance may already show it, and must not make it look wrong.
  const most = transaction.busy ? undefined : limit;
  const amount = readAmount(text, most, words.held, mode === 'unstake' ? position : 0n);
  const blocked = mode === 'stake' ? closedBecause : null;
  const needsFaucet = mode === 'stake' && limit === 0n && !blocked && !transaction.busy;
  const loading = !useHoldingsStatus().error && !holdings;
  const previewed = 'wei' in amount && amount.wei <= (limit ?? 0n) ? amount.wei : 0n;

  function submit(): void {
    setTried(true);
    if ('error' in amount) return;
    const target = { kind: pool.kind, target: pool.address, name: pool.name };
    // Or the dialog would offer the same amount again after it had gone through.
    forget();
    transaction.submit({ type: mode, amount: amount.wei, ...target });
  }

  function edit(next: { mode: Mode } | { text: string }): void {
    if ('mode' in next) setMode(next.mode);
    else setText(next.text);
    setTried(false);
    transaction.edit();
  }

  return (
    <Dialog
      title={
        mode === 'stake'
          ? t('Stake on {name}', { name: pool.name })
          : t('Unstake from {name}', { name: pool.name })
      }
      description={t('Your BP stays yours. You can unstake at any time, and keep what it earned.')}
      onClose={close}
    >
      <PoolForm pool={pool} chart="h-8 w-28" className="justify-between" />
      {(position > 0n || mode === 'unstake') && (
        <Segmented
          label={t('Stake or unstake')}
          options={Object.values(MODES)}
          value={mode}
          disabled={transaction.busy}
          onChange={(next) => edit({ mode: next })}
        />
      )}
      {loading && <SkeletonRows count={3} />}
      {needsFaucet && (
        <>
          <Note>{t('You have no BP to stake. Draw some from the faucet first.')}</Note>
          <FaucetForm session={session} />
        </>
      )}
      <form
        hidden={needsFaucet || loading}
        className="grid grid-cols-1 gap-3"
        onSubmit={handleSubmit(submit)}
      >
        <AmountField
          text={text}
          amount={amount}
          showError={tried || text !== ''}
          limit={limit}
          held={words.held}
          readOnly={transaction.busy}
          focus={!needsFaucet && !loading}
          onChange={(next) => edit({ text: next })}
        />
        <StakePreview pool={pool} mode={mode} position={position} amount={previewed} />
        {blocked ? <Note>{blocked}</Note> : <RewardsStart />}
        <TransactionFooter
          session={session}
          transaction={transaction}
          type={mode}
          label={words.label}
          disabled={!!blocked}
        />
      </form>
    </Dialog>
  );
}
