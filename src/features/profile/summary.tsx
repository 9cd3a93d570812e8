import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { ACHIEVEMENTS_SHOWN } from '#domain/limits.ts';
import { shortAddress } from '#domain/points/staking.ts';
import { formatCount } from '#domain/text/display.ts';
import { authorPostsPath } from '#domain/web/page-paths.ts';
import { AwardBadges } from '#src/actions/contest/awards/award-badges.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useWinners, wonByPerson } from '#src/queries/winners.ts';
import type { Profile } from '#src/store/cache/resources.ts';
import { Avatar } from '#src/ui/person.tsx';
import { Badges, Tag } from '#src/ui/tag.tsx';
import type { Circle } from './circles.tsx';
import { ProfileActions } from './profile-actions.tsx';

interface Props {
  profile: Profile;
  show(circle: Circle): void;
}

export function Summary({ profile, show }: Props): ReactNode {
  const { nickname, username, short_intro, location, address, banner, following, views } = profile;
  const { coterie_likers_count: likers, project_likers_count: projectLikers } = profile;
  const { is_feed_enabled } = useContest();
  const awards = wonByPerson(useWinners(), profile.user_id);
  const count = (circle: Circle, text: string): ReactNode => (
    <button type="button" className="hover:text-text hover:underline" onClick={() => show(circle)}>
      {text}
    </button>
  );
  return (
    <header className="card">
      {banner && <img src={banner} alt="" className="aspect-4/1 w-full rounded-t-xl bg-raised" />}
      <div className="grid grid-cols-1 gap-3 p-4 sm:p-6">
        <div className="flex flex-wrap items-center gap-4">
          <Avatar src={profile.avatar} size={64} />
          <div className="wrap-anywhere min-w-40 flex-1">
            <h1 className="text-stat">
              <bdi>{nickname}</bdi>
            </h1>
            <p className="flex flex-wrap items-center gap-x-2 text-muted">
              @{username}
              {profile.is_demo && <Tag accent>{t('Demo person')}</Tag>}
            </p>
          </div>
          <ProfileActions profile={profile} />
        </div>
        {short_intro && (
          <p className="wrap-anywhere">
            <bdi>{short_intro}</bdi>
          </p>
        )}
        <AwardBadges awards={awards} />
        <Badges badges={profile.display_achievements.slice(0, ACHIEVEMENTS_SHOWN)} />
        <p className="wrap-anywhere flex flex-wrap gap-x-4 gap-y-1 text-muted">
          {count(
            'followers',
            t('{count, plural, one {# follower} other {# followers}}', {
              count: profile.followers,
            }),
          )}
          {following !== undefined &&
            count('following', t('{following} following', { following: formatCount(following) }))}
          {!!likers &&
            count('likers', t('{likers, plural, one {# like} other {# likes}}', { likers }))}
          {!!projectLikers && (
            <span>
              {t('{projectLikers, plural, one {# project fan} other {# project fans}}', {
                projectLikers,
              })}
            </span>
          )}
          {!!views && <span>{t('{views, plural, one {# view} other {# views}}', { views })}</span>}
          {location && (
            <span className="flex items-center gap-1">
              <MapPin className="size-3.5" />
              <bdi>{location}</bdi>
            </span>
          )}
          {address && <span title={address}>{shortAddress(address)}</span>}
          {is_feed_enabled && !profile.hidden_modules?.includes('posts') && (
            <Link href={authorPostsPath(username)} className="text-accent-text underline">
              {t('Posts')}
            </Link>
          )}
        </p>
      </div>
    </header>
  );
}
