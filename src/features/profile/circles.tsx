import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { PeopleList } from '#src/actions/session/people/people-list.tsx';
import { SkillTags } from '#src/actions/session/people/skill-tags.tsx';
import { NamingSwitch } from '#src/actions/session/profile/naming-switch.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useList } from '#src/queries/use-list.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { type Profile, replyTo } from '#src/store/cache/resources.ts';
import { peopleList } from '#src/store/people/people.ts';
import { Chip } from '#src/ui/choice.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Person } from '#src/ui/person.tsx';
import { EmptyState, Note } from '#src/ui/states.tsx';
import { ModulePanel } from './module-panel.tsx';
import { edited$, useIsOwn } from './profile-data.ts';

const CIRCLES = {
  followers: [t('Followers'), t('No followers yet')],
  following: [t('Following', {}, 'list of people'), t('Not following anyone yet')],
  likers: [t('Likes'), t('No likes yet')],
  similar: [t('Similar'), t('Nobody lists the same skills yet')],
  visitors: [t('Visitors'), t('No named visitors yet')],
} as const;

export type Circle = keyof typeof CIRCLES;

export function isCircle(tab: string): tab is Circle {
  return Object.hasOwn(CIRCLES, tab);
}

interface Props {
  profile: Profile;
  circle: Circle;
  show(circle: Circle): void;
}

/** The people around a person. */
export function Circles({ profile, circle: wanted, show }: Props): ReactNode {
  const isOwn = useIsOwn(profile);
  const offered: Record<Circle, boolean> = {
    followers: true,
    following: true,
    likers: !!profile.is_member,
    similar: isOwn || !profile.hidden_modules?.includes('similar_users'),
    visitors: isOwn,
  };
  const circle = offered[wanted] ? wanted : 'followers';
  return (
    <>
      <div className="flex flex-wrap gap-2">
        {(Object.keys(CIRCLES) as Circle[])
          .filter((name) => offered[name])
          .map((name) => (
            <Chip key={name} pressed={name === circle} onClick={() => show(name)}>
              {CIRCLES[name][0]}
            </Chip>
          ))}
      </div>
      {circle === 'visitors' && <Views id={profile.user_id} />}
      {circle === 'visitors' && <NamingSwitch />}
      {circle === 'similar' ? (
        <Similar profile={profile} />
      ) : (
        <People key={circle} id={profile.user_id} circle={circle} />
      )}
    </>
  );
}

function People({ id, circle }: { id: string; circle: Exclude<Circle, 'similar'> }): ReactNode {
  const event = useContest().user_directory_uuid;
  const source = peopleList('person', [circle, id], (api, query) => {
    if (circle === 'visitors') {
      return api.call('GET /api/profile/social/users/{id}/visitors/', { params: { id }, query });
    }
    if (circle === 'likers') {
      const params = { event, user: id };
      return api.call('GET /api/event/events/{event}/users/{user}/likers/', { params, query });
    }
    const side = { ...query, user_id: id, type: circle };
    return api.call('GET /api/profile/social/followers/', { query: side });
  });
  const [label, empty] = CIRCLES[circle];
  return <PeopleList label={label} empty={empty} list={useList(source, edited$)} />;
}

function Views({ id }: { id: string }): ReactNode {
  const route = 'GET /api/profile/users/{id}/profile/views/';
  const counts = useResource(replyTo(route, { params: { id } })).value;
  return (
    <Note>
      {counts &&
        `${t('{views, plural, one {# view} other {# views}} in the last 7 days, and {shares, plural, one {# share} other {# shares}} in all.', { views: counts.recent_views, shares: counts.shares })} `}
      {t('Only you see this list. It names those who chose to be named.')}
    </Note>
  );
}

function Similar({ profile }: { profile: Profile }): ReactNode {
  const params = { id: profile.user_id, name: 'similar_users' as const };
  const route = 'GET /api/profile/users/{id}/profile/modules/{name}/';
  const { value, error, retry } = useResource(replyTo(route, { params }));
  if (!value) return <Unloaded error={error} retry={retry} />;
  if (!value.similar_users?.length)
    return <EmptyState icon={UsersRound} title={CIRCLES.similar[1]} />;
  return (
    <ModulePanel profile={profile} section="similar_users">
      <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {value.similar_users.map((person) => (
          <li key={person.username} className="grid grid-cols-1 content-start gap-2">
            <Person person={person} href={profilePath(person.username)} />
            <SkillTags skills={person.shared_skills} />
          </li>
        ))}
      </ul>
    </ModulePanel>
  );
}
