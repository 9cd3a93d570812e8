import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { formatMoment } from '#domain/text/display.ts';
import { readRewardsStart } from '#src/chain/read-rewards-start.ts';
import { useContest } from '#src/queries/contest.ts';
import { useLoader } from '#src/queries/use-loader.ts';
import { useFromNow } from '#src/queries/use-now.ts';
import { useStored } from '#src/queries/use-stored.ts';
import { savedRead, saveRead } from '#src/store/cache/chain-reads.ts';
import { Note } from '#src/ui/states.tsx';

/** The contract is asked, because the contest's start can change after deployment and its own cannot. */
export function RewardsStart(): ReactNode {
  const contest = useContest();
  useLoader(contest.user_directory_uuid, async (store) =>
    saveRead(store, 'rewardsStart', await readRewardsStart(contest)),
  );
  const saved = useStored('rewardsStart', (store) => savedRead(store, 'rewardsStart'));
  const start = saved?.value ?? Date.parse(contest.started_at);
  if (useFromNow((now) => now >= start)) return null;
  return (
    <Note>
      {t('Rewards begin on {time}. A stake earns nothing until then.', {
        time: formatMoment(start),
      })}
    </Note>
  );
}
