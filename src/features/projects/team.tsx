import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { ACHIEVEMENTS_SHOWN } from '#domain/limits.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Person } from '#src/ui/person.tsx';
import { BadgeIcons } from '#src/ui/tag.tsx';

export function Team({ project: { owner, teammates } }: { project: Project }): ReactNode {
  const team = [owner, ...teammates];
  const query = {
    user_ids: team.map(({ id }) => id),
    query_user_staking: false,
    achievement_count: ACHIEVEMENTS_SHOWN,
  };
  const cards = useResource(replyTo('GET /api/profile/users/user_cards/', { query })).value?.data;
  return (
    <ul aria-label={t('Team')} className="flex flex-wrap gap-x-6 gap-y-3 border-t pt-4">
      {team.map((person) => (
        <li key={person.id} className="flex min-w-0 items-start gap-1.5 *:[[role=img]]:mt-0.75">
          <Person person={person} href={profilePath(person.username)} />
          <BadgeIcons
            badges={cards?.find(({ user_id }) => user_id === person.id)?.display_achievements ?? []}
          />
        </li>
      ))}
    </ul>
  );
}
