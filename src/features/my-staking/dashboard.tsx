import { ArrowUpRight, Hammer, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { useHoldings } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useUser } from '#src/queries/session.tsx';
import { useList } from '#src/queries/use-list.ts';
import { serverChanged$ } from '#src/signals.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Balances, BalancesAge } from './balances.tsx';
import { OtherSide, POSITION_LISTS, PositionAmount } from './stake-row.tsx';

const TOP_POSITIONS = 2;

/** `brief` is for the sidebar: it links to the full pages and names the largest stakes. */
export function Dashboard({ brief }: { brief?: boolean }): ReactNode {
  const user = useUser();
  const holdings = useHoldings();
  const isBuilder = useContest().has_joined_whitelist;
  if (!user?.wallet_address) return <LockedDashboard />;

  const link = brief && (
    <Link
      href={PAGE_PATHS.dashboard}
      aria-label={t('Open my dashboard')}
      className={buttonClass({ variant: 'ghost', size: 'icon', className: '-me-2' })}
    >
      <ArrowUpRight />
    </Link>
  );
  return (
    <Panel title={t('My Dashboard')} aside={link}>
      <Balances holdings={holdings} />
      <BalancesAge />
      {brief && POSITION_LISTS.map((kind) => <TopPositions key={kind.tab} {...kind} />)}
      {isBuilder && (
        <Link href={PAGE_PATHS.buildCenter} className={buttonClass({ className: 'mt-3 w-full' })}>
          <Hammer />
          {t('Build Center')}
        </Link>
      )}
      <Link href={PAGE_PATHS.leaderboards} className={buttonClass({ className: 'mt-3 w-full' })}>
        <Trophy />
        {t('Leaderboards')}
      </Link>
    </Panel>
  );
}

export function LockedDashboard(): ReactNode {
  const gate = useGate('wallet');
  return (
    <Panel title={t('My Dashboard')}>
      <div className="relative">
        <div inert aria-hidden className="select-none opacity-60 blur-sm">
          <Balances holdings={undefined} />
        </div>
        <div className="absolute inset-0 grid place-content-center justify-items-center gap-3 text-center">
          <p>{t('Click to unlock your staking dashboard.')}</p>
          <Button variant="primary" onClick={() => gate(undefined, { kind: 'linkWallet' })}>
            {t('Unlock')}
          </Button>
        </div>
      </div>
    </Panel>
  );
}

function TopPositions({ title, source }: (typeof POSITION_LISTS)[number]): ReactNode {
  const { rows, total } = useList(source, serverChanged$);
  if (!rows?.length) return null;
  return (
    <div className="-mx-4 mt-3 border-t px-4 pt-3">
      <div className="mb-2 flex justify-between text-caption text-muted">
        <h3>{title}</h3>
        <Link href={PAGE_PATHS.positions} className="hover:text-text hover:underline">
          {t('View all ({total})', { total })}
        </Link>
      </div>
      <ul className="grid grid-cols-1 gap-2.5">
        {rows.slice(0, TOP_POSITIONS).map((row) => (
          <li key={row.address} className="flex items-center justify-between gap-3">
            <OtherSide row={row} />
            <PositionAmount row={row} />
          </li>
        ))}
      </ul>
    </div>
  );
}
