import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitScores, rankProjects, SHRINKAGE } from '#domain/judging.ts';
import { countGroups, dealHands } from '#domain/scoring/deal.ts';
import { scoreOf } from '#domain/scoring/reviews.ts';
import { bestFound, dealToAll, rankByMean, upTo } from './judging-model.ts';

const SEEDED = { seed: 21, numRuns: 200 };
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const order = (rows: { project: number }[]) => rows.map(({ project }) => project);
const given = (table: Record<string, Record<number, number>>) =>
  Object.entries(table).flatMap(([judge, scores]) =>
    Object.entries(scores).map(([project, score]) => ({ judge, project: Number(project), score })),
  );
const anyScores = (score: fc.Arbitrary<number>) =>
  fc.array(fc.record({ judge: fc.constantFrom(...'abcdefgh'), project: fc.nat(20), score }), {
    maxLength: 60,
    size: 'max',
  });

describe('the ranking', () => {
  const panel = given({ harsh: { 1: 6, 2: 4, 3: 3 }, kind: { 2: 8, 3: 7, 4: 8.5 } });

  it('puts a harsh judge’s favourite above a kind judge’s ordinary project', () => {
    expect(order(rankByMean(panel))).toEqual([4, 1, 2, 3]);
    expect(order(rankProjects(panel))).toEqual([1, 4, 2, 3]);
  });

  it('finds more of the ten best than the plain mean, in a model of 100 projects', () => {
    const [fair, plain] = [bestFound(rankProjects, 1000), bestFound(rankByMean, 1000)];
    expect(fair).toBeGreaterThan(7.4);
    expect(fair - plain).toBeGreaterThan(0.7);
  });

  it('is the least-squares fit: no worth and no lean can be bettered', () => {
    fc.assert(
      fc.property(anyScores(fc.integer({ min: -50, max: 50 })), (scores) => {
        const { ranking, leans } = fitScores(scores);
        const worths = new Map(ranking.map(({ project, score }) => [project, score]));
        const leftOver = (own: typeof scores) =>
          sum(
            own.map(({ judge, project, score }) => score - worths.get(project) - leans.get(judge)),
          );
        for (const id of worths.keys()) {
          expect(leftOver(scores.filter(({ project }) => project === id))).toBeCloseTo(0, 6);
        }
        for (const [name, lean] of leans) {
          const own = scores.filter(({ judge }) => judge === name);
          expect(leftOver(own)).toBeCloseTo(SHRINKAGE * lean, 6);
        }
      }),
      SEEDED,
    );
  });

  it('ranks each project once, best first, for any real scores', () => {
    fc.assert(
      fc.property(anyScores(fc.double({ noNaN: true, noDefaultInfinity: true })), (scores) => {
        const ranking = rankProjects(scores);
        expect(order(ranking).sort()).toEqual([...new Set(order(scores))].sort());
        for (const [at, { score }] of ranking.entries()) {
          expect(Number.isFinite(score)).toBe(true);
          expect(score).toBeLessThanOrEqual(ranking[at - 1]?.score ?? score);
        }
      }),
      SEEDED,
    );
  });

  it.each([
    [1e-200, 0],
    [1e200, 0],
    [1, -1e12],
  ])('is the same for scores times %s plus %s, in any order', (times, plus) => {
    const moved = panel.map((one) => ({ ...one, score: one.score * times + plus })).reverse();
    expect(order(rankProjects(moved))).toEqual([1, 4, 2, 3]);
  });

  it('ranks groups that share no project as it would each alone', () => {
    const others = given({ x: { 7: 9, 8: 2 }, y: { 8: 5 }, alone: { 9: 5 } });
    const apart = [...rankProjects(panel), ...rankProjects(others)].sort(
      (a, b) => b.score - a.score,
    );
    expect(rankProjects([...panel, ...others])).toEqual(
      apart.map(({ project, score }) => ({ project, score: expect.closeTo(score, 8) })),
    );
  });

  it('orders equals by their number, takes no scores, and names one that is no number', () => {
    expect(rankProjects(given({ a: { 2: 5 }, b: { 1: 5 } }))).toEqual([
      { project: 1, score: 5 },
      { project: 2, score: 5 },
    ]);
    expect(rankProjects([])).toEqual([]);
    expect(() => rankProjects(given({ ada: { 3: Number.NaN } }))).toThrow(/ada’s .* project 3/);
  });

  it('weighs the marks, and gives no score while one is missing', () => {
    const criteria = [3, 1].map((weight, id) => ({ id, weight }));
    expect(scoreOf({ 0: 10, 1: 2, 9: 1 }, criteria)).toBe(8);
    expect(scoreOf({ 0: 10 }, criteria)).toBeNull();
    expect(scoreOf({}, [])).toBeNull();
  });
});

describe('the deal', () => {
  const loadsOf = (hands: { judge: number }[], judges: number) =>
    upTo(judges).map((id) => hands.filter(({ judge }) => judge === id).length);

  it.each([
    [100, 15, 4],
    [24, 6, 3],
    [12, 4, 2],
    [40, 20, 2],
  ])('gives %i projects evenly to %i judges who overlap, %i each', (projects, judges, each) => {
    const hands = dealToAll(projects, judges, each);
    const loads = loadsOf(hands, judges);
    expect(new Set(hands.map(({ judge, project }) => `${judge}:${project}`)).size).toBe(
      projects * each,
    );
    expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
    expect(countGroups(hands)).toBe(1);
  });

  it('counts judges who share no project as groups', () => {
    expect(countGroups(dealToAll(9, 3, 1))).toBe(3);
  });

  it('gives only what is allowed, and is as even as the best of all possible deals', () => {
    const subsets = (of: number[], size: number): number[][] =>
      size === 0
        ? [[]]
        : of.flatMap((one, at) =>
            subsets(of.slice(at + 1), size - 1).map((rest) => [one, ...rest]),
          );
    const unevenness = (hands: { judge: number }[]) =>
      sum(loadsOf(hands, 4).map((load) => load ** 2));
    const tables = fc.array(fc.subarray(upTo(4)), { maxLength: 6, minLength: 3 });
    fc.assert(
      fc.property(tables, fc.integer({ min: 1, max: 2 }), (allowed, reviewsEach) => {
        const hands = dealHands({ eligible: new Map(allowed.entries()), held: [], reviewsEach });
        let deals: { judge: number }[][] = [[]];
        for (const [id, judges] of allowed.entries()) {
          const choices = subsets(judges, Math.min(reviewsEach, judges.length));
          const own = hands.filter(({ project }) => project === id).map(({ judge }) => judge);
          expect(choices).toContainEqual(own.sort());
          deals = deals.flatMap((so) =>
            choices.map((more) => [...so, ...more.map((judge) => ({ judge }))]),
          );
        }
        expect(unevenness(hands)).toBe(deals.map(unevenness).reduce((a, b) => Math.min(a, b)));
      }),
      SEEDED,
    );
  });

  it('moves to a newcomer only what may move', () => {
    const eligible = new Map(upTo(6).map((project) => [project, [0, 1]]));
    const held = upTo(6).map((project) => ({ judge: 0, project, isMovable: project > 3 }));
    const hands = dealHands({ eligible, held, reviewsEach: 1 });
    expect(order(hands.filter(({ judge }) => judge === 1))).toEqual([4, 5]);
    expect(hands).toHaveLength(6);
  });
});
