import { not } from 'drizzle-orm';
import { getAddress } from 'viem';
import type { ScoutScore } from '#domain/api/types.ts';
import { POOL_KIND, shortAddress } from '#domain/points/staking.ts';
import { SCOUT_RULES, scorePicks, scoutWeekPoints } from '#domain/scout-score.ts';
import { dateOf } from '#domain/time.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import { findUser, hasLeft } from '#server/people/profiles/find-user.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { readNames } from '../results/names.ts';
import { type Holding, inHundredths, picksIn, readHoldings } from './holdings.ts';
import { readScoredWeeks } from './score-weeks.ts';

type Week = ScoutScore['weeks'][number];

async function poolNamer(db: Db, holdings: Holding[]) {
  const poolsOf = (kind: number) => [
    ...new Set(holdings.flatMap((holding) => (holding.kind === kind ? holding.target : []))),
  ];
  const builders = await readNames(db, 'builders', poolsOf(POOL_KIND.builder), not(hasLeft));
  const projects = await readNames(db, 'projects', poolsOf(POOL_KIND.project));
  return ({ kind, target }: Holding) => {
    const address = getAddress(target);
    const nameless = {
      address,
      name: shortAddress(address),
      slug: null,
      user_id: null,
      avatar: null,
    };
    return (kind === POOL_KIND.builder ? builders : projects).get(address) ?? nameless;
  };
}

export async function readScoutScore(db: Db, idOrUsername: string): Promise<ScoutScore> {
  const user = await findUser(db, idOrUsername);
  const found = [];
  for (const week of await readScoredWeeks(db)) {
    const holdings = await readHoldings(db, week.weekStart, isWallet(ledger.account, user.address));
    found.push({ ...week, holdings });
  }
  const nameOf = await poolNamer(
    db,
    found.flatMap(({ holdings }) => holdings),
  );

  let total = 0;
  const weeks = found.map(({ weekStart, isComplete, holdings }): Week => {
    const picks = scorePicks(picksIn(holdings));
    const hundredths = inHundredths(scoutWeekPoints(picks));
    if (isComplete) total += hundredths;
    const pools = holdings.map((holding) => {
      const { share = 0, points = 0 } = picks.find((pick) => pick.holding === holding) ?? {};
      return {
        ...nameOf(holding),
        kind: holding.kind,
        held: String(holding.held),
        is_own: holding.isOwn,
        share,
        score: holding.score,
        index_before: holding.indexBefore,
        points: inHundredths(points) / 100,
      };
    });
    const isFrozen = picks.every(({ holding }) => holding.isFrozen);
    return {
      week_start: dateOf(weekStart),
      status: isComplete ? (isFrozen ? 'frozen' : 'provisional') : 'under_way',
      points: hundredths / 100,
      pools: pools.sort((a, b) => b.points - a.points),
    };
  });
  return { user_id: user.id, score: total / 100, rules_version: SCOUT_RULES.version, weeks };
}
