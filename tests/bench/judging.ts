import { rankProjects } from '#domain/judging.ts';
import {
  bestFound,
  dealToAll,
  modelScores,
  rankByMean,
  upTo,
} from '#tests/domain/judging-model.ts';
import { type Figure, median, ms } from './figure.ts';

function timed(work: () => unknown) {
  return median(
    upTo(5).map(() => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

export async function measure(): Promise<Figure[]> {
  const speeds = [50, 200].flatMap((judges) => {
    const { scores } = modelScores(1, dealToAll(1000, judges, 4));
    const [ranking, dealing] = [
      timed(() => rankProjects(scores)),
      timed(() => dealToAll(1000, judges, 4)),
    ];
    const of = `1,000 projects, ${judges} judges`;
    const baseline = `Plain mean: ${ms(timed(() => rankByMean(scores)))}`;
    return [
      {
        name: `Ranking ${of}`,
        value: ms(ranking),
        baseline,
        target: '< 1 s',
        holds: ranking < 1000,
      },
      {
        name: `Dealing ${of}`,
        value: ms(dealing),
        baseline: '',
        target: '< 1 s',
        holds: dealing < 1000,
      },
    ];
  });
  const [fair, plain] = [bestFound(rankProjects, 1000), bestFound(rankByMean, 1000)];
  const found = {
    name: 'Of the ten best, found',
    value: fair.toFixed(2),
    baseline: `Plain mean: ${plain.toFixed(2)}`,
    target: '≥ 7.4',
    holds: fair >= 7.4,
  };
  return [...speeds, found];
}
