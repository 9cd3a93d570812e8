// Each score is fitted as the project's worth plus the judge's lean, by making this least:
//
//   Σ (score − worth − lean)² + SHRINKAGE · Σ lean²
//
// The second sum gives every input one answer. It holds the mean lean of each group of judges who
// share projects at zero, so groups that share none are compared as they marked.

export interface Score {
  judge: string;
  project: number;
  score: number;
}

interface Fit {
  /** Best first. Equals go by their number. */
  ranking: { project: number; score: number }[];
  /** How much higher each judge marks than the others. */
  leans: Map<string, number>;
}

/** Weighs as much as a quarter of a review in which the judge showed no lean. */
export const SHRINKAGE = 0.25;
/** Of half the range of the scores. Worths that are closer than this are equal. */
const PRECISION = 1e-10;

export function rankProjects(scores: readonly Score[]): Fit['ranking'] {
  return fitScores(scores).ranking;
}

export function fitScores(scores: readonly Score[]): Fit {
  const { middle, reach } = rangeOf(scores);
  const judges = new Map<string, number>();
  const projects = new Map<number, { judge: number; score: number }[]>();
  for (const { judge, project, score } of scores) {
    if (!judges.has(judge)) judges.set(judge, judges.size);
    // Between −1 and 1, so that no square overflows or vanishes.
    const scaled = { judge: judges.get(judge) ?? 0, score: (score - middle) / reach };
    if (!projects.get(project)?.push(scaled)) projects.set(project, [scaled]);
  }

  /** For each judge, how far their values lie above their projects' means, in all. */
  function excess(read: (review: { judge: number; score: number }) => number): number[] {
    const sums = new Array<number>(judges.size).fill(0);
    for (const reviews of projects.values()) {
      const mean = meanOf(reviews.map(read));
      for (const one of reviews) sums[one.judge] = at(sums, one.judge) + read(one) - mean;
    }
    return sums;
  }

  // A worth is the mean of its scores less their leans, which leaves one equation for each judge.
  const leans = solve(
    (tried) =>
      plus(
        excess(({ judge }) => at(tried, judge)),
        SHRINKAGE,
        tried,
      ),
    excess(({ score }) => score),
  );
  const worths = [...projects].map(([project, reviews]) => ({
    project,
    worth: meanOf(reviews.map(({ judge, score }) => score - at(leans, judge))),
  }));
  const level = (worth: number): number => Math.round(worth / PRECISION);
  worths.sort((a, b) => level(b.worth) - level(a.worth) || a.project - b.project);
  let shown = Number.NaN;
  return {
    ranking: worths.map(({ project, worth }) => {
      if (level(worth) !== level(shown)) shown = worth;
      // A worth can lie beyond every score, and so beyond the largest number.
      const score = Math.min(middle + shown * reach, Number.MAX_VALUE);
      return { project, score: Math.max(score, -Number.MAX_VALUE) };
    }),
    leans: new Map([...judges].map(([judge, place]) => [judge, at(leans, place) * reach])),
  };
}

export function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function rangeOf(scores: readonly Score[]): { middle: number; reach: number } {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { judge, project, score } of scores) {
    if (!Number.isFinite(score)) {
      throw new RangeError(`${judge}’s score for project ${project} is ${score}, not a number.`);
    }
    [low, high] = [Math.min(low, score), Math.max(high, score)];
  }
  return { middle: low / 2 + high / 2, reach: high / 2 - low / 2 || 1 };
}

const at = (vector: number[], place: number): number => vector[place] ?? 0;
const dot = (a: number[], b: number[]): number => a.reduce((sum, x, i) => sum + x * at(b, i), 0);
const plus = (a: number[], times: number, b: number[]): number[] =>
  a.map((x, i) => x + times * at(b, i));

/** Conjugate gradients. They converge because the shrinkage makes `apply` positive definite. */
function solve(apply: (vector: number[]) => number[], wanted: number[]): number[] {
  let answer = wanted.map(() => 0);
  let [missing, direction] = [wanted, wanted];
  for (let error = dot(missing, missing); error > 1e-28; ) {
    const effect = apply(direction);
    const step = error / dot(direction, effect);
    answer = plus(answer, step, direction);
    missing = plus(missing, -step, effect);
    const left = dot(missing, missing);
    direction = plus(missing, left / error, direction);
    error = left;
  }
  return answer;
}
