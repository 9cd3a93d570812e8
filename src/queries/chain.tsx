import { createContext, type ReactNode, use, useMemo } from 'react';
import { filter, interval, merge } from 'rxjs';
import type { Contest } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import type { Address, Holdings, Market } from '#domain/points/staking.ts';
import { MINUTE } from '#domain/time.ts';
import { readMarket } from '#src/chain/market.ts';
import { market$, wallet$ } from '#src/signals.ts';
import { savedRead, saveRead } from '#src/store/cache/chain-reads.ts';
import type { Saved } from '#src/store/database/database.ts';
import { useContest } from './contest.ts';
import { useUser } from './session.tsx';
import { type Loader, useLoader } from './use-loader.ts';
import { useStored } from './use-stored.ts';

/** Rewards grow without any event. */
const rewards$ = merge(wallet$, interval(MINUTE).pipe(filter(() => !document.hidden)));

const MarketContext = createContext<Market | undefined>(undefined);
const HoldingsContext = createContext<(Loader & { saved?: Saved<Holdings> }) | null>(null);

/** Why the chain cannot be read at all, if the contest's settings lack something. */
export function missingSetting({ getter_contract: getter }: Contest): string | null {
  if (!getter.network.chain_id) return t('Missing chain id');
  return getter.abi.length === 0 ? t('Missing contract ABI') : null;
}

/** Reads the market and the viewer's holdings once, for every screen below. */
export function ChainProvider({ children }: { children: ReactNode }): ReactNode {
  const contest = useContest();
  const wallet = useUser()?.wallet_address;
  const key = missingSetting(contest) ? null : contest.user_directory_uuid;

  useLoader(
    key,
    async (store) => {
      await saveRead(store, 'market', await readMarket(contest));
    },
    market$,
  );
  const loader = useLoader(
    wallet ? key : null,
    async (store) => {
      const { readHoldings } = await import('#src/chain/reads.ts');
      if (wallet) await saveRead(store, 'holdings', await readHoldings(contest, wallet));
    },
    rewards$,
  );
  const market = useStored('market', (store) => savedRead(store, 'market'))?.value;
  const saved = useStored('holdings', (store) => savedRead(store, 'holdings'));
  const { loading, error, retry } = loader;
  const holdings = useMemo(
    () => ({ loading, error, retry, saved }),
    [loading, error, retry, saved],
  );

  return (
    <MarketContext value={market}>
      <HoldingsContext value={holdings}>{children}</HoldingsContext>
    </MarketContext>
  );
}

/** The chain's figures, unless they are older than the indexer's for this block. */
export function useMarket(indexedBlock = 0): Market | undefined {
  const market = use(MarketContext);
  return market && market.block >= indexedBlock ? market : undefined;
}

export function useHoldings(): Holdings | undefined {
  return use(HoldingsContext)?.saved?.value;
}

export function useHoldingsStatus(): Pick<Loader, 'error' | 'retry'> & { savedAt?: number } {
  const holdings = use(HoldingsContext);
  if (!holdings) throw new Error('useHoldingsStatus() needs a ChainProvider above it.');
  return { error: holdings.error, retry: holdings.retry, savedAt: holdings.saved?.savedAt };
}

/** The numbers of a wallet other than the viewer's, such as their project's. */
export function useWalletHoldings(wallet: Address): Holdings | undefined {
  const contest = useContest();
  const key = `holdings:${wallet}` as const;
  useLoader(
    missingSetting(contest) ? null : key,
    async (store) => {
      const { readHoldings } = await import('#src/chain/reads.ts');
      await saveRead(store, key, await readHoldings(contest, wallet));
    },
    rewards$,
  );
  return useStored(key, (store) => savedRead(store, key))?.value;
}
