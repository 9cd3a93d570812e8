import { readPageTexts } from '#domain/contest/page-texts.ts';
import { formatCount } from '#domain/text/display.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { costOfMissions } from '#server/scoring/missions/cost.ts';
import { columnsOf } from '../deployment/apply-settings.ts';
import type { Settings } from '../settings/schema.ts';
import { type Finding, fine, warning } from './finding.ts';

/** By the settings, but for what the console can have changed: the end, and a larger pool. */
export function checkPrizes(settings: Settings, contest?: ContestRow): Finding {
  const { total, currency } = settings.prize;
  const pool = Math.max(total, contest ? readPageTexts(contest).prize_total : 0);
  const endedAt = new Date(Math.max(settings.ends_at.getTime(), contest?.endedAt.getTime() ?? 0));
  const cost = costOfMissions(
    { ...columnsOf(settings), endedAt },
    { prize_total: pool, prize_currency: currency },
  );
  const text = `Expected to cost ${formatCount(cost.expected)} ${currency} and at most ${formatCount(cost.greatest)}, ${cost.basis}.`;
  return cost.warning
    ? warning(
        `${text}\n${cost.warning}`,
        'Raise prize.total, lower missions.rewards, or set prize.max_per_person.',
      )
    : fine(text);
}
