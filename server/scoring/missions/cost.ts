import { GROWTH_DAYS } from '#domain/scoring/missions.ts';
import { formatCount, plural } from '#domain/text/display.ts';
import { DAY } from '#domain/time.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import {
  type Dates,
  MISSION_NAMES,
  MISSIONS,
  type MissionName,
  rewardOf,
  type Side,
  seasonOf,
  weeksSoFar,
} from './catalogue.ts';

type Terms = Dates &
  Pick<
    ContestRow,
    'missionRewards' | 'maxSubmissions' | 'prizeCap' | 'expectedPeople' | 'expectedBuilders'
  >;

export interface MissionCost {
  /** Whole units of the prize. */
  expected: number;
  greatest: number;
  /** What the two rest on. */
  basis: string;
  warning: string | null;
}

/** These need `GROWTH_DAYS` of callers, which one person in ten is expected to see. */
const HARD: MissionName[] = ['builder_growth', 'community_most_valuable_scout'];
const HARD_ODDS = 0.1;

/** The prize credit that the missions could add up to at the expected turnout. */
export function costOfMissions(
  terms: Terms,
  { prize_total: pool, prize_currency: currency }: { prize_total: number; prize_currency: string },
): MissionCost {
  const { expectedBuilders: builders, prizeCap } = terms;
  const scouts = Math.max(0, terms.expectedPeople - builders);
  const season = seasonOf(terms);
  const weeks = weeksSoFar(season, season.to).length;
  const days = Math.ceil(season.to / DAY) - Math.floor(season.from / DAY);
  const most = { user: 1, project: terms.maxSubmissions, week: weeks };
  const likely = { user: 1, project: 1, week: weeks / 2 };
  const capped = (credit: number): number => Math.min(credit, prizeCap ?? credit);

  const earned = (side: Side, times: typeof most, withHard: boolean): number =>
    MISSION_NAMES.filter((name) => MISSIONS[name].side === side)
      .filter((name) => !HARD.includes(name) || (withHard && days >= GROWTH_DAYS))
      .reduce((sum, name) => sum + rewardOf(terms, name).prize * times[MISSIONS[name].per], 0);
  const expectedOf = (side: Side): number =>
    HARD_ODDS * capped(earned(side, likely, true)) +
    (1 - HARD_ODDS) * capped(earned(side, likely, false));

  const expected = Math.round(builders * expectedOf('builder') + scouts * expectedOf('community'));
  // A builder can do the community's missions too.
  const asScout = earned('community', most, true);
  const greatest =
    builders * capped(earned('builder', most, true) + asScout) + scouts * capped(asScout);
  const cap = prizeCap === null ? '' : `, each capped at ${formatCount(prizeCap)}`;
  const basis = `for ${plural(builders, 'builder')} and ${plural(scouts, 'scout')} over ${plural(weeks, 'week')}${cap}`;
  const warning = `Missions could earn ${formatCount(greatest)} ${currency}, and the pool holds ${formatCount(pool)}. You never owe more than the pool, but each prize may pay less than it shows.`;
  return { expected, greatest, basis, warning: greatest > pool ? warning : null };
}
