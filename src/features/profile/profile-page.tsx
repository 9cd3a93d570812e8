import { Sprout, UserRoundX } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { t } from '#domain/language/t.ts';
import { builderPool } from '#domain/points/pool.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import { hasStatus } from '#src/api/errors.ts';
import { usePageTexts } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { type Profile, profileResource } from '#src/store/cache/resources.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Segmented } from '#src/ui/controls.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { replaceAddress, setQuery } from '#src/ui/navigation.ts';
import { EmptyState } from '#src/ui/states.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { useQuery } from '#src/ui/use-query.ts';
import { useTitle } from '#src/ui/use-title.ts';
import { About } from './about.tsx';
import { Activity } from './activity.tsx';
import { Circles, isCircle } from './circles.tsx';
import { PoolPanels } from './pool-panels.tsx';
import { profileNews$, useModules } from './profile-data.ts';
import { Honours, ProfileProjects } from './profile-work.tsx';
import { Summary } from './summary.tsx';

const TABS = [
  { value: 'profile', label: t('Profile') },
  { value: 'activity', label: t('Activity') },
  { value: 'followers', label: t('People') },
];

export default function ProfilePage({ username }: { username: string }): ReactNode {
  const { title } = usePageTexts();
  const { value, loading, error, retry } = useResource(profileResource(username), profileNews$);
  // Signing in changes the store; the page stays up, and with it the button that asked.
  const profile = useKept(value);
  // It stays missing when the network goes, or the kept profile would come back.
  const missing = useKept(hasStatus(error, 400, 404) || (value ? false : undefined));
  // Only on the server's word: two saved copies could each name the other.
  const current = loading || error ? undefined : value?.username;
  useEffect(() => {
    if (!current || current === username.toLowerCase()) return;
    replaceAddress(profilePath(current) + location.search);
  }, [current, username]);
  useTitle((!missing && profile?.nickname) || `@${username}`);

  return (
    <div className="narrow-page">
      <BackLink href="/#builders">{title}</BackLink>
      {missing ? (
        <EmptyState
          icon={UserRoundX}
          title={t('No such person')}
          text={t('Nobody is called @{username}.', { username })}
        />
      ) : profile ? (
        <Tabs profile={profile} />
      ) : (
        <Unloaded error={error} retry={retry} />
      )}
    </div>
  );
}

/** Each tab asks for its own data, when it is opened. */
function Tabs({ profile }: { profile: Profile }): ReactNode {
  const tab = useQuery().get('tab') ?? '';
  const show = (next: string): void => setQuery({ tab: next === 'profile' ? '' : next });
  const active = isCircle(tab) ? 'followers' : tab === 'activity' ? tab : 'profile';
  useVisit(profile.user_id);
  return (
    <>
      <Summary profile={profile} show={show} />
      <Segmented label={t('Parts of the profile')} value={active} options={TABS} onChange={show} />
      {isCircle(tab) ? (
        <Circles profile={profile} circle={tab} show={show} />
      ) : (
        <>
          <div className="peer grid grid-cols-1 gap-3 empty:hidden">
            {active === 'activity' ? <Activity profile={profile} /> : <Work profile={profile} />}
          </div>
          <div className="hidden peer-empty:block">
            <EmptyState icon={Sprout} title={t('More to come')} />
          </div>
        </>
      )}
    </>
  );
}

function Work({ profile }: { profile: Profile }): ReactNode {
  const pool = builderPool(profile);
  const { value, error, retry } = useModules(profile, [
    'about_me',
    'skills',
    'connected_links',
    'achievements',
    'nft_gallery',
  ]);
  return (
    <>
      {pool && <PoolPanels userId={profile.user_id} pool={pool} />}
      <ProfileProjects username={profile.username} />
      {value ? (
        <>
          <About profile={profile} modules={value} />
          <Honours profile={profile} modules={value} />
        </>
      ) : (
        <Unloaded error={error} retry={retry} rows={2} />
      )}
    </>
  );
}

/** The server counts a person once a day. A view that cannot be sent is not worth keeping. */
function useVisit(id: string): void {
  const session = useSession();
  const viewer = session && (session.user?.id ?? 'visitor');
  useEffect(() => {
    if (!viewer || viewer === id) return;
    const counting =
      viewer === 'visitor'
        ? api.call('PATCH /api/profile/users/{id}/profile/views/', { params: { id } })
        : api.call('POST /api/profile/social/users/{id}/visitors/', { params: { id } });
    counting.catch(() => undefined);
  }, [id, viewer]);
}
