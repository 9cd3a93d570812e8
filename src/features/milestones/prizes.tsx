import type { ReactNode } from 'react';
import { formatCount } from '#domain/text/display.ts';
import { usePageTexts } from '#src/queries/contest.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import type { Side } from '#src/store/missions/missions.ts';
import { Figure, Line } from '#src/ui/figure.tsx';
import { Panel } from '#src/ui/panel.tsx';

const prizesResource = replyTo('GET /api/missions/prizes', {});

/** The pool and, once a side's missions are open to the viewer, what they have earned on it. */
export function Prizes({ side }: { side: Side | null }): ReactNode {
  const { prize_total, prize_currency: unit } = usePageTexts();
  const prizes = useResource(side && prizesResource, serverChanged$).value;
  return (
    <Panel title="Prize pool" className="lg:sticky lg:top-33">
      <Figure className="text-title" value={formatCount(prize_total)} unit={unit} />
      {side && prizes && (
        <dl className="mt-3 grid gap-2 border-t pt-3">
          <Line label="Prizes earned">
            <Figure
              className="text-success"
              value={formatCount(prizes[`${side}_earned_rewards`])}
              unit={unit}
            />
          </Line>
          <Line label="Left in the pool">
            <Figure value={formatCount(prizes.pool_left)} unit={unit} />
          </Line>
        </dl>
      )}
      <p className="mt-3 text-caption text-muted">
        A mission’s “+10u” is 10 {unit}. The organiser pays prizes after the contest.
      </p>
    </Panel>
  );
}
