import { interval } from 'rxjs';
import { sameAddress } from '#domain/points/staking.ts';
import { SECOND } from '#domain/time.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useUser } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { useLoader } from '#src/queries/use-loader.ts';
import { useStored } from '#src/queries/use-stored.ts';
import type { TransactionRow } from '#src/store/log/projections.ts';
import { followedTransactions, openTransactions } from '#src/store/log/transactions.ts';

const poll$ = interval(SECOND);

/** Transactions whose dialog is open, and so shows their failure itself. */
export const shownInDialog = new Set<string>();

export function useOpenTransactions(): TransactionRow[] {
  return useStored('transactions', openTransactions) ?? [];
}

/** Follows every transaction to its end, and tells the person of it. */
export function useTransactionWatcher(): void {
  const contest = useContest();
  const wallet = useUser()?.wallet_address;
  const followed = useStored('followed transactions', followedTransactions) ?? [];
  const online = useOnline();
  useLoader(
    (online && followed.map(({ id, hash }) => id + hash).join()) || null,
    async (store) => {
      const [{ follow }, { announce }] = await Promise.all([
        import('./follow.ts'),
        import('./announce.ts'),
      ]);
      const rows = await followedTransactions(store);
      await Promise.all(
        rows.map(async (row) => {
          const history = wallet && sameAddress(wallet, row.from) ? api : null;
          const news = await follow(contest, history, store, row);
          if (news) announce(contest, row, news, shownInDialog.has(row.id));
        }),
      );
    },
    poll$,
  );
}
