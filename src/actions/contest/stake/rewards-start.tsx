import type { ReactNode } from 'react';
import { formatMoment } from '../../../domain/display.ts';
import { readRewardsStart } from '../../chain/read-rewards-start.ts';
import { useContest } from '../../queries/contest.ts';
import { useLoader } from '../../queries/use-loader.ts';
import { useFromNow } from '../../queries/use-now.ts';
import { useStored } from '../../queries/use-stored.ts';
import { savedRead, saveRead } from '../../store/chain-reads.ts';
import { Note } from '../../ui/states.tsx';

/** The contract is asked, because the contest's start can change after deployment and its own cannot. */
export function RewardsStart(): ReactNode {
  const contest = useContest();
  useLoader(contest.user_directory_uuid, async (store) =>
    saveRead(store, 'rewardsStart', await readRewardsStart(contest)),
  );
  const saved = useStored('rewardsStart', (store) => savedRead(store, 'rewardsStart'));
  const start = saved?.value ?? Date.parse(contest.started_at);
  if (useFromNow((now) => now >= start)) return null;
  return <Note>Rewards begin on {formatMoment(start)}. A stake earns nothing until then.</Note>;
}
