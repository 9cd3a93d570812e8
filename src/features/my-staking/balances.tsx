import { lazy, type ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Holdings } from '#domain/points/staking.ts';
import { formatAmount } from '#domain/text/display.ts';
import { ClaimButton } from '#src/actions/contest/stake/claim-button.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { missingSetting, useHoldingsStatus } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useOnline } from '#src/queries/sync.tsx';
import { useAge } from '#src/queries/use-age.ts';
import { Figure, Line, Stat } from '#src/ui/figure.tsx';
import { Note } from '#src/ui/states.tsx';

const ClaimDialog = lazy(() => import('#src/actions/contest/stake/claim-dialog.tsx'));

function shown(wei: bigint | undefined): string {
  return wei === undefined ? '–' : formatAmount(wei);
}

/** The dashboard's numbers. Without holdings each is a dash, never a made-up zero. */
export function Balances({ holdings }: { holdings: Holdings | undefined }): ReactNode {
  const open = useSignedInDialog('wallet');
  const isBuilder = useContest().has_joined_whitelist;
  const { totalBalance, staked, available, stakedOnMe, claimable } = holdings ?? {};
  const stakedShare = totalBalance ? Number(((staked ?? 0n) * 1000n) / totalBalance) / 10 : 0;
  return (
    <>
      <dl>
        <Stat label={t('Total balance')}>
          <Figure className="text-stat" value={shown(totalBalance)} unit="BP" />
        </Stat>
      </dl>
      <div
        className={`my-2.5 h-1 overflow-hidden rounded-full ${totalBalance ? 'bg-control' : 'bg-border'}`}
      >
        <div className="h-full bg-accent" style={{ width: `${stakedShare}%` }} />
      </div>
      <dl className="grid gap-1">
        <Line label={<Legend colour="bg-accent">{t('My staking')}</Legend>}>{shown(staked)}</Line>
        <Line label={<Legend colour="bg-control">{t('Available')}</Legend>}>
          {shown(available)}
        </Line>
        {isBuilder && <Line label={<Legend>{t('Staked on Me')}</Legend>}>{shown(stakedOnMe)}</Line>}
      </dl>
      <div className="-mx-4 mt-3.5 flex flex-wrap items-center justify-between gap-2 border-t px-4 pt-3">
        <dl>
          <Stat label={t('Claimable rewards')}>
            <Figure
              className={`text-heading ${claimable ? 'text-success' : ''}`}
              value={`${claimable ? '+' : ''}${shown(claimable)}`}
              unit="BP"
            />
          </Stat>
        </dl>
        <ClaimButton holdings={holdings} onClick={() => open(ClaimDialog, {})} />
      </div>
    </>
  );
}

function Legend({ colour = '', children }: { colour?: string; children: string }): ReactNode {
  return (
    <>
      <span className={`size-1.5 rounded-full ${colour}`} />
      {children}
    </>
  );
}

/** Says why the numbers are old or missing, and nothing while they are fresh. */
export function BalancesAge(): ReactNode {
  const missing = missingSetting(useContest());
  const online = useOnline();
  const { savedAt, error, retry } = useHoldingsStatus();
  const age = useAge(savedAt);
  if (!missing && !error && online) return null;
  return (
    <div className="mt-3">
      <Note problem={!!missing}>
        {missing ?? (age ? t('Saved {age}.', { age }) : t('The chain could not be reached.'))}{' '}
        {!missing && online && (
          <button type="button" className="text-accent-text underline" onClick={retry}>
            {t('Retry')}
          </button>
        )}
      </Note>
    </div>
  );
}
