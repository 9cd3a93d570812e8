import { Flag } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Project } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { messageOf } from '#src/api/errors.ts';
import { useContest } from '#src/queries/contest.ts';
import { useOnline } from '#src/queries/sync.tsx';
import { useList } from '#src/queries/use-list.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { missionList, type Side } from '#src/store/missions/missions.ts';
import { ownProjects } from '#src/store/projects/projects.ts';
import { Select } from '#src/ui/field.tsx';
import { InfiniteList, Unloaded } from '#src/ui/infinite-list.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { MissionCard } from './mission-card.tsx';

export function Missions({ side }: { side: Side }): ReactNode {
  return (
    <section aria-label={t('Missions')} className="mt-3 grid grid-cols-1 gap-3">
      <h2 className="text-heading">{t('Missions')}</h2>
      {side === 'builder' ? <ForProject /> : <MissionList side={side} />}
    </section>
  );
}

function ForProject(): ReactNode {
  const { value, error, retry } = useResource(ownProjects(), serverChanged$);
  const [chosen, choose] = useState<number>();
  const submitted =
    value?.filter((project) => project.submitted_at && !project.banned && !project.withdrawn_at) ??
    [];
  const project = submitted.find(({ id }) => id === chosen) ?? submitted.at(-1);
  if (!value) return <Unloaded error={error} retry={retry} />;
  if (!project) return <MissionList side="builder" />;
  return (
    <>
      <div className="sm:max-w-80">
        <Select
          label={t('Project')}
          value={project.id}
          onChange={({ target }) => choose(Number(target.value))}
        >
          {submitted.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </Select>
      </div>
      <MissionList side="builder" project={project} />
    </>
  );
}

function MissionList({ side, project }: { side: Side; project?: Project }): ReactNode {
  const contest_name = useContest().name;
  const list = useList(
    missionList(side, { contest_name, project_id: project?.id }),
    serverChanged$,
  );
  const online = useOnline();
  const failure = side === 'community' && online && list.error ? messageOf(list.error) : null;
  useEffect(() => {
    if (failure)
      toast('error', t('The missions could not be loaded.'), { id: 'missions', detail: failure });
  }, [failure]);
  return (
    <InfiniteList
      list={list}
      frame="card"
      empty={<EmptyState icon={Flag} title={t('More to come')} />}
    >
      {(missions) => (
        <div className="grid grid-cols-1 gap-3">
          {missions.map((mission) => (
            <MissionCard key={mission.id} mission={mission} project={project} />
          ))}
        </div>
      )}
    </InfiniteList>
  );
}
