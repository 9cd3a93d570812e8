// A contest whose true worths are known, for the test of the ranking and for its benchmark.
import { meanOf, type Score } from '#domain/judging.ts';
import { dealHands } from '#domain/scoring/deal.ts';
import { chanceFrom } from '#tests/simulation/world/chance.ts';

export const upTo = (length: number) => Array.from({ length }, (_, at) => at);

export function dealToAll(projects: number, judges: number, reviewsEach: number) {
  const eligible = new Map(upTo(projects).map((project) => [project, upTo(judges)]));
  return dealHands({ eligible, held: [], reviewsEach });
}

/** Worths and leans are normal with a deviation of 1, and each score's noise with one of 0.7. */
export function modelScores(seed: number, hands: { judge: number; project: number }[]) {
  const chance = chanceFrom(seed);
  const uniform = () => (chance.below(2 ** 30) + 1) / 2 ** 30;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const worths = new Map(hands.map(({ project }) => [project, normal()]));
  const leans = new Map(hands.map(({ judge }) => [judge, normal()]));
  const scores = hands.map(({ judge, project }) => ({
    judge: String(judge),
    project,
    score: worths.get(project) + leans.get(judge) + 0.7 * normal(),
  }));
  const truth = [...worths].sort(([, a], [, b]) => b - a).map(([project]) => ({ project }));
  return { scores, truth };
}

export function rankByMean(scores: Score[]) {
  const marks = new Map<number, number[]>();
  for (const { project, score } of scores)
    marks.set(project, [...(marks.get(project) ?? []), score]);
  return [...marks]
    .map(([project, all]) => ({ project, score: meanOf(all) }))
    .sort((a, b) => b.score - a.score);
}

/** How many of the ten best are in a ranking's first ten, on average over these seeds. */
export function bestFound(rank: (scores: Score[]) => { project: number }[], seeds: number) {
  const hands = dealToAll(100, 15, 4);
  const firstTen = (rows: { project: number }[]) => rows.slice(0, 10).map(({ project }) => project);
  return meanOf(
    upTo(seeds).map((seed) => {
      const { scores, truth } = modelScores(seed, hands);
      return firstTen(rank(scores)).filter((project) => firstTen(truth).includes(project)).length;
    }),
  );
}
