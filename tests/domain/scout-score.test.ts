import { describe, expect, it } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { indexAtStartOfWeek, scoutWeekPoints, scoutWeeksAt } from '#domain/scout-score.ts';
import { DAY, WEEK } from '#domain/time.ts';
import { type Chance, chanceFrom } from '../simulation/world/chance.ts';

const pick = (bp: number, gain: number) => ({
  held: BigInt(bp) * BP,
  score: 40 + gain,
  indexBefore: 40,
});

describe('a week’s points', () => {
  it.each([
    ['nothing', [], 0],
    ['shares of what was held', [pick(500, 20), pick(500, -8), pick(500, 0), pick(500, 4)], 4],
    ['the same for a thousand times the BP', [20, -8, 0, 4].map((gain) => pick(500_000, gain)), 4],
    ['little for dust', [pick(1, 30), pick(1, 30), pick(1, 30)], 0.09],
    ['a third for one lucky pick', [pick(5000, 30)], 10],
    ['no more to the others for a capped share', [pick(1800, 30), pick(200, 10)], 11],
    ['less than nothing for a fall', [pick(250, -20)], -5],
  ])('are %s', (_, picks, points) => {
    expect(scoutWeekPoints(picks)).toBeCloseTo(points, 10);
  });

  it('are zero for a star who stays level', () => {
    const indexBefore = indexAtStartOfWeek(Array(8).fill(95));
    expect(scoutWeekPoints([{ held: 1000n * BP, score: 95, indexBefore }])).toBe(0);
  });
});

it('scores the weeks that have begun, and lie wholly inside the contest', () => {
  const monday = Date.UTC(2030, 0, 7);
  const exact = { from: monday, to: monday + 2 * WEEK };
  expect(scoutWeeksAt(monday - 1, exact)).toEqual([]);
  expect(scoutWeeksAt(monday, exact)).toEqual([monday]);
  expect(scoutWeeksAt(Infinity, exact)).toEqual([monday, monday + WEEK]);
  expect(scoutWeeksAt(Infinity, { from: monday + 1, to: exact.to + DAY })).toEqual([monday + WEEK]);
  expect(scoutWeeksAt(Infinity, { from: monday, to: monday + WEEK - 1 })).toEqual([]);
});

describe('a model of 60 builders over 12 weeks', () => {
  const [BUILDERS, WEEKS, PAST, PICKS, SEASONS] = [60, 12, 8, 5, 40];

  /** Each week a builder may start to rise or to fade, by 30 points over three weeks. Scores are noisy. */
  function career(chance: Chance) {
    let [level, step, stepsLeft] = [10 + chance.below(70), 0, 0];
    return Array.from({ length: PAST + WEEKS }, () => {
      const turns = stepsLeft === 0 && chance.odds(0.08);
      if (turns) [step, stepsLeft] = [chance.below(100) >= level ? 10 : -10, 3];
      if (stepsLeft > 0) [level, stepsLeft] = [level + step, stepsLeft - 1];
      const score = Math.min(100, Math.max(0, level + chance.below(21) - 10));
      // A keen scout notices half of the rises as they start, and sees as many that are not there.
      return { score, looksRising: chance.odds(turns && step > 0 ? 0.5 : 0.02) };
    });
  }

  /** Each backs the five that it likes best, from what can be known when the week begins. */
  function season(seed: number) {
    const chance = chanceFrom(seed);
    const careers = Array.from({ length: BUILDERS }, () => career(chance));
    const totals = { risers: 0, momentum: 0, random: 0, topApr: 0 };
    for (let week = PAST; week < PAST + WEEKS; week++) {
      const pools = careers.map((weeks) => {
        const past = weeks
          .slice(0, week)
          .map(({ score }) => score)
          .reverse();
        const indexBefore = indexAtStartOfWeek(past);
        const noticedAt = weeks.slice(0, week + 1).findLastIndex(({ looksRising }) => looksRising);
        const age = week - noticedAt;
        const momentum = past[0] - indexBefore;
        const appeal = {
          // Momentum, and for four weeks a lean towards whoever looked like rising.
          risers: momentum + (noticedAt >= 0 && age < 4 ? 10 : 0),
          momentum,
          random: chance.below(1e6),
          topApr: indexBefore,
        };
        return { held: 200n * BP, score: weeks[week].score, indexBefore, appeal };
      });
      for (const way of Object.keys(totals) as (keyof typeof totals)[]) {
        const best = pools.toSorted((a, b) => b.appeal[way] - a.appeal[way]).slice(0, PICKS);
        totals[way] += scoutWeekPoints(best);
      }
    }
    return totals;
  }

  it('has finding risers beat momentum, and both beat random and top-APR picks', () => {
    const seasons = Array.from({ length: SEASONS }, (_, seed) => season(seed + 1));
    type Way = keyof (typeof seasons)[number];
    const wins = (a: Way, b: Way) => seasons.filter((totals) => totals[a] > totals[b]).length;
    expect(wins('risers', 'momentum')).toBeGreaterThan(0.7 * SEASONS);
    for (const skilled of ['risers', 'momentum'] as const) {
      expect([wins(skilled, 'random'), wins(skilled, 'topApr')]).toEqual([SEASONS, SEASONS]);
    }
  });
});
