import { type ReactNode, useState } from 'react';
import { amountAsTyped } from '#domain/amount.ts';
import { currentLocale, t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { stakeOn } from '#domain/points/staking.ts';
import type { PoolRef } from '#domain/points/transaction.ts';
import { AmountField, readAmount } from '#src/actions/contest/stake/amount-field.tsx';
import { PoolApr, PoolForm } from '#src/actions/contest/stake/pool-figures.tsx';
import { whyClosed } from '#src/actions/contest/stake/why-closed.ts';
import { TransactionFooter } from '#src/actions/contest/transaction/transaction-footer.tsx';
import { useHoldings, useMarket } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useCurrentPool, usePoolNews } from '#src/queries/pool-news.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { randomId } from '#src/store/database/database.ts';
import { Button } from '#src/ui/button.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { PoolPicker } from './pool-picker.tsx';
import type { Moving } from './use-move.ts';

const refOf = ({ kind, address, name }: Pool): PoolRef => ({ kind, target: address, name });

interface Props {
  session: SignedIn;
  from: Pool;
  moving: Moving;
}

/** Where to and how much, and then the unstake. */
export function MoveForm({ session, from, moving: { transaction, begin } }: Props): ReactNode {
  const [contest, market, holdings] = [useContest(), useMarket(), useHoldings()];
  const position = stakeOn(holdings, from);
  const [id] = useState(randomId);
  const [picked, pick] = useState<Pool | null>(null);
  const [text, setText] = useState(() =>
    position ? amountAsTyped(position, currentLocale()) : '',
  );
  usePoolNews([picked]);
  const to = useCurrentPool(picked);
  if (!to) return <PoolPicker from={from} onPick={pick} />;

  const { busy } = transaction;
  // While the unstake is in flight the balance may already show it.
  const amount = readAmount(text, busy ? undefined : position, 'staked', position);
  const freesItsPlace = 'wei' in amount && amount.wei === position;
  const blocked = whyClosed(contest, market, to, freesItsPlace ? undefined : holdings);

  const submit = (): void => {
    if ('wei' in amount && !blocked)
      begin({ id, from: refOf(from), to: refOf(to), amount: amount.wei });
  };

  return (
    <form className="grid grid-cols-1 gap-3" onSubmit={handleSubmit(submit)}>
      <ul className="grid grid-cols-1 gap-3 rounded-xl bg-raised p-3">
        <Side label={t('From')} pool={from} />
        <Side label={t('To')} pool={to} />
      </ul>
      <AmountField
        text={text}
        amount={amount}
        showError
        limit={holdings && position}
        held="staked"
        readOnly={busy}
        focus
        onChange={(next) => {
          setText(next);
          transaction.edit();
        }}
      />
      {blocked && <Note>{blocked}</Note>}
      <TransactionFooter
        session={session}
        transaction={transaction}
        type="unstake"
        label={t('Move stake')}
        disabled={!!blocked}
      />
      <Button variant="ghost" disabled={busy} onClick={() => pick(null)}>
        {t('Choose another')}
      </Button>
    </form>
  );
}

function Side({ label, pool }: { label: string; pool: Pool }): ReactNode {
  return (
    <li className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        <p className="mb-1 truncate">
          <span className="text-muted">{label}</span> <bdi className="text-name">{pool.name}</bdi>
        </p>
        <PoolForm pool={pool} />
      </div>
      <PoolApr pool={pool} />
    </li>
  );
}
