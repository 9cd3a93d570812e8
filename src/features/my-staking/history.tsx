import { ArrowDownLeft, ArrowUpRight, Clock, Droplet, Flag, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HistoryEntry } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { formatAmount, formatMoment } from '#domain/text/display.ts';
import { useContest } from '#src/queries/contest.ts';
import { useList } from '#src/queries/use-list.ts';
import { serverChanged$ } from '#src/signals.ts';
import { historyList } from '#src/store/cache/list-sources.ts';
import { Figure } from '#src/ui/figure.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { OutsideLink } from '#src/ui/outside-link.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { tx } from '#src/ui/tx.tsx';

/** `sign` is the entry's effect on the available balance. */
const ENTRIES = {
  stake: {
    icon: ArrowUpRight,
    sign: '−',
    verb: (name: ReactNode) => tx('Staked on {name}', { name }),
  },
  unstake: {
    icon: ArrowDownLeft,
    sign: '+',
    verb: (name: ReactNode) => tx('Unstaked from {name}', { name }),
  },
  claim: { icon: Gift, sign: '+', verb: t('Claimed rewards') },
  grant: { icon: ArrowDownLeft, sign: '+', verb: t('Received BP') },
  faucet: { icon: Droplet, sign: '+', verb: t('Faucet draw') },
  whitelist: { icon: Flag, sign: '+', verb: t('Reward for joining') },
  mission: { icon: Flag, sign: '+', verb: t('Mission reward') },
};

export function History(): ReactNode {
  const list = useList(historyList, serverChanged$);
  const text = t('Faucet draws, stakes and claims will be listed here.');
  return (
    <Panel title={t('History')}>
      <InfiniteList
        list={list}
        empty={<EmptyState icon={Clock} title={t('No data found')} text={text} />}
      >
        {(entries) => (
          <ul className="-mx-4 -mb-3">
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ul>
        )}
      </InfiniteList>
    </Panel>
  );
}

function Entry({ entry }: { entry: HistoryEntry }): ReactNode {
  const { type, pool, amount, tx_hash: hash, created_at } = entry;
  const { icon: Icon, sign, verb } = ENTRIES[entry.source ?? type];
  const explorer = useContest().stake_contract.network.explorer_url;
  return (
    <li className="flex flex-wrap items-center gap-x-2.5 border-t px-4 py-3">
      <span className="grid size-8 shrink-0 place-items-center rounded-full bg-raised text-muted">
        <Icon />
      </span>
      <div className="min-w-[8rem] flex-1">
        <p className="wrap-anywhere font-[550]">
          {typeof verb === 'string'
            ? verb
            : verb(
                pool && (
                  <bdi>{pool.nickname ?? pool.project_title ?? shortAddress(pool.address)}</bdi>
                ),
              )}
        </p>
        <p className="text-caption text-muted">
          <time dateTime={created_at}>{formatMoment(Date.parse(created_at))}</time> ·{' '}
          {BigInt(hash) === 0n ? (
            t('Recovered from the contract, so the time is a guess')
          ) : explorer ? (
            <OutsideLink href={`${explorer}/tx/${hash}`} className="underline">
              {shortAddress(hash)}
            </OutsideLink>
          ) : (
            <span title={hash}>{shortAddress(hash)}</span>
          )}
        </p>
      </div>
      <Figure
        className={`ms-auto font-[550] ${type === 'claim' ? 'text-success' : ''}`}
        value={sign + formatAmount(BigInt(amount))}
        unit="BP"
      />
    </li>
  );
}
