import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { missionTitle, TASK_TITLES, WEEKLY_BP } from '#domain/scoring/mission-texts.ts';
import { GROWTH_DAYS } from '#domain/scoring/missions.ts';
import { formatMoment } from '#domain/text/display.ts';
import type { Side } from '#src/store/missions/missions.ts';
import { ProgressBar } from '#src/ui/progress-bar.tsx';
import { Tag } from '#src/ui/tag.tsx';

const PREVIEWS = {
  builder: [
    ['builder_weekly_building_milestone', 'weekly_earned_building_rewards', WEEKLY_BP],
    ['builder_growth', 'dau_gt_10_achieved', GROWTH_DAYS],
  ],
  community: [
    ['community_weekly_staking_milestone', 'weekly_earned_staking_rewards', WEEKLY_BP],
    ['community_most_valuable_scout', 'staked_project_growth_progress', GROWTH_DAYS],
  ],
} as const;

interface Props {
  side: Side;
  opensAt: string | null;
  notOffered: string[] | undefined;
  /** Whatever else they wait for. */
  children: ReactNode;
}

/** Stands in for the missions until they have started and the stages are done. */
export function Upcoming({ side, opensAt, notOffered, children }: Props): ReactNode {
  const previews = PREVIEWS[side].filter(([mission]) => !notOffered?.includes(mission));
  return (
    <section aria-label={t('Upcoming missions')} className="mt-3">
      <div className="mb-3 flex flex-wrap items-center justify-between gap-x-3">
        <h2 className="text-heading">{t('Missions')}</h2>
        <p className="flex items-center gap-1.5 text-caption text-muted">
          <Lock className="size-3.5" />
          {opensAt
            ? t('They open {time}', { time: formatMoment(Date.parse(opensAt)) })
            : t('They unlock after the stages')}
        </p>
      </div>
      {children}
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {previews.map(([mission, task, max]) => (
          <li key={mission} className="card grid gap-1 border-dashed p-4">
            <div className="flex items-center justify-between gap-3">
              <h3 className="text-name">{missionTitle(mission)}</h3>
              <Tag>{t('UpComing')}</Tag>
            </div>
            <p className="text-muted">{TASK_TITLES[task]}</p>
            <ProgressBar label={TASK_TITLES[task]} value={0} max={max} />
          </li>
        ))}
      </ul>
    </section>
  );
}
