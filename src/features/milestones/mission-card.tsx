import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Mission, Project } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { missionTitle } from '#domain/scoring/mission-texts.ts';
import { formatAmount, formatDay, formatMoment } from '#domain/text/display.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { connectionsResource } from '#src/actions/contest/attest/github.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { claimMission } from '#src/store/missions/missions.ts';
import { Note } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';
import { TaskRow } from './task-row.tsx';

export function MissionCard({
  mission,
  project,
}: {
  mission: Mission;
  project?: Project;
}): ReactNode {
  const { display_status: status, week_start, tasks, prize_note, prize_held } = mission;
  const { name, rewards, bp_reward } = mission.mission;
  const gate = useGate();
  const { busy, problem, run } = useTask();
  const title = week_start
    ? t('{mission}, week of {day}', { mission: missionTitle(name), day: formatDay(week_start) })
    : missionTitle(name);
  const bp = `${formatAmount(BigInt(bp_reward))} BP`;
  const paysBp = bp_reward !== '0';
  const open = status === 'Ongoing' || status === 'Claimable';
  const done = tasks.filter((task) => task.completed).length;

  async function claim({ store }: SignedIn): Promise<void> {
    await claimMission(store, api, mission.id).finally(() => serverChanged$.next());
    toast(
      'success',
      paysBp ? t('Mission claimed. {bp} are on their way.', { bp }) : t('Mission claimed.'),
    );
  }

  return (
    <article
      aria-label={title}
      className={`card ${status === 'Expired' ? 'border-dashed bg-transparent text-muted grayscale' : ''}`}
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b p-4">
        <div className="min-w-48 flex-1 max-sm:basis-full">
          <h3 className="text-name">{title}</h3>
          <p className="text-caption text-muted">
            {t('{done} of {all} completed', { done, all: tasks.length })}
            {open &&
              ` · ${t('until {time}', { time: formatMoment(Date.parse(mission.expires_at)) })}`}
          </p>
        </div>
        {paysBp && <span className="text-caption text-muted">{bp}</span>}
        {rewards > 0 && (
          <span className="rounded-lg bg-accent-soft px-2.5 py-1 text-accent-text text-name">
            +{prize_held ? rewards : (mission.prize_credited ?? rewards)}u
          </span>
        )}
        {prize_held && <Tag>{t('Prize held')}</Tag>}
        {status === 'Expired' && <Tag>{t('Expired')}</Tag>}
        {status === 'Claimed' && (
          <Tag>
            <Check className="text-success" />
            {t('Claimed')}
          </Tag>
        )}
        {status === 'Claimable' && (
          <OnlineButton
            variant="primary"
            busy={busy}
            onClick={() => gate((session) => run(() => claim(session)))}
          >
            {t('Claim')}
          </OnlineButton>
        )}
        <div className="grid w-full gap-1 empty:hidden">
          {problem && open && <Note problem>{problem}</Note>}
          {prize_note && status !== 'Expired' && (
            <Note>
              {worded(prize_note)} {(open || prize_held) && <GithubLink />}
            </Note>
          )}
        </div>
      </div>
      <ul className="px-4 py-2">
        {tasks.map((task) => (
          <TaskRow
            key={task.id}
            missionId={mission.id}
            task={task}
            locked={!open}
            project={project}
          />
        ))}
      </ul>
    </article>
  );
}

function GithubLink(): ReactNode {
  const connections = useResource(connectionsResource).value?.data;
  if (!connections || connections.some(({ provider }) => provider === 'github')) return null;
  return (
    <Link href={PAGE_PATHS.account} className="text-accent-text underline">
      {t('Link GitHub')}
    </Link>
  );
}
