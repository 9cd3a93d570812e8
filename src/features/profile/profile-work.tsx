import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ProfileModules } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { artOf } from '#src/actions/contest/attest/use-attestations.ts';
import { ProjectName } from '#src/actions/contest/project/project-name.tsx';
import { useList } from '#src/queries/use-list.ts';
import type { Profile } from '#src/store/cache/resources.ts';
import { projectList } from '#src/store/projects/projects.ts';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { Badges } from '#src/ui/tag.tsx';
import { ModulePanel } from './module-panel.tsx';

export function ProfileProjects({ username }: { username: string }): ReactNode {
  const list = useList(projectList({ username }));
  if (!list.rows?.length) return null;
  return (
    <Panel title={t('Projects')} className="sm:px-6">
      <InfiniteList list={list} empty={<EmptyState icon={Box} title={t('No data found')} />}>
        {(projects) => (
          <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
            {projects.map((project) => (
              <li key={project.id}>
                <ProjectName project={project} />
              </li>
            ))}
          </ul>
        )}
      </InfiniteList>
    </Panel>
  );
}

interface HonoursProps {
  profile: Profile;
  modules: ProfileModules;
}

export function Honours({ profile, modules }: HonoursProps): ReactNode {
  const { achievements = [], nft_gallery: held = [] } = modules;
  const badges = achievements.map((badge) => ({
    ...badge,
    display_name: t('{name} · level {level}', {
      name: named(badge.display_name),
      level: badge.level,
    }),
  }));
  if (badges.length + held.length === 0) return null;
  return (
    <div className="grid grid-cols-1 gap-3 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      {badges.length > 0 && (
        <ModulePanel profile={profile} section="achievements">
          <Badges badges={badges} />
        </ModulePanel>
      )}
      {held.length > 0 && (
        <ModulePanel profile={profile} section="nft_gallery">
          <ul className="flex flex-wrap gap-x-6 gap-y-3">
            {held.map((nft) => (
              <li key={nft.id} className="flex items-center gap-2.5 text-name">
                <img src={artOf(nft)} alt="" className="size-12 rounded-lg bg-raised" />
                {nft.title}
              </li>
            ))}
          </ul>
        </ModulePanel>
      )}
    </div>
  );
}
