import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { formatAmount } from '#domain/text/display.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { useList } from '#src/queries/use-list.ts';
import { market$ } from '#src/signals.ts';
import { projectBackers } from '#src/store/projects/projects.ts';
import { Button } from '#src/ui/button.tsx';
import { Figure } from '#src/ui/figure.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Person } from '#src/ui/person.tsx';

/** It grows only when asked, as more of the page follows it. */
export function Backers({ projectId }: { projectId: number }): ReactNode {
  const { rows, total, hasMore, loading, showMore, retry } = useList(
    projectBackers(projectId),
    market$,
  );
  if (!rows?.length) return null;
  return (
    <Panel
      title={t('Backers')}
      aside={t('{total, plural, one {# scout} other {# scouts}}', { total })}
      className="sm:px-6"
    >
      <ul className="grid grid-cols-1 gap-x-8 gap-y-3 sm:grid-cols-2">
        {rows.map(({ address, user_card: card, staking_amount }) => (
          <li key={address} className="flex items-center justify-between gap-3">
            {card ? (
              <Person person={card} href={profilePath(card.username)} />
            ) : (
              <span className="text-name">{shortAddress(address)}</span>
            )}
            <Figure className="font-[550]" value={formatAmount(BigInt(staking_amount))} unit="BP" />
          </li>
        ))}
      </ul>
      {hasMore && (
        <Button variant="ghost" className="mt-3" busy={loading} onClick={showMore ?? retry}>
          {t('Show more')}
        </Button>
      )}
    </Panel>
  );
}
