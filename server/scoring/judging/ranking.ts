import { fitScores, meanOf, type Score } from '#domain/judging.ts';
import type { Db } from '#server/platform/db/database.ts';
import { byProject, type Panel, readPanel } from './panel.ts';

export interface RankedProject {
  projectId: number;
  /** From 1. Equal scores share one. */
  rank: number;
  /** Its worth, once each judge's lean is taken off. */
  score: number;
  /** The plain mean of its scores. */
  mean: number;
  meanRank: number;
  reviews: number;
  /** Between its highest score and its lowest, without their leans. */
  spread: number;
}

/** Every project that has a score, best first. Only organisers may see it. */
export async function readRanking(db: Db): Promise<RankedProject[]> {
  return rankPanel(await readPanel(db)).ranking;
}

function scoresIn(reviews: Panel['reviews']): Score[] {
  return reviews.flatMap(({ judgeId, projectId, status, score }) =>
    status === 'scored' && score ? { judge: String(judgeId), project: projectId, score } : [],
  );
}

/** `leans` go by the judge's id. */
export function rankPanel({ reviews }: Panel): {
  ranking: RankedProject[];
  leans: Map<string, number>;
} {
  const { ranking, leans } = fitScores(scoresIn(reviews));
  const reviewsOf = byProject(reviews);
  const rows = ranking.map(({ project, score }) => {
    const own = scoresIn(reviewsOf.get(project) ?? []);
    const fair = own.map((one) => one.score - (leans.get(one.judge) ?? 0));
    return {
      projectId: project,
      score,
      mean: meanOf(own.map((one) => one.score)),
      reviews: own.length,
      spread: Math.max(...fair) - Math.min(...fair),
    };
  });
  const placeBy = (key: 'score' | 'mean', value: number): number =>
    1 + rows.filter((other) => other[key] > value + 1e-9).length;
  return {
    ranking: rows.map((row) => ({
      ...row,
      rank: placeBy('score', row.score),
      meanRank: placeBy('mean', row.mean),
    })),
    leans,
  };
}
